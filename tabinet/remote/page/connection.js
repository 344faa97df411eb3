// The WebSocket to the game. It comes back by itself after a sleep or a lost Wi-Fi.

const PING_MS = 2500;
const SILENCE_MS = 6000;
const RETRY_MS = 800;
const GAP_MS = 65; // Between two messages, which keeps the quickest fingers under the game's limit.
const GOING_AWAY = 1001;

export class Connection {
  constructor({ onOpen, onMessage, onLost }) {
    Object.assign(this, { onOpen, onMessage, onLost, unsent: [], sentAt: -GAP_MS });
    setInterval(() => this.check(), PING_MS);
    document.addEventListener("visibilitychange", () => this.check());
    window.addEventListener("online", () => this.check());
  }

  open() {
    this.close();
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket`));
    this.askedAt = Date.now();
    socket.onopen = () => this.onOpen();
    socket.onmessage = ({ data }) => {
      this.askedAt = null;
      this.onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => this.lose(code === GOING_AWAY);
  }

  // What was not sent is dropped: the game says how things stand when the page is back.
  close() {
    clearTimeout(this.retry);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.unsent = [];
  }

  lose(wasClosed) {
    this.close();
    this.onLost(wasClosed);
    this.retry = setTimeout(() => this.open(), RETRY_MS);
  }

  // A socket whose Wi-Fi is gone looks open for minutes, so only an answer counts.
  check() {
    if (!this.socket) return;
    if (this.askedAt && Date.now() - this.askedAt > SILENCE_MS) return this.lose(false);
    this.askedAt = this.askedAt || Date.now();
    this.send({ say: "ping" });
  }

  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.unsent.push(message);
    this.flush();
  }

  flush() {
    clearTimeout(this.flushing);
    if (this.unsent.length && performance.now() >= this.sentAt + GAP_MS) {
      this.sentAt = performance.now();
      this.socket.send(JSON.stringify(this.unsent.shift()));
    }
    if (this.unsent.length) {
      this.flushing = setTimeout(() => this.flush(), this.sentAt + GAP_MS - performance.now());
    }
  }
}
