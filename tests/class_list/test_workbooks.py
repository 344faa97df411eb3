"""The `hidden` samples were saved by LibreOffice: a hidden sheet, hidden rows, errors and a line break."""

import os
import sys
import time
from pathlib import Path

import pytest

from build_scripts.bench._awkward_lists import AWKWARD_LISTS, ONE_PUPIL, text_cell, xlsx
from tabinet.class_list import workbooks
from tabinet.class_list.reading import read_class_list
from tabinet.cli import main
from tabinet.storage.errors import RecordError

SAMPLES = Path(__file__).with_name("samples")
KINDS = ["xlsx", "xls", "ods"]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (path := tmp_path / "list.xlsx").write_bytes(data)
        return path

    return save


@pytest.mark.parametrize("kind", KINDS)
def test_the_pupils_are_those_that_the_teacher_sees(kind):
    found = read_class_list(SAMPLES / f"hidden.{kind}")
    assert (found.names, found.class_name) == (("Albu Dan", "Bălan Ștefan", "Pop Ana", "Rusu Mihai"), "II B")
    assert found.choices[0].place == "C (Nume)"


@pytest.mark.parametrize(
    "data",
    [
        xlsx([ONE_PUPIL], namespace="http://purl.oclc.org/ooxml/spreadsheetml/main"),
        xlsx([ONE_PUPIL], styles="<fills><fill/></fills>"),
        xlsx(["<row>" + text_cell("Pop_x000D_\nAna") + "</row>"]),
        xlsx([f'{ONE_PUPIL}<row hidden="true">{text_cell("Albu Dan")}</row>']),
    ],
    ids=["strict", "empty fill", "line break", "hidden row without a number"],
)
def test_a_workbook_as_other_programs_write_it(saved, data):
    assert read_class_list(saved(data)).names == ("Pop Ana",)


@pytest.mark.parametrize("kind", KINDS)
def test_a_password_is_named(kind):
    with pytest.raises(RecordError, match="no password"):
        read_class_list(SAMPLES / f"password.{kind}")


def test_a_row_beyond_any_sheet_is_not_blamed_on_a_password(saved):
    with pytest.raises(RecordError, match=r"Copy the names into a new one\.$"):
        read_class_list(saved(xlsx([ONE_PUPIL, '<row r="2000000000"><c r="A2000000000"/></row>'])))


def test_a_cut_workbook_is_refused(saved):
    with pytest.raises(RecordError, match="cannot be read"):
        read_class_list(saved((SAMPLES / "hidden.xls").read_bytes()[:3000]))


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS does not limit a process's memory")
@pytest.mark.parametrize(
    "name",
    [
        "a cell at CZ1000000, in lower case",
        "many styles",
        "one long string, shared by many cells",
        "repeated rows and columns",
    ],
)
def test_a_small_file_that_asks_for_all_the_memory_is_refused_in_one_line(saved, capfd, name):
    assert main(["names", str(saved(AWKWARD_LISTS[name]()))]) == 2
    output, error = capfd.readouterr()
    assert (output, error.count("\n")) == ("", 1)
    assert "the names" in error


@pytest.mark.parametrize("place", ["XFD100", "IV5000", "Z65536", "B1048576", "XFD1048576", "A2000000000"])
def test_a_stray_cell_far_from_the_list_is_left_out(saved, place):
    stray = f'<row><c r="XFC2" s="0"/>{text_cell("Albu Dan", "A2")}{text_cell("de verificat", place)}</row>'
    assert read_class_list(saved(xlsx([ONE_PUPIL + stray]))).names == ("Pop Ana", "Albu Dan")


def test_a_pupil_at_the_end_of_a_long_filtered_export_is_no_stray_cell(saved):
    def row(number, name, hidden):
        return f'<row r="{number}" hidden="{hidden}">{text_cell(name, f"A{number}")}</row>'

    others = "".join(row(number, "Rusu Mihai", 1) for number in range(9900, 10_200))
    data = xlsx([ONE_PUPIL + others + row(10_200, "Albu Dan", 0)])
    assert read_class_list(saved(data)).names == ("Pop Ana", "Albu Dan")


def before_reading(monkeypatch, fate, seconds=None):
    """The reader's process does `fate`. If it survives, it reads."""
    step = workbooks.ProcessRunner.step

    def fated_step(process, job, call, patience):
        if call[0] is workbooks._read:
            step(process, job, fate, seconds or patience)
        return step(process, job, call, patience)

    monkeypatch.setattr(workbooks.ProcessRunner, "step", fated_step)


@pytest.mark.parametrize(
    ("fate", "seconds"),
    [((os.abort, ()), None), ((input, ()), 0.05), ((sum, (range(10**12),)), None)],
    ids=["dies", "hangs", "works without end"],
)
def test_a_reader_that_gives_no_answer_is_a_refusal(monkeypatch, fate, seconds):
    before_reading(monkeypatch, fate, seconds)
    with pytest.raises(RecordError, match="Copy the names"):
        read_class_list(SAMPLES / "hidden.xlsx")


def test_a_reader_that_a_busy_computer_keeps_waiting_still_reads(monkeypatch):
    before_reading(monkeypatch, (time.sleep, (1.6,)))
    assert len(read_class_list(SAMPLES / "hidden.xlsx").names) == 4


def test_a_reader_that_cannot_start_gives_advice(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(RecordError, match="on this computer"):
        read_class_list(SAMPLES / "hidden.xlsx")


def test_a_panic_of_the_library_is_a_refusal(monkeypatch):
    def panic(_data):
        raise BaseException

    monkeypatch.setattr(workbooks, "_visible_sheets", panic)
    assert workbooks._read(b"") is workbooks._Refusal.UNREADABLE
