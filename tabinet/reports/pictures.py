"""Cards for paper: line art that takes little ink, with pips that can be counted."""

from tabinet.rules import Card, Rules

WIDTH, HEIGHT = 60, 84

# Each is drawn in a box from -10 to 10.
_SUITS = {
    "H": "M0 9C-14-1-10-9-5-9C-2-9 0-7 0-4C0-7 2-9 5-9C10-9 14-1 0 9z",
    "D": "M0-10L8 0L0 10L-8 0z",
    "S": "M0-10C14 0 9 6 5 6C3 6 2 5 1 4L3 10H-3L-1 4C-2 5-3 6-5 6C-9 6-14 0 0-10z",
    "C": "M-3-2A4.7 4.7 0 1 1 3-2A4.7 4.7 0 1 1 1 4L3 10H-3L-1 4A4.7 4.7 0 1 1-3-2z",
}
# A shepherd's hat, a headscarf and a crown, with their colours.
_HEADWEAR = {
    "J": ("M20 42Q20 25 33 24Q41 30 40 42z", "#26222a"),
    "Q": ("M30 29Q48 33 41 55L44 62L35 59Q45 44 30 39Q15 44 25 59L16 62L19 55Q12 33 30 29z", "#b5212c"),
    "K": ("M20 42L18 27L25 34L30 24L35 34L42 27L40 42z", "#f0b92e"),
}
_FACE = (
    '<g stroke="#26222a" stroke-width=".9" fill="#26222a"><circle cx="30" cy="48" r="11" fill="#fbe0c4"/>'
    '<circle cx="26" cy="47" r=".8"/><circle cx="34" cy="47" r=".8"/>'
    '<path d="M26 52Q30 56 34 52" fill="none"/></g>'
)


def _pips(count: int) -> list[tuple[float, float]]:
    """Rows of two or three, with the odd one in the middle, as on dice."""
    rows = {
        2: (1, 1), 3: (1, 1, 1), 4: (2, 2), 5: (2, 1, 2), 6: (2, 2, 2),
        7: (2, 3, 2), 8: (3, 2, 3), 9: (3, 3, 3), 10: (3, 2, 2, 3),
    }[count]  # fmt: skip
    step = {2: 22, 3: 17, 4: 13}[len(rows)]
    return [
        (
            30 + (place - (size - 1) / 2) * (16 if size == 3 or count > 6 else 22),
            54 + (row - (len(rows) - 1) / 2) * step,
        )
        for row, size in enumerate(rows)
        for place in range(size)
    ]


def card_picture(card: Card, rules: Rules, *, circled: bool = False, mark: str = "") -> str:
    """An inline SVG. A circled card may carry the mark of its group."""
    ink = "#b5212c" if card.suit in "DH" else "#26222a"

    def pip(x: float, y: float, scale: float) -> str:
        return f'<path transform="translate({x:g} {y:g})scale({scale})" d="{_SUITS[card.suit]}"/>'

    def value(text: str) -> str:
        return f'<text x="30" y="78" font-size="17" text-anchor="middle" fill="#26222a">{text}</text>'

    if card.is_ace:
        face = pip(30, 45, 1.2) + value("1" if rules.is_small else "1 / 11")
    elif card.rank in _HEADWEAR:
        outline, colour = _HEADWEAR[card.rank]
        face = f'{_FACE}<path d="{outline}" fill="{colour}" stroke="#26222a" stroke-width=".9"/>'
        face += value(str(card.value)) + pip(48, 14, 0.55)
    else:
        face = "".join(pip(x, y, 0.54 if card.value > 6 else 0.68) for x, y in _pips(card.value))
    ring = (
        '<rect x="-4" y="-4" width="68" height="92" rx="14" fill="none" stroke="#14693f" stroke-width="3.5"/>'
    )
    if mark:
        ring += (
            '<circle cx="55" cy="1" r="10" fill="#14693f"/>'
            f'<text x="55" y="6" font-size="15" text-anchor="middle" fill="white">{mark}</text>'
        )
    return (
        f'<svg class="card" viewBox="-7 -10 {WIDTH + 14} {HEIGHT + 17}" role="img" aria-label="{card}"'
        f' fill="{ink}" font-weight="700"><rect width="{WIDTH}" height="{HEIGHT}" rx="7" fill="white"'
        f' stroke="#5d5762" stroke-width="1.2"/><text x="6" y="22" font-size="23">{card.rank}</text>'
        f"{face}{ring if circled else ''}</svg>"
    )
