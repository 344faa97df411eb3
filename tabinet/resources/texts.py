"""Translation of the English texts in the source into the current language."""

import gettext

from tabinet.resources import asset

LANGUAGES = {"ro": "Română", "en": "English"}

_language = "en"
_catalogue = gettext.NullTranslations()


def set_language(code: str) -> None:
    global _language, _catalogue
    catalogue = gettext.NullTranslations()
    for path in sorted(asset("locale", code).glob("*.mo")):
        with path.open("rb") as file:
            catalogue.add_fallback(gettext.GNUTranslations(file))
    _language, _catalogue = code, catalogue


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
