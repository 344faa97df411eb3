"""The list of keys."""

from tabinet.resources.texts import _
from tabinet.ui.parts import Button, Grid, Part, ReadAs, Row, Text, overlay, tag
from tabinet.ui.render.theme import SAND
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.scrubbing import ScrubbingScene
from tabinet.ui.scenes.coach.stepping import SteppingScene


def _row(key: str, meaning: str, sentence: str = "") -> tuple[Part, Part]:
    words = Row(Part(), Text(meaning, align="left", grow=1), gap="tight")
    return ReadAs("", tag(key, SAND, width=180, height=36, pad="none")), ReadAs(
        sentence or f"{key}: {meaning}", words
    )


def _playing_keys() -> list[tuple[str, ...]]:
    undo, redo = _("Undo"), _("Redo")
    return [
        ("0 – 9, A J Q K", _("Type your card, then those that it takes: 9, 4, 5")),
        ("Enter", _("Do what is marked Enter: take, or lay down")),
        (_("Down arrow"), _("Go to Lay down, even with a card that could take")),
        ("Backspace", _("Put the last card back")),
        (_("Arrows, Tab"), _("Move between cards and buttons")),
        (_("Space"), _("Pick a card, press a button, or hurry the others")),
        ("Esc", _("Cancel; go back; open the menu")),
        ("H", _("Hint")),
        ("Ctrl + Z, Y", _("Undo, and redo"), f"Ctrl + Z: {undo}. Ctrl + Y: {redo}"),
    ]


def _replay_keys(scene: SteppingScene) -> list[tuple[str, ...]]:
    marks = [("Page Up, Page Down", _("The previous or the next marked move"))]
    return [
        (_("Left, Right"), _("The previous or the next move")),
        *(marks if isinstance(scene, ScrubbingScene) else ()),
        ("Home, End", _("The start or the end")),
        (_("Up, Down, Tab"), _("Move between cards and buttons")),
        *(_playing_keys()[:2] if scene.table.options.player is not None else ()),
        ("Esc", _("Cancel; go back; open the menu")),
    ]


class KeysScene(Scene):
    is_overlay = True

    def build(self) -> Part:
        by_ear = _("T reads the table, C your cards, S the score, and L the last move")
        below = next((scene for scene in reversed(self.app.scenes) if scene is not self), None)
        keys = _replay_keys(below) if isinstance(below, SteppingScene) else _playing_keys()
        keys.append(("F11", _("Full screen")))
        reading = _("T, C, S, L"), _("Screen reader: table, cards, score, last move"), by_ear
        keys.insert(0 if self.app.narrator.speaks else len(keys), reading)
        rows = (_row(*each) for each in keys)
        done = Button(_("OK"), "check", self.back, look="go", width=280, name="check")
        return overlay(_("Keys"), Grid(rows, across=(0, 1), gap="tight"), done, width=940)
