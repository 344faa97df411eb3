import csv
import re
from datetime import date
from html.parser import HTMLParser
from io import StringIO
from random import Random

import pytest

from build_scripts.bench.learning import LEARNERS, practise
from tabinet.learning.progress import Progress
from tabinet.learning.report import weak_facts
from tabinet.learning.skills import Skill
from tabinet.reports.report_page import report_page
from tabinet.reports.spreadsheet import report_csv
from tabinet.reports.worksheet import PUZZLES, skill_worksheet, weak_facts_worksheet, weak_puzzles
from tabinet.resources.texts import language, set_language
from tabinet.rules import Card, Move, Rules
from tabinet.rules.positions import position

TODAY = date(2026, 3, 1)
NAMES = ["<b>ș</b>", "=1+1", '"Ana"; & {name},=2', "../NUL", "@Ioniță"]


@pytest.fixture(scope="module")
def progress():
    return practise(LEARNERS["average"], 120, 1)[0]


@pytest.fixture(params=["ro", "en"])
def spoken(request):
    before = language()
    set_language(request.param)
    yield request.param
    set_language(before)


def text_of(page):
    parser, parts = HTMLParser(), []
    parser.handle_data = parts.append
    parser.feed(page.decode())
    return "\n".join(parts)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_in_pages_that_load_nothing(name, progress, spoken):
    for page in report_page([(name, progress)], TODAY), weak_facts_worksheet(name, progress, Random(1)):
        assert name in text_of(page)
        assert not re.search(rb"src=|href=|url\(|<script|@import", page)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_in_a_spreadsheet(name, progress, spoken):
    data = report_csv([(name, progress), ("Ștefan", Progress())])
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(StringIO(data.decode("utf-8-sig")), delimiter=";" if spoken == "ro" else ","))
    assert {row[0] for row in rows[1:]} == {f"'{name}", "Ștefan"}
    assert {len(row) for row in rows} == {8}


def test_no_english_is_left_on_romanian_pages(progress):
    def words(code):
        set_language(code)
        pages = [report_page([("", progress), ("", Progress())], TODAY)]
        pages += [skill_worksheet(skill, Random(1)) for skill in Skill]
        text = "".join(text_of(re.sub(rb"(?s)<style>.*</style>", b"", page)) for page in pages)
        return set(re.findall(r"[^\W\d_]{4,}", text))

    before = language()
    try:
        assert words("ro") & words("en") == {"Tabinet"}
    finally:
        set_language(before)


@pytest.mark.parametrize("skill", Skill)
def test_the_circled_answers_are_legal_moves(skill):
    answers = skill_worksheet(skill, Random(skill.value)).decode().split("<section")[2]
    rows = answers.split('<div class="row">')[1:]
    assert len(rows) == PUZZLES
    for row in rows:
        hand, table = (
            re.findall(r'aria-label="(\w+)"(.*?)</svg>', half) for half in row.split('class="table"')
        )
        [card], taken = ([Card.parse(c) for c, art in half if 'rx="14"' in art] for half in (hand, table))
        rules = Rules() if card.value > 10 or "1 / 11" in row else Rules(highest=10)
        game = position(str(card), table=" ".join(name for name, _ in table), rules=rules)
        assert set(taken) <= set(game.apply(Move(card, taken)).piles[0])
        assert taken
        sums = re.findall(r"<p>([\d +]+) = (\d+)</p>", row)
        totals = {sum(map(int, left.split("+"))) for left, _ in sums}
        assert totals == {rules.target(card)} or (skill is Skill.MORE_AND_LESS and not totals)


def test_a_childs_worksheet_starts_with_the_weak_facts(progress):
    weak, puzzles = weak_facts(progress)[:6], weak_puzzles(progress, Random(1))
    assert weak
    assert [tuple(sorted(puzzle.sums[0])) for puzzle in puzzles[: len(weak)]] == weak
    assert len(puzzles) == len(weak_puzzles(Progress(), Random(1))) == PUZZLES
