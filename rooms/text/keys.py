"""Personal keys as text: short enough to type, and found in whatever was typed or pasted."""

import hashlib
import secrets
import unicodedata
from typing import Final

import regex

from rooms.codes import ALPHABET

LENGTH: Final = 12
"""56 bits. It differs from a room code's length, so that neither is taken for the other."""

_LINK: Final = "/key/#"
_MOST_CANDIDATES: Final = 3
_LOOKALIKES: Final = str.maketrans("ZSB", "258")
# With dashes first, because three words of four letters can look like a key too.
_IN_A_MESSAGE: Final = tuple(
    regex.compile(rf"(?<![A-Z\d])[A-Z\d]{{4}}(?:{gap}[A-Z\d]{{4}}){{2}}(?![A-Z\d])")
    for gap in (r" ?\p{Pd} ?", r"\s*")
)


def new_key() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def spoken(key: str) -> str:
    """
    >>> spoken("K7MX2P9QRT4A")
    'K7MX-2P9Q-RT4A'
    """
    return f"{key[:4]}-{key[4:8]}-{key[8:]}"


def link_path(key: str) -> str:
    """A browser sends nothing after the `#`, so the key reaches no log."""
    return _LINK + spoken(key)


def is_link(typed: str) -> bool:
    return _LINK in typed.lower()


def read_keys(typed: str) -> list[str]:
    """What could be a key in the text, the likeliest first.

    >>> read_keys(" k7 mx-2p9q rt4a ")
    ['K7MX2P9QRT4A']
    >>> read_keys("[8:15 pm] Asha: keep that safe, *K7MX-2P9Q-RT4A*.")[0]
    'K7MX2P9QRT4A'
    >>> read_keys("https://each-year-they-meet-here.example.org/key/#K7MX-2P9Q-RT4A")
    ['K7MX2P9QRT4A']
    """
    text = regex.sub(r"\p{Cf}", "", unicodedata.normalize("NFKC", typed)).upper()
    text = text.rpartition(_LINK.upper())[2]
    parts = [text, *(it for each in _IN_A_MESSAGE for it in each.findall(text, overlapped=True))]
    found = dict.fromkeys(map(_symbols, parts))
    keys = [each for each in found if len(each) == LENGTH and set(each) <= set(ALPHABET)]
    return keys[:_MOST_CANDIDATES]


def digest(key: str) -> str:
    """What is stored. Slow, because a key is short.

    It has no salt of its own, so that a key alone finds its row, and does not use the site's
    secret key, which a backup leaves out.
    """
    return hashlib.pbkdf2_hmac("sha256", key.encode(), b"mandli personal key", 20_000).hex()


def _symbols(text: str) -> str:
    plain = (str(unicodedata.decimal(each, each)) for each in text if each.isalnum())
    return "".join(plain).translate(_LOOKALIKES)
