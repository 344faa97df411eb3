import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tabinet.class_list.reading import pasted_class_list, read_class_list
from tabinet.cli import main
from tabinet.people.names import alphabetical, name_key
from tabinet.storage.errors import RecordError

PUPILS = ("Avrămuț Irina", "Șerban Ana-Maria", "Țîrlea Matei Ioan")
REGISTER = [
    ["Elevii din clasa a II-a B, anul școlar 2026-2027"],
    [],
    ["Nr. crt.", "Numele", "Inițiala tatălui", "Prenumele", "Numele mamei", "Telefon"],
    [1, "AVRĂMUŢ", "D.", "IRINA", "Avrămuț Elena", "0711 111 111"],
    [2, "ŞERBAN", "Gh.", "ANA-MARIA", "Șerban Dana", "0722 222 222"],
    [],
    [3, "ȚÎRLEA", "V.", "Matei  Ioan ", "Țîrlea Oana", None],
    [None, "Total", None, 3],
    [None, "Popa Lucia"],
]


def workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "text",
    [
        "Avrămuț Irina\nȘerban Ana-Maria\nȚîrlea Matei Ioan",
        "avrămuț irina\r\n\r\nșerban ana-maria\r\nțîrlea matei ioan\r\n",
        "Clasa I A\n1. AVRĂMUȚ IRINA\n2) Șerban Ana-Maria\n3.Țîrlea Matei Ioan\nÎnvățătoare Popa Lucia",
        "Lista elevilor\n- Avrămuț Irina\n- Șerban Ana-Maria\n- Țîrlea Matei Ioan\nTotal: 3",
        "Avrămuț Irina 0711 111 111\nȘerban Ana-Maria - 0722222222\nȚîrlea Matei Ioan (mt@example.org)",
        "Nr   Nume    Loc\n1   Avrămuț Irina   Cluj\n2   Șerban Ana-Maria   Iași\n3   Țîrlea Matei Ioan",
        "Anul 2026-2027\nAvrămuț Irina\nȘerban Ana-Maria\nȚîrlea Matei Ioan",
        "Avrămuț, Irina\nȘerban, Ana-Maria\nȚîrlea, Matei Ioan",
        "Avrămuț Irina, Șerban Ana-Maria, Țîrlea Matei Ioan",
        "Buburuzele\n1\tAvrămuț\tD.\tIrina\tF\n2\tȘerban\tGh.\tAna-Maria\tF\n3\tȚîrlea\tV.\tMatei Ioan\tM",
        "Avrămuț Irina;0711111111;da\nȘerban Ana-Maria;;da\nȚîrlea Matei Ioan;0733333333;da",
        "First name,Last name,Parent's name\nIrina,Avrămuț,X Y\nAna-Maria,Șerban,Z W\nMatei Ioan,Țîrlea,U V",
        'sep=,\nPupils\nNo.,Full name\n1,"Avrămuț, Irina"\n2,"Șerban, Ana-Maria"\n3,"Țîrlea, Matei Ioan"',
        "Clasa;Elev;Rol\nClasa I;Avrămuț Irina;elev\nClasa I;Șerban Ana-Maria;elev\n;Țîrlea Matei Ioan;",
        "Nume|Prenume 1|Prenume 2\nAvrămuț|Irina\nNume|Prenume\nȘerban|Ana-Maria\nȚîrlea|Matei|Ioan",
        "Nume și prenume\nAvrămuț Irina\nȘerban Ana-Maria\nȚîrlea Matei Ioan\nFete: 2\n3 elevi",
        "Nume\nAvrămuț Irina\nȘerban Ana-Maria\nȚîrlea Matei Ioan\n\nProf. înv. primar,\nPopa Lucia",
        "Nume\nAvrămuț Irina\nȘerban Ana-Maria\nȚîrlea Matei Ioan\nMedia clasei\nÎn total 3 elevi",
        "Numele și prenumele\nAvrămuț, Irina\nȘerban, Ana-Maria\nȚîrlea, Matei Ioan",
        "Nr;Elev/ă;;Mama\n1;Avrămuț;Irina;Elena\n2;Șerban;Ana-Maria;Dana\n3;Țîrlea;Matei Ioan;Oana",
        "Nr;Nume;Nr;Nume\n1;Avrămuț Irina;3;Țîrlea Matei Ioan\n2;Șerban Ana-Maria;;",
        "1. Avrămuț Irina (CES)\n2. Șerban Ana-Maria - 7 ani\n3. Țîrlea Matei Ioan ✅\nMulțumesc!",
        "MINISTERUL EDUCAȚIEI\na II-a B\nAvrămuț Irina\nȘerban Ana-Maria\nȚîrlea Matei Ioan",
        "Név;Email\nAvrămuț Irina;a@example.org\nȘerban Ana-Maria;b@example.org\nȚîrlea Matei Ioan;",
        "Keresztnév;Vezetéknév;Anyja neve\nIrina;Avrămuț;X Y\nAna-Maria;Șerban;Z W\nMatei Ioan;Țîrlea;U V",
        "Névsor\nA tanuló neve\nAvrămuț Irina\nȘerban Ana-Maria\nȚîrlea Matei Ioan\nÖsszesen 3",
        "*Avrămuț Irina*\n**Șerban Ana-Maria**\n* Țîrlea Matei Ioan",
        "Vorname;Nachname\nIrina;Avrămuț\nAna-Maria;Șerban\nMatei Ioan;Țîrlea",
        "Прізвище;E-mail\nAvrămuț Irina;a@example.org\nȘerban Ana-Maria;b@example.org\nȚîrlea Matei Ioan;1",
        "Nume ?i prenume;Vine?\nAvrămuț Irina;da?\nȘerban Ana-Maria (?);\nȚîrlea Matei Ioan;???",
        "Nume\n#N/A\nAvrămuț Irina\n#NAME?\nȘerban Ana-Maria\n#HIÁNYZIK\nȚîrlea Matei Ioan\n#DIV/0!\nErr:502",
    ],
)
def test_a_list_as_people_type_it(text):
    assert pasted_class_list(text).names == PUPILS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("separator", ";,\t")
def test_a_register_in_any_encoding(tmp_path, encoding, separator):
    text = "\r\n".join(separator.join(f'"{cell or ""}"' for cell in row) for row in REGISTER)
    (path := tmp_path / "a.csv").write_bytes(text.translate(str.maketrans("șțȘȚ", "şţŞŢ")).encode(encoding))
    assert read_class_list(path).names == PUPILS


def test_a_workbook_gives_its_names_and_its_class(tmp_path):
    found = read_class_list(workbook(tmp_path / "a.xlsx", Notes=[["Bring crayons"]], List=REGISTER))
    assert (found.names, found.class_name) == (PUPILS, "a II-a B")


@pytest.mark.parametrize("year", ["", " 2026-2027", " - an școlar 2026-2027", " anul școlar 2026-2027"])
def test_the_year_is_no_part_of_the_classs_name(year):
    assert pasted_class_list(f"Elevii clasei a II-a B{year}\nNume\nPop Ana").class_name == "a II-a B"


def test_namesakes_and_odd_names_are_all_kept():
    names = ("Pop Ana", "Pop Ana", "Elev 1", "=1+1", "Anna van Dijk", "McDonald Tom", "Ana M.", "Nev")
    assert pasted_class_list("\n".join(("Name", *names))).names == names


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("Pop Ana;Pop Elena\nIlie Dan;Ilie Radu", ["A", "B"]),
        ("Name;Age;Name\nAna;7;Elena", ["A (Name)", "C (Name)"]),
        ("1;Pop Ana;1;Ilie Dan\n2;Pop Ion;2;Ilie Radu", ["B", "D"]),
        ("Pop;Ana;Cluj\nIlie;Dan;Iași", ["A + B", "B + C", "A", "B", "C"]),
    ],
)
def test_an_ambiguous_column_is_not_guessed(text, places):
    found = pasted_class_list(text)
    assert [choice.place for choice in found.choices] == places
    with pytest.raises(RecordError, match="which column"):
        _ = found.names


def test_two_sheets_of_pupils_are_a_choice(tmp_path):
    path = workbook(tmp_path / "a.xlsx", A=[["Nume"], ["Ana"]], B=[["Nume"], ["Dan"]])
    choices = [(choice.place, choice.names) for choice in read_class_list(path).choices]
    assert choices == [("A: A (Nume)", ("Ana",)), ("B: A (Nume)", ("Dan",))]


def zipped(data):
    with ZipFile(result := BytesIO(), "w", ZIP_DEFLATED) as file:
        file.writestr("content.xml", data)
    return result.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No names"),
        (b"1;2\n3;4", "No names"),
        (b"Nr;Nume\n", "No names"),
        (b"Email\na@example.org", "No names"),
        ("Név;Email\nKovács Anna\0;a@example.org\n".encode().ljust(40), "Letters were lost"),
        (b"Ana Pop\n" * 501, "more than 500"),
        (b"Ana Pop\n" * 100_000, "more than 500"),
        (b"a" * 1_000_001, "larger than 1 MB"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "no password"),
        ("Nume\nȘerban Ana".encode("cp1250", "replace"), "Letters were lost"),
        (b"{\\rtf1\nPop Ana\\par", "cannot be read as a list"),
        (b"<html><table>\n<tr><td>\nPop Ana\n</td></tr>", "cannot be read as a list"),
        (b"%PDF-1.7\nstream", "cannot be read as a list"),
        (zipped("<a/>"), "cannot be read as a list"),
        (zipped("<a/>")[:40], "cannot be read as a list"),
        (zipped(" " * 11_000_000), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_list_is_refused_in_one_line(tmp_path, capsys, data, cause):
    (path := tmp_path / "list.xlsx").write_bytes(data)
    assert main(["names", str(path)]) == 2
    output, error = capsys.readouterr()
    assert (output, error.count("\n")) == ("", 1)
    assert cause in error


def test_the_command_prints_the_names_and_stores_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("TABINET_HOME", str(tmp_path / "home"))
    assert main(["names", str(workbook(tmp_path / "a.xlsx", List=REGISTER))]) == 0
    assert json.loads(capsys.readouterr().out) == list(PUPILS)
    assert not (tmp_path / "home").exists()
    assert len(pasted_class_list("Ana Pop\n" * 500).names) == 500


def test_names_sort_as_in_a_romanian_register():
    names = ["Azoiței", "Ărmean", "Elev 2", "Elev 10", "Émil", "ion", "Suciu", "Șandru", "Tudor", "Țurcan"]
    assert sorted(names[5:] + names[4::-1], key=alphabetical) == names


def test_one_name_in_other_spellings():
    assert name_key("ȘERBAN D. Ana-Maria") == name_key("Ana Maria Serban") != name_key("Șerban Ana")
    assert name_key("Ana M.") != name_key("Ana P.")


def test_a_teachers_name_among_the_titles_does_not_end_the_list():
    assert pasted_class_list("\n".join(("Buburuzele", "Înv. Popa Lucia", *PUPILS))).names[-3:] == PUPILS


@pytest.mark.parametrize(
    ("name", "saved_as", "opened_as"),
    [
        ("Șerban Ana", "cp1250", "cp1250"),
        ("Avrămuț Irina", "cp1250", "cp1250"),
        ("Pop Rareș", "cp1250", "cp1250"),
        ("Петровић Марко", "cp1250", "cp1250"),
        ("Петровић Марко", "cp1251", "cp1250"),
        ("Коваленко Олена", "cp1251", "cp1252"),
        ("Παππάς Νίκος", "cp1253", "cp1250"),
        ("Bălan Ana", "cp1250", "utf-8"),
        ("Bălan Ana", "utf-8", "cp1252"),
        ("Ștefan Ana", "utf-8", "cp1252"),
        ("Pop Réka", "utf-8", "cp1250"),
        ("Pop Ştefan", "cp1250", "cp1252"),
        ("Pop Rareş", "cp1250", "cp1252"),
        ("Niţu Ana", "cp1250", "cp1252"),
    ],
)
@pytest.mark.parametrize("header", ["Nume\nAlbu Dan\n", ""])
def test_a_name_whose_letters_were_lost_or_misread_is_refused(header, name, saved_as, opened_as):
    with pytest.raises(RecordError, match=r"Letters were lost.*save the list as \.xlsx"):
        pasted_class_list(header + name.encode(saved_as, "replace").decode(opened_as, "replace"))


@pytest.mark.parametrize("name", ["Јовановић Ана", "Ђорђевић Милан"])
def test_a_cyrillic_file_in_its_own_code_page_is_refused(tmp_path, name):
    (path := tmp_path / "a.txt").write_bytes(f"{name}\r\nИлић Мила\r\n".encode("cp1251"))
    with pytest.raises(RecordError, match=r"\.xlsx"):
        read_class_list(path)


def test_names_in_any_alphabet_are_kept():
    names = ("Țâță Ană", "Jovanović Ана", "Илић Мила", "Őri Éva", "Nguyễn Đức", "Aydın Çağrı")
    names += ("Gonçalves João", "Þórsson Åsa", "Żółw Łucja", "李明")
    assert pasted_class_list("\n".join(("Nume", *names))).names == names


@pytest.mark.parametrize(
    "text",
    [
        "Nume;Inițiala tatălui;Prenume\nBĂLAN;GH.;ȘTEFAN\nPOP;I.;ANDREI\nPOP;V.;ANDREI",
        "Prenume;Nume;Sex;I.T.\nȘtefan;Bălan;M;Gh\nAndrei;Pop;M;i\nAndrei;Pop;M;V",
        "Nume și prenume;Inițiala\nBălan Ștefan;Gh.\nPop Andrei;I.\nPop Andrei;V.",
        "1;Bălan;Gh.;Ștefan\n2;Pop;I.;Andrei\n3;Pop;V.;Andrei",
    ],
)
def test_a_fathers_initial_shows_where_it_tells_namesakes_apart(text):
    (choice,) = pasted_class_list(text).choices
    assert choice.names == ("Bălan Ștefan", "Pop I. Andrei", "Pop V. Andrei")
    assert choice.full_names == ("Bălan Gh. Ștefan", "Pop I. Andrei", "Pop V. Andrei")


def test_a_remark_is_kept_beside_the_name_but_no_telephone_or_address():
    found = pasted_class_list(
        "Vasile Dan - transferat\nPop Ana (CES)\nRusu Ion 0711 111 111\nAlbu Eva e@example.org"
    )
    assert found.names == ("Vasile Dan", "Pop Ana", "Rusu Ion", "Albu Eva")
    assert [pupil.remark for pupil in found.choices[0].pupils] == ["transferat", "CES", "", ""]
