"""The words by which headings, titles and totals are known, in Romanian and English."""

from tabinet.people.names import plain_words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PUPIL = _words("elev eleva elevul elevului elevi elevii elevilor copil copilul copilului copii cursant")
PUPIL |= _words("elevei prescolar prescolarul prescolarului prescolari copiii copiilor")
PUPIL |= _words("pupil pupils student students child children learner")
NAME = _words("nume numele name names fullname")
SURNAME = _words("familie surname lastname last family")
FIRST_NAME = _words("prenume prenumele first firstname forename given middle")
FILLING = _words("si de a al ale and of the s full complet intreg toate initiala tatalui")
TITLE = _words("lista list clasa clasei class grade grupa catalog tabel scoala school liceul colegiul")
TITLE |= _words("gradinita anul scolar year register roster nr crt pregatitoare ministerul") | PUPIL
TOTAL = _words("total totals totalul subtotal")
SIGNER = _words("invatator invatatoare invatatoarea inv prof profesor profesoara diriginte diriginta")
SIGNER |= _words("director educatoare intocmit semnatura secretar teacher signature")
FOOT = _words("baieti fete numar efectiv media data boys girls average date") | SIGNER | TOTAL


def first_word(cell: str) -> str:
    return next(iter(plain_words(cell)), "")
