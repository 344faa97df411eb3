// The page's words and the pictures of the cards. Whatever fails to come is asked for again.

import { byId } from "./dom.js";

const RETRY_MS = 1000;

async function insist(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

async function fetched(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

export const loadWords = () => insist(async () => (await fetched("words.json")).json());

// Each game has its own pictures, and a page may outlast many games. They are large, so only new ones are fetched.
async function loadCards() {
  const version = (await fetched("cards.css", { method: "HEAD", cache: "no-store" })).headers.get("ETag");
  const old = byId("card-pictures");
  if (old?.dataset.version === version) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `cards.css?${version.replace(/\W/g, "")}` });
  await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror }))).catch((error) => {
    link.remove();
    throw error;
  });
  old?.remove();
  link.id = "card-pictures";
  link.dataset.version = version;
  document.body.classList.add("has-cards");
}

let loading = Promise.resolve();

export function refreshCards() {
  loading = loading.then(() => insist(loadCards));
}
