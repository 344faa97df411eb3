"""Finds art, fonts and translations in a checkout, a wheel or an executable."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_HERE = Path(__file__).parent
_PACKED = _HERE / "assets"
_ASSETS = _PACKED if _PACKED.is_dir() else _HERE.parents[1] / "assets"


def asset(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)


@cache
def font_file(*, bold: bool) -> Path:
    name = "FiraSans-Bold.ttf" if bold else "FiraSans-Medium.ttf"
    # An executable carries just these two weights, among its assets.
    if (bundled := asset("fonts", name)).is_file():
        return bundled
    package = find_spec("fontpkg_fira_sans")
    if package is None or package.origin is None:
        raise FileNotFoundError("the package fontpkg-fira-sans is not installed")
    return Path(package.origin).parent / "files" / name
