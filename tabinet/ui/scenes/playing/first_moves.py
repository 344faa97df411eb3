"""The hand and a line of text show a newcomer how to move. Neither waits for her, nor makes her wait."""

from collections.abc import Sequence

from tabinet.play.deal import Deal
from tabinet.play.events import Event, Helped, Played
from tabinet.play.first_gestures import caption, example_move, still_to_show
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.table import Table
from tabinet.ui.table_by_ear import how_to_play


class FirstMoves:
    def __init__(self, app: App, table: Table, deal: Deal) -> None:
        self._app, self._table, self._deal = app, table, deal
        self._example: Move | None = None
        self._has_told_keys = False
        deal.listeners.append(self._hear)

    def on_rest(self) -> None:
        table = self._table
        if table.awaits_move and not (table.options.is_learner or table.selection):
            self._example = example_move(self._deal.view, self._app.settings.gestures_to_show)
        if self._example and not self._has_told_keys:
            self._has_told_keys = table.announcer.speaks
            table.tell(how_to_play() if table.announcer.speaks else caption(self._example))

    @property
    def gesture(self) -> Gesture | None:
        """None while she has touched a card or asked for a hint. By ear, a drag is of no use."""
        table = self._table
        is_busy = table.selection or table.hint or table.announcer.speaks
        return table.gesture_toward(self._example) if self._example and not is_busy else None

    def _hear(self, events: Sequence[Event]) -> None:
        event, to_show = events[0], self._app.settings.gestures_to_show
        if isinstance(event, Played) and to_show and event.seat in self._deal.here:
            left = still_to_show(to_show, self._example, Move(event.card, event.takes))
            self._app.store.change_settings(gestures_to_show=left)
        if not isinstance(event, Helped):
            self._example = None
