"""A new game: who sits round the table, with which cards, and for one deal or a match."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.lineup import HIGHEST_TARGET, PLACES, USUAL_TARGET, Lineup
from tabinet.play.naming import player_name
from tabinet.play.sitting import Player
from tabinet.resources.texts import _
from tabinet.rules.house import FULL_PACK
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns, rows
from tabinet.ui.render.theme import CREAM, INK, MINT, MOSS, PINE, RED, WHITE, side_marker
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.head_start import HeadStartScene
from tabinet.ui.scenes.setup.house_rules import rules_name
from tabinet.ui.scenes.setup.seat_choice import SeatChoiceScene
from tabinet.ui.scenes.setup.tiles import Tile, draw_cards, marked
from tabinet.ui.widgets.controls import Button, Drawing, Panel, Switch, Touch, Widget
from tabinet.ui.widgets.faces import draw_side, picture_of
from tabinet.ui.widgets.page_parts import pack_name

_WOOD, _DARK_WOOD = (156, 100, 56), (96, 58, 32)
_SEAT_WIDTH, _SEAT_HEIGHT, _FACE = 148, 172, 108
_HIGHEST_CARDS = {5: "5H", 10: "10S", FULL_PACK: "KD"}


class NewGameScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.lineup = Lineup.of(_remembered_players(app))
        self.highest = FULL_PACK
        self._last_target = app.settings.target or USUAL_TARGET

    def build(self) -> Iterator[Widget]:
        body = self.body
        self.rules = replace(self.app.settings.rules, highest=self.highest)
        yield from self.heading(_("New game"))
        room = FRect(body.topleft, (body.w - 366, body.h))
        yield Drawing(room.inflate(-_SEAT_WIDTH + 20, -_SEAT_HEIGHT + 20).move(0, -16), _draw_table)
        yield from map(partial(self._seat, room), PLACES)
        for box, (highest, card) in zip(
            columns(box_at(room.center, 340, 164), 3, 8), _HIGHEST_CARDS.items(), strict=True
        ):
            pack = Tile(pack_name(highest), "", partial(draw_cards, card), marked(highest == self.highest))
            yield pack.upright(
                box, partial(setattr, self, "highest", highest), f"highest:{highest}", words=50
            )
        options = FRect(body.right - 350, body.y, 350, body.h)
        yield Panel(options)
        yield from self._options(options.inflate(-28, -28))

    def _seat(self, room: FRect, place: int) -> Widget:
        box, lineup = box_at(room.center, _SEAT_WIDTH, _SEAT_HEIGHT), self.lineup
        edge = ("bottom", "right", "top", "left")[place]
        setattr(box, edge, getattr(room, edge))
        choose, name = partial(self._choose_for, place), f"seat:{place}"
        if place not in lineup.seated:
            return _EmptySeat(box, action=choose, name=name)
        chair, player = lineup.taken.index(place), lineup.seated[place]
        head_start = lineup.head_start(self.rules, self.app.settings.target)
        side = chair % len(head_start)
        return _TakenSeat(
            box,
            _("Guest") if player.remote else player_name(lineup.players, chair),
            _caption(player),
            picture_of(player, self.app.store.profiles),
            "phone" if player.remote else "swap",
            side,
            head_start[side] if chair == side else 0,
            action=choose,
            name=name,
        )

    def _choose_for(self, place: int) -> None:
        self.app.push(SeatChoiceScene(self.app, self.lineup, place))

    def _options(self, box: FRect) -> Iterator[Widget]:
        app, lineup, target = self.app, self.lineup, self.app.settings.target
        start = FRect(box.x, box.bottom - 80, box.w, 80)
        rules, head_start = (FRect(box.x, start.y - rise, box.w, 58) for rise in (72, 138))
        free = FRect(box.topleft, (box.w, head_start.y - box.y - 14))
        if lineup.shares_screen:
            free.h -= 76
        yield from self._length(free)
        if lineup.shares_screen:
            flip = partial(setattr, lineup, "open_hands", not lineup.open_hands)
            row, line = FRect(box.x, free.bottom + 10, box.w, 70), _("Everyone sees all the cards.")
            yield Switch(row, _("Open hands"), lineup.open_hands, line, action=flip, name="open_hands")
        yield Button(head_start, _("Give a head start"), "gift", action=self._give, name="head_start")
        label = rules_name(app.settings.rules)
        yield Button(rules, label, "house_rules", action=app.go.house_rules, name="house_rules")
        label = _("Start the match") if target else _("Start")
        label = _("Invite the phones") if any(player.remote for player in lineup.players) else label
        yield Button(start, label, "play", look="go", size=30, action=self.start, name="start", default=True)

    def _length(self, box: FRect) -> Iterator[Widget]:
        target = self.app.settings.target
        upper, lower = rows(FRect(box.topleft, (box.w, box.h - (58 if target else 0))), 2, 8)
        single = Tile(_("One deal"), _("Until the cards run out"), "cards", marked(not target))
        yield single.wide(upper, partial(self._aim, None), "match:False")
        goal = target or self._last_target
        match = Tile(
            _("A whole match"), _("To {target} points").format(target=goal), "flag", marked(bool(target))
        )
        yield match.wide(lower, partial(self._aim, goal), "match:True")
        if target:
            steps = columns(FRect(box.x, box.bottom - 50, box.w, 50), 4, 6)
            for place, step in zip(steps, (-10, -1, 1, 10), strict=True):
                aim = partial(self._aim, max(1, min(HIGHEST_TARGET, target + step)))
                icon = "plus" if step > 0 else "minus"
                yield Button(place, str(abs(step)), icon, size=19, action=aim, name=f"target:{step:+}")

    def _aim(self, target: int | None) -> None:
        self._last_target = target or self._last_target
        self.app.change_settings(target=target)

    def _give(self) -> None:
        self.app.push(HeadStartScene(self.app, self.lineup))

    def start(self) -> None:
        app, players = self.app, self.lineup.players
        levels = [player.level for player in players if player.level]
        is_duel = len(players) == 2 and len(levels) == 1
        app.change_settings(players=players, level=levels[0] if is_duel else app.settings.level)
        app.go.play(self.lineup.start(self.rules, app.settings.target))


def _remembered_players(app: App) -> list[Player]:
    """Those of the last new game, as they are called today. A deleted player's seat goes to a guest."""
    present = {profile.id: profile for profile in app.store.profiles.all()}

    def today(player: Player) -> Player:
        if player.profile is None:
            return player
        profile = present.get(player.profile)
        return replace(player, name=profile.name) if profile else Player()

    players = [today(player) for player in app.settings.players] or [
        Player(),
        Player(level=app.settings.level),
    ]
    if len(players) == 2 and players[0].is_person and players[1].level:
        players[1] = Player(level=app.settings.level)  # The same opponent as on home.
    if players[0] == Player() and app.person not in players:
        players[0] = app.person
    return players


def _caption(player: Player) -> str:
    if player.level:
        return _(CHARACTERS[player.level].level_name)
    if player.remote:
        return _("On a phone")
    return "" if player.profile else _("Guest")


def _draw_table(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box.move(0, 8), _DARK_WOOD, 130)
    canvas.panel(box, _WOOD, 130)
    canvas.panel(box.inflate(-36, -36), CREAM, 112)
    canvas.ring(box.inflate(-52, -52), RED, 104, 5)
    canvas.ring(box.inflate(-70, -70), RED, 95, 2)


def _draw_plate(canvas: Canvas, box: FRect, touch: Touch) -> tuple[tuple[float, float], FRect]:
    """What every seat has. Returns the middle of its face, and the plate for its name."""
    centre, plate = (box.centerx, box.y + _FACE / 2 + 4), FRect(box.x, box.bottom - 60, box.w, 60)
    canvas.disc(centre, _FACE + 10, PINE if touch is Touch.NONE else WHITE)
    canvas.panel(plate, PINE, 14)
    return centre, plate.inflate(-10, -4)


class _EmptySeat(Widget):
    def draw(self, canvas: Canvas, touch: Touch) -> None:
        centre, plate = _draw_plate(canvas, self.box, touch)
        canvas.disc(centre, _FACE, MOSS)
        canvas.icon("plus", centre, 48, MINT)
        canvas.text(_("Free seat"), plate, 20, MINT)


@dataclass(eq=False, repr=False)
class _TakenSeat(Widget):
    player: str
    caption: str
    picture: str
    badge: str
    side: int
    head_start: int

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        (x, y), plate = _draw_plate(canvas, self.box, touch)
        colour = side_marker(self.side).bright
        draw_side(
            canvas, [self.picture], self.side, (x, y), _FACE, "calm" if touch is Touch.NONE else "alert"
        )
        canvas.disc((x - 40, y + 37), 34, CREAM)
        canvas.icon(self.badge, (x - 40, y + 37), 20)
        name = FRect(plate.topleft, (plate.w, 32 if self.caption else plate.h))
        canvas.text(self.player, name, 22, colour, bold=True, may_cut=True)
        canvas.text(self.caption, FRect(plate.x, name.bottom - 2, plate.w, 26), 18, MINT)
        if self.head_start:
            gift = box_at((x + 46, y - 40), 84, 38)
            canvas.panel(gift.inflate(6, 6), PINE, 22)
            canvas.panel(gift, colour, 19)
            canvas.icon("gift", (gift.x + 20, gift.centery), 22)
            canvas.text(str(self.head_start), FRect(gift.x + 32, gift.y, 46, gift.h), 24, INK, bold=True)
