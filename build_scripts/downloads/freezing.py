"""Runs PyInstaller and the other programs that every system's build needs."""

import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from build_scripts.downloads.contents import ROOT
from tabinet.resources.licences import bundled

BUILD = ROOT / "build"
DIST = ROOT / "dist"


class BuildError(Exception):
    """Says in a sentence what is missing or went wrong."""


def run(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> str:
    """The command's output, which is shown only if it fails."""
    # Python under Wine fails when its output goes straight to a file, so there is always a pipe.
    result = subprocess.run(
        command, cwd=ROOT, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    output = result.stdout.decode(errors="replace")
    if result.returncode:
        raise BuildError(f"{output}\n{Path(command[0]).name} failed with exit status {result.returncode}.")
    return output


def require(packages: Mapping[str, str]) -> None:
    """Name all missing programs at once, each with the package that has it."""
    if missing := [f"{program} ({packages[program]})" for program in packages if not shutil.which(program)]:
        raise BuildError(f"Install these first: {', '.join(missing)}.")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def freeze(
    work: Path,
    *options: str,
    python: Sequence[str | Path] = (sys.executable,),
    env: Mapping[str, str] | None = None,
) -> Path:
    """Build tabinet.spec with the given options, and return the folder that holds the result."""
    result = emptied(work / ("folder" if "--folder" in options else "file"))
    # Relative paths mean the same inside Wine.
    places = ["--workpath", (work / "work").relative_to(ROOT), "--distpath", result.relative_to(ROOT)]
    command = [*python, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *map(str, places)]
    run([*command, "tabinet.spec", "--", *options], env)
    return result


def publish(file: Path) -> Path:
    """Move a finished file into dist/, even while its predecessor runs."""
    DIST.mkdir(exist_ok=True)
    return file.replace(DIST / file.name)


def write_licences(path: Path) -> Path:
    rule = "=" * 78
    sections = [f"{rule}\n{work.name} ({work.licence})\n{rule}\n\n{work.text}\n" for work in bundled()]
    path.write_text("\n\n".join(sections), encoding="utf-8")
    return path
