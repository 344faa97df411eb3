"""The installer and the portable program, tried under Wine as a new user would."""

import json
import shutil
import socket
import time
from contextlib import suppress
from pathlib import Path

import pefile
import pytest

from build_scripts.downloads import wine
from build_scripts.downloads.freezing import BUILD, BuildError, run
from tabinet.resources import asset
from tabinet.resources.licences import bundled
from tabinet.version import VERSION
from tests.packaging import playing
from tests.packaging.playing import SCREENSHOTS
from tests.ui.phones.joining import join_and_play
from tests.xvfb import unavailable, virtual_screen, wait_until

pytestmark = pytest.mark.wine

UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabinet"
RANDOM_NUMBERS = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Windows:
    """A new Windows with no Python and no sound card."""

    def __init__(self, screen, folder, user_name):
        self.screen = screen
        self.env = wine.environment(folder) | {"USER": user_name, "DISPLAY": screen.name}
        user = folder / "prefix/drive_c/users" / user_name
        self.random_numbers = folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
        self.program = user / "AppData/Local/Programs/Tabinet"
        self.data = user / "AppData/Local/Tabinet"
        self.desktop = user / "Desktop"
        self.start_menu = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"

    def add_random_numbers(self):
        """Rust's libraries take them from a DLL of Windows 10 that Wine 8 lacks. This one only forwards."""
        if not self.random_numbers.exists():
            (exports := self.random_numbers.with_suffix(".def")).write_text(RANDOM_NUMBERS)
            run(["ld", "-m", "i386pep", "--shared", "--entry=0", "-o", self.random_numbers, exports])

    def python(self, script):
        python, env = wine.windows_python()
        return run(["wine", python, "-c", script], self.env | {"WINEPATH": env["WINEPATH"]}).strip()

    def start(self, file, *words):
        """As a double click does."""
        command = ["wine", "start", "/wait", "/unix", file, *words]
        return self.screen.start(command, self.env | {"TABINET_HOME": None, "SDL_AUDIODRIVER": None})

    def open(self, file, *words):
        window = self.screen.window_of(self.start(file, *words))
        window.focus()
        return window

    def processes(self, name=b"Tabinet"):
        ours = f"WINEPREFIX={self.env['WINEPREFIX']}\0".encode()
        pids = [path.name for path in Path("/proc").glob("[0-9]*")]
        named = [pid for pid in pids if playing.proc_file(pid, "comm").startswith(name)]
        return [pid for pid in named if ours in playing.proc_file(pid, "environ")]

    def answer(self, program, shot, *keys):
        """Press keys in a wizard's next page or message."""
        time.sleep(2)
        window = self.screen.window_of(program)
        window.focus()
        window.wait_until_still(quiet=2)
        window.screenshot(SCREENSHOTS / f"windows-{shot}.png")
        window.press(*keys)

    def close(self, window):
        assert len(playing.thinkers(self.processes())) == 1
        assert window.close() == 0
        wait_until(lambda: not self.processes(), "the game's processes to end", seconds=10)

    def registered(self):
        with suppress(BuildError):
            return run(["wine", "reg", "query", UNINSTALL_KEY], self.env)
        return ""


@pytest.fixture
def windows(user_name, tmp_path):
    if not shutil.which("wine"):
        unavailable("needs Wine")
    with virtual_screen((1600, 900)) as screen:
        system = Windows(screen, tmp_path, user_name)
        try:
            wine.boot(system.env)
            system.add_random_numbers()
            # Wine's own services start now and stay, so that they are not counted as the game's.
            screen.start(["wineserver", "--persistent"], system.env).process.wait()
            screen.start(["wine", "wineboot"], system.env).process.wait()
            yield system
        finally:
            screen.start(["wineserver", "--kill"], system.env).process.wait()
    shutil.rmtree(system.env["WINEPREFIX"], ignore_errors=True)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


# Wine, unlike Windows, loses ș and ț in a shortcut's target. The next test has those.
@pytest.mark.parametrize("user_name", ["Ioana Sânziana"])
def test_install_play_resume_upgrade_and_uninstall(windows):
    setup = playing.download("*-setup.exe", "build --windows")
    shortcuts = [windows.desktop / "Tabinet.lnk", windows.start_menu / "Tabinet.lnk"]

    installer = windows.start(setup)
    windows.answer(installer, "language", "r", "Return")
    windows.answer(installer, "welcome", "Return")
    wait_until(lambda: "EstimatedSize" in windows.registered(), "the installer to finish")
    windows.answer(installer, "installed", "space", "Return")  # Space unticks "start the game now".
    assert installer.wait() == 0
    assert VERSION in windows.registered()
    notices = (windows.program / "Licences.txt").read_text(encoding="utf-8")
    assert all(work.text in notices for work in bundled())
    assert (windows.program / "language.txt").read_text() == "ro"

    windows.data.mkdir()
    sitting = playing.write_deal_with_a_capture(windows.data / "autosave.json")
    window = windows.open(shortcuts[0])
    playing.press_continue(window, "windows-first")
    playing.click_a_move(window, windows.data, sitting, "windows")
    window.wait_until_still()
    window.screenshot(SCREENSHOTS / "windows-answered.png")

    # An upgrade must not take files from under the running game.
    installed = files_in(windows.program)
    assert windows.start(setup, "/S").wait(120) != 0
    assert files_in(windows.program) == installed
    windows.close(window)

    data = files_in(windows.data)
    (windows.program / "_internal/from-an-older-version.dll").touch()
    assert windows.start(setup, "/S").wait(120) == 0
    assert files_in(windows.program).keys() == installed.keys()
    assert files_in(windows.data) == data

    window = windows.open(shortcuts[1])
    playing.continue_and_drag_a_card(window, windows.data, "windows")
    windows.close(window)

    data = files_in(windows.data)
    uninstaller = windows.start(windows.program / "Uninstall.exe")
    windows.answer(uninstaller, "uninstall", "Return")
    wait_until(lambda: not windows.registered(), "the uninstaller to finish")
    windows.answer(uninstaller, "uninstalled", "Return")
    wait_until(lambda: not windows.screen.windows(), "the uninstaller to close")
    assert [path for path in (windows.program, *shortcuts) if path.exists()] == []
    assert files_in(windows.data) == data
    assert playing.crash_logs(windows.data) == []


@pytest.mark.parametrize("user_name", [playing.AWKWARD_NAME])
def test_installed_and_portable_programs_keep_their_data_apart_for_a_romanian_name(windows, tmp_path):
    assert windows.start(playing.download("*-setup.exe", "build --windows"), "/S").wait(120) == 0
    stick = tmp_path / "clasa întâi ș ț"
    stick.mkdir()
    portable = shutil.copy(playing.download("Tabinet.exe", "build --windows"), stick)
    programs = {
        "named": (windows.program / "Tabinet.exe", windows.data),
        "portable": (portable, stick / "Tabinet-data"),
    }
    for name, (program, data) in programs.items():
        data.mkdir()
        sitting = playing.write_deal_with_a_capture(data / "autosave.json")
        window = windows.open(program)
        playing.press_continue(window, f"windows-{name}")
        playing.click_a_move(window, data, sitting, f"windows-{name}")
        windows.close(window)
        assert playing.crash_logs(data) == []


# AccessKit's adapter leaves itself in a property of the window. A reader's first question wakes it.
ASK_AS_A_READER = """
from ctypes import c_ssize_t, windll
user, get_object, ui_automation = windll.user32, 0x3D, c_ssize_t(-25)
window = user.FindWindowW("SDL_app", None) or user.FindWindowW("pygame", None)
user.SendMessageW(window, get_object, 0, ui_automation)
print(bool(window), bool(user.GetPropW(window, "AccessKitAdapter")))
"""


@pytest.mark.parametrize("user_name", ["Ioana"])
@pytest.mark.parametrize("can_load", [True, False])
def test_it_plays_with_a_screen_reader_s_adapter_and_without_one_that_cannot_load(windows, can_load):
    if not can_load:
        windows.random_numbers.unlink()
    windows.data.mkdir()
    sitting = playing.write_deal_with_a_capture(windows.data / "autosave.json")
    window = windows.open(playing.download("Tabinet.exe", "build --windows"))
    assert windows.python(ASK_AS_A_READER) == f"True {can_load}"
    playing.press_continue(window, "windows-reader")
    playing.click_a_move(window, windows.data, sitting, "windows-reader")
    windows.close(window)
    assert playing.crash_logs(windows.data) == []


@pytest.mark.parametrize("user_name", ["Ioana"])
def test_it_reads_each_kind_of_workbook(windows):
    program = playing.download("Tabinet.exe", "build --windows")
    for kind in ("xlsx", "xls", "ods"):
        names = run(["wine", program, "names", f"tests/class_list/samples/hidden.{kind}"], windows.env)
        assert json.loads(names)[:2] == ["Albu Dan", "Bălan Ștefan"]


DECODE_A_CLIP = """
import ctypes, sys
folder, clip = sys.argv[1:]
ctypes.windll.kernel32.SetDllDirectoryW(folder)
mixer = ctypes.CDLL(folder + "/SDL2_mixer.dll", winmode=0)
mixer.Mix_LoadWAV.restype = ctypes.c_void_p
assert mixer.Mix_OpenAudio(44100, 0x8010, 2, 512) == 0
assert mixer.Mix_LoadWAV(clip.encode())
"""


def test_the_libraries_that_the_build_kept_can_decode_the_voice():
    """SDL loads a decoder only when a file needs it, so PyInstaller cannot tell that one is missing."""
    libraries = BUILD / "windows/folder/Tabinet/_internal"
    if not libraries.is_dir():
        unavailable("run `dev.py build --windows`")
    python, env = wine.windows_python()
    paths = [f"Z:{path}".replace("/", "\\") for path in (libraries, min(asset("voice").rglob("*.opus")))]
    run(["wine", python, "-c", DECODE_A_CLIP, *paths], env | {"SDL_AUDIODRIVER": "dummy"})


def test_the_portable_program_has_an_icon_version_details_and_no_console():
    program = pefile.PE(playing.download("Tabinet.exe", "build --windows"))
    assert program.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]
    assert program.FileInfo[0][0].StringTable[0].entries[b"ProductVersion"] == VERSION.encode()
    (icons,) = (
        kind
        for kind in program.DIRECTORY_ENTRY_RESOURCE.entries
        if kind.id == pefile.RESOURCE_TYPE["RT_ICON"]
    )
    first = icons.directory.entries[0].directory.entries[0].data.struct
    assert program.get_data(first.OffsetToData, first.Size) in asset("icon", "tabinet.ico").read_bytes()


@pytest.mark.parametrize("user_name", ["Ioana"])
def test_a_guest_joins_from_a_phone(windows):
    with socket.create_server(("127.0.0.1", 0)) as free:  # A program without a console cannot print its port.
        address = f"127.0.0.1:{free.getsockname()[1]}"
    window = windows.open(playing.download("Tabinet.exe", "build --windows"), "--invite", address)
    join_and_play(window, f"http://{address}/", windows.data, SCREENSHOTS / "windows-invitation.png")
    windows.close(window)
    assert playing.crash_logs(windows.data) == []
