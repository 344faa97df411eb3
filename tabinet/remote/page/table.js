// The table: it acts out what happened, shows the position, and sends the guest's picks.

import { Cards } from "./cards.js";
import { byId } from "./dom.js";
import { Gestures } from "./gestures.js";
import { Grid, beside, handPoses, poseOn } from "./layout.js";
import { announce, groupClass, seatElement, showSums, showSurroundings } from "./surroundings.js";

const TO_SEE_MS = { capture: 950, ownCapture: 140, flight: 260, tabla: 700, leftovers: 500 };
const FAR_WIDTH = 26; // Of a card at a seat or in the stock.

export class Table {
  constructor(words, act) {
    Object.assign(this, { words, act, cards: new Cards(), grid: new Grid(), gestures: new Gestures(this) });
    this.clear();
    byId("take").onclick = () => this.send("take");
    byId("lay").onclick = () => this.layDown(this.card);
    byId("cancel").onclick = () => this.select(null, [], false);
    byId("keep").onclick = () => this.send("offer", { keeps: true });
    byId("refuse").onclick = () => this.send("offer", { keeps: false });
    byId("hint").onclick = () => this.send("hint");
    byId("undo").onclick = () => act("undo");
    new ResizeObserver(() => this.screen && !this.isBusy && this.arrange()).observe(byId("felt"));
  }

  clear() {
    Object.assign(this, { screen: null, queue: [], card: null, picks: [], poses: new Map() });
    this.forget();
    this.cards.keepOnly([]);
  }

  // After a lost connection, only the game knows what is picked.
  forget() {
    this.awaited = 0;
  }

  // From the game.

  async show(screen) {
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
    } else {
      announce(text, kind === "tabla" && screen.seats[seat].marker === screen.seats[screen.me].marker);
      await this.pause(TO_SEE_MS.tabla);
    }
  }

  adopt(screen, origins) {
    const isNewPosition = screen.at !== this.screen?.at;
    const becomesMine = screen.may.move && this.screen && !this.screen.may.move;
    this.screen = screen;
    // Taps that the game has not heard yet are kept, or quick fingers would lose some.
    if (isNewPosition || screen.serial >= this.awaited) {
      Object.assign(this, { card: screen.card, picks: screen.picks });
    }
    if (!screen.hand.includes(this.gestures.drag?.card ?? screen.hand[0])) this.gestures.abandon();
    if (becomesMine && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
    showSurroundings(screen, this.words);
    showSums(screen.sums);
    byId("note").textContent = screen.note;
    byId("status").textContent = screen.status;
    byId("table").dataset.at = screen.at;
    byId("table").classList.toggle("my-turn", screen.may.move);
    this.arrange(origins);
  }

  arrange(origins = new Map()) {
    const { screen, card, picks, cards } = this;
    const { drag } = this.gestures;
    this.showButtons();
    const lying = this.grid.poses(screen.hasOffer ? screen.hand : screen.table);
    this.poses = new Map([...lying, ...handPoses(screen.hasOffer ? [] : screen.hand)]);
    if (card && picks.length) this.poses.set(card, beside(lying.get(picks[0])));
    const stock = poseOn(byId("stock"), FAR_WIDTH);
    cards.keepOnly([...this.poses.keys()]);
    for (const [name, pose] of this.poses) {
      const isCarried = name === drag?.card;
      const isRaised = (name === card && !picks.length) || picks.includes(name);
      const shown = isCarried ? drag.pose : { ...pose, y: pose.y - (isRaised ? pose.width * 0.08 : 0) };
      cards.place(name, shown, isCarried ? "carried" : this.markOf(name), origins.get(name) ?? stock);
    }
    byId("felt").classList.toggle("aimed-at", Boolean(drag?.laysDown));
  }

  markOf(name) {
    const { screen, picks } = this;
    const group = screen.sums.findIndex((sum) => sum.cards.includes(name));
    if (picks.includes(name) || (group >= 0 && !screen.seats[screen.me].hasTurn)) {
      return `picked ${groupClass(Math.max(0, group))}`;
    }
    if (name === this.gestures.drag?.target) return `aimed-at ${groupClass(0)}`;
    if (name === this.card && !picks.length) return `chosen ${groupClass(0)}`;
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
    if (!this.isBusy) this.awaited = this.act(say, { at: this.screen.at, ...fields });
  }

  select(card, picks, released) {
    if (this.isBusy || !this.screen?.may.choose) return;
    Object.assign(this, { card, picks });
    this.send("select", { card, picks, released });
    this.arrange();
  }

  toggle(name) {
    const { screen, card, picks } = this;
    if (screen?.hand.includes(name)) {
      this.select(name === card ? null : name, picks, true);
    } else if (screen?.may.move && screen.table.includes(name)) {
      this.select(card, picks.includes(name) ? picks.filter((pick) => pick !== name) : [...picks, name], true);
    }
  }

  carryOnto(card, target, released) {
    const isNew = target && !this.picks.includes(target);
    this.select(card, isNew ? [...this.picks, target] : this.picks, released);
  }

  layDown(card) {
    this.send("lay", { card });
  }
}
