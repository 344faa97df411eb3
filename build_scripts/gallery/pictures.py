"""Makes the README's screenshot and animation from the running game. The animation needs ImageMagick."""

import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from build_scripts.gallery.tours.table import before_a_tabla, in_progress
from build_scripts.robot import Robot
from tabinet.play.steps import Kind
from tabinet.ui.old_table.marks import draw_pointing_hand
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
            draw_pointing_hand(self.robot.app.canvas, self.pointer)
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


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        with closing(Robot(Path(scratch, "still"), language="ro")) as robot:
            robot.sit(in_progress(before_a_tabla()))
            robot.pick("QH 9S 4D 6C")
            robot.wait()
            pygame.image.save(robot.picture(), PICTURES / "table.png")
        with closing(Robot(Path(scratch, "film"), FILM_SIZE, tabla_explained=True)) as robot:
            robot.sit(in_progress(before_a_tabla()))
            film = Film(robot, Path(scratch))
            robot.down(film.glide(robot.at("QH"), 10))
            robot.up(film.glide(robot.at("9S"), 16))
            for card in ("4D", "6C", "7D"):
                robot.wait(0.4)
                robot.click(film.glide(robot.at(card), 8))
            film.pointer = None
            robot.wait_until(lambda: robot.table.board.step.kind is Kind.REST)
            robot.wait(0.3)
        frames = sorted(map(str, Path(scratch).glob("*.bmp")))
        options = ["-delay", str(HUNDREDTHS_A_FRAME), *frames, "+dither", "-colors", "255", "+map"]
        subprocess.run(["convert", *options, "-layers", "Optimize", PICTURES / "tabla.gif"], check=True)


if __name__ == "__main__":
    main()
