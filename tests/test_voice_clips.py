"""The committed clips against the lines in the source. docs/voice.md says how to render those missing."""

from collections import Counter

import pytest

from build_scripts.voice import catalogue, ledger
from build_scripts.voice.comparing import likeness, share_out
from tabinet.opponents import LEVELS
from tabinet.resources import asset
from tabinet.resources.texts import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_has_its_clips_and_no_clip_is_left_over(language):
    wanted = catalogue.clips(language)
    assert {path.stem for path in asset("voice", language).iterdir()} == set(wanted)
    assert {name: entry.words for name, entry in ledger.read(language).items()} == wanted


@pytest.mark.parametrize(
    ("first", "second", "clip"),
    [
        ("Gata? Ia o carte.", "Gata! Pune o carte jos.", "gata"),
        ("Ia {card}, apoi stai.", "Ia {card} apoi, stai.", "apoi-stai"),
        ("Uite o fată.", "Uite o față.", "uite-o-fata"),
        ("Zece!", "Ai {total}.", "zece"),
    ],
)
def test_texts_that_differ_only_in_punctuation_or_accents_may_not_share_a_clip(first, second, clip):
    with pytest.raises(ValueError, match=f"would share the clip {clip}"):
        catalogue.clips_of([first, second], "ro")


def test_the_same_sentence_in_two_texts_has_one_clip():
    clips = catalogue.clips_of(["Gata! Ia o carte.", "Ai {total}, gata!"], "ro")
    assert (clips["gata"].lower(), clips["ia-o-carte"]) == ("gata!", "Ia o carte.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_animal_has_a_clip_of_its_own_for_every_line_that_a_child_can_meet(language):
    assert Counter(catalogue.speakers(language).values()) == dict.fromkeys(LEVELS, 19)


def test_the_clips_take_at_most_six_megabytes():
    assert 0 < sum(path.stat().st_size for path in asset("voice").rglob("*.opus")) <= 6_000_000


def test_what_was_heard_is_shared_out_among_the_clips():
    said = ["Ia-le pe amândouă!", "Bravo!", "treisprezece.", "Pune jos"]
    parts = share_out("Iale pe amandoua. 14, pune jos tot", said, "ro")
    assert parts == ["iale pe amandoua", "", "paisprezece", "pune jos tot"]
    good = [likeness(*pair, "ro") >= ledger.GOOD_LIKENESS for pair in zip(said, parts, strict=True)]
    assert good == [True, False, False, False]
