"""What a child who cannot read hears of a game."""

import pytest

from tabinet.play.sitting import Player, Sitting
from tabinet.resources.lines import clip_file
from tabinet.rules import Rules
from tabinet.ui.voice import Voice

ALONE, TWO = (Player(), Player(level="master")), (Player(), Player())


def sit(robot, players, table="learner"):
    robot.app.change_settings(table=table)
    robot.sit(Sitting.start(players, Rules(highest=5), number=7))


def last_said(robot):
    return " ".join(robot.voice.heard[-1].clips)


def test_a_chosen_card_asks_for_its_sum_and_a_match_is_said(robot):
    sit(robot, ALONE)
    robot.pick("3H")
    assert last_said(robot) == "which-cards-make three together"
    robot.pick("3C")
    assert last_said(robot) == "three takes three"


def test_table_cards_are_added_aloud_before_a_hand_card_is_chosen(robot):
    sit(robot, ALONE)
    robot.pick("3C 3D")
    assert last_said(robot) == "three plus three makes six"


def test_the_curtain_is_explained_and_no_sum_is_asked_for_where_there_is_none(robot):
    sit(robot, TWO)
    assert last_said(robot).startswith("everyone-else-look-away")
    robot.press("lift")
    robot.pick("3H 3C 3D 3S")
    robot.settle()
    robot.press("lift")
    robot.pick("5D")
    assert last_said(robot) == "nothing-to-take . lay-a-card-down"


def test_a_lost_game_says_so_and_the_count_can_repeat_it(robot):
    sit(robot, ALONE)
    robot.play_deal("beginner")
    robot.press("skip")
    robot.wait()
    robot.press("repeat")
    result, again = robot.voice.heard[-2:]
    assert (result.clips[0], again) == ("this-time-the-other-side-won", result)
    clips = {clip for line in robot.voice.heard for clip in line.clips if clip != "."}
    assert all(clip_file(clip, "en").is_file() for clip in clips)


@pytest.mark.parametrize(("table", "speaks"), [("learner", True), ("plain", False)])
def test_the_plain_table_is_silent_even_when_one_counts_alone(robot, table, speaks):
    robot.app.change_settings(count_myself=True)
    sit(robot, ALONE, table)
    robot.play_deal()
    robot.wait_until(lambda: robot.has("key:1"))
    robot.press("item:0")
    assert (bool(robot.voice.heard), robot.has("repeat")) == (speaks, speaks)


class SlowVoice(Voice):
    """Takes a second over each clip, by the robot's clock, and notes each line that another one cuts."""

    def __init__(self, robot):
        super().__init__(robot.app.sounds, robot.app.store.home)
        self.begun, self.cut, self.frames, self._ends = [], [], 0, 0
        robot.app.voice, robot.after_frame = self, self._advance

    def _play(self, line):
        self.cut += [self._awaited] if self._awaited else []
        self.begun.append(line)
        self._awaited, self._ends = line, self.frames + 10 * len(line.clips)

    def _advance(self):
        self.frames += 1
        if self.frames >= self._ends:
            self.stop()


def test_the_animal_speaks_in_the_gaps_that_the_owl_leaves_and_delays_nothing(robot):
    def play_with(chatter):
        robot.app.change_settings(table="learner", chatter=chatter, tabla_explained=True)
        voice = SlowVoice(robot)
        robot.sit(Sitting.start((Player(), Player(level="medium")), Rules(highest=10), number=1))
        for _move in range(17):
            robot.wait_until(lambda: not voice.is_speaking)
            robot.wait(2)
            robot.play_deal(moves=1)
        return voice

    silent, talking = play_with(False), play_with(True)
    asides = [line for line in talking.begun if line.clips[0].startswith("wolf-")]
    assert len(asides) > 1
    assert not set(asides) & set(talking.cut)
    assert [line for line in talking.begun if line not in asides] == silent.begun
    assert (talking.frames, talking.cut) == (silent.frames, silent.cut)


def test_a_child_who_has_chosen_a_card_is_not_talked_at(robot):
    voice = SlowVoice(robot)
    sit(robot, ALONE)
    assert robot.table.step_effects.reactions.speech
    robot.pick("3H")
    robot.wait(10)
    assert not [line for line in voice.begun if line.clips[0].startswith("fox-")]
    assert not robot.table.step_effects.reactions.speech


@pytest.mark.parametrize(("table", "greetings"), [("learner", 1), ("plain", 0)])
def test_only_the_learner_s_table_hears_the_animal(robot, table, greetings):
    sit(robot, ALONE, table)
    robot.wait(10)
    assert len(robot.voice.asides) == greetings
