"""What the game scene needs of the people who play from their phones. `scenes/phones` provides it."""

from typing import Protocol

from tabinet.play.deal import Deal
from tabinet.ui.parts import Content
from tabinet.ui.table.options import Seating
from tabinet.ui.table_scene import TableScene


class Phones(Protocol):
    def join(self, deal: Deal, scene: TableScene) -> None:
        """Before the deal starts."""

    def marked(self, seating: Seating) -> Seating:
        """With a word under the name of whoever is away."""

    def controls(self, free_button: int) -> Content: ...

    @property
    def can_undo(self) -> bool: ...

    def undo(self) -> None:
        """Ask them for it."""
