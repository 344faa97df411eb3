"""Makes one player of two on this computer who are the same child."""

from collections.abc import Sequence

from tabinet.people import details
from tabinet.people.profile import Profile
from tabinet.storage.store import Store


def join(store: Store, players: Sequence[Profile]) -> Profile:
    """The guest's heir is the one who stays, since the guest's games are hers. Raises RecordError."""
    kept, *others = sorted(players, key=lambda each: not each.was_guest)
    for other in others:
        store.exports.merge(store.exports.player_file(other.id), kept.id)
        store.profiles.join(kept.id, other)
        kept = store.profiles.update(details.merged(store.profiles.get(kept.id) or kept, other))
    return kept


def join_into(store: Store, spare: Profile, player: Profile) -> Profile:
    """The child goes on with the name, picture and class of `player`."""
    joined = join(store, [player, spare])
    return store.profiles.edit(
        joined.id,
        name=player.name,
        full_name=player.full_name,
        picture=player.picture,
        colour=player.colour,
        class_name=player.class_name,
    )
