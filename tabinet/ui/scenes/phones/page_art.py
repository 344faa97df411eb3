"""The game's own pictures, as style sheets for the page.

Every phone fetches all the cards at once, so that no request tells which of them it holds.
"""

import io
from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from urllib.parse import quote

import pygame
from pygame import Surface

from tabinet.opponents import LEVELS
from tabinet.people.portraits import PORTRAITS
from tabinet.resources.texts import LANGUAGES, _, in_language
from tabinet.rules import Card, Rules
from tabinet.rules.cards import HIGHEST_NUMBER, LETTERS, NumberCard
from tabinet.rules.dealing import numbered_deck
from tabinet.ui.art import stitches, svg
from tabinet.ui.art.cards import DeckStyle, card_back, card_face, card_ground

_WIDTH, _SMALL_WIDTH = 250, 90  # Pixels: a phone has two or three to a point.
_QR_MARGIN = 3  # Squares.

_Face = tuple[str, Card, int, DeckStyle]  # Its selector, the card, its width and its look.


class PageArt:
    """Only a card's letters are drawn on the main thread, one card in a frame. The rest has a thread."""

    def __init__(self, style: DeckStyle, rules: Rules) -> None:
        self._thread = ThreadPoolExecutor(1, "page art")
        self.sheets: dict[str, Future[bytes]] = {
            "/art.css": self._thread.submit(_art_sheet),
            "/cards.css": Future(),
        }
        self._drawing = self._draw_cards(style, _number_faces(style) if rules.families else _faces(style))

    def advance(self) -> None:
        next(self._drawing, None)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def qr_code(self, text: str) -> Future[Surface]:
        """A pixel to each square."""
        return self._thread.submit(_qr_code, text)

    def _draw_cards(self, style: DeckStyle, faces: Iterator[_Face]) -> Iterator[None]:
        rules = [self._thread.submit(_png_rule, ".back", card_back(_SMALL_WIDTH, style.back))]
        for selector, card, width, look in faces:
            ground = self._thread.submit(card_ground, card, width, look)
            yield
            while not ground.done():
                yield
            rules.append(
                self._thread.submit(_png_rule, selector, card_face(card, width, look, ground.result()))
            )
        while not rules[-1].done():
            yield
        self.sheets["/cards.css"].set_result(b"".join(rule.result() for rule in rules))


def _number_faces(style: DeckStyle) -> Iterator[_Face]:
    """Every number, since a deal's pack is as secret as its order. Equal cards share a picture."""
    for number in range(1, HIGHEST_NUMBER + 1):
        cards = [NumberCard(number, letter) for letter in LETTERS]
        yield ",".join(f".card-{card}" for card in cards), cards[0], _WIDTH, style


def _faces(style: DeckStyle) -> Iterator[_Face]:
    looks = {}
    for code in LANGUAGES:
        with in_language(code):
            looks[f":lang({code})"] = replace(style, word_for_or=_("or"))
    for card in sorted(numbered_deck(1, style.rules)):
        for language, look in looks.items() if card.is_ace else [("", style)]:
            yield f".card-{card}{language}", card, _WIDTH, look
            yield f".card-{card}.small{language}", card, _SMALL_WIDTH, replace(look, large=True)


def _png_rule(selector: str, image: Surface) -> bytes:
    """A card shows its plain value until this rule has come."""
    file = io.BytesIO()
    pygame.image.save(image, file, "png")
    picture = b"url(data:image/png;base64,%s)" % b64encode(file.getvalue())
    return b"%s{--plain:none;--picture:%s}\n" % (selector.encode(), picture)


def _svg_rule(selector: str, sheet: str, name: str, mood: str = "calm") -> bytes:
    markup = quote(svg.document(sheet, name, (96, 96), mood), safe=" =/:,")
    return f'{selector}{{--picture:url("data:image/svg+xml,{markup}")}}\n'.encode()


def _art_sheet() -> bytes:
    rules = [
        _svg_rule(f".icon-{name}", "icons", name) for name, icon in svg.symbols("icons").items() if icon.width
    ]
    rules += [_svg_rule(f'[data-face="{level}"]', "opponents", level) for level in LEVELS]
    for picture, colour in PORTRAITS:
        plain = f',[data-face="{picture}"]' if colour == "gold" else ""
        rules.append(_svg_rule(f'[data-face="{picture}:{colour}"]{plain}', "avatars", picture, colour))
    rules += [_png_rule(f".{name}", stitches.embroider(name, 8)) for name in ("band", "logo")]
    return b"".join(rules)


def _qr_code(text: str) -> Surface:
    import segno

    rows = [bytes(row) for row in segno.make_qr(text, error="m").matrix_iter(border=_QR_MARGIN)]
    image = pygame.image.frombytes(b"".join(rows), (len(rows), len(rows)), "P")
    image.set_palette([(255, 255, 255), (0, 0, 0)])
    return image
