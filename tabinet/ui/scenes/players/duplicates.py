"""Two players who may be one child. They are noticed when a grown-up renames or deletes one."""

from collections.abc import Sequence
from functools import partial

from tabinet.people.profile import Profile
from tabinet.reports.labels import written_name
from tabinet.resources.texts import _
from tabinet.storage.joining import join_into
from tabinet.ui.app import App
from tabinet.ui.parts import Answer, Part
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.same_child import SameChild, answers_here, child_card
from tabinet.ui.scenes.players.working import WorkScene, in_one_step


class DuplicateScene(Scene):
    """`no` is what the grown-up was about to do."""

    is_overlay = minds_double_clicks = True

    def __init__(self, app: App, spare: Profile, players: Sequence[Profile], no: Answer) -> None:
        super().__init__(app)
        self._spare, self._answers = spare, answers_here(app, spare)
        self._choice = SameChild({player: answers_here(app, player) for player in players})
        self._no = no._replace(action=self.closes(no.action or (lambda: None)))

    def build(self) -> Part:
        card = child_card(self._spare, self._answers, _("here"))
        return self._choice.asking(self, self._spare, card, self._join, self._no)

    def _join(self, player: Profile) -> None:
        def joined(child: Profile) -> None:
            app.apply_settings()
            app.tell(_("{name} has the progress of both.").format(name=written_name(child)), "people")

        app = self.app
        joining = in_one_step(partial(join_into, app.store, self._spare, player))
        app.push(WorkScene(app, _("Merging…"), joining, joined))
