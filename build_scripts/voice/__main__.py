import argparse
import re
from pathlib import Path
from random import Random

from build_scripts.voice import catalogue, ledger
from build_scripts.voice.audio import played, stretches_of_sound
from build_scripts.voice.comparing import plain_words, share_out
from build_scripts.voice.recogniser import Listener
from build_scripts.voice.rendering import update
from build_scripts.voice.synthesis import TIMBRES, Speaker
from tabinet.resources.lines import clip_file, spoken
from tabinet.resources.texts import LANGUAGES, set_language


def report(language: str) -> None:
    speakers, entries = catalogue.speakers(language), ledger.read(language).values()
    for who in TIMBRES[language]:
        _report_on(who, [entry for entry in entries if speakers[entry.name] == who], language)


def _report_on(who: str, entries: list[ledger.Entry], language: str) -> None:
    poor = [entry for entry in entries if entry.likeness < ledger.GOOD_LIKENESS]
    for entry in poor:
        print(f"  {entry.likeness:.2f}  {entry.words}  /{entry.phonemes}/  heard: {entry.heard}")
    exact = sum(entry.likeness == 1 for entry in entries)
    size = sum(clip_file(entry.name, language).stat().st_size for entry in entries)
    heard = f"{exact} heard exactly, {len(poor)} poorly"
    print(f"{language}, {who}: {len(entries)} clips, {size / 1e6:.2f} MB, {heard}")


def check_numbers(language: str, listener: Listener) -> None:
    """Each number twice, in a shuffled order and in a sentence that gives no clue to it."""
    set_language(language)
    first, second = (Random(seed).sample(range(21), 21) for seed in (1, 2))
    lines = [
        spoken("You picked {total}, but you need {number}.", total=total, number=number)
        for total, number in zip(first, second, strict=True)
    ]
    names = sorted((plain_words(str(number), language)[0] for number in range(21)), key=len, reverse=True)
    right = 0
    for which, text in listener.hear([played(line.clips, language) for line in lines], language):
        said = [line.text for line in lines[which]]
        for words, part in zip(said, share_out(text, said, language), strict=True):
            expected = [plain_words(number, language)[0] for number in re.findall(r"\d+", words)]
            found = re.findall("|".join(names), part.replace(" ", ""))
            right += (found[:1] == expected[:1]) + (found[-1:] == expected[-1:])
            if found != expected:
                print(f"  {words}  heard: {part}")
    print(f"{language}: {right} of {2 * len(lines)} numbers heard rightly")


def transcribe(recording: Path, language: str, listener: Listener) -> None:
    stretches = list(stretches_of_sound(recording))
    for which, text in listener.hear([sound for _seconds, sound in stretches], language):
        print(f"{stretches[which][0][0]:7.1f} s  {text}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build_scripts.voice", description="See docs/voice.md.")
    parser.add_argument("tools", type=Path, help="the folder that holds package/voices and whisper")
    parser.add_argument("--language", choices=LANGUAGES, help="only this one")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--numbers", action="store_true", help="check that 0 to 20 are told apart")
    instead.add_argument("--hear", type=Path, metavar="FILE", help="write down a recording of the game")
    options = parser.parse_args()
    listener = Listener(options.tools / "whisper")
    languages = [options.language] if options.language else list(LANGUAGES)
    if options.hear:
        transcribe(options.hear, languages[0], listener)
    elif options.numbers:
        for language in languages:
            check_numbers(language, listener)
    else:
        speaker = Speaker(options.tools / "package" / "voices")
        for language in languages:
            update(language, speaker, listener)
            report(language)


main()
