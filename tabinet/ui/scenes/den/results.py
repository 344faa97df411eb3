"""The results of one kind of game: a row for each opponent, and the best games."""

from collections.abc import Callable
from functools import partial

from tabinet.learning.coaching.words import decimal
from tabinet.opponents.characters import CHARACTERS
from tabinet.play.statistics import BestOf, Statistics
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Column,
    Face,
    Grid,
    Icon,
    Panel,
    Part,
    Pressable,
    ProgressBar,
    ReadAs,
    Row,
    Space,
    Text,
)
from tabinet.ui.render.theme import CREAM, SAND, SOFT_INK, mix

_line = partial(Grid, across=(1.5, 1.6, 1, 1, 1, 1), gap="tight", grow=1)


def _titles() -> tuple[str, ...]:
    return _("Share of wins"), _("Deals won"), _("Matches won"), _("Average points"), _("Tablas kept")


def results_table(games: Statistics) -> Part:
    head = ReadAs("", Row(_line(Space(), (Text(title, "caption", SOFT_INK) for title in _titles()))))
    rows = (_row(level, part) for level, part in games.by_level().items())
    return Column(head, Grid(rows, across=1, down=len(CHARACTERS), gap="tight", grow=1), gap="none", grow=1)


def _row(level: str | None, games: Statistics) -> Part:
    name = _(CHARACTERS[level].name) if level else _("People")
    share, matches = games.share_won, games.matches
    figures = (
        f"{games.wins} / {len(games.outcomes)}",
        f"{sum(matches)} / {len(matches)}" if matches else "–",
        decimal(games.mean_points) if games.results else "–",
        str(games.tablas),
    )
    line = _line(
        Row(Part(width=1), Face(level or "", 46), Text(name, "strong", align="left", grow=1), gap="tight"),
        Row(ProgressBar(share, _("Share of wins"), grow=1), Text(f"{share:.0%}", "strong", width=84)),
        (Text(figure, "strong") for figure in figures),
    )
    cells = zip(_titles(), (f"{share:.0%}", *figures), strict=True)
    said = as_sentences(name, *(f"{title}: {figure}" for title, figure in cells if figure != "–"))
    return ReadAs(said.replace("/", _("out of")), Panel(line, colour=mix(CREAM, SAND, 0.4), pad="none"))


def best_games(games: Statistics, watch: Callable[[str], object]) -> Part:
    """`watch` gets the id of the game that is pressed."""
    titles: dict[BestOf, str] = {
        "margin": _("Biggest win"),
        "points": _("Most points"),
        "tablas": _("Most tablas"),
    }
    lacking = [title.lower() for figure, title in titles.items() if games.best(figure) is None]
    rule = _("Only games without help count")

    def best(index: int, title: str, figure: BestOf) -> Part:
        result, name = games.best(figure), f"best:{index}"
        if result is None:
            said = as_sentences(_("No record yet: {records}").format(records=", ".join(lacking)), rule)
            return ReadAs(
                said if title.lower() == lacking[0] else "", _record(title, Text(rule, "caption"), name)
            )
        if figure == "margin" and result.game.head_start:  # The count showed another difference.
            title = _("Lead, head start aside")
        shown = decimal(getattr(result, figure), signed=figure == "margin")
        face = Row(Face(result.level or "", 42), Text(shown, "title", grow=1), Icon("eye", width=42))
        content = Column(Text(title, "small"), face, gap="none")
        return Pressable(content, f"{title}: {shown}", partial(watch, result.game.id), name=name)

    return Row(
        (best(index, title, figure) for index, (figure, title) in enumerate(titles.items())),
        _record(_("Most wins in a row"), Text(str(games.longest_run), "title"), "best:3"),
        even=True,
        height=88,
    )


def _record(title: str, shown: Text, name: str) -> Part:
    """One with no game to watch."""
    panel = Panel(
        Text(title, "small"), shown, colour=mix(CREAM, SAND, 0.4), gap="none", pad="none", name=name
    )
    return ReadAs(f"{title}: {shown.label}", panel)
