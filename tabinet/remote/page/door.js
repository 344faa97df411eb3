// Before the game: choosing a name and a picture, asking to be let in, and waiting for the start.

import { byId, face, icon, make, recall, remember } from "./dom.js";

export class Door {
  constructor(words, pictures, connection) {
    Object.assign(this, { words, connection });
    const chosen = pictures.includes(recall("picture"))
      ? recall("picture")
      : pictures[Math.floor(Math.random() * pictures.length)];
    for (const picture of pictures) {
      const radio = Object.assign(make("input", ""), { type: "radio", name: "picture", value: picture });
      radio.checked = picture === chosen;
      radio.setAttribute("aria-label", picture);
      byId("pictures").append(make("label", "", radio, face(picture)));
    }
    byId("name").value = recall("name");
    byId("join").onsubmit = (event) => {
      event.preventDefault();
      this.knock();
    };
  }

  knock() {
    const name = byId("name").value;
    const picture = byId("join").elements.picture.value;
    remember("name", name);
    remember("picture", picture);
    this.connection.send({ say: "knock", name, picture });
  }

  show({ screen, players }) {
    const { words } = this;
    byId("join").hidden = screen !== "join";
    byId("notice").hidden = screen === "join";
    byId("notice-text").textContent = words[screen] ?? "";
    byId("again").hidden = screen !== "refused" && screen !== "elsewhere";
    byId("again").lastChild.textContent = screen === "refused" ? words.again : words.here;
    byId("again").onclick = () => (screen === "refused" ? this.show({ screen: "join" }) : this.connection.open());
    if (screen === "elsewhere") this.connection.close();
    const alone = { name: recall("name"), picture: recall("picture"), isMe: screen === "waiting" };
    byId("company").replaceChildren(...(players ?? [alone]).map((player) => this.player(player, !players)));
  }

  player({ name, picture, detail, isMe }, isAlone) {
    const isFree = !name && !isAlone;
    const portrait = isFree ? make("span", "face free", icon("phone")) : face(picture);
    const caption = make("b", "", isFree ? this.words.free : name);
    return make("div", isMe ? "player me" : "player", portrait, caption, make("small", "", !isFree && detail));
  }
}
