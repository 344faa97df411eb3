from tabinet import Rules
from tabinet.play.lineup import Lineup
from tabinet.play.sitting import Player

ANA, ION, BEAR = Player("Ana", profile="a"), Player("Ion", profile="i"), Player(level="easy")


def test_places_round_the_table_become_chairs_in_the_order_of_play():
    lineup = Lineup.of((ANA, BEAR))
    lineup.seat(3, ION)
    lineup.seat(1, BEAR)
    assert lineup.players == (ANA, BEAR, BEAR, ION)


def test_a_stored_player_never_sits_twice():
    lineup = Lineup.of((ANA, BEAR))
    lineup.seat(2, ANA)
    assert lineup.seated == {0: BEAR, 2: ANA}
    lineup.seat(3, ANA)
    assert lineup.seated == {0: BEAR, 3: ANA}


def test_two_players_always_stay():
    lineup = Lineup.of((ANA, ION, BEAR))
    for place in (1, 3, 0):
        lineup.empty(place)
    assert lineup.players == (ANA, BEAR)


def test_a_head_start_stays_with_its_player_and_cannot_reach_the_target():
    lineup = Lineup.of((ANA, ION))
    lineup.give(1, 30)
    lineup.seat(1, BEAR)
    assert [lineup.start(Rules(), target).head_start for target in (101, 11, None)] == [
        (0, 0, 30),
        (0, 0, 10),
        (0, 0, 20),
    ]


def test_hands_are_open_only_among_people_at_one_screen():
    lineups = [Lineup.of((ANA, other)) for other in (ION, BEAR, Player(remote=True))]
    for lineup in lineups:
        lineup.open_hands = True
    assert [lineup.start(Rules(), None).open_hands for lineup in lineups] == [True, False, False]
