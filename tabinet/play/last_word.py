"""Which animal speaks after a game, and what it may truly say."""

from tabinet.opponents.remarks import Ending, Occasion, closing_remark, remark_on_a_draw
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import ChairSide, Sitting
from tabinet.resources.lines import Line
from tabinet.rules.families import Operation


def last_word(sitting: Sitting, *, to_a_child: bool) -> tuple[str, Line] | None:
    """The level and the remark of the best animal among the people's opponents. None crows over a child."""
    score = Scoreboard.of(sitting)
    animals = [side for side in score.sides if side not in score.peoples_sides]
    if not (score.is_final and animals and score.peoples_sides):
        return None
    theirs, ours = (max(sides, key=score.standing.__getitem__) for sides in (animals, score.peoples_sides))
    level, variant = score.players_of(theirs)[0].level or "", sitting.number or 0
    if score.winner == ours:
        return level, closing_remark(level, Occasion.LOST, _ending(sitting, ours, theirs), variant)
    if score.winner == theirs and not to_a_child:
        return level, closing_remark(level, Occasion.WON, _ending(sitting, theirs, ours), variant)
    is_level = score.standing[ours] == score.standing[theirs]
    return (level, remark_on_a_draw(level)) if is_level else None


def _ending(sitting: Sitting, winner: ChairSide, loser: ChairSide) -> Ending:
    """A game is close, or clear, only if it is so both with and without a head start."""
    score, ending = Scoreboard.of(sitting), Ending(0)
    lead = score.standing[winner] - score.standing[loser]
    by_cards = lead - (score.head_start[winner] - score.head_start[loser] if score.head_start else 0)
    # Leads spread as the root of the points played for: 15–10 is close, and so is 101–88.
    is_small = {gap**2 <= score.standing[winner] + score.standing[loser] for gap in (lead, by_cards)}
    if len(is_small) == 1:
        ending |= Ending.CLOSE if True in is_small else Ending.CLEAR
    if by_cards > 0 and not (sitting.helped and winner in score.peoples_sides):
        ending |= Ending.EARNED
    if sitting.game.rules.families is not Operation.PRODUCTS:
        ending |= Ending.BY_ADDING
    return ending
