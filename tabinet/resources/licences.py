"""The works that ship with the game, and their licences."""

from functools import cache

import msgspec

from tabinet.resources import asset


class Work(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One entry of assets/licences/index.toml."""

    name: str
    licence: str
    texts: tuple[str, ...]
    credit: str = ""
    source: str = ""
    binaries: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """The whole licence, in its own English and with its own line breaks."""
        texts = [asset("licences", name).read_text(encoding="utf-8").strip("\n") for name in self.texts]
        return "\n\n".join(filter(None, [self.credit, self.source and f"Source code: {self.source}", *texts]))


@cache
def bundled() -> tuple[Work, ...]:
    """The game itself, then everything that it is built on."""
    index = asset("licences", "index.toml").read_bytes()
    return msgspec.toml.decode(index, type=dict[str, tuple[Work, ...]])["work"]
