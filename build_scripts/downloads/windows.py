"""The portable Tabinet.exe and the installer, on Windows or through Wine."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from build_scripts.downloads import wine
from build_scripts.downloads.freezing import (
    BUILD,
    BuildError,
    emptied,
    freeze,
    publish,
    require,
    run,
    write_licences,
)
from tabinet.resources import asset
from tabinet.version import VERSION

_SIDE_PICTURE = (328, 628)  # Twice the size that NSIS shows at 96 dpi.


def _makensis() -> str:
    # NSIS's own installer does not put it on the PATH.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise BuildError("dist/Tabinet.exe is ready, but the installer needs NSIS: winget install NSIS.NSIS")


def _side_picture(path: Path) -> Path:
    """For the installer's first and last page."""
    import pygame

    from tabinet.ui.art.cloth import cloth
    from tabinet.ui.art.pictures import picture

    surface = cloth(_SIDE_PICTURE, False, 20)
    cards = picture("play", 180)
    surface.blit(cards, cards.get_rect(center=surface.get_rect().center))
    # NSIS reads only the plainest bitmaps.
    plain = pygame.Surface(_SIDE_PICTURE, 0, 24)
    plain.blit(surface)
    pygame.image.save(plain, path)
    return path


def installer(program: Path, result: Path) -> Path:
    values = {
        "VERSION": VERSION,
        "PROGRAM": program,
        "ICON": asset("icon", "tabinet.ico"),
        "PICTURE": _side_picture(result.with_name("side.bmp")),
        "RESULT": result,
    }
    options = [f"-D{name}={value}" for name, value in values.items()]
    if sys.platform != "win32":
        # A 64-bit installer also runs in a Wine without 32-bit support. NSIS for Windows cannot make one.
        options.append("-XTarget amd64-unicode")
    script = Path(__file__).with_name("installer.nsi")
    run([_makensis(), "-WX", "-INPUTCHARSET", "UTF8", *options, script])
    return result


def build(
    python: Sequence[str | Path] = (sys.executable,), env: Mapping[str, str] | None = None
) -> list[Path]:
    work = emptied(BUILD / "windows")
    portable = publish(freeze(work, python=python, env=env) / "Tabinet.exe")
    program = freeze(work, "--folder", python=python, env=env) / "Tabinet"
    write_licences(program / "Licences.txt")
    return [portable, publish(installer(program, work / f"Tabinet-{VERSION}-setup.exe"))]


def build_through_wine() -> list[Path]:
    require({"wine": "wine and wine64", "makensis": "nsis"})
    python, env = wine.windows_python()
    return build(["wine", python], env)
