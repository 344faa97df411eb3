"""For merging.py, until it uses `Record.summary`."""

from collections.abc import Collection

from msgspec.structs import asdict

from tabinet.play import summary
from tabinet.play.identity import Identity
from tabinet.storage.records import Record


class Summary(summary.Summary, frozen=True):
    @classmethod
    def of(cls, record: Record) -> "Summary":
        return cls(**asdict(record.summary))

    def chair_of(self, who: Collection[str]) -> int | None:  # type: ignore[override]
        return super().chair_of(Identity(who))
