import sys

import pytest

from tabinet.ui.system_language import system_language


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not read these variables")
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("LANG=ro_RO.UTF-8", "ro"),
        ("LANG=mo", "ro"),
        ("LANG=ru_MD", "ro"),
        ("LANG=en_RO", "ro"),
        ("LANG=en_US LANGUAGE=ro:en", "ro"),
        ("LANG=en_GB", "en"),
        ("LANG=zh_Hant_MO", "en"),
        ("LANG=C.UTF-8", "en"),
        ("", "en"),
    ],
)
def test_the_language_follows_the_system_language_or_region(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert system_language() == language


@pytest.mark.parametrize(("written", "language"), [(b"en", "en"), (b"ro\r\n", "ro"), (b"\xff", "ro")])
def test_the_language_chosen_in_the_installer_comes_first(monkeypatch, tmp_path, written, language):
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: [{"language": "ro", "country": None}])
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "Tabinet.exe"))
    (tmp_path / "language.txt").write_bytes(written)
    assert system_language() == language
