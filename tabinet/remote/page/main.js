// Shows the screen that the game sends, and tells it what the guest does. No rule of the game is known here.

import { announce, announceNews } from "./announcer.js";
import { Connection } from "./connection.js";
import { showCount } from "./count.js";
import { byId, recall, remember, setText } from "./dom.js";
import { Door } from "./door.js";
import { keepFocus } from "./focus.js";
import { loadWords, refreshCards } from "./loading.js";
import { Table } from "./table.js";
import { Taps } from "./taps.js";

const TO_READ_MS = 1000; // Before a question takes an answer.
const SHORT_BREAK_MS = 700; // As in page.css.

function start({ usual, languages, words: allWords, pictures }) {
  let language = recall("language") in languages ? recall("language") : usual;
  let screen = null;
  let serial = 0;
  let wasClosed = false;
  let toldLost = ""; // What was announced of the present break.
  const words = {};

  const connection = new Connection({ onOpen, onMessage, onLost });
  const taps = new Taps(() => announce(words.tooQuick));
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
    const text = wasClosed && why !== "blocked" ? words.closed : words[why];
    setText(byId("lost-text"), text);
    byId("lost").hidden = false;
    setTimeout(() => !byId("lost").hidden && text !== toldLost && announce((toldLost = text)), SHORT_BREAK_MS);
  }

  function onMessage(message) {
    if (message.secret) door.keep(message.secret);
    if (!message.screen) return;
    const isNewScreen = message.screen !== screen?.screen;
    if (isNewScreen || !byId("lost").hidden) taps.hold();
    if (isNewScreen && message.screen === "table") refreshCards();
    if (message.question?.number !== screen?.question?.number) taps.hold(message.question ? TO_READ_MS : undefined);
    if (toldLost) announce(words.found);
    announceNews(message, screen);
    screen = message;
    toldLost = "";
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
    keepFocus();
  }

  function showQuestion(question) {
    byId("question").hidden = !question;
    if (!question) return;
    setText(byId("question-text"), question.text);
    byId("agree").hidden = !question.awaitsMe;
    byId("disagree").hidden = !(question.awaitsMe || question.isMine);
    setText(byId("disagree").lastChild, question.isMine ? words.cancel : words.disagree);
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
      button.lang = other;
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

function label(element, text) {
  if (element.matches("button")) element.title = text;
  element.setAttribute("aria-label", text);
}

loadWords().then(start);
