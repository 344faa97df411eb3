"""A guest on loopback gets the hint of who she is, whatever the computer's own table."""

import pytest

from build_scripts.guest import Guest, answer_knock, url_of, wait_for
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.chairs import FREE_SEAT
from tests.play.support import GREED_LOSES

COACHS, LEARNERS = "The Fox's choice: take the 10 with the 10.", "You can take something."


@pytest.mark.parametrize(
    ("her_table", "hosts_table", "hint"),
    [("learner", "plain", LEARNERS), ("plain", "learner", COACHS), (None, "learner", COACHS)],
)
def test_the_hint_on_a_phone(robot, her_table, hosts_table, hint):
    store = robot.app.store
    ana = store.profiles.create("Ana")
    store.change_settings(table=her_table or "learner")
    store.profiles.create("Host")
    robot.app.change_settings(table=hosts_table)
    robot.app.go.play(Sitting((FREE_SEAT, Player(level="easy")), [GREED_LOSES]))
    robot.wait()
    guest = Guest(url_of(robot))
    guest.say("knock", name="Ana", picture="cat")
    answer_knock(robot)
    robot.press(f"player:{ana.id}" if her_table else "guest", "start")
    wait_for(robot, lambda: guest.screen.get("may", {}).get("move"))
    guest.act("hint")
    wait_for(robot, lambda: guest.screen["note"])
    assert guest.screen["note"].startswith(hint)
