"""Draws slow pictures on a second thread, which runs beside the frames while SDL renders an SVG.

Nothing drawn here may use a font: FreeType must stay on one thread.
"""

from collections.abc import Callable, Hashable
from functools import cache
from typing import TYPE_CHECKING

from pygame import Surface

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor


@cache
def _thread() -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(1, "background")


class BackgroundDrawings:
    """An order lapses unless every frame repeats it."""

    def __init__(self) -> None:
        self._orders: dict[Hashable, Future[Surface]] = {}
        self._repeated: set[Hashable] = set()

    def begin_frame(self) -> None:
        for key in self._orders.keys() - self._repeated:
            self._orders.pop(key).cancel()
        self._repeated.clear()

    def order(self, key: Hashable, draw: Callable[[], Surface]) -> bool:
        """Says whether the picture is ready."""
        if key not in self._orders:
            self._orders[key] = _thread().submit(draw)
        self._repeated.add(key)
        return self._orders[key].done()

    def collect(self, key: Hashable) -> Surface | None:
        """Waits for the picture, if it was ordered, and raises what its drawing raised."""
        order = self._orders.pop(key, None)
        return order.result() if order else None

    def finish(self) -> None:
        """Wait until all that is ordered is ready."""
        for order in self._orders.values():
            order.result()
