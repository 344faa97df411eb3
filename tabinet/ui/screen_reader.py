"""Gives the top scene to screen readers through AccessKit, and turns their actions into presses."""

import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from time import monotonic, sleep
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect
from pygame.event import Event

from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _, language
from tabinet.ui import known_readers
from tabinet.ui.app import App
from tabinet.ui.parts import Part, ProgressBar, Text, TextField
from tabinet.ui.parts.layer import Layer
from tabinet.ui.parts.outline import Item, outline, walked

if TYPE_CHECKING:
    from tabinet.ui.hearing import Hearing

_IS_FOR_ORCA = sys.platform not in ("win32", "darwin")
_ROLES = {
    "group": "GROUP",
    # Orca reads all labels on the way into a group or a dialog, so each would be heard twice.
    # Of its other roles, this is the one that it says no word about.
    "text": "LIST_ITEM" if _IS_FOR_ORCA else "LABEL",
    "image": "IMAGE",
    "progress": "PROGRESS_INDICATOR",
    "button": "BUTTON",
    # A toggle button. Orca says nothing when Enter chooses a radio button.
    "choice": "BUTTON",
    "card": "BUTTON",
    "switch": "CHECK_BOX",
    "field": "TEXT_INPUT",
}
_WINDOW = 0
_NEWS_SECONDS = 3  # A reader may fetch a live region's text some time after it was told of it.
_LOOKING_SECONDS = 2  # Between two looks for a reader that has started or stopped.
_SETTLING_SECONDS = 0.5  # Orca takes no news until it has turned to the window.
_JOINING_SECONDS = 0.1
_LOOK_AFTER = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.WINDOWFOCUSGAINED)
_ON, _OFF = "on", "off"

Nodes = list[tuple[int, Any]]


def _role_of(item: Item) -> str:
    if isinstance(item.part, Text) and item.part.style == "title":
        return "HEADING"
    is_of_texts = item.children and _role_of(item.children[0]) == "LIST_ITEM"
    return "LIST" if is_of_texts else _ROLES[item.role]  # Orca would not name a plain group of these.


def _description_of(item: Item) -> str:
    """From AccessKit 0.7, Orca 43 learns neither that a button is unavailable nor what a field holds."""
    part = item.part
    if _IS_FOR_ORCA and isinstance(part, TextField):
        return part.entry.text
    is_grey = _IS_FOR_ORCA and item.state == "unavailable"
    return as_sentences(_("Unavailable") if is_grey else "", part.described)


class ScreenReader:
    """Make it before the window is first shown. It is idle until something asks for the window's contents."""

    def __init__(self, window: pygame.Window, app: App) -> None:
        self._window, self._app = window, app
        self._inbox: deque[Any] = deque()
        self._numbers = count(_WINDOW + 1)
        self._hearing: Hearing | None = None
        self._adapter: Any = None
        self._has_started = False
        self._forget()
        if not _IS_FOR_ORCA:
            self._start()
        elif known_readers.is_one_running():  # Otherwise the first picture need not wait for it.
            self._start()
            # If its thread has to wait for a processor now, AccessKit drops Orca's first question,
            # and Orca is silent until that times out.
            sleep(_JOINING_SECONDS)

    def _start(self) -> None:
        self._has_started = True
        with self._guarded():
            self._adapter = self._new_adapter()

    def _forget(self) -> None:
        self._scene: Layer | None = None
        self._ids: dict[object, int] = {}
        self._shown: object = None
        self._page = self._focus = _WINDOW
        self._title = self._window.title
        self._news: list[tuple[int, float]] = []  # The live regions, each with the time it came.
        self._untold = ""
        self._place: object = None
        self._focused_at: float | None = None
        self._looked_at = -float("inf")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Whatever fails here, the game goes on without a reader. Rust's panics are no `Exception`."""
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:
            self._hearing = self._adapter = None
            self._app.narrator.is_listening = False
            if not isinstance(error, ImportError):
                self._app.store.log_crash(error)

    def _new_adapter(self) -> Any:
        import accesskit

        self._kit = accesskit
        # On Linux these run on another thread, under a lock that our own calls wait for with the GIL held.
        # So they run no Python code, and the adapter is not called before the first of them has come.
        start, stop, ask = (
            partial(self._inbox.append, _ON),
            partial(self._inbox.append, _OFF),
            self._inbox.append,
        )
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(self._window.handle, start, ask)
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            return accesskit.macos.SubclassingAdapter.for_window(self._window.handle, start, ask)
        return accesskit.unix.Adapter(start, ask, stop)

    def close(self) -> None:
        """Before the window goes."""
        self._hearing = self._adapter = None

    # From the reader to the game.

    def take_requests(self) -> None:
        while self._inbox and self._adapter:
            request = self._inbox.popleft()
            if isinstance(request, str):
                self._listen(is_on=request == _ON)
            elif part := self._part_numbered(request.target):
                self._act(part, request)
                self._app.scene.refresh()

    def _part_numbered(self, number: int) -> Part | None:
        """As it is now. A request may have come just before the scene changed."""
        scene = self._app.scene
        items = walked(outline(scene.parts if scene is self._scene else []))
        return next((item.part for item in items if self._ids.get(item.key) == number), None)

    def _listen(self, *, is_on: bool) -> None:
        from tabinet.ui.hearing import Hearing

        self._forget()
        self._hearing = Hearing(self._app) if is_on else None
        self._app.narrator.is_listening = is_on
        self._app.narrator.take()
        self._app.scene.refresh()

    def _act(self, part: Part, request: Any) -> None:
        app, actions = self._app, self._kit.Action
        app.uses_keys = True
        if request.action == actions.FOCUS:
            app.scene.focus = part.identity
        elif request.action == actions.CLICK and app.takes_presses:
            app.scene.activate(part)
        elif request.action == actions.SET_VALUE and isinstance(part, TextField):
            part.entry.select_all()
            part.entry.erase()
            part.entry.type(str(request.data[1]))
        elif request.action == actions.SET_TEXT_SELECTION and isinstance(part, TextField):
            part.entry.move(request.data[1].anchor.character_index)
            part.entry.move(request.data[1].focus.character_index, selects=True)

    # From the game to the reader.

    def follow(self, events: Sequence[Event]) -> None:
        """Once in a frame, after the game has changed."""
        if self._app.is_starting:  # The owl greets after the first picture.
            return
        if not self._has_started:
            self._start()
        elif self._hearing:
            with self._guarded():
                self._follow(self._hearing, events)

    def _follow(self, hearing: "Hearing", events: Sequence[Event]) -> None:
        app, now = self._app, monotonic()
        is_first = self._shown is None
        if is_first or (
            now - self._looked_at > _LOOKING_SECONDS and any(e.type in _LOOK_AFTER for e in events)
        ):
            self._looked_at, app.narrator.is_unheard = now, not known_readers.is_one_running()
            if app.narrator.speaks:
                app.voice.stop()
        self._untold = f"{self._untold} {hearing.news()}".strip()
        if is_first:  # The focus comes once the page has been told, as on every later page.
            self._send(self._tree(hearing.items, with_focus=False))
            self._shown = ()
        self._follow_window(now)
        if self._focused_at is None:
            self._untold = self._untold if app.scene is self._scene else ""
        elif now - self._focused_at < _SETTLING_SECONDS:
            return
        elif self._untold:
            self._announce(now)
        if self._news and now - self._news[0][1] > _NEWS_SECONDS:
            del self._news[0]
            self._shown = ()
        if self._shown != (app.scene.parts, app.scene.focus):
            self._send(self._tree(hearing.items))

    def _follow_window(self, now: float) -> None:
        window, adapter = self._window, self._adapter
        if _IS_FOR_ORCA and (place := (window.position, window.size)) != self._place:
            self._place, ((x, y), (width, height)) = place, place
            bounds = self._kit.Rect(x, y, x + width, y + height)
            adapter.set_root_window_bounds(bounds, bounds)
        if window.focused != (self._focused_at is not None):
            self._focused_at = now if window.focused else None
            if sys.platform == "darwin":
                self._raise(adapter.update_view_focus_state(window.focused))
            elif _IS_FOR_ORCA:  # On Windows the adapter hears of it by itself.
                adapter.update_window_focus_state(window.focused)
            if not window.focused:
                self._title, self._shown = window.title, ()

    def _send(self, nodes: Nodes) -> None:
        root = self._kit.Node(self._kit.Role.WINDOW)
        root.set_label(self._title)
        root.set_language(language())
        root.set_bounds(self._bounds(self._app.canvas.box))
        root.set_children([self._page, *(number for number, _time in self._news)])
        update = self._kit.TreeUpdate(self._focus)
        tree = self._kit.Tree(_WINDOW)
        if _IS_FOR_ORCA:
            # Orca 43 watches the keyboard itself only for this toolkit, and waits for others to pass keys on.
            # Without them, no key would cut its speech short, and its own commands would not work.
            tree.toolkit_name, tree.toolkit_version = "GTK", "4.0"
        update.tree = tree
        update.nodes.extend([(_WINDOW, root), *nodes])
        self._raise(self._adapter.update_if_active(lambda: update))

    @staticmethod
    def _raise(events: Any) -> None:
        if events:
            events.raise_events()

    def _announce(self, now: float) -> None:
        text, self._untold = self._untold, ""
        if _IS_FOR_ORCA:
            self._announce_as_name(text)
            return
        node = self._kit.Node(self._kit.Role.LABEL)
        node.set_value(text)
        node.set_live(self._kit.Live.POLITE)
        self._news.append((next(self._numbers), now))
        self._send([(self._news[-1][0], node)])

    def _announce_as_name(self, text: str) -> None:
        """Orca 43 ignores live regions, but it says each new name of the window, after what it is saying.

        At a move of the focus it takes the name of that moment for said, so the name is cleared at once.
        The first one stays, for an Orca that is slow to turn to the window.
        """
        is_first = self._title == self._window.title
        for name in ("", text) if is_first else ("", text, ""):
            self._title = name
            self._send([])

    def _tree(self, items: Sequence[Item], *, with_focus: bool = True) -> Nodes:
        scene, kit = self._app.scene, self._kit
        if scene is not self._scene:
            self._scene, self._ids = scene, {}
        self._shown = scene.parts, scene.focus
        nodes: Nodes = []
        # Orca would take a dialog for the window, and no longer listen to the window's name.
        is_dialog = scene.is_overlay and not _IS_FOR_ORCA
        page = kit.Node(kit.Role.DIALOG if is_dialog else kit.Role.PANE)
        if is_dialog:
            page.set_modal()
            # Without a description, readers would gather its texts and say them a second time.
            page.set_description(_("Tab reads it again."))
        page.set_bounds(self._bounds(self._app.canvas.box))
        page.add_action(kit.Action.FOCUS)
        page.set_children([self._add(item, nodes) for item in items])
        self._page, attended = self._id("page"), scene.attended
        if with_focus:
            self._focus = next(
                (self._id(item.key) for item in walked(items) if item.part is attended), self._page
            )
        nodes.insert(0, (self._page, page))
        # To AT-SPI a node that has left is dead for good, so a part that comes back needs a new number.
        present = {number for number, _node in nodes}
        self._ids = {key: number for key, number in self._ids.items() if number in present}
        return nodes

    def _id(self, key: object) -> int:
        if key not in self._ids:
            self._ids[key] = next(self._numbers)
        return self._ids[key]

    def _bounds(self, box: FRect) -> Any:
        pixels = self._app.canvas.pixels(box)
        return self._kit.Rect(pixels.left, pixels.top, pixels.right, pixels.bottom)

    def _add(self, item: Item, nodes: Nodes) -> int:
        kit, part, number = self._kit, item.part, self._id(item.key)
        node = kit.Node(getattr(kit.Role, _role_of(item)))
        scene = self._app.scene
        # Where the focus merely comes to rest, as after a move, a name would break into the news.
        is_resting_place = scene.focus is None and not part.is_control and part is scene.attended
        label = "" if is_resting_place else item.label
        node.set_value(label) if node.role == kit.Role.LABEL else node.set_label(label)
        node.set_bounds(self._bounds(part.box))
        node.set_children([self._add(child, nodes) for child in item.children])
        node.add_action(kit.Action.FOCUS)
        if detail := _description_of(item):
            node.set_description(detail)
        if part.action:
            node.add_action(kit.Action.CLICK)
        if item.state == "unavailable":
            node.set_disabled()
        if item.role in ("choice", "card", "switch"):
            node.set_toggled(kit.Toggled.TRUE if item.state in ("chosen", "on") else kit.Toggled.FALSE)
        if isinstance(part, ProgressBar) and not part.steps:  # Orca would say each step as a percentage.
            node.set_min_numeric_value(0)
            node.set_max_numeric_value(100)
            node.set_numeric_value(round(part.share * 100))
        if isinstance(part, TextField):
            nodes.append(self._typed_text(part, node, self._id((item.key, "text"))))
        nodes.append((number, node))
        return number

    def _typed_text(self, field: TextField, node: Any, number: int) -> tuple[int, Any]:
        kit, entry = self._kit, field.entry
        run = kit.Node(kit.Role.TEXT_RUN)
        run.set_value(entry.text)
        run.set_bounds(self._bounds(field.box))
        run.set_character_lengths([len(letter.encode()) for letter in entry.text])
        run.set_word_lengths([min(len(word), 255) for word in entry.text.replace(" ", " \n").split("\n")])
        node.set_children([number])
        node.set_placeholder(field.placeholder)
        ends = (kit.TextPosition(number, place) for place in (entry.anchor, entry.caret))
        node.set_text_selection(kit.TextSelection(*ends))
        node.add_action(kit.Action.SET_VALUE)
        node.add_action(kit.Action.SET_TEXT_SELECTION)
        return number, run
