"""Translation of the English texts in the source into the current language."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from tabinet.resources import asset

LANGUAGES = {"ro": "Română", "en": "English"}

_language = "en"
_catalogue = gettext.NullTranslations()


@cache
def _catalogue_of(code: str) -> gettext.NullTranslations:
    catalogue = gettext.NullTranslations()
    for path in sorted(asset("locale", code).glob("*.mo")):
        with path.open("rb") as file:
            catalogue.add_fallback(gettext.GNUTranslations(file))
    return catalogue


def set_language(code: str) -> None:
    global _language, _catalogue
    _language, _catalogue = code, _catalogue_of(code)


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """For texts that someone else will read."""
    usual = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(usual)


def language() -> str:
    return _language


def _(text: str) -> str:
    return _catalogue.gettext(text) if text else text


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, text: str) -> str:
    return _catalogue.pgettext(context, text)


def N_(text: str) -> str:
    """Mark a text for translation where it is defined; `_` translates it where it is shown."""
    return text
