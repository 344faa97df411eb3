"""The `tabinet` command: arguments and exit codes."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TextIO

from tabinet.play.sitting import Sitting
from tabinet.resources.texts import set_language
from tabinet.rules import Game
from tabinet.rules.dealing import LAST_DEAL_NUMBER
from tabinet.storage.errors import RecordError, one_line
from tabinet.storage.reading import naming
from tabinet.storage.records import read_record
from tabinet.version import VERSION

if TYPE_CHECKING:
    from argparse import Namespace
    from socket import socket

    from tabinet.storage.store import Store

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130

_USAGE = """tabinet [FILE | --deal N | --learn | --invite [ADDRESS:PORT]]
       tabinet score FILE
       tabinet review FILE
       tabinet analyse FILE
       tabinet names FILE
       tabinet progress FILE..."""
_COMMANDS = """commands:
  (none)        open the game
  FILE          open a record: go on with an unfinished deal, replay a finished one
  score FILE    print a record's scores and tablas as JSON
  review FILE   print a record's missed captures as JSON
  analyse FILE  print the best move and the expected loss at each move of a record as JSON
  names FILE    print the pupils of a class list (.xlsx, .xls, .ods, .csv or .txt) as JSON
  progress FILE...
                print what each child in players' files and class files needs help with, as JSON"""


class _BadArguments(Exception):
    pass


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        return _run(_parse(words)) if words else _play()
    except (_BadArguments, RecordError) as error:
        return _complain(str(error), BAD_INPUT)
    except SystemExit as leaving:  # How argparse ends --help and --version.
        return leaving.code if isinstance(leaving.code, int) else 0
    except KeyboardInterrupt:
        return INTERRUPTED


def _parse(words: list[str]) -> "Namespace":
    import argparse

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            raise _BadArguments(message)

    def deal_number(text: str) -> int:
        with suppress(ValueError):
            if 0 <= int(text) <= LAST_DEAL_NUMBER:
                return int(text)
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number from 0 to {LAST_DEAL_NUMBER}")

    parser = Parser(
        prog="tabinet",
        usage=_USAGE,
        description="Tabinet, the Romanian card game of sums.",
        epilog=_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("files", nargs="*", help=argparse.SUPPRESS)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--deal", type=deal_number, metavar="N", help="start deal number N at once")
    start.add_argument("--learn", action="store_true", help="open the next stop of the journey")
    start.add_argument(
        "--invite", nargs="?", const="", metavar="ADDRESS:PORT", help="invite phones, and print the address"
    )
    parser.add_argument("--version", action="version", version=f"tabinet {VERSION}")
    arguments = parser.parse_args(words)
    files = arguments.files
    arguments.command = files.pop(0) if files and files[0] in _COMMAND_NAMES else None
    if arguments.command == "progress":
        if not files:
            parser.error("progress needs at least one FILE")
    elif arguments.command and len(files) != 1:
        parser.error(f"{arguments.command} needs one FILE")
    elif len(files) > 1:
        commands = ", ".join(_COMMAND_NAMES)
        parser.error(f"{files[0]!r} is not a command ({commands}), and only one FILE can be opened")
    for option in ("deal", "learn", "invite"):
        if files and getattr(arguments, option) is not parser.get_default(option):
            parser.error(f"--{option} cannot be used with a FILE")
    return arguments


def _run(arguments: "Namespace") -> int:
    if arguments.invite is not None:
        return _invite(arguments.invite)
    if not arguments.files:
        return _play(deal=arguments.deal, learn=arguments.learn)
    if arguments.command == "progress":
        return _progress([Path(name) for name in arguments.files])
    file = Path(arguments.files[0])
    if arguments.command is None:
        return _play(file=file) if sys.stderr is None else _play(read_record(file))
    return _print_json(_ANSWERS[arguments.command](file))


def _print_json(answer: object) -> int:
    """In ASCII, so that a name arrives whole through any console's code page."""
    import json

    return 0 if _say(json.dumps(answer), sys.stdout) else FAILED


def _score(file: Path) -> object:
    game = read_record(file).game
    return {"scores": game.scores, "tablas": game.tablas, "over": game.is_over}


def _positions_played(file: Path) -> list[Game]:
    sitting = read_record(file)
    if not sitting.game.rules.has_coach:
        with naming(file):
            raise RecordError("This is a game of number families. Only Tabinet can be reviewed or analysed.")
    return sitting.games[: sitting.cursor + 1]


def _review(file: Path) -> object:
    from tabinet.learning.review import missed_captures

    return [
        {"move": missed.move, "seat": missed.seat, "better": str(missed.better), "gain": missed.gain}
        for missed in missed_captures(_positions_played(file))
    ]


def _analyse(file: Path) -> object:
    from tabinet.opponents.analysis import analyse_with_lines

    entries = []
    for each, fork in analyse_with_lines(_positions_played(file)):
        entry = {
            "move": each.move,
            "seat": each.seat,
            "best": str(each.best),
            "loss": each.loss,
            "exact": each.exact,
        }
        if fork:
            entry["best_line"] = [str(move) for move in fork.better.moves]
            entry["played_line"] = [str(move) for move in fork.played.moves]
        entries.append(entry)
    return entries


def _names(file: Path) -> object:
    from tabinet.class_list.reading import read_class_list

    found = read_class_list(file)
    with naming(file):
        return found.names


_ANSWERS = {"score": _score, "review": _review, "analyse": _analyse, "names": _names}
_COMMAND_NAMES = (*_ANSWERS, "progress")


def _progress(files: Sequence[Path]) -> int:
    from tabinet.reports.progress_list import progress_in

    try:
        found = progress_in(files)
    except OSError as error:  # There is no folder for temporary files.
        return _complain(str(error), FAILED)
    for line in found.skipped:
        _say(f"tabinet: skipped: {line}", sys.stderr)
    return _print_json(found.entries)


def _invite(where: str) -> int:
    from tabinet.remote import addresses

    try:
        address = addresses.Address.parse(where) if where else addresses.usual_address(addresses.networks())
        listener = addresses.listen(address)
    except (ValueError, addresses.CannotListen) as error:
        raise _BadArguments(f"--invite: {error}") from error
    with listener:
        _say(addresses.address_of(listener).url, sys.stdout)
        return _play(listener=listener)


def _play(
    sitting: Sitting | None = None,
    *,
    deal: int | None = None,
    file: Path | None = None,
    learn: bool = False,
    listener: "socket | None" = None,
) -> int:
    from tabinet.play.next_game import usual_game
    from tabinet.storage.store import Store
    from tabinet.ui.heap import loading_modules

    store = Store()
    try:
        if deal is not None:
            sitting = usual_game(store.identity.player, store.settings.level, store.settings.rules, deal)
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        with loading_modules():
            from tabinet.ui.main import open_window
        if file is not None:
            sitting = _read_for_window(store, file)
        open_window(store, sitting, learn=learn, listener=listener)
    except OSError as error:
        return _complain(str(error), FAILED)
    except Exception as error:
        log = store.log_crash(error)
        return _complain(f"unexpected error: {error!r}" + (f"; details are in {log}" if log else ""), FAILED)
    finally:
        if cause := store.why_unsaved():  # After Ctrl+C or an error, nobody could be asked.
            _say(f"tabinet: the latest answers and games were not saved: {cause}", sys.stderr)
        store.close()
    return 0


def _read_for_window(store: "Store", file: Path) -> Sitting | None:
    """After a double click there is no terminal, so the window has to say what is wrong with the file."""
    from tabinet.ui.system_language import system_language

    set_language(store.settings.language or system_language())
    try:
        return read_record(file)
    except RecordError as error:
        store.add_notice(str(error))
        return None


def _complain(message: str, status: int) -> int:
    _say(f"tabinet: {one_line(message)}", sys.stderr)
    return status


def _say(line: str, stream: TextIO | None) -> bool:
    """A windowed program has no streams, and a pipe may be closed."""
    try:
        if stream is not None:
            print(line, file=stream, flush=True)
    except OSError:
        return False
    return True
