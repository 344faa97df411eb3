"""Loading that is done a piece in each idle frame, so that neither the start nor a later click waits."""

from collections.abc import Callable, Iterator
from importlib import import_module

from tabinet.ui.kit import typesetting
from tabinet.ui.kit.canvas import Canvas

_USUAL_TEXT_SIZES = range(16, 23)


def chores(current_canvas: Callable[[], Canvas]) -> Iterator[object]:
    from pkgutil import walk_packages

    scenes = import_module("tabinet.ui.scenes")
    for module in walk_packages(scenes.__path__, "tabinet.ui.scenes."):
        yield import_module(module.name)
    yield from map(import_module, ("hashlib", "tomllib"))  # For deal numbers and the licences.
    for size in _USUAL_TEXT_SIZES:
        for bold in (False, True):
            canvas = current_canvas()
            typesetting.warm_up(round(size * canvas.scale * canvas.text_zoom), bold)
            yield None
