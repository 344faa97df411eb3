"""Someone adds herself as a player. A child only has to touch a picture."""

from tabinet.people.portraits import PICTURES, Portrait
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Panel, Part, Text
from tabinet.ui.scenes.learn.greeting import OwlGreeting
from tabinet.ui.scenes.players.editor import PlayerScene, picture_choice
from tabinet.ui.scenes.setup.welcome import answers, question


def ways_to_join(app: App) -> Part:
    def name_a_grown_up() -> None:
        app.push(PlayerScene(app, None, "", plays=True, is_child=False))

    return answers(app.go.pick_picture, name_a_grown_up)


class JoiningScene(OwlGreeting):
    def greeting(self) -> Line:
        return question()

    def build(self) -> Part:
        return self.page(self.bubble(), ways_to_join(self.app), corner=self.repeat_button())


class PictureScene(OwlGreeting):
    def greeting(self) -> Line:
        return spoken("Choose your own picture!")

    def build(self) -> Part:
        store = self.app.store
        taken = {(each.picture, each.colour) for each in store.classes.pupils("")}
        is_heir = store.would_inherit(is_child=True)
        note = Text(_("The games and stars that you have so far stay yours."), "small") if is_heir else None
        pictures = Panel(picture_choice(None, taken, self._choose, 380), note, grow=1)
        if self.app.narrator.speaks:  # Otherwise a doubled Enter would choose a picture unseen.
            self.focus = self.focus or f"picture:{PICTURES[0]}"
        return self.page(self.bubble(), pictures, corner=self.repeat_button())

    def _choose(self, portrait: Portrait) -> None:
        self.app.store.add_player("", portrait, is_child=True)
        self.app.apply_settings()
        self.app.go_home()
