import sys
from threading import Event

import pytest

from tabinet.ui import exporting
from tabinet.ui.other_programs import launch
from tests.ui.games.support import says
from tests.xvfb import wait_until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="stands in for xdg-open")


def test_a_slow_opener_blocks_nothing_and_its_failure_is_told(robot, monkeypatch, tmp_path):
    may_fail = Event()
    monkeypatch.setattr(exporting, "launch", lambda path: not may_fail.wait(10))
    exporting.open_with_system(robot.app, tmp_path)
    robot.wait()
    assert len(robot.app.scenes) == 1
    may_fail.set()
    wait_until(lambda: robot.frame() or len(robot.app.scenes) > 1, "the notice", seconds=10)
    assert says(robot, f"could open {tmp_path}")


@linux_only
def test_the_opener_gets_the_path_whole_and_the_users_own_environment(monkeypatch, tmp_path):
    opener, page = tmp_path / "xdg-open", tmp_path / "Ștefan $HOME; x.html"
    opener.write_text(
        '#!/bin/sh\necho "$# $LD_LIBRARY_PATH$_PYI_ARCHIVE_FILE$SDL_VIDEO_X11_WMCLASS" > "$1"\n'
    )
    opener.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    for name, value in {
        "PATH": tmp_path,
        "LD_LIBRARY_PATH": "/ours",
        "LD_LIBRARY_PATH_ORIG": "/theirs",
        "_PYI_ARCHIVE_FILE": "/game",
        "SDL_VIDEO_X11_WMCLASS": "tabinet",
    }.items():
        monkeypatch.setenv(name, str(value))
    assert launch(page)
    assert page.read_text() == "1 /theirs\n"


@linux_only
def test_a_system_without_an_opener(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not launch(tmp_path)
