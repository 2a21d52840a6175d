"""Text that looks the same in other letters, by Unicode's confusables data (UTS 39)."""

import unicodedata
from functools import cache, lru_cache
from typing import Final, NamedTuple

import regex

_UNSEEN: Final = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u0640]")
_LETTER: Final = regex.compile(r"[[\p{L}\p{M}\p{N}]--[\p{Inherited}\p{Lm}]]", regex.VERSION1)
# The data pairs everyday letters of each of these alphabets, such as I and l or ด and ต, which
# their readers tell apart. Arabic is not here: its pairs are one letter on two keyboards.
_READ_CLOSELY: Final = [
    regex.compile(rf"[0-9{letters}]+")
    for letters in (
        "a-zı",
        *(r"\p{Armenian}", r"\p{Cyrillic}", r"\p{Greek}", r"\p{Han}", r"\p{Hangul}"),
        *(r"\p{Hebrew}", r"\p{Malayalam}", r"\p{Tamil}", r"\p{Thai}"),
    )
]


class _Look(NamedTuple):
    skeletons: frozenset[str]
    letters: str


def look_alike(one: str, other: str) -> bool:
    r"""
    >>> look_alike("Asha", "\u0410sha"), look_alike("Amit", "Arnit")
    (True, False)
    """
    first, second = _look(one), _look(other)
    if first.skeletons.isdisjoint(second.skeletons):
        return False
    return first.letters == second.letters or not any(
        alphabet.fullmatch(first.letters + second.letters) for alphabet in _READ_CLOSELY
    )


@lru_cache(maxsize=4096)
def _look(text: str) -> _Look:
    text = _UNSEEN.sub("", unicodedata.normalize("NFKD", text))
    # In both cases, because a capital and its small letter can resemble different things.
    skeletons = (_skeleton(_skeleton(each).casefold()) for each in (text, text.casefold()))
    return _Look(frozenset(skeletons), "".join(_LETTER.findall(text.casefold())))


def _skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", text.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """For each confusable character, the text that stands for all that look like it."""
    # Here, because loading it takes a tenth of a second that most commands need not spend.
    from confusable_homoglyphs.confusables import confusables_data

    # The library lists each pair both ways, so a prototype is the one with the most partners.
    def rank(text: str) -> tuple[int, int, int]:
        return len(confusables_data[text]), len(text), -max(map(ord, text))

    prototypes = {}
    for text, partners in confusables_data.items():
        # It puts left-to-right marks round right-to-left letters.
        if len(character := text.strip("\u200e")) == 1:
            prototype = max(text, *(each["c"] for each in partners), key=rank)
            prototypes[ord(character)] = prototype.strip("\u200e")
    return prototypes
