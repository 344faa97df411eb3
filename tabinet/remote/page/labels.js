// What the table says: the sums, the note, what a drop would do, and the banner. None covers a card in play.

import { byId, icon, make, setText, smallCard } from "./dom.js";

const GROUP_SIGNS = ["circle", "triangle", "square", "diamond", "hexagon", "cross"];

export const groupClass = (index) => `group-${index % GROUP_SIGNS.length}`;

// Sums that do not fit become smaller. Then the earliest keep only their sign, and at last they go.
export function showSums(sums) {
  const strip = byId("sums");
  const labels = sums.flatMap(({ text, isRight, isOver }, index) => {
    const sign = icon(GROUP_SIGNS[index % GROUP_SIGNS.length]);
    return text ? make("span", `sum ${groupClass(index)} ${isOver ? "over" : ""}`, sign, make("span", "", text), isRight && icon("check")) : [];
  });
  strip.className = "";
  strip.replaceChildren(...labels);
  const earlier = labels.slice(0, -1);
  const savings = [
    () => strip.classList.add("tight"),
    ...earlier.map((label) => () => label.classList.add("folded")),
    ...earlier.map((label) => () => label.remove()),
  ];
  while (savings.length && strip.offsetHeight > roomForLabels()) savings.shift()();
}

// A note that has no room beside the sums lies on free cloth, or else over the faces or the score.
export function showNote(text, freeCloth = 0) {
  const note = byId("note");
  setText(note, text);
  note.className = "";
  if (!byId("sums").hasChildNodes() && note.offsetHeight <= roomForLabels()) return;
  note.className = "on-cloth";
  if (note.offsetHeight > freeCloth) note.className = "aside";
}

const roomForLabels = () => byId("said").offsetHeight;

// It shows at the top, since the hand that drags hides what is under it.
export function showAim(drag, picks, words) {
  const parts = [];
  if (drag?.laysDown) parts.push(icon("lay_down"), words.lay, smallCard(drag.card));
  if (drag?.target) parts.push(smallCard(drag.card), icon("arrow"), ...[...new Set([...picks, drag.target])].map(smallCard));
  byId("aim").replaceChildren(...parts);
  byId("felt").classList.toggle("aimed-at", Boolean(drag?.laysDown));
}

// Ours is a celebration, and theirs is not.
export function showBanner(text, isOurs) {
  const banner = make("div", isOurs ? "banner ours" : "banner", text);
  for (let index = 0; isOurs && index < 12; index++) {
    banner.appendChild(icon("star")).style.setProperty("--index", index);
  }
  byId("felt").replaceChildren(banner);
  banner.onanimationend = ({ target }) => target === banner && banner.remove();
}

export const clearBanner = () => byId("felt").replaceChildren();
