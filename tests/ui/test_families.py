"""Number families at the table, as a player meets them."""

import pygame
import pytest

from build_scripts.gallery.tours.count import finish, to_result
from build_scripts.gallery.tours.families import DUEL, products_game, sums_game
from build_scripts.gallery.tours.learn import follow_the_hand, visit
from build_scripts.gallery.tours.table import CROWD, FAMILY, in_progress
from tabinet.learning.attempts import PUZZLE, RIGHT, Attempt
from tabinet.learning.fading import Help
from tabinet.learning.progress import Progress
from tabinet.learning.review import retries
from tabinet.play.sitting import Sitting
from tabinet.rules import Rules
from tabinet.rules.family_rules import TABLES, sums_to, times_tables
from tabinet.rules.positions import position
from tabinet.ui.render.dot_rows import DotRows
from tabinet.ui.render.ten_frames import TenFrames
from tabinet.ui.scenes.history.history import HistoryScene
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.table.steps import StepKind


def heard(robot):
    return [line.text for line in robot.voice.heard]


def last_own_move(sitting):
    return str(next(turn.move for turn in reversed(sitting.game.history) if turn.seat == 0))


def open_packs(robot):
    robot.press("cards", "house_rules", "preset:families")


@pytest.mark.parametrize(
    ("presses", "rules"),
    [
        ("", sums_to(10)),
        ("sums:20", sums_to(20)),
        ("tables", times_tables([2, 5, 10])),
        ("table:7 table:3", times_tables([3, 7])),
        ("table:7 table:7", times_tables([7])),
        ("table:7 sums:10", sums_to(10)),
        ("tables preset:tabinet", Rules()),
    ],
)
def test_new_game_deals_the_chosen_pack(robot, presses, rules):
    open_packs(robot)
    robot.press(*presses.split(), "back", "start")
    assert robot.game.sitting.game.rules == rules


def test_play_still_deals_tabinet_afterwards(robot):
    open_packs(robot)
    robot.press("back", "start")
    robot.settle()
    robot.play_deal()
    to_result(robot)
    robot.press("home", "play")
    assert robot.game.sitting.game.rules == robot.app.settings.rules == Rules()


@pytest.mark.parametrize(
    ("players", "rules", "options"),
    [
        (DUEL, sums_to(20), {}),
        (CROWD[:3], times_tables([7]), {}),
        (CROWD, times_tables(TABLES), {"target": 101}),
        (FAMILY[:2], sums_to(10), {}),
        (FAMILY, sums_to(20), {"open_hands": True}),
    ],
)
def test_a_deal_is_played_to_its_count_and_no_card_is_lost_on_the_way(robot, players, rules, options):
    robot.sit(sitting := Sitting.start(players, rules, number=4, **options))
    board = robot.table.board

    def check():
        assert len(board.sprites.by_piece) == len(sitting.game.deck)

    robot.after_frame = check
    robot.play_deal(seed=1)
    assert isinstance(robot.app.scene, CountScene)
    to_result(robot)
    robot.picture()
    assert robot.app.scene.score.points == tuple(sitting.scores)
    assert not robot.has("chart")


def test_the_table_fills_up_from_the_stock_after_the_capture_has_gone(robot):
    robot.sit(sums_game())
    board = robot.table.board
    robot.pick("13A 9A 4B")
    robot.wait_until(lambda: board.step.kind is StepKind.TAKEN)
    assert len(board.sight.table) == 2
    robot.wait_until(lambda: board.step.kind is StepKind.DEALT)
    new = [board.sprites.by_piece[card] for card in board.sight.table[2:]]
    assert [str(sprite.card) for sprite in new] == ["7A", "8A"]
    assert all(sprite.start.centre == board.layout.stock and not sprite.start.face for sprite in new)


@pytest.mark.parametrize("rules", [Rules(offer=False), sums_to(10)])
@pytest.mark.parametrize("first", [0, 1])
def test_a_redo_shows_every_position_on_its_way_also_past_a_dealing(robot, rules, first):
    robot.sit(sitting := Sitting.start(CROWD[:2], rules, number=1, first=first))
    robot.play_deal(moves=rules.hand_size + 1)
    board, played = robot.table.board, sitting.game
    while robot.has("undo"):
        robot.press("undo")
    robot.settle()

    def check():
        assert len(board.sprites.by_piece) == len(played.deck)
        assert set(board.selection.picks) <= set(board.sight.table)

    robot.after_frame = check
    while robot.has("redo"):
        robot.press("redo")
        robot.settle()
    assert sitting.game == played


def test_a_chosen_card_that_a_redo_plays_is_let_go_even_during_a_drag(robot):
    robot.sit(sitting := sums_game())
    robot.make(sitting.game.rules.parse_move("20A"))
    robot.settle()
    robot.press("undo")
    robot.settle()
    robot.pick("20A")
    robot.down(robot.at("4A"))
    robot.key(pygame.K_y, pygame.KMOD_CTRL)
    robot.app.scene.interrupt()
    assert robot.table.selection.card in (None, *sitting.game.hands[0])


def test_a_card_that_rests_on_a_larger_one_picks_it(robot):
    robot.sit(sitting := sums_game())
    robot.carry(robot.at("4A"), robot.at("13B"))
    robot.wait(0.6)
    robot.move(robot.at("9A"))
    robot.up(robot.at("9A"))
    assert last_own_move(sitting) == "4A x 13B 9A"


def test_the_keyboard_takes_a_pair_and_undoes_it(robot):
    robot.sit(sitting := sums_game())
    before = sitting.game
    robot.key(pygame.K_1)
    robot.key(pygame.K_3)
    for card in ("9A", "4B"):
        robot.walk_to(f"card:{card}")
        robot.key(pygame.K_SPACE)
    assert last_own_move(sitting) == "13A x 4B 9A"
    robot.settle()
    robot.key(pygame.K_z, pygame.KMOD_CTRL)
    robot.settle()
    assert (sitting.game, robot.table.board.sight.table) == (before, before.table)


@pytest.mark.parametrize(
    ("game", "cards", "said"),
    [
        (sums_game, "13A 9A 4B", "9 + 4 = 13"),
        (sums_game, "4A 9A 13B", "13 − 9 = 4"),
        (products_game, "42A 6B 7A", "6 × 7 = 42"),
        (products_game, "9A 8A 72A", "72 : 8 = 9"),
    ],
)
def test_the_sum_is_shown_and_said_from_the_card_played(robot, game, cards, said):
    robot.app.change_settings(table="learner", always_confirm=True, language="ro")
    robot.sit(game())
    robot.pick(cards)
    assert robot.part("sum").label == heard(robot)[-1] == said


def test_each_pair_is_said_once_in_whatever_order_she_picks(robot):
    robot.app.change_settings(table="learner", always_confirm=True)
    robot.sit(in_progress(position("16A", "1A", table="7A 8A 8B 9A", rules=sums_to(20)), DUEL))
    robot.pick("16A 7A 8A 8B 9A")
    said = " ".join(heard(robot))
    assert (said.count("8 + 8 = 16"), said.count("7 + 9 = 16")) == (1, 1)


def test_a_wrong_pair_is_told_what_it_makes_and_takes_nothing(robot):
    robot.app.change_settings(table="learner")
    robot.sit(sitting := products_game())
    robot.pick("42A 6B 8A")
    robot.key(pygame.K_RETURN)
    assert heard(robot)[-1] == "6 × 8 = 48, but you need 42."
    assert not sitting.game.history


@pytest.mark.parametrize(
    ("rules", "cards", "said", "dots"),
    [
        (times_tables(TABLES), "3A 20A 7A", "3 × 7 = 21, not 20.", (3, 7)),
        (times_tables(TABLES), "3A 7A 20A", "3 × 7 = 21, not 20.", (3, 7)),
        (times_tables(TABLES), "3A 6A 5A", "3 × 5 = 15, not 6.", (3, 5)),
        (times_tables(TABLES), "3A 14A 6A", "3 × 6 = 18, not 14.", (3, 6)),
        (times_tables(TABLES), "3A 20A 5A", "20 ÷ 5 = 4, but you need 3.", (4, 5)),
        (sums_to(20), "3A 14A 7A", "14 − 7 = 7, but you need 3.", None),
        (sums_to(20), "9A 20A 5A", "9 + 5 = 14, not 20.", None),
    ],
)
def test_a_wrong_division_or_difference_is_worked_out_or_checked_beside_its_dots(
    robot, rules, cards, said, dots
):
    robot.app.change_settings(table="learner")
    robot.sit(in_progress(position("3A 9A", "1A", table="20A 7A 6A 5A 14A", rules=rules), DUEL))
    robot.pick(cards)
    figure = robot.table.strip.figure
    assert heard(robot)[-1] == said
    assert said.startswith(f"{figure.equation},")
    assert not dots or (figure.rows, figure.length) == dots


@pytest.mark.parametrize(
    ("lesson", "cards"),
    [("equal-groups", "2A 3A"), ("equal-groups", "3A 2A"), ("dividing", "6A 2A"), ("dividing", "2A 6A")],
)
def test_a_lessons_three_rows_of_two_are_there_from_the_start_and_never_turn(robot, lesson, cards):
    robot.app.change_settings(always_confirm=True)
    visit(robot, f"lesson-{lesson}")
    for card in ("", *cards.split()):
        robot.pick(card)
        strip = robot.table.strip
        assert strip.box and (strip.figure.rows, strip.figure.length) == (3, 2)


def test_in_a_lesson_the_owl_asks_what_is_written(robot):
    scene = visit(robot, "lesson-families")
    while not scene.exercise.is_solved:
        follow_the_hand(robot)
    robot.wait_until(lambda: scene.course.step.hand == "4A")
    robot.settle()
    robot.pick("3A")
    assert robot.part("sum").label == heard(robot)[-1] == "? − 3 = 4"


def test_a_lone_pick_asks_for_the_partner_that_is_on_the_table(robot):
    robot.app.change_settings(table="learner")
    for table, asked in (("9A 5A", "9 − ? = 4"), ("9A 13A", "? − 9 = 4")):
        robot.sit(in_progress(position("4A", "1A", table=table, rules=sums_to(20)), DUEL))
        robot.drag(robot.at("4A"), robot.at("9A"))
        assert robot.part("sum").label == asked


@pytest.mark.parametrize(
    ("game", "cards", "kind"), [(sums_game, "13A 9A 4B", TenFrames), (products_game, "42A 6B 7A", DotRows)]
)
@pytest.mark.parametrize("degree", Help)
def test_each_degree_of_help_does_less(robot, monkeypatch, game, cards, kind, degree):
    monkeypatch.setattr("tabinet.ui.scenes.playing.game.table_help", lambda *_: degree)
    robot.app.change_settings(table="learner", always_confirm=True)
    robot.sit(game())
    robot.pick(cards)
    strip = robot.table.strip
    assert strip.is_counting == (degree is Help.PIPS)
    assert isinstance(strip.figure, kind) == (degree <= Help.TRACK)
    assert bool(strip.box) == (degree <= Help.WRITTEN)
    assert any("=" in text and "?" not in text for text in heard(robot)) == (degree <= Help.WRITTEN)
    robot.picture()
    robot.press("take")
    assert sum("=" in text and "?" not in text for text in heard(robot)) == 1


def test_help_starts_afresh_for_a_child_who_adds_unaided():
    progress = Progress(Attempt(kind=PUZZLE, topic="", outcome=RIGHT, sums="6+7") for _answer in range(15))
    assert progress.help_with(Rules()) is Help.UNAIDED
    assert progress.help_with(times_tables([7])) is Help.PIPS


def test_the_first_turn_tells_which_game_it_is(robot):
    for rules, word in ((sums_to(10), "Add"), (times_tables([2]), "Multiply")):
        robot.sit(Sitting.start(DUEL, rules, number=1))
        assert word in robot.table.note


def test_hints_lead_to_a_capture_and_nothing_of_tabinet_shows(robot):
    robot.app.change_settings(memory_panel=True, nudge=True)
    robot.sit(sitting := products_game())
    assert robot.table.layout.cards_seen is None
    for _step in range(6):
        robot.press("hint")
    robot.make(move := robot.table.hint.move)
    assert move.taken and sitting.game.moves[0] == move


def test_a_game_is_continued_from_home(robot):
    robot.sit(sitting := Sitting.start(DUEL, times_tables([3, 4]), number=2))
    robot.play_deal(moves=3)
    robot.press("menu", "home")
    assert robot.part("play").label.endswith("families of products")
    robot.press("play")
    assert robot.game.sitting.game == sitting.game


def test_the_replay_writes_each_sum_and_has_no_coach(robot):
    finish(robot, sitting := Sitting.start(DUEL, sums_to(20), number=2))
    to_result(robot)
    robot.press("eye")
    for turn in sitting.game.history:
        robot.settle()
        said = " ".join(robot.labels())
        assert (f"= {turn.move.card.value}" in said) == bool(turn.move.taken)
        assert "Fox" not in said
        robot.key(pygame.K_RIGHT)
    robot.settle()
    assert not robot.has("review")
    assert not any("Its number" in label for label in robot.labels())
    robot.press("again")
    assert robot.game.sitting.game.deck == sitting.game.deck


def test_the_tables_menu_opens_the_rules_of_this_game(robot):
    robot.sit(sums_game())
    robot.press("menu", "rules")
    assert "Another game: number families" in robot.labels()


def test_a_match_has_its_score_sheet_and_deals_a_new_pack(robot):
    finish(robot, first := Sitting.start(DUEL, times_tables([2, 5]), number=2, target=101))
    to_result(robot)
    robot.press("table")
    assert set(map(str, first.scores)) <= set(robot.labels())
    robot.press("back", "again")
    second = robot.game.sitting
    assert (second.game.rules, second.earlier) == (first.game.rules, (first.scores,))
    assert sorted(second.game.deck) != sorted(first.game.deck)


def test_my_games_lists_it_and_opens_its_replay(robot):
    finish(robot, sitting := Sitting.start(DUEL, sums_to(20), number=2))
    robot.app.go_home(HistoryScene(robot.app))
    robot.wait()
    assert "Families of sums" in robot.part("game:0").label
    robot.press("game:0")
    assert robot.app.scene.sitting.game == sitting.game


def test_a_child_counts_her_own_pile_and_tries_again_what_she_missed(robot):
    robot.app.change_settings(table="learner")
    finish(robot, sitting := Sitting.start(DUEL, sums_to(20), number=5), "beginner")
    robot.press("own")
    robot.picture()
    robot.type(str(sitting.scores[0]))
    robot.key(pygame.K_RETURN)
    robot.wait_until(lambda: isinstance(robot.app.scene, CountScene))
    robot.wait()
    to_result(robot)
    robot.press("puzzle")
    robot.settle()
    missed = retries(sitting.games, sitting.people)[0]
    robot.make(missed.answer)
    robot.settle()
    robot.picture()
    assert robot.app.scene.exercise.is_solved


def sit_with_a_last_card(robot, table):
    robot.app.change_settings(table="learner")
    robot.sit(sitting := in_progress(position("20A", "1A", table=table, rules=sums_to(20)), DUEL))
    return sitting


@pytest.mark.parametrize("table", ["2A 3A 4A 5A", "1B 2A 3A 4A 5A 6A 7A 8A 9A"])
def test_a_card_that_takes_nothing_lands_from_anywhere_between_the_cards_and_the_hand(robot, table):
    sitting = sit_with_a_last_card(robot, table)
    board, lane = robot.table.board, robot.table.layout.lane
    robot.carry(robot.at("20A"), lane.center)
    for y in range(round(board.grid.box.bottom + board.played_width * 0.7), round(lane.bottom - 30), 8):
        for x in (lane.left, lane.centerx, lane.right):
            robot.move((x, y))
            assert robot.table.gestures.landing, (x, y)
    robot.move(lane.center)
    robot.up(lane.center)
    assert last_own_move(sitting) == "20A"


@pytest.mark.parametrize("is_one_drag", [True, False])
def test_a_pick_that_leads_nowhere_does_not_keep_the_card_from_being_laid_down(robot, is_one_drag):
    sitting = sit_with_a_last_card(robot, "2A 3A 4A 5A")
    robot.carry(robot.at("20A"), over := robot.at("3A"))
    robot.wait(0.6)
    assert robot.table.selection.picks
    end = robot.table.layout.lane.midleft
    if is_one_drag:
        robot.move(end)
        robot.frame()
        robot.up(end)
    else:
        robot.up(over)
        robot.wait()
        robot.drag(robot.at("20A"), end)
    assert last_own_move(sitting) == "20A"
    robot.settle()


@pytest.mark.parametrize(("seconds", "is_laid"), [(0.3, False), (1, True)])
def test_a_card_that_could_take_is_laid_down_below_the_row_only_if_it_waits(robot, seconds, is_laid):
    sit_with_a_last_card(robot, "12A 8A 4A 5A")
    robot.carry(robot.at("20A"), robot.table.layout.lane.center)
    robot.wait(seconds)
    assert bool(robot.table.gestures.landing) == is_laid
