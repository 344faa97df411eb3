"""A session bus with accessibility switched on, and a client that reads and presses as screen readers do."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from build_scripts.desktop.screen import Screen, wait_until

Reference = tuple[str, str]  # A connection's name and an object's path.

_DESKTOP = "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"
_LAUNCHER = "org.a11y.Bus", "/org/a11y/bus"
_ACCESSIBLE, _PROPERTIES = "org.a11y.atspi.Accessible", "org.freedesktop.DBus.Properties"
# AT-SPI's numbers, of those that the game uses.
_STATES = {1: "active", 4: "checked", 12: "focused", 20: "pressed", 24: "sensitive"}
_ROLES = {
    7: "check box",
    16: "dialog",
    23: "frame",
    27: "image",
    29: "label",
    31: "list",
    32: "list item",
    39: "panel",
    42: "progress bar",
    43: "button",
    62: "toggle button",
    79: "entry",
    83: "heading",
}


def _call(
    bus: Any, reference: Reference, interface: str, method: str, signature: str = "", *values: Any
) -> Any:
    message = new_method_call(
        DBusAddress(reference[1], reference[0], interface), method, signature or None, values
    )
    answer = unwrap_msg(bus.send_and_get_reply(message, timeout=30))
    return answer[0] if answer else None


@dataclass(frozen=True)
class Element:
    reference: Reference
    name: str
    role: str
    states: frozenset[str]
    children: tuple["Element", ...]

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, name: str) -> "Element | None":
        return next((each for each in self.walk() if each.name == name), None)

    def lines(self, indent: str = "") -> Iterator[str]:
        yield f"{indent}{self.role}: {self.name} {sorted(self.states - {'sensitive'}) or ''}"
        for child in self.children:
            yield from child.lines(indent + "  ")


class Accessibility:
    """Programs that the screen starts from now on have its buses. Leaving the `with` closes the client."""

    def __init__(self, screen: Screen) -> None:
        with ExitStack() as stack:
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            socket = self.folder / "bus"
            screen.env |= {
                "DBUS_SESSION_BUS_ADDRESS": f"unix:path={socket}",
                "XDG_RUNTIME_DIR": str(self.folder),
                "GSETTINGS_BACKEND": "memory",  # Or the user's own desktop would be switched.
            }
            daemon = screen.start(["dbus-daemon", "--session", "--nofork", f"--address=unix:path={socket}"])
            stack.callback(daemon.kill)
            wait_until(socket.exists, "the session bus")
            self._session = stack.enter_context(open_dbus_connection(f"unix:path={socket}"))
            self._bus = stack.enter_context(
                open_dbus_connection(_call(self._session, _LAUNCHER, "org.a11y.Bus", "GetAddress"))
            )
            rule = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object", member="PropertyChange")
            self._bus.send_and_get_reply(message_bus.AddMatch(rule))
            self._changes = stack.enter_context(self._bus.filter(rule, bufsize=100_000))
            self._stack = stack.pop_all()
        self.switch(on=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._stack.close()

    def switch(self, *, on: bool) -> None:
        """As a desktop does when its screen reader starts or stops."""
        for name in ("ScreenReaderEnabled", "IsEnabled"):
            _call(self._session, _LAUNCHER, _PROPERTIES, "Set", "ssv", "org.a11y.Status", name, ("b", on))
        if not on:
            wait_until(
                lambda: not _call(self._bus, _DESKTOP, _ACCESSIBLE, "GetChildren"), "programs to leave"
            )

    def ask(self, element: Element, interface: str, method: str, signature: str = "", *values: Any) -> Any:
        return _call(self._bus, element.reference, f"org.a11y.atspi.{interface}", method, signature, *values)

    def property(self, element: Element, interface: str, name: str) -> Any:
        return _call(
            self._bus, element.reference, _PROPERTIES, "Get", "ss", f"org.a11y.atspi.{interface}", name
        )[1]

    def press(self, element: Element) -> None:
        self.ask(element, "Action", "DoAction", "i", 0)

    def _read(self, reference: Reference) -> Element:
        bits = _call(self._bus, reference, _ACCESSIBLE, "GetState")[0]
        return Element(
            reference,
            _call(self._bus, reference, _PROPERTIES, "Get", "ss", _ACCESSIBLE, "Name")[1],
            _ROLES.get(role := _call(self._bus, reference, _ACCESSIBLE, "GetRole"), str(role)),
            frozenset(name for bit, name in _STATES.items() if bits >> bit & 1),
            tuple(map(self._read, _call(self._bus, reference, _ACCESSIBLE, "GetChildren"))),
        )

    def _windows(self) -> Iterator[Reference]:
        for program in _call(self._bus, _DESKTOP, _ACCESSIBLE, "GetChildren"):
            yield from _call(self._bus, program, _ACCESSIBLE, "GetChildren")

    def window(self) -> Element:
        """The one program's window, as it is now. A reading is begun again if the window changes under it."""

        def whole() -> Element | None:
            with suppress(DBusErrorResponse):
                return next(map(self._read, self._windows()), None)
            return None

        return wait_until(whole, "an accessible window")

    def announcements(self) -> list[str]:
        """The window's new names since the last call, which Orca would have said."""
        paths = {path for _name, path in self._windows()}
        changes = [self._changes.popleft() for _each in range(len(self._changes))]
        names = [
            change.body[3][1]
            for change in changes
            if change.header.fields[HeaderFields.path] in paths and change.body[0] == "accessible-name"
        ]
        return list(filter(None, names))
