"""The page's own texts, in every language. All that depends on the game comes with each screen."""

import msgspec

from tabinet.people.portraits import PICTURES
from tabinet.resources.texts import LANGUAGES, _, in_language, language


def _words() -> dict[str, str]:
    return {
        "name": _("What is your name?"),
        "picture": _("Choose your picture"),
        "knock": _("I want to play"),
        "waiting": _("Ask someone at the computer to let you in."),
        "refused": _("You have no seat in this game."),
        "again": _("Ask again"),
        "lobby": _("You are in! The game is started at the computer."),
        "free": _("Free seat"),
        "elsewhere": _("Your cards are open in another window."),
        "here": _("Play here"),
        "lost": _("Looking for the computer… Is this phone on the same Wi-Fi?"),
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
        "ready": _("Waiting for the others…"),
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
