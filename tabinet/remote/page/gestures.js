// Taps and drags, which change the same selection.

import { byId } from "./dom.js";
import { isOnFelt, overlap } from "./layout.js";

const DRAG_FROM = 9; // Pixels. A shorter slide is a tap.
const RESTING_MS = 480; // A carried card that rests so long on a table card picks it.
const LEAST_OVERLAP = 0.22;

export class Gestures {
  constructor(table) {
    this.table = table;
    this.press = null;
    this.drag = null; // The carried card, its pose, and what a release would do.
    const area = byId("table");
    area.addEventListener("pointerdown", (event) => this.down(event));
    window.addEventListener("pointermove", (event) => this.move(event));
    window.addEventListener("pointerup", (event) => this.up(event));
    window.addEventListener("pointercancel", () => this.abandon());
    // A click without a pointer comes from the keyboard or a screen reader.
    area.addEventListener("click", ({ target, detail, pointerType }) => {
      if (!detail && !pointerType && target.dataset.card) table.toggle(target.dataset.card);
    });
  }

  down({ target, clientX, clientY, pointerId, isPrimary, button }) {
    if (!isPrimary || button) return;
    this.abandon();
    if (this.table.isBusy) return this.table.hurry();
    if (target.dataset.card) this.press = { card: target.dataset.card, x: clientX, y: clientY, pointerId };
  }

  move({ clientX, clientY, pointerId }) {
    const { press, table } = this;
    if (press?.pointerId !== pointerId || !table.screen.may.choose || !table.screen.hand.includes(press.card)) return;
    const [across, down] = [clientX - press.x, clientY - press.y];
    if (!this.drag && Math.hypot(across, down) < DRAG_FROM) return;
    const from = this.drag?.from ?? table.poses.get(press.card);
    const pose = { x: from.x + across, y: from.y + down, width: Math.min(from.width, table.grid.width), depth: 400 };
    const target = table.screen.may.move ? this.targetUnder(pose) : null;
    const laysDown = table.screen.may.move && !target && !table.picks.length && isOnFelt(pose);
    if (target !== this.drag?.target) {
      clearTimeout(this.resting);
      if (target) this.resting = setTimeout(() => table.carryOnto(press.card, target, false), RESTING_MS);
    }
    this.drag = { card: press.card, from, pose, target, laysDown };
    table.arrange();
  }

  targetUnder(pose) {
    const share = (card) => overlap(pose, this.table.poses.get(card));
    const touched = this.table.screen.table.filter((card) => share(card) > LEAST_OVERLAP);
    return touched.sort((one, other) => share(other) - share(one))[0] ?? null;
  }

  up({ pointerId }) {
    const { press, drag, table } = this;
    if (press?.pointerId !== pointerId) return;
    this.abandon();
    if (!drag) table.toggle(press.card);
    else if (drag.laysDown) table.layDown(drag.card);
    else table.carryOnto(drag.card, drag.target, Boolean(drag.target) || isOnFelt(drag.pose));
  }

  abandon() {
    const wasDragging = this.drag;
    clearTimeout(this.resting);
    this.press = this.drag = null;
    if (wasDragging && this.table.screen) this.table.arrange();
  }
}
