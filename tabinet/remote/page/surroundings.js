// All on the table but its cards: the score, the stock, the players and the sums.

import { byId, face, icon, make, race, sideSign, smallCard } from "./dom.js";

const GROUP_SIGNS = ["circle", "triangle", "square", "diamond", "hexagon", "cross"];
const MOST_TAKEN_SHOWN = 3;

export const groupClass = (index) => `group-${index % GROUP_SIGNS.length}`;
export const seatElement = (seat) => document.querySelector(`[data-seat="${seat}"] .face`);

export function showSurroundings(screen, words) {
  const { seats, me, sides, stock } = screen;
  byId("table").dataset.players = seats.length;
  byId("table").dataset.sides = sides.length;
  byId("scores").replaceChildren(...sides.map(scoreLine), make("small", "", screen.caption));
  byId("stock").replaceChildren(
    ...(stock ? [make("span", "card back"), make("b", "", stock)] : [make("em", "", words.last)]),
  );
  // Play goes counter-clockwise, so the next player sits on the right.
  const others = seats.map((_, step) => (me + step) % seats.length).slice(1).reverse();
  byId("seats").replaceChildren(...others.map((seat) => otherSeat(seats[seat], seat)));
  byId("me").replaceChildren(seatOf(seats[me], me));
}

function scoreLine({ name, marker, score, total, target, tablas, tookLast }) {
  return make(
    "div",
    `side-${marker}`,
    sideSign(marker),
    make("span", "name", name),
    make("span", "marks", tookLast && icon("take"), tablas > 0 && icon("tabla_mark"), tablas > 1 && tablas),
    make("b", "", score),
    make("span", "total", target && race(total, target), total),
  );
}

function seatOf({ picture, marker, hasTurn, isAway }, seat, ...more) {
  const element = make("div", `seat side-${marker}`, face(picture), ...more);
  element.classList.toggle("turn", hasTurn);
  element.classList.toggle("away", isAway);
  element.dataset.seat = seat;
  return element;
}

function otherSeat(player, seat) {
  const backs = Array.from({ length: player.cards }, (_, index) => {
    const back = make("span", "card back");
    back.style.setProperty("--turn", index - (player.cards - 1) / 2);
    return back;
  });
  const words = make("span", "who", make("b", "", player.name), make("small", "", player.detail));
  return seatOf(player, seat, make("span", "fan", ...backs), words, player.last && lastMove(player.last));
}

function lastMove({ card, takes }) {
  if (!takes.length) return make("span", "last", icon("lay_down"), smallCard(card));
  const shown = takes.length > MOST_TAKEN_SHOWN ? takes.slice(0, MOST_TAKEN_SHOWN - 1) : takes;
  const rest = takes.length - shown.length;
  return make("span", "last", smallCard(card), icon("arrow"), ...shown.map(smallCard), rest > 0 && `+${rest}`);
}

export function showSums(sums) {
  const labels = sums.map(({ text, isRight, isOver }, index) => {
    const sign = icon(GROUP_SIGNS[index % GROUP_SIGNS.length]);
    return text && make("span", `sum ${groupClass(index)} ${isOver ? "over" : ""}`, sign, text, isRight && icon("check"));
  });
  byId("sums").replaceChildren(...labels.filter(Boolean));
}

// Ours is a celebration, and theirs is not.
export function announce(text, isOurs) {
  const banner = make("div", isOurs ? "banner ours" : "banner", text);
  for (let index = 0; isOurs && index < 12; index++) {
    banner.appendChild(icon("star")).style.setProperty("--index", index);
  }
  byId("felt").replaceChildren(banner);
  banner.onanimationend = ({ target }) => target === banner && banner.remove();
}
