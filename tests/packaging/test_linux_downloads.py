"""dist/tabinet and the .deb, tried as a new user would."""

import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from build_scripts.downloads import smoke
from tabinet.resources.licences import bundled
from tabinet.version import VERSION
from tests.packaging import playing
from tests.storage.support import SAMPLES
from tests.ui.phones.joining import join_and_play
from tests.xvfb import unavailable, virtual_screen

pytestmark = [pytest.mark.downloads, pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")]

NOBODY = "65534"
OF_THE_SCREEN = {"DISPLAY", "DBUS_SESSION_BUS_ADDRESS"}


@pytest.fixture
def user():
    """Someone with an awkward name, no Python and no sound card, who has the game in a read-only folder."""
    # Not pytest's folder, which another account cannot enter.
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        home, stick = root / playing.AWKWARD_NAME, root / "doar citire"
        (home / "tmp").mkdir(parents=True)
        stick.mkdir()
        program = Path(shutil.copy(playing.download("tabinet"), stick))
        for path, mode in (
            (root, 0o755),
            (home, 0o777),
            (home / "tmp", 0o777),
            (program, 0o555),
            (stick, 0o555),
        ):
            path.chmod(mode)
        # Nothing is read-only to root.
        ordinary = [shutil.which("setpriv"), "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"]
        env = {"HOME": str(home), "TMPDIR": str(home / "tmp"), "PATH": "", "ALSA_CONFIG_PATH": os.devnull}
        yield SimpleNamespace(
            command=[*ordinary, program] if os.geteuid() == 0 else [program],
            home=home,
            stick=stick,
            data=home / ".local/share/Tabinet",
            env=env,
            only_env=dict.fromkeys({*os.environ, "SDL_AUDIODRIVER"} - OF_THE_SCREEN) | env,
        )


def prepared_record(user):
    record = user.home / "un joc început.json"
    sitting = playing.write_deal_with_a_capture(record)
    record.chmod(0o644)
    return record, sitting


def test_it_plays_against_master_closes_and_resumes(user):
    record, sitting = prepared_record(user)
    without_output = ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh"]
    with virtual_screen() as screen:
        window = screen.open([*user.command, record], user.only_env, user.stick)
        playing.click_a_move(window, user.data, sitting, "linux")
        assert len(playing.thinkers(window.program.living())) == 1
        assert window.close() == 0
        assert "Traceback" not in window.program.output()

        window = screen.open([*without_output, *user.command], user.only_env, user.stick)
        playing.continue_and_drag_a_card(window, user.data, "linux")
        assert len(playing.thinkers(window.program.living())) == 1
        assert window.close() == 0
    assert playing.crash_logs(user.home) == []
    assert list(user.home.glob("tmp/_MEI*")) == []


def test_it_opens_no_network_socket_and_uses_a_data_folder_beside_it(user, tmp_path):
    strace = shutil.which("strace") or unavailable("needs strace")
    user.stick.chmod(0o755)
    portable = user.stick / "Tabinet-data"
    portable.mkdir()
    portable.chmod(0o777)
    record, sitting = prepared_record(user)
    watched = [strace, "--follow-forks", "--seccomp-bpf", "--trace=socket", f"--output={tmp_path / 'calls'}"]
    with virtual_screen() as screen:
        window = screen.open([*watched, *user.command, record], user.only_env, user.home)
        playing.click_a_move(window, portable, sitting, "linux-portable")
        assert window.close() == 0
    assert set(re.findall(r"AF_\w+", (tmp_path / "calls").read_text())) == {"AF_UNIX"}
    assert not user.data.exists()


def run(user, *words):
    return subprocess.run(
        [*user.command, *words], env=user.env, cwd=user.home, capture_output=True, text=True, timeout=60
    )


def test_with_no_display_it_says_so_in_one_line(user):
    result = run(user)
    assert result.returncode == 1
    assert result.stdout + result.stderr == "tabinet: There is no display to open the window on.\n"


def test_the_commands_work_without_a_display(user):
    record, _sitting = prepared_record(user)
    assert run(user, "--version").stdout == f"tabinet {VERSION}\n"
    assert json.loads(run(user, "score", record).stdout) == {
        "scores": [0, 0],
        "tablas": [0, 0],
        "over": False,
    }
    assert json.loads(run(user, "review", record).stdout) == []
    class_file = shutil.copy(SAMPLES / "release-85905a8.tabinet.zip", user.home)
    pupils = json.loads(run(user, "progress", class_file).stdout)
    assert [(pupil["name"], pupil["answers"]) for pupil in pupils] == [("Albu Ștefan", 3), ("Pop Ana", 69)]
    for kind in ("xlsx", "xls", "ods"):
        workbook = shutil.copy(Path(__file__).parents[1] / f"class_list/samples/hidden.{kind}", user.home)
        assert json.loads(run(user, "names", workbook).stdout)[:2] == ["Albu Dan", "Bălan Ștefan"]


def test_the_deb_has_a_menu_entry_that_starts_the_game(tmp_path):
    subprocess.run(["dpkg-deb", "--raw-extract", playing.download("*.deb"), tmp_path / "root"], check=True)
    usr = tmp_path / "root/usr"
    entry = configparser.ConfigParser()
    entry.read(usr / "share/applications/tabinet.desktop", encoding="utf-8")
    assert (usr / f"share/icons/hicolor/scalable/apps/{entry['Desktop Entry']['Icon']}.svg").is_file()
    assert re.search(r"libc6 \(>= 2\.\d+\)", (tmp_path / "root/DEBIAN/control").read_text())
    notices = (usr / "share/doc/tabinet/copyright").read_text(encoding="utf-8")
    assert all(work.text in notices for work in bundled())
    with virtual_screen() as screen:
        assert smoke.fault([usr / "bin" / entry["Desktop Entry"]["Exec"]], screen.env) is None


def test_the_smoke_test_notices_a_game_that_does_not_start(user):
    assert "did not play; the exit status is 1" in smoke.fault([user.command[-1]], {})


def test_a_guest_joins_from_a_phone(user):
    with virtual_screen() as screen:
        window = screen.open([*user.command, "--invite", "127.0.0.1:0"], user.only_env, user.stick)
        window.focus()
        url = window.program.output().splitlines()[0]
        join_and_play(window, url, user.data, playing.SCREENSHOTS / "linux-invitation.png")
        assert window.close() == 0
        assert "Traceback" not in window.program.output()
    assert playing.crash_logs(user.home) == []
