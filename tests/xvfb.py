"""A real window on a virtual X screen, driven from outside as a user would drive it.

with virtual_screen() as screen:
    window = screen.open([sys.executable, "-m", "tabinet"], env={"TABINET_HOME": str(tmp_path)})
    window.click((640, 400))
    window.screenshot(tmp_path / "table.png")
    assert window.close() == 0
"""

import os
from contextlib import contextmanager

import pytest

from build_scripts.desktop.screen import Screen, missing_programs, wait_until

__all__ = ["unavailable", "virtual_screen", "wait_until"]


def unavailable(reason):
    """Skip a test that this machine cannot run, except in CI, which must run them all."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@contextmanager
def virtual_screen(size=(1920, 1080), needs=()):
    if missing := missing_programs(*needs):
        unavailable(f"a real window needs {' and '.join(missing)}")
    with Screen(size) as screen:
        yield screen
