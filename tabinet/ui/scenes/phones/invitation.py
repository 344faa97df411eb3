"""The invitation: the code to scan, who has come, and who asks to be let in. It can be opened during play."""

from collections.abc import Iterator
from functools import lru_cache, partial

from pygame import FRect, Surface, transform

from tabinet.play.naming import player_name
from tabinet.remote.addresses import USUAL_PORT, Address, PortInUse
from tabinet.remote.guests import Guest
from tabinet.remote.party import FREE_SEAT
from tabinet.remote.screens import Attendance
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import CREAM, GOLD, INK, MINT, MOSS, PINE, RED, SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.phones.choosing import Choice, ChoosingScene
from tabinet.ui.scenes.phones.hosting import Hosting
from tabinet.ui.scenes.phones.letting_in import name_of, ways_in
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.dialog import Answer, Dialog
from tabinet.ui.widgets.faces import draw_face, picture_of

_PATIENCE = 45  # Seconds without any visitor, after which the likely reasons are shown unasked.
_ROW = 88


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

    def build(self) -> Iterator[Widget]:
        body, party = self.body, self._party
        yield from self.heading(_("Play from your phones"))
        card = FRect(body.topleft, (430, body.h))
        yield Panel(card)
        yield from self._way_here(card.inflate(-36, -32))
        right = FRect(card.right + 18, body.y, body.w - card.w - 18, body.h)
        for chair in range(len(party.sitting.players)):
            yield from self._chair(FRect(right.x, right.y + chair * (_ROW + 8), right.w, _ROW), chair)
        start = FRect(right.x, right.bottom - 76, right.w, 76)
        door = FRect(right.x, start.y - 156, right.w, 144)
        if knocking := party.guests.knocking:
            yield from self._knock(door, knocking[0])
        elif FREE_SEAT in party.sitting.players or (party.left_chairs and not party.deal):
            yield Label(
                door, _("The computer plays in the seats that stay empty."), 22, self.app.canvas.on_cloth
            )
        yield self._way_on(start, is_default=not knocking)

    def _way_on(self, box: FRect, *, is_default: bool) -> Button:
        party = self._party
        button = partial(Button, box, icon="play", look="gold", size=28, name="start", default=is_default)
        if party.deal:
            return button(_("Back to the game"), action=self.back)
        label = _("Start") if party.is_new else _("Continue")
        if party.guests.seated or any(each.is_person and not each.remote for each in party.sitting.players):
            return button(label, action=self._start)
        return button(label, look="dark")

    def _start(self) -> None:
        self._party.fill_empty_chairs()
        if not self._party.phone_chairs:
            self.app.stop_hosting()
        self.app.go.play(self._party.sitting)

    # The way here.

    def _way_here(self, box: FRect) -> Iterator[Widget]:
        hosting = self._hosting
        buttons: list[tuple[str, str, partial[None]]] = []
        if trouble := hosting.trouble:
            yield Drawing(
                box, lambda canvas, _box: canvas.icon("warning", (box.centerx, box.y + 130), 96, RED)
            )
            yield Label(FRect(box.x, box.y + 200, box.w, 220), str(trouble), 26, top=True)
            if isinstance(trouble, PortInUse) and hosting.address:
                buttons.append(
                    (_("Another port"), "swap", partial(self._move_to, hosting.address._replace(port=0)))
                )
            else:
                buttons.append((_("Try again"), "replay", partial(self._move_to, None)))
        else:
            side = 240 if self._is_lonely else 330
            code = box_at((box.centerx, box.y + side / 2), side, side)
            yield Drawing(code, self._draw_code)
            address = FRect(box.x, code.bottom + 6, box.w, 50)
            yield Label(address, str(hosting.address), 36, bold=True, name="address")
            advice = _("Point the phone's camera at the code, or type this address in its browser.")
            words = FRect(box.x, address.bottom + 4, box.w, box.bottom - address.bottom - 76)
            if self._is_lonely:
                yield Label(words, _why_nobody_comes(), 21, RED, name="why")
            else:
                yield Label(words, advice, 22, SOFT_INK)
                buttons.append((_("Not working?"), "info", partial(self.app.tell, _why_nobody_comes())))
        if len(hosting.networks) > bool(hosting.server) and not self._party.guests.seated:
            buttons.append((_("Another address"), "language", partial(self._choose_network)))
        row = FRect(box.x, box.bottom - 60, box.w, 60)
        for place, (label, icon, action) in zip(columns(row, len(buttons) or 1, 8), buttons, strict=False):
            yield Button(place, label, icon, size=19, action=action, name=icon)

    def _draw_code(self, canvas: Canvas, box: FRect) -> None:
        if code := self._qr_code:
            canvas.image(_enlarged(code, max(1, canvas.pixels(box).w // code.width)), box.center)

    def _choose_network(self) -> None:
        choices = [
            Choice(host, host, name, "language", partial(self._move_to, Address(host, USUAL_PORT)))
            for host, name in self._hosting.networks
        ]
        self.app.push(ChoosingScene(self.app, _("Which network are the phones on?"), choices))

    def _move_to(self, address: Address | None) -> None:
        self._waited = 0
        self._hosting.listen(address)

    # The people.

    def _chair(self, box: FRect, chair: int) -> Iterator[Widget]:
        party, players = self._party, self._party.sitting.players
        player, attendance, guest = players[chair], party.attendance(chair), party.guests.seated.get(chair)
        name = _("Free seat") if player == FREE_SEAT else player_name(players, chair)
        where = _("On a phone") if player.remote else _("At the computer") if player.is_person else ""
        buttons = []
        if party.deal and attendance is Attendance.AWAY:
            buttons.append(("computer", _("Take over"), partial(party.stand_in, chair)))
        if not party.deal and attendance is Attendance.INVITED:
            buttons.append(
                ("person", _("Play here"), partial(party.move_to_computer, chair, self.app.person))
            )
        if guest:
            buttons.append(("cancel", _("Remove"), partial(self._ask_to_remove, guest, name)))

        def paint(canvas: Canvas, box: FRect) -> None:
            centre, words = (box.x + 48, box.centery), FRect(box.x + 96, box.y + 12, box.w - 104, 36)
            words.w -= 136 * len(buttons)
            if player == FREE_SEAT:
                canvas.disc(centre, 70, MOSS)
                canvas.icon("phone", centre, 38, MINT)
            else:
                draw_face(canvas, picture_of(player, self.app.store.profiles), centre, 70)
            detail = where if player == FREE_SEAT else _(attendance.value) or where
            canvas.text(
                name, words.move(0, 0 if detail else 14), 25, CREAM, align="left", bold=True, may_cut=True
            )
            colour = GOLD if attendance is Attendance.AWAY else MINT
            canvas.text(detail, FRect(words.x, words.bottom, words.w, 28), 19, colour, align="left")

        yield Panel(box, PINE, 18)
        yield Drawing(box, paint)
        for index, (icon, label, action) in enumerate(reversed(buttons), 1):
            place = FRect(box.right - 136 * index - 6, box.y + 14, 128, box.h - 28)
            yield Button(place, label, icon, size=18, action=action, name=f"{icon}:{chair}")

    def _ask_to_remove(self, guest: Guest, name: str) -> None:
        remove = Answer(_("Remove"), "trash", partial(self._party.turn_away, guest), "danger")
        text = _("Remove {name} from the game? That phone will no longer see any cards.").format(name=name)
        self.app.push(Dialog(self.app, text, [Answer(_("Cancel"), "cancel"), remove], "phone"))

    def _knock(self, box: FRect, guest: Guest) -> Iterator[Widget]:
        ways = ways_in(self._party, guest, self.app.store.profiles)
        text = _("{name} wants to play") if ways else _("{name} wants to play, but no seat is free")
        yield Panel(box, GOLD, 18)
        yield Drawing(
            box, lambda canvas, _box: draw_face(canvas, guest.picture, (box.x + 70, box.centery), 112)
        )
        words = FRect(box.x + 140, box.y + 8, box.w - 154, 58)
        yield Label(words, text.format(name=name_of(guest)), 25, INK, bold=True, may_cut=True)
        yes, no = columns(FRect(words.x, words.bottom + 4, words.w, 62), 2)
        # Each guest's buttons have names of their own, so that a press begun for one never lets in the next.
        let_in = partial(self._let_in, guest, ways) if ways else None
        yield Button(
            yes, _("Let in"), "check", look="go", action=let_in, name=f"let_in:{guest.number}", default=True
        )
        turn_away = partial(self._party.turn_away, guest)
        yield Button(no, _("No"), "cancel", look="paper", action=turn_away, name=f"turn_away:{guest.number}")

    def _let_in(self, guest: Guest, ways: list[Choice]) -> None:
        if len(ways) == 1:
            ways[0].action()
        else:
            self.app.push(ChoosingScene(self.app, _("Who is {name}?").format(name=name_of(guest)), ways))


@lru_cache(maxsize=1)
def _enlarged(code: Surface, times: int) -> Surface:
    """By a whole number, so that every square is sharp."""
    image = Surface((code.width * times, code.height * times), depth=32)
    image.blit(transform.scale_by(code, times))
    return image
