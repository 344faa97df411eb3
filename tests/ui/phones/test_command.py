import re
import sys

from tests.ui.phones.joining import join_and_play
from tests.xvfb import virtual_screen, wait_until


def test_invite_prints_its_address_and_a_guest_joins_the_real_window(tmp_path):
    command = [sys.executable, "-m", "tabinet", "--invite", "127.0.0.1:0"]
    with virtual_screen((1280, 800)) as screen:
        window = screen.open(command, env={"TABINET_HOME": str(tmp_path / "home")})
        window.focus()
        printed = window.program.output()
        assert re.fullmatch(r"http://127\.0\.0\.1:[1-9]\d*/\n", printed)
        guest = join_and_play(window, printed.strip(), tmp_path / "home", tmp_path / "invitation.png")
        assert window.close() == 0
        wait_until(lambda: not guest.is_connected, "the guest to be told")
        assert window.program.output() == printed
