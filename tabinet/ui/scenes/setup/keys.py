"""The list of keys."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.render.geometry import box_at, rows
from tabinet.ui.render.theme import SAND
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget


class KeysScene(Scene):
    is_overlay = True

    def build(self) -> Iterator[Widget]:
        keys = [
            ("1 – 6", _("Choose a card of your hand")),
            (_("Arrows, Tab"), _("Move between cards and buttons")),
            (_("Space"), _("Pick a card, press a button, or hurry the others")),
            ("Enter", _("Pick a table card, take, or lay the chosen card down")),
            ("Esc", _("Cancel; go back; open the menu")),
            ("H", _("Hint")),
            ("Ctrl + Z", _("Undo")),
            ("Ctrl + Y", _("Redo")),
            ("F11", _("Full screen")),
            ("F1", _("This list")),
        ]
        box = box_at(self.app.canvas.box.center, 860, 680)
        yield Panel(box)
        yield Label(FRect(box.x, box.y + 18, box.w, 50), _("Keys"), 32, bold=True)
        places = rows(FRect(box.x + 36, box.y + 80, box.w - 72, 496), len(keys), 6)
        for row, (key, meaning) in zip(places, keys, strict=True):
            cap = FRect(row.topleft, (180, row.h))
            yield Panel(cap, SAND, 10)
            yield Label(cap, key, 21, bold=True)
            yield Label(FRect(cap.right + 20, row.y, row.w - 200, row.h), meaning, 22, align="left")
        button = box_at((box.centerx, box.bottom - 54), 280, 62)
        yield Button(button, _("OK"), "check", look="go", action=self.back, name="check")
