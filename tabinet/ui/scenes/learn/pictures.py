"""Small pictures that say without words what a stop or a skill is, and how far a child has come."""

from pygame import FRect

from tabinet.learning import journey
from tabinet.learning.journey import Contest, Errand, Practice, Stop
from tabinet.learning.lessons import Lesson
from tabinet.learning.mastery import STAR_LEVELS
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import Drill
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _, ngettext, pgettext
from tabinet.rules import Card
from tabinet.rules.cards import NumberCard
from tabinet.rules.equations import division_sign
from tabinet.ui.parts import Action, Part, Touch
from tabinet.ui.parts.messages import draw_tick
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import BLUE, CREAM, GOLD, INK, ORANGE, RED, WHITE, Colour, mix
from tabinet.ui.scenes.learn.landscape import ROAD, ROAD_EDGE, draw_animal

_SIGNS = ("+", "=", "−", ">", "×", "÷")
_SIGN_WIDTH = 0.46  # In card widths.


def _card(word: str) -> Card | None:
    return None if word == "?" else (NumberCard if word.islower() else Card).parse(word)


def _sign_of(game: Contest) -> str:
    """How far its cards go, or that it is played with the tables."""
    return str(game.families.up_to or "×") if game.families else str(game.highest)


def draw_card_row(
    canvas: Canvas, box: FRect, text: str, ink: Colour = INK, *, is_tight: bool = False
) -> None:
    """Cards and signs in a row, as in "2S + 3D = 5H". A "?" is a card face down.

    Where room `is_tight`, only one side of a long equation is shown.
    """
    words = text.split()
    if is_tight and len(words) > 3:
        words = words[: words.index("=")] if words.index("=") > 2 else words[2:5]
    shares = [_SIGN_WIDTH if word in _SIGNS else 1.04 for word in words]
    width = min(box.h / 1.4, box.w / sum(shares))
    x = box.centerx - width * sum(shares) / 2
    for word, share in zip(words, shares, strict=True):
        place = FRect(x, box.y, width * share, box.h)
        if word in _SIGNS:
            canvas.text(division_sign() if word == "÷" else word, place, width * 0.62, ink, bold=True)
        else:
            canvas.card(_card(word), place.center, width)
        x = place.right


def _draw_fan(canvas: Canvas, centre: Point, cards: str, width: float) -> None:
    words = cards.split()
    for index, word in enumerate(words):
        offset = index - (len(words) - 1) / 2
        place = (centre[0] + offset * width * 0.62, centre[1] + offset**2 * width * 0.035)
        canvas.card(_card(word), place, width, -offset * 6)


def _draw_stars(canvas: Canvas, centre: Point, size: float, stars: int) -> None:
    for index in range(len(STAR_LEVELS)):
        place = (centre[0] + (index - 1) * size * 1.1, centre[1])
        is_won = index < stars
        canvas.picture("star" if is_won else "star_empty", place, size if is_won else size * 0.72)


def draw_stone(canvas: Canvas, centre: Point, size: float, face: Colour, *, is_next: bool) -> None:
    if is_next:
        canvas.disc(centre, size + 22, WHITE)
    canvas.disc((centre[0], centre[1] + 4), size + 6, ORANGE if is_next else ROAD_EDGE)
    canvas.disc(centre, size, face)


class Stone(Part):
    """A stop on the path. Without an action it lies further on, and is faint."""

    title_width = 168

    def __init__(
        self, stop: Stop, action: Action | None, progress: Progress, animal: str, *, is_next: bool
    ) -> None:
        """`animal` is the one who would play at a game, or who asks for an errand."""
        super().__init__(name=f"stop:{stop.key}", default=is_next)
        self.role, self.label, self.action = "button", stop.title, action
        self.state = "chosen" if is_next else "" if action else "unavailable"
        self.stop, self.animal, self.is_next = stop, animal, is_next
        self.is_finished = stop in journey.finished_stops(progress)
        self.stars = progress.skills[stop.skill].stars if stop.skill else 0
        stars = ngettext("{count} star", "{count} stars", self.stars).format(count=self.stars)
        earned = stars if self.stars else pgettext("a stop", "Finished") if self.is_finished else ""
        self.detail = as_sentences(_("This one is next") if is_next else "", earned)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        centre, size = self.box.center, self.box.w
        face = GOLD if self.is_next else CREAM if self.action else ROAD
        face = face if touch is Touch.NONE else mix(face, WHITE, 0.5)
        draw_stone(canvas, centre, size, face, is_next=self.is_next)
        if self.action or self.animal:
            self._draw_picture(canvas, centre, size)
        else:
            canvas.icon("gift", centre, size * 0.42, ROAD_EDGE)
        if self.stars:
            _draw_stars(canvas, (centre[0], self.box.bottom - 14), 32, self.stars)
        elif self.is_finished:
            draw_tick(canvas, (self.box.right - 16, self.box.bottom - 22), 28)
        if self.action:
            top = self.box.bottom + 8 + 6 * self.is_next
            title = FRect(centre[0] - self.title_width / 2, top, self.title_width, 58)
            canvas.write(self.label, title, "caption", INK, top=True)

    def _draw_picture(self, canvas: Canvas, centre: Point, size: float) -> None:
        row = box_at(centre, size * 0.92, size * 0.52)
        match self.stop.activity:
            case Contest() as game:
                canvas.portrait(self.animal, centre, size * 0.88, "alert" if self.is_next else "calm")
                badge = box_at((self.box.x + 14, self.box.bottom - 22), 40, 40)
                canvas.disc(badge.center, badge.w, BLUE if game.families else RED)
                sign = _sign_of(game)
                canvas.text(sign, badge.inflate(0, 16), 22 if sign.isdigit() else 40, WHITE, bold=True)
            case Errand():
                draw_animal(canvas, self.animal, (centre[0], centre[1] + size * 0.4), size * 0.88, "alert")
            case Lesson(picture=picture):
                draw_card_row(canvas, row.inflate(-10, 0), picture)
            case Practice(skill) if skill:
                draw_card_row(canvas, row, skill.picture, is_tight=True)
            case Practice() if self.stop.small_games:
                draw_card_row(canvas, row.inflate(-10, 0), "? × ?")
            case Practice():
                _draw_fan(canvas, centre, "7S QH 4D", size * 0.36)
            case Drill(picture=picture) if "\n" not in picture:
                _draw_fan(canvas, centre, picture, size * 0.36)
            case Drill(picture=picture):
                canvas.text(picture, box_at(centre, size * 0.44, size * 0.7), 30, bold=True, align="right")
