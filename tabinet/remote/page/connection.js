// The WebSocket to the game. It comes back by itself after a sleep or a lost Wi-Fi.

const PING_MS = 2500;
const SILENCE_MS = 6000;
const RETRY_MS = 800;
const GAP_MS = 65; // Between two messages, which keeps the quickest fingers under the game's limit.
const GOING_AWAY = 1001;
const FAILURES_TO_BLAME_THE_BROWSER = 2; // Sockets in a row that never opened, while the computer answered.

// A plain request tells a computer that is gone from a browser that opens no socket.
async function computerAnswers() {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SILENCE_MS / 2);
  try {
    return (await fetch("/", { method: "HEAD", cache: "no-store", signal: patience.signal })).ok;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

export class Connection {
  // `onLost` is told why: "closed" by the game, "lost" on the network, "blocked" in this browser, or still "looking".
  constructor({ onOpen, onMessage, onLost }) {
    Object.assign(this, { onOpen, onMessage, onLost, unsent: [], sentAt: -GAP_MS, attempts: 0, closings: 0 });
    setInterval(() => this.check(), PING_MS);
    document.addEventListener("visibilitychange", () => this.check());
    window.addEventListener("online", () => this.check());
  }

  open() {
    this.close();
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket`));
    this.askedAt = Date.now();
    this.attempts++;
    socket.onopen = () => {
      this.attempts = 0;
      this.askedAt = Date.now();
      this.onOpen();
    };
    socket.onmessage = ({ data }) => {
      this.askedAt = null;
      this.onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => this.lose(code === GOING_AWAY ? "closed" : "looking");
  }

  // What was not sent is dropped: the game says how things stand when the page is back.
  close() {
    const { socket } = this;
    this.closings++;
    if (socket) {
      socket.onmessage = socket.onclose = null;
      // Closing one that is still connecting breaks all of Safari's sockets, until it is restarted.
      socket.onopen = () => socket.close();
      if (socket.readyState === WebSocket.OPEN) socket.close();
    }
    this.socket = null;
    this.unsent = [];
  }

  async lose(why) {
    this.close();
    const { closings } = this;
    this.onLost(this.attempts >= FAILURES_TO_BLAME_THE_BROWSER ? "blocked" : why);
    while (true) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      const answers = await computerAnswers();
      if (closings !== this.closings) return;
      if (answers) return this.open();
      this.attempts = 0;
      this.onLost("lost");
    }
  }

  // A socket whose Wi-Fi is gone looks open for minutes, so only an answer counts.
  check() {
    if (!this.socket) return;
    if (this.askedAt && Date.now() - this.askedAt > SILENCE_MS) return this.lose("looking");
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
