"""The list of keys."""

from tabinet.resources.texts import _
from tabinet.ui.parts import Button, Grid, Part, Row, Text, overlay, tag
from tabinet.ui.render.theme import SAND
from tabinet.ui.scene import Scene


class KeysScene(Scene):
    is_overlay = True

    def build(self) -> Part:
        keys = [
            ("0 – 9, A J Q K", _("Type your card, then those that it takes: 9, 4, 5")),
            ("Enter", _("Do what is marked Enter: take, or lay down")),
            (_("Down arrow"), _("Go to Lay down, even with a card that could take")),
            ("Backspace", _("Put the last card back")),
            (_("Arrows, Tab"), _("Move between cards and buttons")),
            (_("Space"), _("Pick a card, press a button, or hurry the others")),
            ("Esc", _("Cancel; go back; open the menu")),
            ("H", _("Hint")),
            (_("T, C, S, L"), _("Screen reader: table, cards, score, last move")),
            ("Ctrl + Z", _("Undo")),
            ("Ctrl + Y", _("Redo")),
            ("F11", _("Full screen")),
        ]
        rows = (
            (tag(key, SAND, width=180), Row(Text(meaning, align="left", grow=1), pad="tight"))
            for key, meaning in keys
        )
        done = Button(_("OK"), "check", self.back, look="go", width=280, name="check")
        return overlay(_("Keys"), Grid(rows, across=(0, 1), gap="tight"), done, width=940)
