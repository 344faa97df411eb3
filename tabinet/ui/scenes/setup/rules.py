"""The rules, a picture and a few sentences to a page."""

import re
from functools import partial
from typing import NamedTuple

from pygame import FRect

from tabinet.learning.naming import cards_called
from tabinet.resources.texts import _
from tabinet.rules import Card, Rules
from tabinet.rules.cards import NumberCard
from tabinet.rules.equations import Equation
from tabinet.rules.families import Operation
from tabinet.ui.app import App
from tabinet.ui.parts import Column, Drawing, PagedGrid, Panel, Part, ReadAs, Row, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, GOLD, MOSS, RED
from tabinet.ui.scene import Scene


class Figure(NamedTuple):
    """Cards and signs in a row, over a caption. `#` is a back, `5H#` a tablă and `>` an arrow."""

    items: str
    caption: str = ""


_GAP = Figure("")


class Page(NamedTuple):
    title: str
    figures: list[Figure]
    text: str
    card_kind: type[Card] = Card


def _pages() -> list[Page]:
    return [
        Page(
            _("Every card is a number"),
            [Figure("AS", _("1 or 11")), Figure("3H 7C 10S", _("as printed"))]
            + [Figure(card, value) for card, value in (("JD", "12"), ("QH", "13"), ("KC", "14"))],
            _(
                "Two, three or four can play. Each gets six cards, and four lie face up on the table. "
                "You take turns to play one card, and try to win table cards with it."
            ),
        ),
        Page(
            _("Take a match, or a sum"),
            [Figure("8H > 8S", _("8 takes 8")), Figure("9H > 2D + 7S", "2 + 7 = 9")],
            _(
                "Your card takes a table card of the same value, or several that add up to it. "
                "Drag it onto one of them, then click the others. They all go to your pile."
            ),
        ),
        Page(
            _("Take several groups at once"),
            [
                Figure("QH >"),
                Figure("9S + 4D", "9 + 4 = 13"),
                Figure("AC + 2H", "11 + 2 = 13"),
                Figure("QS", "13"),
            ],
            _(
                "One card takes as many groups as you can find, but no card is in two groups. "
                "An ace on the table counts 1 or 11, as suits you. An ace from your hand takes groups of 11."
            ),
        ),
        Page(
            _("Or lay a card down"),
            [Figure("3C >", _("your card")), Figure("KD 8S 5H 3C", _("it stays on the table"))],
            _(
                "If you cannot take, or do not want to, drag a card to an empty place on the table. "
                "Now anyone may take it. When all hands are empty, new cards are dealt."
            ),
        ),
        Page(
            _("Clear the table: tablă!"),
            [Figure("JH > 7S + 5D", _("nothing is left")), Figure("> 7S#", _("1 point"))],
            _(
                "Taking every card on the table is a tablă. One of those cards stays face up under "
                "your pile, for a point. A new tablă lifts the other side's last one: their card "
                "is turned over, and they lose a point."
            ),
        ),
        Page(
            _("Which cards score"),
            [Figure("10S JD QC KH AS", _("1 point each")), Figure("2C 10D", _("the little cows: 2 each"))],
            _(
                "The coins on a card show its points: 23 in the whole pack. "
                "Add a point for each tablă that is still face up. The most points win."
            ),
        ),
        Page(
            _("The offer"),
            [Figure("4C 7H 9S KD", _("keep them, or refuse them"))],
            _(
                "The first player sees four cards before the deal. Refused, they become the table. "
                "If two or more of them score, they must be kept."
            ),
        ),
        Page(
            _("The end, teams and matches"),
            [Figure("6C 9D > #", _("to whoever took last"))],
            _(
                "What is left after the last card goes to whoever took last; that is no tablă. "
                "Four play in two teams, partners opposite. A match is played to 101 points."
            ),
        ),
    ]


def _family_pages() -> list[Page]:
    division = Equation(Operation.PRODUCTS, 42, 7, 6, is_inverse=True)
    return [
        Page(
            _("Another game: number families"),
            [Figure("13A > 9A 4A", "9 + 4 = 13"), _GAP, Figure("4A > 13A 9A", "13 − 9 = 4")],
            _(
                "9, 4 and 13 are a family: any one of them takes the other two. "
                "An equal card alone is never taken. Choose this game under New game, with the rules."
            ),
            NumberCard,
        ),
        Page(
            _("Families with the times tables"),
            [Figure("42A > 6A 7A", "6 × 7 = 42"), _GAP, Figure("6A > 42A 7A", str(division))],
            _(
                "With sums or with tables, you hold four cards, and the table is filled up to four. "
                "Every card taken is a point. So is a tablă, and nobody can lift it."
            ),
            NumberCard,
        ),
    ]


class RulesScene(Scene):
    def __init__(self, app: App, rules: Rules | None = None) -> None:
        """It opens at the game that these rules are of."""
        super().__init__(app)
        self.bookmark.index = len(_pages()) if rules and rules.families else 0

    def build(self) -> Part:
        return self.sheet(_("Rules"), PagedGrid(self.bookmark, _pages() + _family_pages(), _page, down=1))


def _page(page: Page) -> Part:
    total = sum(_width(item) for figure in page.figures for item in figure.items.split())
    card = min(140, 820 / total)
    figures = Row((_figure(figure, page.card_kind, card) for figure in page.figures), gap="wide")
    return Column(
        Text(page.title, "title", RED),
        Panel(figures, colour=MOSS, pad="normal", grow=1),
        Text(page.text, lines=3, height=112),
    )


def _width(item: str) -> float:
    """In card widths."""
    return 0.5 if item in ("+", ">") else 1.8 if item.endswith("#") and item != "#" else 1.08


def _figure(figure: Figure, kind: type[Card], card: float) -> Part:
    items = (
        Drawing(partial(_draw_item, item, kind, card // 1), "", width=_width(item) * card, height=card * 1.4)
        for item in figure.items.split()
    )
    faces = [kind.parse(word) for word in re.findall(r"\w+", figure.items)]
    cards = cards_called(faces, Rules()) if kind is Card else ""  # Number cards are in their caption.
    said = ": ".join(filter(None, (cards, figure.caption)))
    return ReadAs(said, Column(Row(items, gap="none"), Text(figure.caption, "strong", GOLD, lines=1)))


def _draw_item(item: str, kind: type[Card], card: float, canvas: Canvas, box: FRect) -> None:
    if item in ("+", ">"):
        canvas.icon("plus" if item == "+" else "arrow", box.center, card * 0.36, CREAM)
    elif item == "#":
        canvas.card(None, box.center, card)
    elif item.endswith("#"):
        canvas.card(kind.parse(item[:-1]), (box.x + card * 0.7, box.centery), card, 90)
        canvas.card(None, (box.right - card / 2, box.centery), card)
    else:
        canvas.card(kind.parse(item), box.center, card)
