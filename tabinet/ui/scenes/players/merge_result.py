"""What is said once files have been merged."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from tabinet.people.changes import Changes
from tabinet.people.names import alphabetical
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_name, written_portrait
from tabinet.reports.overview import written_task
from tabinet.reports.wrong_clocks import doubt_about_a_file, doubt_about_this_clock
from tabinet.resources.texts import _
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.merging import Imported
from tabinet.ui.app import App
from tabinet.ui.parts import Answer, Button, Column, Face, Icon, Name, Part, ReadAs, Row, Text, overlay
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.who import WhoScene, play_as

_MOST_FAULTS_TOLD = 3
_MOST_NAMED = 4
_LINES_IN_A_MESSAGE = 7
_PICTURES_IN_A_ROW = 4
_MOST_PICTURES = 2 * _PICTURES_IN_A_ROW


def tell_result(app: App, arrivals: Arrivals, remark: str = "") -> None:
    app.apply_settings()
    imported, answers = arrivals.imported, []
    lines = [*_what_came(arrivals), *_who_is_apart(arrivals), *_what_changed(arrivals.changes)]
    if len({each.profile.id for each in imported}) > 1:
        if len(app.scenes) == 1:  # On a pupils' computer, the next thing is to choose a picture.
            app.push(WhoScene(app, imported[0].profile.class_name))
    elif imported and app.store.profile is None:  # Or the child would go on as the guest without knowing it.
        answers.append(Answer(_("Play as this player"), "person", partial(play_as, app, imported[0].profile)))
    if len(changed := arrivals.new_portraits) > _MOST_PICTURES:
        line = _("Many children have another picture ({count}). Show each child the new one.")
        lines.append(line.format(count=len(changed)))
    elif changed:
        app.push(NewPicturesScene(app, changed))
    lines += [remark] if remark else []
    for start in reversed(range(0, len(lines), _LINES_IN_A_MESSAGE)):  # The first comes on top.
        app.tell("\n".join(lines[start : start + _LINES_IN_A_MESSAGE]), "import", *answers)
    doubts = [doubt_about_a_file(name, saved) for name, saved in arrivals.wrong_clocks.items()]
    if own := imported and doubt_about_this_clock(app.store.clock):
        doubts.insert(0, own)
    if doubts:
        app.tell("\n".join(_first_of(doubts)), "warning")
    if faults := list(dict.fromkeys(arrivals.faults)):
        names = ", ".join(dict.fromkeys(map(written_name, arrivals.incomplete)))
        whose = [_("Something damaged was left out for: {names}.").format(names=names)] if names else []
        advice = _(
            "If a file is damaged, save it again on the computer that it came from, and bring the new one."
        )
        app.tell("\n".join([*whose, *_first_of(faults), advice]), "warning")


def _first_of(lines: Sequence[str]) -> list[str]:
    return [*lines[:_MOST_FAULTS_TOLD], *["…"] * (len(lines) > _MOST_FAULTS_TOLD)]


def _what_came(arrivals: Arrivals) -> Iterator[str]:
    imported = arrivals.imported
    if (count := len(arrivals.people)) > 1:
        new = sum(each.is_new for each in imported)
        yield _("Players in the files: {count}. New here: {new}.").format(count=count, new=new)
    elif imported:
        yield from _welcome(imported, has_changed=any(arrivals.changes))
    games, answers = sum(each.new_games for each in imported), sum(each.new_answers for each in imported)
    if games or answers:
        yield _("New games: {games}. New answers: {answers}.").format(games=games, answers=answers)


def _welcome(imported: Sequence[Imported], *, has_changed: bool) -> Iterator[str]:
    if any(each.is_new for each in imported):
        text = _("Welcome, {name}!")
    elif any(each.new_games or each.new_attempts or each.new_endgame_stars for each in imported):
        text = _("{name} now has the progress from both computers.")
    elif has_changed:
        return
    else:
        text = _("{name} already has everything that is in this file.")
    yield text.format(name=written_name(imported[0].profile))


def _who_is_apart(arrivals: Arrivals) -> Iterator[str]:
    people, left_out, here = arrivals.people, arrivals.left_out, arrivals.store.profiles.get
    missed = people.keys() - {each.profile.id for each in arrivals.imported} - left_out - arrivals.gone
    for line, players in (
        (_("Taken as the same child, by name and class: {names}."), map(here, arrivals.known_by_name)),
        (_("Left the class, and kept under Deleted: {names}."), map(here, arrivals.gone)),
        (_("Deleted here, and not brought back: {names}."), map(people.get, left_out)),
        (_("Not brought in this time: {names}."), map(people.get, missed)),
    ):
        if names := _named(players):
            yield line.format(names=names)


def _what_changed(changes: Changes) -> Iterator[str]:
    for old_name, new_name in changes.classes:
        yield _("The class has a new name: {old} → {new}.").format(old=old_name, new=new_name)
    for old, new in changes.renamed:
        yield _("A new name: {old} → {new}.").format(old=written_name(old), new=written_name(new))
    for old, new in changes.moved:
        was, now = (each.class_name or _("In no class") for each in (old, new))
        line = _("{name} has changed class: {old} → {new}.")
        yield line.format(name=written_name(new), old=was, new=now)
    for task in changes.withdrawn:
        yield _("Task withdrawn: {task}.").format(task=written_task(task))


def _named(players: Iterable[Profile | None]) -> str:
    names = sorted(map(written_name, players), key=alphabetical)
    if len(names) <= _MOST_NAMED:
        return ", ".join(names)
    return _("{names} and {count} others").format(names=", ".join(names[:2]), count=len(names) - 2)


class NewPicturesScene(Scene):
    """A child who cannot read yet finds herself by her picture alone."""

    is_overlay = minds_double_clicks = True

    def __init__(self, app: App, changed: Sequence[tuple[Profile, Profile]]) -> None:
        super().__init__(app)
        self._changed = changed

    def build(self) -> Part:
        cards = [_old_and_new(old, new) for old, new in self._changed]
        return overlay(
            _("Some pictures have changed"),
            Text(_("Show each child the new picture.")),
            (Row(row) for row in (cards[:_PICTURES_IN_A_ROW], cards[_PICTURES_IN_A_ROW:]) if row),
            Row(Button(_("OK"), "check", self.back, look="go", width=300)),
            width=1040,
        )


def _old_and_new(old: Profile, new: Profile) -> Part:
    faces = Row(Face(old.portrait, 52), Icon("next"), Face(new.portrait, 84), gap="tight", align="centre")
    content = Column(faces, Name(written_name(new), "caption", height=44), gap="none")
    return Column(ReadAs(f"{written_name(new)}: {written_portrait(new)}", content), width=220)
