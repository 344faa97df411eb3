"""What a teacher is told about clocks. Of two that disagree, either may be the wrong one."""

from collections import defaultdict
from collections.abc import Sequence

from tabinet.people.clock import day_at, now
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_name
from tabinet.reports.page import written_date
from tabinet.resources.texts import _
from tabinet.storage.clock import Clock

_MOST_NAMED_FOR_A_DAY = 3


def doubt_about_this_clock(clock: Clock) -> str:
    if not clock.doubts_itself():
        return ""
    text = _(
        "This computer says that today is {day}. If that is wrong, set its clock; if not, check the others."
    )
    return text.format(day=written_date(day_at(now())))


def doubt_about_a_file(name: str, saved: float) -> str:
    """The name of a file has that of its computer in it."""
    text = _("{file} was saved on a computer that said it was {day}. If that is wrong, set its clock.")
    return text.format(file=name, day=written_date(day_at(saved)))


def doubt_about_dates(clock: Clock, pupils: Sequence[Profile]) -> str:
    """For a class's page. Empty while all is well. Nobody here knows if another clock has been set since."""
    if own := doubt_about_this_clock(clock):
        return own
    names = defaultdict(list)
    for pupil in pupils:
        if (wrong := clock.wrong_date_of(pupil.id)) is not None:
            names[written_date(day_at(wrong))].append(written_name(pupil))
    whose = "; ".join(f"{_some_of(those)} ({day})" for day, those in names.items())
    return whose and _("Some answers were saved with a wrong date: {whose}.").format(whose=whose)


def _some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED_FOR_A_DAY]) + "…" * (len(names) > _MOST_NAMED_FOR_A_DAY)
