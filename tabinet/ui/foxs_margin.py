"""The Fox's margin in a deal of the day: the worker plays it once, and the store then keeps it."""

from datetime import date
from functools import partial

from tabinet.play import daily
from tabinet.storage.figures import daily_key
from tabinet.ui.app import App
from tabinet.ui.jobs import Watch


def foxs_margin(app: App, day: date) -> int | None:
    """None until it is known. The job outlives its scene, so the Fox can play while the player does."""
    figures, key = app.store.figures, daily_key(day)
    if (margin := figures.get(key)) is not None:
        return round(margin)
    if not app.jobs.of(None):  # One day at a time. The scene is then refreshed, and asks for the next.
        app.jobs.add(Watch(app.worker.run(daily.foxs_margin, day), None, partial(figures.keep, key)))
    return None
