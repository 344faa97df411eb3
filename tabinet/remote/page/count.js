// The final count: each side's points line by line, and how the match stands.

import { byId, face, icon, make, named, race, setText, sideSign, smallCard } from "./dom.js";

let shown = "";

export function showCount(screen, words) {
  byId("ready").disabled = screen.isReady;
  setText(byId("ready").lastChild, screen.wayOn);
  const result = JSON.stringify([screen.at, screen.headline, screen.sides]);
  if (result === shown) return; // Built anew, it would count from the start again.
  shown = result;
  byId("headline").textContent = screen.headline;
  byId("results").replaceChildren(...screen.sides.map((side) => sideCount(side, words)));
  byId("count").style.setProperty("--last", Math.max(...screen.sides.map((side) => side.lines.length)));
}

// The large number is the one that decides the game. In a match the deal's own points come under their lines.
function sideCount({ name, pictures, marker, standing, hasWon, points, target, lines }, words) {
  const result = make("strong", "", hasWon && icon("trophy"), standing);
  const head = make("header", "", ...pictures.map(face), sideSign(marker), make("b", "", name), result);
  const match = target && make("div", "match", race(standing, target), `${standing} / ${target}`);
  const deal = target && make("footer", "line", make("span", "", words.deal), make("b", "", `+${points}`));
  return named(make("section", `result side-${marker}`, head, match, ...lines.map(line), deal), "group", name);
}

function line({ title, cards, cardsCalled, points, lifted }, index) {
  const heap = make("span", "heap", ...cards.map(smallCard));
  if (cardsCalled) named(heap, "img", cardsCalled);
  const figure = make("b", "", points ? `+${points}` : "");
  const element = make("div", "line", make("span", "", lifted ? `${title} (${lifted})` : title), figure, heap);
  element.style.setProperty("--index", index);
  return element;
}
