"""How near what the recogniser wrote is to what was said."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from build_scripts.voice.catalogue import spelled_out
from tabinet.resources import numerals


def plain_words(text: str, language: str) -> list[str]:
    """Whisper writes digits or words, and accents or none, as it pleases."""
    text = re.sub(r"\d+", lambda n: n[0] if int(n[0]) <= numerals.HIGHEST else " ".join(n[0]), text)
    text = spelled_out(text.replace("+", " plus "), language).lower()
    text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.findall(r"[a-z]+", re.sub("['-]", "", text))


def likeness(said: str, heard: str, language: str) -> float:
    """From 0 to 1, the share of their letters that the two have in common."""
    one, other = ("".join(plain_words(text, language)) for text in (said, heard))
    return SequenceMatcher(None, one, other, autojunk=False).ratio()


def share_out(heard: str, said: Sequence[str], language: str) -> list[str]:
    """Cut what was heard in several clips into each clip's part. No word is dropped."""
    texts = ["".join(plain_words(text, language)) for text in said]
    words = plain_words(heard, language)
    clip_of = [clip for clip, text in enumerate(texts) for _letter in text]
    word_of = [place for place, word in enumerate(words) for _letter in word]
    votes: list[Counter[int]] = [Counter() for _word in words]
    for block in SequenceMatcher(None, "".join(texts), "".join(words), autojunk=False).get_matching_blocks():
        for step in range(block.size):
            votes[word_of[block.b + step]][clip_of[block.a + step]] += 1
    parts: list[list[str]] = [[] for _text in texts]
    clip = 0
    for word, vote in zip(words, votes, strict=True):
        clip = vote.most_common(1)[0][0] if vote else clip
        parts[clip].append(word)
    return [" ".join(part) for part in parts]
