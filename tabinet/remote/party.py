"""The guests and the game that they play, from the invitation to the last deal. All on the main thread."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import msgspec

from tabinet.play.coach import Coach
from tabinet.play.deal import Deal
from tabinet.play.events import Event, Helped, Revealed
from tabinet.play.needs import NeedsAt
from tabinet.play.seats import Computer, Person, Thinker
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.play.sitting import Player, Sitting
from tabinet.remote import messages, screens
from tabinet.remote.guests import Guest, Guests
from tabinet.remote.phone_seat import PhoneSeat
from tabinet.remote.screens import Attendance, Json, Stage
from tabinet.remote.undoing import Undoing
from tabinet.resources.texts import in_language
from tabinet.storage.settings import Settings

FREE_SEAT = Player(remote=True)
_MOST_PLAYERS = 4


class Party:
    def __init__(
        self, sitting: Sitting, settings: Settings, thinker: Thinker, picture_of: Callable[[Player], str]
    ) -> None:
        self.sitting = sitting
        self.guests = Guests()
        self.deal: Deal | None = None
        self.undoing: Undoing | None = None
        self.stage = Stage.INVITING
        self.is_new = FREE_SEAT in sitting.players  # Then who sits where is still open.
        self._settings, self._thinker, self._picture_of = settings, thinker, picture_of
        self._phones: dict[int, PhoneSeat] = {}  # By chair, like the next two.
        self._stood_in: set[int] = set()
        self._ready: set[int] = set()
        self._position = 0  # Rises with every change, undoing too, so that no number comes twice.
        self._has_news = False

    # Chairs.

    @property
    def phone_chairs(self) -> list[int]:
        return [chair for chair, player in enumerate(self.sitting.players) if player.remote]

    def attendance(self, chair: int) -> Attendance:
        if not self.sitting.players[chair].remote or self.guests.is_present(chair):
            return Attendance.PRESENT
        if chair in self._stood_in:
            return Attendance.STOOD_IN
        return Attendance.AWAY if chair in self.guests.seated else Attendance.INVITED

    @property
    def free_chair(self) -> int | None:
        """For a newcomer. Until a new game starts, the table grows to hold four."""
        players = self.sitting.players
        if FREE_SEAT in players:
            return players.index(FREE_SEAT)
        can_grow = self.is_new and len(players) < _MOST_PLAYERS and not self.sitting.head_start
        return len(players) if can_grow else None

    @property
    def left_chairs(self) -> list[int]:
        """Those that are somebody's, whose phone is not here."""
        absent = (chair for chair in self.phone_chairs if not self.guests.is_present(chair))
        return [chair for chair in absent if self.sitting.players[chair] != FREE_SEAT]

    def let_in(self, guest: Guest, chair: int, player: Player | None = None) -> None:
        """With a `player` into the free chair; without one, into a chair that was left."""
        # While the host was choosing, the guest may have left, or the chair's own phone come back.
        if guest.is_knocking and not self.guests.is_present(chair):
            if player:
                self._seat(chair, replace(player, remote=True))
            self.guests.let_in(guest, chair)
            self._give_back(chair)

    def turn_away(self, guest: Guest) -> None:
        chair = guest.chair
        self.guests.turn_away(guest)
        if chair is not None and self.is_new:
            self._seat(chair, FREE_SEAT)
        elif chair is not None:
            self.stand_in(chair)
        self._has_news = True

    def move_to_computer(self, chair: int, host: Player) -> None:
        """Before the start, for a chair that no phone has taken. A free one goes to the host."""
        player, players = self.sitting.players[chair], self.sitting.players
        if player == FREE_SEAT:
            is_seated = host.profile and any(other.profile == host.profile for other in players)
            player = Player() if is_seated else host
        self._seat(chair, replace(player, remote=False))
        self._has_news = True

    def _seat(self, chair: int, player: Player) -> None:
        old = self.sitting
        players = (*old.players[:chair], player, *old.players[chair + 1 :])
        if len(players) > len(old.players):
            self.sitting = Sitting.start(
                players, old.game.rules, target=old.target, open_hands=old.open_hands
            )
        self.sitting.players = players

    def stand_in(self, chair: int) -> None:
        """A computer plays for this chair, until its guest is back."""
        self._stood_in.add(chair)
        self._has_news = True
        if (phone := self._phones.get(chair)) and self.undoing:
            phone.hand_to(self._computer_for_a_guest())
            self.undoing.excuse([phone.seat])

    def _computer_for_a_guest(self) -> Computer:
        self.sitting.helped = True  # Or its moves would pass for the guest's own.
        return Computer(self._thinker, self._settings.level, self.sitting.id)

    def _give_back(self, chair: int) -> None:
        if chair in self._stood_in and chair in self._phones:
            self._phones[chair].hand_to(Person())
        self._stood_in.discard(chair)
        self._has_news = True

    @property
    def has_a_person(self) -> bool:
        """Someone has come on a phone, or sits at the computer."""
        is_here = (player.is_person and not player.remote for player in self.sitting.players)
        return bool(self.guests.seated) or any(is_here)

    def fill_empty_chairs(self) -> None:
        for chair in self.phone_chairs:
            if self.sitting.players[chair] == FREE_SEAT:
                self._seat(chair, Player(level=self._settings.level))
            elif chair not in self.guests.seated:
                self._stood_in.add(chair)
        self.is_new, self.stage = False, Stage.PLAYING

    # The deal.

    def join(self, deal: Deal, new_coach: Callable[[], Coach], needs_at: NeedsAt) -> Undoing:
        """Before the deal starts."""
        self.deal, self.sitting, self.undoing = deal, deal.sitting, Undoing(deal)
        self.stage = Stage.PLAYING
        self._ready.clear()
        confirms = self._settings.always_confirm
        self._phones = {
            chair: PhoneSeat(
                deal, self.sitting.seat_of(chair), new_coach(), needs_at, self._note_news, confirms=confirms
            )
            for chair in self.phone_chairs
        }
        for chair in self._stood_in:
            deal.seats[self.sitting.seat_of(chair)] = self._computer_for_a_guest()
        deal.listeners.append(self._follow)
        return self.undoing

    @property
    def open_picks(self) -> Selection | None:
        """What the guest whose turn it is has picked on the table. Their own card stays theirs to know."""
        phone = self._phones.get(self.sitting.chair_of(self.sitting.game.turn))
        return phone.selection.choose(None) if phone and phone.selection.picks else None

    @property
    def all_are_ready(self) -> bool:
        """For the next deal. Anyone who plays at the computer starts it there."""
        present = set(filter(self.guests.is_present, self.phone_chairs))
        return bool(self.deal and not self.deal.here and present and present <= self._ready)

    def ask_to_undo(self, seat: int) -> None:
        if self.undoing:
            self.undoing.ask(seat, [self.sitting.seat_of(chair) for chair in self._stood_in])
            self._has_news = True

    def vote(self, seat: int, *, agrees: bool) -> None:
        if self.undoing:
            self.undoing.answer(seat, agrees=agrees)
            self._has_news = True

    def _note_news(self) -> None:
        self._has_news = True

    def _follow(self, events: Sequence[Event]) -> None:
        if not isinstance(events[0], Helped | Revealed):
            self._position += 1
            for phone in self._phones.values():
                phone.start_anew()
            self._tell_all(events)
            self._has_news = True

    # The pages.

    def update(self, arrivals: Iterable[messages.Incoming], stage: Stage) -> bool:
        """Hear the pages and answer them. Says whether anything may have changed."""
        self._has_news |= stage is not self.stage
        self.stage = stage
        for connection, message in arrivals:
            self._has_news = True
            self._hear(connection, message)
        has_news, self._has_news = self._has_news, False
        if has_news:
            self._tell_all()
        return has_news

    def _hear(self, connection: messages.Connection, message: messages.Message | None) -> None:
        guest = self.guests.on(connection)
        if message is None:
            self.guests.leave(connection)
        elif isinstance(message, messages.Hello):
            if (chair := self.guests.greet(connection, message).chair) is not None:
                self._give_back(chair)
        elif guest and isinstance(message, messages.Knock):
            self.guests.knock(guest, message)
        elif guest and isinstance(message, messages.Act) and message.serial > guest.serial:
            guest.serial = message.serial
            if guest.chair in self._phones:
                with in_language(guest.language):
                    self._act(guest.chair, message)

    def _act(self, chair: int, act: messages.Act) -> None:
        phone, question = self._phones[chair], self.undoing and self.undoing.question
        if isinstance(act, messages.Vote):
            if question and act.at == question.number:
                self.vote(phone.seat, agrees=act.agrees)
        elif act.at != self._position:
            return
        elif isinstance(act, messages.Undo):
            self.ask_to_undo(phone.seat)
        elif isinstance(act, messages.Ready):
            if self.sitting.game.is_over:
                self._ready.add(chair)
        else:
            phone.act(act)

    def _tell_all(self, events: Sequence[Event] = ()) -> None:
        """A page is sent its whole screen, and only when that has changed."""
        for guest in self.guests:
            with in_language(guest.language):
                screen = self._screen(guest)
                text = msgspec.json.encode(screen).decode()
                if guest.connection and text != guest.last_told:
                    guest.last_told = text
                    if events and screen["screen"] == "table":
                        shows = screens.shows(events, self.sitting.game.rules)
                        text = msgspec.json.encode(screen | {"shows": shows}).decode()
                    guest.connection.send(text)

    def _screen(self, guest: Guest) -> Json:
        if guest.chair is None:
            return screens.at_the_door(guest)
        sitting, settings = self.sitting, self._settings
        faces = [
            screens.Face(self._picture_of(player), self.attendance(chair))
            for chair, player in enumerate(sitting.players)
        ]
        if self.undoing is None:
            return screens.lobby(sitting.players, faces, guest.chair)
        stamp = {"at": self._position, "serial": guest.serial}
        if self.stage is Stage.COUNTING:
            return stamp | screens.count(sitting, faces, is_ready=guest.chair in self._ready)
        phone = self._phones[guest.chair]
        return stamp | screens.table(
            Sight.of(sitting.game, [phone.seat]),
            screens.PublicSitting.of(sitting, faces, shows_score=settings.shows_score),
            phone,
            self.open_picks,
            self.undoing,
            is_paused=self.stage is Stage.PAUSED,
        )
