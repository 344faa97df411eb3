// What a screen reader says by itself. All of it goes through one log, so it comes in order.

import { byId, make } from "./dom.js";

const AFTER_FOCUS_MS = 80; // A reader drops what it is saying when the focus moves.
const LINES_KEPT = 30;

export function announce(...texts) {
  const line = make("p", "", texts.filter(Boolean).join(" "));
  if (!line.textContent) return;
  line.lang = document.documentElement.lang;
  setTimeout(() => {
    const log = byId("log");
    log.append(line);
    if (log.children.length > LINES_KEPT) log.firstChild.remove();
  }, AFTER_FOCUS_MS);
}

// Announces what the screen before did not have. See telling.py.
export function announceNews({ reader }, before) {
  if (!reader) return;
  const known = { ...before?.reader?.past, ...before?.reader?.present };
  const news = (all = {}) => Object.keys(all).flatMap((key) => (key in known ? [] : all[key]));
  const hasFollowed = before?.reader || before?.screen === "lobby";
  announce(...(hasFollowed ? news(reader.past) : [reader.position]), ...news(reader.present));
}
