"""One deal with phones: who answers for each seat, what the guests do in it, and what each is shown."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from tabinet.play.coach import Coach
from tabinet.play.deal import Deal
from tabinet.play.events import Event, Helped, Jumped, Revealed
from tabinet.play.needs import NeedsAt
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.seats import Computer, Person, Thinker
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.remote import messages, screens, telling
from tabinet.remote.phone_seat import PhoneSeat
from tabinet.remote.screens import Face, Json, PublicSitting, Stage
from tabinet.remote.undoing import Undoing
from tabinet.resources.texts import language
from tabinet.storage.settings import Settings


class _Description(NamedTuple):
    """A position, as one page shows it and reads it out."""

    source: object  # All that it was made from.
    sight: Sight
    public: PublicSitting
    shown: Json
    read: Json


class PhoneDeal:
    def __init__(
        self,
        deal: Deal,
        settings: Settings,
        thinker: Thinker,
        new_coach: Callable[[], Coach],
        needs_at: NeedsAt,
        on_news: Callable[[Sequence[Event]], object],
        position: int,
    ) -> None:
        """Before the deal starts. `on_news` gets the events of a change, if it has any."""
        self.deal, self.sitting = deal, deal.sitting
        self.undoing = Undoing(deal, lambda: on_news(()))
        self.position = position  # Rises with every change, undoing too, so that no number comes twice.
        self.ready: set[int] = set()  # The chairs that are ready for the next deal.
        self._settings, self._thinker, self._on_news = settings, thinker, on_news
        # By chair. A computer's has one too, since a latecomer may take it.
        self.phones = {
            self.sitting.chair_of(seat): PhoneSeat(
                deal, seat, new_coach(), needs_at, lambda: on_news(()), confirms=settings.always_confirm
            )
            for seat in range(len(deal.seats))
            if seat not in deal.here
        }
        self._stories = {chair: telling.Story() for chair in self.phones}
        self._descriptions: dict[int, _Description] = {}
        deal.listeners.append(self._follow)

    def hand_out_seats(self, stood_in: Collection[int]) -> None:
        """Each seat is answered for as its chair now says: by its guest, or by a computer."""
        if self.deal.is_over:
            return
        for chair, phone in self.phones.items():
            level = self.sitting.players[chair].level or (self._settings.level if chair in stood_in else None)
            if bool(level) != isinstance(self.deal.seats[phone.seat], Computer):
                self.sitting.helped |= chair in stood_in  # Or its moves would pass for the guest's own.
                phone.hand_to(Computer(self._thinker, level, self.sitting.id) if level else Person())
        self.undoing.excuse_computers()

    @property
    def open_picks(self) -> Selection | None:
        """What the guest whose turn it is has picked on the table. Their own card stays theirs to know."""
        phone = self.phones.get(self.sitting.chair_of(self.sitting.game.turn))
        return phone.selection.choose(None) if phone and phone.selection.picks else None

    def act(self, chair: int, act: messages.Act) -> None:
        phone, question = self.phones[chair], self.undoing.question
        if isinstance(act, messages.Vote):
            if question and act.at == question.number:
                self.undoing.answer(phone.seat, agrees=act.agrees)
        elif act.at != self.position:
            return
        elif isinstance(act, messages.Undo):
            self.undoing.ask(phone.seat)
        elif isinstance(act, messages.Ready):
            if self.deal.is_over:
                self.ready.add(chair)
        else:
            phone.act(act)

    def screen(self, chair: int, faces: Sequence[Face], stage: Stage, waits_for: str) -> Json:
        sitting, phone = self.sitting, self.phones[chair]
        if stage is Stage.COUNTING:
            waits_for = waits_for if chair in self.ready else ""
            reader = telling.count(Scoreboard.of(sitting), waits_for)
            return screens.count(sitting, faces, waits_for) | {"reader": reader}
        shows_score = self._settings.shows_score and stage is not Stage.ADDING_UP
        _source, sight, public, shown, read = self._described(chair, faces, shows_score=shows_score)
        choices = screens.table_choices(sight, public, phone, self.open_picks, self.undoing, stage)
        story = self._stories[chair]
        news = telling.table_news(sight, public, phone, story, self.undoing, stage, self.position)
        return shown | choices | {"reader": read | news}

    def _described(self, chair: int, faces: Sequence[Face], *, shows_score: bool) -> _Description:
        """Kept, since every tap of any guest makes all screens anew."""
        source = self.sitting.game, self.sitting.players, list(faces), shows_score, language()
        if chair not in self._descriptions or self._descriptions[chair].source != source:
            phone = self.phones[chair]
            sight = self._sight(phone)
            public = PublicSitting.of(self.sitting, faces, phone.seat, shows_score=shows_score)
            shown = screens.table_position(sight, public, phone.seat)
            read = telling.table_position(sight, public, phone.seat)
            self._descriptions[chair] = _Description(source, sight, public, shown, read)
        return self._descriptions[chair]

    def _sight(self, phone: PhoneSeat) -> Sight:
        return Sight.of(self.sitting.game, [phone.seat])

    def stop(self) -> None:
        """No hint that is still being thought about will come."""
        for phone in self.phones.values():
            phone.start_anew()

    def _follow(self, events: Sequence[Event]) -> None:
        if not isinstance(events[0], Helped | Revealed):
            self.position += 1
            for chair, phone in self.phones.items():
                phone.start_anew()
                self._stories[chair].add(self.position, events, self._sight(phone))
            # An undo may go back in several jumps, and only the last is worth telling.
            self._on_news(() if isinstance(events[0], Jumped) else events)
