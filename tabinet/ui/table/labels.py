"""What the table draws, as labelled parts for the keyboard. For a screen reader they come in groups."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tabinet.learning.naming import card_label
from tabinet.play.narration import cards_seen_in_words, table_in_words
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.rules import Card
from tabinet.ui.parts import Area, At, Content, Group, Part, State
from tabinet.ui.render.geometry import box_at
from tabinet.ui.table.announcer import narration_of
from tabinet.ui.table.board import Board
from tabinet.ui.table.guide import CARD
from tabinet.ui.table.options import Seating
from tabinet.ui.table.poses import place_of

HAND, TABLE = "hand", "table"  # The names of the cards' groups.

Toggle = Callable[[Card], object]


def lying_cards(board: Board) -> list[Card]:
    """In the order of reading, row by row."""
    centres = board.grid.centres
    return sorted(centres, key=lambda card: centres[card][::-1])


def hand_group(board: Board, toggle: Toggle, *, is_carried: bool, is_heard: bool) -> Content:
    """An offer can only be read."""
    seat, sight, chosen = board.options.player, board.sight, board.choice.card
    if seat is None:
        return None
    boxes = {card: pose.box.clip(board.window) for card, pose in board.homes().items()}
    if chosen in boxes and not is_carried:
        boxes[chosen] = board.pose_of(chosen).box.clip(board.window)
    cards = [_card(board, card, box, toggle) for card, box in boxes.items()]
    if sight.offer_is_open and is_heard:
        cards = [_card(board, card, board.resting[card].box, None) for card in sight.hand(seat)]
    return Group(_("Your hand"), cards, name=HAND) if cards and is_heard else cards


def table_group(board: Board, toggle: Toggle | None, *, is_heard: bool) -> Content:
    """Without `toggle` its cards can only be read."""
    if not (toggle or is_heard) or board.sight.offer_is_open:
        return None
    lying = lying_cards(board) if is_heard else board.grid.centres
    cards = [_card(board, card, board.grid.box_of(card), toggle) for card in lying]
    if is_heard and not cards:
        cards = [At(board.layout.table, Area(table_in_words(board.sight), name="empty"))]
    return Group(_("On the table"), cards, name=TABLE) if is_heard else cards


def _card(board: Board, card: Card, box: FRect, toggle: Toggle | None) -> Part:
    label, name = card_label(card, board.choice.rules), f"{CARD}{card}"
    if toggle is None:
        return At(box, Area(label, name=name))
    state: State = "chosen" if card == board.choice.card or card in board.choice.picks else ""
    return At(box, Area(label, "card", partial(toggle, card), state, name=name))


def scoreboard(board: Board, seating: Seating, *, is_heard: bool) -> Part:
    if is_heard:
        score = Area(narration_of(board).score(board.told_sight), name="scoreboard")
        return Group(_("Score"), At(board.layout.scoreboard, score), name="score")
    sides = [
        f"{side.name} {side.points(points)}" if board.options.shows_score else side.name
        for side, points in zip(seating.sides, board.sight.scores, strict=True)
    ]
    return At(board.layout.scoreboard, Area(", ".join(sides), name="scoreboard"))


def players_group(board: Board, seating: Seating) -> Part:
    """Each with her cards and her last move."""
    sight, narration = board.told_sight, narration_of(board)

    def player(seat: int) -> Part:
        place, sitter = place_of(board.layout, seat, board.bottom), seating.sitters[seat]
        name = ", ".join(filter(None, (sitter.name, sitter.detail)))
        label = as_sentences(name, narration.held(sight, seat), narration.last_move(sight, seat))
        return At(box_at(place.face, place.size, place.size), Area(label, name=f"sitter:{seat}"))

    return Group(_("Players"), map(player, range(sight.players)), name="players")


def cards_seen(board: Board) -> Part | None:
    box = board.layout.cards_seen
    return At(box, Area(cards_seen_in_words(board.told_sight), name="cards_seen")) if box else None
