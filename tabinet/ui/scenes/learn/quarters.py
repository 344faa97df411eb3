"""The map of the village: a page for each quarter, and where each gift stands on it."""

from typing import NamedTuple

from tabinet.ui.render.geometry import Point

FEAST_TABLE = "feast"  # It has a place like a gift's.


class Place(NamedTuple):
    share: float  # Of the page's width.
    foot: float  # From the top of the page.
    size: float


class Quarter(NamedTuple):
    land: str  # Whose horizon it has.
    places: dict[str, Place]  # Those further back come first. A gift that grows needs 1.6 times its size.
    brook: Point | None = None  # Where it springs, as a share of the width and from the top.


QUARTERS = (
    Quarter(
        "beginner",
        {
            "haystacks": Place(0.915, 335, 105),
            "blue-house": Place(0.1, 350, 125),
            "apple-tree": Place(0.3, 345, 120),
            "well": Place(0.735, 350, 118),
            "house": Place(0.5, 365, 155),
            "cat": Place(0.41, 408, 66),
            "gate": Place(0.05, 530, 108),
            "sunflowers": Place(0.155, 535, 96),
            "hens": Place(0.3, 545, 96),
            "goat": Place(0.435, 540, 92),
            "dog": Place(0.57, 545, 90),
            "beehives": Place(0.715, 535, 92),
            "ducks": Place(0.885, 552, 116),
        },
    ),
    Quarter(
        "medium",
        {
            "sheep": Place(0.3, 335, 104),
            "windmill": Place(0.115, 350, 140),
            "stork": Place(0.63, 350, 120),
            "church": Place(0.46, 362, 196),
            "watermill": Place(0.845, 330, 124),
            "bridge": Place(0.8125, 432, 130),
            "pumpkins": Place(0.08, 545, 92),
            "cart": Place(0.265, 545, 108),
            "pots": Place(0.42, 540, 98),
            "swing": Place(0.535, 540, 104),
            "cow": Place(0.665, 545, 110),
            "rooster": Place(0.95, 540, 90),
        },
        brook=(0.8125, 335),
    ),
    Quarter(
        "master",
        {
            "rainbow": Place(0.22, 335, 230),
            "kite": Place(0.9, 300, 120),
            "oven": Place(0.74, 360, 120),
            "school": Place(0.5, 362, 190),
            "pig": Place(0.16, 545, 104),
            "hora": Place(0.8, 550, 150),
            FEAST_TABLE: Place(0.49, 555, 170),
        },
    ),
    Quarter(
        "fair",
        {
            "tent": Place(0.5, 365, 195),
            "gingerbread": Place(0.17, 362, 145),
            "balloons": Place(0.8, 550, 150),
            "fiddle": Place(0.33, 552, 140),
        },
    ),
    Quarter(
        "vineyard",
        {
            "cherries": Place(0.15, 355, 140),
            "vines": Place(0.48, 358, 145),
            "onions": Place(0.83, 358, 135),
            "egg-tray": Place(0.12, 548, 118),
            "barrel": Place(0.35, 548, 110),
            "scarecrow": Place(0.58, 548, 122),
            "plum-jars": Place(0.84, 555, 112),
        },
    ),
    Quarter(
        "sheepfold",
        {
            "firs": Place(0.12, 352, 160),
            "sheepfold": Place(0.48, 362, 160),
            "alphorn": Place(0.84, 352, 135),
            "cheeses": Place(0.2, 555, 120),
            "campfire": Place(0.62, 552, 160),
        },
    ),
)


def quarter_of(gift: str) -> int:
    return next((index for index, quarter in enumerate(QUARTERS) if gift in quarter.places), 0)
