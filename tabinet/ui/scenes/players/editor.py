"""A player's name and picture: for a new player, and for one who exists."""

from functools import partial

from tabinet.people.classes import LONGEST_CLASS_NAME, class_meant, namesakes_of, pupils_of, unused_portrait
from tabinet.people.names import LONGEST_NAME, clean_name
from tabinet.people.portraits import Portrait
from tabinet.people.profile import Profile, guest_needs_an_heir
from tabinet.reports.labels import written_name
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.exporting import export
from tabinet.ui.parts import (
    Button,
    Column,
    Content,
    Entry,
    Face,
    Panel,
    Part,
    Row,
    Text,
    TextField,
)
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.deleting import delete
from tabinet.ui.scenes.players.portraits import colour_choice, picture_choice


class _Form(Scene):
    has_class_field = True

    def __init__(self, app: App, name: str, class_name: str, portrait: Portrait, own_id: str | None) -> None:
        super().__init__(app)
        self.name, self.class_name = Entry(name, LONGEST_NAME), Entry(class_name, LONGEST_CLASS_NAME)
        self.portrait, self.own_id = portrait, own_id

    def save(self) -> None:
        raise NotImplementedError

    @property
    def chosen_class(self) -> str:
        return class_meant(self.app.store.profiles.all(), self.class_name.text)

    def form(self, title: str, beside_done: Content, corner: Content = None) -> Part:
        pupils = pupils_of(self.app.store.profiles.all(), self.chosen_class)
        classmates = [pupil for pupil in pupils if pupil.id != self.own_id]
        taken = {(each.picture, each.colour) for each in classmates}
        remark = Text(self._remark(classmates), "small", align="left", lines=1)
        done = Button(_("Done"), "check", self.save, size="large", look="go", width=300, name="save")
        panel = Panel(
            Row(
                Face(":".join(self.portrait), 144),
                Column(self._fields(), remark, gap="tight", grow=1),
                gap="wide",
            ),
            Row(
                picture_choice(self.portrait, taken, self._choose, 260),
                colour_choice(self.portrait, taken, self._choose),
                gap="wide",
                grow=1,
            ),
            Row(beside_done, done, justify="end"),
            gap="wide",
            grow=1,
        )
        return self.page(title, panel, corner=corner)

    def _fields(self) -> Part:
        submit = self.save if self.name.text.strip() else None
        name = TextField(self.name, _("Name"), submit, name="name", default=True)
        class_name = TextField(self.class_name, _("Class"), submit, _("none"), name="class")
        return Row(_titled(name, grow=1), _titled(class_name) if self.has_class_field else None)

    def _choose(self, portrait: Portrait) -> None:
        self.portrait = portrait
        if not self.app.uses_keys:
            self.focus = "name"

    def _remark(self, classmates: list[Profile]) -> str:
        name = clean_name(self.name.text)
        if not name:
            return _("The picture is enough, if you like.")
        if namesakes_of(name, classmates):
            return _("Another player has this name. A letter more would tell them apart.")
        return ""


def _titled(field: TextField, grow: float = 0) -> Part:
    return Column(Text(field.label, "strong", align="left"), field, gap="tight", grow=grow)


class NewPlayerScene(_Form):
    """A child who adds herself `plays` at once; a grown-up who adds her stays at the list."""

    def __init__(
        self, app: App, class_name: str = "", portrait: Portrait | None = None, *, plays: bool
    ) -> None:
        super().__init__(
            app, "", class_name, portrait or unused_portrait(app.store.profiles.all(), class_name), None
        )
        self.plays, self.has_class_field = plays, not plays

    def build(self) -> Part:
        inherits = guest_needs_an_heir(self.app.store.profiles.all()) and not self.class_name.text
        line = _("The games and stars of the guest go to this player.")
        return self.form(_("New player"), Text(line, "small", align="left", grow=1) if inherits else None)

    def save(self) -> None:
        app, before = self.app, self.app.store.profile_id
        profile = app.store.profiles.create(self.name.text, *self.portrait, self.chosen_class)
        if not self.plays and (before or not profile.was_guest):
            app.store.profiles.choose(before)
        app.apply_settings()
        app.go_home() if self.plays else app.pop()


class EditPlayerScene(_Form):
    def __init__(self, app: App, profile: Profile) -> None:
        super().__init__(app, profile.name, profile.class_name, (profile.picture, profile.colour), profile.id)
        self.profile = profile

    def build(self) -> Part:
        buttons = (
            Button(_("Delete"), "trash", self._delete, look="danger", grow=2, name="delete"),
            Button(_("Export to a file"), "export", self._export, grow=3, name="export"),
        )
        progress = Button(_("Progress"), "chart", self._show_progress, look="dark", name="progress")
        return self.form(_("Name and picture"), buttons, progress)

    def _keep(self) -> None:
        (picture, colour), class_name = self.portrait, self.chosen_class
        self.profile = self.app.store.profiles.edit(
            self.profile.id, name=self.name.text, picture=picture, colour=colour, class_name=class_name
        )

    def save(self) -> None:
        self._keep()
        self.app.pop()

    def _export(self) -> None:
        self._keep()
        export(self.app, partial(self.app.store.exports.profile, self.profile.id))

    def _show_progress(self) -> None:
        self.save()
        self.app.go.child_report(self.profile)

    def _delete(self) -> None:
        self.app.pop()
        delete(self.app, [self.profile], written_name(self.profile))
