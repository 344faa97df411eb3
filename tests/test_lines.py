from random import Random

import pytest

from build_scripts.voice import catalogue
from tabinet.learning.feedback import correction
from tabinet.learning.hints import hints
from tabinet.learning.naming import sum_line
from tabinet.resources import numerals
from tabinet.resources.lines import PAUSE, Line, clip_name, number_line, spoken
from tabinet.resources.texts import LANGUAGES, set_language
from tabinet.rules import Game, Rules
from tabinet.rules.adding import Sum, read_sums
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.positions import parse_cards


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


@pytest.mark.parametrize(
    ("language", "cards", "text", "clips"),
    [
        ("ro", "9S 4D", "9 + 4 = 13", "noua plus patru fac treisprezece"),
        ("ro", "6S", "6 + ? = 13", "sase si-cu-cat-fac treisprezece"),
        ("en", "9S 6D", "9 + 6 = 15", "nine plus six makes fifteen"),
    ],
)
def test_a_sum_is_said_as_it_is_written(language, cards, text, clips):
    set_language(language)
    assert sum_line(Sum.of(parse_cards(cards), 13)) == Line(text, tuple(clips.split()))


def test_a_wrong_pick_is_told_what_it_is_and_what_is_needed():
    set_language("ro")
    assert correction(Sum.of(parse_cards("6S"), 3)).text.startswith("Ai ales 6, dar îți trebuie 3.")


def test_each_sentence_is_a_clip_and_a_name_is_only_shown():
    line = spoken("Well done, {name}! Take {count}.", name="{Ana}. B", count=2)
    assert line == Line("Well done, {Ana}. B! Take 2.", ("well-done", PAUSE, "take", "two"))


@pytest.mark.parametrize(
    ("number", "counted", "words"),
    [
        (1, "", "unu"),
        (1, "punct", "un"),
        (1, "carte", "o"),
        (2, "", "doi"),
        (12, "cărți", "douăsprezece"),
        (21, "puncte", "douăzeci și unu"),
        (102, "puncte", "o sută două"),
        (100, "", "o sută"),
    ],
)
def test_a_romanian_number_agrees_with_what_it_counts(number, counted, words):
    assert " ".join(numerals.in_words(number, "ro", counted)) == words


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_numbers_are_said_alike(language):
    set_language(language)
    assert len({number_line(number).clips for number in range(200)}) == 200
    assert number_line(200) == Line("200")


def test_long_sentences_that_start_alike_have_names_of_their_own():
    one, other = (clip_name("a very long sentence " * 5 + end) for end in ("here", "there"))
    assert one != other
    assert len(one) < 64


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hint_sum_and_correction_of_whole_games_is_in_the_catalogue(language):
    set_language(language)
    known, random = {PAUSE, *catalogue.clips(language)}, Random(0)
    for seed, highest in enumerate((5, 10, 14, 14)):
        rules = Rules(highest=highest)
        game = Game.start(numbered_deck(seed, rules), 2, rules)
        while not game.is_over:
            steps = hints(game.view(game.turn))
            sums = read_sums(random.sample(rules.pack, random.randint(1, 9)), random.randint(1, highest))
            wrong = [correction(made) for made in sums if not made.is_complete]
            for line in (*(step.line for step in steps), *map(sum_line, sums), *wrong):
                assert line.clips
                assert set(line.clips) <= known, line
            game = game.apply(steps[-1].move)
