"""Sets up Wine and a Python for Windows, once, to build the Windows version on Linux."""

import os
import shutil
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from build_scripts.downloads.contents import ROOT
from build_scripts.downloads.freezing import emptied, require, run

# Python 3.12 crashes Wine 8.
_PYTHON = "3.11"
_PINS = ROOT / "build_scripts" / "pins.txt"
# pip reads a package's conditions for the system that it runs on, so PyInstaller's for Windows are named.
_TOOLS = ["pyinstaller", "pefile", "pywin32-ctypes"]


def environment(folder: Path) -> dict[str, str]:
    """For a Wine whose drive C and home folder are both inside `folder`, apart from the user's own."""
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "XDG_"))},
        "HOME": str(folder),
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(folder / "prefix"),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    }


def boot(env: dict[str, str]) -> None:
    """Make a fresh Windows 10."""
    run(["wine", "wineboot", "--init"], env)
    run(["wine", "winecfg", "-v", "win10"], env)
    run(["wineserver", "--wait"], env)


def _install_python(folder: Path) -> None:
    require({"micromamba": "from conda-forge, to fetch Python for Windows"})
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    run(["micromamba", "create", "--yes", "--prefix", folder, *source, f"python={_PYTHON}"])
    # Packages for every system land in lib, which Wine would take for Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)


def _install_packages(folder: Path, packages: list[str]) -> None:
    target = ["--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary", ":all:"]
    place = ["--target", str(emptied(folder / "Lib" / "site-packages")), "--constraint", str(_PINS)]
    run([sys.executable, "-m", "pip", "install", *target, *place, *packages])


@contextmanager
def _renewing(stamp: Path, wanted: str) -> Iterator[bool]:
    """Says whether what the stamp describes is out of date, and stamps it once the block has renewed it."""
    is_outdated = not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted
    if is_outdated:
        stamp.unlink(missing_ok=True)
    yield is_outdated
    stamp.write_text(wanted, encoding="utf-8")


def windows_python() -> tuple[Path, dict[str, str]]:
    """python.exe with the game's dependencies and PyInstaller, and the environment to run it in."""
    # Outside the checkout: a Wine prefix links to the root folder, which traps tools that walk a tree.
    folder = user_cache_path("tabinet-build") / "wine"
    python = folder / "python"
    env = environment(folder) | {"WINEPATH": f"Z:{python};Z:{python}/Library/bin".replace("/", "\\")}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = [*project["dependencies"], *_TOOLS]
    with _renewing(folder / "python.txt", _PYTHON) as is_outdated:
        if is_outdated:
            print(f"Setting up Wine and Python for Windows in {folder} ...", flush=True)
            emptied(folder)
            _install_python(python)
            boot(env)
    with _renewing(folder / "packages.txt", "\n".join([*packages, _PINS.read_text("utf-8")])) as is_outdated:
        if is_outdated:
            _install_packages(python, packages)
    return python / "python.exe", env
