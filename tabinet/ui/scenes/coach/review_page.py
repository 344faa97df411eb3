"""What the reviews of a deal and of a match share: the wait, the turning points, and whose they are."""

from collections.abc import Callable, Sequence
from functools import partial

from tabinet.learning.coaching.debrief import TURNING_POINTS
from tabinet.learning.coaching.luck import StrokeOfLuck
from tabinet.play.match_review import Moment
from tabinet.play.naming import player_name
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import BySide, Sitting
from tabinet.play.two_lines import lines_of
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Face, Group, Link, Name, PagedGrid, Part, ProgressBar, Row, Text, overlay
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.marks import COACH
from tabinet.ui.scenes.coach.retry import RetryScene
from tabinet.ui.scenes.coach.turning_point import few_mistakes, turning_point
from tabinet.ui.scenes.coach.two_lines import TwoLinesScene


class ReviewPage(Scene):
    def __init__(self, app: App, sitting: Sitting, chair: int | None = None) -> None:
        """`sitting` is the deal, or the last one of the match."""
        super().__init__(app)
        self.sitting, self.score = sitting, Scoreboard.of(sitting)
        self.chair = app.store.identity.chair_to_watch(sitting.players) if chair is None else chair

    @property
    def seat(self) -> int:
        return self.sitting.seat_of(self.chair)

    def own_first(self, scores: BySide) -> str:
        return "–".join(str(scores[side]) for side in self.score.sides_from(self.chair))

    def waiting(self, share: float, detail: str = "") -> Part:
        words = _("The Fox is going over every move…")
        progress = ProgressBar(share, words, name="progress")
        cancel = Button(_("Cancel"), "cancel", self.back, width=220)
        lines = Text(words, "heading"), Text(detail) if detail else None
        return overlay("", Face(COACH, 130, "alert"), lines, progress, cancel, width=700)

    def turning_points(
        self, moments: Sequence[Moment], place_of: Callable[[Moment], str], stroke: StrokeOfLuck | None = None
    ) -> Part:
        """Side by side. With large text each has a page to itself."""
        is_large = self.app.settings.large_cards
        panels: list[Part] = []
        for number, moment in enumerate(moments, 1):
            deal, remark = moment
            retry, show = self.opens(RetryScene, deal, remark), partial(self._show, moment)
            game = deal.games[remark.verdict.move]
            panel = turning_point(number, place_of(moment), game, remark, retry, show, wide=is_large)
            name = _("Turning point {number} of {count}").format(number=number, count=len(moments))
            panels.append(Group(name, panel))
        if moments and self.app.narrator.speaks:  # Tab tells each story before it comes to its buttons.
            self.focus = self.focus or "point:1"
        if spare := TURNING_POINTS - len(moments):
            praise = _("Not one move to put right!")
            if moments:
                praise = _("Your other moves were about as good as mine.")
            panels.append(few_mistakes(praise, stroke, self.replay, spare))
        if is_large:
            return PagedGrid(self.bookmark, panels, lambda panel: panel, down=1)
        return Row(panels, even=True, grow=1)

    def player(self) -> Part | None:
        """Whose moves these are, where several people played. Pressing it goes on to the next."""
        players = self.sitting.players
        chairs = list(map(self.sitting.chair_of, self.sitting.people)) or list(range(len(players)))
        if len(chairs) == 1:
            return None
        show_next = partial(self._show_chair, chairs[(chairs.index(self.chair) + 1) % len(chairs)])
        name = Name(player_name(players, self.chair), "caption")
        face = Face(self.app.picture_of(players[self.chair]), 44)
        return Link(face, name, "swap", show_next, look="paper", name="player", width=230)

    def replay(self, moves: int) -> None:
        self.app.go.replay(self.sitting, moves, self.seat)

    def _show(self, moment: Moment) -> None:
        deal, remark = moment
        if lines := lines_of(remark, _("In the game")):
            self.app.push(TwoLinesScene(self.app, deal, lines))
        else:
            self.app.go.replay(deal, remark.verdict.move, remark.verdict.seat)

    def _show_chair(self, chair: int) -> None:
        self.chair, self.bookmark.index = chair, 0
