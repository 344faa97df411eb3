// Where cards lie. A pose is the middle of a card, its width, and optionally its angle and depth.

import { byId } from "./dom.js";

export const TALL = 1.4;
const GAP = 1.1; // From one table card to the next, in card widths.
const FAN_STEP = 0.95; // The same in the hand.
const FEWEST_PLACES = 4;

const box = (id) => byId(id).getBoundingClientRect();
const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

export function poseOn(element, width) {
  const { x, y, width: across, height } = element.getBoundingClientRect();
  return { x: x + across / 2, y: y + height / 2, width };
}

// Table cards keep their places while others come and go.
export class Grid {
  constructor() {
    Object.assign(this, { places: [], columns: 0, rows: 0, width: 0 });
  }

  hasRoomFor(cards) {
    return cards.length <= this.columns * this.rows;
  }

  lay(cards) {
    const places = this.places.map((card) => (cards.includes(card) ? card : null));
    for (const card of cards.filter((card) => !places.includes(card))) {
      places[places.includes(null) ? places.indexOf(null) : places.length] = card;
    }
    while (places.length && !places[places.length - 1]) places.pop();
    this.places = places;
  }

  // The cards become as large as the felt allows, which may move them all.
  reshape() {
    const cards = this.places.filter(Boolean);
    if (this.places.length > cards.length * 1.5 + 2) this.places = cards;
    const felt = (this.felt = box("felt"));
    const count = Math.max(FEWEST_PLACES, this.places.length);
    let width = 0;
    for (let rows = 1; rows <= count; rows++) {
      const fitting = Math.min(felt.width / Math.ceil(count / rows) / GAP, felt.height / rows / (TALL + GAP - 1), 6.4 * rem());
      if (fitting > width * 1.15) width = fitting;
    }
    // Rows are as long as fit, so that one more card seldom moves the others.
    this.columns = Math.min(count, Math.floor(felt.width / width / GAP + 0.001));
    this.rows = Math.ceil(count / this.columns);
    this.width = width;
  }

  // Between the last row and the felt's edge.
  get roomBelow() {
    return (this.felt.height - this.rows * this.width * (TALL + GAP - 1)) / 2;
  }

  poses() {
    const { felt, columns, rows, width } = this;
    const pose = (index) => ({
      x: felt.x + felt.width / 2 + ((index % columns) - (columns - 1) / 2) * width * GAP,
      y: felt.y + felt.height / 2 + (Math.floor(index / columns) - (rows - 1) / 2) * width * (TALL + GAP - 1),
      width,
      angle: (((index * 7) % 5) - 2) * 0.5,
    });
    return new Map(this.places.map((card, index) => [card, pose(index)]).filter(([card]) => card));
  }
}

// One fan of whole cards, since a card's value is at its top and its coins are at its foot.
export function handPoses(cards) {
  const hand = box("hand");
  const across = Math.max(FEWEST_PLACES, cards.length) * FAN_STEP + 0.1;
  const width = Math.min((hand.height - 4) / 1.5, hand.width / across, 7 * rem());
  return new Map(
    cards.map((card, index) => {
      const offset = index - (cards.length - 1) / 2;
      const pose = {
        x: hand.x + hand.width / 2 + offset * width * FAN_STEP,
        y: hand.y + hand.height / 2 + (offset * offset - 2) * width * 0.008,
        width,
        angle: offset * 1.5,
        depth: 100 + index,
      };
      return [card, pose];
    }),
  );
}

// While a capture is acted out, its card lies over the lower corner of what it takes.
export function beside(pose) {
  const width = pose.width * 0.78;
  const x = Math.min(pose.x + pose.width * 0.3, box("felt").right - width / 2);
  return { x, y: pose.y + pose.width * 0.34, width, angle: 7, depth: 200 };
}

// From a point to the edge of a card, and 0 on it.
export function distanceTo({ x, y }, card) {
  const beyond = (offset, size) => Math.max(0, Math.abs(offset) - size / 2);
  return Math.hypot(beyond(x - card.x, card.width), beyond(y - card.y, card.width * TALL));
}

export function isOnFelt({ x, y }) {
  const felt = box("felt");
  return x > felt.left && x < felt.right && y > felt.top && y < felt.bottom;
}
