"""Where the data folder is, and where files that leave the game go."""

import os
import sys
from pathlib import Path

PORTABLE = "Tabinet-data"


def chosen_home() -> Path | None:
    """The data folder, if the user has named one or made a portable one."""
    if named := os.environ.get("TABINET_HOME"):
        return Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 (never raises)
    if getattr(sys, "frozen", False):
        program = Path(sys.executable).resolve()
        bundle = next((folder for folder in program.parents[:3] if folder.suffix == ".app"), program)
        if os.path.isdir(portable := bundle.parent / PORTABLE):  # noqa: PTH112 (never raises)
            return portable
    return None


def usual_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("Tabinet", appauthor=False)


def usual_exports() -> Path:
    """The usual data folder is hidden: people cannot find it, and Ubuntu's browsers may not read it."""
    from platformdirs import user_documents_path

    return user_documents_path() / "Tabinet"
