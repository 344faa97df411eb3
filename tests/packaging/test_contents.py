"""What an executable holds and leaves out, checked without building one."""

import re
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from build_scripts.downloads import contents, modules
from build_scripts.downloads.contents import ROOT
from tabinet.resources import asset
from tabinet.resources.licences import bundled


def test_the_libraries_do_their_work_without_the_modules_that_an_executable_leaves_out(tmp_path):
    script = f"""
from pathlib import Path
import jinja2, openpyxl
from tabinet.class_list.workbooks import _read
from tabinet.cli import main
from tabinet.storage.store import Store

folder, book = Path({str(tmp_path)!r}), openpyxl.Workbook()
book.active.append(["Ana Pop"])
book.save(folder / "class.xlsx")
(folder / "class.txt").write_text("Ioana Bălan", "cp1250")
assert main(["names", str(folder / "class.xlsx")]) == main(["names", str(folder / "class.txt")]) == 0
for sample in Path("tests/class_list/samples").glob("hidden.*"):  # Here, and not in a second process.
    assert list(_read(sample.read_bytes())) == ["II B"]
assert jinja2.Template("{{{{ name }}}}", autoescape=True).render(name="<") == "&lt;"
store = Store(folder / "data")
store.exports.import_profile(store.exports.profile(store.profiles.create("Ana").id))
assert store.flush()
"""
    result = modules.run_without(modules.left_out(), script)
    assert result.returncode == 0, result.stderr


def test_an_unwanted_module_is_kept_once_the_game_needs_it(monkeypatch):
    monkeypatch.setattr(modules, "_UNWANTED", ["tkinter", "json"])
    assert modules.left_out.__wrapped__() == ["tkinter"]


def test_nothing_that_reaches_a_network_is_loaded_until_someone_invites():
    script = """
from tabinet import cli
from tabinet.ui.router import load_scenes
assert len(list(load_scenes())) > 50
"""
    result = modules.run_without(["aiohttp", "ifaddr", "segno", "tabinet.remote"], script)
    assert result.returncode == 0, result.stderr


def test_the_game_s_own_process_never_loads_the_libraries_that_read_workbooks():
    script = """
from tabinet.cli import main
from tabinet.ui.scenes.players import dropping
assert main(["names", "tests/class_list/samples/hidden.xls"]) == 0
"""
    result = modules.run_without(["python_calamine", "olefile", "openpyxl"], script)
    assert result.returncode == 0, result.stderr


def test_only_the_server_imports_what_reaches_a_network_and_it_has_no_client(monkeypatch):
    sources = {path: path.read_text(encoding="utf-8") for path in modules._SOURCES}
    assert not any(
        re.search(r"ClientSession|create_connection|\.connect\(", text) for text in sources.values()
    )
    # These only hand on the socket that the command line opened.
    handing_on = {"cli.py", "main.py", "router.py", "hosting.py", "opening.py"}
    others = [path for path in sources if "remote" not in path.parts and path.name not in handing_on]
    monkeypatch.setattr(modules, "_SOURCES", others)
    networking = {
        "socket",
        "ssl",
        "http",
        "urllib.request",
        "smtplib",
        "ftplib",
        "xmlrpc",
        "asyncio",
        "aiohttp",
    }
    names = modules.imported_anywhere()
    assert not networking & (names | {name.partition(".")[0] for name in names})


def test_an_executable_gets_art_sounds_fonts_translations_and_licences():
    packed = {
        Path(folder, Path(file).name).relative_to(contents.PACKED_ASSETS)
        for file, folder in contents.game_files()
        if Path(folder).is_relative_to(contents.PACKED_ASSETS)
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
    "package",
    ["msgspec", "platformdirs", "charset-normalizer", "filelock", "pathvalidate", "python-calamine"],
)
def test_a_licence_is_the_installed_package_s_own(package):
    own = distribution(package).read_text("licenses/LICENSE")
    assert next(each.text for each in bundled() if each.name == package).split() == own.split()


def test_a_compiled_file_without_a_licence_is_noticed():
    files = ["pygame_ce.libs/libFLAC-e7027ec5.so.14.0.0", "SDL2_ttf.dll", "libcrypto-3.dll", "numpy/core.so"]
    assert contents.unlicensed(files) == ["libcrypto-3.dll", "numpy/core.so"]


def test_every_package_that_the_game_depends_on_has_its_licence():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted, packages = list(project["dependencies"]), set()
    for requirement in map(Requirement, wanted):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            packages.add(requirement.name)
            wanted += distribution(requirement.name).requires or []
    assert "multidict" in packages
    assert contents.unlicensed_packages(packages) == []


def test_a_module_without_a_licence_stops_a_build():
    entries = [(name, f"/site-packages/{name}.py", "PYMODULE") for name in ("yarl._url", "babel.core")]
    with pytest.raises(SystemExit, match=r"leave out: babel$"):
        contents.check_modules([*entries, ("json", "/lib/json/__init__.py", "PYMODULE")])
