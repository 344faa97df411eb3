"""Who sits in a chair, and so whose results and answers are made there."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from tabinet.people.names import clean_name
from tabinet.people.portraits import is_portrait
from tabinet.people.profile import Profile
from tabinet.play.sitting import Player, Sitting

FindProfile = Callable[[str | None], Profile | None]  # By an id or an alias. It finds deleted ones too.


def player_of(profile: Profile | None) -> Player:
    """The guest, who has no profile, sits down without a name. A player without a name has her picture."""
    if profile is None:
        return Player()
    return Player(profile.name, profile=profile.id, picture="" if profile.name else profile.picture)


def present_profile(player: Player, find: FindProfile) -> Profile | None:
    """None unless this is a stored player who is on this computer and has not been deleted."""
    profile = find(player.profile)
    return profile if profile and profile.deleted is None else None


def anonymous(player: Player) -> Player:
    """All that is left in the chair of someone who was erased."""
    return Player(profile=player.profile, remote=player.remote)


def clean_chairs(chairs: tuple[Player, ...]) -> tuple[Player, ...]:
    """The players with names and pictures that can be drawn."""
    return tuple(map(_clean_player, chairs))


def _clean_player(player: Player) -> Player:
    name = clean_name(player.name)
    picture = player.picture if player.picture and is_portrait(player.picture) else ""
    is_clean = (name, picture) == (player.name, player.picture)
    return player if is_clean else replace(player, name=name, picture=picture)


class Identity(NamedTuple):
    """A stored player, or the guest. Storage has gathered her id, aliases and guest's key into `keys`."""

    keys: Collection[str]
    player: Player = Player()  # As she sits down today.

    def chair_in(self, players: Sequence[Player], owner: str | None = None) -> int | None:
        """The chair with her profile, or else the first nameless person's, unless another owns the game.

        Someone with a name but no profile, or on a phone, is a visitor, whose chair is nobody's.
        """
        nameless = None
        for chair, player in enumerate(players):
            if player.profile in self.keys:
                return chair
            if nameless is None and not (player.level or player.profile or player.name or player.remote):
                nameless = chair
        return nameless if self.owns(owner) else None

    def owns(self, owner: str | None) -> bool:
        """A game's owner was the current player when it began. A game that has none is everyone's."""
        return owner is None or owner in self.keys

    def chair_to_watch(self, players: Sequence[Player]) -> int:
        """Where she sees a game from: her own chair, or else the first person's."""
        own = self.chair_in(players)
        people = (chair for chair, player in enumerate(players) if player.is_person)
        return next(people, 0) if own is None else own

    def seat_to_watch(self, sitting: Sitting) -> int:
        return sitting.seat_of(self.chair_to_watch(sitting.players))

    def seat_at_screen(self, sitting: Sitting) -> int:
        """Whose side the table may call "Us": hers, unless she plays from a phone and others do not."""
        own, here = self.seat_to_watch(sitting), sitting.people_here
        return own if own in here or not here else here[0]

    def learner_in(self, players: Sequence[Player], chair: int) -> Player | None:
        """Whose log gets the answers given in this chair while she is the current player, if anyone's."""
        if chair == self.chair_in(players):
            return self.player
        return players[chair] if players[chair].profile else None
