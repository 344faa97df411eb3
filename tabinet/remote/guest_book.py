"""The pages that were let in at this computer, so that they need not be let in again."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from hashlib import sha256

from tabinet.play.identity import FindProfile, present_profile
from tabinet.play.sitting import Player

_SECRET_BYTES = 16
_MOST_GUESTS = 24


def new_secret() -> str:
    return secrets.token_hex(_SECRET_BYTES)


def proof_of(secret: str) -> str:
    """The secret cannot be worked out from it, so it may be stored and passed on."""
    return sha256(secret.encode()).hexdigest()[: 2 * _SECRET_BYTES]


class GuestBook:
    """Records travel, and this does not: a proof in a record counts only if it is written here too."""

    def __init__(
        self, guests: Iterable[Player], find: FindProfile, keep: Callable[[tuple[Player, ...]], object]
    ) -> None:
        self._by_proof = {player.proof: player for player in guests if player.proof}
        self._find, self._keep = find, keep

    def player(self, proof: str) -> Player | None:
        """As whom that page last sat down. A stored player who has been deleted is nobody."""
        player = self._by_proof.get(proof)
        if player is None or player.profile is None:
            return player
        if profile := present_profile(player, self._find):
            return replace(player, name=profile.name, profile=profile.id, picture=profile.picture)
        return None

    def write(self, player: Player) -> None:
        """A stored player's name is left out, so that it goes when she is erased."""
        self._by_proof.pop(player.proof, None)
        self._by_proof[player.proof] = replace(
            player, name="" if player.profile else player.name, formerly=""
        )
        self._save()

    def strike(self, proof: str) -> None:
        if self._by_proof.pop(proof, None):
            self._save()

    def _save(self) -> None:
        self._keep(tuple(self._by_proof.values())[-_MOST_GUESTS:])
