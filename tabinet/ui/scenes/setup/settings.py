"""Settings: the few that most people want, and two pages with the rest. Each is stored at once."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, cells, columns, rows
from tabinet.ui.render.theme import CREAM, GREEN, MOSS, SAND, marker, mix
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.language import language_buttons
from tabinet.ui.scenes.setup.tiles import Tile, draw_cards, marked
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Switch, Widget, choice

_VOLUME_STEPS = 10


class _Page(Scene):
    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})

    def _switch(self, box: FRect, field: str, label: str, detail: str = "") -> Switch:
        is_on = getattr(self.app.settings, field)
        return Switch(box, label, is_on, detail, action=partial(self._set, field, not is_on), name=field)


class SettingsScene(_Page):
    def build(self) -> Iterator[Widget]:
        app, body = self.app, self.body
        yield from self.heading(_("Settings"))
        panel = FRect(body.topleft, (body.w, body.h - 108))
        yield Panel(panel)
        inner = panel.inflate(-48, -44)
        yield from self._tables(FRect(inner.topleft, (inner.w, 232)))
        left, right = columns(FRect(inner.x, inner.y + 256, inner.w, inner.h - 256), 2, 24)
        sound, voice, chatter = rows(left, 3)
        yield from self._sound(sound)
        yield self._switch(voice, "voice", _("A voice"), _("Reads out the lessons and the sums."))
        yield self._switch(
            chatter, "chatter", _("The animals talk"), _("A few words in a bubble, now and then.")
        )
        language, speed, large = rows(right, 3)
        yield from language_buttons(app, language)
        speeds = [("slow", _("Slow"), "snail"), ("normal", _("Normal"), "play"), ("fast", _("Fast"), "fast")]
        yield from choice(speed, speeds, app.settings.speed, partial(self._set, "speed"), name="speed")
        yield self._switch(large, "large_cards", _("Large cards and text"), _("Easier to read from afar."))
        links = [
            (_("Looks"), "eye", lambda: app.push(LooksScene(app))),
            (_("Help in play"), "hint", lambda: app.push(HelpScene(app))),
            (_("House rules"), "house_rules", app.go.house_rules),
            (_("Keys"), "keyboard", app.go.keys),
            (_("About"), "info", app.go.about),
        ]
        places = columns(FRect(body.x, body.bottom - 92, body.w, 92), len(links))
        for place, (label, icon, link) in zip(places, links, strict=True):
            yield Button(place, label, icon, look="dark", size=21, stacked=True, action=link, name=icon)

    def _tables(self, row: FRect) -> Iterator[Widget]:
        is_learner, (plain, learner) = self.app.store.uses_learner_table, columns(row, 2, 24)
        tile = Tile(
            _("Plain table"), _("Just the cards, at a brisk pace."), _draw_plain, marked(not is_learner)
        )
        yield tile.upright(plain, partial(self._set, "table", "plain"), "table:plain")
        line = _("Large sums, and time to follow them.")
        tile = Tile(_("Learner's table"), line, _draw_learner, marked(is_learner))
        yield tile.upright(learner, partial(self._set, "table", "learner"), "table:learner")

    def _sound(self, row: FRect) -> Iterator[Widget]:
        is_muted = self.app.settings.muted
        mute, less, more = (FRect(x, row.y, 68, row.h) for x in (row.x, row.x + 78, row.right - 68))
        toggle = partial(self._set, "muted", not is_muted)
        icon = "mute" if is_muted else "sound"
        yield Button(mute, "", icon, look="danger" if is_muted else "plain", action=toggle, name="muted")
        yield Button(less, "", "minus", action=partial(self._turn, -1), name="quieter")
        yield Drawing(
            FRect(less.right + 10, row.y + 6, more.x - less.right - 20, row.h - 14), self._draw_volume
        )
        yield Button(more, "", "plus", action=partial(self._turn, 1), name="louder")

    def _turn(self, step: int) -> None:
        level = round(self.app.settings.volume * _VOLUME_STEPS) + step
        self.app.change_settings(volume=max(0, min(_VOLUME_STEPS, level)) / _VOLUME_STEPS, muted=False)
        self.app.sounds.play("sum")

    def _draw_volume(self, canvas: Canvas, box: FRect) -> None:
        level = 0 if self.app.settings.muted else round(self.app.settings.volume * _VOLUME_STEPS)
        for index, bar in enumerate(columns(box, _VOLUME_STEPS, 4)):
            height = bar.h * (0.3 + 0.7 * index / (_VOLUME_STEPS - 1)) if index < level else 6
            canvas.panel(
                FRect(bar.x, bar.bottom - height, bar.w, height), GREEN if index < level else SAND, 3
            )


def _draw_plain(canvas: Canvas, box: FRect) -> None:
    draw_cards("9S 4D QH", canvas, box.inflate(0, -12))


def _draw_learner(canvas: Canvas, box: FRect) -> None:
    draw_cards("3S 2D", canvas, FRect(box.x + 14, box.y + 6, box.w * 0.44, box.h - 12))
    board = box_at((box.x + box.w * 0.72, box.centery + 4), box.w * 0.42, 104)
    canvas.panel(board, CREAM, 14)
    canvas.text("3 + 2 = 5", FRect(board.x, board.y + 6, board.w, 50), 34, bold=True)
    for counter in range(5):
        canvas.disc((board.centerx + (counter - 2) * 33, board.bottom - 28), 28, marker(counter // 3).deep)


class LooksScene(_Page):
    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Looks"))
        yield Panel(self.body)
        inner = self.body.inflate(-56, -48)
        sample = FRect(inner.topleft, (inner.w, 230))
        yield Panel(sample, SAND if self.app.settings.light_cloth else MOSS)
        yield Drawing(sample.inflate(-40, -36), partial(draw_cards, "AS 2C 9H 10D QD KC"))
        switches = [
            ("four_colour", _("A colour for each suit"), _("Clubs are green, and diamonds blue.")),
            ("light_cloth", _("Light cloth"), _("Shows better on a projector.")),
            ("reduced_motion", _("Less movement"), _("Cards change places without flying.")),
            ("fullscreen", _("Full screen"), _("F11 does this too.")),
        ]
        *places, title, letters = cells(FRect(inner.x, inner.y + 262, inner.w, inner.h - 262), 2, 3, 24)
        for place, switch in zip(places, switches, strict=True):
            yield self._switch(place, *switch)
        yield Label(title.inflate(-16, 0), _("The queen's letter"), 23, align="right", bold=True)
        queens = [("Q", "Q", "cards"), ("D", "D", "cards")]
        current = self.app.settings.queen
        yield from choice(
            letters.inflate(0, -20), queens, current, partial(self._set, "queen"), name="queen", size=28
        )


class HelpScene(_Page):
    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Help in play"))
        yield Panel(self.body)
        if self.app.store.uses_learner_table:
            warning = _("Say “look again”"), _("Before you lay a card down while you could take.")
        else:
            warning = _("Ask “Sure?”"), _("Before a costly move. The game then counts as played with help.")
        groups = {
            _("When I play a card"): [
                ("nudge", *warning),
                (
                    "always_confirm",
                    _("Always confirm a capture"),
                    _("Cards are taken only when you press Take."),
                ),
                (
                    "quick_capture",
                    _("Quick capture"),
                    _("Drop a card on another, and the game finds the best sum."),
                ),
            ],
            _("Keeping count"): [
                ("running_score", _("Show the score during play"), _("Otherwise you find out at the end.")),
                ("memory_panel", _("Show the cards seen"), _("How many of each rank have come out so far.")),
                (
                    "count_myself",
                    _("I add up my own points"),
                    _("At the final count, the total is yours to find."),
                ),
            ],
        }
        for column, (title, switches) in zip(
            columns(self.body.inflate(-64, -64), 2, 36), groups.items(), strict=True
        ):
            yield Label(
                FRect(column.x + 8, column.y, column.w, 48), title, 30, GREEN, align="left", bold=True
            )
            places = rows(FRect(column.x, column.y + 64, column.w, column.h - 64), len(switches), 16)
            for place, switch in zip(places, switches, strict=True):
                yield Panel(place, mix(CREAM, SAND, 0.6))
                yield self._switch(place.inflate(-16, -40), *switch)
