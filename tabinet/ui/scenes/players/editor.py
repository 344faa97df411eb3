"""A player's name and picture: for a new player, and for one who exists."""

from collections.abc import Callable, Collection
from functools import partial

from tabinet.people.classes import LONGEST_CLASS_NAME, class_meant, namesakes_of, unused_portrait
from tabinet.people.details import edited
from tabinet.people.likeness import duplicates_of
from tabinet.people.names import LONGEST_NAME, clean_name
from tabinet.people.portraits import COLOURS, PICTURES, Portrait, in_a_free_colour, is_free
from tabinet.people.profile import Profile
from tabinet.reports.labels import portrait_in_words, written_name
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.exporting import export
from tabinet.ui.parts import (
    Answer,
    Button,
    Column,
    Content,
    Entry,
    Face,
    Grid,
    Group,
    Panel,
    Part,
    Row,
    Text,
    TextField,
    choices,
)
from tabinet.ui.parts.buttons import Ticked
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.deleting import delete
from tabinet.ui.scenes.players.duplicates import DuplicateScene

Choose = Callable[[Portrait], object]


class PlayerScene(Scene):
    """Without a profile, it makes one. Someone who adds herself `plays` at once."""

    def __init__(
        self,
        app: App,
        profile: Profile | None,
        class_name: str,
        *,
        plays: bool = False,
        is_child: bool = True,
    ) -> None:
        super().__init__(app)
        self.profile, self.plays, self.is_child = profile, plays, is_child
        self.name = Entry(profile.name if profile else "", LONGEST_NAME)
        self.class_name = Entry(class_name, LONGEST_CLASS_NAME)
        own = (profile.picture, profile.colour) if profile else None
        self.portrait = own or unused_portrait(app.store.profiles.with_deleted(), class_name)

    @property
    def chosen_class(self) -> str:
        return class_meant(self.app.store.profiles.all(), self.class_name.text)

    def build(self) -> Part:
        if not (profile := self.profile):
            inherits = self.app.store.would_inherit(is_child=self.is_child) and not self.class_name.text
            line = _("The games and stars of the guest go to this player.")
            note = Text(line, "small", align="left", grow=1) if inherits else None
            return self.page(_("New player"), self._form(note), corner=None if self.plays else self._ages())
        remove = self.closes(self._delete, profile)
        buttons = (
            Button(_("Delete"), "trash", remove, look="danger", grow=2, name="delete"),
            Button(_("Export to a file"), "export", self._export, grow=3),
        )
        progress = Button(_("Progress"), "chart", self._show_progress, look="dark", name="progress")
        return self.page(_("Name and picture"), self._form(buttons), corner=progress)

    def _ages(self) -> Part:
        ages = [(True, _("A child"), "learn"), (False, _("A grown-up"), "person")]
        return choices("child", ages, self.is_child, partial(setattr, self, "is_child"), size="small")

    def _form(self, beside_done: Content) -> Part:
        pupils, own_id = self.app.store.classes.pupils(self.chosen_class), self.profile and self.profile.id
        classmates = [pupil for pupil in pupils if pupil.id != own_id]
        taken = {(each.picture, each.colour) for each in classmates}
        remark = Text(self._remark(classmates), "small", align="left", lines=1)
        words = Column(self._fields(), remark, gap="tight", grow=1)
        pictures = picture_choice(self.portrait, taken, self._choose, 260)
        done = Button(_("Done"), "check", self._finish, size="large", look="go", width=300, name="save")
        return Panel(
            Row(Face(":".join(self.portrait), 144), words, gap="wide"),
            Row(
                pictures,
                Group(_("Colour"), _colour_choice(self.portrait, taken, self._choose)),
                gap="wide",
                grow=1,
            ),
            Row(beside_done, done, justify="end"),
            gap="wide",
            grow=1,
        )

    def _fields(self) -> Part:
        submit = self._finish if self.name.text.strip() else None
        name = TextField(self.name, _("Name"), submit, name="name", default=True)
        class_name = TextField(self.class_name, _("Class"), submit, _("none"), name="class")
        return Row(_titled(name, grow=1), None if self.plays else _titled(class_name))

    def _choose(self, portrait: Portrait) -> None:
        self.portrait = portrait
        if not self.app.uses_keys:
            self.focus = "name"

    def _remark(self, classmates: list[Profile]) -> str:
        name = clean_name(self.name.text)
        if not name:
            return _("The picture is enough, if you like.")
        if self._new_namesakes():
            return _("Another player has this name. If it is the same child, press Done.")
        if namesakes_of(name, classmates):
            return _("Another player has this name. A letter more would tell them apart.")
        return ""

    def _keep(self) -> Profile:
        store, name, (picture, colour) = self.app.store, self.name.text, self.portrait
        if self.profile:
            has_moved = self.profile.class_name != self.chosen_class
            self.profile = store.profiles.edit(
                self.profile.id, name=name, picture=picture, colour=colour, class_name=self.chosen_class
            )
            if has_moved:
                store.classes.welcome(self.profile)
            return self.profile
        profile = store.add_player(
            name, self.portrait, self.chosen_class, is_child=self.is_child, plays=self.plays
        )
        store.classes.welcome(profile)
        self.app.apply_settings()
        return profile

    def _new_namesakes(self) -> list[Profile]:
        """Those who may be the same child, by the name or class that has just been typed for her."""
        if not (before := self.profile):
            return []
        after = edited(before, name=self.name.text, class_name=self.chosen_class)
        is_renamed = (before.name, before.class_name) != (after.name, after.class_name)
        return namesakes_of(after.name, self._duplicates(after)) if is_renamed else []

    def _save(self, then: Callable[[Profile], object], *, stays_open: bool = False) -> None:
        """A namesake is asked about before anything is stored, so that Cancel leaves her as she was."""

        def keep_apart() -> None:
            profile = self._keep()
            self.app.scene.enter()  # The page below has read her old name.
            then(profile)

        if self.profile and (namesakes := self._new_namesakes()):
            apart = Answer(_("No, keep apart"), "plus", keep_apart)
            self.app.replace(DuplicateScene(self.app, self.profile, namesakes, apart))
            return
        profile = self._keep()
        if not stays_open:
            self.app.go_home() if self.plays else self.app.pop()
        then(profile)

    def _finish(self) -> None:
        self._save(lambda _profile: None)

    def _delete(self, profile: Profile) -> None:
        remove = partial(delete, self.app, [profile], written_name(profile))
        if others := self._duplicates(profile):
            self.app.push(DuplicateScene(self.app, profile, others, Answer(_("No, delete"), "trash", remove)))
        else:
            remove()

    def _duplicates(self, profile: Profile) -> list[Profile]:
        return duplicates_of(profile, self.app.store.classes.pupils(profile.class_name))

    def _export(self) -> None:
        app = self.app
        self._save(lambda kept: export(app, partial(app.store.exports.profile, kept.id)), stays_open=True)

    def _show_progress(self) -> None:
        self._save(self.app.go.child_report)


def _titled(field: TextField, grow: float = 0) -> Part:
    return Column(Text(field.label, "strong", align="left"), field, gap="tight", grow=grow)


def picture_choice(
    current: Portrait | None, taken: Collection[Portrait], choose: Choose, height: float
) -> Part:
    """Each picture in the current colour, or else in one that is still free."""

    def button(picture: str) -> Part:
        portrait = in_a_free_colour(picture, current and current[1], set(taken) - {current})
        return _portrait_button(portrait, current, taken, choose, f"picture:{picture}")

    return Column(Grid(map(button, PICTURES), across=6, height=height), grow=1)


def _colour_choice(current: Portrait, taken: Collection[Portrait], choose: Choose) -> Part:
    buttons = (
        _portrait_button((current[0], colour), current, taken, choose, f"colour:{colour}")
        for colour in COLOURS
    )
    return Column(Text(_("Colour"), "strong"), Grid(buttons, across=2, height=196), width=196)


def _portrait_button(
    portrait: Portrait, current: Portrait | None, taken: Collection[Portrait], choose: Choose, name: str
) -> Part:
    """One that a classmate has is small, and cannot be chosen."""
    action = partial(choose, portrait) if portrait == current or is_free(portrait, taken) else None
    face = Face(":".join(portrait), 0 if action else 44)
    return Ticked(face, portrait_in_words(*portrait), action, chosen=portrait == current, name=name)
