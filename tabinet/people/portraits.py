"""The pictures and colours that a player can have."""

from collections.abc import Collection

from tabinet.resources.lines import S_, Line, spoken

Portrait = tuple[str, str]  # A picture and a colour.

_NAMES = {
    "cat": S_("Kitty"), "dog": S_("Puppy"), "rabbit": S_("Bunny"), "hedgehog": S_("Hedgehog"),
    "owl": S_("Little Owl"), "squirrel": S_("Squirrel"), "frog": S_("Froggy"), "bee": S_("Little Bee"),
    "lamb": S_("Little Lamb"), "horse": S_("Pony"), "stork": S_("Stork"), "ladybird": S_("Ladybird"),
}  # fmt: skip
PICTURES = tuple(_NAMES)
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


def picture_name(portrait: str) -> Line:
    """What someone is called who has only this picture, and what the owl calls her, who can say no name."""
    name = _NAMES.get(portrait.partition(":")[0])
    return spoken(name) if name else Line()
