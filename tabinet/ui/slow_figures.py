"""Figures that the worker works out once, and the store then keeps."""

from collections.abc import Callable, Generator
from datetime import date
from functools import partial

from tabinet.opponents.analysis import analyse
from tabinet.opponents.worker import Job
from tabinet.play import daily
from tabinet.play.sitting import Sitting
from tabinet.storage.figures import daily_key, loss_key
from tabinet.ui.app import App
from tabinet.ui.jobs import Watch


def loss_in(sitting: Sitting, chair: int) -> Generator[None, None, float]:
    """The points that this chair's moves cost, by the coach's analysis."""
    loss = 0.0
    for verdict in analyse(sitting.games[: sitting.cursor + 1], sitting.seat_of(chair)):
        loss += verdict.loss
        yield
    return round(loss, 2)


def foxs_margin(app: App, day: date) -> int | None:
    """None until it is known. The job outlives its scene, so the Fox can play while the player does."""
    margin = _figure(app, daily_key(day), lambda: app.worker.run(daily.foxs_margin, day))
    return None if margin is None else round(margin)


def loss(app: App, game_id: str, chair: int) -> float | None:
    """It stays None for a game whose file is lost."""

    def begin() -> Job[float] | None:
        sitting = app.store.games.load(game_id)
        return app.worker.run(loss_in, sitting, chair) if sitting else None

    return _figure(app, loss_key(game_id, chair), begin)


def _figure(app: App, key: str, begin: Callable[[], Job[float] | None]) -> float | None:
    """One figure is worked out at a time. The scene is then refreshed, and asks for the next."""
    figures = app.store.figures
    if figures.get(key) is None and not app.jobs.of(None) and (job := begin()):
        app.jobs.add(Watch(job, None, partial(figures.keep, key)))
    return figures.get(key)
