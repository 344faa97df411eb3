"""The wheel, the sdist and the repository each give a `tabinet` command that plays from any folder."""

import subprocess
import sys
from pathlib import Path

import pytest

from build_scripts.dev import PINS, ROOT
from build_scripts.downloads import contents
from tests.packaging import playing
from tests.xvfb import unavailable, virtual_screen

pytestmark = pytest.mark.downloads


def requirement(kind):
    if kind == "git":
        return f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else unavailable("not a git checkout")
    return playing.download({"wheel": "*.whl", "sdist": "*.tar.gz"}[kind])


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_the_installed_command_plays(kind, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # It names the checkout.
    venv, home, record = tmp_path / "venv", tmp_path / playing.AWKWARD_NAME, tmp_path / "game.json"
    with virtual_screen() as screen:
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", "--quiet"]
        install = [*pip, "--no-compile", "--constraint", ROOT / PINS, requirement(kind)]
        subprocess.run(install, cwd=tmp_path, check=True)

        (packages,) = venv.glob("lib/*/site-packages")
        assets = [
            Path(folder, Path(file).name) for file, folder in contents.game_files() if "fonts" not in folder
        ]
        assert [path for path in assets if not (packages / path).is_file()] == []

        sitting = playing.write_deal_with_a_capture(record)
        env = {"TABINET_HOME": str(home), "LANGUAGE": "ro"}
        window = screen.open([venv / "bin/tabinet", record.name], env, tmp_path)
        playing.click_a_move(window, home, sitting, kind)
        assert len(playing.thinkers(window.program.living())) == 1
        assert window.close() == 0
    assert playing.crash_logs(home) == []
