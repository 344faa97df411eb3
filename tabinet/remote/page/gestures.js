// Taps and drags, which change the same selection. The finger decides, wherever it took hold of the card.

import { byId } from "./dom.js";
import { distanceTo, isOnFelt } from "./layout.js";

const DRAG_FROM = 9; // Pixels. A shorter slide is a tap.
const RESTING_MS = 480; // A carried card that rests so long on a table card picks it.
const SHOWN_MS = 200; // A drop lays the card down only once the page has said so for this long.
const NEAR_MISS = { widths: 0.3, pixels: 22 }; // A finger so near a card, by either measure, means that card.
const LEAST_CARRIED_WIDTH = 48;

export class Gestures {
  constructor(table, taps) {
    Object.assign(this, { table, taps, press: null });
    this.drag = null; // The carried card, its pose, and what a release would do.
    const area = byId("table");
    area.addEventListener("pointerdown", (event) => this.down(event));
    window.addEventListener("pointermove", (event) => this.move(event));
    window.addEventListener("pointerup", (event) => this.up(event));
    window.addEventListener("pointercancel", () => this.abandon());
    area.addEventListener("click", ({ target }) => {
      if (taps.wasPressed || !target.dataset.card) return;
      if (table.isBusy) this.hurry(target);
      else this.tap({ card: target.dataset.card, tap: taps.newPress(target) });
    });
  }

  down({ target, clientX: x, clientY: y, pointerId, isPrimary, button }) {
    if (!isPrimary || button) return;
    this.abandon();
    if (this.table.isBusy) return this.hurry(target);
    if (target.dataset.card) this.press = { card: target.dataset.card, x, y, pointerId, tap: this.taps.press };
  }

  hurry(target) {
    this.table.hurry();
    if (target.dataset.card) this.taps.refuse();
  }

  move({ clientX: x, clientY: y, pointerId }) {
    const { press, table } = this;
    if (press?.pointerId !== pointerId || !table.screen.may.choose || !table.screen.hand.includes(press.card)) return;
    if (!this.drag && Math.hypot(x - press.x, y - press.y) < DRAG_FROM) return;
    // The card comes under the finger, so that aiming with either is the same.
    const pose = { x, y, width: Math.max(LEAST_CARRIED_WIDTH, table.grid.width * 0.75), depth: 400 };
    this.drag = { ...this.drag, card: press.card, pose };
    this.aim();
    table.arrange();
  }

  // After the finger has moved, or the cards have changed.
  aim({ isAnew = false } = {}) {
    const { drag, table } = this;
    if (!drag) return;
    const { may } = table.screen;
    const target = may.move ? this.cardNear(drag.pose) : null;
    const laysDown = may.move && !target && !table.picks.length && isOnFelt(drag.pose);
    if (!isAnew && target === drag.target && laysDown === drag.laysDown) return;
    Object.assign(drag, { target, laysDown, hasShown: false });
    clearTimeout(this.resting);
    if (laysDown) this.resting = setTimeout(() => (this.drag.hasShown = true), SHOWN_MS);
    if (target) this.resting = setTimeout(() => table.carryOnto(drag.card, target, false), RESTING_MS);
  }

  cardNear(finger) {
    const { screen, poses, grid } = this.table;
    const distance = (card) => distanceTo(finger, poses.get(card));
    const reach = Math.max(NEAR_MISS.pixels, NEAR_MISS.widths * grid.width);
    return screen.table.filter((card) => distance(card) <= reach).sort((one, other) => distance(one) - distance(other))[0] ?? null;
  }

  up(event) {
    if (this.press?.pointerId !== event.pointerId) return;
    if (this.drag) this.move(event);
    const { press, drag, table, taps } = this;
    this.abandon();
    if (!drag) return this.tap(press);
    if (taps.isNew) table.carryOnto(drag.card, null, false);
    else if (drag.laysDown && drag.hasShown) table.layDown(drag.card);
    else table.carryOnto(drag.card, drag.target, Boolean(drag.target));
    taps.hold(); // A button may now lie where the finger was.
  }

  // Choosing a card from the hand does no harm, so it never has to wait.
  tap({ card, tap }) {
    if (!tap.isBlind || this.table.screen.hand.includes(card)) this.table.toggle(card, !tap.isHeld);
    else this.taps.refuse();
  }

  abandon() {
    const wasDragging = this.drag;
    clearTimeout(this.resting);
    this.press = this.drag = null;
    if (wasDragging && this.table.screen) this.table.arrange();
  }
}
