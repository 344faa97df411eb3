"""Brings the guests at the door to their chairs, and tells each page its screen. All on the main thread."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import msgspec

from tabinet.people.names import clean_name
from tabinet.play.coach import Coach
from tabinet.play.companies import renamed
from tabinet.play.deal import Deal
from tabinet.play.events import Event
from tabinet.play.head_starts import HeadStarts
from tabinet.play.naming import player_name
from tabinet.play.needs import NeedsAt
from tabinet.play.seats import Thinker
from tabinet.play.sitting import Player, Sitting
from tabinet.remote import messages, screens
from tabinet.remote.chairs import FREE_SEAT, Chairs
from tabinet.remote.door import Door, Guest, Standing
from tabinet.remote.guest_book import GuestBook
from tabinet.remote.phone_deal import PhoneDeal
from tabinet.remote.screens import Attendance, Json, Stage
from tabinet.resources.texts import _, in_language
from tabinet.storage.settings import Settings


class Party:
    def __init__(
        self,
        sitting: Sitting,
        book: GuestBook,
        settings: Settings,
        picture_of: Callable[[Player], str],
        save: Callable[[Sitting], object],
        head_starts: HeadStarts | None = None,
    ) -> None:
        self.door = Door(book)
        self.chairs = Chairs(sitting, settings.level, self._follow_chairs, head_starts)
        self.playing: PhoneDeal | None = None
        self.stage = Stage.INVITING
        self._settings, self._picture_of, self._save = settings, picture_of, save
        self._has_news = False

    # Who is here.

    def guest_in(self, chair: int) -> Guest | None:
        return self.door.holder_of(self.chairs.players[chair].proof)

    def attendance(self, chair: int) -> Attendance:
        guest = self.guest_in(chair)
        if chair in self.chairs.stood_in:
            return Attendance.STOOD_IN
        if chair not in self.chairs.on_phones or (guest and guest.connection):
            return Attendance.PRESENT
        return Attendance.AWAY if guest else Attendance.INVITED

    @property
    def left_chairs(self) -> list[int]:
        """Those that are somebody's, whose page is not open."""
        taken = (chair for chair in self.chairs.on_phones if self.chairs.players[chair] != FREE_SEAT)
        return [chair for chair in taken if not ((guest := self.guest_in(chair)) and guest.connection)]

    @property
    def spare_chairs(self) -> list[int]:
        """Those that a newcomer may take over: a computer's, or in a new game that of an absent guest."""
        not_come = [chair for chair in self.left_chairs if self.chairs.is_new and not self.guest_in(chair)]
        return [*not_come, *self.chairs.of_computers]

    @property
    def has_a_person(self) -> bool:
        """Someone has come on a phone, or sits at the computer."""
        return any(map(self.guest_in, self.chairs.on_phones)) or bool(self.chairs.sitting.people_here)

    # Who is ready for the next deal.

    @property
    def all_are_ready(self) -> bool:
        return bool(self._present) and not (self._starts_at_computer or self._not_ready)

    @property
    def readiness(self) -> str:
        """For the computer's count."""
        if self._not_ready:
            return _("For the next deal, we are waiting for: {names}.").format(
                names=self._names(self._not_ready)
            )
        ready = self._names(self._present)
        return ready and _("Ready for the next deal: {names}.").format(names=ready)

    @property
    def _waits_for(self) -> str:
        """For a guest who is ready."""
        if self._starts_at_computer or not self._not_ready:
            return _("The next deal starts at the computer.")
        return _("Waiting for: {names}.").format(names=self._names(self._not_ready))

    @property
    def _starts_at_computer(self) -> bool:
        """Someone plays there, or has a knock to answer."""
        return self.playing is None or bool(self.playing.deal.here or self.door.knocking)

    @property
    def _present(self) -> list[int]:
        return [chair for chair in self.chairs.on_phones if self.attendance(chair) is Attendance.PRESENT]

    @property
    def _not_ready(self) -> list[int]:
        ready = self.playing.ready if self.playing else set()
        return [chair for chair in self._present if self._is_dealt_in(chair) and chair not in ready]

    def _names(self, chairs: Iterable[int]) -> str:
        return ", ".join(player_name(self.chairs.players, chair) for chair in chairs)

    def _is_dealt_in(self, chair: int) -> bool:
        """Whoever took the chair after the deal was over is not."""
        dealt = self.playing.sitting.players[chair] if self.playing else None
        return dealt is not None and dealt.proof == self.chairs.players[chair].proof

    # What the host decides. While she was choosing, the guest may have gone, or the chair been taken.

    def let_in(self, guest: Guest, chair: int, player: Player) -> None:
        """As a newcomer, into the free chair or a spare one."""
        is_open = chair == self.chairs.free or chair in self.spare_chairs
        if guest in self.door.knocking and is_open and not self.chairs.seats_profile(player.profile):
            self._seat(guest, chair, player)

    def let_back(self, guest: Guest, chair: int, player: Player) -> None:
        """The host knows the guest for the `player` of this chair. The page that had it loses it."""
        if guest in self.door.knocking and chair in self.left_chairs and self.chairs.players[chair] == player:
            self.door.dismiss(player.proof, Standing.MOVED)
            self._seat(guest, chair, player)

    def refuse(self, guest: Guest) -> None:
        if guest.standing is Standing.KNOCKING:
            guest.standing, self._has_news = Standing.REFUSED, True

    def remove(self, chair: int, player: Player) -> None:
        if self.chairs.players[chair] == player:
            self.door.dismiss(player.proof, Standing.REMOVED)
            self.chairs.vacate(chair)

    def stand_in(self, chair: int) -> None:
        """A computer plays for this chair, until its guest is back."""
        self.chairs.stood_in.add(chair)
        self._follow_chairs()

    def start(self) -> None:
        self.chairs.close([chair for chair in self.chairs.on_phones if not self.guest_in(chair)])
        self.stage = Stage.PLAYING

    def _seat(self, guest: Guest, chair: int, player: Player) -> None:
        self.door.admit(guest)
        player = replace(player, picture=player.picture or guest.picture, remote=True, proof=guest.proof)
        self.door.book.write(player)
        self.chairs.seat(chair, player)

    def _follow_chairs(self) -> None:
        self._has_news, sitting = True, self.chairs.sitting
        if playing := self.playing:
            playing.hand_out_seats(self.chairs.stood_in)
            # Between two deals of a match too, or Continue would bring back someone who has left.
            if sitting is playing.sitting or (sitting.target and sitting.earlier):
                self._save(sitting)

    # The deals.

    def as_now_seated(self, sitting: Sitting) -> Sitting:
        """The next deal, with whoever came or went during the count. Any other game stays as it is."""
        last, ours = self.playing and self.playing.sitting, self.chairs.sitting
        follows = last and sitting.just_shuffled and _is_same_table(sitting, last)
        return ours if follows and ours is not last else sitting

    def goes_on_with(self, sitting: Sitting) -> bool:
        """The same people sit down to the same cards, so nobody has to be invited."""
        return _is_same_table(sitting, self.chairs.sitting) and self.stage is not Stage.INVITING

    def join(
        self, deal: Deal, thinker: Thinker, new_coach: Callable[[], Coach], needs_at: NeedsAt
    ) -> PhoneDeal:
        """Before the deal starts."""
        position = self.playing.position if self.playing else 0
        self.playing = PhoneDeal(
            deal, self._settings, thinker, new_coach, needs_at, self._note_news, position
        )
        self.chairs.sitting, self.stage = deal.sitting, Stage.PLAYING
        self.playing.hand_out_seats(self.chairs.stood_in)
        return self.playing

    def _note_news(self, events: Sequence[Event]) -> None:
        self._has_news = True
        if events:
            self._tell_all(events)

    # What the pages say.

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
        guest = self.door.on(connection)
        if message is None:
            self.door.hang_up(connection)
        elif isinstance(message, messages.Hello):
            self._welcome(self.door.greet(connection, message))
        elif guest and isinstance(message, messages.Knock):
            self._hear_name(guest, clean_name(message.name), message.picture)
        elif guest and isinstance(message, messages.Leave):
            self._see_off(guest)
        elif guest and isinstance(message, messages.Act) and message.serial > guest.serial:
            guest.serial, chair = message.serial, self.chairs.of(guest.proof)
            if self.playing and chair is not None and self._is_playing(chair):
                with in_language(guest.language):
                    self.playing.act(chair, message)

    def _is_playing(self, chair: int) -> bool:
        return self._is_dealt_in(chair) and chair not in self.chairs.stood_in

    def _welcome(self, guest: Guest) -> None:
        """A known page has its own chair again, or takes a seat that was laid for a phone, or knocks."""
        chairs, known = self.chairs, self.door.book.player(guest.proof)
        chair = chairs.of(guest.proof)
        if chair is not None and chair in chairs.stood_in:
            chairs.stood_in.discard(chair)
            self._follow_chairs()
        elif known and chair is None and guest.standing is Standing.ARRIVED:
            if (free := chairs.laid_for(guest.proof)) is not None and not chairs.seats_profile(known.profile):
                self._seat(guest, free, known)
            else:
                self.door.hear_knock(guest)

    def _hear_name(self, guest: Guest, name: str, picture: str) -> None:
        """The host must let in the very name that is on the screen, so it cannot change while it waits."""
        chair = self.chairs.of(guest.proof)
        if chair is None and guest.standing is not Standing.KNOCKING:
            guest.name, guest.picture = name, picture
            self.door.hear_knock(guest)
        elif chair is not None and self.chairs.players[chair].profile is None:
            self._seat(guest, chair, renamed(self.chairs.players[chair], name, picture))

    def _see_off(self, guest: Guest) -> None:
        """The phone may be handed to someone else now."""
        chair, guest.standing = self.chairs.of(guest.proof), Standing.ARRIVED
        self.door.forget(guest.proof)
        if chair is not None:
            self.chairs.vacate(chair)

    # What the pages are told.

    def _tell_all(self, events: Sequence[Event] = ()) -> None:
        """A page is sent its whole screen, and only when that has changed."""
        for guest in self.door:
            with in_language(guest.language):
                screen = self._screen(guest)
                text = msgspec.json.encode(screen).decode()
                if guest.connection and text != guest.last_told:
                    guest.last_told = text
                    if events and screen["screen"] == "table":
                        shows = screens.shows(events, self.chairs.sitting.game.rules)
                        text = msgspec.json.encode(screen | {"shows": shows}).decode()
                    guest.connection.send(text)

    def _screen(self, guest: Guest) -> Json:
        if (chair := self.chairs.of(guest.proof)) is None:
            return {"screen": guest.standing.value}  # Nothing of the game, not even who plays.
        players = self.chairs.players
        own = {"own": screens.own_seat(players[chair], self._picture_of(players[chair]))}
        if chair in self.chairs.stood_in:
            return own | {"screen": "stoodIn"}
        if self.playing is None or not self._is_dealt_in(chair):
            return own | screens.lobby(self.chairs.sitting, self._faces(players), chair)
        faces = self._faces(self.playing.sitting.players)
        screen = self.playing.screen(chair, faces, self.stage, self._waits_for)
        return own | {"at": self.playing.position, "serial": guest.serial} | screen

    def _faces(self, players: Sequence[Player]) -> list[screens.Face]:
        return [
            screens.Face(self._picture_of(player), self.attendance(chair))
            for chair, player in enumerate(players)
        ]


def _is_same_table(one: Sitting, other: Sitting) -> bool:
    return (one.players, one.game.rules) == (other.players, other.game.rules)
