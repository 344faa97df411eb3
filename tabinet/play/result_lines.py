"""What is said about a finished deal."""

from collections.abc import Collection, Sequence
from datetime import date

from tabinet.learning.coaching.words import decimal
from tabinet.learning.naming import sum_line
from tabinet.people.portraits import picture_name
from tabinet.play.companies import Standing
from tabinet.play.daily import day_of
from tabinet.play.naming import player_name
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting, has_company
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
        level = spoken("A draw!") if score.is_final else spoken("It is level, {points} all.", points=first)
        decider = _("One more deal decides.")
        return level.shown_as(f"{level.text} {decider}") if score.needs_decider else level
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


def result_aloud(score: Scoreboard, pictures: Sequence[str], listener: int) -> Line:
    """Among people the owl calls the winners by their `pictures`, which are given by chair.

    Where that would not tell them from the others, she speaks to the one in the `listener`'s chair.
    """
    if score.winner is None or not has_company(score.players):
        return headline(score)
    people = (chair for chair in score.chairs_of(score.winner) if score.players[chair].is_person)
    names = [_called(pictures, chair) for chair in people]
    if len(names) == 1 and all(names):
        said = spoken("The winner is {name}!", name=names[0])
    elif names and all(names):
        said = spoken("The winners are {one} and {other}!", one=names[0], other=names[1])
    elif score.side_of(listener) == score.winner:
        said = spoken("You won!")
    else:
        said = spoken("This time the other side won.")
    first, second = sorted(score.standing, reverse=True)[:2]
    said += spoken("The score is {first} to {second}.", first=first, second=second)
    return said.shown_as(headline(score).text)


def _called(pictures: Sequence[str], chair: int) -> Line:
    """Nothing, if she has no picture or someone else has the same animal."""
    names = list(map(picture_name, pictures))
    return names[chair] if names.count(names[chair]) == 1 else Line()


def standing_in_words(score: Scoreboard, standing: Standing) -> str:
    """Empty until they have finished a game."""
    wins = ", ".join(f"{score.name(side)}\xa0{standing.wins[side]}" for side in score.sides)
    words = _("Wins so far: {wins}.").format(wins=wins) if standing.games else ""
    draws = _("Draws: {count}.").format(count=standing.draws)
    return f"{words} {draws}" if standing.draws else words


def why_ahead(score: Scoreboard) -> str:
    """For a head start that was suggested. Empty if nobody has one."""
    ahead = [side for side in score.sides if score.head_start and score.head_start[side]]
    text = _("A head start for {names}, so that everyone has a chance.")
    return text.format(names=", ".join(map(score.name, ahead))) if ahead else ""


def running_total(score: Scoreboard) -> str:
    """Of a run of single deals, from its second one on."""
    text = _("All deals so far: {totals}").format(totals=" – ".join(map(str, score.totals)))
    return text if score.has_totals and not score.target else ""


def new_rating(sitting: Sitting, results: Statistics) -> str:
    """Empty unless this deal was rated. A match tells it only at its end."""
    score = Scoreboard.of(sitting)
    whole_game = {sitting.id, sitting.match_id} - {None}
    deals = [
        deal.game for deal in results.rated if deal.game.id == sitting.id or deal.game.match in whole_game
    ]
    if not (score.is_final and deals):
        return ""
    changes = results.rating_changes()
    words = _("Your rating: {rating}").format(rating=results.ratings()[-1])
    if results.rated[-1].game is deals[-1]:
        words += f" ({decimal(sum(changes[game.id] for game in deals), signed=True)})"
    if sitting.forfeit is None:
        return words
    if score.winner in score.peoples_sides:
        return _("You won with help. For the rating, you left the game when you took it.") + " " + words
    return _("For the rating, you left the game when you took help.") + " " + words


def day_to_compare(sitting: Sitting) -> date | None:
    """The day whose deal this is, if it was played from the seat in which the Fox plays it."""
    return day_of(sitting.occasion) if sitting.first == 0 else None


def consolations(
    sitting: Sitting, children: Collection[int], pictures: Sequence[str], standing: Standing | None = None
) -> list[Line]:
    """For each child who has lost, by her chair: something true that she did well."""
    score = Scoreboard.of(sitting)
    winner = score.winner if score.is_final else score.deal_winner

    def console(chair: int) -> Line:
        praise = done_well(sitting.game, sitting.seat_of(chair), _good_result(sitting, chair, standing))
        if not has_company(sitting.players):
            return praise
        return _called(pictures, chair).shown_as(f"{player_name(sitting.players, chair)}!") + praise

    return [console(chair) for chair in children if winner not in (None, score.side_of(chair))]


def _good_result(sitting: Sitting, chair: int, standing: Standing | None) -> Line | None:
    """By her own cards, so neither a partner nor a head start has a part in it."""
    score, rules = Scoreboard.of(sitting), sitting.game.rules
    if score.has_teams:
        return None
    made = [sitting.game.scores[sitting.seat_of(each)] for each in range(len(sitting.players))]
    is_second = (sum(each >= points[chair] for each in points) == 2 for points in (made, score.standing))
    if len(made) > 2 and score.is_final and all(is_second):
        return spoken("You came second!")
    deals = standing.deals if standing else ()
    with_this_pack = [scores[chair] for pack, scores in deals if pack == (rules.families or rules.highest)]
    if with_this_pack[:-1] and made[chair] == with_this_pack[-1] > with_this_pack[-2]:
        return spoken("You made more points than last time!")
    return None


def done_well(game: Game, seat: int, good_result: Line | None = None) -> Line:
    """The rarest of her own feats. What the last capture swept up, or a partner took, is not one.

    A `good_result` says more than cards that merely matched.
    """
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
    if good_result:
        return good_result
    if turns:
        return spoken_plural("You spotted {count} match.", "You spotted {count} matches.", len(turns))
    return spoken("You played to the very end. Well done!")
