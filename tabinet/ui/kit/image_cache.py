"""Keeps the most recently used images, within a number of pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class ImageCache:
    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._images

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make()
        self._room -= image.width * image.height
        while self._room < 0 and len(self._images) > 1:
            oldest = self._images.popitem(last=False)[1]
            self._room += oldest.width * oldest.height
        return image
