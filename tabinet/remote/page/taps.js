// Nothing that appears may take a tap that was meant for what lay there.
//
// When the screen changes, taps are held: for a moment, and then for as long as they keep coming, since
// someone who hurries the others is still tapping when her turn comes. A held tap presses no button and
// plays no card. A button that changes nothing in the game can be marked `data-harmless`.
//
// The keyboard and a screen reader send a click with no press before it. That aims at a control and not at
// a place, so it is held only for the moment after a change.

import { byId } from "./dom.js";

const TO_NOTICE_MS = 400; // A little longer than a card's flight.
const PAUSE_MS = 700; // A shorter gap does not end a run of taps.
const CLICK_MS = 500; // A press's own click comes sooner than this after its release.

export class Taps {
  // `refuse` is called for each press that is not taken.
  constructor(refuse) {
    Object.assign(this, { refuse, changes: 0, recentTaps: 0, isHeld: false, press: null, wasPressed: false });
    window.addEventListener("pointerdown", (event) => this.down(event), true);
    window.addEventListener("pointerup", ({ timeStamp }) => this.press && (this.press.endedAt = timeStamp), true);
    window.addEventListener("keydown", (event) => this.key(event), true);
    window.addEventListener("click", (event) => this.click(event), true);
  }

  // The screen has changed too lately for anyone to have seen how.
  get isNew() {
    return this.changes > 0;
  }

  hold(milliseconds = TO_NOTICE_MS) {
    if (this.press) this.press.isHeld = this.press.isBlind = true;
    this.setHeld(true);
    this.countFor("changes", milliseconds);
  }

  down({ target }) {
    this.press = { button: target.closest("button"), isHeld: this.isHeld, isBlind: this.isNew };
    this.countFor("recentTaps", PAUSE_MS);
  }

  // Stands in for the press that a key or a screen reader does not make.
  newPress(target) {
    return { button: target.closest("button"), isHeld: this.isNew, isBlind: this.isNew };
  }

  // A key that is held down presses once.
  key(event) {
    this.press = null;
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }

  // Readers differ in all that a click says of itself, so only a press before it marks a pointer's.
  click(event) {
    this.wasPressed = event.timeStamp - this.press?.endedAt < CLICK_MS;
    const press = this.wasPressed ? this.press : this.newPress(event.target);
    const button = event.target.closest("button:not([data-harmless], .card)");
    const isBehindVeil = !byId("lost").hidden; // A veil stops only pointers.
    const isTooQuick = button && (press.isHeld || press.button !== button);
    this.press = null;
    if (isTooQuick) this.refuse();
    if (isBehindVeil || isTooQuick) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  countFor(counter, milliseconds) {
    this[counter]++;
    setTimeout(() => {
      this[counter]--;
      if (!this.changes && !this.recentTaps) this.setHeld(false);
    }, milliseconds);
  }

  setHeld(isHeld) {
    this.isHeld = isHeld;
    document.body.classList.toggle("held", isHeld);
  }
}
