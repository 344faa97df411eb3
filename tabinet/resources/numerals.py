"""Numbers in words, as the voice says them."""

HIGHEST = 199  # A match ends soon after 101.

_SMALL = {
    "en": "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen",
    "ro": "zero unu doi trei patru cinci șase șapte opt nouă zece unsprezece doisprezece treisprezece "
    "paisprezece cincisprezece șaisprezece șaptesprezece optsprezece nouăsprezece",
}
_TENS = {
    "en": "twenty thirty forty fifty sixty seventy eighty ninety",
    "ro": "douăzeci treizeci patruzeci cincizeci șaizeci șaptezeci optzeci nouăzeci",
}
_HUNDRED = {"en": "one hundred", "ro": "o sută"}

# In Romanian, 1 and 2 agree with what they count: "un punct", "o carte", "două cărți".
_ONE_BEFORE = {"punct": "un", "carte": "o", "grupă": "o", "tablă": "o", "stea": "o", "văcuță": "o"}
_FEMININE_PLURALS = ("puncte", "cărți", "grupe", "table", "stele", "văcuțe", "feluri", "sume", "perechi")


def in_words(number: int, language: str, counted: str = "") -> tuple[str, ...]:
    """The parts of a number, each of which is a clip: 124 is "o sută", "douăzeci", "și patru".

    `counted` is the word that follows the number.
    """
    if not 0 <= number <= HIGHEST:
        raise ValueError(f"the voice counts from 0 to {HIGHEST}, not {number}")
    if language == "ro" and number == 1 and counted in _ONE_BEFORE:
        return (_ONE_BEFORE[counted],)
    *start, last = _parts(number, language)
    return (*start, last.replace("doi", "două") if counted in _FEMININE_PLURALS else last)


def _parts(number: int, language: str) -> list[str]:
    small = _SMALL[language].split()
    if number < 20:
        return [small[number]]
    if number >= 100:
        return [_HUNDRED[language], *(_parts(number - 100, language) if number > 100 else [])]
    tens, units = _TENS[language].split()[number // 10 - 2], small[number % 10]
    return [tens] if number % 10 == 0 else [tens, f"și {units}" if language == "ro" else units]
