"""The one-file executable and the .deb."""

import re
import shutil
from pathlib import Path

from build_scripts.downloads.freezing import BUILD, emptied, freeze, publish, require, run, write_licences
from tabinet.resources import asset
from tabinet.version import VERSION

# SDL opens the X11 and sound libraries as it runs, so no tool can find them in the files.
_CONTROL = """\
Package: tabinet
Version: {version}
Architecture: {architecture}
Maintainer: The Tabinet developers
Installed-Size: {kibibytes}
Depends: libc6 (>= {glibc}), libgcc-s1, libstdc++6, libx11-6, libxext6, zlib1g
Recommends: libpulse0 | libasound2, libxcursor1, libxfixes3, libxi6, libxrandr2, xdg-utils
Section: games
Priority: optional
Description: Romanian card game of sums, for the whole family
 Two to four players, people or computers, take cards from the table by
 adding them up. Children practise arithmetic as they play. The game is in
 Romanian and English, needs no internet, and can seat guests on their
 own phones over the home Wi-Fi.
"""


def glibc_floor(folder: Path) -> str:
    """The newest version of glibc that any compiled file in the folder asks for."""
    compiled = [path for path in folder.rglob("*") if path.is_file() and path.read_bytes()[:4] == b"\x7fELF"]
    versions: list[str] = re.findall(r"GLIBC_(\d[\d.]*)", run(["objdump", "--private-headers", *compiled]))
    return max(versions, key=lambda version: [int(part) for part in version.split(".")])


def _lay_out(program: Path, root: Path) -> None:
    def place(name: str) -> Path:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        return root / name

    shutil.copytree(program, place("usr/lib/tabinet"), symlinks=True)
    place("usr/bin/tabinet").symlink_to("../lib/tabinet/tabinet")
    shutil.copy(Path(__file__).with_name("tabinet.desktop"), place("usr/share/applications/tabinet.desktop"))
    shutil.copy(asset("icon", "tabinet.svg"), place("usr/share/icons/hicolor/scalable/apps/tabinet.svg"))
    shutil.copy(asset("icon", "tabinet.png"), place("usr/share/pixmaps/tabinet.png"))
    write_licences(place("usr/share/doc/tabinet/copyright"))


def _deb(program: Path, glibc: str, work: Path) -> Path:
    root = emptied(work / "deb")
    _lay_out(program, root)
    architecture = run(["dpkg", "--print-architecture"]).strip()
    kibibytes = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
    control = _CONTROL.format(version=VERSION, architecture=architecture, kibibytes=kibibytes, glibc=glibc)
    (emptied(root / "DEBIAN") / "control").write_text(control, encoding="utf-8")
    # Whatever the builder's umask, every user must be able to play.
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == root / "usr/lib/tabinet/tabinet" else 0o644)
    package = work / f"tabinet_{VERSION}_{architecture}.deb"
    run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package])
    return package


def build() -> list[Path]:
    require({"objdump": "binutils", "strip": "binutils"})
    work = emptied(BUILD / "linux")
    made = [publish(freeze(work) / "tabinet")]
    program = freeze(work, "--folder") / "tabinet"
    glibc = glibc_floor(program)
    print(f"These run on glibc {glibc} or newer.")
    if not shutil.which("dpkg-deb"):
        print("No .deb was made: that needs dpkg-deb (dpkg).")
        return made
    return [*made, publish(_deb(program, glibc, work))]
