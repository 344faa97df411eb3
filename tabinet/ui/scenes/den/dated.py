"""The base of the den's pages that depend on the date."""

from datetime import date

from tabinet.ui.app import App
from tabinet.ui.scene import Scene


class DatedScene(Scene):
    """Left open overnight, it is entered anew."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.today = date.today()

    def enter(self) -> None:
        self.today = date.today()

    def update(self, seconds: float) -> bool:
        if self.today != date.today():
            self.enter()
            self.refresh()
        return super().update(seconds)
