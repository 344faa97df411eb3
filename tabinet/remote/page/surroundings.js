// All on the table but its cards: the score, the stock and the players.

import { byId, face, icon, make, race, setText, sideSign, smallCard } from "./dom.js";

export const seatElement = (seat) => document.querySelector(`[data-seat="${seat}"] .face`);

export function showSurroundings(screen, words) {
  const { seats, me, sides, stock, reader } = screen;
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
  showTexts(byId("score-read"), [reader.score]);
  showTexts(byId("seats-read"), reader.seats.filter(Boolean));
  showTexts(byId("sums-read"), [reader.sums]);
  for (const last of document.querySelectorAll(".last")) {
    const [own, seat] = [last.getBoundingClientRect(), last.parentNode.getBoundingClientRect()];
    last.classList.toggle("counted", own.left < seat.left - 1 || own.right > seat.right + 1);
  }
}

function showTexts(group, texts) {
  while (group.children.length > texts.length) group.lastChild.remove();
  texts.forEach((text, index) => setText(group.children[index] ?? group.appendChild(make("p", "")), text));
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

// All the cards that were taken, or where they do not fit, how many they are.
function lastMove({ card, takes, howMany }) {
  if (!takes.length) return make("span", "last", icon("lay_down"), smallCard(card));
  return make("span", "last", smallCard(card), icon("arrow"), make("span", "taken", ...takes.map(smallCard)), make("b", "", howMany));
}
