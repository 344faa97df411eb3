// The card elements. Each is sent to a pose, and the style sheet moves it there.

import { byId, make, withValue } from "./dom.js";
import { TALL } from "./layout.js";

const FLIGHT_MS = 380; // As in table.css.
const SMALL_WIDTH = 50; // Below this only the face with the huge value can be read.

export class Cards {
  constructor() {
    this.elements = new Map();
  }

  // A card that is new to the page sets off from `origin`.
  place(name, pose, classes = "", origin = pose) {
    let element = this.elements.get(name);
    if (!element) {
      element = withValue(make("button", "card"), name);
      element.dataset.card = name;
      element.setAttribute("aria-label", name);
      this.elements.set(name, element);
      move(element, origin);
      byId("cards").append(element);
      element.getBoundingClientRect(); // Or the browser would skip the flight.
    }
    element.className = `card card-${name} ${classes} ${pose.width < SMALL_WIDTH ? "small" : ""}`;
    move(element, pose);
  }

  // The cards fly to a pose and are gone. Without one they just fade.
  dismiss(names, pose) {
    for (const name of names) {
      const element = this.elements.get(name);
      if (!element) continue;
      this.elements.delete(name);
      delete element.dataset.card;
      element.classList.add("gone");
      if (pose) move(element, { ...pose, depth: 300 });
      setTimeout(() => element.remove(), FLIGHT_MS);
    }
  }

  keepOnly(names) {
    this.dismiss([...this.elements.keys()].filter((name) => !names.includes(name)));
  }
}

function move({ style }, { x, y, width, angle = 0, depth = 1 }) {
  style.setProperty("--width", `${width}px`);
  style.transform = `translate(${x - width / 2}px, ${y - (width * TALL) / 2}px) rotate(${angle}deg)`;
  style.zIndex = depth;
}
