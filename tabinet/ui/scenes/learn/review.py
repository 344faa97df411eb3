"""The captures that a game left on the table, to try again. Nothing here is rated."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from tabinet.learning.feedback import Verdict, judge_retry
from tabinet.learning.naming import card_name
from tabinet.learning.review import Retry
from tabinet.resources.lines import spoken
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.old_table.wording import capture_summary
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.learn.pictures import draw_dots
from tabinet.ui.widgets.controls import Widget

_LONGEST_WRITTEN_CAPTURE = 9


class ReviewScene(ExerciseScene):
    waits_for_next = True

    def __init__(self, app: App, retries: Sequence[Retry]) -> None:
        super().__init__(app, retries[0].game)
        self.retries, self.index, self.title = retries, 0, _("What I missed")
        self._pose_retry()

    @property
    def retry(self) -> Retry:
        return self.retries[self.index]

    def _pose_retry(self) -> None:
        game, card, taken = self.retry.game, self.retry.played.card, self.retry.played.taken
        assert card
        if taken:
            played = _("In the game you took {capture}.").format(
                capture=capture_summary(card, taken, game.rules)
            )
        else:
            played = _("In the game you laid down {card}.").format(card=card_name(card, game.rules))
        self.task = played + "\n" + _("Can you find a better move?")
        self.pose(game)

    def judge(self, move: Move) -> Verdict:
        verdict = judge_retry(self.retry, move)
        is_too_long = verdict.right and len(move.taken) > _LONGEST_WRITTEN_CAPTURE
        return Verdict(True, spoken("Well done!")) if is_too_long else verdict

    def go_on(self) -> None:
        if self.index + 1 < len(self.retries):
            self.index += 1
            self._pose_retry()
        else:
            self.app.pop()

    def controls(self) -> Iterator[Widget]:
        yield from super().controls()
        yield self.skip_button()

    def draw_progress(self, canvas: Canvas, box: FRect) -> None:
        draw_dots(canvas, box.center, self.index + bool(self.praise), len(self.retries))
