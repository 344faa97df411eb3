"""Settings. Each takes effect, and is stored, at once."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns, rows
from tabinet.ui.render.theme import GREEN, SAND
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.language import language_buttons
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Switch, Widget, choice

_VOLUME_STEPS = 10


class SettingsScene(Scene):
    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Settings"))
        yield Panel(self.body)
        left, right = columns(self.body.inflate(-52, -40), 2, 36)
        yield from self._looks(rows(left, 10, 6))
        yield from self._play(right)

    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})

    def _switch(self, box: FRect, field: str, label: str, detail: str = "") -> Switch:
        is_on = getattr(self.app.settings, field)
        return Switch(box, label, is_on, detail, action=partial(self._set, field, not is_on), name=field)

    def _looks(self, places: list[FRect]) -> Iterator[Widget]:
        settings = self.app.settings
        titles = (_("Language"), _("Sound"), _("Animations"), _("The queen"))
        for place, title in zip(places, titles, strict=False):
            yield Label(FRect(place.topleft, (116, place.h)), title, 21, align="left", bold=True)
        language, sound, speed, queen = (FRect(row.x + 120, row.y, row.w - 120, row.h) for row in places[:4])
        yield from language_buttons(self.app, language)
        yield from self._sound(sound)
        speeds = [("slow", _("Slow"), ""), ("normal", _("Normal"), ""), ("fast", _("Fast"), "")]
        yield from choice(speed, speeds, settings.speed, partial(self._set, "speed"), name="speed", size=18)
        letters = [("Q", "Q", ""), ("D", "D", "")]
        yield from choice(queen, letters, settings.queen, partial(self._set, "queen"), name="queen")
        switches = {
            "large_cards": _("Large cards and text"),
            "four_colour": _("A colour for each suit"),
            "light_cloth": _("Light cloth, for projectors"),
            "reduced_motion": _("Reduced motion"),
            "running_score": _("Show the score during play"),
            "fullscreen": _("Full screen"),
        }
        for place, (field, label) in zip(places[4:], switches.items(), strict=True):
            yield self._switch(place, field, label)

    def _sound(self, row: FRect) -> Iterator[Widget]:
        is_muted = self.app.settings.muted
        mute, less, more = (FRect(x, row.y, 56, row.h) for x in (row.x, row.x + 64, row.right - 56))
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

    def _play(self, box: FRect) -> Iterator[Widget]:
        switches = [
            ("always_confirm", _("Always confirm a capture"), _("Cards are taken only when you press Take.")),
            (
                "quick_capture",
                _("Quick capture"),
                _("Drop a card on another, and the game finds the best sum."),
            ),
            ("nudge", _("Say “look again”"), _("Before you lay a card down while you could take.")),
            ("memory_panel", _("Show the cards seen"), _("How many of each rank have come out so far.")),
            (
                "count_myself",
                _("I add up my own points"),
                _("At the final count, the total is yours to find."),
            ),
        ]
        places = rows(FRect(box.x, box.y, box.w, box.h - 96), len(switches), 16)
        for place, (field, label, detail) in zip(places, switches, strict=True):
            yield self._switch(place, field, label, detail)
        entries = [
            (_("House rules"), "house_rules", self.app.go.house_rules),
            (_("Keys"), "keyboard", self.app.go.keys),
            (_("About"), "info", self.app.go.about),
        ]
        places = columns(FRect(box.x, box.bottom - 84, box.w, 84), len(entries), 8)
        for place, (label, icon, link) in zip(places, entries, strict=True):
            yield Button(place, label, icon, size=19, stacked=True, action=link, name=icon)
