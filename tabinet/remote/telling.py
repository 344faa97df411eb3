"""What a page gives to a screen reader. Like its screen, it is made from a `Sight`.

Each announcement has a key that is the same in every language. The page announces those whose keys the screen
before did not have, so neither a repeated screen nor a lost one makes it repeat or skip any.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabinet.learning.naming import card_label, cards_called, sum_line, sums_line
from tabinet.play.events import Event, Jumped
from tabinet.play.narration import Narration
from tabinet.play.result_lines import headline
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sight import Sight
from tabinet.remote import screens
from tabinet.remote.phone_seat import PhoneSeat
from tabinet.remote.screens import Json, PublicSitting, Stage
from tabinet.remote.undoing import Undoing
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _, in_language, language, ngettext

# A page that sleeps holds up the game at its turn, so it misses at most a round.
_CHANGES_KEPT = 6

Announcement = tuple[str, str]  # Its key and its text.


class _Change(NamedTuple):
    position: int
    events: Sequence[Event]
    sight: Sight
    texts: dict[str, str]  # By language, since a capture takes some work to word.


class Story:
    """The last changes of a deal, as one seat is told them."""

    def __init__(self) -> None:
        self._changes: deque[_Change] = deque(maxlen=_CHANGES_KEPT)

    def add(self, position: int, events: Sequence[Event], sight: Sight) -> None:
        if isinstance(events[0], Jumped):
            self._changes.clear()
        self._changes.append(_Change(position, events, sight, {}))

    def told_by(self, narration: Narration) -> Iterator[Announcement]:
        for position, events, sight, texts in self._changes:
            if language() not in texts:
                texts[language()] = as_sentences(*(narration.event(event, sight) for event in events))
            yield f"change {position}", texts[language()]


def table_position(sight: Sight, public: PublicSitting, me: int) -> Json:
    return {
        "cards": {str(card): card_label(card, sight.rules) for card in (*sight.table, *sight.hand(me))},
        "seats": [
            _seat(sight, public, (me + step) % sight.players, me) for step in range(1, sight.players + 1)
        ],
        "score": public.narration.score(sight),
        # A page that has just been opened tells the position, and not how it came about.
        "position": public.narration.position(sight),
    }


def table_news(
    sight: Sight,
    public: PublicSitting,
    phone: PhoneSeat,
    story: Story,
    undoing: Undoing,
    stage: Stage,
    position: int,
) -> Json:
    status = screens.status(sight, public, stage)
    outcome = "" if undoing.question else undoing.news(public.names)
    past = [(f"vote {undoing.asked}", outcome), *story.told_by(public.narration)]
    present = [
        ("pause" if stage is Stage.PAUSED else f"turn {position}", status),
        _sum(phone),
        _note(sight, public, phone, stage),
    ]
    return {
        "sums": sums_line(phone.selection.sums).words,
        "past": _announcements(past),
        "present": _announcements(present),
    }


def count(score: Scoreboard, waits_for: str) -> Json:
    points = (ngettext("{count} point", "{count} points", each).format(count=each) for each in score.standing)
    sides = (f"{score.name(side)}: {text}" for side, text in zip(score.sides, points, strict=True))
    present = [("result", as_sentences(headline(score).text, *sides)), ("ready", waits_for)]
    return {"present": _announcements(present)}


def _announcements(announcements: Sequence[Announcement]) -> Json:
    return {key: as_sentences(text) for key, text in announcements if text}


def _seat(sight: Sight, public: PublicSitting, seat: int, me: int) -> str:
    narration = public.narration
    held = "" if seat == me else narration.hand(sight, seat)
    detail = screens.seat_detail(sight, public, seat, me).capitalize()
    return as_sentences(held, detail, narration.last_move(sight, seat))


def _sum(phone: PhoneSeat) -> Announcement:
    """The newest one that shows. The note tells a wrong one."""
    selection = phone.selection
    shown = [made for made in selection.sums[-1:] if screens.written(made) and not made.is_wrong]
    picks = sorted(map(str, selection.picks))
    return f"sum {selection.card} {' '.join(picks)}", sum_line(shown[0]).words if shown else ""


def _note(sight: Sight, public: PublicSitting, phone: PhoneSeat, stage: Stage) -> Announcement:
    text = screens.note(sight, public, phone, stage)
    if not text:
        return "", ""
    if not phone.note.text:
        with in_language("en"):
            return screens.note(sight, public, phone, stage), text
    # A hint points with light, and may name no card.
    glowing = cards_called(phone.glowing, sight.rules) if phone.shows_hint else ""
    pointing = glowing and _("Hint: {cards}.").format(cards=glowing)
    return f"note {phone.notes_given}", as_sentences(phone.note.words, pointing)
