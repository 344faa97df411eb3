"""What happened, in words, for whoever follows the game through a screen reader."""


class Narrator:
    def __init__(self) -> None:
        self.is_listening = False  # A screen reader is running. Without one, nothing need be put into words.
        self._untold: list[str] = []

    def tell(self, text: str) -> None:
        """It is said once, after all that was told before it."""
        if self.is_listening and text:
            self._untold.append(text)

    def take(self) -> list[str]:
        untold, self._untold = self._untold, []
        return untold
