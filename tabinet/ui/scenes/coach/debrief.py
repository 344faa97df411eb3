"""The Fox's review of a finished deal: the graph, play and luck, and the turning points."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from pygame import FRect

from tabinet.learning.coaching.debrief import TURNING_POINTS, Debrief
from tabinet.learning.coaching.luck import Stroke, greatest_stroke
from tabinet.learning.coaching.remarks import Remark, remarks_on
from tabinet.learning.coaching.words import decimal
from tabinet.play.naming import player_name
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns, rows
from tabinet.ui.render.theme import BLUE, CREAM, GREEN, INK, RED, SAND, SOFT_INK, mix
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.graph import Graph, draw_mark
from tabinet.ui.scenes.coach.retry import RetryScene
from tabinet.ui.scenes.coach.speech import COACH
from tabinet.ui.scenes.coach.turning_point import turning_point
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.faces import draw_face, picture_of
from tabinet.ui.widgets.page_parts import corner_button

_AHEAD, _BEHIND = mix(GREEN, CREAM, 0.35), mix(RED, CREAM, 0.45)


class DebriefScene(Scene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting, self.rules = sitting, sitting.game.rules
        self.seat = app.store.identity.seat_to_watch(sitting)
        self._job = self.watch(app.worker.run(remarks_on, sitting.games[: sitting.cursor + 1]))

    def build(self) -> Iterator[Widget]:
        body = self.body
        yield from self.heading(_("How the deal went"))
        if not self._job.is_done:
            yield from self._waiting(
                box_at(body.center, 700, 380), len(self._job.progress) / self.sitting.cursor
            )
            return
        debrief = Debrief.of(self.sitting.game, self._job.result, self.seat)
        yield corner_button(self.app.canvas.stage, _("Replay"), "eye", partial(self._watch, 0), "replay")
        top = FRect(body.x, body.y - 4, body.w, 204)
        yield Panel(top)
        yield Drawing(
            FRect(top.x + 18, top.y + 8, 560, top.h - 18), partial(_draw_graph, self.sitting, debrief)
        )
        yield Drawing(
            FRect(top.x + 600, top.y + 10, top.w - 618, top.h - 18), partial(_draw_balance, debrief)
        )
        foot = FRect(body.x, body.bottom - 60, body.w, 60)
        yield from self._turning_points(
            FRect(body.x, top.bottom + 12, body.w, foot.y - top.bottom - 22), debrief
        )
        yield from self._footer(foot, debrief)

    def _waiting(self, box: FRect, share: float) -> Iterator[Widget]:
        bar = box_at((box.centerx, box.y + 246), 520, 22)
        yield Panel(box)
        yield Drawing(
            box, lambda canvas, _box: draw_face(canvas, COACH, (box.centerx, box.y + 92), 130, "alert")
        )
        yield Label(
            box_at((box.centerx, box.y + 192), box.w - 40, 40), _("The Fox is going over every move…"), 26
        )
        yield Panel(bar, SAND, 11)
        yield Panel(FRect(bar.topleft, (bar.h + (bar.w - bar.h) * share, bar.h)), GREEN, 11, name="progress")
        button = box_at((box.centerx, box.bottom - 58), 220, 58)
        yield Button(button, _("Cancel"), "cancel", action=self.back, name="cancel")

    def _turning_points(self, box: FRect, debrief: Debrief) -> Iterator[Widget]:
        chosen = debrief.turning_points
        places = columns(box, TURNING_POINTS)
        for number, (place, remark) in enumerate(zip(places, chosen, strict=False), 1):
            move = remark.verdict.move
            retry = partial(self._retry, remark)
            yield from turning_point(
                place, number, self.sitting.games[move], remark, retry, partial(self._watch, move)
            )
        if rest := places[len(chosen) :]:
            yield from self._spare_room(rest[0].unionall(rest), has_turning_points=bool(chosen))

    def _spare_room(self, box: FRect, *, has_turning_points: bool) -> Iterator[Widget]:
        """Someone who made few mistakes is told so, and what the cards did."""
        text = _("Not one move to put right!")
        if has_turning_points:
            text = _("Your other moves were about as good as mine.")
        inner, stroke = box.inflate(-36, -20), self._stroke()
        face, size = ((inner.x + 36, inner.y + 46), 72) if stroke else ((inner.centerx, inner.y + 100), 130)
        yield Panel(box)
        yield Drawing(box, lambda canvas, _box: draw_face(canvas, COACH, face, size, "happy"))
        if not stroke:
            yield Label(FRect(inner.x, inner.y + 180, inner.w, 100), text, 24, bold=True, top=True)
            return
        yield Label(FRect(inner.x + 84, inner.y, inner.w - 84, 92), text, 20, align="left", bold=True)
        yield Label(
            FRect(inner.x, inner.y + 110, inner.w, 32), stroke.headline, 21, BLUE, align="left", bold=True
        )
        yield Label(FRect(inner.x, inner.y + 146, inner.w, 100), stroke.story, 18, align="left", top=True)
        button = FRect(inner.x, inner.bottom - 48, min(inner.w, 200), 48)
        yield Button(
            button, _("See it"), "eye", size=19, action=partial(self._watch, stroke.moves), name="luck"
        )

    def _stroke(self) -> Stroke | None:
        verdicts = [remark.verdict for remark in self._job.result]
        return greatest_stroke(self.sitting.games[: len(verdicts) + 1], verdicts, self.seat)

    def _footer(self, row: FRect, debrief: Debrief) -> Iterator[Widget]:
        """Whose moves these are, where several people played, and what went well."""
        sitting = self.sitting
        seats = sitting.people or list(range(len(sitting.players)))
        if len(seats) > 1:
            following = seats[(seats.index(self.seat) + 1) % len(seats)]
            box = FRect(row.topleft, (230, row.h))
            row = FRect(box.right + 12, row.y, row.w - box.w - 12, row.h)
            action = partial(setattr, self, "seat", following)
            yield Button(box, look="paper", paint=self._draw_player, action=action, name="player")
        find = next((find for find in debrief.finds if find not in debrief.turning_points), None)
        if find:
            action = partial(self._watch, find.verdict.move)
            yield Button(row, look="paper", paint=partial(self._draw_find, find), action=action, name="find")
        elif len(debrief.turning_points) == TURNING_POINTS and (stroke := self._stroke()):
            yield Label(row, f"{stroke.headline}. {stroke.story}", 20, self.app.canvas.on_cloth)
        else:
            yield Label(row, debrief.tally, 22, self.app.canvas.on_cloth)

    def _draw_player(self, canvas: Canvas, face: FRect) -> None:
        sitting = self.sitting
        picture = picture_of(sitting.player_at(self.seat), self.app.store.profiles)
        draw_face(canvas, picture, (face.x + 32, face.centery), 46)
        name = player_name(sitting.players, sitting.chair_of(self.seat))
        canvas.text(name, FRect(face.x + 62, face.y, face.w - 106, face.h), 20, bold=True, may_cut=True)
        canvas.icon("swap", (face.right - 26, face.centery), 26)

    def _draw_find(self, find: Remark, canvas: Canvas, face: FRect) -> None:
        draw_mark(canvas, find, (face.x + 30, face.centery), 32)
        praise = _("A good find at move {number}!").format(number=find.verdict.move + 1)
        words = FRect(face.x + 58, face.y + 2, face.w - 108, face.h - 4)
        canvas.text(f"{praise} {find.reason(self.rules)}", words, 18, align="left")
        canvas.icon("eye", (face.right - 28, face.centery), 26)

    def _retry(self, remark: Remark) -> None:
        self.app.push(RetryScene(self.app, self.sitting, remark))

    def _watch(self, moves: int) -> None:
        self.app.go.replay(self.sitting, moves, self.seat)


def _draw_graph(sitting: Sitting, debrief: Debrief, canvas: Canvas, box: FRect) -> None:
    title = _("The lead you could expect at the end, move by move")
    canvas.text(title, FRect(box.topleft, (box.w, 26)), 17, SOFT_INK, align="left")
    graph = Graph(FRect(box.x + 42, box.y + 40, box.w - 52, box.h - 58), debrief.prospects)
    for margin in (graph.high, 0, graph.low):
        canvas.block(FRect(graph.box.x, graph.y(margin) - 1, graph.box.w, 2), SAND)
        label = box_at((box.x + 17, graph.y(margin)), 36, 22)
        canvas.text(decimal(margin, signed=True), label, 15, SOFT_INK, align="right")
    for moves, (before, after) in enumerate(pairwise(sitting.games), 1):
        if (
            len(after.stock) < len(before.stock) and not before.offer_is_open
        ):  # New cards explain many a leap.
            x = (graph.x(moves - 1) + graph.x(moves)) / 2
            canvas.block(FRect(x - 1, graph.box.y, 2, graph.box.h), SAND)
            canvas.text(_("new cards"), box_at((x, graph.box.bottom + 11), 110, 20), 14, SOFT_INK)
    graph.draw(canvas, _AHEAD, _BEHIND, SOFT_INK)
    for remark in debrief.own:  # Each mistake is a drop: a dark stroke from where the prospect was.
        verdict = remark.verdict
        if not remark.is_right:
            top, bottom = graph.y(verdict.expected), graph.y(verdict.expected - verdict.loss)
            canvas.block(FRect(graph.x(verdict.move + 1) - 2, top, 4, bottom - top), INK)
    for number, remark in enumerate(debrief.turning_points, 1):
        verdict = remark.verdict
        y = max(graph.y(max(0, verdict.expected)) - 15, graph.box.y)
        draw_mark(canvas, remark, (graph.x(verdict.move + 1), y), 22, number)


def _draw_balance(debrief: Debrief, canvas: Canvas, box: FRect) -> None:
    result = debrief.balance
    draw_face(canvas, COACH, (box.x + 28, box.y + 28), 56, "alert")
    canvas.text(debrief.summary, FRect(box.x + 66, box.y, box.w - 66, 56), 20, align="left", bold=True)
    play = round(result.play, 1)  # Luck is what is left, so that the figures add up as shown.
    lines = (
        (_("The play"), play),
        (_("Luck"), round(result.margin, 1) - play),
        (_("The result"), result.margin),
    )
    longest = max(5, *(abs(value) for _name, value in lines))
    for row, (name, value) in zip(rows(FRect(box.x, box.y + 60, box.w, 84), 3, 0), lines, strict=True):
        middle, length = row.x + 222, 104 * abs(value) / longest
        canvas.text(name, FRect(row.topleft, (112, row.h)), 18, align="left")
        bar = FRect(middle - length * (value < 0), row.y + 5, length, row.h - 10)
        canvas.block(bar, _AHEAD if value > 0 else _BEHIND)
        canvas.block(FRect(middle - 1, row.y, 2, row.h), SOFT_INK)
        figure = FRect(row.right - 70, row.y, 70, row.h)
        canvas.text(decimal(value, signed=True), figure, 20, align="right", bold=True)
    detail = _("Points given away by weaker moves: {own} by your side, {others} by the other.").format(
        own=decimal(result.own_loss), others=decimal(round(result.own_loss, 1) + play)
    )
    canvas.text(detail, FRect(box.x, box.bottom - 40, box.w, 40), 15, SOFT_INK, align="left")
