"""A missed capture as an exercise."""

from dataclasses import dataclass

from tabinet.learning.feedback import Verdict, judge_retry
from tabinet.learning.hints import Hint, capture_hints
from tabinet.learning.naming import card_line
from tabinet.learning.review import Retry
from tabinet.resources.lines import Line, spoken
from tabinet.rules import Game, Move
from tabinet.rules.adding import capture_sums

_MOST_CARDS_WRITTEN = 9


@dataclass(frozen=True, slots=True)
class SecondTry:
    retry: Retry

    @property
    def game(self) -> Game:
        return self.retry.game

    @property
    def answer(self) -> Move:
        return self.retry.missed.better

    @property
    def asking(self) -> Line:
        played = self.retry.played
        assert played.card
        card = card_line(played.card, self.game.rules)
        if played.taken:
            return spoken("Here you played {card}. Can you take more?", card=card)
        return spoken("Here you laid down {card}. What could you have taken?", card=card)

    def judge(self, move: Move) -> Verdict:
        verdict = judge_retry(self.retry, move)
        is_too_long = verdict.right and len(move.taken) > _MOST_CARDS_WRITTEN
        return Verdict(True, spoken("Well done!")) if is_too_long else verdict

    def hints(self) -> tuple[Hint, ...]:
        assert self.answer.card
        return capture_hints(self.answer.card, capture_sums(self.answer, self.game.rules))
