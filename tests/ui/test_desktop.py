"""The window under a real window manager, with a panel, other keyboard layouts and a clipboard."""

import sys
import time
from contextlib import closing, contextmanager

import pytest
from Xlib import X

from tabinet.storage.store import Store
from tests.xvfb import virtual_screen, wait_until

PANEL = 48


@contextmanager
def desktop(size=(1366, 768)):
    with virtual_screen(size, needs=("openbox", "setxkbmap", "xclip")) as screen:
        screen.start_desktop(PANEL)
        yield screen


def game(screen, home, module="tabinet"):
    return screen.open([sys.executable, "-m", module], {"TABINET_HOME": str(home), "PYTHONUTF8": "1"})


def heard(window, kind, count):
    def lines():
        found = [
            line.split(" ", 1)[1] for line in window.program.output().splitlines() if line.startswith(kind)
        ]
        return found if len(found) >= count else None

    return wait_until(lines, f"{count} of {kind}", seconds=20)


@pytest.mark.parametrize(
    ("size", "saved"),
    [((1024, 600), None), ((1366, 768), None), ((1366, 768), (2500, 1400)), ((1366, 768), (1366, 720))],
)
def test_the_window_opens_inside_the_work_area(tmp_path, size, saved):
    with closing(Store(tmp_path)) as store:
        store.change_settings(window_size=saved)
    with desktop(size) as screen:
        window = game(screen, tmp_path)
        left, top, right, bottom = window.outline
        assert bottom - top > window.size[1] > 0.8 * size[1]
        assert min(left, top, size[0] - right, size[1] - PANEL - bottom) >= 0


def test_maximised_is_remembered_as_such_and_the_chosen_size_beside_it(tmp_path):
    with desktop() as screen:
        window = game(screen, tmp_path)
        window.resize((900, 600))
        wait_until(
            lambda: any("900" in file.read_text() for file in tmp_path.glob("computer.json")),
            "the size on disk",
        )
        window.toggle_maximised()
        wait_until(lambda: window.size[0] == 1366, "the window to grow")
        window.press("F11")
        wait_until(lambda: window.size == (1366, 768), "the full screen")
        window.press("F11")
        wait_until(lambda: window.size[1] < 768, "the title bar")
        assert window.close() == 0
        window = game(screen, tmp_path)
        wait_until(lambda: window.outline == (0, 0, 1366, 768 - PANEL), "a maximised window", seconds=10)
        window.toggle_maximised()
        wait_until(lambda: window.size == (900, 600), "the chosen size", seconds=10)
        assert window.close() == 0
    with closing(Store(tmp_path)) as store:
        assert (store.settings.maximised, store.settings.window_size) == (False, (900, 600))


# X numbers the places of keys: these are where QWERTY has H, Z, Y, W and 1.
H, Z, Y, W, ONE = "43", "52", "29", "25", "10"


@pytest.mark.parametrize(("layout", "h", "z"), [("ru", H, Z), ("de", H, Y), ("fr", H, W), ("ro", H, Z)])
def test_shortcuts_work_on_every_layout(tmp_path, layout, h, z):
    with desktop() as screen:
        assert screen.start(["setxkbmap", layout]).wait() == 0
        window = game(screen, tmp_path, "tests.ui.listening")
        window.press(h, f"ctrl+{z}", ONE)
        assert heard(window, "key", 3) == ["h alone", "z ctrl", "1 alone"]


def test_a_name_is_pasted(tmp_path):
    (tmp_path / "copied.txt").write_text(" Ștefan\r\nȚuțea\n", encoding="utf-8")
    with desktop() as screen:
        screen.start(["xclip", "-selection", "clipboard", tmp_path / "copied.txt"])
        window = game(screen, tmp_path / "home", "tests.ui.listening")
        window.press("ctrl+v", "shift+Insert")
        assert heard(window, "text", 2) == ["Ștefan Țuțea"] * 2


def test_a_held_key_acts_once_and_a_button_let_go_outside_is_heard(tmp_path):
    with desktop() as screen:
        window = game(screen, tmp_path, "tests.ui.listening")
        window.xdotool("keydown", H, "sleep", 1, "keyup", H, "key", H, "key", ONE)
        assert heard(window, "key", 3) == ["h alone", "h alone", "1 alone"]
        heard(window, "takes", 1)
        window.drag((300, 300), (300, window.size[1] + 40))
        assert heard(window, "pointer", 2) == ["down", "up"]
        window.xdotool("keydown", "F11", "sleep", 1.5, "keyup", "F11")
        assert window.close() == 0
    with closing(Store(tmp_path)) as store:
        assert store.settings.fullscreen


def test_the_screen_sleeps_unless_the_scene_keeps_it_awake(tmp_path):
    with desktop() as screen:
        window = game(screen, tmp_path, "tests.ui.listening")
        screen.display.set_screen_saver(1, 0, X.DefaultBlanking, X.DefaultExposures)

        def is_asleep():
            return screen.display.screen().root.screensaver_query_info().state == 1

        wait_until(is_asleep, "the screen saver", seconds=10)
        window.press("F2")
        time.sleep(2.5)
        assert not is_asleep()
        # On a bare X server, with no D-Bus service for the screen saver, SDL 2.32 never lifts its ban.
        window.press("F2", "F3", "F3")
        assert heard(window, "sleep", 2)[-1] == "allowed"
