"""What a page is told to show, as JSON. During a deal it is made from a `Sight`, which has no hidden card."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from tabinet.learning.family_words import rule_of
from tabinet.play import events as happened
from tabinet.play.counting import lifted_in_words, steps_of
from tabinet.play.naming import player_name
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

    names: list[str]  # By seat, like the next two.
    faces: list[Face]
    chairs: list[int]
    sides: list[ChairSide]  # By `SeatSide`.
    score: Scoreboard
    shows_score: bool

    @classmethod
    def of(cls, sitting: Sitting, faces: Sequence[Face], *, shows_score: bool) -> "PublicSitting":
        chairs = list(map(sitting.chair_of, range(len(faces))))
        names = [player_name(sitting.players, chair) for chair in chairs]
        faces = [faces[chair] for chair in chairs]
        return cls(names, faces, chairs, sitting.sides_by_seat, Scoreboard.of(sitting), shows_score)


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


def table(
    sight: Sight,
    public: PublicSitting,
    phone: PhoneSeat,
    open_picks: Selection | None,
    undoing: Undoing,
    stage: Stage,
) -> Json:
    me, own, hint = phone.seat, phone.selection, phone.hint
    pause = _("Paused at the computer") if stage is Stage.PAUSED else ""
    adding_up = _("The points are being counted at the computer.") if stage is Stage.ADDING_UP else ""
    has_offer = sight.offer_is_open and sight.turn == me
    return {
        "screen": "table",
        "me": me,
        "seats": [_seat(sight, public, seat, me) for seat in range(sight.players)],
        "sides": [_side(sight, public, me + step, me) for step in range(len(sight.piles))],
        "caption": public.score.caption,
        "stock": sight.stock_size,
        "hand": _names(sight.hand(me)),
        "table": _names(sight.table),
        "card": own.card and str(own.card),
        "picks": _names(own.picks),
        "sums": _sums(own.sums),
        # Without sums: only the card that is still hidden would say how they are grouped.
        "othersPicks": _names(open_picks.picks) if open_picks and sight.turn != me else [],
        "glowing": _names([card for card in (hint.card, *hint.table_cards) if card]) if hint else [],
        "note": adding_up or _note(sight, phone) or _head_start(sight, public.score, phone),
        # These two come from elsewhere, and take the note's place until the guest does something.
        "news": "" if undoing.question else undoing.news(public.names),
        "pause": pause,
        "status": pause or _status(sight, public, phone),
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
    is_partner = seat != me and side == sight.side_of(me)
    return {
        "name": public.names[seat],
        "picture": face.picture,
        "detail": _(face.attendance.value) or (_("partner") if is_partner else ""),
        "isAway": face.attendance is not Attendance.PRESENT,
        "marker": public.sides[side],
        "cards": len(sight.hands[seat]),
        "hasTurn": seat == sight.turn and not sight.is_over,
        "last": last and _last_move(last),
    }


def _last_move(move: Move) -> Json:
    how_many = ngettext("{count} card", "{count} cards", len(move.taken)).format(count=len(move.taken))
    return {"card": str(move.card), "takes": _names(move.taken), "howMany": how_many}


def _side(sight: Sight, public: PublicSitting, seat: int, me: int) -> Json:
    side, score = sight.side_of(seat), public.score
    row = score.row(public.sides[side], public.chairs[me])
    return {
        "name": row.name,
        "marker": row.marker,
        "score": row.points(sight.scores[side]) if public.shows_score else None,
        "total": row.total if score.has_totals else None,
        "target": score.target,
        "tablas": sum(tabla.side == side for tabla in sight.face_up),
        "tookLast": side == sight.last_capturer,
        "whenLifted": _when_lifted(score, row.name, is_own=side == sight.side_of(me)),
    }


def _when_lifted(score: Scoreboard, name: str, *, is_own: bool) -> str:
    """What is said if this side loses a tablă."""
    if is_own:
        return _("Our tablă is lifted: −1") if score.has_teams else _("Your tablă is lifted: −1")
    if score.has_teams:
        return _("The other side's tablă is lifted: −1")
    return _("{name} loses a tablă: −1").format(name=name)


def _sums(sums: Sequence[Sum]) -> list[Json]:
    def written(made: Sum) -> str:
        if len(made.terms) == 1 and (made.is_complete or not made.target):
            return ""
        return f"{made} > {made.target}" if made.excess else str(made)

    return [
        {
            "cards": _names(made.cards),
            "text": written(made),
            "isRight": made.is_complete,
            "isOver": made.is_wrong,
        }
        for made in sums
    ]


def _note(sight: Sight, phone: PhoneSeat) -> str:
    is_first_turn = sight.turn == phone.seat and len(sight.history) < sight.players
    if sight.rules.families and is_first_turn and not (phone.note or phone.selection):
        return rule_of(sight.rules.families).text
    if phone.note or not (sight.offer_is_open and sight.turn == phone.seat):
        return phone.note
    if phone.must_keep:
        return _("Two of these score, so you keep them.")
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


def _status(sight: Sight, public: PublicSitting, phone: PhoneSeat) -> str:
    if sight.is_over:
        return _("Let's count the points")
    if sight.turn == phone.seat:
        return _("Your turn!")
    return _("{name} is playing").format(name=public.names[sight.turn])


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
                "lines": [
                    {
                        "title": _(step.kind.value),
                        "points": step.points(side),
                        "lifted": lifted_in_words(step.lifted(side)) if step.lifted(side) else "",
                        "cards": _names([item.card for item in step.items[side] if item.card]),
                    }
                    for step in steps
                    if step.items[side]
                ],
            }
            for side in score.sides
        ],
        "wayOn": waits_for or next_deal_label(score),
        "isReady": bool(waits_for),
    }
