"""A class of 35 at 1920 by 1080: opening its page, exporting it, and carrying it to another computer.

Then the most that an awkward class list costs.
Each size runs in a process of its own, so that the memory figure is that of the game alone.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import msgspec

from build_scripts.bench._awkward_lists import AWKWARD_LISTS
from build_scripts.bench._window import SIZE, verdict
from build_scripts.gallery.tours.players import practice
from build_scripts.robot import Robot
from tabinet.people.clock import Stamp
from tabinet.storage.classes import Classes
from tabinet.storage.folder import backup_path
from tabinet.storage.store import Store
from tabinet.ui import exporting
from tabinet.ui.parts.dialog import Dialog
from tabinet.ui.scenes.players.school_class import ClassScene
from tabinet.ui.scenes.players.transfer import take_in

PUPILS, ANSWERS, MOST_MEGABYTES = 35, 3000, 150
CLASS = "II B"


def fill(home: Path, answers: int) -> None:
    """Logs as the store leaves them, written without waiting for the disk."""
    with closing(Store(home)) as store:
        pupils = Classes(store.profiles).enrol(CLASS, [f"Elev {number}" for number in range(PUPILS)], "en")
    days = practice(ANSWERS // 30, 30)
    log = [
        replace(attempt, id=f"{lap:08x}{index:08x}", time=attempt.time + 100 * lap)
        for lap in range(answers // ANSWERS)
        for index, attempt in enumerate(days)
    ]
    log.sort(key=lambda attempt: attempt.time)
    stamps = (
        Stamp(log[index - index % 30].time, 0, index // 30 << 23, index % 30) for index in range(len(log))
    )
    stamped = [replace(attempt, stamp=stamp) for attempt, stamp in zip(log, stamps, strict=True)]
    data = msgspec.json.Encoder().encode_lines(stamped)
    for pupil in pupils:
        path = home / "players" / pupil.id / "attempts.v1.jsonl"
        path.write_bytes(data)
        os.link(path, backup_path(path))


def _timed(robot: Robot, name: str, start: Callable[[], object], is_done: Callable[[], object]) -> float:
    """Frames are drawn as in the window, 60 a second, until the work is done."""
    app, longest = robot.app, 0.0
    began = last = time.perf_counter()
    start()
    while True:
        app.update(1 / 60)
        if app.needs_drawing:
            app.draw()
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
        if is_done():
            break
        time.sleep(1 / 60)
    print(f"  {name}: {last - began:.2f} s; longest wait for a frame {1000 * longest:.0f} ms", flush=True)
    return last - began


def measure(home: Path, answers: int) -> None:
    def has_told() -> bool:
        return isinstance(robot.app.scene, Dialog)

    def click(name: str) -> Callable[[], object]:
        return lambda: robot.click(robot.part(name).box.center)

    with closing(Robot(home, SIZE)) as robot, patch.object(exporting, "launch", lambda _path: True):
        robot.picture()
        scene = ClassScene(robot.app, CLASS, shows_progress=True)
        seconds = _timed(robot, "the class's page", lambda: robot.app.push(scene), lambda: scene.rows)
        robot.wait()
        robot.press("report")
        _timed(robot, "its workbook", click("xlsx"), has_told)
        if answers == ANSWERS:
            print(f"  the page: {verdict(seconds, 1)}")
            robot.wait()
            robot.press("check", "pupils")
            _timed(robot, "saving the class file", click("save"), has_told)
            files = list(robot.app.store.exports.folder.glob("*.zip"))
            with closing(Robot(home / "another", SIZE)) as robot:
                name = f"taking in its {files[0].stat().st_size / 1e6:.1f} MB elsewhere"
                _timed(robot, name, lambda: take_in(robot.app, files), has_told)
        elif peak := re.search(r"VmHWM:\s*(\d+)", _status()):
            held = int(peak[1]) * 1024 / 1e6
            print(f"  most memory: {held:.0f} MB ({verdict(held, MOST_MEGABYTES)})")


def _status() -> str:
    return Path("/proc/self/status").read_text() if sys.platform == "linux" else ""


# What the command holds at its most, and what its second process does, in KB.
_NAMES = """
import re, resource, sys
from tabinet.cli import main
status = main(["names", sys.argv[1]])
own = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
print(status, own + resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure_lists() -> None:
    print(f"`tabinet names` on {len(AWKWARD_LISTS)} awkward lists", flush=True)
    longest = most = 0.0
    with TemporaryDirectory() as folder:
        for name, make in AWKWARD_LISTS.items():
            (path := Path(folder, "list")).write_bytes(make())
            began = time.perf_counter()
            result = subprocess.run([sys.executable, "-c", _NAMES, path], capture_output=True, check=True)
            seconds = time.perf_counter() - began
            status, kilobytes = map(int, result.stdout.split()[-2:])
            held = kilobytes * 1024 / 1e6
            print(f"  {name}: {'refused' if status else 'read'}, {seconds:.2f} s, {held:.0f} MB", flush=True)
            longest, most = max(longest, seconds), max(most, held)
    print(f"  longest: {longest:.2f} s ({verdict(longest, 3)})")
    print(f"  most memory: {most:.0f} MB ({verdict(most, MOST_MEGABYTES)})")


def main() -> None:
    if sys.argv[1:] == ["lists"]:
        measure_lists()
        return
    if sys.argv[1:]:
        measure(Path(sys.argv[1]), int(sys.argv[2]))
        return
    for answers in (ANSWERS, 10 * ANSWERS):
        print(f"{PUPILS} pupils with {answers:,} answers each", flush=True)
        with TemporaryDirectory() as home:
            fill(Path(home), answers)
            subprocess.run([sys.executable, "-m", __spec__.name, home, str(answers)], check=True)
    if sys.platform == "linux":
        measure_lists()


if __name__ == "__main__":
    main()
