"""What a page is told to show, as JSON. During a deal it is made from a `Sight`, which has no hidden card."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from tabinet.learning.family_words import rule_of
from tabinet.learning.naming import cards_called
from tabinet.play import events as happened
from tabinet.play.counting import CountStep, lifted_in_words, steps_of
from tabinet.play.naming import player_name
from tabinet.play.narration import Narration
from tabinet.play.next_deal import next_deal_label
from tabinet.play.result_lines import headline
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.play.sitting import ChairSide, Player, Sitting
from tabinet.remote.phone_seat import PhoneSeat
from tabinet.remote.undoing import Undoing, question_text
from tabinet.resources.texts import N_, _, ngettext
from tabinet.rules import Card, Move, Rules
from tabinet.rules.adding import Sum, capture_sums

Json = dict[str, object]


class Stage(Enum):
    INVITING = auto()
    PLAYING = auto()
    PAUSED = auto()  # A menu covers the table.
    ADDING_UP = auto()  # The computer counts, and has not shown the result yet.
    COUNTING = auto()


class Attendance(Enum):
    """Each with the words under the player's name."""

    PRESENT = ""
    INVITED = N_("not here yet")
    AWAY = N_("away")
    STOOD_IN = N_("the computer plays")


class Face(NamedTuple):
    picture: str
    attendance: Attendance


class PublicSitting(NamedTuple):
    """All that a page may learn from the sitting, which also holds the deck."""

    faces: list[Face]  # By seat.
    score: Scoreboard
    narration: Narration  # Its names and sides are as this page's guest reads them.

    @classmethod
    def of(cls, sitting: Sitting, faces: Sequence[Face], me: int, *, shows_score: bool) -> "PublicSitting":
        chairs, score = list(map(sitting.chair_of, range(len(faces)))), Scoreboard.of(sitting)
        names = [player_name(sitting.players, chair) for chair in chairs]
        rows = [score.row(side, chairs[me]) for side in sitting.sides_by_seat]
        narration = Narration(names, rows, me, shows_score, score.caption)
        return cls([faces[chair] for chair in chairs], score, narration)

    @property
    def names(self) -> Sequence[str]:
        return self.narration.names


def _names(cards: Sequence[Card]) -> list[str]:
    return [str(card) for card in cards]


def own_seat(player: Player, picture: str) -> Json:
    """A stored player's name is changed at the computer."""
    return {"name": player.name, "picture": picture, "mayRename": player.profile is None}


def lobby(sitting: Sitting, faces: Sequence[Face], own_chair: int) -> Json:
    players, score = sitting.players, Scoreboard.of(sitting)
    return {
        "screen": "lobby",
        "teams": [list(score.chairs_of(side)) for side in score.sides if score.has_teams],
        "players": [
            {
                "name": player_name(players, chair) if face.picture or not players[chair].remote else "",
                "picture": face.picture,
                "detail": _(face.attendance.value),
                "isMe": chair == own_chair,
            }
            for chair, face in enumerate(faces)
        ],
    }


def table_position(sight: Sight, public: PublicSitting, me: int) -> Json:
    """The part of the table that no pick or note changes."""
    return {
        "screen": "table",
        "me": me,
        "seats": [_seat(sight, public, seat, me) for seat in range(sight.players)],
        "sides": [_side(sight, public, me + step) for step in range(len(sight.piles))],
        "caption": public.score.caption,
        "stock": sight.stock_size,
        "hand": _names(sight.hand(me)),
        "table": _names(sight.table),
    }


def table_choices(
    sight: Sight,
    public: PublicSitting,
    phone: PhoneSeat,
    open_picks: Selection | None,
    undoing: Undoing,
    stage: Stage,
) -> Json:
    me, own = phone.seat, phone.selection
    status_text = status(sight, public, stage)
    has_offer = sight.offer_is_open and sight.turn == me
    return {
        "card": own.card and str(own.card),
        "picks": _names(own.picks),
        "sums": _sums(own.sums),
        # Without sums: only the card that is still hidden would say how they are grouped.
        "othersPicks": _names(open_picks.picks) if open_picks and sight.turn != me else [],
        "glowing": _names(phone.glowing),
        "note": note(sight, public, phone, stage),
        # These two come from elsewhere, and take the note's place until the guest does something.
        "news": "" if undoing.question else undoing.news(public.names),
        "pause": status_text if stage is Stage.PAUSED else "",
        "status": status_text,
        "hasOffer": has_offer,
        "may": {
            "choose": not (sight.offer_is_open or phone.has_moved),
            "move": phone.may_move,
            "take": phone.capture is not None,
            "undo": undoing.can_ask(me),
        },
        "question": _question(undoing, public, me),
    }


def _seat(sight: Sight, public: PublicSitting, seat: int, me: int) -> Json:
    face, side = public.faces[seat], sight.side_of(seat)
    last = next((turn.move for turn in reversed(sight.history) if turn.seat == seat and turn.move.card), None)
    return {
        "name": public.names[seat],
        "picture": face.picture,
        "detail": seat_detail(sight, public, seat, me),
        "isAway": face.attendance is not Attendance.PRESENT,
        "marker": public.narration.sides[side].marker,
        "cards": len(sight.hands[seat]),
        "hasTurn": seat == sight.turn and not sight.is_over,
        "last": last and _last_move(last),
    }


def seat_detail(sight: Sight, public: PublicSitting, seat: int, me: int) -> str:
    is_partner = seat != me and sight.side_of(seat) == sight.side_of(me)
    return _(public.faces[seat].attendance.value) or (_("partner") if is_partner else "")


def _last_move(move: Move) -> Json:
    how_many = ngettext("{count} card", "{count} cards", len(move.taken)).format(count=len(move.taken))
    return {"card": str(move.card), "takes": _names(move.taken), "howMany": how_many}


def _side(sight: Sight, public: PublicSitting, seat: int) -> Json:
    side, score = sight.side_of(seat), public.score
    row = public.narration.sides[side]
    return {
        "name": row.name,
        "marker": row.marker,
        "score": row.points(sight.scores[side]) if public.narration.shows_score else None,
        "total": row.total if score.has_totals else None,
        "target": score.target,
        "tablas": sum(tabla.side == side for tabla in sight.face_up),
        "tookLast": side == sight.last_capturer,
        "whenLifted": public.narration.lifted(side),
    }


def written(made: Sum) -> str:
    if len(made.terms) == 1 and (made.is_complete or not made.target):
        return ""
    return f"{made} > {made.target}" if made.excess else str(made)


def _sums(sums: Sequence[Sum]) -> list[Json]:
    return [
        {
            "cards": _names(made.cards),
            "text": written(made),
            "isRight": made.is_complete,
            "isOver": made.is_wrong,
        }
        for made in sums
    ]


def note(sight: Sight, public: PublicSitting, phone: PhoneSeat, stage: Stage) -> str:
    if stage is Stage.ADDING_UP:
        return _("The points are being counted at the computer.")
    return phone.note.text or _advice(sight, phone) or _head_start(sight, public.score, phone)


def _advice(sight: Sight, phone: PhoneSeat) -> str:
    is_first_turn = sight.turn == phone.seat and len(sight.history) < sight.players
    if sight.rules.families and is_first_turn and not phone.selection:
        return rule_of(sight.rules.families).text
    if not (sight.offer_is_open and sight.turn == phone.seat):
        return ""
    if phone.must_keep:
        return _("Keep them: two or more of them score.")
    return _("Keep these four cards, or put them on the table?")


def _head_start(sight: Sight, score: Scoreboard, phone: PhoneSeat) -> str:
    """Why the score does not start from nothing, until the guest has chosen a first card."""
    has_begun = phone.selection or any(turn.seat == phone.seat and turn.move.card for turn in sight.history)
    if has_begun or (score.target and score.deal > 1):
        return ""
    return " ".join(
        ngettext(
            "A head start for {name}: {count} point.", "A head start for {name}: {count} points.", points
        ).format(name=score.name(side), count=points)
        for side, points in zip(score.sides, score.head_start, strict=False)
        if points
    )


def status(sight: Sight, public: PublicSitting, stage: Stage) -> str:
    if stage is Stage.PAUSED:
        return _("Paused at the computer")
    return _("Let's count the points") if sight.is_over else public.narration.turn(sight)


def _question(undoing: Undoing, public: PublicSitting, me: int) -> Json | None:
    question = undoing.question
    if question is None:
        return None
    awaits_me = me in question.unanswered
    text = question_text(question, public.names, is_ours=not awaits_me)
    return {"number": question.number, "text": text, "isMine": me == question.asker, "awaitsMe": awaits_me}


def shows(events: Sequence[happened.Event], rules: Rules) -> list[Json]:
    """What the page acts out on its way to the new position."""

    def show(event: happened.Event) -> Json | None:
        match event:
            case happened.Played(seat, card, takes):
                sums = _sums(capture_sums(Move(card, takes), rules))
                return {
                    "kind": "played",
                    "seat": seat,
                    "card": str(card),
                    "takes": _names(takes),
                    "sums": sums,
                }
            case happened.TablaMade(seat):
                return {"kind": "tabla", "seat": seat, "text": _("Tablă!")}
            case happened.Lifted(tabla=lost):
                return {"kind": "lifted", "seat": lost.side}
            case happened.Leftovers(side, cards):
                return {"kind": "leftovers", "seat": side, "takes": _names(cards)}
            case happened.Shuffled():
                return {"kind": "shuffled"}
        return None

    return list(filter(None, map(show, events)))


def count(sitting: Sitting, faces: Sequence[Face], waits_for: str) -> Json:
    """Only once the deal is over. A guest who is ready is told what the next one `waits_for`."""
    score, steps = Scoreboard.of(sitting), steps_of(sitting)

    def line(step: CountStep, side: ChairSide) -> Json:
        cards = [item.card for item in step.items[side] if item.card]
        return {
            "title": _(step.kind.value),
            "points": step.points(side),
            "lifted": lifted_in_words(step.lifted(side)) if step.lifted(side) else "",
            "cards": _names(cards),
            "cardsCalled": cards_called(cards, sitting.game.rules),
        }

    return {
        "screen": "count",
        "headline": headline(score).text,
        "sides": [
            {
                "name": score.name(side),
                "pictures": [faces[chair].picture for chair in score.chairs_of(side)],
                "marker": side,
                "points": score.points[side],
                "standing": score.standing[side],
                "hasWon": side == score.winner,
                "target": score.target,
                "lines": [line(step, side) for step in steps if step.items[side]],
            }
            for side in score.sides
        ],
        "wayOn": waits_for or next_deal_label(score),
        "isReady": bool(waits_for),
    }
