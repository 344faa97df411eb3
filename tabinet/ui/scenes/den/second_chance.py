"""Her own mistakes in the den: the search for them, and one of them at the table."""

from dataclasses import replace
from datetime import date
from functools import partial

from tabinet.learning.coaching.remarks import Remark
from tabinet.opponents.worker import Job
from tabinet.play.second_chances import (
    NO_MISTAKE,
    Mistake,
    SecondChances,
    costliest_move,
    remark_to_retry,
    second_chances,
)
from tabinet.play.statistics import DealResult, Statistics
from tabinet.storage.figures import mistake_key
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.retry import RetryScene
from tabinet.ui.table.options import Options


class SecondChanceScene(RetryScene):
    def options(self) -> Options:
        """Days later, nobody remembers which cards had been played."""
        return replace(super().options(), shows_cards_seen=True)


class OwnMistakes:
    """The worker goes over her deals one at a time while the den is open, and the store keeps its finds."""

    def __init__(self, den: Scene) -> None:
        self._den, self._app, self._store = den, den.app, den.app.store
        self.chances = SecondChances()
        self.was_right: bool | None = None  # In the puzzle that she has just left.
        self._job: Job[int] | Job[Remark | None] | None = None
        self._is_opening = False
        self._results, self._today = Statistics(()), date.today()

    def look(self, results: Statistics, today: date) -> None:
        self.was_right = self.was_right if today == self._today else None
        self._results, self._today = results, today
        self._look_on()

    def _look_on(self) -> None:
        self._stop()
        deals, log = self._results.results, self._store.attempts(self._store.profile_id)
        self.chances = second_chances(deals, log, self._found_in, self._today)
        if deal := self.chances.to_search:
            if sitting := self._store.games.load(deal.game.id):
                search = self._app.worker.run(costliest_move, sitting, deal.chair)
                self._job = self._den.watch(search, partial(self._keep, deal))
            else:
                self._keep(deal, NO_MISTAKE)

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._is_opening = None, False

    def _found_in(self, deal: DealResult) -> int | None:
        move = self._store.figures.get(mistake_key(deal.game.id, deal.chair))
        return None if move is None else round(move)

    def _keep(self, deal: DealResult, move: int) -> None:
        self._store.figures.keep(mistake_key(deal.game.id, deal.chair), move)
        self._look_on()

    def open_next(self) -> None:
        if self._is_opening:
            return
        mistake = deal, move = self.chances.waiting[0]
        sitting = self._store.games.load(deal.game.id)

        def show(remark: Remark | None) -> None:
            if sitting and remark:
                self._app.push(SecondChanceScene(self._app, sitting, remark, partial(self._log, mistake)))
            else:
                self._keep(deal, NO_MISTAKE)

        self._stop()
        self.was_right = None
        if sitting:
            job = self._app.worker.run(remark_to_retry, sitting, deal.chair, move)
            self._job, self._is_opening = self._den.watch(job, show), True
        else:
            show(None)

    def _log(self, mistake: Mistake, is_right: bool) -> None:
        self.was_right = is_right
        self._store.add_attempts(self._store.profile_id, [mistake.answered(is_right)])
