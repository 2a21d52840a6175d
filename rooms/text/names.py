"""Names and other typed text: any script, counted as people count them."""

import hashlib
import unicodedata
from functools import lru_cache
from typing import Final

import regex

from game.refusal import Refusal
from rooms.text.lookalikes import look_alike

LONGEST: Final = 24
LONGEST_ROOM_NAME: Final = 40
# Above the longest emoji or conjunct, below a tower of accents that would cover the table.
_MOST_CODE_POINTS_A_CHARACTER: Final = 16

# Controls, direction overrides and blanks that are not spaces: those of braille, embedded
# objects, hieroglyphs and music. Joiners, variation selectors and tags stay, because emoji and
# Indian scripts are built with them.
_JUNK: Final = regex.compile(
    r"[[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}"
    r"\u2800\ufff9-\ufffc\U00013441\U00013442\U0001d159]"
    r"--[\s\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]]",
    regex.VERSION1,
)
_UNSEEN: Final = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]")
# Private and unassigned characters are blank or a box on other phones, unless kept for new emoji.
_STANDS_ALONE: Final = regex.compile(r"[^\s\p{M}\p{C}]|\p{Extended_Pictographic}")


def clean_name(typed: str) -> str:
    r"""
    >>> clean_name("  Asha \t Rao\u202e ")
    'Asha Rao'
    """
    if name := tidy(typed, LONGEST, "name_too_long"):
        return name
    raise Refusal("name_missing", "Type a name.")


def clean_room_name(typed: str) -> str:
    return tidy(typed, LONGEST_ROOM_NAME, "name_too_long")


def tidy(typed: str, longest: int, code: str) -> str:
    """One line of what can be seen in the text, or nothing. Refused with `code` if too long."""
    text = unicodedata.normalize("NFC", " ".join(_JUNK.sub("", typed).split()))
    if not _STANDS_ALONE.search(text):
        return ""
    characters = regex.findall(r"\X", text)
    if len(characters) > longest or max(map(len, characters)) > _MOST_CODE_POINTS_A_CHARACTER:
        raise Refusal(code, "Keep it to %(most)s characters.", most=longest)
    return text


def cut(text: str, most_code_points: int) -> str:
    """As many whole characters as fit.

    >>> cut("!🇮🇳🇮🇳", 4), cut("किताब", 3)
    ('!🇮🇳', 'कि')
    """
    ends = (each.end() for each in regex.finditer(r"\X", text))
    return text[: max((end for end in ends if end <= most_code_points), default=0)]


def same_name(one: str, other: str) -> bool:
    """Whether people would take the two for one name."""
    return name_key(one) == name_key(other) or look_alike(one, other)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or width. Hashed, to bound its length.

    >>> name_key("Asha Rao") == name_key("ASHARAO")
    True
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return hashlib.sha256(_UNSEEN.sub("", folded).encode()).hexdigest()
