"""Inviting phones, and the table with them. The guests are on loopback."""

import socket
from collections.abc import Iterator

from build_scripts.guest import Guest, answer_knock, hosting_of, join, url_of, wait_for
from build_scripts.robot import Robot
from tabinet.play.sitting import Player, Sitting
from tabinet.remote.addresses import Address, listen
from tabinet.remote.chairs import FREE_SEAT
from tabinet.rules import KEEP, Rules
from tabinet.rules.positions import position
from tabinet.ui.scenes.phones.opening import invite_anyone
from tabinet.ui.scenes.phones.questions import ask_about_knock
from tabinet.ui.scenes.phones.remedies import show_remedies


def tour(robot: Robot) -> Iterator[str]:
    players = (FREE_SEAT, Player("Tata", picture="horse"), FREE_SEAT, Player(level="medium"))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        robot.app.invitation_address = taken.getsockname()
        robot.app.go.play(Sitting.start(players, Rules(), number=2, head_start=(3, 0)))
    robot.wait()
    yield "port-in-use"
    robot.press("swap")
    code = hosting_of(robot).qr_code
    wait_for(robot, lambda: code and code.done())
    robot.wait()
    yield "invitation"
    robot.wait(50)
    yield "nobody-arrives"
    show_remedies(robot.app, "win32")
    yield "remedies"
    robot.app.pop()
    child = join(robot, "Ștefănuț", "hedgehog")
    robot.app.store.profiles.create("Mama")
    granny = Guest(url_of(robot))
    granny.say("knock", name="Bunica Ana-Maria", picture="lamb")
    wait_for(robot, lambda: hosting_of(robot).party.door.knocking)
    yield "knock"
    answer_knock(robot)
    yield "who-is-it"
    robot.press("guest")
    yield "teams"
    robot.press("start")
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
    Guest(url_of(robot)).say("knock", name="Dan", picture="bee")
    answer_knock(robot)
    yield "whose-cards"
    robot.press("guest")
    yield "whose-place"
    robot.press("back", "cancel:0")
    yield "remove"
    robot.press("cancel", "start")
    robot.wait(6)
    yield "knock-at-the-table"
    party = hosting_of(robot).party
    ask_about_knock(robot.app, party, party.door.knocking[0])
    robot.wait(2)
    yield "knock-at-the-count"
    robot.app.go_home()
    invite_anyone(robot.app, listen(Address("127.0.0.1", 0)))
    code = hosting_of(robot).qr_code
    Guest(url_of(robot))
    wait_for(robot, lambda: code and code.done() and hosting_of(robot).party.door.arrivals)
    robot.wait()
    yield "game-waiting"
    robot.press("anew")
    yield "new-game-instead"
    last_cards = position("2S", "6C", table="9C")
    robot.app.go.play(Sitting((FREE_SEAT, FREE_SEAT), [last_cards], target=21, earlier=((24, 24),)))
    pages = join(robot, "Ioana-Ștefania Mică"), join(robot, "Bunicu", "horse")
    robot.press("start")
    for page in pages:
        _lay_last_card(robot, page)
    wait_for(robot, lambda: robot.has("again") and pages[1].screen["screen"] == "count")
    pages[1].act("ready")
    wait_for(robot, lambda: pages[1].screen["isReady"])
    robot.wait(3)
    yield "who-is-ready"


def _lay_last_card(robot: Robot, page: Guest) -> None:
    wait_for(robot, lambda: page.screen.get("may", {}).get("move"))
    page.act("lay", card=page.screen["hand"][0])
