"""The developer command, the pins and the version."""

import re
import subprocess
import sys
import tomllib
from importlib.util import find_spec

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from build_scripts import dev
from build_scripts.dev import ROOT
from tabinet.version import VERSION


def run_dev(*words):
    # -S hides every installed package, as on a machine that has only Python.
    return subprocess.run([sys.executable, "-S", dev.__file__, *words], capture_output=True, text=True)


def test_help_needs_only_python_and_names_every_command():
    result = run_dev("--help")
    assert result.returncode == 0
    assert set(re.findall(r"^  (\w+)", result.stdout, re.MULTILINE)) == {*dev.MODULES, "check"}


def test_an_unknown_command_is_refused_in_one_line():
    result = run_dev("paly")
    assert (result.returncode, result.stderr) == (2, "Unknown command: paly. Try --help.\n")


@pytest.mark.parametrize("module", dev.MODULES.values())
def test_every_command_has_its_module(module):
    assert find_spec(module)


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """What pip is asked to install, in a stand-in for .venv."""
    asked = []
    monkeypatch.setattr(dev, "STAMP", tmp_path / "installed.txt")
    monkeypatch.setattr(dev, "PYTHON", tmp_path)
    monkeypatch.setattr(dev, "has_pip", lambda: True)
    monkeypatch.setattr(dev, "python", lambda *words: asked.append(words[-1]))
    return asked


def test_tools_are_installed_once_and_only_when_needed(installs):
    for tools in (False, False, True, False, True):
        dev.set_up(tools=tools)
    assert installs == [".", ".[dev]"]


def test_changed_pins_are_installed(installs, tmp_path, monkeypatch):
    dev.set_up(tools=True)
    (tmp_path / "pins.txt").write_text("pytest==1")
    monkeypatch.setattr(dev, "PINS", tmp_path / "pins.txt")
    dev.set_up(tools=True)
    assert installs == [".[dev]", ".[dev]"]


def test_a_failed_install_is_tried_again(installs, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(dev, "python", lambda *words: 1)
        with pytest.raises(SystemExit, match="Could not install"):
            dev.set_up(tools=False)
    dev.set_up(tools=False)
    assert installs == ["."]


def test_every_dependency_is_pinned_and_no_pin_is_an_address():
    lines = [line for line in (ROOT / dev.PINS).read_text().splitlines() if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", line) for line in lines)
    pins = {canonicalize_name(name): version for name, version in (line.split("==") for line in lines)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for wanted in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_the_version_is_written_in_one_place():
    patterns = [
        "pyproject.toml",
        "tabinet.spec",
        "tabinet/**/*.py",
        "build_scripts/downloads/*.*",
        ".github/*/*",
    ]
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert [path.name for path in files if VERSION in path.read_text(encoding="utf-8")] == ["version.py"]
