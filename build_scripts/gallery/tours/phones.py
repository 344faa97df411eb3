"""Inviting phones, and the table with them. The guests are on loopback."""

import socket
from collections.abc import Iterator

from build_scripts.guest import Guest, answer_knock, hosting_of, join, url_of, wait_for
from build_scripts.robot import Robot
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.party import FREE_SEAT
from tabinet.rules import KEEP, Rules


def tour(robot: Robot) -> Iterator[str]:
    players = (FREE_SEAT, Player("Tata", picture="horse"), FREE_SEAT, Player(level="medium"))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        robot.app.invitation_address = taken.getsockname()
        robot.app.go.play(Sitting.start(players, Rules(), number=2))
    robot.wait()
    yield "port-in-use"
    robot.press("swap")
    code = hosting_of(robot).qr_code
    wait_for(robot, lambda: code and code.done())
    robot.wait()
    yield "invitation"
    robot.wait(50)
    yield "nobody-arrives"
    child = join(robot, "Ștefănuț", "hedgehog")
    robot.app.store.profiles.create("Mama")
    granny = Guest(url_of(robot))
    granny.say("knock", name="Bunica Ana-Maria", picture="lamb")
    wait_for(robot, lambda: hosting_of(robot).party.guests.knocking)
    yield "knock"
    answer_knock(robot)
    yield "who-is-it"
    robot.press("guest", "start")
    wait_for(robot, lambda: child.screen.get("hasOffer"))
    child.make(KEEP)
    wait_for(robot, lambda: not child.screen["hasOffer"])
    child.act("undo")
    wait_for(robot, lambda: robot.has("check"))
    robot.wait()
    yield "undo"
    robot.press("cancel")
    child.leave()
    wait_for(robot, lambda: robot.has("take_over"))
    yield "away"
    robot.press("phones")
    yield "guests"
