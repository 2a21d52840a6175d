"""Members' names: any script, counted as people count them."""

import hashlib
import unicodedata
from typing import Final

import regex

from game.refusal import Refusal

LONGEST: Final = 24
# Above the longest emoji or conjunct, below a tower of accents that would cover the table.
_MOST_CODE_POINTS_A_CHARACTER: Final = 16

# Controls, direction overrides and blanks that are not spaces. Joiners, variation selectors
# and tags stay, because emoji and Indian scripts are built with them.
_JUNK: Final = regex.compile(
    r"[[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]"
    r"--[\s\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]]",
    regex.VERSION1,
)
_UNSEEN: Final = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]")
_STANDS_ALONE: Final = regex.compile(r"[^\s\p{M}\p{Cf}]")


def clean_name(typed: str) -> str:
    r"""
    >>> clean_name("  Asha \t Rao\u202e ")
    'Asha Rao'
    """
    name = unicodedata.normalize("NFC", " ".join(_JUNK.sub("", typed).split()))
    if not _STANDS_ALONE.search(name):
        raise Refusal("name_missing", "Type a name.")
    characters = regex.findall(r"\X", name)
    if len(characters) > LONGEST or max(map(len, characters)) > _MOST_CODE_POINTS_A_CHARACTER:
        raise Refusal("name_too_long", "A name can have up to %(most)s characters.", most=LONGEST)
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or width. Hashed, to bound its length.

    >>> name_key("Asha Rao") == name_key("ASHARAO")
    True
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return hashlib.sha256(_UNSEEN.sub("", folded).encode()).hexdigest()
