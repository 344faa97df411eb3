// The guest's own business: asking to be let in, the secret that proves the seat, the name, and leaving.

import { announce } from "./announcer.js";
import { byId, face, icon, make, recall, remember, setText, sideSign } from "./dom.js";
import { keepFocus } from "./focus.js";

const IN_THE_GAME = ["table", "count"];

// A tab keeps its own secret through a reload, even if another tab was let in later. A new tab takes the last.
function storedSecret() {
  try {
    return sessionStorage.getItem("secret") ?? recall("secret");
  } catch {
    return recall("secret");
  }
}

export class Door {
  // `onTurn` is called when the guest turns to another view.
  constructor({ words, pictures, connection, greet, onTurn }) {
    Object.assign(this, { words, connection, greet, onTurn, screen: {}, view: null, secret: storedSecret() });
    for (const picture of pictures) {
      const radio = Object.assign(make("input", ""), { type: "radio", name: "picture", value: picture });
      radio.dataset.label = picture;
      byId("pictures").append(make("label", "", radio, face(picture)));
    }
    const anyPicture = pictures[Math.floor(Math.random() * pictures.length)];
    this.fill({ name: recall("name"), picture: pictures.includes(recall("picture")) ? recall("picture") : anyPicture });
    byId("join").onsubmit = (event) => {
      event.preventDefault();
      this.knock();
      if (this.view === "renaming") this.turnTo(null);
    };
    byId("keep-name").onclick = () => this.turnTo(null);
    for (const button of document.querySelectorAll(".own-seat")) button.onclick = () => this.turnTo("own");
  }

  keep(secret) {
    if (secret || recall("secret") === this.secret) remember("secret", secret);
    this.secret = secret;
    try {
      sessionStorage.setItem("secret", secret);
    } catch {}
  }

  get typed() {
    return { name: byId("name").value, picture: byId("join").elements.picture.value };
  }

  fill({ name, picture }) {
    byId("name").value = name;
    byId("join").elements.picture.value = picture;
  }

  knock() {
    const { name, picture } = this.typed;
    remember("name", name);
    remember("picture", picture);
    this.connection.send({ say: "knock", name, picture });
  }

  leave() {
    this.isLeaving = true;
    this.connection.send({ say: "leave" });
  }

  // Every screen passes here, since the door can be opened over the table.
  follow(screen) {
    const before = this.screen;
    this.screen = screen;
    if (Boolean(screen.own) !== Boolean(before.own) || (!screen.own && screen.screen !== before.screen)) this.view = null;
    if (screen.screen === "elsewhere") this.connection.close();
    if (["removed", "moved"].includes(screen.screen)) this.keep("");
    if (screen.screen === "join" && !this.isLeaving) {
      // The game was closed meanwhile, and does not know this page.
      if (before.screen === "waiting") this.knock();
      if (before.own) this.view = "refused";
    }
    if (screen.screen === "join") this.isLeaving = false;
    this.show();
  }

  turnTo(view) {
    if (view === "renaming") this.fill(this.screen.own);
    this.view = view;
    this.show();
    keepFocus();
    this.onTurn();
  }

  show() {
    const { words, screen } = this;
    const view = this.view ?? screen.screen;
    const hasForm = view === "join" || view === "renaming";
    byId("door").hidden = !view || IN_THE_GAME.includes(view);
    byId("door").classList.toggle("over", IN_THE_GAME.includes(screen.screen));
    for (const id of IN_THE_GAME) byId(id).inert = !byId("door").hidden;
    if (view !== this.shownView && !byId("door").hidden) announce(words[view]);
    this.shownView = view;
    byId("join").hidden = !hasForm;
    byId("notice").hidden = hasForm;
    setText(byId("knock").lastChild, view === "renaming" ? words.done : words.knock);
    byId("keep-name").hidden = view !== "renaming";

    const company = view === "lobby" ? screen.players : [{ ...(screen.own ?? this.typed), isMe: view === "waiting" }];
    // What is made anew would lose a press, the focus or a reader's place.
    const notice = JSON.stringify([view, company, screen.teams, words.knock]);
    if (notice === this.notice) return;
    this.notice = notice;
    setText(byId("notice-text"), words[view] ?? "");
    const players = company.map((player) => this.player(player, view === "lobby"));
    const teams = view === "lobby" ? screen.teams.map((chairs, side) => this.team(chairs, side, players)) : [];
    byId("company").replaceChildren(...(teams.length ? teams : players));
    const ways = this.ways(view).filter(Boolean);
    const waysShown = JSON.stringify([view, ways.map((way) => way.textContent)]);
    if (waysShown !== this.waysShown) byId("ways").replaceChildren(...ways);
    this.waysShown = waysShown;
  }

  ways(view) {
    const way = (word, picture, look, onclick) =>
      Object.assign(make("button", look, icon(picture), make("span", "", this.words[word])), { id: word, onclick });
    const turn = (view) => () => this.turnTo(view);
    const own = [
      this.screen.own?.mayRename && way("rename", "edit", "", turn("renaming")),
      way("leave", "quit", "", turn("leaving")),
    ];
    const again = [way("again", "replay", "go", turn("join"))];
    return (
      {
        waiting: [way("rename", "edit", "", () => this.leave())],
        refused: again,
        removed: again,
        moved: again,
        elsewhere: [way("here", "replay", "go", () => this.connection.open())],
        lobby: own,
        own: [way("resume", "play", "go", turn(null)), ...own],
        stoodIn: [way("return", "play", "go", this.greet), own[1]],
        leaving: [way("stay", "play", "go", turn(null)), way("leave", "quit", "", () => this.leave())],
      }[view] ?? []
    );
  }

  team(chairs, side, players) {
    const isOwn = chairs.some((chair) => this.screen.players[chair].isMe);
    const title = make("h2", "", sideSign(side), isOwn ? this.words.ownTeam : this.words.team);
    return make("section", `team side-${side}`, title, ...chairs.map((chair) => players[chair]));
  }

  player({ name, picture, detail, isMe }, isAtTable) {
    const isFree = !name && isAtTable;
    const portrait = isFree ? make("span", "face free", icon("phone")) : face(picture);
    const caption = make("b", "", isFree ? this.words.free : name);
    return make("div", isMe ? "player me" : "player", portrait, caption, make("small", "", !isFree && detail));
  }
}
