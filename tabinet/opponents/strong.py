"""The levels that count cards: `hard` and `master`."""

from contextlib import suppress
from random import Random

from tabinet.opponents.budget import Budget, Exhausted
from tabinet.opponents.endgame import Endgame, is_solvable
from tabinet.opponents.inference import count_cards, infer
from tabinet.opponents.judge import learned_weights
from tabinet.opponents.position import HELD_SHARE, Setting
from tabinet.opponents.search import Search
from tabinet.opponents.tally import move_of
from tabinet.rules import KEEP, REFUSE, Game, Move, View
from tabinet.rules.legality import objection

SEARCH_WORK = 6_000  # Positions judged.
ENDGAME_WORK = 60_000  # Positions solved. Memory sets this limit before time does.
_HARD_OFFER_DEALS = 12
_MASTER_OFFER_DEALS = 60


def hard(view: View, random: Random, budget: Budget) -> Move:
    if view.offer_is_open:
        return _answer_offer(view, random, budget, _HARD_OFFER_DEALS)
    return move_of(_first_look(view, budget).candidates[0].play, view)


def master(view: View, random: Random, budget: Budget, *, intuitive: bool = True) -> tuple[Move, bool]:
    """The move, and whether it is proven best."""
    if view.offer_is_open:
        return _answer_offer(view, random, budget, _MASTER_OFFER_DEALS), False
    setting = Setting(view)
    search = Search(setting, infer(view, setting.captures), learned_weights(), budget, intuitive=intuitive)
    if is_solvable(view):
        search.deepen(SEARCH_WORK, passes=1)  # Something to play if the solver uses up the time.
        budget.work = ENDGAME_WORK
        with suppress(Exhausted):
            return move_of(Endgame(view, budget).solve()[1], view), True
    search.deepen(SEARCH_WORK)
    return move_of(search.candidates[0].play, view), False


def _first_look(view: View, budget: Budget) -> Search:
    return Search(Setting(view), count_cards(view), learned_weights(), budget)


def _answer_offer(view: View, random: Random, budget: Budget, deals: int) -> Move:
    must_keep = objection(view, REFUSE)
    return KEEP if must_keep or advantage_of_keeping(view, random, budget, deals) > 0 else REFUSE


def advantage_of_keeping(view: View, random: Random, budget: Budget, deals: int) -> float:
    """Tries both answers to the offer on imagined decks. The result is in points of margin."""
    unseen, advantage = view.unseen, 0.0
    for _deal in range(deals):
        game = Game.start((*view.hand, *random.sample(unseen, len(unseen))), view.players, view.rules)
        advantage += _opening_value(game.apply(KEEP), budget) - _opening_value(game.apply(REFUSE), budget)
        if budget.is_late:
            break
    return advantage / deals


def _opening_value(imagined: Game, budget: Budget) -> float:
    view = imagined.view(imagined.turn)
    per_hand = view.rules.total(view.unseen) * len(view.hand) / len(view.unseen)
    # Partners and opponents have average hands, and those cancel out but for one.
    held = view.rules.total(view.hand) - per_hand
    return _first_look(view, budget).candidates[0].value + HELD_SHARE * held
