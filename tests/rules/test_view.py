import pickle
import subprocess
import sys

from tabinet import Game
from tabinet.rules import PACK
from tests.positions import play


def test_a_view_does_not_depend_on_hidden_cards():
    shuffled = (*PACK[:6], *PACK[-6:], *PACK[12:16], *PACK[6:12], *PACK[16:-6])
    one, other = (play(Game.start(deck), "keep", "AC") for deck in (PACK, shuffled))
    assert one.view(0) == other.view(0)
    assert pickle.dumps(one.view(0)) == pickle.dumps(other.view(0))
    assert pickle.loads(pickle.dumps(one.view(0))) == one.view(0)
    assert one.view(1) != other.view(1)


def test_only_seat_0_sees_the_offer():
    assert Game.start(PACK).view(1) == Game.start(PACK[::-1]).view(1)


def test_importing_the_library_loads_no_pygame():
    code = "import sys, tabinet; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
