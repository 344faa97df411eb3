"""The pictures and colours that a player can have."""

from collections.abc import Collection

Portrait = tuple[str, str]  # A picture and a colour.

PICTURES = (
    *("cat", "dog", "rabbit", "hedgehog", "owl", "squirrel"),
    *("frog", "bee", "lamb", "horse", "stork", "ladybird"),
)
COLOURS = ("gold", "red", "blue", "green")
# Every picture in every colour, in the order they are handed out: neighbours differ in both.
PORTRAITS = tuple(
    (picture, COLOURS[(place + lap) % len(COLOURS)])
    for lap in range(len(COLOURS))
    for place, picture in enumerate(PICTURES)
)


def is_portrait(name: str) -> bool:
    """It names a picture, as "owl" does, or one in a colour, as "owl:red" does."""
    picture, _colon, colour = name.partition(":")
    return picture in PICTURES and colour in ("", *COLOURS)


def is_free(portrait: Portrait, taken: Collection[Portrait]) -> bool:
    """In a class with more pupils than there are portraits, any may be chosen."""
    return portrait not in taken or len(taken) >= len(PORTRAITS)


def in_a_free_colour(picture: str, preferred: str | None, taken: Collection[Portrait]) -> Portrait:
    choices = [(picture, preferred)] if preferred else []
    choices += [portrait for portrait in PORTRAITS if portrait[0] == picture]
    return next((portrait for portrait in choices if portrait not in taken), choices[0])
