"""A tour is a module with `tour(robot)`, which starts at home on an empty data folder."""

import importlib
import pkgutil
from collections.abc import Iterator

from build_scripts.robot import Robot

NAMES = [module.name for module in pkgutil.iter_modules(__path__)]


def walk(name: str, robot: Robot) -> Iterator[str]:
    yield from importlib.import_module(f"{__name__}.{name}").tour(robot)
