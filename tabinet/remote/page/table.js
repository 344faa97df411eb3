// The table: it acts out what happened, shows the position, and sends the guest's picks.

import { announce } from "./announcer.js";
import { Cards } from "./cards.js";
import { byId, setText } from "./dom.js";
import { keepFocus, leave } from "./focus.js";
import { Gestures } from "./gestures.js";
import { clearBanner, groupClass, showAim, showBanner, showNote, showSums } from "./labels.js";
import { Grid, beside, handPoses, poseOn } from "./layout.js";
import { seatElement, showSurroundings } from "./surroundings.js";

const TO_SEE_MS = { capture: 950, ownCapture: 140, flight: 260, tabla: 700, lifted: 1400, leftovers: 500 };
const FAR_WIDTH = 26; // Of a card at a seat or in the stock.

export class Table {
  constructor(words, act, taps) {
    Object.assign(this, { words, act, taps, cards: new Cards(), gestures: new Gestures(this, taps) });
    this.clear();
    byId("take").onclick = () => this.send("take");
    byId("lay").onclick = () => this.layDown(this.card);
    byId("cancel").onclick = () => this.select(null, [], false);
    byId("keep").onclick = () => this.send("offer", { keeps: true });
    byId("refuse").onclick = () => this.send("offer", { keeps: false });
    byId("hint").onclick = () => this.send("hint");
    byId("undo").onclick = () => act("undo");
    new ResizeObserver(() => this.resize()).observe(byId("felt"));
  }

  resize() {
    if (!this.screen) return;
    this.gestures.abandon();
    this.grid.reshape();
    this.taps.hold();
    if (!this.isBusy) this.draw();
  }

  clear() {
    Object.assign(this, { screen: null, queue: [], card: null, picks: [], unread: [], grid: new Grid(), poses: new Map() });
    this.gestures.abandon();
    this.forget();
    this.cards.keepOnly([]);
  }

  // After a lost connection, only the game knows what is picked.
  forget() {
    this.awaited = 0;
  }

  // From the game.

  async show(screen) {
    const played = (screen.shows ?? []).flatMap(({ card, takes = [] }) => [card, ...takes]);
    leave(played.map((name) => this.cards.elements.get(name)).filter(Boolean));
    this.queue.push(screen);
    if (this.isBusy) return;
    while (this.queue.length) {
      const next = this.queue.shift();
      const origins = new Map();
      for (const show of next.shows ?? []) {
        if (!this.screen) break;
        this.isBusy = true;
        await this.actOut(show, origins);
      }
      const wasLeft = this.isBusy && !this.screen;
      this.isBusy = false;
      if (!wasLeft) this.adopt(next, origins);
    }
    this.isHurried = false;
  }

  hurry() {
    this.isHurried = true;
    this.wake?.();
  }

  // A page that has fallen behind catches up at once.
  pause(milliseconds) {
    const isBehind = this.isHurried || document.hidden || this.queue.some((screen) => screen.shows);
    return isBehind ? null : new Promise((wake) => setTimeout((this.wake = wake), milliseconds));
  }

  async actOut({ kind, seat, card, takes, sums, text }, origins) {
    const { cards, screen } = this;
    const atSeat = () => poseOn(seatElement(seat), FAR_WIDTH);
    if (kind === "shuffled") {
      cards.keepOnly([]);
    } else if (kind === "played" && !takes.length) {
      origins.set(card, atSeat());
    } else if (kind === "played") {
      const seatPose = atSeat();
      this.gestures.abandon();
      sums.forEach((sum, index) => {
        for (const name of sum.cards) cards.place(name, this.poses.get(name), groupClass(index));
      });
      showNote("");
      showSums(sums);
      const anchor = takes.includes(this.picks[0]) ? this.picks[0] : takes[0];
      cards.place(card, beside(this.poses.get(anchor)), "", seatPose);
      await this.pause(seat === screen.me ? TO_SEE_MS.ownCapture : TO_SEE_MS.capture);
      showSums([]);
      cards.dismiss([...takes, card], seatPose);
      await this.pause(TO_SEE_MS.flight);
    } else if (kind === "leftovers") {
      const seatPose = atSeat();
      const middle = poseOn(byId("felt"), this.grid.width);
      for (const [name, origin] of origins) cards.place(name, beside(middle), "", origin);
      await this.pause(TO_SEE_MS.leftovers);
      cards.dismiss(takes, seatPose);
    } else if (kind === "lifted") {
      showBanner(screen.sides.find((side) => side.marker === screen.seats[seat].marker).whenLifted, false);
      await this.pause(TO_SEE_MS.lifted);
    } else {
      showBanner(text, screen.seats[seat].marker === screen.seats[screen.me].marker);
      await this.pause(TO_SEE_MS.tabla);
    }
  }

  adopt(screen, origins) {
    const { screen: old, gestures, grid } = this;
    const isNewPosition = screen.at !== old?.at;
    const hasChanged = isNewPosition || screen.may.move !== old.may.move || screen.may.undo !== old.may.undo;
    if (screen.question || !screen.hand.includes(gestures.drag?.card ?? screen.hand[0])) gestures.abandon();
    if (isNewPosition) {
      // Nothing moves under a carried card. If the table has to grow, that card goes back first.
      const lying = screen.hasOffer ? screen.hand : screen.table;
      if (!grid.hasRoomFor(lying)) gestures.abandon();
      grid.lay(lying);
      if (!gestures.drag) grid.reshape();
      if (lying.length) clearBanner();
    }
    this.screen = screen;
    // Taps that the game has not heard yet are kept, or quick fingers would lose some.
    if (isNewPosition || screen.serial >= this.awaited) {
      Object.assign(this, { card: screen.card, picks: screen.picks });
    }
    this.unread.unshift(...["pause", "news"].filter((notice) => screen[notice] && !old?.[notice]));
    if (screen.may.move && old && !old.may.move && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
    this.draw(origins);
    if (hasChanged) {
      this.taps.hold();
      gestures.aim({ isAnew: true });
      this.arrange();
    }
  }

  draw(origins) {
    const { screen } = this;
    showSurroundings(screen, this.words);
    showSums(screen.sums);
    const note = this.unread.map((notice) => screen[notice]).find(Boolean) ?? screen.note;
    showNote(note, this.grid.roomBelow);
    setText(byId("status"), screen.status === note ? "" : screen.status);
    byId("table").dataset.at = screen.at;
    byId("table").classList.toggle("my-turn", screen.may.move);
    this.arrange(origins);
  }

  // The chosen card stays in the hand until it is played, where it covers nothing that could be picked.
  arrange(origins = new Map()) {
    const { screen, card, picks, cards } = this;
    const { drag } = this.gestures;
    this.showButtons();
    this.poses = new Map([...this.grid.poses(), ...handPoses(screen.hasOffer ? [] : screen.hand)]);
    const stock = poseOn(byId("stock"), FAR_WIDTH);
    cards.keepOnly([...this.poses.keys()]);
    for (const name of this.poses.keys()) cards.element(name, origins.get(name) ?? stock);
    const lying = screen.hasOffer ? [] : [...this.grid.poses().keys()];
    cards.list(byId("table-cards"), lying, screen.reader.cards, picks);
    cards.list(byId("hand-cards"), screen.hand, screen.reader.cards, [card]);
    for (const [name, pose] of this.poses) {
      const isCarried = name === drag?.card;
      const shown = isCarried ? drag.pose : { ...pose, y: pose.y - (name === card ? pose.width * 0.1 : 0) };
      cards.place(name, shown, isCarried ? "carried" : this.markOf(name));
    }
    showAim(drag, picks, this.words);
    keepFocus();
  }

  markOf(name) {
    const { screen, picks } = this;
    const group = screen.sums.findIndex((sum) => sum.cards.includes(name));
    if (picks.includes(name) || screen.othersPicks.includes(name)) return `picked ${groupClass(Math.max(0, group))}`;
    if (name === this.gestures.drag?.target) return `aimed-at ${groupClass(0)}`;
    if (name === this.card) return `chosen ${groupClass(0)}`;
    return screen.glowing.includes(name) ? "glowing" : "";
  }

  showButtons() {
    const { screen, card, picks } = this;
    const { may } = screen;
    const isFree = may.move && !this.gestures.drag;
    const shown = {
      take: isFree && may.take && picks.length > 0,
      lay: isFree && card && !picks.length,
      cancel: isFree && (card || picks.length > 0),
      keep: may.move && screen.hasOffer,
      refuse: may.move && screen.hasOffer,
      hint: may.move,
      undo: may.undo,
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    byId("table").classList.toggle("is-choosing", Boolean(shown.cancel));
    byId("status").hidden = Boolean(shown.take || shown.lay);
  }

  // To the game. An act is meant for the position that shows, which may be behind the latest.

  send(say, fields = {}) {
    if (this.isBusy) return;
    this.unread = []; // The answer to this act is newer.
    this.awaited = this.act(say, { at: this.screen.at, ...fields });
  }

  select(card, picks, released) {
    if (this.isBusy || !this.screen?.may.choose) return;
    Object.assign(this, { card, picks });
    this.send("select", { card, picks, released });
    this.arrange();
  }

  // Taking a card back plays nothing, even if what is left is a whole capture.
  toggle(name, released) {
    const { screen, card, picks } = this;
    if (screen?.may.choose && screen.hand.includes(name)) {
      this.select(name === card ? null : name, picks, released);
    } else if (screen?.may.move && screen.table.includes(name)) {
      if (picks.includes(name)) this.select(card, picks.filter((pick) => pick !== name), false);
      else this.select(card, [...picks, name], released);
    } else if (screen) {
      announce(screen.question?.text ?? (screen.hasOffer ? screen.note : screen.status)); // Why nothing happens.
    }
  }

  carryOnto(card, target, released) {
    const isNew = target && !this.picks.includes(target);
    this.select(card, isNew ? [...this.picks, target] : this.picks, released);
  }

  layDown(card) {
    this.send("lay", { card });
    this.taps.hold(); // The game may warn, and the second half of a double tap would insist.
  }
}
