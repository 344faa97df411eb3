"""A player's statistics: the rating, and the results of each kind of game."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.play.statistics import GameKind, Statistics
from tabinet.resources.texts import _
from tabinet.rules.house import FULL_PACK
from tabinet.ui.app import App
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.den.rating import draw_rating
from tabinet.ui.scenes.den.results import Results, draw_best, draw_results
from tabinet.ui.scenes.history.listing import open_stored
from tabinet.ui.widgets.controls import Button, Drawing, Panel, Widget, choice
from tabinet.ui.widgets.page_parts import empty_state, pack_name

RATING = "rating"


def _kinds() -> dict[GameKind, tuple[str, str]]:
    return {
        GameKind.DUEL: (_("One on one"), "person"),
        GameKind.TEAMS: (_("In teams"), "flag"),
        GameKind.CROWD: (_("Three or four"), "cards"),
        GameKind.PEOPLE: (_("Among people"), "people"),
    }


class StatisticsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        everything = app.store.statistics(app.store.profile_id)
        self._ratings = everything.ratings()
        self._by_kind = {kind: part for kind in GameKind if (part := everything.of_kind(kind)).games}
        self._results: dict[str, dict[int, Results]] = {}
        self.tab = RATING if self._ratings or not self._by_kind else next(iter(self._by_kind)).value
        self.highest = FULL_PACK

    def build(self) -> Iterator[Widget]:
        profile = self.app.store.profile
        yield from self.heading(_("Statistics") + (f" · {profile.name}" if profile and profile.name else ""))
        yield Panel(self.body)
        inner = self.body.inflate(-48, -36)
        tabs = [(RATING, _("Rating"), "chart"), *((kind.value, *_kinds()[kind]) for kind in self._by_kind)]
        if len(tabs) > 1:
            top = FRect(inner.topleft, (inner.w, 54))
            yield from choice(top, tabs, self.tab, partial(setattr, self, "tab"), name="tab")
        page = FRect(inner.x, inner.y + 66, inner.w, inner.h - 66)
        if self.tab != RATING:
            yield from self._kind(page, self._by_kind[GameKind(self.tab)])
        elif self._ratings:
            yield Drawing(page, partial(draw_rating, self._ratings))
        else:
            yield from self._no_rating(page)

    def _no_rating(self, page: FRect) -> Iterator[Widget]:
        line = _("Play one on one against an animal, with the whole pack and no help, and you get a rating.")
        yield from empty_state(page.move(0, -70), "trophy", _("No rating yet"), line)
        start = partial(self.app.go.duel, self.app.settings.level)
        box = box_at((page.centerx, page.bottom - 60), 300, 68)
        yield Button(box, _("Play"), "play", look="go", size=28, action=start, name="play", default=True)

    def _kind(self, page: FRect, games: Statistics) -> Iterator[Widget]:
        if self.tab not in self._results:  # Small games score differently, so each pack has its own page.
            packs = {highest: games.with_cards_up_to(highest) for highest in (FULL_PACK, 10, 5)}
            self._results[self.tab] = {
                highest: Results.of(part) for highest, part in packs.items() if part.games
            }
        by_pack = self._results[self.tab]
        highest = self.highest if self.highest in by_pack else next(iter(by_pack))
        if list(by_pack) != [FULL_PACK]:
            options = [(each, pack_name(each), "") for each in by_pack]
            box = box_at((page.centerx, page.y + 20), 220 * len(options), 46)
            yield from choice(
                box, options, highest, partial(setattr, self, "highest"), name="highest", size=18
            )
            page = FRect(page.x, page.y + 48, page.w, page.h - 48)
        results = by_pack[highest]
        yield Drawing(FRect(page.topleft, (page.w, page.h - 104)), partial(draw_results, results.rows))
        places = columns(FRect(page.x, page.bottom - 92, page.w, 92), len(results.bests))
        for index, (place, best) in enumerate(zip(places, results.bests, strict=True)):
            watch = partial(open_stored, self.app, best.game_id, self.app.go.replay) if best.game_id else None
            yield Button(place, paint=partial(draw_best, best), action=watch, name=f"best:{index}")
