"""Is a child playing, or a grown-up? It is asked aloud and in pictures."""

from collections.abc import Callable, Iterator
from functools import partial

from tabinet.play.first_gestures import GESTURES
from tabinet.play.needs import table_for
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _
from tabinet.ui.parts import At, Column, Header, Part, Picture, Row, Tile
from tabinet.ui.scenes.learn.greeting import OwlGreeting
from tabinet.ui.scenes.setup.language import language_choice


def question() -> Line:
    return spoken("Who is playing?") + spoken("A child, or a grown-up?")


def answers(child: Callable[[], object], grown_up: Callable[[], object]) -> Part:
    tile = partial(Tile, look="paper", style="title")
    return Row(
        tile(_("A child"), Picture("people/children"), child, name="child", default=True),
        tile(_("A grown-up"), Picture("people/grown-ups"), grown_up, name="adult"),
        even=True,
        gap="wide",
        grow=1,
    )


class WelcomeScene(OwlGreeting):
    """It stands in the place of home until it is answered."""

    def enter(self) -> None:
        super().enter()
        if self.app.store.profiles.all():  # A class was dropped on the window meanwhile.
            self.app.go_home()
            self.app.go.who()
        else:
            self.app.store.change_settings(gestures_to_show=GESTURES)

    def greeting(self) -> Line:
        return question()

    def build(self) -> Iterator[Part]:
        app = self.app
        top = Header(Part(), Picture("logo", 84, "Tabinet"), Column(language_choice(app, short=True)))
        asking = Row(self.bubble(), Column(self.repeat_button()), gap="tight")
        yield At(app.canvas.page, Column(top, asking, answers(app.go.pick_picture, self._as_a_grown_up)))

    def _as_a_grown_up(self) -> None:
        self.app.change_settings(table=table_for(is_child=False))
        self.app.go_home()
