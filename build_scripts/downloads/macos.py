"""Tabinet.app, and a zip file of it to download."""

import platform
import shutil
from pathlib import Path

from build_scripts.downloads.freezing import BUILD, DIST, emptied, freeze, publish, run
from tabinet.version import VERSION


def build() -> list[Path]:
    work = emptied(BUILD / "macos")
    app = freeze(work) / "Tabinet.app"
    shutil.rmtree(DIST / app.name, ignore_errors=True)
    archive = work / f"Tabinet-{VERSION}-macos-{platform.machine()}.zip"
    # Unlike zipfile, ditto keeps the links and permissions that the app's signature covers.
    run(["ditto", "-c", "-k", "--keepParent", publish(app), archive])
    return [publish(archive)]
