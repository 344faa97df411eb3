"""Compiles the translation catalogues, and lists texts that are missing from them or no longer used."""

import ast
import re
import sys
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = ROOT / "assets" / "locale" / "ro"

SPOKEN = {"S_": None, "spoken": None, "spoken_plural": (1, 2)}  # The calls whose texts are also said.

Key = tuple[str | None, str]


def source_texts() -> dict[Key, str]:
    """Every translatable text in the source, with a place where it stands."""
    return {
        (context, text if isinstance(text, str) else text[0]): f"{file}:{line}"
        for file, line, text, _, context in extract_from_dir(
            ROOT / "tabinet", keywords={**DEFAULT_KEYWORDS, **SPOKEN}
        )
    }


def _hidden_texts() -> list[str]:
    """Babel looks neither into f-strings nor into `_(…)`, so a text there would silently stay English."""

    def hides_a_text(node: ast.AST) -> bool:
        is_translation = isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", *SPOKEN)
        if not is_translation and not isinstance(node, ast.FormattedValue):
            return False
        return bool(
            re.search(r"(\b[NS]?_|gettext|spoken(_plural)?)\(['\"]", ast.unparse(node)[2 * is_translation :])
        )

    return [
        f"{path.name}: move this text out to a line of its own: {ast.unparse(node)}"
        for path in (ROOT / "tabinet").rglob("*.py")
        for node in filter(hides_a_text, ast.walk(ast.parse(path.read_bytes())))
    ]


def _forms(text: object) -> list[str]:
    return [str(form) for form in text] if isinstance(text, tuple | list) else [str(text or "")]


def _fault(message: Message) -> str | None:
    fields = set(re.findall(r"{[^}]*}", _forms(message.id)[-1]))
    for form in _forms(message.string):
        if not form or message.fuzzy:
            return "not translated"
        if not set(re.findall(r"{[^}]*}", form)) <= fields:
            return "unknown placeholder"
        if set(form) & set("şţŞŢ"):
            return "cedilla instead of comma below"
    return None if all(field in _forms(message.string)[-1] for field in fields) else "lost placeholder"


def faults() -> list[str]:
    used, found = source_texts(), _hidden_texts()
    translated: dict[Key, object] = {}
    for path in sorted(CATALOGUES.glob("*.po")):
        for message in filter(lambda message: message.id, read_po(BytesIO(path.read_bytes()))):
            key = (message.context, _forms(message.id)[0])
            fault = _fault(message) if key in used else "no longer used"
            if translated.setdefault(key, message.string) != message.string:
                fault = "translated differently in another catalogue"
            if fault:
                found.append(f"{path.name}: {fault}: {key[1]!r}")
    return found + [f"{place}: missing: {key[1]!r}" for key, place in used.items() if key not in translated]


def compiled(path: Path) -> bytes:
    result = BytesIO()
    write_mo(result, read_po(BytesIO(path.read_bytes())))
    return result.getvalue()


def main() -> int:
    for path in CATALOGUES.glob("*.po"):
        path.with_suffix(".mo").write_bytes(compiled(path))
    found = faults()
    print("\n".join(found) or "The catalogues are complete.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
