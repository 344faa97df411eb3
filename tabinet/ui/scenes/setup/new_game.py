"""A new game: who sits round the table, by which rules, and for one deal or a match."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from pygame import FRect

from tabinet.play.companies import LastTable
from tabinet.play.head_starts import HeadStarts
from tabinet.play.last_tables import first_lineup, house_rules_of, recalled
from tabinet.play.lineup import PLACES, USUAL_TARGET, Lineup, changed_target
from tabinet.play.naming import families_name, own_name, pack_name, player_name
from tabinet.play.rated import can_be_rated
from tabinet.play.result_lines import standing_in_words, why_ahead
from tabinet.play.sitting import has_company, has_phones
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Button,
    Cards,
    Column,
    Drawing,
    Face,
    Panel,
    Part,
    Pin,
    Pressable,
    Row,
    Stack,
    Switch,
    Text,
    Tile,
    detailed,
)
from tabinet.ui.parts.boxes import Position
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import CREAM, RED
from tabinet.ui.scene import Menu, Scene
from tabinet.ui.scenes.setup.family_packs import example_of
from tabinet.ui.scenes.setup.head_start import head_start_menu
from tabinet.ui.scenes.setup.house_rules import HIGHEST_CARDS, HouseRulesScene, rules_name
from tabinet.ui.scenes.setup.rated import rated_switch
from tabinet.ui.scenes.setup.seat_choice import SeatChoiceScene
from tabinet.ui.scenes.setup.seats import FreeSeat, TakenSeat

_WOOD, _DARK_WOOD = (156, 100, 56), (96, 58, 32)
_LAST_TABLES = 3
_ACROSS: tuple[Position, ...] = ("centre", "end", "centre", "start")  # By place.
_DOWN: tuple[Position, ...] = ("end", "centre", "start", "centre")


class NewGameScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        settings, self._head_starts = app.settings, HeadStarts(app.store)
        companies = self._head_starts.companies()
        last = recalled(companies.last_table(), app.store.games.load)
        self._use(first_lineup(last, app.person, settings.level, settings.target))
        self._tables = list(islice(companies.last_tables(), _LAST_TABLES))
        self._last_target, self._people = USUAL_TARGET, app.store.profiles.all()

    def _use(self, lineup: Lineup) -> None:
        self.lineup = replace(lineup, head_starts=self._head_starts)

    def enter(self) -> None:
        """Someone may have been named meanwhile."""
        store = self.app.store
        if store.profiles.all() != self._people:
            self._people, self._head_starts = store.profiles.all(), HeadStarts(store)
            self._tables = list(islice(self._head_starts.companies().last_tables(), _LAST_TABLES))
            self._use(self.lineup)

    def build(self) -> Part:
        self.rules = self.lineup.rules_from(self.app.settings.rules)
        seats = (Pin(self._seat(place), _ACROSS[place], _DOWN[place]) for place in PLACES)
        families = self.lineup.families
        cards = example_of(families) if families else f"AC 2D {HIGHEST_CARDS[self.lineup.highest]}"
        pack = Pin(Cards(cards, 132, self._pack_name))
        table = Stack(Drawing(_draw_table, ""), pack, seats, grow=1)
        options = Panel(self._length(), self._options(), pad="normal", gap="tight", grow=3)
        middle = Row(Column(table, self._standing(), gap="tight", grow=5), options, grow=1)
        return self.page(_("New game"), middle, corner=map(self._last_table, self._tables))

    def _standing(self) -> Part | None:
        players = self.lineup.players
        score = self.lineup.scoreboard(self.rules, self.app.settings.target)
        standing = self._head_starts.companies().standing(players, len(score.sides))
        words = standing_in_words(score, standing) if has_company(players) else ""
        why = why_ahead(score) if self.lineup.evens_out else ""
        lines = [Text(line, "small", lines=1, may_cut=True) for line in (words, why) if line]
        return Column(lines, gap="none") if lines else None

    def _last_table(self, table: LastTable) -> Part:
        score, name = table.scoreboard, f"table:{self._tables.index(table)}"
        sides = (
            Row((Face(self.app.picture_of(player), 34) for player in score.players_of(side)), gap="none")
            for side in score.sides
        )
        faces = Row(sides, gap="normal" if score.has_teams else "none")
        label, seat = " – ".join(map(score.name, score.sides)), partial(self._seat_again, table)
        return detailed(
            Pressable(faces, label, seat, look="dark", height=56, name=name), _("Seat them again")
        )

    def _seat_again(self, table: LastTable) -> None:
        if last := recalled(table, self.app.store.games.load):
            self.app.change_settings(rules=house_rules_of(last, self.app.settings.rules), target=last.target)
            self._use(Lineup.like(last))

    @property
    def _pack_name(self) -> str:
        families = self.lineup.families
        return families_name(families) if families else pack_name(self.lineup.highest)

    def _seat(self, place: int) -> Part:
        app, lineup, name = self.app, self.lineup, f"seat:{place}"
        choose = self.opens(SeatChoiceScene, lineup, place)
        where = _("Seat {number}").format(number=place + 1)
        if place not in lineup.seated:
            return detailed(FreeSeat(choose, name), where)
        chair, player = lineup.taken.index(place), lineup.seated[place]
        score = lineup.scoreboard(self.rules, app.settings.target)
        side = score.side_of(chair)
        called = player_name(lineup.players, chair) if own_name(player) or not player.remote else _("Guest")
        head_start = score.head_start[side] if chair == side else 0
        seat = TakenSeat(player, called, app.picture_of(player), side, head_start, choose, name)
        team = _("Team: {names}").format(names=score.name(side)) if score.has_teams else ""
        return detailed(seat, where, team, _("Head start") + f": {head_start}" if head_start else "")

    def _length(self) -> Iterator[Part]:
        target = self.app.settings.target
        goal = self._last_target = target or self._last_target

        def tile(title: str, icon: str, line: str, aim: int | None) -> Part:
            choose, name = partial(self._aim, aim), f"match:{bool(aim)}"
            return Tile(title, icon, choose, line, wide=True, grow=1, chosen=aim == target, name=name)

        yield tile(_("One deal"), "cards", _("Until the cards run out"), None)
        yield tile(_("A whole match"), "flag", _("To {target} points").format(target=goal), goal)
        if target:
            yield Row(map(self._step, (-10, -1, 1, 10)), even=True, gap="tight")

    def _step(self, step: int) -> Part:
        aim = partial(self._aim, changed_target(self._last_target, step))
        button = Button(f"{step:+}".replace("-", "−"), "", aim, size="small", name=f"target:{step:+}")
        return detailed(button, _("To {target} points").format(target=self._last_target))

    def _options(self) -> Iterator[Part | None]:
        settings, lineup = self.app.settings, self.lineup
        if lineup.shares_screen:
            flip = partial(setattr, lineup, "open_hands", not lineup.open_hands)
            line = _("At the computer you see each other's cards.")
            yield Switch(_("Open hands"), lineup.open_hands, flip, line, name="open_hands")
        if can_be_rated(lineup.players, self.rules):
            costs, free = _("Giving up or taking help counts against you."), _("Off: new games are friendly.")
            yield rated_switch(self.app, costs if settings.rated else free)
        give = self.opens(Menu, partial(head_start_menu, lineup), is_overlay=True)
        yield Button(_("Give a head start"), "gift", give, name="head_start")
        title, choose = rules_name(lineup.families or settings.rules), self.opens(HouseRulesScene, lineup)
        yield Tile(title, "house_rules", choose, self._pack_name, wide=True, name="house_rules")
        label = _("Start the match") if settings.target else _("Start")
        label = _("Invite the phones") if has_phones(lineup.players) else label
        yield Button(label, "play", self.start, look="go", size="large", name="start", default=True)

    def _aim(self, target: int | None) -> None:
        self.app.change_settings(target=target)

    def start(self) -> None:
        app, lineup = self.app, self.lineup
        app.change_settings(level=lineup.lone_opponent or app.settings.level)
        app.go.play(lineup.start(self.rules, app.settings.target))


def _draw_table(canvas: Canvas, room: FRect) -> None:
    """The seats lie half on its rim."""
    box = room.inflate(-128, -152).move(0, -16)
    canvas.panel(box.move(0, 8), _DARK_WOOD, 130)
    canvas.panel(box, _WOOD, 130)
    canvas.panel(box.inflate(-36, -36), CREAM, 112)
    canvas.ring(box.inflate(-52, -52), RED, 104, 5)
    canvas.ring(box.inflate(-70, -70), RED, 95, 2)
