"""One page in Chromium for any number of made-up games, with no window and no real time.

The page comes from a real server. What it says is carried to a party by hand, and so are the answers.
"""

import json
import time
from concurrent.futures import Future

from build_scripts.browser import Phone
from tabinet.remote.addresses import Address, listen
from tabinet.remote.messages import read_message
from tabinet.remote.server_thread import ServerThread
from tabinet.remote.words import words_file
from tests.remote.support import begin, poll

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)

_TAP_THE_LINE = """async () => {
    const {Connection} = await import("./connection.js");
    const send = Connection.prototype.send;
    window.said = [];
    Connection.prototype.send = function (message) {
        window.connection = this;
        "serial" in message ? said.push(message) : send.call(this, message);
    };
    window.touch = (kind, x, y, target = document.elementFromPoint(x, y)) => target.dispatchEvent(
        new PointerEvent(kind, {bubbles: true, cancelable: true, isPrimary: true, clientX: x, clientY: y,
            pointerType: "touch", detail: kind === "click" ? 1 : 0}));
    window.boxes = (selector) => [...document.querySelectorAll(selector)]
        .map((each) => ({name: each.dataset.card ?? each.id, ...each.getBoundingClientRect().toJSON()}))
        .filter((box) => box.width);
    while (!window.connection) {
        dispatchEvent(new Event("online"));
        await new Promise((wake) => setTimeout(wake, 10));
    }
    window.isFrozen = true;
}"""
_HEAR = "(screens) => { for (const screen of screens) connection.onMessage(screen); }"
_TAP = """([x, y]) => {
    for (const kind of ["pointerdown", "pointerup", "click"]) touch(kind, x, y);
    return said.splice(0);
}"""


def made(content):
    future = Future()
    future.set_result(content)
    return future


def wait(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Relay:
    def __init__(self, browser, sheets=None):
        self.files = {"/art.css": made(b""), "/cards.css": made(b""), "/words.json": made(words_file())}
        self.files |= sheets or {}
        self.server = ServerThread(listen(Address("127.0.0.1", 0)), self.files)
        self.phone = Phone(browser, self.server.address.url, wait, reduced_motion="reduce")
        self.page = self.phone.page
        self.page.wait_for_load_state()
        self.page.evaluate(_TAP_THE_LINE)
        self.page.evaluate("document.fonts.load('bold 1em Fira').then(() => {})")

    def close(self):
        self.phone.context.close()
        self.server.stop()

    def turn(self, size):
        if self.page.viewport_size != (viewport := dict(zip(("width", "height"), size, strict=True))):
            self.page.set_viewport_size(viewport)

    def sit(self, game, *players, chair=0, **options):
        """Returns the guests. The page is the one in `chair`."""
        self.party, *guests = begin(game, *players, **options)
        self.guest, self._told = guests[chair], len(guests[chair].heard)
        self.page.evaluate(_HEAR, [{"screen": "waiting"}, self.guest.screen])
        self.phone.wait(0)
        self.phone.wait(2000)
        self.page.evaluate("said.length = 0")
        return guests

    def carry(self, said=None):
        """What the page has said goes to the game, and the answers come back."""
        for message in self.page.evaluate("said.splice(0)") if said is None else said:
            self.guest.deliver(read_message(json.dumps(message)))
        poll(self.party)
        if news := self.guest.heard[self._told :]:
            self._told += len(news)
            self.page.evaluate(_HEAR, list(map(json.loads, news)))

    def tap(self, *selectors):
        for selector in selectors:
            self.phone.tap(selector)
            self.carry()

    def tap_at(self, x, y):
        """With no pause before it."""
        self.carry(self.page.evaluate(_TAP, [x, y]))

    def skip(self, milliseconds):
        self.page.evaluate("(time) => skip(time)", milliseconds)

    def boxes(self, selector):
        return self.page.evaluate("(selector) => boxes(selector)", selector)

    def middle(self, selector):
        (box,) = self.boxes(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    @property
    def moves(self):
        return list(map(str, self.party.chairs.sitting.game.moves))
