"""Sets up Wine and a Python for Windows, once, to build the Windows version on Linux."""

import os
import shutil
import sys
import tomllib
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


def _install_python(folder: Path, packages: list[str]) -> None:
    require({"micromamba": "from conda-forge, to fetch Python for Windows"})
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    run(["micromamba", "create", "--yes", "--prefix", folder, *source, f"python={_PYTHON}"])
    # Packages for every system land in lib, which Wine would take for Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    target = ["--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary", ":all:"]
    place = ["--target", str(folder / "Lib" / "site-packages"), "--constraint", str(_PINS)]
    run([sys.executable, "-m", "pip", "install", *target, *place, *packages])


def windows_python() -> tuple[Path, dict[str, str]]:
    """python.exe with the game's dependencies and PyInstaller, and the environment to run it in."""
    # Outside the checkout: a Wine prefix links to the root folder, which traps tools that walk a tree.
    folder = user_cache_path("tabinet-build") / "wine"
    python, stamp = folder / "python", folder / "installed.txt"
    env = environment(folder) | {"WINEPATH": f"Z:{python};Z:{python}/Library/bin".replace("/", "\\")}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = [*project["dependencies"], *_TOOLS]
    wanted = "\n".join([_PYTHON, *packages, _PINS.read_text(encoding="utf-8")])
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        print(f"Setting up Wine and Python for Windows in {folder} ...", flush=True)
        emptied(folder)
        _install_python(python, packages)
        boot(env)
        stamp.write_text(wanted, encoding="utf-8")
    return python / "python.exe", env
