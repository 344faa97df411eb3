from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from build_scripts.bench.pace import waiting
from build_scripts.gallery.tours.table import before_a_tabla, in_progress
from tabinet import Game, Move, Rules
from tabinet.learning.attempts import LESSON, RIGHT, Attempt
from tabinet.learning.fading import Help
from tabinet.play.events import OPENING, move_events
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import PACK
from tabinet.rules.positions import position
from tabinet.ui.table.effects import Banner, Confetti
from tabinet.ui.table.poses import pile_of
from tabinet.ui.table.steps import StepKind, steps
from tests.positions import play, random_games
from tests.ui.games.support import texts

BEAR = Player(level="easy")


def steps_between(before, after):
    events = move_events(before, after)
    return list(steps(Sight.of(before), events, Sight.of(after), Selection(after.rules), sum_by_sum=False))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_step_shows_every_card_once(players):
    games = random_games(players, players)
    first = Sight.of(games[0])
    shown = list(steps(first, OPENING, first, Selection(first.rules), sum_by_sum=False))
    shown += [step for pair in pairwise(games) for step in steps_between(*pair)]
    for step in shown:
        sight, played = step.sight, [step.selection.card] if step.selection else []
        cards = [*sum((*sight.hands, *sight.piles), sight.table), *played]
        assert len(cards) + sight.stock_size == len(PACK)
        assert len(known := list(filter(None, cards))) == len(set(known))
    assert shown[-1].sight == Sight.of(games[-1])


def test_a_lifting_tabla_is_shown_in_order():
    before = play(position("5H 7H", "6C QC", table="5S", stock="2C 3C"), "5H x 5S", "6C", "7H")
    kinds = " ".join(step.kind.name for step in steps_between(before, play(before, "QC x 6C 7H")))
    assert kinds == "PLAYED GATHERED TAKEN TABLA LIFTED DEALT REST"


@pytest.mark.parametrize("players", [(Player(), Player("Ion")), (Player(), Player("Ion"), Player("Ana"))])
def test_no_pixel_depends_on_a_card_that_the_screen_has_not_shown(robot, players):
    robot.app.change_settings(memory_panel=True)
    robot.app.resize(pygame.Surface((660, 432), depth=32))
    hidden = slice(6, 6 * len(players))  # The hands of all but the first person.

    def film(deck):
        frames = []
        robot.after_frame = lambda: frames.append(hash(pygame.image.tobytes(robot.picture(), "RGB")))
        robot.app.go.play(Sitting(players, [Game.start(deck, len(players), Rules(offer=False))], id="same"))
        robot.settle()
        robot.press("lift")
        robot.settle()
        robot.make(Move(deck[0]))
        robot.settle()
        behind_the_curtain = frames.copy()
        robot.press("lift")
        return behind_the_curtain, frames[-1]

    other = list(PACK)
    other[hidden], other[-len(PACK[hidden]) :] = PACK[-len(PACK[hidden]) :], PACK[hidden]
    (one, one_lifted), (two, two_lifted) = film(PACK), film(other)
    assert one == two
    assert len(set(one)) > 10
    assert one_lifted != two_lifted


def test_people_at_one_screen_keep_their_places(robot):
    for open_hands in (False, True):
        people = (Player("Ana"), Player("Ion"))
        robot.sit(Sitting.start(people, Rules(offer=False), number=1, first=1, open_hands=open_hands))
        assert robot.has("lift") != open_hands
        for _move in range(2):
            robot.play_deal(moves=1)
            assert robot.table.options.seating.sitters[robot.table.board.bottom].name == "Ana"
        assert robot.game.sitting.cursor == 2


def test_a_capture_goes_to_the_pile_as_one_stack(robot):
    robot.sit(in_progress(position("QH 3C", "KH KS", table="9S 4D 6C")))
    board = robot.table.board
    robot.drag(robot.at("QH"), robot.at("9S"))
    robot.pick("4D")
    robot.wait_until(lambda: board.step.kind is StepKind.GATHERED)
    played = pygame.Vector2(robot.at("QH"))
    assert all(played.distance_to(robot.at(card)) < 20 for card in ("9S", "4D"))
    robot.wait_until(lambda: board.step.kind is StepKind.TAKEN)
    assert {robot.at(card) for card in ("QH", "9S", "4D")} == {pile_of(board.layout, 0, 0)}


def effects_of_a_tabla(robot):
    robot.wait_until(lambda: robot.table.board.step.kind is StepKind.TABLA)
    effects = robot.table.step_effects.effects.running
    (banner,) = (effect for effect in effects if isinstance(effect, Banner))
    return banner.maker.name, any(isinstance(effect, Confetti) for effect in effects)


def test_a_tabla_names_its_maker_and_only_ours_gets_confetti(robot):
    robot.sit(in_progress(before_a_tabla()))
    robot.pick("QH 9S 4D 6C 7D")
    assert effects_of_a_tabla(robot) == ("You", True)
    assert robot.table.step_effects.reactions.moods[1] == "sad"
    robot.sit(in_progress(position("3H 3S", "QH 2D", table="10D")))
    robot.make(Move.parse("3H"))
    assert effects_of_a_tabla(robot) == ("Fox", False)
    assert robot.table.step_effects.reactions.moods[1] == "happy"


def test_opponents_speak_only_if_allowed_and_it_delays_nothing(robot):
    def play_with(chatter):
        said = []
        robot.app.change_settings(chatter=chatter)
        robot.app.go.play(Sitting.start((Player(), BEAR), Rules(), number=2))
        reactions = robot.table.step_effects.reactions
        robot.after_frame = lambda: said.append(reactions.speech)
        robot.play_deal(moves=8)
        return len(said), any(said)

    (frames, spoke), (silent_frames, spoke_unasked) = play_with(True), play_with(False)
    assert (frames, spoke, spoke_unasked) == (silent_frames, True, False)


@pytest.mark.parametrize(("seats", "limit"), [(2, 45), (4, 60)])
def test_the_plain_table_is_brisk_by_its_own_clock(robot, seats, limit):
    usual = waiting(robot, seats, number=1)
    robot.app.change_settings(speed="fast")
    assert usual.total <= limit
    assert 0.7 < usual.for_a_move <= 1.4
    assert waiting(robot, seats, number=1).total <= limit / 2


def test_a_lesson_done_brings_the_learners_table_and_its_voice(robot):
    game = position("QH 3C", "KH KS", table="9S 4D 6C")
    robot.sit(in_progress(game))
    robot.pick("QH 9S")
    assert (robot.table.strip.box, robot.voice.heard) == (None, [])
    robot.app.store.add_attempts(None, [Attempt(kind=LESSON, topic="match", outcome=RIGHT)])
    robot.sit(in_progress(game))
    robot.pick("QH 9S")
    assert robot.table.strip.box and robot.table.strip.is_counting
    robot.pick("4D")
    assert [line.text for line in robot.voice.heard[-2:]] == ["9 + ? = 13", "9 + 4 = 13"]


def test_unaided_nothing_tells_the_sum_until_take_checks_it(robot, monkeypatch):
    monkeypatch.setattr("tabinet.learning.progress.Progress.help_with", lambda self, rules: Help.UNAIDED)
    robot.app.change_settings(table="learner")
    robot.sit(sitting := in_progress(position("QH 3C", "KH KS", table="9S 4D 6C")))
    robot.pick("QH 9S 6C")
    assert robot.table.strip.box is None
    robot.press("take")
    assert "15" in robot.table.note and "13" in robot.table.note
    robot.pick("6C 4D")
    assert sitting.game.moves == () and "sum" not in robot.sounds.heard
    robot.press("take")
    assert sitting.game.moves[0] == Move.parse("QH x 9S 4D")


def test_an_idle_learner_is_shown_take(robot):
    robot.app.change_settings(table="learner")
    robot.sit(in_progress(before_a_tabla()))
    robot.pick("QH 9S 4D")
    assert robot.game.guide.shown is None
    robot.wait(5)
    assert robot.part("take").box.collidepoint(robot.game.guide.shown.start)


def test_large_cards_are_larger(robot):
    def widths():
        robot.sit(in_progress(replace(before_a_tabla(), face_up=())))
        return robot.table.layout.hand_width, robot.table.board.grid.width

    usual = widths()
    robot.app.change_settings(large_cards=True)
    assert all(large >= 1.14 * small for small, large in zip(usual, widths(), strict=True))


def test_the_track_grows_to_show_a_sum_beyond_the_highest_card(robot):
    robot.app.change_settings(table="learner", reduced_motion=True)
    robot.sit(in_progress(position("5S 2H", "4H 4S", table="3C 3D AD", rules=Rules(highest=5))))
    robot.pick("5S 3C 3D")
    robot.wait()
    assert "6" in texts(robot)
