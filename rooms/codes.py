"""Room codes: the only key to a room, and short enough to read aloud."""

import secrets
import unicodedata
from typing import Final
from urllib.parse import unquote

import regex

# No 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V to confuse. Ten of these are 47 bits.
ALPHABET: Final = "23456789ACDEFGHJKMNPQRTWXY"
LENGTH: Final = 10

_LOOKALIKES: Final = str.maketrans("ZSB", "258")
_IN_A_LINK: Final = regex.compile(r"/r/((?:[^\W_]|[ -]){1,40})", regex.IGNORECASE)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """Find the code in what somebody typed or pasted.

    >>> read_code(" k7m-x2p 9qrt ")
    'K7MX2P9QRT'
    >>> read_code("Come and play! https://cards.example.org/r/K7MX2P9QRT/?from=chat")
    'K7MX2P9QRT'
    """
    typed = unicodedata.normalize("NFKC", unquote(typed))
    link = _IN_A_LINK.search(typed)
    symbols = "".join(
        str(unicodedata.decimal(symbol, symbol))
        for symbol in (link[1] if link else typed)
        if symbol.isalnum()
    )
    code = (symbols[:LENGTH] if link else symbols).upper().translate(_LOOKALIKES)
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None


def spoken(code: str) -> str:
    """
    >>> spoken("K7MX2P9QRT")
    'K7M-X2P-9QRT'
    """
    return f"{code[:3]}-{code[3:6]}-{code[6:]}"
