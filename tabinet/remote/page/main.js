// Shows the screen that the game sends, and tells it what the guest does. No rule of the game is known here.

import { Connection } from "./connection.js";
import { showCount } from "./count.js";
import { byId, recall, remember } from "./dom.js";
import { Door } from "./door.js";
import { loadWords, refreshCards } from "./loading.js";
import { Table } from "./table.js";
import { Taps } from "./taps.js";

const TO_READ_MS = 1000; // Before a question takes an answer.

function start({ usual, languages, words: allWords, pictures }) {
  let language = recall("language") in languages ? recall("language") : usual;
  let screen = null;
  let serial = 0;
  let wasClosed = false;
  const words = {};

  const connection = new Connection({ onOpen, onMessage, onLost });
  const taps = new Taps();
  const door = new Door({ words, pictures, connection, greet, onTurn: () => taps.hold() });
  const table = new Table(words, act, taps);

  // Returns the act's serial. A screen that carries it has taken the act into account.
  function act(say, fields = {}) {
    connection.send({ say, serial: ++serial, at: screen.at, ...fields });
    return serial;
  }

  function greet() {
    connection.send({ say: "hello", language, secret: door.secret });
  }

  function onOpen() {
    table.forget();
    refreshCards();
    greet();
  }

  function onLost(why) {
    wasClosed = wasClosed || why === "closed";
    byId("lost-text").textContent = wasClosed && why !== "blocked" ? words.closed : words[why];
    byId("lost").hidden = false;
  }

  function onMessage(message) {
    if (message.secret) door.keep(message.secret);
    if (!message.screen) return;
    const isNewScreen = message.screen !== screen?.screen;
    if (isNewScreen || !byId("lost").hidden) taps.hold();
    if (isNewScreen && message.screen === "table") refreshCards();
    if (message.question?.number !== screen?.question?.number) taps.hold(message.question ? TO_READ_MS : undefined);
    screen = message;
    serial = Math.max(serial, screen.serial ?? 0);
    wasClosed = false;
    byId("lost").hidden = true;
    show();
  }

  function show() {
    const section = screen.screen;
    for (const main of document.querySelectorAll("main:not(#door)")) main.hidden = main.id !== section;
    section === "table" ? table.show(screen) : table.clear();
    if (section === "count") showCount(screen, words);
    door.follow(screen);
    showQuestion(screen.question);
  }

  function showQuestion(question) {
    byId("question").hidden = !question;
    if (!question) return;
    byId("question-text").textContent = question.text;
    byId("agree").hidden = !question.awaitsMe;
    byId("disagree").hidden = !(question.awaitsMe || question.isMine);
    byId("disagree").lastChild.textContent = question.isMine ? words.cancel : words.disagree;
    byId("agree").onclick = () => act("vote", { at: question.number, agrees: true });
    byId("disagree").onclick = () => act("vote", { at: question.number, agrees: false });
  }

  function speak() {
    const other = Object.keys(languages).find((code) => code !== language);
    Object.assign(words, allWords[language]);
    document.documentElement.lang = language;
    for (const each of document.querySelectorAll("[data-word]")) each.textContent = words[each.dataset.word];
    for (const each of document.querySelectorAll("[data-label]")) label(each, words[each.dataset.label]);
    for (const button of document.querySelectorAll(".language")) {
      label(button, languages[other]);
      button.querySelector("span")?.replaceChildren(languages[other]);
      button.onclick = () => {
        remember("language", (language = other));
        speak();
        greet();
        if (screen?.screen === "elsewhere") show(); // No answer will come to this window.
      };
    }
  }

  byId("ready").onclick = () => act("ready");
  speak();
  connection.open();
}

function label(button, text) {
  button.title = text;
  button.setAttribute("aria-label", text);
}

loadWords().then(start);
