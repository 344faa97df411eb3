"""The invitation: the code to scan, who has come, and who asks to be let in. It can be opened during play."""

from collections.abc import Iterator
from functools import lru_cache, partial

from pygame import FRect, Surface, transform

from tabinet.play.naming import player_name
from tabinet.remote.addresses import Address, PortInUse
from tabinet.remote.admission import places_for
from tabinet.remote.guests import Guest
from tabinet.remote.party import FREE_SEAT
from tabinet.remote.screens import Attendance
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Badge, Button, Column, Drawing, Face, Icon, Name, Panel, Part, Row, Space, Text
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import GOLD, MINT, MOSS, PINE, RED, SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.phones.hosting import Hosting
from tabinet.ui.scenes.phones.questions import ask_for_network, ask_to_remove, let_in

_PATIENCE = 45  # Seconds without any visitor, after which the likely reasons are shown unasked.
_FACE = 68


def _why_nobody_comes() -> str:
    return _(
        "Nobody arrives? If the computer's firewall asks about Tabinet, allow it on private networks. "
        "Put the phones on the same Wi-Fi as the computer, "
        "and not on a guest Wi-Fi, which keeps devices apart."
    )


class InvitationScene(Scene):
    def __init__(self, app: App, hosting: Hosting) -> None:
        super().__init__(app)
        self._hosting, self._party = hosting, hosting.party
        self._waited = 0.0
        self._shown: object = None

    def update(self, seconds: float) -> bool:
        self._waited += seconds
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
        return self._waited > _PATIENCE and not self._party.guests.arrivals

    def build(self) -> Part:
        way_here = self._trouble() if self._hosting.trouble else self._code_and_address()
        chairs = Column(map(self._chair, range(len(self._party.sitting.players))), gap="tight")
        code = Panel(way_here, Row(self._remedies(), even=True, gap="tight"), width=450)
        people = Column(chairs, Space(), self._door(), self._start_button(), gap="tight", grow=1)
        return self.page(_("Play from your phones"), Row(code, people, grow=1))

    def _start_button(self) -> Part:
        party = self._party
        button = partial(Button, size="large", look="gold", name="start", default=not party.guests.knocking)
        if party.deal:
            return button(_("Back to the game"), "play", self.back)
        label = _("Start") if party.is_new else _("Continue")
        if party.has_a_person:
            return button(label, "play", self._start)
        return button(label, "play", None, look="dark")

    def _start(self) -> None:
        self._party.fill_empty_chairs()
        if not self._party.phone_chairs:
            self.app.stop_hosting()
        self.app.go.play(self._party.sitting)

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
        elif not self._is_lonely:
            yield Button(_("Not working?"), "info", partial(self.app.tell, _why_nobody_comes()))
        if len(hosting.networks) > bool(hosting.server) and not self._party.guests.seated:
            choose = partial(ask_for_network, self.app, hosting.networks, self._move_to)
            yield Button(_("Another address"), "language", choose)

    def _draw_code(self, canvas: Canvas, box: FRect) -> None:
        if code := self._qr_code:
            canvas.image(_enlarged(code, max(1, min(canvas.pixels(box).size) // code.width)), box.center)

    def _move_to(self, address: Address | None) -> None:
        self._waited = 0
        self._hosting.listen(address)

    # The people.

    def _chair(self, chair: int) -> Part:
        players, attendance = self._party.sitting.players, self._party.attendance(chair)
        player = players[chair]
        where = _("On a phone") if player.remote else _("At the computer") if player.is_person else ""
        if player == FREE_SEAT:
            face: Part = Badge("phone", _FACE, MOSS, MINT)
            name, detail = _("Free seat"), where
        else:
            face = Face(self.app.picture_of(player), _FACE)
            name, detail = player_name(players, chair), _(attendance.value) or where
        colour = GOLD if attendance is Attendance.AWAY else MINT
        below = Text(detail, "small", colour, align="left") if detail else None
        words = Column(Name(name, align="left"), below, gap="none", grow=1)
        row = Row(face, words, self._chair_buttons(chair, name), align="centre")
        return Panel(row, colour=PINE, pad="tight", height=84)

    def _chair_buttons(self, chair: int, name: str) -> Iterator[Part]:
        party, attendance = self._party, self._party.attendance(chair)
        button = partial(Button, size="small", height=58)
        if party.deal and attendance is Attendance.AWAY:
            yield button(_("Take over"), "computer", partial(party.stand_in, chair), name=f"computer:{chair}")
        if not party.deal and attendance is Attendance.INVITED:
            sit_here = partial(party.move_to_computer, chair, self.app.person)
            yield button(_("Play here"), "person", sit_here, name=f"person:{chair}")
        if guest := party.guests.seated.get(chair):
            remove = partial(ask_to_remove, self.app, name, partial(party.turn_away, guest))
            yield button(_("Remove"), "cancel", remove, name=f"cancel:{chair}")

    def _door(self) -> Part | None:
        party = self._party
        if party.guests.knocking:
            return self._knock(party.guests.knocking[0])
        if FREE_SEAT in party.sitting.players or (party.left_chairs and not party.deal):
            return Text(_("The computer plays in the seats that stay empty."), height=144)
        return None

    def _knock(self, guest: Guest) -> Part:
        places = places_for(guest, self._party, self.app.store.profiles.all())
        text = _("{name} wants to play") if places else _("{name} wants to play, but no seat is free")
        admit = partial(let_in, self.app, self._party, guest, places) if places else None
        turn_away = partial(self._party.turn_away, guest)
        # Each guest's buttons have names of their own, so that a press begun for one never lets in the next.
        answers = Row(
            Button(_("Let in"), "check", admit, look="go", name=f"let_in:{guest.number}", default=True),
            Button(_("No"), "cancel", turn_away, look="paper", name=f"turn_away:{guest.number}"),
            even=True,
        )
        question = Text(text.format(name=guest.shown_name), "strong", lines=2, may_cut=True)
        row = Row(Face(guest.picture, 112), Column(question, answers, gap="tight", grow=1))
        return Panel(row, colour=GOLD, pad="normal")


@lru_cache(maxsize=1)
def _enlarged(code: Surface, times: int) -> Surface:
    """By a whole number, so that every square is sharp."""
    image = Surface((code.width * times, code.height * times), depth=32)
    image.blit(transform.scale_by(code, times))
    return image
