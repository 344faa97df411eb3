"""A real page in Chromium, touched as a finger would."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.xvfb import unavailable

PHONE = (360, 640)


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("google-chrome") or unavailable("needs Chromium")
    with sync_playwright() as playwright:
        # No name resolves, so the browser's own services reach nobody.
        yield playwright.chromium.launch(
            executable_path=program, args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )


class Phone:
    """`wait` takes a condition, and keeps the game going until it holds."""

    def __init__(self, browser, url, wait, size=PHONE, **options):
        assert url.startswith("http://127.0.0.1:")
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, **options)
        self.page, self.wait = self.context.new_page(), wait
        self.faults, self.requests = [], []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.faults.append(line.text)
        )
        self.page.on("request", lambda request: self.requests.append(request.url))
        self._touch = self.context.new_cdp_session(self.page)
        self.page.goto(url, wait_until="commit")

    def shows(self, selector):
        return self.page.is_visible(selector)

    def see(self, selector):
        self.wait(lambda: self.shows(selector))

    def text(self, selector):
        return self.page.text_content(selector)

    def _point(self, selector):
        """Near the top, which no other card covers, once it has stopped moving."""
        find = """async (selector) => {
            const element = document.querySelector(selector);
            await Promise.allSettled((element?.getAnimations() ?? []).map((each) => each.finished));
            const box = element?.getBoundingClientRect();
            return box?.width ? {x: box.x + box.width / 2, y: box.y + box.height / 5} : null;
        }"""
        while not (point := self.page.evaluate(find, selector)):
            self.see(selector)
        return point

    def _finger(self, kind, *points):
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def tap(self, selector):
        self._finger("touchStart", self._point(selector))
        self._finger("touchEnd")

    def carry(self, selector, target, *, is_held=False):
        end = self._point(target)
        if not is_held:
            self._finger("touchStart", start := self._point(selector))
            self._finger("touchMove", {key: (start[key] + end[key]) / 2 for key in end})
        self._finger("touchMove", end)

    def release(self):
        self._finger("touchEnd")

    def knock(self, name, picture="owl"):
        self.see("#name")
        self.page.fill("#name", name)
        self.tap(f'#pictures [data-face="{picture}"]')
        self.tap("#knock")

    def cards(self, kind=""):
        return self.page.eval_on_selector_all(
            f"[data-card]{kind}", "all => all.map((each) => each.dataset.card)"
        )

    def make(self, move, *, dragging=False):
        """The table cards come first, so that no part of the capture plays itself."""
        if move.card is None:
            return self.tap("#keep" if move.keeps else "#refuse")
        for taken in move.taken[dragging:]:
            self.tap(card(taken))
        if dragging and move.taken:
            self.carry(card(move.card), card(move.taken[0]))
            return self.release()
        self.tap(card(move.card))
        return None if move.taken else self.tap("#lay")


def card(name):
    return f'[data-card="{name}"]'
