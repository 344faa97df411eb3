"""Makes the README's screenshots and animation from the running game. The animation needs ImageMagick."""

import subprocess
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame

from build_scripts.gallery.tours.table import CROWD, before_a_tabla, in_progress, learners_game
from build_scripts.robot import Robot
from tabinet.rules import Card, Move, Tabla
from tabinet.rules.positions import parse_cards, position
from tabinet.ui.art.pictures import HAND_TIP
from tabinet.ui.render.geometry import Point, ease

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
FILM_SIZE = (768, 432)  # Any more, and ImageMagick runs into the memory limit that Debian gives it.
HUNDREDTHS_A_FRAME = 6


class Film:
    """Moves the pointer as a person would, and keeps every frame."""

    def __init__(self, robot: Robot, folder: Path) -> None:
        self.robot, self.folder, self.frames = robot, folder, 0
        self.pointer: Point | None = None
        robot.frame_seconds, robot.after_frame = HUNDREDTHS_A_FRAME / 100, self.shoot

    def shoot(self) -> None:
        picture = self.robot.picture()
        if self.pointer:
            self.robot.app.canvas.picture("hand", self.pointer, 72, HAND_TIP)
            self.robot.app.canvas.painter.paint()
        pygame.image.save(picture, self.folder / f"{self.frames:04}.bmp")
        self.frames += 1

    def glide(self, end: Point, frames: int) -> Point:
        x, y = self.pointer or end
        for frame in range(1, frames + 1):
            share = ease(frame / frames)
            self.pointer = (x + (end[0] - x) * share, y + (end[1] - y) * share)
            self.robot.move(self.pointer)
            self.robot.frame()
        return end


def _plain_table(robot: Robot) -> None:
    """A match of four, in which the queen has taken 9 + 4 and a 6 waits for its 7."""
    hands = ("QH AS 3H 8H JD 5S", "6C 3D 5D 8D KD JH", "7D 3S 4S 8S QS JC", "KC 2C 3C 8C 9C QC")
    game = position(*hands, table="9S 4D 10H 4C", stock="AC AD AH 2D 2H 2S 4H 5C 5H 6D 6H 6S")
    tabla = Tabla(0, Card.parse("JS"))
    game = replace(game, turn=1, piles=(parse_cards("JS 7S 10S KS"), ()), face_up=(tabla,))
    for move in ("6C", "7D", "KC x 10H 4C"):
        game = game.apply(Move.parse(move))
    robot.sit(replace(in_progress(game, CROWD), target=101, earlier=((13, 14),) * 5))
    robot.pick("QH 9S 4D 6C")
    robot.wait()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        with closing(Robot(Path(scratch, "still"), language="ro", chatter=False)) as robot:
            _plain_table(robot)
            pygame.image.save(robot.picture(), PICTURES / "table.png")
            robot.app.change_settings(table="learner")
            robot.sit(learners_game())
            robot.pick("7H 5D")
            robot.wait(1)
            pygame.image.save(robot.picture(), PICTURES / "learner.png")
        with closing(Robot(Path(scratch, "film"), FILM_SIZE, tabla_explained=True)) as robot:
            robot.sit(in_progress(before_a_tabla(), CROWD[:2]))
            film = Film(robot, Path(scratch))
            robot.down(film.glide(robot.at("QH"), 10))
            for card in ("9S", "4D", "6C", "7D"):
                x, y = robot.at(card)
                end = film.glide((x, y + 80), 12 if card == "9S" else 5)
                robot.wait(0.45)
            robot.up(end)
            film.pointer = None
            robot.wait(3)
        frames = sorted(map(str, Path(scratch).glob("*.bmp")))
        options = ["-delay", str(HUNDREDTHS_A_FRAME), *frames, "+dither", "-colors", "255", "+map"]
        subprocess.run(["convert", *options, "-layers", "Optimize", PICTURES / "tabla.gif"], check=True)


if __name__ == "__main__":
    main()
