"""Figures that the worker works out once, and the store then keeps."""

from collections.abc import Callable, Generator
from datetime import date

from tabinet.opponents.analysis import analyse
from tabinet.opponents.worker import Job, Worker
from tabinet.play.daily import foxs_margin
from tabinet.play.sitting import Sitting
from tabinet.storage.figures import daily_key, loss_key
from tabinet.storage.store import Store


def loss_in(sitting: Sitting, chair: int) -> Generator[None, None, float]:
    """The points that this chair's moves cost, by the coach's analysis."""
    loss = 0.0
    for verdict in analyse(sitting.games[: sitting.cursor + 1], sitting.seat_of(chair)):
        loss += verdict.loss
        yield
    return round(loss, 2)


class SlowFigures:
    """Each answer is None until it is known, so ask again after `collect`.

    One figure is worked out at a time. Its job outlives the scene that asked, so that the Fox can play
    the deal of the day while the player does.
    """

    def __init__(self, store: Store, worker: Worker) -> None:
        self._store = store
        self._worker = worker
        self._running: tuple[str, Job[float]] | None = None
        self._unknowable: set[str] = set()

    def foxs_margin(self, day: date) -> int | None:
        margin = self._figure(daily_key(day), lambda: self._worker.run(foxs_margin, day))
        return None if margin is None else round(margin)

    def loss(self, game_id: str, chair: int) -> float | None:
        """It stays None for a game whose file is lost."""

        def begin() -> Job[float] | None:
            sitting = self._store.games.load(game_id)
            return self._worker.run(loss_in, sitting, chair) if sitting else None

        return self._figure(loss_key(game_id, chair), begin)

    def collect(self) -> bool:
        """Keep the figure that was being worked out, and say whether it was ready."""
        if not (self._running and self._running[1].is_done):
            return False
        (key, job), self._running = self._running, None
        self._store.figures.keep(key, job.result)
        return True

    def _figure(self, key: str, begin: Callable[[], Job[float] | None]) -> float | None:
        if self._store.figures.get(key) is None and not self._running and key not in self._unknowable:
            if job := begin():
                self._running = (key, job)
            else:
                self._unknowable.add(key)
        return self._store.figures.get(key)
