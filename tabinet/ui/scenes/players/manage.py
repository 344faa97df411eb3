"""Looking after the players: adding, changing, bringing back and importing."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.resources.texts import _
from tabinet.storage.profiles import Profile
from tabinet.ui.scenes.players.choosing import RosterScene
from tabinet.ui.scenes.players.editor import EditPlayerScene, NewPlayerScene, bring_back
from tabinet.ui.scenes.players.transfer import ImportScene
from tabinet.ui.widgets.controls import Button, Widget
from tabinet.ui.widgets.page_parts import corner_button, empty_state


class ManageScene(RosterScene):
    def title(self) -> str:
        return _("Choose a player to change or export") if self.profiles() else _("Players")

    def nobody(self, box: FRect) -> Iterator[Widget]:
        line = _("Each child can have a picture, settings and progress of their own.")
        return empty_state(box, "learn", _("No players yet"), line)

    def choose(self, profile: Profile) -> None:
        self.app.push(EditPlayerScene(self.app, profile))

    def buttons(self, left: FRect, right: FRect) -> Iterator[Widget]:
        app = self.app
        yield Button(left, _("New player"), "plus", look="gold", action=self._add, name="add")
        yield Button(right, _("Import a player"), "import", look="dark", action=self._import, name="import")
        if app.store.profiles.deleted():
            yield corner_button(app.canvas.stage, _("Deleted"), "trash", self._deleted, "deleted")

    def _add(self) -> None:
        self.app.push(NewPlayerScene(self.app, plays=False))

    def _import(self) -> None:
        self.app.push(ImportScene(self.app))

    def _deleted(self) -> None:
        self.app.push(DeletedScene(self.app))


class DeletedScene(RosterScene):
    def profiles(self) -> list[Profile]:
        return self.app.store.profiles.deleted()

    def title(self) -> str:
        return _("Choose a player to bring back")

    def choose(self, profile: Profile) -> None:
        bring_back(self.app, profile)
        self.app.pop()
