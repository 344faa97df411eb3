"""With four guests on loopback: how soon a pick shows on both screens, and the work in a frame."""

import statistics
import time
from collections.abc import Callable

from build_scripts.bench._window import SIZE, WindowRobot, can_run, robot_on, verdict
from build_scripts.bench.frames import report
from build_scripts.browser import Phone, card, chromium, chromium_program
from build_scripts.desktop.screen import Screen
from build_scripts.guest import answer_knock, hosting_of, join, url_of, wait_for
from build_scripts.robot import Robot
from tabinet.opponents import choose_move
from tabinet.play.sitting import Sitting
from tabinet.remote.chairs import FREE_SEAT
from tabinet.rules import KEEP, Rules

MOST_DELAY = 100
PICKS = 20

# The page's clock is the computer's. A sum is written only from the game's answer, so that marks its arrival.
_WATCH = """() => {
    addEventListener("pointerup", () => (window.tapped = Date.now()), true);
    const note = () => requestAnimationFrame(() => setTimeout(() => (window.shown = Date.now())));
    new MutationObserver(note).observe(document.getElementById("scores"), {childList: true});
}"""


def _invite(robot: Robot) -> Sitting:
    robot.app.go.play(sitting := Sitting.start((FREE_SEAT,) * 4, Rules(), number=2))
    return sitting


def _run_loop(robot: WindowRobot, seconds: float, after_frame: Callable[[], object]) -> None:
    """The game's own loop, with its dozing."""
    end, step = time.monotonic() + seconds, robot.loop.guarded_step

    def watched(passed: float) -> None:
        step(passed)
        after_frame()
        robot.app.is_running = time.monotonic() < end

    robot.loop.guarded_step = watched  # type: ignore[method-assign, assignment]
    robot.app.is_running = True
    robot.loop.run()
    del robot.loop.guarded_step


def picks(robot: WindowRobot) -> None:
    sitting = _invite(robot)
    with chromium() as browser:
        phone = Phone(browser, url_of(robot), lambda condition: wait_for(robot, condition))
        phone.knock("Ana")
        answer_knock(robot)
        guests = [join(robot, name) for name in ("Bob", "Cici", "Dan")]
        robot.press("start")
        phone.make(KEEP)
        wait_for(
            robot, lambda: sitting.game.table and not robot.table.is_busy and phone.shows("body.has-cards")
        )
        phone.page.evaluate(_WATCH)
        on_table, on_phone = [], []
        for number in range(PICKS):
            before, drawn = robot.table.board.selection, list[float]()

            def note_drawing() -> None:
                if not drawn and robot.table.board.selection != before:  # noqa: B023
                    drawn.append(time.time() * 1000)  # noqa: B023

            # The tap comes while the loop runs: after a short pause, or once the game has begun to doze.
            wait = 1.3 + number * 0.007 if number % 2 else 0.2 + number * 0.003
            tap = """([selector, wait]) => { setTimeout(() => {
                for (const kind of ["pointerdown", "pointerup"]) document.querySelector(selector)
                    .dispatchEvent(new PointerEvent(kind, {bubbles: true, isPrimary: true}));
            }, wait); }"""
            phone.page.evaluate(tap, [card(sitting.game.table[0]), wait * 1000])
            _run_loop(robot, wait + 0.6, note_drawing)
            tapped, shown = phone.page.evaluate("[window.tapped, window.shown]")
            assert drawn and shown > tapped and all(guest.is_connected for guest in guests)
            on_table.append(drawn[0] - tapped)
            on_phone.append(shown - tapped)
    print(f"From a tap to the picture, {PICKS} picks, half of them after an idle second")
    for screen, delays in (("the table", on_table), ("the phone, with the game's answer", on_phone)):
        slowest = max(delays)
        print(f"  {screen}: median {statistics.median(delays):.0f} ms,", end=" ")
        print(f"slowest {slowest:.0f} ms ({verdict(slowest, MOST_DELAY)})")


def frames(robot: WindowRobot) -> None:
    robot.frame_seconds, robot.keeps_time = 1 / 60, True
    robot.wait(1)
    robot.timings.clear()
    sitting = _invite(robot)
    guests = [join(robot, name) for name in ("Ana", "Bob", "Cici", "Dan")]
    wait_for(robot, hosting_of(robot).art.sheets["/cards.css"].done)
    report("inviting, while the page's cards are drawn", robot.timings, is_play=False)
    robot.press("start")
    robot.timings.clear()
    while sitting.cursor <= 24:
        cursor, guest = sitting.cursor, guests[sitting.game.turn]
        wait_for(robot, lambda: guest.screen.get("at") == cursor + 1 and not robot.table.is_busy)  # noqa: B023
        move = choose_move(sitting.game.view(sitting.game.turn), "medium", seed=1)
        for count in range(1, len(move.taken)):
            guest.act("select", card=str(move.card), picks=list(map(str, move.taken[:count])), released=True)
            robot.wait(0.3)
        guest.make(move)
        wait_for(robot, lambda: sitting.cursor > cursor)  # noqa: B023
    report("half a deal of four guests", robot.timings, is_play=True)


def main() -> None:
    if not can_run():
        return
    with Screen(SIZE) as screen:
        print("Frames", flush=True)
        with robot_on(screen) as robot:
            frames(robot)
            robot.app.go_home()
            robot.wait()
            picks(robot) if chromium_program() else print("Skipped: timing a pick needs Chromium.")


if __name__ == "__main__":
    main()
