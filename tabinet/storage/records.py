"""A record: one deal as JSON, with the seats and the match around it."""

from collections.abc import Container, Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta

from tabinet.opponents import LEVELS
from tabinet.people.clock import Stamp, Time
from tabinet.people.profile import Id
from tabinet.play.daily import day_of
from tabinet.play.identity import clean_chairs
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player, Sitting
from tabinet.play.summary import Margin, Points, Summary, deck_checksum
from tabinet.resources.texts import N_, _
from tabinet.rules import Card, Game, IllegalMove, Rules
from tabinet.rules.dealing import LAST_DEAL_NUMBER
from tabinet.rules.family_rules import DECK_SIZES
from tabinet.storage.errors import RecordError
from tabinet.storage.house_rules import RULE_NAMES, read_rules, refuse_misplaced, rule_fields
from tabinet.storage.reading import FORMAT, bad_field, naming, parse_object, read_limited, text_of, versioned

PROFILE_KIND: Final = "tabinet-player"
_NO_NUMBER_CARD = N_("{text} is not a number from 1 to 100 with a letter from A to W.")

Count = Annotated[int, Meta(ge=0, le=1000)]
Target = Annotated[int, Meta(ge=1, le=1_000_000)]


class Details(msgspec.Struct, frozen=True, omit_defaults=True):
    """All that is optional. It sits under one key, so that it cannot clash with another program's fields."""

    id: Id | None = None
    origin: Id | None = None  # The id that it had before it went another way than the stored game.
    chairs: tuple[Player, ...] = ()
    first: Annotated[int, Meta(ge=0, le=3)] = 0
    number: Annotated[int, Meta(ge=0, le=LAST_DEAL_NUMBER)] | None = None
    target: Target | None = None
    earlier: tuple[tuple[Points, ...], ...] = ()
    redo: tuple[str, ...] = ()
    helped: bool = False
    match: Id | None = None
    head_start: tuple[Points, ...] = ()
    open_hands: bool = False
    repeated: bool = False
    occasion: Annotated[str, Meta(max_length=100)] = ""
    hints: tuple[tuple[Count, Count], ...] = ()  # Pairs of a move and the steps shown for it.
    answered: Count = 0  # `Sitting.furthest_move_before_undo`.
    owner: Id | None = None
    saved: Time = 0.0
    stamp: Stamp | None = None
    given_up: bool = False
    thrown_away: bool = False  # It is given up too.
    trial: bool = False
    rated: bool | None = None
    begun: Time = 0.0
    begun_stamp: Stamp | None = None
    forfeit: Margin | None = None
    # The rest follows from the moves. It is stored so that a list of games need not play each one through.
    scores: tuple[Points, ...] = ()
    tablas: tuple[Points, ...] = ()
    over: bool = False
    match_goes_on: bool = False
    stake: Margin | None = None


# A detail is copied to and from the field of the same name, but for the few that have to be converted.
_AS_IN_SUMMARY = (set(Details.__struct_fields__) & set(Summary.__struct_fields__)) - {"id", "match"}
_AS_IN_SITTING = (set(Details.__struct_fields__) & set(Sitting.__dataclass_fields__)) - {"id", "hints"}


def _named(source: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


class Record(msgspec.Struct, frozen=True, kw_only=True):
    format: int
    players: Annotated[int, Meta(ge=2, le=4)]
    rules: dict[str, Any] = {}
    deck: tuple[str, ...]
    moves: tuple[str, ...]
    sitting: Details = Details()

    @property
    def id(self) -> str:
        return self.sitting.id or ""

    @property
    def can_continue(self) -> bool:
        return not self.sitting.over or self.sitting.match_goes_on

    @property
    def match(self) -> str | None:
        """The first release gave a match no id, so there the deal's own id stands for it."""
        details = self.sitting
        return None if details.target is None else details.match or details.origin or details.id

    @property
    def line(self) -> tuple[str, ...]:
        """The deck and every move, undone ones too.

        Giving up and throwing away count as the last moves, so no other state of the deal takes its place.
        """
        ending = ("give up",) * self.sitting.given_up + ("throw away",) * self.sitting.thrown_away
        return self.deck + self.moves + self.sitting.redo + ending

    @property
    def moves_reached(self) -> int:
        """How far the deal has ever been played."""
        return max(len(self.moves) + len(self.sitting.redo), self.sitting.answered)

    @property
    def summary(self) -> Summary:
        """Raises ValueError if the details do not fit together."""
        details, rules = self.sitting, read_rules(self.rules)
        totals: tuple[int, ...] = ()
        if details.target:
            start = Scoreboard.at_start(
                details.chairs, len(details.scores), details.head_start, details.target
            )
            totals = start.sheet(details.earlier, details.scores, is_over=details.over)[-1].totals
        return Summary(
            **_named(details, _AS_IN_SUMMARY),
            id=self.id,
            moves=len(self.moves),
            highest=rules.highest,
            families=rules.families,
            deal=len(details.earlier) + 1,
            match=self.match,
            ends_match=details.over and details.target is not None and not details.match_goes_on,
            deck=deck_checksum(self.deck),
            totals=totals,
        )

    def continues(self, other: "Record") -> bool:
        """It is the same game as the other, and at least as far on."""
        return self.line[: len(other.line)] == other.line

    def is_next_deal_after(self, earlier: "Record") -> bool:
        now, then = self.sitting, earlier.sitting
        if now.match:
            same_match = now.match == earlier.match
        else:  # The first release gave a match no id.
            same_match = not then.match and (now.chairs, now.target) == (then.chairs, then.target)
        return then.over and same_match and now.earlier == (*then.earlier, then.scores)

    def with_help_of(self, other: "Record") -> "Record":
        """Help that was given in either state of one game counts for both."""
        ours, theirs = self.sitting, other.sitting
        # A deal that was at stake in the other state cannot be made friendly in this one.
        forfeits = (ours.forfeit, theirs.forfeit, theirs.stake if ours.rated is False else None)
        forfeit = min((margin for margin in forfeits if margin is not None), default=None)
        rated = forfeit is not None or (theirs.rated if ours.rated is None else ours.rated)
        return self.amended(
            rated=rated,
            begun=ours.begun or theirs.begun,
            # One of the two may have lost its stamps in an earlier release.
            begun_stamp=ours.begun_stamp or (theirs.begun_stamp if ours.begun in (0, theirs.begun) else None),
            stamp=ours.stamp or (theirs.stamp if ours.saved == theirs.saved else None),
            forfeit=forfeit,
            stake=ours.stake if forfeit is None else None,
            helped=ours.helped or theirs.helped,
            repeated=ours.repeated or theirs.repeated,
            hints=tuple(dict(sorted(ours.hints + theirs.hints)).items()),
            answered=max(ours.answered, theirs.answered),
        )

    def amended(self, **details: object) -> "Record":
        return msgspec.structs.replace(self, sitting=msgspec.structs.replace(self.sitting, **details))


def read_record(path: Path | str) -> Sitting:
    path = Path(path)
    with naming(path):
        return replace(to_sitting(parse_record(text_of(read_limited(path)))), from_file=True)


def parse_record(text: str) -> Record:
    fields = parse_object(text)
    if fields.get("kind") == PROFILE_KIND:
        raise RecordError(_("This is a player's file, not a game. Drop it on the window to import it."))
    return record_of(fields)


def record_of(fields: dict[str, Any]) -> Record:
    record = versioned(fields, Record)
    unknown = _unknown(fields, Record.__struct_fields__) | {
        "rules": _unknown(record.rules, RULE_NAMES),
        "sitting": _unknown(fields.get("sitting", {}), Details.__struct_fields__),
    }
    refuse_misplaced(unknown, read_rules(record.rules), len(record.deck))
    return record


def _unknown(fields: dict[str, Any], known: Container[str]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in known}


def to_record(sitting: Sitting, *, owner: str | None = None, saved: float = 0.0) -> Record:
    last = sitting.games[-1]
    if not last.deck:
        raise RecordError(_("A practice position cannot be saved as a game."))
    if last.is_over:  # Stepping back through a finished deal does not make it unfinished.
        sitting = replace(sitting, cursor=len(sitting.games) - 1)
    game, moves = sitting.game, tuple(map(str, last.moves))
    played = len(game.history)
    details = Details(
        **_named(sitting, _AS_IN_SITTING),
        id=sitting.id,
        chairs=clean_chairs(sitting.players),
        redo=moves[played:],
        match=sitting.match_id,
        hints=tuple(sorted(sitting.hints.items())),
        answered=sitting.furthest_move_before_undo,
        owner=owner,
        saved=saved,
        scores=sitting.scores,
        tablas=sitting.by_side(game.tablas),
        over=game.is_over,
        match_goes_on=game.is_over and not Scoreboard.of(sitting).is_final,
        stake=sitting.stake,
    )
    return Record(
        format=FORMAT,
        players=game.players,
        rules=rule_fields(game.rules),
        deck=tuple(map(str, game.deck)),
        moves=moves[:played],
        sitting=details,
    )


@lru_cache(maxsize=2)  # Opening a file plays it once to check it, and again to sit down.
def _positions(start: Game, moves: tuple[str, ...], redo: tuple[str, ...]) -> tuple[Game, ...]:
    """The game after each move."""
    games = [start]
    for index, text in enumerate(moves):
        games.append(_after(games[-1], text, f"moves[{index}]"))
    for index, text in enumerate(redo):
        games.append(_after(games[-1], text, f"sitting.redo[{index}]"))
    return tuple(games[1:])


def to_sitting(record: Record) -> Sitting:
    """Check the whole record by playing it."""
    rules, details = read_rules(record.rules), record.sitting
    start = Game.start(_deck(record.deck, rules), record.players, rules)
    games = [start, *_positions(start, record.moves, details.redo)]
    if details.first >= record.players:
        raise bad_field("sitting.first")
    if any(len(scores) != rules.sides(record.players) for scores in details.earlier):
        raise bad_field("sitting.earlier")
    if len(details.head_start) not in (0, rules.sides(record.players)):
        raise bad_field("sitting.head_start")
    if rules.families and day_of(details.occasion):  # The deal of the day is always Tabinet.
        raise bad_field("sitting.occasion")
    return Sitting(
        _chairs(record),
        games,
        **_named(details, _AS_IN_SITTING),
        cursor=len(record.moves),
        id=details.id or derived_id(games[0].deck, games[-1].moves),
        match_id=details.match or (details.origin if details.target else None),
        hints=dict(details.hints),
        furthest_move_before_undo=details.answered,
    )


def checked(record: Record) -> Record:
    """The record played through and written afresh, with every detail filled in."""
    details = record.sitting
    return to_record(to_sitting(record), owner=details.owner, saved=details.saved).amended(
        origin=details.origin,
        stamp=details.stamp,
        given_up=details.given_up or details.thrown_away,
        thrown_away=details.thrown_away,
    )


def derived_id(*content: object) -> str:
    from hashlib import blake2b

    return blake2b(repr(content).encode(), digest_size=8).hexdigest()


def _chairs(record: Record) -> tuple[Player, ...]:
    chairs = record.sitting.chairs or tuple(
        Player(level=None if chair == record.sitting.first else "easy") for chair in range(record.players)
    )
    if len(chairs) != record.players or any(player.level not in (None, *LEVELS) for player in chairs):
        raise bad_field("sitting.chairs")
    return clean_chairs(chairs)


def _deck(names: tuple[str, ...], rules: Rules) -> list[Card]:
    cards: list[Card] = []
    pack = rules.pack
    if rules.families and len(names) not in DECK_SIZES:
        message = _("Number families need from {fewest} to {most} cards, not {count}.")
        raise _at("deck", message.format(fewest=DECK_SIZES[0], most=DECK_SIZES[-1], count=len(names)))
    for index, text in enumerate(names):
        place = f"deck[{index}]"
        try:
            card = rules.parse_card(text)
        except ValueError:
            message = _NO_NUMBER_CARD if rules.families else N_("{text} is not a card.")
            raise _at(place, _(message).format(text=repr(text[:40]))) from None
        if card in cards:
            message = _("{card} is in the deck twice; it is also at {place}.")
            raise _at(place, message.format(card=card, place=f"deck[{cards.index(card)}]"))
        if card.value > rules.highest:
            raise _at(place, _("{card} is too high for this small game.").format(card=card))
        cards.append(card)
    if missing := [str(card) for card in pack if card not in cards]:
        shown = " ".join(missing[:6]) + " …" * (len(missing) > 6)
        raise _at("deck", _("Cards are missing: {cards}").format(cards=shown))
    return cards


def _after(game: Game, text: str, place: str) -> Game:
    try:
        move = game.rules.parse_move(text)
    except ValueError:
        raise _at(place, _("{text} is not a move.").format(text=repr(text[:40]))) from None
    try:
        return game.apply(move)
    except IllegalMove as error:
        message = _("The move {move} is illegal. {reason}")
        raise _at(place, message.format(move=str(move)[:60], reason=_(error.reason.value))) from None


def _at(place: str, cause: str) -> RecordError:
    return RecordError(f"{place}: {cause}")
