import pygame

from build_scripts.gallery.pictures import Film


def test_the_film_shows_the_hand_and_leaves_no_trail_of_it(robot, tmp_path):
    film = Film(robot, tmp_path)
    for film.pointer in (None, (300, 300), None):
        film.shoot()
    before, pointing, after = (
        hash(pygame.image.tobytes(pygame.image.load(frame), "RGB"))
        for frame in sorted(tmp_path.glob("*.bmp"))
    )
    assert before == after != pointing
