import pytest

from tabinet.ui.scenes.players import finding
from tests.ui.games.support import opened  # noqa: F401


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    """In place of this computer's own Downloads and Desktop."""
    places = {name: tmp_path / name for name in ("Downloads", "Desktop")}
    places["Downloads"].mkdir()
    monkeypatch.setattr(finding, "usual_folders", lambda: places)
    monkeypatch.setattr(finding, "sticks", list)
    return places
