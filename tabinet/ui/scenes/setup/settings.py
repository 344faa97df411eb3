"""Settings: the few that most people want, and two pages with the rest. Each is stored at once."""

from functools import partial

from tabinet.play.needs import table_for
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Button,
    Cards,
    Column,
    Grid,
    Group,
    Panel,
    Part,
    Picture,
    Row,
    Switch,
    Text,
    Tile,
    choices,
)
from tabinet.ui.render.theme import CREAM, GREEN, MOSS, SAND, mix
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.setup.about import AboutScene
from tabinet.ui.scenes.setup.house_rules import HouseRulesScene
from tabinet.ui.scenes.setup.language import language_choice
from tabinet.ui.scenes.setup.volume import volume_control


class _Page(Scene):
    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})

    def _switch(self, field: str, label: str, line: str) -> Part:
        is_on = getattr(self.app.settings, field)
        return Switch(label, is_on, partial(self._set, field, not is_on), line, name=field)


class SettingsScene(_Page):
    def build(self) -> Part:
        app = self.app
        speeds = [("slow", _("Slow"), "snail"), ("normal", _("Normal"), "play"), ("fast", _("Fast"), "fast")]
        first = Grid(
            self._switch("large_cards", _("Large cards and text"), _("Easier to read from afar.")),
            Column(language_choice(app)),
            volume_control(app),
            Column(
                choices("speed", speeds, app.settings.speed, partial(self._set, "speed"), about=_("Speed"))
            ),
            self._switch("voice", _("A voice"), _("Reads out the lessons and the sums.")),
            self._switch("chatter", _("The animals talk"), _("A few words now and then.")),
            across=2,
            gap="wide",
            grow=1,
        )
        link = partial(Button, look="dark", size="small", stacked=True, height=92)
        links = Row(
            link(_("Looks"), "eye", self.opens(LooksScene)),
            link(_("Help in play"), "hint", self.opens(HelpScene)),
            link(_("House rules"), "house_rules", self.opens(HouseRulesScene)),
            link(_("Keys"), "keyboard", app.go.keys),
            link(_("About"), "info", self.opens(AboutScene)),
            even=True,
        )
        return self.page(_("Settings"), Panel(first, self._tables(), gap="wide", grow=1), links)

    def _tables(self) -> Part:
        def tile(title: str, picture: str, line: str, *, is_child: bool) -> Part:
            table, is_chosen = table_for(is_child=is_child), is_child == self.app.is_learner
            choose, face = partial(self._set, "table", table), Picture(f"people/{picture}", 88)
            return Tile(title, face, choose, line, wide=True, chosen=is_chosen, name=f"table:{table}")

        return Row(
            tile(_("A child"), "children", _("The learner's table: large sums, and a voice."), is_child=True),
            tile(
                _("A grown-up"),
                "grown-ups",
                _("The plain table: just the cards, at a brisk pace."),
                is_child=False,
            ),
            even=True,
            gap="wide",
        )


class LooksScene(_Page):
    def build(self) -> Part:
        settings, queens = self.app.settings, [("Q", "Q", "cards"), ("D", "D", "cards")]
        sample = Panel(
            Cards("AS 2C 9H 10D QD KC", label=_("Six cards, to show the look")),
            colour=SAND if settings.light_cloth else MOSS,
            grow=1,
        )
        options = Grid(
            self._switch(
                "four_colour", _("A colour for each suit"), _("Clubs are green, and diamonds blue.")
            ),
            self._switch("light_cloth", _("Light cloth"), _("Shows better on a projector.")),
            self._switch("reduced_motion", _("Less movement"), _("Cards change places without flying.")),
            self._switch("fullscreen", _("Full screen"), _("F11 does this too.")),
            Text(_("The queen's letter"), "strong", align="right"),
            choices(
                "queen", queens, settings.queen, partial(self._set, "queen"), about=_("The queen's letter")
            ),
            across=2,
            gap="wide",
        )
        return self.page(_("Looks"), Panel(sample, options, gap="wide", grow=1))


class HelpScene(_Page):
    def build(self) -> Part:
        if self.app.is_learner:
            warning = _("Say “look again”"), _("Before you lay a card down while you could take.")
        else:
            warning = _("Ask “Sure?”"), _("Before a costly move. The game then counts as played with help.")
        playing = self._group(
            _("When I play a card"),
            nudge=warning,
            always_confirm=(_("Always confirm a capture"), _("Cards are taken only when you press Take.")),
            quick_capture=(_("Quick capture"), _("Drop a card on another, and the game finds the best sum.")),
        )
        counting = self._group(
            _("Keeping count"),
            running_score=(_("Show the score during play"), _("Otherwise you find out at the end.")),
            memory_panel=(_("Show the cards seen"), _("How many of each rank you have seen so far.")),
            count_myself=(_("I add up my own points"), _("At the final count, the total is yours to find.")),
        )
        return self.sheet(_("Help in play"), Row(playing, counting, even=True, gap="wide", grow=1))

    def _group(self, title: str, **words_by_field: tuple[str, str]) -> Part:
        panel = partial(Panel, colour=mix(CREAM, SAND, 0.6), pad="normal", grow=1)
        switches = (panel(self._switch(field, *words)) for field, words in words_by_field.items())
        return Group(title, Column(Text(title, "heading", GREEN, align="left"), switches))
