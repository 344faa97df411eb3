import re
from datetime import date, datetime
from html.parser import HTMLParser
from io import BytesIO
from itertools import islice
from operator import add, mul, sub, truediv
from random import Random

import pytest
from openpyxl import load_workbook

from build_scripts.gallery.tours.players import practice, schooling
from tabinet.learning.attempts import MISSED, PUZZLE, RIGHT, Attempt
from tabinet.learning.knowledge import SkillStatus
from tabinet.learning.progress import Progress
from tabinet.learning.report import make_report, weak_facts
from tabinet.learning.syllabus import CROSSING_TEN, SKILLS, TAKING_AWAY, TO_FIVE, TO_TEN
from tabinet.learning.variety import own_puzzles, varied_puzzles
from tabinet.people.portraits import PORTRAITS
from tabinet.people.profile import Profile, SetTask
from tabinet.reports.cards import PaperCard
from tabinet.reports.labels import labels_of
from tabinet.reports.overview import pupil_row, task_heading
from tabinet.reports.progress_pages import class_page, report_page
from tabinet.reports.spreadsheet import class_workbook
from tabinet.reports.worksheet import Difficulty, Worksheet, without_repeats, worksheets
from tabinet.resources.texts import language, set_language
from tabinet.rules import Card, Move, Rules
from tabinet.rules.cards import NumberCard
from tabinet.rules.positions import position

TASK = SetTask("task", "to-five", 10, 1.79e9)
EASY = Difficulty.EASY.value
TODAY = date(2026, 3, 1)
WITH_NUMBER_CARDS = [skill for skill in SKILLS.values() if skill.families]
WITH_TABINET_CARDS = [skill for skill in SKILLS.values() if not skill.families]
NAMES = ["<b>ș</b>", "=1+1", '"Ana"; & {name},=2', "../NUL", "@Ioniță"]


@pytest.fixture(scope="module")
def progress():
    return Progress(practice(11))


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


def rows_of(names, attempts=()):
    pupils = [Profile(f"p{n}", name, ("owl", "cat")[n % 2], tasks=(TASK,)) for n, name in enumerate(names)]
    return [pupil_row(pupil, label, attempts) for pupil, label in zip(pupils, labels_of(pupils), strict=True)]


def sheet(skill, seed=1, levels=EASY, name="", length=8):
    return Worksheet(name, without_repeats(varied_puzzles(skill, levels, Random(seed)), length))


def answers(outcomes, sums="8+5", topic="crossing-ten"):
    kinds = {"+": RIGHT, "-": MISSED}
    return [
        Attempt(kind=PUZZLE, topic=topic, outcome=kinds[each], sums=sums, chance=0.15) for each in outcomes
    ]


def printed_rows(page):
    """Each row's hand and table, as cards with their drawings, and the row itself."""
    for row in page.split('<div class="row">')[1:]:
        halves = row.split('class="table"')[:2]
        yield (
            *(re.findall(r'(?s)(circled)?" viewBox[^>]*label="(\w+)"(.*?)</svg>', half) for half in halves),
            row,
        )


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_in_pages_that_load_nothing(name, progress, spoken):
    pages = (
        report_page([(name, make_report(progress))], TODAY),
        worksheets("", [sheet(TO_TEN, name=name)] * 2),
        class_page("", rows_of([name]), [TASK], TODAY),
        class_page(name, [], [], TODAY),
    )
    for page in pages:
        assert name in text_of(page)
        assert not re.search(rb"src=|href=|url\(|<script|@import", page)


@pytest.mark.parametrize("name", [*NAMES, "#N/A", "007"])
def test_a_name_stays_text_in_a_spreadsheet(name, spoken):
    book = load_workbook(BytesIO(class_workbook(rows_of([name, "Ștefan"]), [TASK])))
    assert [(cell.value, cell.data_type) for cell in book.worksheets[0]["A"][1:]] == [
        (name, "s"),
        ("Ștefan", "s"),
    ]


def test_the_spreadsheet_has_a_row_a_pupil_and_a_column_a_skill_in_use():
    attempts = answers("+--+-" * 2) + practice(1, 4, occasion=TASK.id)
    book = load_workbook(BytesIO(class_workbook(rows_of(["Pop Ana", "Ana Pop", "Dan"], attempts), [TASK])))
    header, *rows = book.worksheets[0].values
    assert [row[0] for row in rows] == ["Pop Ana (owl on yellow)", "Ana Pop (cat on yellow)", "Dan"]
    assert {skill.title for skill in SKILLS.values()} & set(header) == {
        "Sums to 5",
        "Sums to 10",
        "Crossing ten",
    }
    dan = dict(zip(header, rows[2], strict=True))
    assert (dan["Crossing ten"], dan["Needs help with"]) == (0.4, "Crossing ten")
    assert (dan["Answers"], rows[2][-1]) == (14, 4)


@pytest.mark.parametrize(
    ("outcomes", "status"),
    [
        ("", SkillStatus.NOT_MET),
        ("---", SkillStatus.TOO_EARLY),
        ("++----", SkillStatus.NEEDS_HELP),
        ("+++-", SkillStatus.TOO_EARLY),
        ("+++--" * 3, SkillStatus.COMING_ALONG),
        ("-" * 40 + "+" * 15, SkillStatus.SURE),
        ("+" * 90 + "-" * 9, SkillStatus.NEEDS_HELP),
    ],
)
def test_only_recent_answers_decide_who_needs_help(outcomes, status):
    (row,) = rows_of(["Ana"], answers(outcomes))
    assert row.verdicts[CROSSING_TEN].status is status
    assert row.written_needs == ("Crossing ten (8\xa0+\xa05)" if status is SkillStatus.NEEDS_HELP else "")


@pytest.mark.parametrize(
    ("outcomes", "status", "sentence"),
    [
        (
            "-" * 20 + "+" * 20,
            SkillStatus.SURE,
            "Adds past 10 with confidence.",
        ),
        ("+" * 20 + "-" * 20, SkillStatus.NEEDS_HELP, "No longer manages to add past 10."),
    ],
)
def test_her_report_the_class_page_and_the_spreadsheet_agree(outcomes, status, sentence):
    log, needs = answers(outcomes), "Crossing ten" if status is SkillStatus.NEEDS_HELP else None
    own = report_page([("Ana", make_report(Progress(log)))], TODAY)
    assert sentence in text_of(own)
    assert f"Crossing ten\n{status.title}" in text_of(own)
    page = class_page("", rows_of(["Ana"], log), [], TODAY).decode()
    assert re.findall(r'<td class="figure (\w+)">', page) == [status.name.lower()]
    assert f".{status.name.lower()} {{ background" in page
    header, row = load_workbook(BytesIO(class_workbook(rows_of(["Ana"], log), []))).worksheets[0].values
    assert row[header.index("Needs help with")] == needs


def test_the_printed_report_has_no_share_of_answers_and_no_matches(progress):
    def printed(progress):
        return text_of(
            re.sub(rb"(?s)<style>.*</style>", b"", report_page([("", make_report(progress))], TODAY))
        )

    assert "Crossing ten" in printed(progress)
    assert not re.search("%|Matches", printed(progress))


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_the_pages_advise_the_same_sum_break_none_and_give_no_total(skill, spoken):
    sums = skill.make_puzzle(2, Random(1)).logged
    log = answers("-" * 8, "5", "matches") + answers("-" * 8, sums, skill.key)
    log = log if skill in (TO_TEN, TAKING_AWAY, CROSSING_TEN) else log[8:]
    report, [row] = make_report(Progress(log)), rows_of(["Ana"], log)
    printed = text_of(re.sub(rb"(?s)<style>.*</style>", b"", report_page([("Ana", report)], TODAY)))
    assert report.activity.text in printed
    assert not re.search(r"[\d?] [+−×÷:=]|[+−×÷=] [\d?]|\d+ (of|din) \d+|\w: \d+$", printed, re.MULTILINE)
    assert row.written_needs.startswith(skill.title)
    assert report.activity.sums in row.written_needs
    _header, cells = load_workbook(BytesIO(class_workbook([row], []))).worksheets[0].values
    assert not report.activity.sums or report.activity.sums in cells


def test_every_portrait_has_words_of_its_own(spoken):
    twins = [Profile("p", "Ana", picture, colour=colour) for picture, colour in PORTRAITS]
    assert len(set(map(str, labels_of(twins)))) == len(PORTRAITS) >= 40


def test_no_english_is_left_on_romanian_pages(progress):
    def words(code):
        set_language(code)
        pages = [report_page([("", make_report(progress)), ("", make_report(Progress()))], TODAY)]
        pages.append(report_page([("", make_report(Progress(schooling())))], TODAY))
        pages += [worksheets(skill.title, [sheet(skill)]) for skill in SKILLS.values()]
        pages.append(class_page("", rows_of([""], practice(11)), [TASK], TODAY))
        text = "".join(text_of(re.sub(rb"(?s)<style>.*</style>", b"", page)) for page in pages)
        return set(re.findall(r"[^\W\d_]{4,}", text))

    before = language()
    try:
        assert words("ro") & words("en") == {"Tabinet"}
    finally:
        set_language(before)


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("skill", WITH_TABINET_CARDS, ids=repr)
def test_the_circled_answers_are_legal_moves(skill, difficulty):
    page = worksheets("", [sheet(skill, skill.key, difficulty.value)]).decode()
    rows = list(printed_rows(page.split("<section")[2]))
    assert len(rows) == 8
    for hand, table, row in rows:
        [card], taken = (
            [Card.parse(name) for circled, name, _art in half if circled] for half in (hand, table)
        )
        rules = Rules() if card.value > 10 or "1 or 11" in row else Rules(highest=10)
        game = position(str(card), table=" ".join(name for _circled, name, _art in table), rules=rules)
        assert set(taken) <= set(game.apply(Move(card, taken)).piles[0])
        assert taken
        target = rules.target(card)
        for line in re.findall(r"<p>([\d +−=]+)</p>", row) or [None]:
            numbers = list(map(int, re.findall(r"\d+", line)))
            whole, *parts = numbers if "−" in line else numbers[::-1]
            assert whole == target == sum(parts or [whole])


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_no_row_repeats_on_a_page(skill):
    for seed in range(40 if skill is TO_FIVE else 3):
        page = worksheets("", [sheet(skill, seed)]).decode().split("<section")[1]
        looks = {
            tuple(tuple(sorted(name[:-1] for _circled, name, _art in half)) for half in (hand, table))
            for hand, table, _row in printed_rows(page)
        }
        assert len(looks) == 8


def test_a_class_gets_a_sheet_each_and_one_list_of_answers():
    sheets = [sheet(TAKING_AWAY, seed, name=name, length=16) for seed, name in enumerate("ABC")]
    *pages, key = worksheets("", sheets).decode().split("<section")[1:]
    assert [re.search("<h1><bdi>(.*?)<", page)[1] for page in pages] == list("AABBCC")
    assert len(re.findall(r"<li>\d+ − \d+ = \d+</li>", key)) == 48


def test_a_childs_worksheet_starts_with_the_weak_facts(progress):
    weak, puzzles = weak_facts(progress)[:8], without_repeats(own_puzzles(progress, EASY, Random(1)), 8)
    assert weak
    assert [tuple(sorted(puzzle.sums[0])) for puzzle in puzzles[: len(weak)]] == [f.parts for f in weak]


def test_a_beginners_own_sheet_has_her_sums_no_matches_and_an_ace_that_is_one():
    progress = Progress(answers("--+", "4", "matches") + answers("-", "1+3", "to-five"))
    puzzles = list(islice(own_puzzles(progress, EASY, Random(1)), 24))
    assert [sorted(puzzle.sums[0]) for puzzle in puzzles[:2]] == [[1, 3], [1, 3]]
    assert all(len(puzzle.sums[0]) == 2 and sum(puzzle.sums[0]) <= 10 for puzzle in puzzles)
    rows = printed_rows(worksheets("", [Worksheet("Ana", puzzles)]).decode())
    aces = [art for hand, table, _row in rows for _circled, name, art in hand + table if name[0] == "A"]
    assert {tuple(re.findall(r'font-size="(?:23|13)"[^>]*>([^<]*)<', art)) for art in aces} == {("1",)}


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("skill", WITH_NUMBER_CARDS, ids=repr)
def test_the_circled_number_cards_make_the_printed_answer(skill, difficulty, spoken):
    _head, asked, solved = worksheets("", [sheet(skill, 1, difficulty.value)]).decode().split("<section")
    assert all('class="box"' in row for _hand, _table, row in printed_rows(asked))
    signs = {"+": add, "−": sub, "×": mul, ":" if spoken == "ro" else "÷": truediv}
    rows = list(printed_rows(solved))
    assert len(rows) == 8
    for hand, table, row in rows:
        [(first, sign, second, result)] = re.findall(r"<p>(\d+) (.) (\d+) = (\d+)</p>", row)
        assert signs[sign](int(first), int(second)) == int(result)
        assert [name[:-1] for circled, name, _art in hand if circled] == [result]
        assert sorted(name[:-1] for circled, name, _art in table if circled) == sorted([first, second])


def test_a_number_card_on_paper_has_its_tens_and_ones_within_its_edge():
    for number in range(1, 101):
        blocks = PaperCard(NumberCard(number, "a"), Rules()).blocks
        assert sum(sum(block.rows) for block in blocks) == number
        assert sum(block.is_ten for block in blocks) == number // 10
        assert all(0 < each.x < 60 - 5 * each.pitch and 27 < each.y < 84 - 2 * each.pitch for each in blocks)


def test_a_class_in_every_skill_keeps_each_column_and_her_sums():
    page = class_page("", rows_of(["Ana"], schooling()), [], TODAY).decode()
    assert page.count('<td class="figure ') == len(SKILLS)
    assert re.search(r'<td class="needs">\d\xa0×\xa0\d, \d\xa0×\xa0\d</td>', page)


@pytest.mark.parametrize(
    ("days_later", "marks"), [(0, ["2", "1"]), (7, ["of 28 Sep 2026", "of 21 Sep 2026"])]
)
def test_a_task_that_was_set_again_has_a_heading_of_its_own(monkeypatch, days_later, marks):
    monkeypatch.setattr("time.time", lambda: 1.8e9)
    first = SetTask("first", "to-five", 10, datetime(2026, 9, 21, 10).timestamp())
    tasks = [SetTask("again", "to-five", 10, first.time + days_later * 86_400), first]
    assert [task_heading(task, tasks) for task in tasks] == [f"Task {mark}: Sums to 5" for mark in marks]
    headings = [
        cell.value for cell in load_workbook(BytesIO(class_workbook(rows_of(["Ana"]), tasks))).active[1]
    ]
    assert headings[-4] != headings[-2]
