"""Deleting players, which can be undone, and erasing them, which cannot."""

from collections.abc import Generator, Sequence
from functools import partial

from tabinet.people.profile import Profile
from tabinet.reports.labels import written_name
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.parts import Answer, Button, Dialog, Part, Row
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.roster import player_grid
from tabinet.ui.scenes.players.working import WorkScene


def delete(app: App, profiles: Sequence[Profile], name: str) -> None:
    for profile in profiles:
        app.store.profiles.delete(profile.id)
    app.apply_settings()
    app.scene.enter()
    text = _("Deleted: {name}.\nAll progress is kept under Deleted, until you erase it for good.")
    app.tell(text.format(name=name), "trash", *_ways_on(app, profiles, name))


def _ways_on(app: App, profiles: Sequence[Profile], name: str) -> list[Answer]:
    return [
        Answer(_("Bring back"), "undo", partial(_bring_back, app, profiles)),
        Answer(_("Erase for good"), "trash", partial(_ask_to_erase, app, profiles, name)),
    ]


def _bring_back(app: App, profiles: Sequence[Profile]) -> None:
    for profile in profiles:
        app.store.profiles.restore(profile.id)
    app.scene.enter()
    app.apply_settings()  # Whoever played last is the current player again.


def _ask_to_erase(app: App, profiles: Sequence[Profile], name: str) -> None:
    def erase() -> Generator[float, None, None]:
        for done, profile in enumerate(profiles):
            yield done / len(profiles)
            app.store.erase(profile.id)

    def start() -> None:
        line = _("Erased for good: {name}.\nNothing was erased in saved files or on other computers.")
        told = line.format(name=name)
        app.push(WorkScene(app, _("Erasing…"), erase(), lambda _nothing: app.tell(told, "trash")))

    text = _("Erase for good: {name}?\nThe name, games, answers and stars cannot be brought back.")
    app.confirm(text.format(name=name), "warning", Answer(_("Yes, erase"), "trash", start, "danger"))


class DeletedScene(Scene):
    def update(self, seconds: float) -> bool:
        if not self.app.store.profiles.deleted():
            self.app.pop()
        return False

    def build(self) -> Part:
        deleted = self.app.store.profiles.deleted()
        everyone = ngettext("{count} player", "{count} players", len(deleted)).format(count=len(deleted))
        erase = partial(_ask_to_erase, self.app, deleted, everyone)
        erase_all = Button(_("Erase all for good"), "trash", erase, look="danger", name="erase")
        return self.page(
            _("Deleted players"),
            player_grid(self, deleted, self._ask),
            Row(erase_all, justify="end") if len(deleted) > 1 else None,
        )

    def _ask(self, profile: Profile) -> None:
        name = written_name(profile)
        answers = [*_ways_on(self.app, [profile], name), Answer(_("Cancel"), "cancel")]
        self.app.push(Dialog(self.app, name, "person", *answers))
