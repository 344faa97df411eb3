"""Who plays, and with which cards."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from tabinet.opponents.characters import CHARACTERS
from tabinet.play.naming import player_name
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _
from tabinet.rules.house import FULL_PACK
from tabinet.storage.names import clean_name
from tabinet.ui.app import App
from tabinet.ui.old_table.furniture import Sitter, draw_face
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget, choice
from tabinet.ui.widgets.text_field import TextField


class NewGameScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        remembered = list(app.settings.players or [Player(), Player(level=app.settings.level)])
        if remembered[0].is_person and not remembered[0].name:
            remembered[0] = app.person
        self.count = len(remembered)
        # Computers fill every seat that nobody has taken.
        self.players = remembered + [Player(level=app.settings.level)] * (4 - self.count)
        self.highest = FULL_PACK

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("New game"))
        yield Panel(self.body)
        inner = self.body.inflate(-56, -44)
        yield Label(FRect(inner.topleft, (140, 56)), _("Players"), 23, align="left", bold=True)
        is_teams = self.app.settings.rules.teams
        counts = [
            (2, "2", "person"),
            (3, "3", "people"),
            (4, _("4, in teams") if is_teams else "4", "people"),
        ]
        box = FRect(inner.x + 150, inner.y, inner.w - 150, 56)
        yield from choice(box, counts, self.count, partial(setattr, self, "count"), name="count", size=23)
        pitch = min(104, 344 / self.count)
        for chair in range(self.count):
            top = inner.y + 72 + (344 - pitch * self.count) / 2 + chair * pitch + (pitch - 74) / 2
            yield from self._chair(chair, FRect(inner.x, top, inner.w, 74))
        yield Label(FRect(inner.x, inner.bottom - 142, 140, 54), _("Cards"), 23, align="left", bold=True)
        packs = [(5, _("Up to 5"), ""), (10, _("Up to 10"), ""), (FULL_PACK, _("The whole pack"), "")]
        box = FRect(inner.x + 150, inner.bottom - 142, inner.w - 150, 54)
        yield from choice(box, packs, self.highest, partial(setattr, self, "highest"), name="highest")
        rules, start = columns(FRect(inner.x, inner.bottom - 70, inner.w, 70), 2, 20)
        target = self.app.settings.target
        label = (
            _("House rules · match to {target}").format(target=target)
            if target
            else _("House rules · one deal")
        )
        yield Button(rules, label, "house_rules", action=self.app.go.house_rules, name="house_rules")
        yield Button(
            start, _("Start"), "play", look="go", size=30, action=self.start, name="start", default=True
        )

    def _chair(self, chair: int, row: FRect) -> Iterator[Widget]:
        player = self.players[chair]
        title = _("Seat {number}").format(number=chair + 1)
        if self.count == 4 and self.app.settings.rules.teams:
            title += "\n" + _("Team {letter}").format(letter="AB"[chair % 2])
        yield Label(FRect(row.topleft, (140, row.h)), title, 20, SOFT_INK, align="left")
        places = columns(FRect(row.x + 150, row.y, 468, row.h), 6, 6)
        for place, level in zip(places, (None, *CHARACTERS), strict=True):
            yield Button(
                place,
                look="chosen" if level == player.level else "plain",
                paint=partial(self._draw_candidate, level),
                action=partial(self._seat, chair, level),
                name=f"seat:{chair}:{level}",
            )
        rest = FRect(places[-1].right + 18, row.y, row.right - places[-1].right - 18, row.h)
        if player.level:
            character = CHARACTERS[player.level]
            name = f"{_(character.name)} · {_(character.level_name)}"
            yield Label(FRect(rest.topleft, (rest.w, 30)), name, 22, align="left", bold=True)
            line = FRect(rest.x, rest.y + 30, rest.w, 44)
            yield Label(line, _(character.line), 17, SOFT_INK, align="left", top=True)
        else:
            unnamed = [replace(other, name="") for other in self.players[: self.count]]
            rename = partial(self._rename, chair)
            yield TextField(
                rest.inflate(0, -18), player.name, rename, player_name(unnamed, chair), name=f"name:{chair}"
            )

    @staticmethod
    def _draw_candidate(level: str | None, canvas: Canvas, face: FRect) -> None:
        draw_face(canvas, Sitter("", level or ""), face.center, 56)

    def _seat(self, chair: int, level: str | None) -> None:
        if level != self.players[chair].level:
            self.players[chair] = Player(level=level)
        if level is None:
            self.focus = f"name:{chair}"

    def _rename(self, chair: int, name: str) -> None:
        """A name that one of the profiles has seats that player, with their picture and progress."""
        profiles = filter(None, (self.app.store.profile, *self.app.store.profiles.all()))
        wanted = clean_name(name).casefold()
        known = (profile.id for profile in profiles if wanted and profile.name.casefold() == wanted)
        self.players[chair] = Player(name, profile=next(known, None))

    def start(self) -> None:
        players = tuple(
            replace(player, name=clean_name(player.name)) for player in self.players[: self.count]
        )
        self.app.change_settings(players=players)
        rules = replace(self.app.settings.rules, highest=self.highest)
        self.app.go.play(Sitting.start(players, rules, target=self.app.settings.target))
