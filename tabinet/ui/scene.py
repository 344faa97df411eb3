"""The base of every scene."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.widgets.controls import Button, Label, Widget
from tabinet.ui.widgets.layer import Layer


class Scene(Layer):
    """A layer that has the whole app at hand. It opens other scenes through `app.go`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app = app

    def heading(self, title: str) -> Iterator[Widget]:
        """A page's title and back button. They leave `self.body` free."""
        stage = self.app.canvas.stage
        yield Button(
            FRect(stage.topleft, (150, 56)), _("Back"), "back", look="dark", action=self.back, name="back"
        )
        box = FRect(stage.x + 170, stage.y, stage.w - 340, 56)
        yield Label(box, title, 36, self.app.canvas.on_cloth, bold=True, may_cut=True)

    @property
    def body(self) -> FRect:
        stage = self.app.canvas.stage
        return FRect(stage.x, stage.y + 70, stage.w, stage.h - 70)
