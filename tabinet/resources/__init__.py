"""Finds art, fonts and translations in a checkout, a wheel or an executable."""

from pathlib import Path

_HERE = Path(__file__).parent
_PACKED = _HERE / "assets"
_ASSETS = _PACKED if _PACKED.is_dir() else _HERE.parents[1] / "assets"


def asset(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)


def font_file(*, bold: bool) -> Path:
    return asset("fonts", "FiraSans-Bold.ttf" if bold else "FiraSans-Medium.ttf")
