"""Loading that is done a little in each idle frame, so that neither the start nor a later click waits."""

from collections.abc import Iterator
from importlib import import_module
from itertools import product
from time import perf_counter

from tabinet.ui.render import typesetting
from tabinet.ui.render.canvas import Canvas

_SECONDS_A_FRAME = 0.003  # No new piece begins after this.
_USUAL_TYPE = (
    *product(range(16, 23), (False, True)),
    (26, False),
    *product((23, 26, 30, 34, 36, 42), [True]),
)
_LETTERS = ("abcdefghijklmnopqrstuvwxyzăîșț.,", "ABCDEFGHIJKLMNOPRSTUVWY0123456789:-?")


class Preloader:
    def __init__(self, canvas: Canvas) -> None:
        self._pieces = _pieces(canvas.scale * canvas.text_zoom)

    def do_some(self) -> None:
        deadline = perf_counter() + _SECONDS_A_FRAME
        for _piece in self._pieces:
            if perf_counter() > deadline:
                return


def _pieces(text_scale: float) -> Iterator[object]:
    from pkgutil import walk_packages

    scenes = import_module("tabinet.ui.scenes")
    for module in walk_packages(scenes.__path__, "tabinet.ui.scenes."):
        yield import_module(module.name)
    # For deal numbers, the background's thread, records and the licences.
    yield from map(import_module, ("hashlib", "concurrent.futures.thread", "json", "tomllib"))
    for letters, (size, bold) in product(_LETTERS, _USUAL_TYPE):
        # A font keeps the letters that it has drawn, and loading them is most of a new page's time.
        yield typesetting.font(round(size * text_scale), bold).render(letters, True, "black")
