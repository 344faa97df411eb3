"""Keeps the game going while a real page catches up."""

import time

from build_scripts.guest import hosting_of, wait_for
from tabinet.remote.screens import Attendance


def until(robot, condition):
    """Asking the browser costs far more than a frame, so a second of the game passes each time."""

    def holds():
        robot.wait(1)
        return condition() or time.sleep(0.03)

    wait_for(robot, holds)


def cut_off(robot, phone, chair):
    party = hosting_of(robot).party
    party.guest_in(chair).connection.close()
    until(robot, lambda: party.attendance(chair) is Attendance.AWAY)
    until(robot, lambda: party.attendance(chair) is Attendance.PRESENT and not phone.shows("#lost"))
