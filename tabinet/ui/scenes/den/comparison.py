"""A deal of the day beside the Fox's on one page: both scores hand by hand, and the moves to look at."""

from collections.abc import Iterator

from tabinet.play.beside_the_fox import BesideTheFox, Landmark
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Column, Face, Grid, Icon, Labelled, Panel, Part, Pressable, ReadAs, Text, tag
from tabinet.ui.render.theme import GOLD, INK, SAND
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.marks import COACH
from tabinet.ui.scenes.den.foxs_game import FoxsGameScene, game_name


class ComparisonScene(Scene):
    def __init__(self, app: App, sitting: Sitting, both: BesideTheFox) -> None:
        super().__init__(app)
        self.sitting, self.both = sitting, both

    def build(self) -> Part:
        both = self.both
        caution = _("The Rooster answers each game differently, so not all of a difference is skill.")
        words = Column(Text(both.summary, "caption"), Text(caution, "small"), gap="none")
        across = 1 + len(both.scores_by_hand(True))
        scores = Grid(self._cells(), across=[0, *[1] * (across - 1)], gap="tight")
        landmarks = [both.first_difference, *both.swings]
        return self.page(
            _("Beside the Fox"),
            Panel(scores, words, pad="normal", gap="tight"),
            Column(
                (self._link(number, each) for number, each in enumerate(landmarks)),
                gap="tight",
                grow=1,
                justify="start",
            ),
        )

    def _cells(self) -> Iterator[Part]:
        both = self.both
        after, count = _("The score after"), len(both.scores_by_hand(True))
        hands = [_("hand {number}").format(number=hand + 1) for hand in range(count)]
        yield ReadAs("", Text(after, "small", align="left"))
        yield from (ReadAs("", Text(hand, "small")) for hand in hands)
        for is_foxs, name in ((False, _("You – the Rooster")), (True, _("The Fox – the Rooster"))):
            figures = ["{}–{}".format(*scores) for scores in both.scores_by_hand(is_foxs)]
            said = "; ".join(f"{hand}: {figure}" for hand, figure in zip(hands, figures, strict=True))
            yield ReadAs(f"{name}. {after} {said}", Text(name, "caption", align="left"))
            for hand, figure in enumerate(figures):
                colour = GOLD if hand == both.deciding_hand else SAND
                yield ReadAs("", tag(figure, colour, INK, pad="none", height=34))

    def _link(self, number: int, landmark: Landmark) -> Part:
        place = _("Move {number}").format(number=landmark.move + 1)
        if number:  # The first is in both games.
            place += f" · {game_name(landmark.is_foxs)}"
        title = f"{place}. {landmark.what}"
        face = Face(COACH if landmark.is_foxs else self.app.picture_of(self.app.person), 48)
        words = Labelled(face, Text(title, "caption"), Text(landmark.why, "small", INK), end=Icon("eye"))
        show = self.opens(FoxsGameScene, self.sitting, self.both, landmark)
        label, name = f"{title} {landmark.why}", f"landmark:{number}"
        return Pressable(words, label, show, look="paper", name=name, height=76)
