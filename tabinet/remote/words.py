"""The page's own texts, in every language. All that depends on the game comes with each screen."""

import msgspec

from tabinet.people.portraits import PICTURES, picture_name
from tabinet.resources.texts import LANGUAGES, _, in_language, language


def _words() -> dict[str, str]:
    return {
        "name": _("What is your name?"),
        "picture": _("Choose your picture"),
        "knock": _("I want to play"),
        "waiting": _("Ask someone at the computer to let you in."),
        "refused": _("You have no seat in this game."),
        "removed": _("Someone at the computer has taken you out of this game."),
        "moved": _("Your seat has moved to another phone."),
        "team": _("The other team"),
        "ownTeam": _("Your team"),
        "stoodIn": _("The computer is playing for you."),
        "return": _("I am back"),
        "seat": _("My seat"),
        "resume": _("Back to the game"),
        "rename": _("Change my name"),
        "done": _("Done"),
        "leave": _("Leave the game"),
        "leaving": _("Do you want to leave? You give up your seat."),
        "stay": _("I am staying"),
        "again": _("Ask again"),
        "lobby": _("You are in! The game is started at the computer."),
        "free": _("Free seat"),
        "elsewhere": _("Your cards are open in another window."),
        "here": _("Play here"),
        "looking": _("Looking for the computer…"),
        "lost": _("Looking for the computer… Is this phone on the same Wi-Fi?"),
        "found": _("The computer is there again."),
        "blocked": _(
            "The computer is there, but this browser cannot join the game. "
            "Close the game's other pages, or try another browser, such as Chrome."
        ),
        "closed": _("The game was closed at the computer. This page waits for the next invitation."),
        "take": _("Take"),
        "lay": _("Lay down"),
        "cancel": _("Cancel"),
        "keep": _("Keep them"),
        "refuse": _("Refuse them"),
        "hint": _("Hint"),
        "undo": _("Undo"),
        "agree": _("I agree"),
        "disagree": _("No"),
        "last": _("The last cards"),
        "deal": _("In this deal"),
        "hand": _("Your hand"),
        "table": _("On the table"),
        "players": _("Players"),
        "score": _("Score"),
        "tooQuick": _("Too quick. Press again."),
        "log": _("What has happened"),
        **{picture: picture_name(picture).text for picture in PICTURES},
    }


def words_file() -> bytes:
    """A page starts in the computer's language."""
    words = {}
    for code in LANGUAGES:
        with in_language(code):
            words[code] = _words()
    return msgspec.json.encode(
        {"usual": language(), "languages": LANGUAGES, "words": words, "pictures": PICTURES}
    )
