"""The final count: where each point came from, added up at the player's pace."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from tabinet.learning.review import Retry, retries
from tabinet.opponents.characters import CHARACTERS, suggested_level
from tabinet.play.naming import side_name
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _, ngettext
from tabinet.rules.scoring import sole_leader
from tabinet.ui.app import App
from tabinet.ui.old_table.effects import Confetti, Effects
from tabinet.ui.old_table.furniture import draw_face
from tabinet.ui.old_table.sitters import sitter_in
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, clamp, columns, rows
from tabinet.ui.render.theme import CREAM, GOLD, INK, PINE, SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.playing.own_total import OwnTotal
from tabinet.ui.scenes.playing.tally import draw_heap, heap_boxes, heaps
from tabinet.ui.widgets.controls import Action, Button, Drawing, Label, Look, Panel, Widget


class CountScene(Scene):
    """Sides count as the chairs do here, so that they keep their rows from deal to deal."""

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting, game = sitting, sitting.game
        self.rules = game.rules
        self.sides = range(len(game.piles))
        self.counts = [game.counts[game.side_of(sitting.seat_of(side))] for side in self.sides]
        self.kinds = len(heaps(game, self.counts[0]))
        self.asked = 0  # How many kinds the player has asked to count.
        self.counted = 0.0  # How far the counting has come.
        people = [chair % len(self.sides) for chair, player in enumerate(sitting.players) if player.is_person]
        self.people = sorted(set(people))
        self.to_add_up = self.people.copy() if app.settings.count_myself else []
        self.own: OwnTotal | None = None
        self.is_announced = False
        self.retries: list[Retry] = []
        self.suggestion: str | None = None
        self.effects = Effects()

    def back(self) -> None:
        self.app.go_home()

    def update(self, seconds: float) -> bool:
        changed = self.effects.advance(seconds)
        if self.counted < self.asked:
            speed = (
                30 if self.app.settings.reduced_motion else self.app.pace * (self.asked - int(self.counted))
            )
            self.counted = min(self.asked, self.counted + seconds * speed * (0.8 if self.counted < 1 else 2))
            self.refresh()
        if self.counted == self.kinds and not (self.own or self.is_announced):
            if self.to_add_up:
                terms = [heap.points for heap in heaps(self.sitting.game, self.counts[self.to_add_up[0]])]
                self.own = OwnTotal(self.app, terms, self._next_own_total)
            else:
                self._announce()
            self.refresh()
        return changed

    def _announce(self) -> None:
        sitting, app = self.sitting, self.app
        self.is_announced = True
        self.retries = retries(sitting.games[: sitting.cursor + 1], sitting.people)
        levels = {player.level for player in sitting.players if player.level}
        if (
            len(levels) == 1
            and len(sitting.people) == 1
            and not (sitting.target and sitting.match_winner is None)
        ):
            level, results = levels.pop(), app.store.statistics(app.store.profile_id)
            margins = results.with_cards_up_to(self.rules.highest).against(level).recent_margins()
            self.suggestion = suggested_level(level, margins)
        if self.winner in self.people:
            app.sounds.play("win")
            if not app.settings.reduced_motion:
                window = app.canvas.box
                self.effects.add(Confetti(3.2, FRect(0, 80, window.w, window.h / 3), 120))

    @property
    def winner(self) -> int | None:
        match_winner = self.sitting.match_winner
        return sole_leader(self.sitting.scores) if match_winner is None else match_winner

    def _headline(self) -> str:
        if not self.is_announced:
            return _("Let us count the points")
        if self.winner is None:
            return _("A draw!")
        is_match = self.sitting.match_winner is not None
        if [self.winner] == self.people:
            return _("You won the match!") if is_match else _("You won!")
        name = side_name(self.sitting.players, self.rules, self.winner)
        members = len(self.sitting.players) // len(self.sides)
        if is_match:
            return ngettext("{name} wins the match!", "{name} win the match!", members).format(name=name)
        return ngettext("{name} wins!", "{name} win!", members).format(name=name)

    def build(self) -> Iterator[Widget]:
        canvas, stage = self.app.canvas, self.app.canvas.stage
        yield Label(
            FRect(stage.topleft, (stage.w, 58)),
            self._headline(),
            42,
            canvas.on_cloth,
            bold=True,
            may_cut=True,
        )
        sheet = FRect(stage.x, stage.y + 66, stage.w, 484)
        yield Panel(sheet)
        yield Drawing(sheet.inflate(-28, -24), self._draw_sheet)
        line, row = (
            FRect(stage.x, sheet.bottom + 10, stage.w, 52),
            FRect(stage.x, stage.bottom - 68, stage.w, 68),
        )
        if self.is_announced:
            yield from self._afterword(line)
            yield from self._ways_on(row)
        elif self.own:
            yield from self.own.widgets(line, row)
        else:
            yield from self._pace_buttons(row)

    def _pace_buttons(self, row: FRect) -> Iterator[Widget]:
        own, step, skip = columns(row, 3, 16)
        counting = partial(self._ask, self.asked + 1)
        yield Button(
            step, _("Count"), "next", look="gold", size=28, action=counting, name="count", default=True
        )
        if self.people and not self.to_add_up:
            yield Button(
                own, _("I will add up mine"), "plus", look="paper", action=self._add_up_own, name="own"
            )
        yield Button(skip, _("Show the result"), "skip", look="dark", action=self._skip, name="skip")

    def _ask(self, kinds: int) -> None:
        self.asked = min(self.kinds, kinds)
        self.app.sounds.play("capture")

    def _add_up_own(self) -> None:
        self.to_add_up = self.people.copy()
        self._ask(self.asked + 1)

    def _skip(self) -> None:
        self.to_add_up = []
        self.asked = self.counted = self.kinds

    def _next_own_total(self) -> None:
        self.to_add_up.pop(0)
        self.own = None

    def type(self, letters: str) -> None:
        if self.own:
            self.own.type(letters)
            self.focus = "check"

    def key(self, key: int, modifiers: int) -> None:
        self.own.erase() if self.own and key == pygame.K_BACKSPACE else super().key(key, modifiers)

    def _afterword(self, line: FRect) -> Iterator[Widget]:
        sitting = self.sitting
        if level := self.suggestion:
            character = CHARACTERS[level]
            text = _("Next time, try {name} ({level})").format(
                name=_(character.name), level=_(character.level_name)
            )
            action = partial(self._change_level, level)
            yield Button(
                box_at(line.center, 560, line.h), text, "swap", look="paper", action=action, name="suggestion"
            )
        elif sitting.target or sitting.earlier:
            text = _("Match to {target}: {totals}") if sitting.target else _("All deals so far: {totals}")
            text = text.format(target=sitting.target, totals=" – ".join(map(str, sitting.totals)))
            yield Label(line, text, 26, self.app.canvas.on_cloth, bold=True)

    def _change_level(self, level: str) -> None:
        self.app.change_settings(level=level)
        players = tuple(replace(p, level=level) if p.level else p for p in self.sitting.players)
        self.app.go.play(Sitting.start(players, self.rules, target=self.sitting.target))

    def _ways_on(self, row: FRect) -> Iterator[Widget]:
        app, sitting = self.app, self.sitting
        ways: list[tuple[str, str, Action]] = [(_("Home"), "home", app.go_home)]
        ways.append((_("This deal"), "hash", partial(app.go.deal, sitting)))
        if sitting.target or sitting.earlier:
            ways.append((_("Score sheet"), "table", partial(app.go.score_sheet, sitting)))
        if self.retries:
            ways.append((_("What I missed"), "puzzle", partial(app.go.review, self.retries)))
        places = columns(FRect(row.x, row.y, row.w - 300, row.h), len(ways), 10)
        for place, (label, icon, action) in zip(places, ways, strict=True):
            look: Look = "paper" if icon == "puzzle" else "dark"
            yield Button(place, label, icon, look=look, size=20, action=action, name=icon)
        label = _("Next deal") if sitting.target and sitting.match_winner is None else _("Another game")
        box, again = FRect(row.right - 284, row.y, 284, row.h), partial(app.go.play, sitting)
        yield Button(box, label, "play", look="gold", size=26, action=again, name="again", default=True)

    def _draw_sheet(self, canvas: Canvas, box: FRect) -> None:
        places = rows(FRect(box.x, box.y + 34, box.w, box.h - 34), len(self.sides), 8)
        for side, row in enumerate(places):
            own = heaps(self.sitting.game, self.counts[side])
            shares = [clamp(self.counted - index) for index in range(len(own))]
            for index, place in enumerate(heap_boxes(FRect(row.x + 148, row.y, row.w - 248, row.h), own)):
                draw_heap(canvas, place, own[index], shares[index], is_first=index == 0)
                if side == 0:
                    canvas.text(own[index].title, FRect(place.x, box.y, place.w, 30), 19, SOFT_INK, bold=True)
            self._draw_side(canvas, FRect(row.topleft, (140, row.h)), side)
            total = FRect(row.right - 100, row.y, 100, row.h)
            has_won = self.is_announced and side == self.winner
            canvas.panel(total, GOLD if has_won else PINE, 14)
            points = sum(round(share * heap.points) for share, heap in zip(shares, own, strict=True))
            if has_won:
                size = min(64, row.h * 0.42)
                canvas.picture("trophy", (total.centerx, total.centery - size * 0.56), size)
                total = box_at((total.centerx, total.centery + size * 0.55), total.w, size * 1.1)
            canvas.text(
                "?" if side in self.to_add_up else str(points),
                total,
                50,
                INK if has_won else CREAM,
                bold=True,
            )
        canvas.text(_("Total"), FRect(box.right - 100, box.y, 100, 30), 19, SOFT_INK, bold=True)

    def _draw_side(self, canvas: Canvas, box: FRect, side: int) -> None:
        chairs = range(side, len(self.sitting.players), len(self.sides))
        size = min(96, box.h - 40, box.w / len(chairs) - 2)
        mood = (
            "calm"
            if not self.is_announced or self.winner is None
            else "happy"
            if side == self.winner
            else "sad"
        )
        words = 56 if len(chairs) > 1 else 30
        top = box.centery - (size + words + 4) / 2
        for index, chair in enumerate(chairs):
            centre = (box.centerx + (index - (len(chairs) - 1) / 2) * size, top + size / 2)
            draw_face(canvas, sitter_in(self.app.store, self.sitting, chair), centre, size, mood)
        name = side_name(self.sitting.players, self.rules, side)
        canvas.text(name, FRect(box.x, top + size + 4, box.w, words), 22, bold=True, may_cut=True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.effects.draw(canvas)
