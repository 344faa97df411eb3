"""Where a scene can lead. Scenes see only this list, as `app.go`; `router.py` says what each entry opens."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from tabinet.people.profile import Profile
from tabinet.play.sitting import Sitting
from tabinet.ui.parts.layer import Layer

if TYPE_CHECKING:
    from tabinet.learning.review import Retry
    from tabinet.play.stops import Prize


class Routes(Protocol):
    def home_scene(self) -> Layer:
        """For `App.go_home`, which puts it at the bottom of the stack."""

    def keys(self) -> None:
        """Open the list of keys, or close it if it is open."""

    def new_game(self) -> None: ...

    def settings(self) -> None:
        """For a child they are behind the gate."""

    def rules(self) -> None: ...

    def play(self, sitting: Sitting) -> None:
        """Start or continue. After a finished deal of a match, that is the next deal."""

    def open_files(self, paths: Sequence[Path]) -> None:
        """What was dropped together: a record, a teacher's list, or files of classes and players."""

    def den(self) -> None: ...

    def daily(self, day: date) -> None: ...

    def replay(self, sitting: Sitting, moves: int = 0, seat: int | None = None) -> None:
        """After so many moves, and from the current player's seat unless another is given."""

    def debrief(self, sitting: Sitting) -> None:
        """The Fox's review of a finished deal."""

    def review_match(self, deals: Sequence[Sitting]) -> None:
        """The Fox's review of a match, of whose deals one at least is finished."""

    def learn(self) -> None: ...

    def next_stop(self) -> None:
        """The path, and above it what its golden stone opens."""

    def village(self, newest: str = "") -> None:
        """The hand points at the `newest` gift."""

    def together(self) -> None:
        """A child chooses someone at home to play with."""

    def back_to_path(self) -> None:
        """From a finished game of the journey."""

    def cheer(self, prize: "Prize") -> None:
        """The prize's page, or the feast."""

    def add_up_own(self, sitting: Sitting, chair: int, then: Callable[[], object]) -> None:
        """The person in this chair adds up their pile, and in a match their total."""

    def review(self, sitting: Sitting, retries: "Sequence[Retry]") -> None: ...

    def who(self) -> None: ...

    def pick_picture(self) -> None:
        """A child becomes a new player by touching a picture."""

    def behind_gate(self, then: Callable[[], object]) -> None:
        """Do this once a question that is too hard for a young child has been answered."""

    def manage_players(self, class_name: str) -> None: ...

    def child_report(self, child: Profile | None) -> None:
        """For scenes that are behind the gate already."""

    def grown_up(self) -> None: ...
