// The card elements. Each is sent to a pose, and the style sheet moves it there.

import { byId, make, setAttribute, withValue } from "./dom.js";
import { TALL } from "./layout.js";

const FLIGHT_MS = 380; // As in table.css.
const SMALL_WIDTH = 50; // Below this only the face with the huge value can be read.

export class Cards {
  constructor() {
    this.elements = new Map();
  }

  // A card that is new to the page sets off from `origin`.
  element(name, origin) {
    if (!this.elements.has(name)) {
      const element = withValue(make("button", "card"), name);
      element.dataset.card = name;
      element.tabIndex = -1;
      this.elements.set(name, element);
      move(element, origin);
      insert(element, byId("passing-cards"));
    }
    return this.elements.get(name);
  }

  place(name, pose, classes = "", origin = pose) {
    const element = this.element(name, origin);
    element.className = `card card-${name} ${classes} ${pose.width < SMALL_WIDTH ? "small" : ""}`;
    move(element, pose);
  }

  // For a screen reader and the keyboard. A card that is in its place is left there, or it would lose the focus.
  list(group, names, labels, pressed) {
    let next = null;
    for (const name of [...names].reverse()) {
      const element = this.elements.get(name);
      if (element.parentNode !== group || (next && !precedes(element, next))) insert(element, group, next);
      element.removeAttribute("tabindex");
      setAttribute(element, "aria-label", labels[name]);
      setAttribute(element, "aria-pressed", pressed.includes(name));
      next = element;
    }
  }

  // The cards fly to a pose and are gone. Without one they just fade.
  dismiss(names, pose) {
    for (const name of names) {
      const element = this.elements.get(name);
      if (!element) continue;
      this.elements.delete(name);
      delete element.dataset.card;
      element.disabled = true;
      element.setAttribute("aria-hidden", true);
      element.classList.add("gone");
      if (pose) move(element, { ...pose, depth: 300 });
      setTimeout(() => element.remove(), FLIGHT_MS);
    }
  }

  keepOnly(names) {
    this.dismiss([...this.elements.keys()].filter((name) => !names.includes(name)));
  }
}

function insert(element, parent, next = null) {
  parent.insertBefore(element, next);
  element.getBoundingClientRect(); // Or the browser would skip the flight.
}

const precedes = (one, other) => one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;

function move({ style }, { x, y, width, angle = 0, depth = 1 }) {
  style.setProperty("--width", `${width}px`);
  style.transform = `translate(${x - width / 2}px, ${y - (width * TALL) / 2}px) rotate(${angle}deg)`;
  style.zIndex = depth;
}
