"""The list of keys."""

from tabinet.resources.texts import _
from tabinet.ui.parts import Button, Grid, Part, Row, Text, overlay, tag
from tabinet.ui.render.theme import SAND
from tabinet.ui.scene import Scene


class KeysScene(Scene):
    is_overlay = True

    def build(self) -> Part:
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
        rows = (
            (tag(key, SAND, width=180), Row(Text(meaning, align="left", grow=1), pad="tight"))
            for key, meaning in keys
        )
        done = Button(_("OK"), "check", self.back, look="go", width=280, name="check")
        return overlay(_("Keys"), Grid(rows, across=(0, 1), gap="tight"), done, width=940)
