import pytest

from build_scripts import catalogues
from tabinet.resources.texts import ngettext, set_language


def test_every_text_is_translated_and_every_translation_is_used():
    assert catalogues.faults() == []


@pytest.mark.parametrize("source", sorted(catalogues.CATALOGUES.glob("*.po")), ids=lambda path: path.name)
def test_the_compiled_catalogue_is_current(source):
    assert source.with_suffix(".mo").read_bytes() == catalogues.compiled(source)


def test_romanian_has_three_plural_forms():
    set_language("ro")
    counts = [ngettext("{count} card", "{count} cards", count).format(count=count) for count in (1, 19, 20)]
    set_language("en")
    assert counts == ["1 carte", "19 cărți", "20 de cărți"]
