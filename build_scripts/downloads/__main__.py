"""Makes this system's downloads in dist/, or those for Windows through Wine."""

import argparse
import sys
from pathlib import Path

from build_scripts.downloads import linux, macos, windows
from build_scripts.downloads.contents import ROOT
from build_scripts.downloads.freezing import BUILD, BuildError, emptied, publish, run

LARGEST_DOWNLOAD = 25_000_000


def python_packages() -> list[Path]:
    """The sdist, and the wheel built from that sdist."""
    work = emptied(BUILD / "pip")
    # -P keeps the folder build/ from being taken for the package of that name.
    run([sys.executable, "-P", "-m", "build", "--no-isolation", "--outdir", work])
    return [publish(file) for file in sorted(work.iterdir())]


def downloads(*, for_windows: bool) -> list[Path]:
    system = sys.platform
    if system == "win32":
        return windows.build() + python_packages()
    if for_windows:
        return windows.build_through_wine()
    return (macos.build() if system == "darwin" else linux.build()) + python_packages()


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py build", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build for Windows, on Linux, through Wine")
    options = parser.parse_args()
    print("Building; this takes about a minute ...", flush=True)
    try:
        made = downloads(for_windows=options.windows)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    for file in made:
        print(f"{file.stat().st_size / 1e6:5.1f} MB  {file.relative_to(ROOT)}")
    if heavy := [file.name for file in made if file.stat().st_size > LARGEST_DOWNLOAD]:
        print(f"Over {LARGEST_DOWNLOAD / 1e6:g} MB: {', '.join(heavy)}", file=sys.stderr)
    return 1 if heavy else 0


if __name__ == "__main__":
    sys.exit(main())
