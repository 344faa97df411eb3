"""How long each step takes, in seconds at normal speed."""

from typing import NamedTuple

from tabinet.ui.table.steps import StepKind, TableStep


class Timing(NamedTuple):
    travel: float  # How long each card is on its way.
    lasts: float  # At least: a step also waits for its cards to arrive.
    spread: float = 0  # From the first card's start to the last one's.


# At the plain table, and at the learner's.
_TIMINGS = {
    StepKind.REST: (Timing(0.3, 0), Timing(0.4, 0)),
    StepKind.SHUFFLED: (Timing(0.3, 0.1), Timing(0.4, 0.2)),
    StepKind.DEALT: (Timing(0.34, 0, 0.36), Timing(0.42, 0, 0.6)),
    StepKind.ANSWERED: (Timing(0.3, 0.3), Timing(0.4, 0.5)),
    StepKind.LAID: (Timing(0.38, 0.4), Timing(0.55, 0.9)),
    StepKind.PLAYED: (Timing(0.34, 0.7), Timing(0.55, 1.5)),
    StepKind.GATHERED: (Timing(0.16, 0), Timing(0.3, 0.36)),
    StepKind.TAKEN: (Timing(0.34, 0.08), Timing(0.5, 0.6)),
    StepKind.TABLA: (Timing(0.7, 0.8), Timing(1.1, 1.8)),
    StepKind.LIFTED: (Timing(0.7, 0.3), Timing(1.1, 1.6)),
    # The cards set off only at its end, so that the deal's last card is seen first.
    StepKind.LEFTOVERS: (Timing(0.55, 1.8, 0.25), Timing(0.6, 2.4, 0.4)),
}
_BUILT_HERE = Timing(0.12, 0)  # The card is there already, or nearly.
_BUILT_HERE_BY_A_LEARNER = Timing(0.2, 1.1)
_READING_A_SUM, _HEARING_A_SUM = 0.2, 1.1
_MOST_SUMS_READ = 3


def timing(step: TableStep, *, is_learner: bool) -> Timing:
    plain, slower = _TIMINGS[step.kind]
    usual = slower if is_learner else plain
    if step.is_built_here and step.kind is StepKind.LAID:
        return Timing(0.16, 0)
    if step.kind is not StepKind.PLAYED or step.selection is None:
        return usual
    if step.is_built_here:
        return _BUILT_HERE_BY_A_LEARNER if is_learner else _BUILT_HERE
    sums = [len(made.terms) > 1 for made in step.selection.sums]
    more = _HEARING_A_SUM * sums[-1] if is_learner else _READING_A_SUM * min(_MOST_SUMS_READ, sum(sums))
    return usual._replace(lasts=usual.lasts + more)
