from threading import Event

import pytest

from tabinet.ui.scene import Scene
from tests.opponents.jobs import count_to
from tests.ui.coach.test_debrief import SlowWorker


class Counting(Scene):
    builds = 0

    def build(self):
        self.builds += 1
        return ()


@pytest.fixture
def scene(robot):
    robot.app.push(Counting(robot.app))
    return robot.app.scene


def test_a_scene_hears_of_each_step_and_of_the_end_once_and_is_refreshed(robot, scene):
    worker, heard, builds = SlowWorker(), [], scene.builds
    scene.watch(worker.run(sum, [1, 2]), heard.append)
    robot.wait()
    assert (heard, scene.builds) == ([], builds)
    worker.step()
    robot.wait()
    assert (heard, scene.builds) == ([3], builds + 1)
    scene.watch(worker.run(count_to, 3), on_progress=lambda so_far: heard.append(len(so_far)))
    worker.step()
    robot.wait()
    assert (heard, scene.builds) == ([3, 1], builds + 2)


def test_a_covered_scene_hears_when_it_is_on_top_again(robot, scene):
    heard = []
    scene.watch(robot.app.worker.run(count_to, 3), heard.append)
    robot.app.tell("Wait")
    robot.wait()
    assert not heard
    robot.press("check")
    assert heard == ["counted"]


def test_a_failure_goes_to_its_listener_or_is_raised(robot, scene):
    heard = []
    scene.watch(robot.app.thread_worker.run(count_to("three")), pytest.fail, on_failure=heard.append)
    robot.wait()
    assert [type(error) for error in heard] == [TypeError]
    scene.watch(robot.app.worker.run(count_to, "three"))
    with pytest.raises(TypeError):
        robot.wait()


def test_closing_a_scene_stops_its_work_at_the_next_step(robot, scene):
    begun, go_on, heard = Event(), Event(), []

    def steps():
        try:
            begun.set()
            go_on.wait(10)
            yield 0.5
            heard.append("ran on")
        finally:
            heard.append("tidied up")

    scene.watch(robot.app.thread_worker.run(steps()), heard.append)
    assert begun.wait(10)
    robot.app.pop()
    go_on.set()
    robot.wait()
    assert heard == ["tidied up"]
