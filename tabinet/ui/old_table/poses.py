"""Where each card belongs in one step."""

from collections.abc import Collection, Iterator, Sequence

from pygame import FRect

from tabinet.play.selection import Selection
from tabinet.play.steps import Kind, Step
from tabinet.rules import Card, Game
from tabinet.ui.old_table.grid import Grid
from tabinet.ui.old_table.layout import PILE_WIDTH, Layout, Place, pile_centre
from tabinet.ui.old_table.sprites import Pose
from tabinet.ui.render.card_images import SMALL_WIDTH
from tabinet.ui.render.geometry import Point

Poses = Iterator[tuple[Card, Pose]]


def place_of(layout: Layout, seat: int, viewer: int) -> Place:
    return layout.places[(seat - viewer) % len(layout.places)]


def pile_of(layout: Layout, game: Game, side: int, viewer: int) -> FRect:
    """A team's pile lies with its first member, counting from the viewer."""
    return layout.places[(side - viewer) % len(game.piles)].pile


def _fan(cards: Sequence[Card], box: FRect, width: float, pitch: float, bend: float, face: int) -> Poses:
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        x, y = box.centerx + offset * pitch, box.centery + offset**2 * bend * width / 130
        yield card, Pose(x, y, width, -offset * bend, face, 200 + index)


def hand_poses(layout: Layout, game: Game, seat: int, viewer: int, is_open: bool) -> Poses:
    # A hidden hand stays in the order it was dealt: sorting it would give its cards away.
    cards = sorted(game.hands[seat]) if is_open else game.hands[seat]
    box = place_of(layout, seat, viewer).hand
    if game.offer_is_open and seat == viewer:
        return _fan(cards, layout.table, 140, 156, 1.5, is_open)
    if seat == viewer:
        return _fan(cards, box.move(0, -3), layout.hand_width, layout.hand_width + 6, 1.1, is_open)
    width = min(56.0, box.h / 1.5)
    pitch = min(width * 0.8, (box.w - width) / max(1, len(cards) - 1) - (0 if is_open else 3))
    return _fan(cards, box, width, pitch, 0 if is_open else 3.5, is_open)


def _stack(cards: Sequence[Card], centre: Point, width: float) -> Poses:
    for index, card in enumerate(cards):
        shift = min(index // 6, 4) * width / 55
        yield card, Pose(centre[0] + shift, centre[1] - shift, width, 0, 0, 50 + index)


def _pile_poses(game: Game, side: int, box: FRect) -> Poses:
    x, y = pile_centre(box)
    across = [tabla.card for tabla in game.face_up if tabla.side == side]
    yield from _stack([card for card in game.piles[side] if card not in across], (x, y), PILE_WIDTH)
    for index, card in enumerate(across):
        offset = (index - (len(across) - 1) / 2) * min(14.0, 26 / len(across))
        yield card, Pose(x - 31, y + offset, PILE_WIDTH, 90 + offset * 0.6, 1, index)


def _gathered(selection: Selection, grid: Grid) -> Poses:
    """Each group closes up into a small fan."""
    bend = 4 if grid.width > SMALL_WIDTH else 0  # Turning dozens of cards at once would miss a frame.
    for group in selection.groups:
        cards = sorted((term.card for term in group), key=grid.centres.__getitem__)
        x, y = (sum(grid.centres[card][axis] for card in cards) / len(cards) for axis in (0, 1))
        for card, pose in _fan(cards, FRect(x, y - 10, 0, 0), grid.width, grid.width * 0.28, bend, 1):
            yield card, pose._replace(depth=pose.depth + 100)


def resting_poses(
    layout: Layout, grid: Grid, game: Game, viewer: int, open_hands: Collection[int]
) -> dict[Card, Pose]:
    """Every card, while none is chosen or picked."""
    poses = dict(_stack(game.stock[::-1], layout.stock_centre, layout.stock_width))
    for seat in range(game.players):
        poses.update(hand_poses(layout, game, seat, viewer, seat in open_hands))
    for side in range(len(game.piles)):
        poses.update(_pile_poses(game, side, pile_of(layout, game, side, viewer)))
    for card, (x, y) in grid.centres.items():
        poses[card] = Pose(x, y, grid.width, depth=120)
    return poses


def selected_poses(layout: Layout, grid: Grid, step: Step, selection: Selection) -> dict[Card, Pose]:
    picked = {card: grid.centres[card] for card in selection.picks if card in grid.centres}
    poses = {card: Pose(x, y - grid.width * 0.05, grid.width, depth=120) for card, (x, y) in picked.items()}
    if step.kind is Kind.GATHERED:
        poses.update(_gathered(selection, grid))
    if selection.card:
        poses[selection.card] = Pose(*layout.played.center, layout.played.w - 10, 4, 1, 400)
    return poses
