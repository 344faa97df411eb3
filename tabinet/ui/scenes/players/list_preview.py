"""What a teacher's list would change, which she sees and corrects before anything is stored."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from tabinet.people.classes import LONGEST_CLASS_NAME
from tabinet.people.list_changes import ListChanges, ListLine
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class, written_portrait
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Action,
    Button,
    Checkbox,
    Entry,
    Face,
    Icon,
    Labelled,
    Look,
    Name,
    PagedGrid,
    Part,
    Pressable,
    Row,
    Text,
    TextField,
    overlay,
)
from tabinet.ui.render.theme import RED
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.same_child import (
    answers_here,
    child_card,
    child_cards,
    unless_name_is_taken,
    written_in_full,
)
from tabinet.ui.scenes.players.tasks import ask_about_last_years_tasks

_ON_A_PAGE = 5  # Of changes.


class PreviewScene(Scene):
    """A new class is shown as its names, and one that is here as its changes."""

    def __init__(
        self,
        app: App,
        compare: Callable[[], ListChanges],
        added: Callable[[str], object],
        remarks: Mapping[int, str],
    ) -> None:
        """`remarks` are what the list has after some names, by their places."""
        super().__init__(app)
        self._compare, self._added, self._remarks = compare, added, remarks
        self._start()

    def _start(self) -> None:
        self.changes = self._compare()
        self.class_name = Entry(self.changes.class_name, LONGEST_CLASS_NAME)

    def enter(self) -> None:
        """Another list or a class file may have been dropped on top of this one."""
        if self.changes.players != self.app.store.profiles.with_deleted():
            self._start()

    def build(self) -> Part:
        changes = self.changes
        changes.class_name = self.class_name.text
        lines, count = changes.lines(), len(changes.names)
        title = ngettext("{count} name in the list", "{count} names in the list", count).format(count=count)
        naming = Row(
            Text(_("Class"), "strong"),
            TextField(self.class_name, _("Class"), width=320, name="class", default=True),
            Text(self._advice(), "small", align="left", may_cut=True, lines=2, grow=1),
            align="centre",
        )
        same = sum(line.is_sure for line in lines)
        has_guesses = any(line.candidates or (line.pupil and not line.is_sure) for line in lines)
        only_adds = not (has_guesses or (changes.old_class and changes.missing()))
        is_long = not changes.pupils or count - same > _ON_A_PAGE
        shown = self._names(lines) if only_adds and is_long else self._differences(lines)
        note = _("Already here, and not added again: {count}.").format(count=same) if same else ""
        if leavers := len(changes.leavers()):  # They may stand on a later page.
            note = _("Leaving: {leavers}. New: {new}. As before: {same}.").format(
                leavers=leavers, new=len(changes.newcomers()), same=same
            )
        foot = Row(Text(note, "small", align="left", grow=1), self._way_on(lines), align="centre")
        return self.sheet(title, naming, self._remarked(), shown, foot, pad="normal")

    def _remarked(self) -> Part | None:
        """Above all pages, since a remark may say that the child has left."""
        names = ", ".join(
            f"{self.changes.names[place].name} ({text})" for place, text in self._remarks.items()
        )
        line = _("Remarks in the list, which are not kept: {names}.").format(names=names)
        return Text(line, "small", RED, align="left", lines=2, may_cut=True) if names else None

    def _advice(self) -> str:
        old, new = self.changes.old_class, self.changes.new_class
        if old and old != new:
            return _("{school_class} becomes {name}, and keeps all its answers.").format(
                school_class=written_class(old), name=new
            )
        if old:
            return _("If the class has moved up a year, type its new name.")
        line = _("Click a name to leave it out.")
        return line if new else _("Give the class a name, such as 2B.") + f" {line}"

    def _way_on(self, lines: Sequence[ListLine]) -> Part:
        changes, button = self.changes, partial(Button, look="go", width=380, name="add")
        if asked := sum(line.is_question for line in lines):
            label = ngettext("Check {count} name", "Check {count} names", asked).format(count=asked)
            return button(label, "next", self._ask_next, name="check")
        new = len(changes.newcomers())
        is_renamed = changes.old_class and changes.old_class != changes.new_class
        if is_renamed or changes.leavers() or any(line.pupil and not line.is_sure for line in lines):
            return button(_("Save the changes"), "check", self._save)
        add = ngettext("Add {count} pupil", "Add {count} pupils", new).format(count=new)
        return button(add if new else _("Done"), "check", self._save)

    def _names(self, lines: Sequence[ListLine]) -> Part:
        def box(line: ListLine) -> Part:
            if line.pupil:
                face = Face(line.pupil.portrait, 32)
                return Checkbox(line.listed.name, False, None, face, height=44, name=f"name:{line.place}")
            is_on, flip = line.place not in self.changes.left_out, self._flip_newcomer(line)
            return Checkbox(line.listed.name, is_on, flip, height=44, name=f"name:{line.place}")

        across = 3 if self.app.settings.large_cards else 4
        return PagedGrid(self.bookmark, lines, box, across=across, downwards=True, gap="tight")

    def _differences(self, lines: Sequence[ListLine]) -> Part:
        """Guesses first, then who has left, then who is new."""
        changes = self.changes
        changed = [line for line in lines if not line.is_sure]
        tiles = [
            *(partial(self._name_tile, line) for line in changed if line.candidates or line.pupil),
            *(partial(self._leaver_tile, pupil) for pupil in changes.dropped()),
            *(partial(self._name_tile, line) for line in changed if not (line.candidates or line.pupil)),
        ]
        if not tiles:
            return Text(_("The list has the same pupils as the class."), "heading", grow=1)
        return PagedGrid(self.bookmark, tiles, lambda tile: tile(), down=_ON_A_PAGE, gap="tight")

    def _name_tile(self, line: ListLine) -> Part:
        pupil, name = line.pupil, line.listed.full_name or line.listed.name
        if line.is_question and len(line.candidates) == 1 and pupil:
            words = _("The same child as {name}?").format(name=written_in_full(pupil))
        elif line.is_question and _has_deleted_namesake(line):
            words = _("A pupil of this name was deleted. Is it the same child?")
        elif line.is_question:
            words = _("A new pupil, or one who is here already?")
        elif pupil:
            words = _("The same child as {name}. All the answers stay.").format(name=written_in_full(pupil))
        else:
            words = _("Left out.") if line.place in self.changes.left_out else _("New in the class.")
        is_out = line.place in self.changes.left_out
        sign = Face(pupil.portrait, 48) if pupil else Icon("cancel" if is_out else "plus", 48)
        if line.is_question and len(line.candidates) > 1:
            sign = Icon("people", 48)
        has_choice = pupil or line.candidates or self.changes.missing()
        action = self.opens(WhichChildScene, self.changes, line) if has_choice else self._flip_newcomer(line)
        look: Look = "gold" if line.is_question else "paper" if is_out else "plain"
        return _change_tile(sign, name, words, action, look, f"name:{line.place}")

    def _leaver_tile(self, pupil: Profile) -> Part:
        if pupil.id in self.changes.staying:
            words = _("Not in the list, but stays in the class.")
        else:
            words = _("Has left the class. The answers are kept under Deleted.")
        flip = partial(self.changes.staying.symmetric_difference_update, {pupil.id})
        tile = _change_tile(
            Face(pupil.portrait, 48), written_in_full(pupil), words, flip, "plain", f"left:{pupil.id}"
        )
        tile.detail = written_portrait(pupil)
        return tile

    def _flip_newcomer(self, line: ListLine) -> Action:
        return partial(self.changes.left_out.symmetric_difference_update, {line.place})

    def _ask_next(self) -> None:
        if line := next((line for line in self.changes.lines() if line.is_question), None):
            self.app.push(WhichChildScene(self.app, self.changes, line, self._ask_next))

    def _save(self) -> None:
        app, changes = self.app, self.changes
        changes.class_name = self.class_name.text

        def apply() -> None:
            app.store.classes.apply(changes, app.settings.language)
            app.apply_settings()  # The current player may have left.
            self._added(changes.new_class)
            ask_about_last_years_tasks(app, changes.old_class, changes.new_class)

        unless_name_is_taken(app, changes.new_class, len(changes.other_class()), apply)


def _has_deleted_namesake(line: ListLine) -> bool:
    return any(pupil.deleted is not None for pupil in line.candidates)


def _change_tile(sign: Part, name: str, words: str, action: Action, look: Look, key: str) -> Part:
    content = Labelled(sign, Name(name), Name(words, "small"), end=Icon("edit"), pad="tight")
    return Pressable(content, f"{name}: {words}", action, look=look, name=key)


class WhichChildScene(Scene):
    """Who one name of the list is. Nothing is stored yet, so any answer can be changed."""

    is_overlay = minds_double_clicks = True

    def __init__(self, app: App, changes: ListChanges, line: ListLine, then: Action = lambda: None) -> None:
        super().__init__(app)
        self.changes, self.line, self._then = changes, line, then
        self.pupils = list(dict.fromkeys([*line.candidates, *filter(None, [line.pupil]), *changes.missing()]))
        # Between several candidates a guess is worth nothing, so none is ticked.
        self.chosen = None if line.is_question and len(line.candidates) > 1 else line.pupil
        self._answers = cache(partial(answers_here, app))

    def build(self) -> Part:
        def card(pupil: Profile) -> Part:
            choose = partial(setattr, self, "chosen", pupil)
            return child_card(pupil, self._answers(pupil), _("here"), choose, chosen=pupil == self.chosen)

        same = self.closes(self._answer, self.chosen) if self.chosen else None
        if _has_deleted_namesake(self.line):
            advice = _(
                "A pupil of this name is under Deleted. If it is the same child, choose the picture, "
                "and the child comes back with all the answers."
            )
        else:
            advice = _("If it is a child who is here already, choose the picture. The answers stay with it.")
        return overlay(
            _("Who is {name}?").format(name=self.line.listed.full_name or self.line.listed.name),
            Text(advice),
            Row(child_cards(self.bookmark, self.pupils, card, most=4)),
            Row(
                Button(_("The same child"), "check", same, look="gold", name="same"),
                Button(_("A new pupil"), "plus", self.closes(self._answer, None), look="gold", name="new"),
                Button(_("Leave out"), "minus", self.closes(self._leave_out), name="out"),
                Button(_("Cancel"), "cancel", self.back, default=True),
                even=True,
            ),
            width=1040,
        )

    def _answer(self, pupil: Profile | None) -> None:
        self.changes.answer(self.line.place, pupil)
        self._then()

    def _leave_out(self) -> None:
        self.changes.answer(self.line.place, None)
        self.changes.left_out.add(self.line.place)
        self._then()
