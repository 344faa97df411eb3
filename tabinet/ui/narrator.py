"""What happened, in words, for whoever follows the game through a screen reader."""

from collections.abc import Callable


class Narrator:
    def __init__(self) -> None:
        self.is_listening = False  # Something reads the window. Otherwise nothing need be put into words.
        self.is_unheard = False  # What reads it is no known screen reader: a touch keyboard, perhaps.
        self._untold: list[str] = []
        self._greeting = slice(0)  # What of that the top scene told as it came.

    @property
    def speaks(self) -> bool:
        """A screen reader has the floor, so the owl leaves her lines to it."""
        return self.is_listening and not self.is_unheard

    def tell(self, text: str) -> None:
        """It is said once, after all that was told before it."""
        if self.is_listening and text:
            self._untold.append(text)

    def drop_greeting(self) -> None:
        """The scene has gone before it could be heard."""
        del self._untold[self._greeting]
        self._greeting = slice(0)

    def greet(self, enter: Callable[[], object]) -> None:
        start = len(self._untold)
        enter()
        self._greeting = slice(start, len(self._untold))

    def take(self) -> list[str]:
        untold, self._untold, self._greeting = self._untold, [], slice(0)
        return untold
