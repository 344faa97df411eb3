"""The sound's switch, and its volume as a row of bars."""

from functools import partial

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Button, Drawing, Part, Row, stepper
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import columns
from tabinet.ui.render.theme import GREEN, SAND

_STEPS = 10


def volume_control(app: App) -> Part:
    level, is_muted = round(app.settings.volume * _STEPS), app.settings.muted

    def turn(step: int) -> None:
        app.change_settings(volume=max(0, min(_STEPS, level + step)) / _STEPS, muted=False)
        app.sounds.play("sum")

    label, icon = (_("Sound on"), "mute") if is_muted else (_("Sound off"), "sound")
    toggle = partial(app.change_settings, muted=not is_muted)
    mute = Button(label, icon, toggle, hidden=True, look="danger" if is_muted else "plain", name="muted")
    loudness = _("Volume {level} of {count}").format(level=level, count=_STEPS)
    bars = Drawing(partial(_draw_bars, 0 if is_muted else level), loudness, height=44, grow=1)
    return Row(mute, stepper("volume", _("Volume"), bars, turn), align="centre")


def _draw_bars(lit: int, canvas: Canvas, box: FRect) -> None:
    for index, bar in enumerate(columns(box.inflate(-8, 0), _STEPS, 4)):
        height = bar.h * (0.3 + 0.7 * index / (_STEPS - 1)) if index < lit else 6
        canvas.panel(FRect(bar.x, bar.bottom - height, bar.w, height), GREEN if index < lit else SAND, 3)
