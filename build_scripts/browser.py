"""The guests' page in a real Chromium, touched as a finger would. For tests and the benchmark."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage, sync_playwright

from tabinet.rules import Card, Move

NEAR_THE_TOP = (0.5, 0.2)  # No other card covers this point.
Spot = dict[str, float]

_FIND = """async ([selector, [across, down]]) => {
    const element = document.querySelector(selector);
    await Promise.allSettled((element?.getAnimations() ?? []).map((each) => each.finished));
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

    def _spot(self, selector: str, shares: tuple[float, float] = NEAR_THE_TOP) -> Spot:
        """In shares of the element's width and height, once it has stopped moving."""
        while not (spot := self.page.evaluate(_FIND, [selector, list(shares)])):
            self.see(selector)
        return dict(spot)

    def _finger(self, kind: str, *spots: Spot) -> None:
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(spots)})

    def tap(self, selector: str) -> None:
        self._finger("touchStart", self._spot(selector))
        self.release()

    def carry(self, selector: str, target: str, shares: tuple[float, float] = NEAR_THE_TOP) -> None:
        """Without letting go."""
        start, end = self._spot(selector), self._spot(target, shares)
        self._finger("touchStart", start)
        self._finger("touchMove", {axis: (start[axis] + end[axis]) / 2 for axis in end})
        self._finger("touchMove", end)

    def carry_on(self, target: str) -> None:
        self._finger("touchMove", self._spot(target))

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
