"""A player's statistics: the rating, and the results of each kind of game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tabinet.play.naming import Pack, pack_name
from tabinet.play.next_game import usual_game
from tabinet.play.statistics import GameKind, Statistics
from tabinet.resources.texts import _
from tabinet.rules.house import FULL_PACK
from tabinet.ui.parts import Content, Part, Row, choices
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.den.rating import rating_page
from tabinet.ui.scenes.den.results import best_games, results_table
from tabinet.ui.scenes.history.history import no_games
from tabinet.ui.scenes.history.listing import open_stored

RATING = "rating"


def _kinds() -> dict[GameKind, tuple[str, str]]:
    return {
        GameKind.DUEL: (_("One on one"), "person"),
        GameKind.TEAMS: (_("In teams"), "flag"),
        GameKind.CROWD: (_("Three or four"), "cards"),
        GameKind.PEOPLE: (_("Among people"), "people"),
    }


class StatisticsScene(Scene):
    tab = ""
    pack: Pack = FULL_PACK

    def enter(self) -> None:
        everything = self.app.statistics()
        self._ratings, self._waiting = everything.ratings(), len(everything.counted_while_waiting)
        self._by_kind = {kind: part for kind in GameKind if (part := everything.of_kind(kind)).games}
        if self.tab not in (RATING, *(kind.value for kind in self._by_kind)):
            self.tab = RATING if self._ratings or not self._by_kind else next(iter(self._by_kind)).value

    def build(self) -> Content:
        profile = self.app.store.profile
        title = _("Statistics") + (f" · {profile.name}" if profile and profile.name else "")
        tabs = [(RATING, _("Rating"), "chart"), *((kind.value, *_kinds()[kind]) for kind in self._by_kind)]
        tab_row = choices("tab", tabs, self.tab, partial(setattr, self, "tab"), size="small")
        shown = self._rating() if self.tab == RATING else self._results(self._by_kind[GameKind(self.tab)])
        return self.sheet(title, tab_row if self._by_kind else None, shown, pad="normal")

    def _rating(self) -> Part:
        app = self.app  # Asked for here, it is rated for anyone: also for a child, or with the tutor on.
        rated = replace(usual_game(app.person, app.settings.level, app.settings.rules), rated=True)
        if self._ratings:
            return rating_page(self._ratings, self._waiting, partial(app.go.play, rated))
        line = _("Play one on one against an animal, with the whole pack and no help, and you get a rating.")
        return no_games(self.app, rated, "trophy", _("No rating yet"), line)

    def _results(self, games: Statistics) -> Iterator[Part]:
        by_pack = games.by_pack()
        pack = self.pack if self.pack in by_pack else next(iter(by_pack))
        if list(by_pack) != [FULL_PACK]:
            packs = [(each, pack_name(each), "") for each in by_pack]
            yield Row(choices("highest", packs, pack, partial(setattr, self, "pack"), size="small"))
        yield results_table(by_pack[pack])
        yield best_games(by_pack[pack], lambda game_id: open_stored(self.app, game_id, self.app.go.replay))
