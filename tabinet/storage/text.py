"""The text of a file that a person brings."""

from tabinet.resources.texts import _
from tabinet.storage.errors import RecordError

# Unicode in all its forms, and Notepad's and Excel's "ANSI" on a Romanian Windows.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1250"]


def text_of(data: bytes) -> str:
    """Without a byte-order mark. Raises RecordError if the bytes are no text."""
    from charset_normalizer import from_bytes

    # The usual threshold refuses what does not look like prose, as lists of cards or names do not.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    if not matches:
        raise RecordError(_("This is not a text file."))
    # For the same reason its favourite can be a garbled reading of good UTF-8, so our order decides.
    likeliest = min(
        matches,
        key=lambda match: (
            "\0" in str(match).rstrip("\0"),
            match.encoding != "utf_8",
            match.encoding != "cp1250",
        ),
    )
    return str(likeliest)
