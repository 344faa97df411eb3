"""The invitation: the code to scan, who has come, and who asks to be let in. It can be opened during play."""

from collections.abc import Iterator
from functools import lru_cache, partial

from pygame import FRect, Surface, transform

from tabinet.play.naming import families_name, pack_name, player_name
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import ChairSide, Sitting
from tabinet.remote.addresses import Address, PortInUse
from tabinet.remote.admission import roles_for
from tabinet.remote.chairs import FREE_SEAT
from tabinet.remote.door import Guest, Standing
from tabinet.remote.screens import Attendance
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.rules.family_rules import FamilyRules
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Action,
    Badge,
    Button,
    Column,
    Drawing,
    Face,
    Icon,
    Name,
    Panel,
    Part,
    ReadAs,
    Row,
    Space,
    Text,
    Tile,
    detailed,
)
from tabinet.ui.parts.buttons import Look
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import GOLD, MINT, MOSS, PINE, RED, SOFT_INK, side_marker
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.phones.hosting import Hosting
from tabinet.ui.scenes.phones.questions import (
    ask_for_network,
    ask_to_remove,
    knock_text,
    let_in,
    with_partner,
)
from tabinet.ui.scenes.phones.remedies import show_remedies
from tabinet.ui.table.tapping import SLOW_DOUBLE_CLICK_SECONDS

_PATIENCE = 45  # Seconds without any visitor, after which the likely reasons are shown unasked.
_FACE = 68


def _why_nobody_comes() -> str:
    return _("Nobody arrives? The computer's firewall may be in the way, or the phones are on another Wi-Fi.")


def _continue_label(game: Sitting) -> str:
    return _("Continue the match") if game.target else _("Continue the game")


def _term(icon: str, words: str) -> Part:
    return Row(Icon(icon, 26, GOLD), Text(words, "small", lines=1, may_cut=True), gap="tight", align="centre")


class InvitationScene(Scene):
    def __init__(
        self, app: App, hosting: Hosting, waiting: Sitting | None = None, start_anew: Action | None = None
    ) -> None:
        """In the place of this game it may offer one that is `waiting`, or to `start_anew`."""
        super().__init__(app)
        self._hosting, self._party = hosting, hosting.party
        self._waiting, self._start_anew = waiting, start_anew
        self._waited, self._since_press = 0.0, SLOW_DOUBLE_CLICK_SECONDS
        self._shown: object = None

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        self._since_press += seconds
        situation = (self._qr_code, self._is_lonely)
        if situation != self._shown:
            self._shown = situation
            self.refresh()
        return False

    @property
    def _qr_code(self) -> Surface | None:
        code = self._hosting.qr_code
        return code.result() if code and code.done() else None

    @property
    def _is_lonely(self) -> bool:
        return self._waited > _PATIENCE and not self._party.door.arrivals

    def build(self) -> Part:
        way_here = self._trouble() if self._hosting.trouble else self._code_and_address()
        code = Panel(way_here, Row(self._remedies(), even=True, gap="tight"), width=450)
        people = Column(
            self._chairs(), self._terms(), Space(), self._door(), self._start_button(), gap="tight", grow=1
        )
        return self.page(_("Play from your phones"), Row(code, people, grow=1), corner=self._corner())

    def _start_button(self) -> Part:
        """Whoever knocks is answered first."""
        party = self._party
        button = partial(Button, size="large", look="gold", name="start", default=not party.door.knocking)
        if party.playing:
            return button(_("Back to the game"), "play", self.back)
        label = _("Start") if party.chairs.is_new else _continue_label(party.chairs.sitting)
        if party.has_a_person and not party.door.knocking:
            return button(label, "play", self._start)
        return button(label, "play", None, look="dark")

    def _start(self) -> None:
        self._party.start()
        if not self._party.chairs.on_phones:
            self.app.stop_hosting()
        self.app.go.play(self._party.chairs.sitting)

    # The way here.

    def _code_and_address(self) -> Iterator[Part]:
        yield Drawing(self._draw_code, _("The code for the phone's camera"), grow=1)
        yield Text(str(self._hosting.address), "title", name="address")
        if self._is_lonely:
            yield Text(_why_nobody_comes(), "small", RED, name="why")
        else:
            advice = _("Point the phone's camera at the code, or type this address in its browser.")
            yield Text(advice, colour=SOFT_INK)

    def _trouble(self) -> Part:
        return Column(Icon("warning", 96, RED), Text(str(self._hosting.trouble)), gap="wide", grow=1)

    def _remedies(self) -> Iterator[Part]:
        hosting = self._hosting
        if isinstance(hosting.trouble, PortInUse) and hosting.address:
            any_port = hosting.address._replace(port=0)
            yield Button(_("Another port"), "swap", partial(self._move_to, any_port))
        elif hosting.trouble:
            yield Button(_("Try again"), "replay", partial(self._move_to, None))
        else:
            look: Look = "gold" if self._is_lonely else "plain"
            yield Button(_("Not working?"), "info", partial(show_remedies, self.app), look=look)
        if len(hosting.networks) > bool(hosting.server) and not any(self._party.door):
            choose = partial(ask_for_network, self.app, hosting.networks, self._move_to)
            yield Button(_("Another address"), "language", choose)

    def _draw_code(self, canvas: Canvas, box: FRect) -> None:
        if code := self._qr_code:
            canvas.image(_enlarged(code, max(1, min(canvas.pixels(box).size) // code.width)), box.center)

    def _move_to(self, address: Address | None) -> None:
        self._waited = 0
        self._hosting.listen(address)

    # The people.

    def _chairs(self) -> Part:
        """Partners share a panel, under their side's sign."""
        score = Scoreboard.of(self._party.chairs.sitting)

        def side_panel(side: ChairSide) -> Part:
            marker, chairs = side_marker(side), score.chairs_of(side)
            sign = Icon(marker.shape, 32, marker.bright) if score.has_teams else None
            row = Row(
                sign, Column(map(self._chair, chairs), gap="tight", grow=1), gap="tight", align="centre"
            )
            return Panel(row, colour=PINE, pad="tight", height=84 * len(chairs))

        return Column(map(side_panel, score.sides), gap="tight")

    def _terms(self) -> Iterator[Part]:
        """What is played. A knock needs the room."""
        if self._party.door.knocking:
            return
        sitting = self._party.chairs.sitting
        rules, score = sitting.game.rules, Scoreboard.of(sitting)
        pack = families_name(rules) if isinstance(rules, FamilyRules) else pack_name(rules.highest)
        length = _("A match to {target}").format(target=score.target) if score.target else _("One deal")
        yield Row(_term("cards", pack), _term("flag", length))
        text, given = _("{points} for {names}"), zip(score.sides, score.head_start, strict=False)
        ahead = [text.format(points=points, names=score.name(side)) for side, points in given if points]
        if ahead:
            yield _term("gift", _("Head start: {sides}").format(sides=", ".join(ahead)))

    def _corner(self) -> Part | None:
        if self._start_anew:
            return Button(_("New game"), "cards", self._start_anew, look="paper", name="anew")
        chairs = self._party.chairs
        change = Button(_("Change the teams"), "swap", chairs.change_teams, look="paper", name="teams")
        return change if chairs.can_change_teams else None

    def _chair(self, chair: int) -> Part:
        players, attendance = self._party.chairs.players, self._party.attendance(chair)
        player = players[chair]
        where = _("On a phone") if player.remote else _("At the computer") if player.is_person else ""
        if player == FREE_SEAT:
            face: Part = Badge("phone", _FACE, MOSS, MINT)
            name, detail = _("Free seat"), where
        else:
            face = Face(self.app.picture_of(player), _FACE)
            name, detail = player_name(players, chair), _(attendance.value) or where
        colour = GOLD if attendance is Attendance.AWAY else MINT
        if attendance is Attendance.PRESENT and not self._party.playing:  # Otherwise buttons take the room.
            detail = " · ".join(filter(None, (detail, with_partner(self._party, chair))))
        below = Name(detail, "small", colour, align="left") if detail else None
        words = Column(Name(name, align="left"), below, gap="none", grow=1)
        seat = _("Seat {number}").format(number=chair + 1) + f": {name}"
        buttons = [detailed(button, seat) for button in self._chair_buttons(chair)] if player.remote else None
        return Row(face, ReadAs(as_sentences(seat, detail), words), buttons, gap="tight", align="centre")

    def _chair_buttons(self, chair: int) -> Iterator[Part]:
        party, chairs, attendance = self._party, self._party.chairs, self._party.attendance(chair)
        button = partial(Button, size="small", height=58)
        if party.playing and attendance is not Attendance.STOOD_IN:
            stand_in = partial(party.stand_in, chair)
            yield button(_("Computer plays"), "computer", stand_in, width=170, name=f"computer:{chair}")
        if not party.playing and attendance is Attendance.INVITED:
            sit_here = partial(chairs.move_to_computer, chair, self.app.person)
            yield button(_("Play here"), "person", sit_here, name=f"person:{chair}")
        if chairs.players[chair] != FREE_SEAT:
            remove = partial(ask_to_remove, self.app, party, chair)
            yield button(_("Remove"), "cancel", remove, name=f"cancel:{chair}")
        elif chairs.can_drop(chair):
            yield button(_("Remove"), "cancel", self._once(partial(chairs.drop, chair)), name=f"drop:{chair}")

    def _once(self, action: Action) -> Action:
        """For a button whose place another like it may take. Only the first press of a run counts."""

        def press() -> None:
            is_deliberate, self._since_press = self._since_press >= SLOW_DOUBLE_CLICK_SECONDS, 0.0
            if is_deliberate:
                action()

        return press

    def _door(self) -> Part | None:
        party = self._party
        if party.door.knocking:
            return self._knock(party.door.knocking[0])
        note = None
        if any(guest.standing is Standing.ARRIVED and not guest.proof for guest in party.door):
            note = Text(_("Someone is still choosing a name on a phone…"), "strong")
        elif FREE_SEAT in party.chairs.players or (party.left_chairs and not party.playing):
            note = Text(_("The computer plays in the seats that stay empty."))
        return Column(self._way_to_waiting_game(), note, gap="tight", height=144)

    def _way_to_waiting_game(self) -> Part | None:
        if (game := self._waiting) is None:
            return None
        names = ", ".join(player_name(game.players, chair) for chair in range(len(game.players)))
        title, go_on = _continue_label(game), partial(self.app.go.play, game)
        return Tile(title, "history", go_on, names, wide=True, may_cut=True, look="paper", name="waiting")

    def _knock(self, guest: Guest) -> Part:
        roles = roles_for(guest, self._party, self.app.store.profiles.all())
        admit = self._once(partial(let_in, self.app, self._party, guest, roles)) if roles else None
        refuse = self._once(partial(self._party.refuse, guest))
        # Each guest's buttons have names of their own, so that a press begun for one never lets in the next.
        answers = Row(
            Button(_("Let in"), "check", admit, look="go", name=f"let_in:{guest.number}", default=True),
            Button(_("No"), "cancel", refuse, look="paper", name=f"turn_away:{guest.number}", default=True),
            even=True,
        )
        question = Text(knock_text(guest, roles), "strong", lines=2, may_cut=True)
        row = Row(Face(guest.picture, 112), Column(question, answers, gap="tight", grow=1))
        return Panel(row, colour=GOLD, pad="normal")


@lru_cache(maxsize=1)
def _enlarged(code: Surface, times: int) -> Surface:
    """By a whole number, so that every square is sharp."""
    image = Surface((code.width * times, code.height * times), depth=32)
    image.blit(transform.scale_by(code, times))
    return image
