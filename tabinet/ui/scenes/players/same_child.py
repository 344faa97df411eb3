"""What a grown-up sees of a child before she says who that child is."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tabinet.learning.attempts import count_answers
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class, written_name, written_portrait
from tabinet.resources.texts import _, ngettext
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Action,
    Answer,
    Bookmark,
    Button,
    Column,
    Face,
    Icon,
    Name,
    PagedGrid,
    Part,
    ReadAs,
    Row,
    Text,
    overlay,
)
from tabinet.ui.parts.buttons import Ticked
from tabinet.ui.scene import Scene

_CARD_WIDTH = 212


def answers_here(app: App, player: Profile) -> int:
    count = count_answers(app.store.attempts(player.id))
    app.store.release(player.id)
    return count


def written_in_full(player: Profile) -> str:
    return player.full_name or written_name(player)


def child_card(
    player: Profile, answers: int, where: str, choose: Action | None = None, *, chosen: bool = False
) -> Part:
    """Her picture, name, class and number of answers. `where` says which side of the question she is on."""
    facts = [
        written_class(player.class_name) if player.class_name else _("In no class"),
        ngettext("{count} answer", "{count} answers", answers).format(count=answers),
        _("among the deleted") if player.deleted is not None else where,
    ]
    name = Name(written_in_full(player), "caption", height=44)
    content = Column(
        Face(player.portrait, 76), name, (Name(fact, "small") for fact in facts), gap="none", pad="tight"
    )
    label = ", ".join([written_in_full(player), written_portrait(player), *facts])
    if choose is None:
        return Column(ReadAs(label, content), width=_CARD_WIDTH)
    return Ticked(content, label, choose, chosen=chosen, width=_CARD_WIDTH, name=f"player:{player.id}")


def child_cards(
    bookmark: Bookmark, players: Sequence[Profile], card: Callable[[Profile], Part], most: int
) -> Part:
    """Side by side, and in pages if there are more than `most`."""
    if len(players) <= most:
        return Row(map(card, players))
    return PagedGrid(
        bookmark, players, card, across=most, down=1, grow=0, width=most * (_CARD_WIDTH + 16), height=300
    )


class SameChild:
    """The question whether a child is one of the players here. A hurried Enter only cancels."""

    def __init__(self, answers: Mapping[Profile, int], *, are_one: bool = False) -> None:
        """`answers` has the players. They `are_one` if another computer has merged them."""
        self._answers, self._are_one = answers, are_one
        self._has_choice = len(answers) > 1 and not are_one
        self.chosen = None if self._has_choice else next(iter(answers))

    def asking(
        self, scene: Scene, child: Profile, card: Part, merge: Callable[[Profile], object], no: Answer
    ) -> Part:
        remark = _("If it is one of the children here, choose the picture.") if self._has_choice else ""
        if self._are_one:
            remark = _("On another computer these were merged into one child. Here they are still apart.")
        warning = _("Merging joins the games and progress of both, and cannot be undone.")
        yes = scene.closes(merge, self.chosen) if self.chosen else None
        return overlay(
            _("{name}: is it the same child?").format(name=written_in_full(child)),
            Text(f"{remark} {warning}".strip()),
            Row(card, Icon("next"), child_cards(scene.bookmark, list(self._answers), self._card, most=3)),
            Row(
                Button(_("Yes, merge"), "people", yes, look="gold", name="merge"),
                Button(no.label, no.icon, no.action, look="gold", name="apart"),
                Button(_("Cancel"), "cancel", scene.back, default=True),
                even=True,
            ),
            width=1040,
        )

    def _card(self, player: Profile) -> Part:
        choose = partial(setattr, self, "chosen", player) if self._has_choice else None
        return child_card(player, self._answers[player], _("here"), choose, chosen=player == self.chosen)


def unless_name_is_taken(app: App, class_name: str, others: int, go_on: Callable[[], object]) -> None:
    """Two classes that get one name become one class, and only moving each pupil parts them again."""
    if not others:
        go_on()
        return
    text = _(
        "{school_class} is already here, with other pupils ({count}). If that is last year's class, "
        "first give it its new name or its new list."
    ).format(school_class=written_class(class_name), count=others)
    app.confirm(text, "warning", Answer(_("Make them one class"), "people", go_on, "danger"))
