from random import Random

import pygame
import pytest

from build_scripts.gallery.tours.learn import follow_the_hand, solve
from tabinet.learning.attempts import HINTED, MISSED, PUZZLE, RIGHT, SEARCHED
from tabinet.learning.progress import Progress
from tabinet.learning.skills import MEMORY, Skill
from tabinet.rules import Move
from tabinet.ui.scenes.learn.cheer import CheerScene
from tabinet.ui.scenes.learn.memory import MemoryScene
from tabinet.ui.scenes.learn.practice import PracticeScene


def sit(robot, skill=None):
    robot.app.push(MemoryScene(robot.app) if skill == MEMORY else PracticeScene(robot.app, skill))
    robot.settle()
    return robot.app.scene


def log(robot):
    return robot.app.store.attempts(robot.app.store.profile_id)


def outcomes(robot):
    return [attempt.outcome for attempt in log(robot) if attempt.kind == PUZZLE]


def decoy(scene):
    return next(card for card in scene.position.table if card not in scene.puzzle.answer.taken)


def await_next(robot, scene):
    robot.wait_until(lambda: not scene.praise)
    robot.settle()


@pytest.mark.parametrize("skill", Skill)
def test_a_puzzle_waits_for_take_is_logged_once_and_is_followed_by_another(robot, skill):
    scene = sit(robot, skill)
    first = scene.puzzle
    for card in (first.card, *first.answer.taken):
        robot.click(robot.at(card))
    robot.wait(60)
    assert outcomes(robot) == []
    robot.press("take")
    await_next(robot, scene)
    assert scene.puzzle != first
    robot.press("back")
    assert [(attempt.topic, attempt.outcome) for attempt in log(robot)] == [(skill.value, RIGHT)]


@pytest.mark.parametrize("skill", [*Skill, MEMORY])
def test_hints_end_with_the_hand_showing_the_move_and_count_as_hinted(robot, skill):
    scene = sit(robot, skill)
    for hint in scene.puzzle.hints():
        robot.press("hint")
        assert scene.note == hint.text
    for _gesture in range(9):
        if not scene.praise:
            follow_the_hand(robot)
    assert outcomes(robot) == [HINTED]


def test_a_wrong_sum_is_explained_and_can_be_put_right(robot):
    scene = sit(robot, Skill.TO_TEN)
    wrong, total = decoy(scene), scene.puzzle.card.value
    solve(robot, Move(scene.puzzle.card, (wrong,)))
    assert f" {abs(total - wrong.value)} " in scene.note
    robot.press("cancel")
    solve(robot, scene.puzzle.answer)
    assert scene.praise == scene.puzzle.solution
    assert outcomes(robot) == [MISSED]


@pytest.mark.parametrize("skill", Skill)
def test_the_task_is_set_in_the_childs_language(robot, skill):
    english = sit(robot, skill).task
    robot.app.change_settings(language="ro")
    assert sit(robot, skill).task != english


def test_picking_every_card_is_no_answer(robot):
    scene = sit(robot, Skill.TO_FIVE)
    solve(robot, Move(scene.puzzle.card, scene.position.table))
    assert (scene.praise, scene.mistakes) == ("", 1)


def test_trying_table_cards_until_the_tick_comes_is_searching(robot):
    scene = sit(robot, Skill.TO_TEN)
    robot.pick(f"{decoy(scene)} {decoy(scene)}")
    solve(robot, scene.puzzle.answer)
    assert outcomes(robot) == [SEARCHED]


@pytest.mark.parametrize("how", ["click", "drag"])
def test_trying_hand_cards_until_the_tick_comes_is_searching(robot, how):
    scene = sit(robot, Skill.CLEAR_TABLE)
    # The highest card on one picked card overshoots nothing, so only the comparison itself can tell.
    other = max(card for card in scene.position.hands[0] if card != scene.puzzle.card)
    robot.click(robot.at(min(scene.position.table)))
    if how == "click":
        robot.click(robot.at(other))
    else:
        robot.carry(robot.at(other), scene.board.layout.strip.center)
        robot.app.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    effort = scene.effort
    solve(robot, scene.puzzle.answer)
    assert (effort.unpicks, effort.overshoots) == (0, 0)
    assert outcomes(robot) == [SEARCHED]


def test_the_given_card_of_a_missing_number_stays_picked_at_no_cost(robot):
    scene = sit(robot, Skill.MISSING_ADDEND)
    robot.press("cancel")
    robot.click(robot.at(scene.puzzle.given[0]))
    assert (scene.board.choice.card, scene.board.choice.picks) == (scene.puzzle.card, scene.puzzle.given)
    assert not robot.has("take")
    solve(robot, scene.puzzle.answer)
    assert outcomes(robot) == [RIGHT]


@pytest.mark.parametrize("skill", [None, Skill.ACE, Skill.MISSING_ADDEND, MEMORY])
def test_an_untouched_puzzle_costs_nothing_and_comes_back(robot, skill):
    puzzle = sit(robot, skill).puzzle
    robot.press("back")
    assert log(robot) == ()
    assert sit(robot, skill).puzzle == puzzle


@pytest.mark.parametrize(
    ("spoil", "outcome"),
    [
        (lambda robot, scene: robot.press("hint"), HINTED),
        (lambda robot, scene: robot.click(robot.at(decoy(scene))), SEARCHED),
        (lambda robot, scene: solve(robot, Move(scene.puzzle.card)), MISSED),
    ],
)
@pytest.mark.parametrize("leave", [lambda robot: robot.press("back"), lambda robot: robot.app.close()])
def test_leaving_does_not_wipe_the_slate(robot, spoil, outcome, leave):
    spoil(robot, sit(robot, Skill.TO_TEN))
    leave(robot)
    assert outcomes(robot) == [outcome]


def test_a_child_who_guesses_and_leaves_when_no_tick_comes_earns_no_star(robot):
    chance = Random(1)
    for _visit in range(150):
        scene = sit(robot, Skill.MATCHES)
        robot.pick(f"{chance.choice(scene.position.hands[0])} {chance.choice(scene.position.table)}")
        if scene.board.choice.groups:
            robot.press("take")
        robot.press("back")
    assert len(outcomes(robot)) > 140
    assert RIGHT in outcomes(robot)
    assert Progress(log(robot)).stars == 0


def test_right_answers_on_the_adaptive_path_earn_the_current_child_a_star(robot):
    store = robot.app.store
    store.profiles.choose(store.profiles.create("Ana", "cat").id)
    robot.press("learn", "back", "puzzle", "start")
    scene = robot.app.scene
    while robot.app.scene is scene and scene.solved < 80:
        robot.settle()
        solve(robot, scene.puzzle.answer)
        await_next(robot, scene)
    assert isinstance(robot.app.scene, CheerScene)
    assert Progress(log(robot)).stars >= 1
    assert len({attempt.topic for attempt in log(robot)}) > 2
    follow_the_hand(robot)
    robot.settle()
    assert robot.app.scene is scene
    assert scene.awaits_move


def test_at_first_the_hand_points_out_the_take_button(robot):
    scene = sit(robot)
    robot.drag(robot.at(scene.puzzle.card), robot.at(scene.puzzle.answer.taken[0]))
    follow_the_hand(robot)
    assert outcomes(robot) == [RIGHT]


def test_an_unsafe_card_is_seen_being_taken_and_then_comes_back(robot):
    scene = sit(robot, MEMORY)
    assert scene.board.layout.memory
    hand = scene.position.hands[0]
    unsafe = next(card for card in hand if card != scene.puzzle.card)
    solve(robot, Move(unsafe))
    robot.wait_until(lambda: scene.board.selection.groups)
    assert scene.board.selection.card in scene.position.view(0).unseen
    assert unsafe in scene.board.selection.picks
    robot.settle()
    assert scene.board.game.hands[0] == hand
    assert scene.note.startswith("Not every")
    solve(robot, scene.puzzle.answer)
    assert outcomes(robot) == [MISSED]


def test_memory_puzzles_grow_harder_and_show_what_was_really_seen(robot):
    scene = sit(robot, MEMORY)
    for _puzzle in range(22):
        assert scene.board.game.view(0).unseen == scene.position.view(0).unseen
        solve(robot, scene.puzzle.answer)
        robot.settle()
        robot.press("next")
        robot.settle()
    assert scene.puzzle.level == 5
    assert outcomes(robot) == [RIGHT] * 22
