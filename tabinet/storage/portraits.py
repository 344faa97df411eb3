"""The pictures and colours that a player can have."""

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
