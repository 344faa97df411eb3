"""Solves the last hand of two players, in which counting the cards reveals the other hand."""

from contextlib import suppress

from tabinet.opponents.budget import Budget, Exhausted
from tabinet.opponents.captures import TALLY, Lot, captures_for, cards_in, points_in, unions
from tabinet.opponents.position import FaceUp, score_tabla
from tabinet.opponents.tally import ANY, KINDS, ONE, Play, Tally, counts_of, tally_of
from tabinet.rules import View

# From the mover's side: the table, its hand, the other hand, and the books.
# The books are the face-up tablas (0 is the mover's, 1 the other's), who captured last (1, -1 or 0 for
# nobody), and the lead in cards where that scores.
Books = tuple[FaceUp, int, int]
State = tuple[Tally, Tally, Tally, Books]
Option = tuple[int, int, Tally, int, int]  # Its place in the order, the kind, what it takes, points, cards.

_BEYOND = 100  # More than any margin.
_MOST_CAPTURES_OF_A_CARD = 400


def is_solvable(view: View) -> bool:
    return view.players == 2 and len(view.unseen) == view.hand_sizes[1 - view.seat]


class Endgame:
    """Values are what the mover will still gain over the other side."""

    def __init__(self, view: View, budget: Budget) -> None:
        self._rules = view.rules
        self._captures = captures_for(view.rules)
        self._budget = budget
        self._bounds: dict[State, tuple[int, int]] = {}
        self._against_obvious: dict[State, int] = {}
        self._options: dict[int, list[Option]] = {}
        self._kinds: dict[Tally, list[int]] = {}
        self._turned: dict[tuple[Books, int, bool], tuple[int, Books]] = {}
        face_up = tuple(int(tabla.side != view.side) for tabla in view.face_up)
        last = 0 if view.last_capturer is None else 1 if view.last_capturer == view.side else -1
        lead = len(view.piles[view.side]) - len(view.piles[1 - view.side]) if view.rules.most_cards else 0
        self._start = (
            tally_of(view.table),
            tally_of(view.hand),
            tally_of(view.unseen),
            (face_up, last, lead),
        )

    def solve(self) -> tuple[int, Play]:
        """The value under best play by both, and a play that secures it. Raises Exhausted if it cannot tell.

        Of the plays that secure it, this is the one that gains most if the other side just grabs what it can.
        """
        low = self._value(self._start)
        steps = [(option[1:3], *self._after(self._start, option)) for option in self._choices(self._start)]
        sound = (step for step in steps if step[1] - self._bound(step[2], step[1] - low + 1) >= low)
        best = [next(sound)]
        with suppress(Exhausted):
            best += sound
            if len(best) > 1:
                return low, max(best, key=lambda step: step[1] + self._after_obvious_reply(step[2]))[0]
        return low, best[0][0]

    @property
    def plays(self) -> list[Play]:
        """Every legal one."""
        return [option[1:3] for option in self._choices(self._start)]

    def value_of(self, play: Play) -> int:
        """The value of one legal play, if both play their best after it. It may raise Exhausted too."""
        gain, after = self._after(self._start, self._option(self._start, play))
        return gain - self._value(after)

    def line_after(self, play: Play, value: int, work: float) -> list[Play]:
        """Perfect play to the end, after a play whose value has been found. Tempting plays come first."""
        gain, state = self._after(self._start, self._option(self._start, play))
        line = []
        while state[1]:
            value = gain - value
            option = next(each for each in self._choices(state) if self._secures(state, each, value, work))
            line.append(option[1:3])
            gain, state = self._after(state, option)
        return line

    def _secures(self, state: State, option: Option, value: int, work: float) -> bool:
        """One that takes too much work is passed over: the option that proved the value is remembered."""
        gain, after = self._after(state, option)
        self._budget.work = work
        try:
            return gain - self._bound(after, gain - value + 1) >= value
        except Exhausted:
            return False

    def _option(self, state: State, play: Play) -> Option:
        kind, taken = play
        return next(option for option in self._options_of(state[0], kind) if option[2] == taken)

    def _value(self, state: State) -> int:
        low, high, value = -_BEYOND, _BEYOND, 0
        while low < high:  # Yes-or-no questions close in on the value, and each prunes far more.
            bar = max(value, low + 1)
            value = self._bound(state, bar)
            low, high = (value, high) if value >= bar else (low, value)
        return low

    def _bound(self, state: State, bar: int) -> int:
        """A lower bound of the value if that reaches the bar, and otherwise an upper bound below it."""
        if not state[1]:
            return self._final(state)
        low, high = self._bounds.get(state, (-_BEYOND, _BEYOND))
        if low >= bar:
            return low
        if high < bar:
            return high
        self._budget.spend(1)
        best = -_BEYOND
        for option in self._choices(state):
            gain, after = self._after(state, option)
            value = gain - self._bound(after, gain - bar + 1)
            if value > best:
                best = value
                if best >= bar:
                    break
        if state[2]:  # A last card is quicker to try again than to remember.
            self._bounds[state] = (best, high) if best >= bar else (low, best)
        return best

    def _after_obvious_reply(self, state: State) -> int:
        """The value for the side that has just played, if the mover always makes the most tempting play."""
        table, hand = state[:2]
        if not hand:
            return -self._final(state)
        if state not in self._against_obvious:
            prospects = self._captures[table]
            self._budget.spend(2 * prospects.effort)
            loss, ours = self._after(state, self._option(state, prospects.most_tempting(hand)))
            steps = [self._after(ours, option) for option in self._choices(ours)]
            values = [gain + self._after_obvious_reply(after) for gain, after in steps]
            self._against_obvious[state] = (max(values) if values else self._final(ours)) - loss
        return self._against_obvious[state]

    def _final(self, state: State) -> int:
        table, _hand, _other, (_face_up, last, lead) = state
        value = last * self._captures.points_of(table) if table else 0
        if self._rules.most_cards:
            lead += last * sum(counts_of(table))
            value += self._rules.most_cards * ((lead > 0) - (lead < 0))
        return value

    def _choices(self, state: State) -> list[Option]:
        table, hand = state[:2]
        if (kinds := self._kinds.get(hand)) is None:
            kinds = self._kinds[hand] = [kind for kind in KINDS if hand & ANY[kind]]
        options = []
        for kind in kinds:
            options += self._options.get(table << 4 | kind) or self._options_of(table, kind)
        options.sort()
        if self._rules.must_capture:
            return [option for option in options if option[2]] or options
        return options

    def _options_of(self, table: Tally, kind: int) -> list[Option]:
        if options := self._options.get(table << 4 | kind):
            return options
        captures = self._captures
        groups: list[Lot] = captures.groups(table, captures.targets[kind]).get(captures.targets[kind], [])
        lots = unions(groups, table, _MOST_CAPTURES_OF_A_CARD)
        if lots is None:
            raise Exhausted
        self._budget.spend(1 + len(lots) * (1 + len(groups) / 20))
        options = [(captures.points[kind], kind, 0, 0, 0)]
        for lot in lots:
            points, cards = points_in(lot) + captures.points[kind], cards_in(lot) + 1
            place = -16 * (points + 2 * (lot & TALLY == table)) - cards
            options.append((place, kind, lot & TALLY, points, cards))
        self._options[table << 4 | kind] = options
        return options

    def _after(self, state: State, option: Option) -> tuple[int, State]:
        """What the mover gains by this option, and the state from the other side."""
        table, hand, other, books = state
        _place, kind, taken, points, cards = option
        hand -= ONE[kind]
        table = table - taken if taken else table + ONE[kind]
        key = (books, cards, not table and bool(hand or other or self._rules.last_move_tabla))
        swing, books = self._turned.get(key) or self._turn(*key)
        return points + swing, (table, other, hand, books)

    def _turn(self, books: Books, cards: int, is_tabla: bool) -> tuple[int, Books]:
        face_up, last, lead = books
        swing = 0
        if is_tabla:
            face_up, scores, loser = score_tabla(face_up, 0, self._rules)
            swing = scores + (loser is not None)
        turned = (
            tuple(sorted(1 - side for side in face_up)),
            -1 if cards else -last,
            -lead - cards if self._rules.most_cards else 0,
        )
        self._turned[books, cards, is_tabla] = (swing, turned)
        return swing, turned
