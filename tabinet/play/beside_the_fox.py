"""A person's deal of the day beside the Fox's, from the move at which they part."""

from collections.abc import Sequence

from tabinet.learning.coaching.words import move_label
from tabinet.play.two_lines import Branch, TwoLines, parting
from tabinet.resources.texts import _
from tabinet.rules import Game


def beside_the_fox(own: Sequence[Game], foxs: Sequence[Game]) -> TwoLines | str:
    """Or else why there are no two lines to show."""
    if (own[0].deck, own[0].rules, own[0].players) != (foxs[0].deck, foxs[0].rules, foxs[0].players):
        return _("This game was not played with that day's cards and rules.")
    shared = parting(own, foxs)
    if shared == len(foxs) - 1:
        return _("You played every move just as the Fox did!")
    yours, hers = (move_label(games[-1].moves[shared], games[0].rules) for games in (own, foxs))
    comment = _("Your games part at move {number}. You: {yours}. The Fox: {hers}.")
    if own[shared].turn:  # The Rooster of another release.
        comment = _("Your games part at move {number}, where the Rooster played differently.")
    comment = comment.format(number=shared + 1, yours=yours, hers=hers)

    def branch(name: str, games: Sequence[Game], outcome: str) -> Branch:
        ours, other = games[-1].scores
        return Branch(name, games[shared:], outcome.format(own=ours, other=other), comment)

    first = branch(_("Your game"), own, _("You and the Rooster: {own} – {other}."))
    second = branch(_("The Fox's game"), foxs, _("The Fox and the Rooster: {own} – {other}."))
    return TwoLines(0, first, second, note=_("As they were really played"))
