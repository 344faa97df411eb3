import pytest

from build_scripts.bench._awkward_lists import text_cell, xlsx
from tabinet.class_list.reading import pasted_class_list, read_class_list
from tabinet.cli import main
from tabinet.storage.errors import RecordError

FIRST, SECOND = ("Albu Dan", "Pop Ana"), ("Ene Eva", "Rusu Ion")
SCHOOL = "Școala Gimnazială Nr. 5"


def pasted(text):
    return pasted_class_list(text.replace(" / ", "\n"))


@pytest.mark.parametrize(
    "text",
    [
        "Clasa II B / Albu Dan / Pop Ana / Clasa II C / Ene Eva / Rusu Ion",
        "Buburuzele / II B / 1. Albu Dan / 2. Pop Ana / II C / 1. Ene Eva / 2. Rusu Ion",
        "Nr;Nume / Clasa II B / 1;Albu Dan / 2;Pop Ana / Clasa II C / 3;Ene Eva / 4;Rusu Ion",
        f"{SCHOOL} / Elevii clasei II B / Nr;Nume / 1;Albu Dan / 2;Pop Ana / ;Director, / ;Dobre Ion / "
        f"{SCHOOL} / Elevii clasei II C / An școlar 2026-2027 / Nr;Nume / 1;Ene Eva / 2;Rusu Ion",
        "Clasa II B / Nume / Albu Dan / Pop Ana / An 2026-2027 / Clasa II C / Nume / Ene Eva / Rusu Ion",
        "Situația clasei II B / Nume / Albu Dan / Pop Ana / Situația clasei II C / Nume / Ene Eva / Rusu Ion",
        "Nume;Clasa / Albu Dan;II B / Ene Eva;II C / Pop Ana;a II-a B / Rusu Ion;2C / Total: 4",
        "Nume;Prenume;Nume formațiune / Albu;Dan;Clasa II B / Pop;Ana;Clasa II B / Ene;Eva;Clasa II C / "
        "Rusu;Ion;Clasa II C",
        "Clasa;Litera;Elev / II;B;Albu Dan / II;B;Pop Ana / II;C;Ene Eva / II;C;Rusu Ion",
        "Clasa;Elev / Clasa II B;Albu Dan / ;Pop Ana / Clasa II C;Ene Eva / ;Rusu Ion",
        "Osztály;Név / II B;Albu Dan / II B;Pop Ana / II C;Ene Eva / II C;Rusu Ion",
        "Albu Dan;II B / Ene Eva;II C / Pop Ana;II B / Rusu Ion;II C",
    ],
)
def test_two_classes_are_a_question(text):
    found = pasted(text)
    assert [(each.class_name, each.names) for each in found.choices] == [("II B", FIRST), ("II C", SECOND)]
    assert found.together.names == FIRST + SECOND
    with pytest.raises(RecordError, match=r"several classes: II B \(2\); II C \(2\)"):
        _ = found.names


@pytest.mark.parametrize(
    "text",
    [
        "Clasa II B / Nr;Nume / 1;Albu Dan / Clasa a II-a B / Nr;Nume / 2;Pop Ana",
        "Clasa II B / Albu Dan / Pop Ana (din clasa I B)",
        "Clasa II B / Nume / Albu Dan / Pop Ana / Învățătoarea clasei a II-a C / Marin Elena",
        "Clasa II B / Nume / Albu Dan (din clasa I B) / Nume / Pop Ana",
        "Nume;Clasa;Grupa / Albu Dan;II B;1 / Pop Ana;2 B;2",
        "Albu Dan;II B / Pop Ana;II B",
        "Clasa II B / 1;Albu Dan;1A / 2;Pop Ana;2A",
    ],
)
def test_one_class_is_no_question(text):
    found = pasted(text)
    assert (found.class_name, found.names, found.together) == ("II B", FIRST, None)


def test_lists_without_titles_are_known_by_their_first_pupils():
    found = pasted("Nr;Nume / 1;Albu Dan / 2;Pop Ana / Nr;Nume / 1;Ene Eva / 2;Rusu Ion")
    with pytest.raises(RecordError, match=r"Albu Dan… \(2\); Ene Eva… \(2\)"):
        _ = found.names


def test_a_pupil_whose_class_is_left_empty_is_put_in_none():
    found = pasted("Nume;Clasa / Albu Dan;II B / Ene Eva; / Rusu Ion;II C / Pop Ana;II B")
    assert [(each.class_name, len(each.names)) for each in found.choices] == [
        ("II B", 2),
        ("", 1),
        ("II C", 1),
    ]


def test_a_sheet_for_each_class(tmp_path):
    sheets = [("Clasa II B", "Nume", *FIRST), ("Clasa II C", "Nume", *SECOND)]
    rows = ["".join(f"<row>{text_cell(cell)}</row>" for cell in sheet) for sheet in sheets]
    (path := tmp_path / "a.xlsx").write_bytes(xlsx(rows))
    found = read_class_list(path)
    assert found.is_of_classes
    assert [(each.class_name, each.names) for each in found.choices] == [("II B", FIRST), ("II C", SECOND)]


def test_the_command_names_every_class_of_a_whole_school(tmp_path, capsys):
    classes = [f"{year}{letter}" for year in range(1, 9) for letter in "ABCDE"]
    rows = [f"Pop {name}{number};{name}" for name in classes for number in range(30)]
    (path := tmp_path / "school.csv").write_text("\n".join(["Nume;Clasa", *rows]))
    assert main(["names", str(path)]) == 2
    output, error = capsys.readouterr()
    assert (output, error.count("\n")) == ("", 1)
    assert "; ".join(f"{name} (30)" for name in classes) in error
