"""The choice of language, by flag."""

from tabinet.resources.texts import LANGUAGES, _, language
from tabinet.ui.app import App
from tabinet.ui.parts import Part, Picture, choices


def language_choice(app: App, *, short: bool = False) -> Part:
    def choose(code: str) -> None:
        app.change_settings(language=code)

    names = {code: code.upper() for code in LANGUAGES} if short else LANGUAGES
    flags = [(code, name, Picture(f"flag_{code}", 24)) for code, name in names.items()]
    row = choices(
        "language", flags, language(), choose, size="small" if short else "normal", about=_("Language")
    )
    for button, name in zip(row.contents[0].contents, LANGUAGES.values(), strict=True):
        button.label = name  # For the ear, also where only its code shows.
    return row
