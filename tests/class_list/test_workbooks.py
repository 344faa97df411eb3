"""The `hidden` samples were saved by LibreOffice: a hidden sheet, hidden rows, errors and a line break."""

import os
import sys
from pathlib import Path

import pytest

from build_scripts.bench._awkward_lists import AWKWARD_LISTS, ONE_PUPIL, text_cell, xlsx
from tabinet.class_list import workbooks
from tabinet.class_list.reading import read_class_list
from tabinet.cli import main
from tabinet.storage.errors import RecordError

SAMPLES = Path(__file__).with_name("samples")
KINDS = ["xlsx", "xls", "ods"]


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """No verdict here depends on how busy the machine is."""
    monkeypatch.setattr(workbooks, "_SECONDS", 60)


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


def test_a_cut_workbook_is_refused(saved):
    with pytest.raises(RecordError, match="cannot be read"):
        read_class_list(saved((SAMPLES / "hidden.xls").read_bytes()[:3000]))


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS does not limit a process's memory")
@pytest.mark.parametrize(
    "name",
    [
        "a cell at XFD1048576",
        "a cell at CA1000000",
        "row two thousand million",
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


@pytest.mark.parametrize("fate", [(os.abort, ()), (input, ())], ids=["dies", "hangs"])
def test_a_reader_that_dies_or_hangs_is_a_refusal(monkeypatch, fate):
    step = workbooks.ProcessRunner.step

    def fated_step(process, job, call, patience=None):
        return step(process, job, fate, 0.05) if patience else step(process, job, call)

    monkeypatch.setattr(workbooks.ProcessRunner, "step", fated_step)
    with pytest.raises(RecordError, match="Copy the names"):
        read_class_list(SAMPLES / "hidden.xlsx")


def test_a_reader_that_cannot_start_gives_advice(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(RecordError, match="on this computer"):
        read_class_list(SAMPLES / "hidden.xlsx")


def test_a_panic_of_the_library_is_a_refusal(monkeypatch):
    def panic(_data):
        raise BaseException

    monkeypatch.setattr(workbooks, "_visible_sheets", panic)
    assert workbooks._read(b"") is workbooks._Refusal.UNREADABLE
