// Nothing that appears may take a tap that was meant for what lay there.
//
// When the screen changes, taps are held: for a moment, and then for as long as they keep coming, since
// someone who hurries the others is still tapping when her turn comes. A held tap presses no button and
// plays no card. A button that changes nothing in the game can be marked `data-harmless`.

const TO_NOTICE_MS = 400; // A little longer than a card's flight.
const PAUSE_MS = 700; // A shorter gap does not end a run of taps.

export class Taps {
  constructor() {
    Object.assign(this, { changes: 0, recentTaps: 0, isHeld: false, press: null });
    window.addEventListener("pointerdown", (event) => this.down(event), true);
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

  // A click without a press comes from the keyboard or a screen reader, which aim at no place.
  click(event) {
    const [button, press] = [event.target.closest("button:not([data-harmless])"), event.detail && this.press];
    this.press = null;
    if (button && press && (press.isHeld || press.button !== button)) {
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
