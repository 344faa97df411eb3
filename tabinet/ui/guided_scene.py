"""The base of the scenes in which the pointing hand shows a child what to do."""

from tabinet.ui.app import App
from tabinet.ui.scene import Scene
from tabinet.ui.table.guide import Gesture, Guide, tap_named


class GuidedScene(Scene):
    """A subclass advances and draws its `guide`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.guide = Guide()

    def pointing(self) -> tuple[Gesture | None, float]:
        """What the hand shows now, and after how many seconds without input."""
        raise NotImplementedError

    def tap(self, name: str) -> Gesture | None:
        return tap_named(self.targets, name)

    def refresh(self) -> None:
        super().refresh()
        self.guide.is_still = self.app.settings.reduced_motion
        self.guide.aim(*self.pointing())
