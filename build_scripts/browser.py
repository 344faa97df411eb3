"""The guests' page in a real Chromium, touched as a finger would. For tests and the benchmark."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage, sync_playwright

from tabinet.rules import Card, Move

NEAR_THE_TOP = (0.5, 0.2)  # No other card covers this point.
_PAUSE = 1000  # Milliseconds before each touch, since the page takes no taps that are too hasty.
Spot = dict[str, float]
Shares = tuple[float, float]  # Of an element's width and height.

# `skip` lets the page's time pass at once, and `isFrozen` stops the real time. Short waits stay real.
_CLOCK = """{
    const [start, stop, waiting] = [setTimeout, clearTimeout, new Map()];
    let now = 0;
    const run = (id) => { const timer = waiting.get(id); waiting.delete(id); timer?.act(); };
    window.setTimeout = (act, delay = 0) => {
        if (delay < 100) return start(act, delay);
        const id = start(() => window.isFrozen || run(id), delay);
        waiting.set(id, {act, due: now + delay});
        return id;
    };
    window.clearTimeout = (id) => waiting.delete(id) || stop(id);
    window.skip = (milliseconds) => {
        now += milliseconds;
        for (const [id, {due}] of [...waiting]) if (due <= now) run(id);
    };
}"""
_FIND = """async ([selector, [across, down], pause]) => {
    skip(pause);
    const element = document.querySelector(selector);
    for (const animation of element?.getAnimations() ?? []) animation.finish();
    const box = element?.getBoundingClientRect();
    return box?.width ? {x: box.x + box.width * across, y: box.y + box.height * down} : null;
}"""


def chromium_program() -> str | None:
    return shutil.which("chromium") or shutil.which("google-chrome")


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        # No name resolves, so the browser's own services reach nobody.
        arguments = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=chromium_program(), args=arguments)


def card(name: Card | str) -> str:
    return f'[data-card="{name}"]'


class Phone:
    def __init__(
        self, browser: Browser, url: str, wait: Callable[[Callable[[], object]], None], **options: Any
    ) -> None:
        """`wait` keeps the game going until a condition holds."""
        assert url.startswith("http://127.0.0.1:"), "only ever on loopback"
        self.url, self._wait = url, wait
        self.context = browser.new_context(
            viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True, **options
        )
        self.context.add_init_script(_CLOCK)
        self.page = self.context.new_page()
        self.faults: list[object] = []
        self.requests: list[str] = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note_blocked)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self._touch = self.context.new_cdp_session(self.page)
        self.page.goto(url, wait_until="commit")

    def _note_blocked(self, line: ConsoleMessage) -> None:
        if "Content Security" in line.text:
            self.faults.append(line.text)

    def shows(self, selector: str) -> bool:
        return self.page.is_visible(selector)

    def see(self, selector: str) -> None:
        self._wait(lambda: self.shows(selector))

    def text(self, selector: str) -> str:
        return self.page.text_content(selector) or ""

    def cards(self) -> set[str]:
        return set(
            self.page.eval_on_selector_all("[data-card]", "all => all.map((each) => each.dataset.card)")
        )

    def _spot(self, selector: str, shares: Shares = NEAR_THE_TOP, pause: int = _PAUSE) -> Spot:
        """Once the element has stopped moving."""
        while not (spot := self.page.evaluate(_FIND, [selector, list(shares), pause])):
            self.see(selector)
        return dict(spot)

    def _finger(self, kind: str, *spots: Spot) -> None:
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(spots)})

    def tap(self, selector: str, shares: Shares = NEAR_THE_TOP) -> None:
        self._finger("touchStart", self._spot(selector, shares))
        self.release()

    def carry(
        self, selector: str, target: str, shares: Shares = NEAR_THE_TOP, grip: Shares = NEAR_THE_TOP
    ) -> None:
        """Without letting go."""
        start, end = self._spot(selector, grip), self._spot(target, shares)
        self._finger("touchStart", start)
        self._finger("touchMove", {axis: (start[axis] + end[axis]) / 2 for axis in end})
        self._finger("touchMove", end)

    def carry_on(self, target: str, shares: Shares = NEAR_THE_TOP) -> None:
        self._finger("touchMove", self._spot(target, shares, pause=0))

    def wait(self, milliseconds: int) -> None:
        """In the page's time, once it has seen the finger's last move."""
        self.page.evaluate(
            "async (time) => { await new Promise(requestAnimationFrame); skip(time); }", milliseconds
        )

    def release(self) -> None:
        self._finger("touchEnd")

    def knock(self, name: str, picture: str = "owl") -> None:
        self.see("#name")
        self.page.fill("#name", name)
        self.tap(f'#pictures [data-face="{picture}"]')
        self.tap("#knock")

    def make(self, move: Move, *, dragging: bool = False) -> None:
        """The table cards come first, so that no part of the capture plays itself."""
        if move.card is None:
            self.tap("#keep" if move.keeps else "#refuse")
            return
        for taken in move.taken[dragging:]:
            self.tap(card(taken))
        if dragging and move.taken:
            self.carry(card(move.card), card(move.taken[0]))
            self.release()
        else:
            self.tap(card(move.card))
        if not move.taken:
            self.tap("#lay")
