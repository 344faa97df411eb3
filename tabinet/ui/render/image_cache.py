"""Keeps the most recently used images, within a number of pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from pygame import Surface


class ImageCache:
    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        # An image that lies still on the screen is not asked for, so it gets dropped. While the painter
        # still holds it, it can be found here and need not be drawn again.
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._images or key in self._dropped

    def find(self, key: Hashable) -> Surface | None:
        if image := self._images.get(key):
            self._images.move_to_end(key)
        elif image := self._dropped.pop(key, None):
            self._keep(key, image)
        return image

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self._keep(key, make())

    def _keep(self, key: Hashable, image: Surface) -> Surface:
        self._images[key] = image
        self._room -= image.width * image.height
        while self._room < 0 and len(self._images) > 1:
            old_key, oldest = self._images.popitem(last=False)
            self._dropped[old_key] = oldest
            self._room += oldest.width * oldest.height
        return image
