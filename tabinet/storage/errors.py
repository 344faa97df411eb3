"""What can be wrong with a file."""

import errno

from tabinet.resources.texts import _


class RecordError(ValueError):
    """A record or a player's file cannot be used. Its text is one translated line: cause and place."""

    def __init__(self, message: str) -> None:
        super().__init__(one_line(message))


class NewerFormat(RecordError):
    def __init__(self) -> None:
        super().__init__(_("It comes from a newer version of Tabinet. Update the game to open it."))


class FolderGone(OSError):
    """The data folder was moved, or its stick pulled out, while the game was open."""


def one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def system_cause(error: OSError) -> str:
    if isinstance(error, FolderGone):
        return _("Tabinet's folder is gone. Put it back, or plug its stick in again.")
    return {
        errno.ENOENT: _("There is no such file."),
        errno.EISDIR: _("This is a folder, not a file."),
        errno.EACCES: _("Permission was denied."),
        errno.ENOSPC: _("The disk is full."),
        errno.EDQUOT: _("The disk is full."),
        errno.EROFS: _("The disk is read-only."),
    }.get(error.errno or 0, error.strerror or str(error))
