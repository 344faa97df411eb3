"""Who has played with whom, and how they stand."""

from dataclasses import replace
from itertools import count

import pytest
from msgspec.structs import replace as changed

from tabinet.people.profile import Profile
from tabinet.play.companies import Companies, renamed
from tabinet.play.identity import Identity
from tabinet.play.sitting import Player
from tabinet.play.summary import Summary

ANA, ION, BEAR = Player("Ana", profile="ana"), Player("Ion", profile="ion"), Player(level="easy")
MAMA, TATA = Player("Mama", picture="cat"), Player("Tata", picture="dog")
STORK = Player(picture="stork")
ME = Identity(("ana", "ana-at-school"), ANA)
_clock = count(1)


class Household:
    def __init__(self, *more):
        own = Profile("ana", "Ana", "bee", aliases=("ana-at-school",)), Profile("ion", "Ion", "frog")
        self.profiles = {key: profile for profile in (*own, *more) for key in profile.ids}
        self.get = self.profiles.get

    def all(self):
        return [each for each in self.profiles.values() if not each.deleted]

    def heir_of(self, guest):
        return next((each for each in self.profiles.values() if guest and each.was_guest == guest), None)


def game(chairs, *scores, owner="ana", **more):
    now = next(_clock)
    return Summary(f"g{now}", now, chairs, scores, (0,) * len(scores), 48, owner, **more)


def companies(*games, household=None, me=ME, waiting=()):
    return Companies(games, waiting, household or Household(), me)


def stand(players, *games, sides=2, **more):
    standing = companies(*games, **more).standing(players, sides)
    return (*standing.wins, standing.draws)


def test_they_stand_the_same_whoever_sits_where():
    games = game((ANA, MAMA), 15, 10), game((MAMA, ANA), 9, 16), game((MAMA, ANA), 20, 5)
    assert stand((ANA, MAMA), *games, game((ANA, MAMA), 12, 12)) == (2, 1, 1)
    assert stand((MAMA, ANA), *games, game((ANA, TATA), 20, 5), game((ANA, BEAR), 20, 5)) == (1, 2, 0)


def test_a_win_is_as_it_was_announced_but_the_deals_tell_what_the_cards_made():
    games = game((ANA, MAMA), 10, 15, head_start=(6, 0)), game((MAMA, ANA), 15, 10, head_start=(0, 5))
    assert companies(*games).standing((ANA, MAMA), 2) == ((1, 0), 1, [(14, (10, 15)), (14, (10, 15))])


def test_a_match_is_one_win_for_whoever_won_it_and_nothing_before_its_end():
    match = {"target": 21, "match": "m"}
    first = game((ANA, MAMA), 19, 6, totals=(19, 6), **match)
    last = game((ANA, MAMA), 11, 14, totals=(30, 20), deal=2, ends_match=True, **match)
    assert (stand((ANA, MAMA), first), stand((ANA, MAMA), first, last)) == ((0, 0, 0), (1, 0, 0))


def test_a_game_that_is_unfinished_repeated_or_went_two_ways_adds_no_win():
    won = game((ANA, MAMA), 15, 10)
    others = (
        game((ANA, MAMA), 15, 10, **how) for how in ({"over": False}, {"repeated": True}, {"origin": won.id})
    )
    assert stand((ANA, MAMA), won, *others) == (1, 0, 0)


def test_partners_stand_together_and_other_teams_are_another_company():
    games = game((ANA, ION, MAMA, TATA), 15, 10), game((TATA, MAMA, ION, ANA), 5, 20)
    assert stand((ANA, ION, MAMA, TATA), *games) == (2, 0, 0)
    assert stand((ANA, MAMA, ION, TATA), *games) == (0, 0, 0)
    assert stand((ANA, ION, MAMA, TATA), *games, sides=4) == (0, 0, 0, 0, 0)


def test_like_animals_keep_their_own_wins():
    players = (ANA, BEAR, MAMA, BEAR)
    assert stand(players, game(players, 1, 2, 3, 9), game(players, 9, 9, 1, 1), sides=4) == (0, 0, 0, 1, 1)


def test_a_player_is_followed_through_a_new_name_another_computer_and_his_time_as_the_guest():
    household = Household(Profile("dan", "Dan", "owl", was_guest="guest-0"))
    games = (
        game((Player(), Player("Anuța", profile="ana-at-school")), 15, 10, owner="guest-0"),
        game((Player(), ANA), 15, 10, owner="guest-1"),
    )
    found = companies(games[0], household=household).last_table()
    assert found.players == (Player("Dan", profile="dan"), ANA)
    assert stand(found.players, *games, household=household) == (1, 0, 0)


def test_a_visitor_is_the_same_on_a_phone_and_with_another_picture():
    on_a_phone = Player("mama", picture="owl", remote=True)
    games = game((ANA, MAMA), 5, 20), game((ANA, on_a_phone), 5, 20)
    assert stand((ANA, MAMA), *games) == (0, 2, 0)
    assert companies(*games).last_table().players == (ANA, on_a_phone)


def test_namesakes_are_told_apart_by_their_pictures_or_else_have_no_standing():
    other = replace(MAMA, picture="owl")
    assert stand((MAMA, other), game((MAMA, other), 20, 5), game((other, MAMA), 5, 20)) == (2, 0, 0)
    assert stand((MAMA, MAMA), game((MAMA, MAMA), 20, 5)) == (0, 0, 0)


@pytest.mark.parametrize("names", [{"name": "mama"}, {"name": "Elena", "was_visitor": "Mama"}])
def test_a_player_inherits_the_wins_and_the_table_of_the_visitor_that_she_was(names):
    household, stored = Household(Profile("m", picture="owl", **names)), Player(names["name"], profile="m")
    games = game((ANA, MAMA), 5, 20), game((stored, ANA), 20, 5)
    assert stand((ANA, stored), *games, household=household) == (0, 2, 0)
    assert len(list(companies(*games, household=household).last_tables())) == 1
    assert companies(games[0], household=household).last_table().players == (ANA, stored)


@pytest.mark.parametrize(
    "profiles",
    [
        [Profile("m", "Mama", "owl"), Profile("n", "Mama", "cat")],
        [Profile("m", "Mama", "owl", class_name="II B")],
        [Profile("m", "Mama Ana", "cat")],
    ],
)
def test_nobody_inherits_where_it_may_have_been_someone_else(profiles):
    found = companies(game((ANA, MAMA), 5, 20), household=Household(*profiles))
    assert found.standing((ANA, Player(profiles[0].name, profile="m")), 2).games == 0


def test_a_namesake_at_her_table_or_on_a_phone_is_not_seated_as_her():
    for players in ((ANA, Player("Ana")), (ANA, Player("Ion", remote=True))):
        table = companies(game(players, 5, 20)).last_table()
        assert (table.players, table.standing.wins) == (players, (0, 1))


@pytest.mark.parametrize(
    ("how", "is_first"), [({"moves": 0}, False), ({"given_up": True}, False), ({"moves": 2}, True)]
)
def test_a_game_that_was_only_dealt_or_given_up_does_not_replace_the_family(how, is_first):
    family, dealt = game((ANA, MAMA, ION), 13, 7, 3), changed(game((ANA, MAMA), 0, 0, over=False), **how)
    tables = [table.game for table in companies(family, dealt).last_tables()]
    assert tables == ([dealt, family] if is_first else [family, dealt])


def test_a_renamed_visitor_keeps_her_wins_and_the_next_one_with_that_picture_has_none():
    games, granny = [game((ANA, STORK), 5, 20)], renamed(STORK, "Bunica", "stork")
    assert stand((ANA, granny), *games) == (0, 1, 0)
    games.append(game((ANA, granny), 5, 20))
    assert stand((ANA, granny), *games) == stand((ANA, Player("Bunica")), *games) == (0, 2, 0)
    assert stand((ANA, STORK), *games) == (0, 0, 0)
    assert stand((ANA, STORK), *games, game((ANA, STORK), 20, 5)) == (1, 0, 0)


def test_each_company_has_one_last_table_and_a_game_with_animals_hides_none():
    games = [game(chairs, 15, 10) for chairs in ((ANA, MAMA), (ANA, ION), (MAMA, ANA), (ANA, BEAR))]
    found = companies(*games, waiting=[games[1].id])
    assert [(each.game, each.is_waiting) for each in found.last_tables()] == [
        (games[2], False),
        (games[1], True),
    ]
    assert found.last_table().game == games[3]


@pytest.mark.parametrize(
    "last",
    [
        game((ANA, Player("Dan", profile="dan")), 15, 10),
        game((ANA, Player("Eva", profile="elsewhere")), 15, 10),
        game((Player(), ANA), 15, 10, owner="guest-0"),
        game((ION, MAMA), 15, 10, owner="ion"),
        game((ANA, BEAR), 15, 10, occasion="daily:2026-12-25"),
    ],
)
def test_a_table_is_not_offered_if_someone_is_gone_or_it_was_not_hers_to_set(last):
    assert (
        companies(last, household=Household(Profile("dan", "Dan", "owl", deleted=1.0))).last_table() is None
    )
