"""Which stored state of a match is the one to continue. No clock has a say in it."""

from collections.abc import Callable, Iterable

from tabinet.storage.records import Record
from tabinet.storage.summaries import Summary

_Progress = tuple[bool, int, bool, int]


def is_next_deal(record: Record, earlier: Record) -> bool:
    now, then = record.sitting, earlier.sitting
    if now.match:
        same_match = now.match == earlier.match
    else:  # Stored by release 1.0, which gave a match no id.
        same_match = not then.match and (now.chairs, now.target) == (then.chairs, then.target)
    return then.over and same_match and now.earlier == (*then.earlier, then.scores)


def _progress(game: Summary, moves_reached: int = 0) -> _Progress:
    return game.ends_match, game.deal, game.over, 0 if game.over else moves_reached


def furthest_states(records: Iterable[Record], finished: Callable[[], Iterable[Summary]]) -> list[Record]:
    """The records without those whose match has got further, in another of them or in a finished deal."""
    states = [(record, _progress(Summary.of(record), record.moves_reached)) for record in records]
    furthest: dict[str, _Progress] = {}
    for record, progress in states:
        if record.match:
            furthest[record.match] = max(progress, furthest.get(record.match, progress))
    for game in finished() if furthest else ():
        if game.match in furthest:
            furthest[game.match] = max(_progress(game), furthest[game.match])
    return [record for record, progress in states if not record.match or progress == furthest[record.match]]
