"""What is said about a finished deal."""

from datetime import date

from tabinet.learning.coaching.words import decimal
from tabinet.learning.naming import sum_line
from tabinet.opponents.remarks import Occasion, remark
from tabinet.play.daily import day_of
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.play.statistics import Statistics
from tabinet.resources.lines import Line, spoken, spoken_plural
from tabinet.resources.texts import _, ngettext
from tabinet.rules import COWS, Game
from tabinet.rules.adding import capture_sums


def headline(score: Scoreboard) -> Line:
    """The result in one sentence. The voice cannot say a name, so it has words of its own for those."""
    leader = score.leader
    first, second = sorted(score.standing, reverse=True)[:2]
    if leader is None:
        return spoken("A draw!") if score.is_final else spoken("It is level, {points} all.", points=first)
    members = len(score.chairs_of(leader))
    if not score.is_final:
        text = ngettext(
            "{name} leads by {first} to {second}.", "{name} lead by {first} to {second}.", members
        )
    elif score.target:
        text = ngettext("{name} wins the match!", "{name} win the match!", members)
    else:
        text = ngettext("{name} wins!", "{name} win!", members)
    said = spoken("The score is {first} to {second}.", first=first, second=second)
    if score.peoples_sides == [leader]:
        said = spoken("You won the match!") if score.target else spoken("You won!")
        said = (
            said if score.is_final else spoken("You lead by {first} to {second}.", first=first, second=second)
        )
        if sum(player.is_person for player in score.players) == 1:  # In Romanian, "you" is one person.
            return said
    elif score.is_final and len(score.peoples_sides) == 1:
        said = spoken("This time the other side won.") + said
    return said.shown_as(text.format(name=score.name(leader), first=first, second=second))


def running_total(score: Scoreboard) -> str:
    """Of a run of single deals, from its second one on."""
    text = _("All deals so far: {totals}").format(totals=" – ".join(map(str, score.totals)))
    return text if score.has_totals and not score.target else ""


def new_rating(sitting: Sitting, results: Statistics) -> str:
    """Empty unless this deal was rated. A match tells it only at its end."""
    if not (Scoreboard.of(sitting).is_final and (rated := results.rated) and rated[-1].game.id == sitting.id):
        return ""
    *earlier, rating = results.ratings()
    change = f" ({decimal(rating - earlier[-1], signed=True)})" if earlier else ""
    return _("Your rating: {rating}").format(rating=rating) + change


def day_to_compare(sitting: Sitting) -> date | None:
    """The day whose deal this is, if it was played from the seat in which the Fox plays it."""
    return day_of(sitting.occasion) if sitting.first == 0 else None


def consolation(sitting: Sitting) -> Line | None:
    """For a child who has lost the deal to computers: something true that she did well."""
    score = Scoreboard.of(sitting)
    has_lost = score.deal_winner not in (None, *score.peoples_sides)
    return done_well(sitting.game, sitting.people[0]) if has_lost and len(sitting.people) == 1 else None


def done_well(game: Game, seat: int) -> Line:
    """The rarest of her own feats. What the last capture swept up, or a partner took, is not one."""
    turns = [turn for turn in game.history if turn.seat == seat and turn.move.taken]
    captures = [capture_sums(turn.move, game.rules) for turn in turns]
    sums = [made for capture in captures for made in capture if len(made.terms) > 1]
    best = max(sums, key=lambda made: (len(made.terms), made.total), default=None)
    if any(turn.is_tabla for turn in turns):
        return spoken("You made a tablă. That is not easy!")
    if best and len(best.terms) > 2:
        return spoken("You found a long sum!") + sum_line(best)
    if any(len(capture) > 1 for capture in captures):
        return spoken("You took several groups with one card!")
    if any(card in COWS for turn in turns for card in (turn.move.card, *turn.move.taken)):
        return spoken("You caught a cow!")
    if best:
        praise = spoken("You found a family!") if game.rules.families else spoken("You found a good sum!")
        return praise + sum_line(best)
    if turns:
        return spoken_plural("You spotted {count} match.", "You spotted {count} matches.", len(turns))
    return spoken("You played to the very end. Well done!")


def last_word(sitting: Sitting, *, to_a_child: bool) -> tuple[str, Line] | None:
    """The level and the remark of a computer that has won, or lost to a person. None crows over a child."""
    score = Scoreboard.of(sitting)
    if score.winner is None:
        return None
    if score.winner in score.peoples_sides:
        occasion, sides = Occasion.LOST, [side for side in score.sides if side not in score.peoples_sides]
    else:
        occasion, sides = Occasion.WON, [] if to_a_child else [score.winner]
    level = next((player.level for side in sides for player in score.players_of(side)), None)
    return (level, remark(level, occasion, sitting.number or 0)) if level else None
