"""Words as the phonemes that the speech model reads. espeak-ng drafts them, and this corrects its draft."""

import re
import subprocess
import tomllib
from functools import cache
from pathlib import Path

_CORRECTIONS = tomllib.loads(Path(__file__).with_name("pronunciation.toml").read_text(encoding="utf-8"))
_WORD = re.compile(r"\w+(?:[-']\w+)*")


def phonemes(words: str, language: str) -> str:
    """Numbers must be spelled out already."""
    if whole := _CORRECTIONS[language].get("clips", {}).get(words):
        return str(whole)
    words = words.replace("… ", ", ").replace("…", ".")
    words = re.sub(r"[^\w\s'.,!?-]", "", re.sub(r"\s*[:;—–]", ",", words))
    if language == "ro":
        return _WORD.sub(lambda word: _romanian(word[0]), words)
    # An English word sounds as its neighbours make it, so a whole clause is drafted at once.
    words = _WORD.sub(lambda word: _CORRECTIONS["en"]["words"].get(word[0].lower(), word[0]), words)
    return re.sub(r"\w[^.,!?]*", lambda clause: _draft(clause[0], "en", "en-us"), words)


def _romanian(word: str) -> str:
    known: dict[str, str] = _CORRECTIONS["ro"]["words"]
    if found := known.get(word.lower()):
        return found
    if len(word) > 5 and word.endswith(("ele", "ile")):
        # The article does not move the stress, but espeak-ng does: "grupele" is "grupe" and "le".
        return re.sub("(?<=[ʧʤ])$|ʲ$", "i", _romanian(word[:-2])) + "le"
    draft = _draft(word.lower(), "ro", "ro")
    return draft.replace("ˈ", "") if word.lower() in _CORRECTIONS["ro"]["unstressed"] else draft


@cache
def _draft(words: str, language: str, espeak_voice: str) -> str:
    command = ["espeak-ng", "-q", "--ipa", "-v", espeak_voice]
    draft = " ".join(subprocess.check_output(command, input=words, encoding="utf-8").split())
    for pattern, replacement in _CORRECTIONS[language]["sounds"]:
        draft = re.sub(pattern, replacement, draft)
    return draft
