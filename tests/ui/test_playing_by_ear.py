"""The table through a screen reader: what it is told, and what its keys and presses do."""

import re
from contextlib import closing
from itertools import pairwise
from random import Random

import accesskit
import pygame
import pytest

from build_scripts.gallery.tours.learn import visit
from build_scripts.gallery.tours.table import DUEL, FAMILY, before_a_tabla, in_progress
from build_scripts.robot import Robot
from tabinet.learning.lessons import LESSONS
from tabinet.learning.naming import card_called
from tabinet.opponents import choose_move
from tabinet.play.events import OPENING, move_events
from tabinet.play.narration import Narration
from tabinet.play.sight import Sight
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.lines import Line
from tabinet.rules import PACK, Move, Rules
from tabinet.rules.dealing import numbered_deck
from tabinet.ui.parts.outline import outline
from tabinet.ui.router import Router
from tabinet.ui.scenes.history.replay import ReplayScene
from tabinet.ui.scenes.playing.afterword import Note
from tabinet.ui.screen_reader import ScreenReader
from tabinet.ui.table.announcer import narration_of

NOT_OF_EVENTS = re.compile(r"Your turn!|Chosen: |Enter |It can take|Keep these|Keep them|\d+ (plus|takes) ")


def listen(robot):
    robot.app.change_settings(chatter=False, tabla_explained=True, gestures_to_show=(), quick_capture=False)
    robot.app.narrator.is_listening = True
    return robot


@pytest.fixture
def reader(robot):
    return listen(robot)


def heard(robot, *keys):
    """What these keys bring, or else all since the last time."""
    if keys:
        robot.app.narrator.take()
    for key in keys:
        robot.key(ord(key) if isinstance(key, str) else key)
    return robot.app.narrator.take()


def activate(robot, name):
    robot.app.scene.activate(robot.part(name))
    robot.app.scene.refresh()


def play(robot, move):
    if move.card is None:
        activate(robot, "keep" if move.keeps else "refuse")
        return
    for card in (*move.taken, move.card):
        activate(robot, f"card:{card}")
    if robot.table.awaits_move:
        activate(robot, "take" if move.taken else "lay_down")


def tree(robot):
    parts = robot.app.scene.parts
    return [(part.name, part.role, part.label, part.detail, part.state) for part in parts if part.label]


def bridge_to(robot):
    """It builds AccessKit's nodes, and has no adapter to send them to."""
    bridge = ScreenReader(type("Window", (), {"title": "Tabinet"}), robot.app)
    bridge._kit = accesskit
    return bridge


def named_cards(texts):
    text = " ".join(texts)
    return {card for card in PACK if re.search(rf"\b{card_called(card, Rules())}", text)}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_event_of_a_hurried_deal_is_told_once_and_in_order(reader, players):
    sitting = Sitting.start((Player(), *[Player(level="easy")] * (players - 1)), Rules(), number=players)
    sitting.rated, reader.frame_seconds = False, 0.3
    Router(reader.app).open_sitting(sitting)
    scene, told, turns = reader.game, [], 0
    narration = narration_of(scene.table.board)
    while reader.app.scene is scene:
        if scene.table.awaits_move and scene.is_calm:
            play(reader, choose_move(scene.deal.view, "easy", seed=1))
            turns += 1
        elif scene.table.is_busy:
            reader.key(pygame.K_SPACE)
        told += heard(reader)
        reader.frame()
    expected = [narration.event(event, Sight.of(sitting.games[0])) for event in OPENING]
    for before, after in pairwise(sitting.games):
        expected += [narration.event(event, Sight.of(after)) for event in move_events(before, after)]
    assert [text for text in told if not NOT_OF_EVENTS.match(text)] == list(filter(None, expected))
    assert told.count("Your turn!") == turns


def test_decks_that_differ_only_in_hidden_cards_sound_the_same(tmp_path):
    rules = Rules(offer=False)
    deck = list(numbered_deck(5, rules))
    start = Sitting.start(DUEL, rules, deck=deck).game
    answer = Move(start.hands[1][0])
    hidden = [*start.hands[1][1:], *start.stock]
    swap = dict(zip(hidden, Random(1).sample(hidden, len(hidden)), strict=True))

    def hear(deck, home):
        with closing(listen(Robot(tmp_path / home, memory_panel=True))) as robot:
            robot.app.thinker.poll = lambda: answer
            robot.sit(Sitting.start(DUEL, rules, deck=deck))
            found = [heard(robot), tree(robot)]
            play(robot, Move(start.hands[0][0]))
            robot.after_frame = lambda: found.append(tree(robot))
            robot.settle()
            assert robot.game.sitting.game.moves[1:] == (answer,)
            return [*found, heard(robot), heard(robot, *"tcsl")]

    assert hear(deck, "one") == hear([swap.get(card, card) for card in deck], "other")


def test_behind_the_curtain_no_card_of_any_hand_is_told(reader):
    reader.sit(Sitting.start(FAMILY[1:3], Rules(offer=False), number=4))
    for _turn in range(14):  # Past the second dealing.
        game = reader.game.sitting.game
        told = heard(reader) + heard(reader, *"tcsl1", pygame.K_TAB) + [part[2] for part in tree(reader)]
        assert not named_cards(told) & {card for hand in game.hands for card in hand}
        reader.press("lift")
        assert named_cards(heard(reader)) == set(game.hands[game.turn])
        play(reader, Move(game.hands[game.turn][0]))
        reader.settle()


def test_single_keys_read_the_table_and_leave_the_selection_alone(reader):
    reader.sit(in_progress(before_a_tabla()))
    assert heard(reader, "q", "9") == [
        "Chosen: queen of hearts.",
        "It can take.",
        "Chosen: 9 of spades.",
        "9 plus what makes 13?",
    ]
    table, cards, score, last = heard(reader, *"tcsl")
    assert named_cards([table.partition("Chosen")[0]]) == set(reader.table.board.sight.table)
    assert table.endswith("Chosen: queen of hearts, 9 of spades.")
    assert cards == "In your hand: ace of spades, 2 of clubs, 8 of hearts, jack of diamonds, queen of hearts."
    assert score == "You: 2 points. Fox: 1 point, including a tablă. 6 cards left to deal."
    assert last == "Nobody has played yet. Your turn!"
    assert heard(reader, *"mu") == [table, last]


def test_the_keys_read_a_capture_as_made_as_soon_as_it_is_told(reader):
    reader.sit(in_progress(before_a_tabla()))
    reader.app.thinker.poll = lambda: None
    play(reader, Move.parse("QH x 9S 4D"))
    assert heard(reader)[-1].startswith("With queen of hearts you take ")
    at_once = heard(reader, *"tcsl")
    assert reader.table.is_busy
    assert "You took last." in at_once[2]
    while reader.table.is_busy:
        reader.frame()
    assert heard(reader, *"tcsl") == at_once


def test_a_head_start_is_told_at_the_start_and_in_the_score(reader):
    reader.sit(Sitting.start(DUEL, Rules(offer=False), number=2, head_start=(4, 0)))
    assert heard(reader)[0] == "A new deal. You: a head start of 4 points."
    assert heard(reader, "s")[0].startswith(
        "You: 4 points, including a head start of 4 points. Fox: 0 points."
    )


def test_space_and_down_with_nothing_to_do_say_what_to_do(reader):
    reader.sit(in_progress(before_a_tabla()))
    assert heard(reader, pygame.K_SPACE)[0].startswith("Type a card's number, or use the arrows")
    assert heard(reader, pygame.K_RIGHT, pygame.K_DOWN) == [
        "Space chooses this card. The up arrow leads to the table."
    ]
    assert not reader.table.selection


@pytest.mark.parametrize("lesson", LESSONS[:2], ids=lambda lesson: lesson.key)
def test_a_card_that_is_objected_to_is_not_called_an_unready_sum(reader, lesson):
    scene = visit(reader, f"lesson-{lesson.key}")
    answer = scene.exercise.answer
    wrong = next(card for card in reader.table.board.sight.table if card not in answer.taken)
    for card in (answer.card, wrong):
        activate(reader, f"card:{card}")
    reader.frame()
    told = heard(reader)
    assert "Not that card." in told
    assert "The sum is not ready yet." not in told


def test_a_tried_move_names_the_reply_only_with_its_move_and_f1_lists_the_replays_keys(reader):
    sitting = in_progress(before_a_tabla())
    sitting.games, sitting.cursor = sitting.games[:1], 0
    sitting.play(Move.parse("QH x 9S 4D 6C 7D"))
    reader.app.push(ReplayScene(reader.app, sitting))
    reader.settle()
    reader.key(pygame.K_F1)
    keys = [item.label.partition(":")[0] for item in outline(reader.app.scene.parts)]
    assert {"Left, Right", "Page Up, Page Down"} <= set(keys)
    reader.key(pygame.K_F1)
    reader.settle()
    play(reader, Move.parse("2C"))
    reader.frame_seconds = 0.3
    for _frame in range(200):
        reader.frame()
        told = heard(reader)
        if told and told[0].endswith("reply:"):
            break
        assert "reply:" not in " ".join(told + heard(reader, "l"))
    assert told[0].endswith("reply:")
    assert told[1].startswith("Fox ")


def test_each_seat_has_its_last_move(reader):
    reader.sit(in_progress(before_a_tabla()))
    reader.app.thinker.poll = lambda: Move.parse("3H")
    play(reader, Move.parse("2C"))
    reader.settle()
    fox = reader.part("sitter:1")
    assert fox.group.label == "Players"
    assert fox.label.endswith(" 4 cards in hand. Fox lays down 3 of hearts.")


def test_what_enter_will_do_is_told_before_it_does_it(reader):
    reader.sit(in_progress(before_a_tabla()))
    assert heard(reader, *"q94")[-1] == "Enter takes what is chosen."
    assert heard(reader, "6")[-1] == "Enter takes 4 of diamonds, 9 of spades."
    assert heard(reader, pygame.K_ESCAPE, "2")[-2:] == ["Chosen: 2 of clubs.", "Enter lays down 2 of clubs."]
    assert heard(reader, pygame.K_RETURN) == ["You lay down 2 of clubs."]


def test_a_key_that_does_nothing_says_why(reader):
    reader.sit(in_progress(before_a_tabla()))
    assert heard(reader, "5") == ["No such card."]
    heard(reader, "2", pygame.K_RETURN, "8")
    assert heard(reader, pygame.K_RETURN) == ["Wait for your turn."]


def test_enter_that_makes_no_move_says_why_and_how_to_go_back(reader):
    reader.sit(in_progress(before_a_tabla()))
    assert heard(reader, pygame.K_RETURN) == ["No card is chosen in your hand."]
    for keys in ("q9", "6"):  # Too little, and then too much.
        objection = heard(reader, *keys)[-1]
        assert heard(reader, pygame.K_RETURN) == [
            f"{objection} Backspace puts the last card back, and Esc all of them."
        ]


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_an_undo_in_a_rated_game_is_a_question_and_declining_it_is_told(reader, key):
    sitting = Sitting.start(DUEL, Rules(offer=False), number=2)
    sitting.rated = True
    reader.sit(sitting)
    play(reader, Move(sitting.game.hands[0][0]))
    reader.settle()
    reader.key(pygame.K_z, pygame.KMOD_CTRL)
    assert reader.app.scene.text.startswith("Take the move back?\n")
    reader.settle()
    assert heard(reader, key) == ["The move was not taken back."]
    assert len(sitting.game.moves) == 2


def test_a_game_for_four_begins_with_the_partners_name(reader):
    levels = ("beginner", "easy", "master")
    reader.sit(Sitting.start((Player(), *(Player(level=level) for level in levels)), Rules(), number=2))
    assert heard(reader)[0] == "A new deal. Your partner is Bear."


def test_an_animals_last_word_has_its_speaker():
    assert Note("easy", Line("Time for a nap.")).part().label == "“Time for a nap”, says Bear."


def test_the_list_of_keys_begins_with_those_that_read(reader):
    reader.key(pygame.K_F1)
    assert outline(reader.app.scene.parts)[1].label.startswith("T reads the table")
    assert reader.part("check").box.bottom < reader.app.canvas.box.bottom - 50


def test_the_arrows_go_through_the_hand_and_the_table_as_two_rows(reader):
    reader.sit(in_progress(before_a_tabla()))
    reached = {"Your hand": set(), "On the table": set()}
    for key in (*[pygame.K_RIGHT] * 5, pygame.K_UP, *[pygame.K_LEFT] * 3):
        reader.key(key)
        reached[reader.app.scene.focused.group.label].add(reader.app.scene.focused.name)
    assert [len(names) for names in reached.values()] == [5, 4]
    (told,) = heard(reader, pygame.K_SPACE)
    assert told == f"Chosen: {reader.app.scene.focused.label.split(',')[0]}."
    assert reader.app.scene.focused.state == "chosen"


def test_enter_on_an_offered_card_reads_it_and_answers_nothing(reader):
    reader.sit(Sitting.start(DUEL, Rules(), number=2))
    assert heard(reader, pygame.K_TAB) == []
    reader.app.scene.focus = "card:5C"
    assert heard(reader, pygame.K_RETURN, pygame.K_SPACE) == ["5 of clubs"] * 2
    assert reader.game.sitting.game.offer_is_open


def test_the_reader_stays_in_one_place_while_moves_are_typed(reader):
    reader.sit(in_progress(before_a_tabla()))
    places = set()
    reader.after_frame = lambda: places.add(reader.app.scene.attended.label)
    heard(reader, "2", pygame.K_RETURN)
    reader.settle()
    assert places == {"Tabinet table"}


def test_the_resting_place_has_a_name_only_when_tab_comes_to_it(reader):
    reader.sit(in_progress(before_a_tabla()))
    bridge, scene = bridge_to(reader), reader.app.scene

    def focused_name():
        node = dict(bridge._tree(outline(scene.parts)))[bridge._focus]
        return node.label or node.value or ""

    assert (scene.page_name, focused_name()) == ("Tabinet table", "")
    scene.focus = scene.attended.identity
    assert focused_name() == "Tabinet table"


def test_an_exercise_says_that_half_a_sum_is_not_ready(reader):
    scene = visit(reader, "lesson-sum")
    answer = scene.exercise.answer
    for card in (answer.card, answer.taken[0]):
        activate(reader, f"card:{card}")
    reader.frame()
    assert heard(reader)[-1] == "The sum is not ready yet."


def test_an_undo_in_the_middle_of_a_move_loses_none_of_it(reader):
    reader.sit(in_progress(before_a_tabla()))
    heard(reader)
    play(reader, Move.parse("QH x 9S 4D 6C 7D"))
    reader.key(pygame.K_z, pygame.KMOD_CTRL)
    reader.settle()
    move, tabla, lifted, back, turn = heard(reader)[-5:]
    assert move.startswith("With queen of hearts you take ")
    assert (tabla, lifted, turn) == ("You make a tablă!", "Fox loses a tablă: −1", "Your turn!")
    assert back.startswith("Taken back. On the table: 9 of spades, ")


def test_a_doubled_press_of_the_reader_is_refused_aloud_and_the_next_one_counts(reader):
    reader.sit(in_progress(before_a_tabla()))
    for card in ("2C", "8H"):
        play(reader, Move.parse(card))
        reader.settle()
    sitting = reader.game.sitting
    activate(reader, "undo")
    once = sitting.cursor
    activate(reader, "undo")
    assert (sitting.cursor, heard(reader)[-1]) == (once, "Too quick. Press again.")
    reader.settle()
    activate(reader, "undo")
    assert sitting.cursor < once


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_can_be_done_by_following_the_hands_words(reader, lesson):
    reader.frame_seconds = 0.5
    scene = visit(reader, f"lesson-{lesson.key}")
    for _frame in range(600):
        if reader.app.scene is not scene:
            break
        for text in heard(reader):
            if found := re.fullmatch(r"Choose (.*) (in your hand|on the table)\.", text):
                group = "hand" if found[2] == "in your hand" else "table"
                cards = (part for part in scene.targets if part.group and part.group.name == group)
                activate(reader, next(card.name for card in cards if card.label.split(",")[0] == found[1]))
            elif text.startswith("Enter "):
                reader.key(pygame.K_RETURN)
            elif text == "Press “Lay down”.":
                activate(reader, "lay_down")
        reader.frame()
    assert scene.course.is_over


def test_a_replay_that_is_stepped_through_quickly_tells_every_move(reader):
    sitting = in_progress(before_a_tabla())
    sitting.games, sitting.cursor = sitting.games[:1], 0
    for move in ("QH x 9S 4D 6C 7D", "3H"):
        sitting.play(Move.parse(move))
    reader.app.push(ReplayScene(reader.app, sitting))
    reader.settle()
    told = heard(reader, pygame.K_RIGHT, pygame.K_RIGHT)
    assert told[1:3] == ["You make a tablă!", "Fox loses a tablă: −1"]
    assert told[3:] == ["Move 2 of 2", "Fox lays down 3 of hearts."]
    reader.settle()
    assert heard(reader, pygame.K_LEFT)[0].startswith("Move 2 of 2. Fox: lay down the 3.")


def test_without_a_reader_nothing_is_put_into_words(robot, monkeypatch):
    for name in ("event", "position", "score", "turn", "last_move", "hand"):
        monkeypatch.delattr(Narration, name)
    robot.sit(Sitting.start(DUEL, Rules(), number=2))
    assert len(robot.play_deal(moves=3)) == 3
    assert heard(robot, *"tcsl") == []


def test_no_node_comes_back_under_the_number_that_it_left_with(reader):
    reader.sit(in_progress(before_a_tabla()))
    bridge, trees = bridge_to(reader), []
    reader.after_frame = lambda: trees.append(dict(bridge._tree(outline(reader.app.scene.parts))))
    reader.frame()
    play(reader, Move.parse("2C"))
    reader.settle()
    gone = set()
    for before, after in pairwise(trees):
        gone |= before.keys() - after.keys()
        assert not gone & after.keys()
    assert gone
    assert "ace of spades" in " ".join(trees[0][number].label or "" for number in trees[0].keys() - gone)
