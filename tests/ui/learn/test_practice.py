from random import Random

import pygame
import pytest

from build_scripts.gallery.tours.learn import follow_the_hand, solve, visit
from tabinet.learning.attempts import HINTED, MISSED, PUZZLE, RIGHT, SEARCHED
from tabinet.learning.fading import Help
from tabinet.learning.journey import ANY_TOTAL, Practice, Stop
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import (
    ACE,
    CLEAR_TABLE,
    GROUPS,
    MATCHES,
    MISSING_ADDEND,
    SAFE_CARD,
    SKILLS,
    TO_FIVE,
    TO_TEN,
)
from tabinet.rules import Move
from tabinet.ui.parts import Text
from tabinet.ui.scenes.learn.cheer import CheerScene
from tabinet.ui.scenes.learn.opening import open_stop


def sit(robot, skill=None):
    """A round of this skill, or the first memory puzzle after the one that is shown."""
    if skill == SAFE_CARD:
        scene = visit(robot, SAFE_CARD.key)
        solve(robot, scene.course.puzzle.answer)
        robot.settle()
        robot.press("next")
    else:
        open_stop(robot.app, Stop("any", Practice(skill, ANY_TOTAL)))
    robot.settle()
    return robot.app.scene


def log(robot):
    return robot.app.store.attempts(robot.app.store.profile_id)


def outcomes(robot):
    return [attempt.outcome for attempt in log(robot) if attempt.kind == PUZZLE]


def decoy(scene):
    return next(
        card for card in scene.course.puzzle.game.table if card not in scene.course.puzzle.answer.taken
    )


def await_next(robot, scene):
    robot.wait_until(lambda: not scene.exercise.is_solved or robot.app.scene is not scene)
    robot.settle()


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_a_puzzle_waits_for_its_last_press_is_logged_once_and_is_followed_by_another(robot, skill):
    scene = sit(robot, skill)
    first = scene.course.puzzle
    one_card = scene.exercise.card_to_tap
    for card in () if one_card else (first.card, *first.answer.taken):
        robot.click(robot.at(card))
    robot.wait(60)
    assert outcomes(robot) == []
    robot.click(robot.at(one_card)) if one_card else robot.press("take")
    await_next(robot, scene)
    assert scene.course.puzzle != first
    robot.press("back")
    assert [(attempt.topic, attempt.outcome) for attempt in log(robot)] == [(skill.key, RIGHT)]


@pytest.mark.parametrize("skill", [*SKILLS.values(), SAFE_CARD])
def test_hints_end_with_the_hand_showing_the_move_and_count_as_hinted(robot, skill):
    scene = sit(robot, skill)
    for hint in scene.course.puzzle.hints():
        robot.press("hint")
        assert scene.line.text == hint.text
    for _gesture in range(12):
        if not outcomes(robot):
            follow_the_hand(robot)
    assert outcomes(robot) == [HINTED]


def test_a_correction_goes_when_she_picks_other_cards(robot):
    scene = sit(robot, TO_TEN)
    puzzle = scene.course.puzzle
    solve(robot, Move(puzzle.card, (decoy(scene),)))
    robot.wait(2)
    assert scene.line != scene.course.asking
    robot.pick(str(puzzle.answer.taken[0]))
    assert scene.line == scene.course.asking


def test_a_wrong_sum_is_explained_and_can_be_put_right(robot):
    scene = sit(robot, TO_TEN)
    wrong, total = decoy(scene), scene.course.puzzle.card.value
    solve(robot, Move(scene.course.puzzle.card, (wrong,)))
    assert f" {abs(total - wrong.value)} " in scene.line.text
    robot.wait(2)
    assert robot.table.selection.picks == ()
    solve(robot, scene.course.puzzle.answer)
    assert scene.line.text == scene.course.puzzle.answering.text
    assert outcomes(robot) == [MISSED]


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_the_task_is_set_in_the_childs_language(robot, skill):
    english = sit(robot, skill).line
    robot.app.change_settings(language="ro")
    assert sit(robot, skill).line != english


def test_picking_every_card_is_no_answer(robot):
    scene = sit(robot, TO_FIVE)
    solve(robot, Move(scene.course.puzzle.card, scene.course.puzzle.game.table))
    assert (scene.exercise.is_solved, scene.exercise.mistakes) == (False, 1)


def test_trying_table_cards_until_the_tick_comes_is_searching(robot):
    scene = sit(robot, TO_TEN)
    for _click in range(2):
        robot.pick(str(decoy(scene)))
        robot.wait()
    solve(robot, scene.course.puzzle.answer)
    assert outcomes(robot) == [SEARCHED]


@pytest.mark.parametrize("how", ["click", "drag"])
def test_trying_hand_cards_until_the_tick_comes_is_searching(robot, how):
    scene = sit(robot, CLEAR_TABLE)
    # The highest card on one picked card overshoots nothing, so only the comparison itself can tell.
    other = max(card for card in scene.course.puzzle.game.hands[0] if card != scene.course.puzzle.card)
    robot.click(robot.at(min(scene.course.puzzle.game.table)))
    if how == "click":
        robot.click(robot.at(other))
    else:
        robot.carry(robot.at(other), robot.table.layout.lane.center)
        robot.app.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    solve(robot, scene.course.puzzle.answer)
    assert outcomes(robot) == [SEARCHED]


def test_the_given_card_of_a_missing_number_stays_picked_at_no_cost(robot):
    scene = sit(robot, MISSING_ADDEND)
    robot.app.scene.right_click()
    robot.click(robot.at(scene.course.puzzle.given[0]))
    robot.wait()
    assert (robot.table.selection.card, robot.table.selection.picks) == (
        scene.course.puzzle.card,
        scene.course.puzzle.given,
    )
    assert not robot.has("take")
    solve(robot, scene.course.puzzle.answer)
    assert outcomes(robot) == [RIGHT]


@pytest.mark.parametrize("skill", [None, ACE, MISSING_ADDEND, SAFE_CARD])
def test_an_untouched_puzzle_costs_nothing_and_comes_back(robot, skill):
    puzzle = sit(robot, skill).course.puzzle
    robot.press("back")
    assert log(robot) == ()
    assert sit(robot, skill).course.puzzle == puzzle


@pytest.mark.parametrize(
    ("spoil", "outcome"),
    [
        (lambda robot, scene: robot.press("hint"), HINTED),
        (lambda robot, scene: robot.click(robot.at(decoy(scene))), SEARCHED),
        (lambda robot, scene: solve(robot, Move(scene.course.puzzle.card, (decoy(scene),))), MISSED),
    ],
)
@pytest.mark.parametrize("leave", [lambda robot: robot.press("back"), lambda robot: robot.app.close()])
def test_leaving_does_not_wipe_the_slate(robot, spoil, outcome, leave):
    spoil(robot, sit(robot, TO_TEN))
    leave(robot)
    assert outcomes(robot) == [outcome]


def test_a_child_who_guesses_and_leaves_when_no_tick_comes_earns_no_star(robot):
    chance = Random(1)
    for _visit in range(100):
        scene = sit(robot, MATCHES)
        game = scene.course.puzzle.game
        robot.pick(f"{chance.choice(game.hands[0])} {chance.choice(game.table)}")
        if robot.table.selection.groups:
            robot.press("take")
        robot.press("back")
    assert len(outcomes(robot)) > 90
    assert RIGHT in outcomes(robot)
    assert Progress(log(robot)).stars == 0


def test_a_round_ends_earns_the_current_child_a_star_and_lets_the_help_fade(robot):
    store, degrees = robot.app.store, []
    store.profiles.choose(store.profiles.create("Ana", "cat").id)
    for _round in range(3):
        scene = sit(robot, TO_TEN)
        while robot.app.scene is scene:
            degrees.append(robot.table.options.help)
            solve(robot, scene.course.puzzle.answer)
            await_next(robot, scene)
        assert isinstance(robot.app.scene, CheerScene)
        follow_the_hand(robot)
    assert degrees == [Help.PIPS] * 5 + [Help.TRACK] * 5 + [Help.WRITTEN] * 5 + [Help.UNAIDED] * 3
    assert Progress(log(robot)).stars >= 1
    assert any("You have a new star!" in line.text for line in robot.voice.heard)


def test_the_hand_points_out_the_take_button(robot):
    scene = sit(robot, MATCHES)
    robot.drag(robot.at(scene.course.puzzle.card), robot.at(scene.course.puzzle.answer.taken[0]), 3)
    follow_the_hand(robot)
    assert outcomes(robot) == [RIGHT]


def test_pressing_take_twice_is_one_mistake(robot):
    scene = sit(robot, GROUPS)
    puzzle = scene.course.puzzle
    solve(robot, Move(puzzle.card, tuple(term.card for term in puzzle.groups[0])))
    robot.press("take")
    assert (scene.exercise.mistakes, scene.exercise.is_shown) == (1, False)


def test_the_memory_puzzle_is_first_shown(robot):
    robot.app.change_settings(table="learner")
    scene = visit(robot, SAFE_CARD.key)
    robot.wait(1)
    assert robot.table.layout.cards_seen.collidepoint(scene.guide.shown.start)
    assert robot.voice.heard[-1].text.startswith("The dots show")
    robot.wait(5)
    follow_the_hand(robot)
    assert scene.exercise.is_solved
    assert log(robot) == ()


def test_an_unsafe_card_is_seen_being_taken_and_then_comes_back(robot):
    scene = sit(robot, SAFE_CARD)
    puzzle, board = scene.course.puzzle, robot.table.board
    unsafe = next(card for card in puzzle.game.hands[0] if card != puzzle.card)
    solve(robot, Move(unsafe))
    robot.wait_until(lambda: board.selection.groups)
    assert board.selection.card in puzzle.game.view(0).unseen
    assert unsafe in board.selection.picks
    robot.wait_until(lambda: robot.table.awaits_move)
    robot.settle()
    assert board.sight.hand(0) == puzzle.game.hands[0]
    assert robot.table.note.startswith("Not every")
    solve(robot, puzzle.answer)
    assert outcomes(robot) == [MISSED]


def test_memory_puzzles_grow_harder_and_show_what_was_really_seen(robot):
    for _visit in range(6):
        scene = sit(robot, SAFE_CARD)
        while robot.app.scene is scene:
            puzzle = scene.course.puzzle
            assert set(puzzle.game.rules.pack) - robot.table.board.sight.seen == set(
                puzzle.game.view(0).unseen
            )
            solve(robot, puzzle.answer)
            robot.settle()
            robot.press("next")
            robot.settle()
    assert puzzle.level == 5
    assert outcomes(robot) == [RIGHT] * 24


def test_adding_up_is_shown_once_and_then_typed_by_the_child(robot):
    scene = visit(robot, "score")
    while scene.course.done == 0:
        follow_the_hand(robot)
    robot.wait(2)
    while robot.app.scene is scene:
        robot.type(f"x{scene.work.ask.answer}")
        robot.key(pygame.K_RETURN)
        robot.key(pygame.K_SPACE)
        robot.wait(2)
    assert outcomes(robot) == [RIGHT] * 4


def test_a_sum_in_the_owls_bubble_is_large_as_a_question_and_as_an_answer(robot):
    def size_of(text):
        parts = (part for part in scene.parts if isinstance(part, Text))
        return next(part.size for part in parts if part.label.split() == text.split())

    scene = visit(robot, "from-twenty")
    assert size_of(scene.course.puzzle.written) >= 42
    solve(robot, scene.course.puzzle.answer)
    assert size_of(scene.line.text) >= 38
