"""The first lessons, as data. In each step a hand can show the move, so none needs reading."""

from dataclasses import dataclass, replace
from functools import partial

from tabinet.learning.attempts import LESSON, RIGHT, Attempt
from tabinet.learning.family_words import counting_hint
from tabinet.learning.feedback import Feedback, judge_capture
from tabinet.learning.hints import Hint
from tabinet.learning.skills import Topic
from tabinet.resources.lines import S_, Line, spoken
from tabinet.resources.texts import N_, _
from tabinet.rules import Game, Move, Rules, Tabla
from tabinet.rules.equations import SECOND, Equation
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import TABLES, sums_to, times_tables
from tabinet.rules.positions import one_move_position, parse_cards, position

_TABINET = Rules()


@dataclass(frozen=True, slots=True)
class LessonStep:
    """Cards are kept as text, and become a position when the step is shown."""

    hand: str
    table: str
    play: str
    words: str
    shown: bool = False  # The hand demonstrates at once. Otherwise it waits for a pause or a mistake.
    answered_by: str = ""
    piles: tuple[str, str] = ("", "")
    tabla_of: int | None = None  # The side whose first pile card lies face up.
    counts: bool = False  # The move ends the deal, and the count follows.
    rules: Rules = _TABINET
    example: Equation | None = None  # The words speak of its dots, so these are there from the start.
    by_ear: str = ""  # For a screen reader, if the words need eyes.

    @property
    def asking(self) -> Line:
        line = spoken(self.words)
        if self.example and self.example.unknown is not None:
            return line.by_ear(counting_hint(self.example).words)
        return line.by_ear(_(self.by_ear)) if self.by_ear else line

    @property
    def answer(self) -> Move:
        """What the hand demonstrates, and the one move that is accepted."""
        return self.rules.parse_move(self.play)

    @property
    def reply(self) -> Move | None:
        """The opponent's move, to be played after the child's."""
        return Move.parse(self.answered_by) if self.answered_by else None

    @property
    def game(self) -> Game:
        rules, kind = self.rules, self.rules.card_kind
        if self.counts:
            game = position(self.hand, "", table=self.table, rules=rules)
        elif self.answered_by:
            game = position(self.hand, self.answered_by.split()[0], table=self.table, rules=rules)
        else:
            game = one_move_position(parse_cards(self.hand, kind), parse_cards(self.table, kind), rules)
        piles = tuple(map(parse_cards, self.piles))
        face_up = () if self.tabla_of is None else (Tabla(self.tabla_of, piles[self.tabla_of][0]),)
        return replace(game, piles=piles, face_up=face_up)

    def judge(self, move: Move) -> Feedback:
        """The move need not be legal: a wrong sum is explained."""
        if self.answer.taken:
            return judge_capture(self.game.view(0), move, self.answer)
        return Feedback(True, spoken("Well done!")) if move == self.answer else Feedback(False, self.asking)

    def hints(self) -> tuple[Hint, ...]:
        return (Hint(self.asking, move=self.answer),)


@dataclass(frozen=True, eq=False)
class Lesson(Topic):
    steps: tuple[LessonStep, ...]

    @property
    def families(self) -> Operation | None:
        """None for a lesson of Tabinet."""
        return self.steps[0].rules.families

    def finished(self) -> Attempt:
        return Attempt(kind=LESSON, topic=self.key, outcome=RIGHT)


_tiny = partial(LessonStep, rules=Rules(highest=5))
_small = partial(LessonStep, rules=Rules(highest=10))
_to_ten, _to_twenty = partial(LessonStep, rules=sums_to(10)), partial(LessonStep, rules=sums_to(20))
_times = partial(LessonStep, rules=times_tables(TABLES))
_YOUR_TURN = S_("Now you try!")

LESSONS = (
    Lesson(
        "match",
        N_("A match"),
        "3S = 3H",
        (
            _tiny("3H", "3S 5D", "3H x 3S", S_("A 3 takes another 3."), shown=True),
            _tiny("4S", "2H 5C 4D", "4S x 4D", _YOUR_TURN),
            _tiny("2S", "5H 4C", "2S", S_("Nothing to take. Lay a card down."), shown=True),
        ),
    ),
    Lesson(
        "sum",
        N_("A sum of two"),
        "2S + 3D",
        (
            _tiny("5H", "2S 3D 4C", "5H x 2S 3D", S_("2 and 3 make 5. Take both!"), shown=True),
            _tiny("4D", "3S 5H AC", "4D x 3S AC", _YOUR_TURN),
            _tiny("5S", "4H 3C 3D AD", "5S x 4H AD", S_("Which two make 5?")),
        ),
    ),
    Lesson(
        "long-sum",
        N_("A longer sum"),
        "2S + 2D + 3C",
        (
            _small("6H", "AS 2D 3C 8S", "6H x AS 2D 3C", S_("A sum can have more cards."), shown=True),
            _small("9D", "2S 8H 4C 3H", "9D x 2S 4C 3H", _YOUR_TURN),
        ),
    ),
    Lesson(
        "groups",
        N_("Two groups"),
        "5D = 2H + 3C",
        (
            _small("5S", "5D 2H 3C 9S", "5S x 5D 2H 3C", S_("One card takes both groups."), shown=True),
            _small("6D", "4S 2H 9C 5H AS", "6D x 4S 2H 5H AS", _YOUR_TURN),
        ),
    ),
    Lesson(
        "courts",
        N_("J, Q and K"),
        "JH QS KD",
        (
            LessonStep("JH", "10S 2D 7C", "JH x 10S 2D", S_("The jack is worth 12."), shown=True),
            LessonStep("QS", "10H 6C 3D", "QS x 10H 3D", S_("The queen is worth 13.")),
            LessonStep("KD", "9S 8H 5C", "KD x 9S 5C", S_("The king is worth 14.")),
        ),
    ),
    Lesson(
        "ace",
        N_("The ace"),
        "AS",
        (
            LessonStep("5H", "AS 4D 8C", "5H x AS 4D", S_("Here the ace is 1."), shown=True),
            LessonStep("QD", "AS 2H 7C", "QD x AS 2H", S_("Here the ace is 11."), shown=True),
            LessonStep("AH", "9S 6C 2D", "AH x 9S 2D", S_("From your hand, the ace takes 11.")),
        ),
    ),
    Lesson(
        "tabla",
        N_("The tablă"),
        "7H",
        (
            _small("7H", "3S 4D", "7H x 3S 4D", S_("Take the whole table: a tablă, 1 point!"), shown=True),
            _small(
                "5S",
                "",
                "5S",
                S_("Lay it down, and watch your tablă."),
                shown=True,
                answered_by="5D x 5S",
                piles=("7H 3S 4D", ""),
                tabla_of=0,
            ),
            _small(
                "8H",
                "6S 2D",
                "8H x 6S 2D",
                S_("Yours was lifted. Make a tablă to lift theirs!"),
                piles=("7H 3S 4D", "5D 5S"),
                tabla_of=1,
            ),
        ),
    ),
    Lesson(
        "cows",
        N_("Cows and counting"),
        "2C 10D",
        (
            LessonStep("6H", "2C 4S 9D", "6H x 2C 4S", S_("A cow is worth 2 points. Take it!"), shown=True),
            LessonStep("10S", "7H 10D", "10S x 10D", S_("Take the other cow."), piles=("6H 2C 4S", "")),
            LessonStep(
                "KH",
                "KS 7H",
                "KH x KS",
                S_("Each coin on a card is one point. Take the king, and then we count!"),
                by_ear=N_("Some cards are worth points. Take the king, and then we count!"),
                piles=("6H 2C 4S 10S 10D", "QD 8C 5S AH AD"),
                counts=True,
            ),
        ),
    ),
    Lesson(
        "families",
        N_("Number families"),
        "7a − 3a",
        (
            _to_ten(
                "7A",
                "4A 3A 9A",
                "7A x 4A 3A",
                S_("3, 4 and 7 are a family. The 7 takes the other two."),
                shown=True,
            ),
            _to_ten(
                "4A", "7A 3A 9A", "4A x 7A 3A", S_("7 minus 3 makes 4. So the 4 takes them!"), shown=True
            ),
            _to_ten("2A", "8A 6A 3A", "2A x 8A 6A", _YOUR_TURN),
            _to_ten(
                "5A", "5B 7A", "5A", S_("You need two cards. Nothing to take. Lay a card down."), shown=True
            ),
        ),
    ),
    Lesson(
        "to-twenty",
        N_("First make ten"),
        "9a + 4a",
        (
            _to_twenty(
                "13A", "9A 4A 6A", "13A x 9A 4A", S_("Fill the ten first. Then add the rest."), shown=True
            ),
            _to_twenty("15A", "8A 4A 7A", "15A x 8A 7A", _YOUR_TURN),
            _to_twenty(
                "8A", "13A 5A 2A", "8A x 13A 5A", S_("Take away down to ten. Then take the rest."), shown=True
            ),
        ),
    ),
    Lesson(
        "equal-groups",
        N_("Equal groups"),
        "2a × 3a",
        (
            _times(
                "6A",
                "2A 3A 5A",
                "6A x 2A 3A",
                S_("Now we multiply. 2 and 2 and 2 make 6. The 3 says that we take 2 three times."),
                shown=True,
                example=Equation(Operation.PRODUCTS, 2, 3, 6),
            ),
            _times(
                "20A",
                "5A 7A 4A",
                "20A x 4A 5A",
                S_("Count the rows."),
                shown=True,
                example=Equation(Operation.PRODUCTS, 5, 4, 20, unknown=SECOND),
            ),
            _times("10A", "5A 3A 2A", "10A x 2A 5A", _YOUR_TURN),
        ),
    ),
    Lesson(
        "dividing",
        N_("Dividing"),
        "10a ÷ 2a",
        (
            _times(
                "3A",
                "6A 2A 5A",
                "3A x 6A 2A",
                S_("Now we divide. 6 dots, 2 in a row, make 3 rows."),
                by_ear=N_("Now we divide. 6 apples, 2 for each child, are enough for 3 children."),
                shown=True,
                example=Equation(Operation.PRODUCTS, 6, 2, 3, is_inverse=True),
            ),
            _times(
                "4A",
                "20A 7A 5A",
                "4A x 20A 5A",
                S_("Count the dots in one row."),
                shown=True,
                example=Equation(Operation.PRODUCTS, 20, 5, 4, is_inverse=True, unknown=SECOND),
            ),
            _times("5A", "10A 3A 2A", "5A x 10A 2A", _YOUR_TURN),
        ),
    ),
)
