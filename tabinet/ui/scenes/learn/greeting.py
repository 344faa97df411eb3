"""The base of the pages that a child may meet before any other, on which the owl says one line."""

from tabinet.resources.lines import Line
from tabinet.resources.texts import language
from tabinet.ui.scenes.learn.owl import OwlPage
from tabinet.ui.table.guide import Gesture


class OwlGreeting(OwlPage):
    """The game's first picture waits for neither the voice nor `after_first_picture`."""

    _greeted_in = ""  # A language.

    def greeting(self) -> Line:
        raise NotImplementedError

    def after_first_picture(self) -> None:
        """Like `enter`, for slower work."""

    def pointing(self) -> tuple[Gesture | None, float]:
        """The hand must not answer a question for her."""
        return None, 0

    def enter(self) -> None:
        self.line, self._greeted_in = self.greeting(), ""

    def update(self, seconds: float) -> bool:
        if seconds and self._greeted_in != language():  # No time passes in the first frame.
            self._greeted_in = language()
            self.after_first_picture()
            self.tell(self.greeting())
            self.refresh()
        return super().update(seconds)
