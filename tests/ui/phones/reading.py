"""Works a page as a screen reader does: by roles and names, with clicks that no pointer makes."""

import re

_PRESS = """(control, detail) => {
    skip(1000);
    control.focus();
    control.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail}));
}"""
_LISTEN = """(log) => {
    window.heard = [...log.children].map((line) => line.textContent);
    new MutationObserver((changes) => {
        for (const {addedNodes} of changes) for (const line of addedNodes) heard.push(line.textContent);
    }).observe(log, {childList: true, subtree: true});
}"""
_HEARD = "async () => { await new Promise((wake) => setTimeout(wake, 90)); return heard.splice(0); }"


class Reader:
    def __init__(self, page, after_press=lambda: None):
        self.page, self._after_press, self._presses = page, after_press, 0
        page.get_by_role("log").evaluate(_LISTEN)

    def group(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def button(self, name):
        """A card is found by the start of its name."""
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}(,|$)"))

    def press(self, *names):
        for name in names:
            self._presses += 1
            self.button(name).evaluate(_PRESS, self._presses % 2)  # Some readers count a click, some do not.
            self._after_press()

    def buttons_in(self, name):
        return re.findall(r'button "(.+?)"', self.group(name).aria_snapshot())

    def heard(self):
        """Since it was last asked."""
        return " ".join(self.page.evaluate(_HEARD))

    @property
    def focus(self):
        """Its role and name."""
        return re.search(r'\w+ ".+?"', self.page.locator(":focus").aria_snapshot())[0]
