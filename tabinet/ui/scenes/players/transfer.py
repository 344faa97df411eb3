"""A player arrives from another computer: by a dropped file, or by one chosen from a list."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError
from tabinet.storage.player_files import read_player_file
from tabinet.storage.profiles import Profile
from tabinet.ui.app import App
from tabinet.ui.render.geometry import box_at, columns, rows
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.history.listing import written_time
from tabinet.ui.scenes.players.finding import Found, player_files
from tabinet.ui.scenes.players.roster import tile, written_name
from tabinet.ui.widgets.controls import Button, Label, Panel, Widget
from tabinet.ui.widgets.dialog import Answer, Dialog
from tabinet.ui.widgets.page_parts import empty_state, explained_button
from tabinet.ui.widgets.paging import Pager

_ROWS = 5
_MOST_NAMESAKES = 5


def import_player(app: App, path: Path) -> None:
    """Raises RecordError, and changes nothing, if the file cannot be used."""
    arriving, profiles = read_player_file(path).profile, app.store.profiles
    name = arriving.name.casefold()
    namesakes = [profile for profile in profiles.all() if name and profile.name.casefold() == name]
    known = profiles.same_as(arriving)
    if known and known.deleted is not None:
        _ask_to_restore(app, path, known.name or arriving.name)
    elif namesakes and not known:
        namesakes.sort(key=lambda profile: profile.picture != arriving.picture)
        app.push(MergeScene(app, path, namesakes[:_MOST_NAMESAKES]))
    else:
        _take_in(app, path)


def _ask_to_restore(app: App, path: Path, name: str) -> None:
    text = _("{name} was deleted from this computer. Bring this player back, with what is in the file?")
    answers = [
        Answer(_("Cancel"), "cancel"),
        Answer(_("Bring back"), "undo", partial(_take_in, app, path, restore=True), "go"),
    ]
    app.push(Dialog(app, text.format(name=name or _("This player")), answers, icon="import"))


def _play_as(app: App, profile: Profile) -> None:
    app.store.profiles.choose(profile.id)
    app.apply_settings()
    app.go_home()


def _take_in(app: App, path: Path, into: str | None = None, *, restore: bool = False) -> None:
    try:
        imported = app.store.exports.import_profile(path, into, restore=restore)
    except RecordError as error:  # The file may have gone while the question stood.
        app.tell(str(error), "warning")
        return
    app.apply_settings()
    if imported.is_new or restore:
        text = _("Welcome, {name}!")
    elif imported.new_games or imported.new_attempts:
        text = _("{name} now has the progress from both computers.")
    else:
        text = _("{name} already has everything that is in this file.")
    text = text.format(name=written_name(app.store, imported.profile))
    if imported.new_games or imported.new_attempts:
        counts = _("New games: {games}. New answers: {answers}.")
        text += "\n" + counts.format(games=imported.new_games, answers=imported.new_attempts)
    answers = [Answer(_("OK"), "check", look="go")]
    if app.store.profile is None:  # Or the child would go on as the guest without knowing it.
        answers.append(Answer(_("Play as this player"), "person", partial(_play_as, app, imported.profile)))
    app.push(Dialog(app, text, answers, icon="import"))


class MergeScene(Scene):
    """A merge cannot be taken back, so keeping the two apart is the default."""

    is_overlay = True

    def __init__(self, app: App, path: Path, namesakes: Sequence[Profile]) -> None:
        super().__init__(app)
        self.path, self.namesakes = path, namesakes
        self.chosen = namesakes[0]

    def build(self) -> Iterator[Widget]:
        box = box_at(self.app.canvas.box.center, 900, 500)
        inner = box.inflate(-60, -48)
        yield Panel(box)
        title = _("There is already a player called {name}").format(name=self.chosen.name)
        yield Label(FRect(inner.topleft, (inner.w, 46)), title, 30, bold=True, may_cut=True)
        line = _("Is it the same child? Merging joins the games and progress of both, and cannot be undone.")
        yield Label(FRect(inner.x, inner.y + 52, inner.w, 64), line, 22, SOFT_INK)
        row = box_at((box.centerx, inner.y + 240), 168 * len(self.namesakes), 190)
        for place, profile in zip(columns(row, len(self.namesakes)), self.namesakes, strict=True):
            button = tile(
                place,
                profile,
                partial(setattr, self, "chosen", profile),
                "chosen" if profile is self.chosen else "plain",
            )
            button.default = False
            yield button
        merge, apart, cancel = columns(FRect(inner.x, inner.bottom - 66, inner.w, 66), 3)
        merging, adding = partial(self._answer, self.chosen.id), partial(self._answer, None)
        yield Button(merge, _("Yes, merge"), "people", look="gold", action=merging, name="merge")
        yield Button(apart, _("No, keep apart"), "plus", look="go", action=adding, name="apart", default=True)
        yield Button(cancel, _("Cancel"), "cancel", action=self.back, name="cancel")

    def _answer(self, into: str | None) -> None:
        self.app.pop()
        _take_in(self.app, self.path, into)


class ImportScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.files: list[Found] = []
        self.pager = Pager(_ROWS)

    def enter(self) -> None:
        self.files = player_files(self.app.store.exports.folder)

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Import a player"))
        yield Panel(self.body)
        inner = self.body.inflate(-48, -36)
        line = _("Drop a player's file on this window, or put it in Downloads or on the Desktop.")
        page = FRect(inner.x, inner.y + 56, inner.w, inner.h - 124)
        if self.files:
            yield Label(FRect(inner.topleft, (inner.w, 44)), line, 21, SOFT_INK)
        else:
            yield from empty_state(page, "learn", _("No player's file was found"), line)
        shown = self.pager.shown(self.files)
        for index, (place, file) in enumerate(zip(rows(page, _ROWS, 8), shown, strict=False)):
            where = f"{_(file.place)} · {written_time(file.changed)}"
            action = partial(self._import, file.path)
            yield explained_button(place, file.path.name, where, "import", action, f"file:{index}")
        foot = FRect(inner.x, inner.bottom - 54, inner.w, 54)
        yield Button(
            FRect(foot.topleft, (280, foot.h)), _("Search again"), "replay", action=self.enter, name="search"
        )
        yield from self.pager.buttons(FRect(foot.right - 340, foot.y, 340, foot.h), self.files)

    def _import(self, path: Path) -> None:
        try:
            import_player(self.app, path)
        except RecordError as error:
            self.app.tell(str(error), "warning")
