"""Renders every scene in both languages at several sizes, and lays the pictures out on contact sheets."""

import argparse
import sys
import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path

import pygame

from build_scripts.gallery import tours
from build_scripts.gallery.audit import faults
from build_scripts.robot import Robot
from tabinet.resources.texts import LANGUAGES
from tabinet.ui.render.typesetting import font

# The smallest window, a netbook in full screen, the commonest screen, and 4K.
SIZES = ((800, 480), (1024, 600), (1920, 1080), (3840, 2160))
_HEIGHT, _GAP, _CAPTION = 360, 8, 26


def contact_sheet(scenes: dict[str, list[pygame.Surface]]) -> pygame.Surface:
    """A row for each scene."""
    width = max(sum(picture.width + _GAP for picture in row) for row in scenes.values()) + _GAP
    sheet = pygame.Surface((width, len(scenes) * (_HEIGHT + _CAPTION) + _GAP))
    sheet.fill("white")
    for index, (name, row) in enumerate(scenes.items()):
        x, y = _GAP, index * (_HEIGHT + _CAPTION) + _CAPTION
        sheet.blit(font(18, True).render(name, True, "black"), (x, y - _CAPTION + 3))
        for picture in row:
            x = sheet.blit(picture, (x, y)).right + _GAP
    return sheet


def _size(text: str) -> tuple[int, int]:
    width, height = map(int, text.split("x"))
    return width, height


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", help=f"some of {', '.join(tours.NAMES)}; all by default")
    parser.add_argument("--out", type=Path, default=Path("build/gallery"))
    parser.add_argument("--quick", action="store_true", help="leave out the largest size")
    parser.add_argument("--size", type=_size, action="append", help="only this one, as 1024x600; repeatable")
    parser.add_argument("--language", choices=LANGUAGES, help="only this one")
    parser.add_argument("--large", action="store_true", help='with "Large cards and text"')
    arguments = parser.parse_args()
    if unknown := set(arguments.tours) - set(tours.NAMES):
        parser.error(f"no such tour: {', '.join(unknown)}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    scenes: dict[str, list[pygame.Surface]] = {}
    found = []
    sizes = arguments.size or (SIZES[:-1] if arguments.quick else SIZES)
    languages = [arguments.language] if arguments.language else list(LANGUAGES)
    for tour, language, size in product(arguments.tours or tours.NAMES, languages, sizes):
        with (
            tempfile.TemporaryDirectory() as home,
            closing(Robot(Path(home), size, language=language, large_cards=arguments.large)) as robot,
        ):
            for scene in tours.walk(tour, robot):
                name, picture = f"{tour}-{scene}-{language}-{size[0]}", robot.picture()
                pygame.image.save(picture, arguments.out / f"{name}.{'jpg' if size[0] > 2000 else 'png'}")
                small = pygame.transform.smoothscale_by(picture, _HEIGHT / picture.height)
                scenes.setdefault(f"{tour}: {scene}", []).append(small)
                found += [f"{name}: {fault}" for fault in faults(robot.app)]
    pygame.image.save(contact_sheet(scenes), arguments.out / "contact-sheet.png")
    print(
        *found,
        f"{len(scenes)} scenes in {arguments.out / 'contact-sheet.png'}, {len(found)} faults",
        sep="\n",
    )
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
