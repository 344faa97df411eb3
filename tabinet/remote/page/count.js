// The final count: each side's points line by line, and how the match stands.

import { byId, face, icon, make, race, sideSign, smallCard } from "./dom.js";

let shown = "";

export function showCount(screen, words) {
  byId("ready").disabled = screen.isReady;
  byId("ready").lastChild.textContent = screen.isReady ? words.ready : screen.wayOn;
  const result = JSON.stringify([screen.at, screen.headline, screen.sides]);
  if (result === shown) return; // Built anew, it would count from the start again.
  shown = result;
  byId("headline").textContent = screen.headline;
  byId("results").replaceChildren(...screen.sides.map(sideCount));
  byId("count").style.setProperty("--last", Math.max(...screen.sides.map((side) => side.lines.length)));
}

function sideCount(side) {
  const points = make("strong", "", side.hasWon && icon("trophy"), side.points);
  const head = make("header", "", ...side.pictures.map(face), sideSign(side.marker), make("b", "", side.name), points);
  const match = side.target && make("footer", "", race(side.total, side.target), `${side.total} / ${side.target}`);
  return make("section", `result side-${side.marker}`, head, ...side.lines.map(line), match);
}

function line({ title, cards, points }, index) {
  const heap = make("span", "heap", ...cards.map(smallCard));
  const element = make("div", "line", make("span", "", title), make("b", "", `+${points}`), heap);
  element.style.setProperty("--index", index);
  return element;
}
