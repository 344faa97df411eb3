"""What an executable holds and leaves out, checked without building one."""

import ast
import subprocess
import sys
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

import pytest

from build_scripts.downloads import contents
from build_scripts.downloads.contents import ROOT
from tabinet.resources import asset
from tabinet.resources.licences import bundled

SOURCES = sorted((ROOT / "tabinet").rglob("*.py"))


def imported_anywhere():
    """Also inside functions, and for other systems."""
    names = set()
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return names


def test_the_game_needs_no_module_that_an_executable_leaves_out():
    needed = sorted(name for name in imported_anywhere() | set(contents.game_modules()) if find_spec(name))
    script = f"""
import sys
sys.modules.update(dict.fromkeys({contents.LEFT_OUT_MODULES}))
for name in {needed}:
    __import__(name)
"""
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_the_game_imports_nothing_that_reaches_a_network():
    networking = {"socket", "ssl", "http", "urllib.request", "smtplib", "ftplib", "xmlrpc", "asyncio"}
    names = imported_anywhere()
    assert not networking & (names | {name.partition(".")[0] for name in names})


def test_an_executable_gets_art_sounds_fonts_translations_and_licences():
    packed = {
        Path(folder, Path(file).name).relative_to(contents.PACKED_ASSETS)
        for file, folder in contents.game_files()
    }
    assert {path.suffix for path in packed} >= {".svg", ".wav", ".ttf", ".mo", ".txt", ".toml", ".png"}
    assert {path.name for path in packed if path.parts[0] == "fonts"} == {
        "FiraSans-Bold.ttf",
        "FiraSans-Medium.ttf",
    }


def test_every_licence_text_belongs_to_a_work():
    assert {name for work in bundled() for name in work.texts} == {
        path.name for path in asset("licences").glob("*.txt")
    }
    assert all(work.name and work.licence and len(work.text) > 500 for work in bundled())


def test_the_game_shows_its_own_licence_first():
    assert bundled()[0].text == (ROOT / "LICENSE").read_text(encoding="utf-8").strip()


def test_a_work_under_the_lgpl_says_where_its_source_is():
    assert all("Source code: https://" in work.text for work in bundled() if "LGPL" in work.licence)


@pytest.mark.parametrize(
    ("package", "work"),
    [("msgspec", "msgspec"), ("platformdirs", "platformdirs"), ("fontpkg-fira-sans", "Fira Sans")],
)
def test_a_licence_is_the_installed_package_s_own(package, work):
    own = distribution(package).read_text("licenses/LICENSE")
    assert next(each.text for each in bundled() if each.name == work).split() == own.split()


def test_a_compiled_file_without_a_licence_is_noticed():
    files = ["pygame_ce.libs/libFLAC-e7027ec5.so.14.0.0", "SDL2_ttf.dll", "libcrypto-3.dll", "numpy/core.so"]
    assert contents.unlicensed(files) == ["libcrypto-3.dll", "numpy/core.so"]
