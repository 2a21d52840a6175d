"""Room codes: the only key to a room, and short enough to read aloud.

It is not in `text/`, because the first migration imports it from here.
"""

import secrets
import unicodedata
from typing import Final
from urllib.parse import unquote

import regex

# No 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V to confuse. Ten of these are 47 bits.
ALPHABET: Final = "23456789ACDEFGHJKMNPQRTWXY"
LENGTH: Final = 10

_MOST_WORDS: Final = 500
_LOOKALIKES: Final = str.maketrans("ZSB", "258")
_IN_A_LINK: Final = regex.compile(r"/r/((?:[^\W_]|[ -]){1,40})", regex.IGNORECASE)
# Split where the script changes too, because Chinese and Thai have no spaces.
_WORD: Final = regex.compile(r"[\p{Latin}0-9]+|[^\W_\p{Latin}0-9]+")
# Where a space may have been left out: at a word that no code can hold, round a code with its
# dashes, and where the case changes.
_SEAMS: Final = (
    (regex.compile(r"(?i)code|room|join|mandli"), " "),
    (regex.compile(r"\w{3}\p{Pd}\w{3}\p{Pd}\w{4}"), r" \g<0> "),
    (regex.compile(r"(?<=[a-z]{2})(?=[A-Z\d]{3})|(?<=[A-Z\d]{3})(?=[a-z]{2})"), " "),
)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """Find the code in what somebody typed or pasted.

    >>> read_code(" k7m-x2p 9qrt ")
    'K7MX2P9QRT'
    >>> read_code("Come and play! https://cards.example.org/r/K7MX2P9QRT/?from=chat")
    'K7MX2P9QRT'
    >>> read_code("Room code K7M-X2P-9QRT hai, aa jao")
    'K7MX2P9QRT'
    """
    typed = unicodedata.normalize("NFKC", unquote(typed))
    typed = "".join(str(unicodedata.decimal(symbol, symbol)) for symbol in typed)
    if (link := _IN_A_LINK.search(typed)) and (code := _code(_symbols(link[1])[:LENGTH])):
        return code
    code = _code(_symbols(typed)) or _code_among_words(typed)
    for seam, spaced in _SEAMS:
        code = code or _code_among_words(typed := seam.sub(spaced, typed))
    return code


def _symbols(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _code(symbols: str) -> str | None:
    code = symbols.upper().translate(_LOOKALIKES)
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None


def _code_among_words(message: str) -> str | None:
    words = _WORD.findall(message)[:_MOST_WORDS]
    runs = (
        words[start : start + count]
        for start in range(len(words))
        for count in range(1, LENGTH + 1)
    )
    candidates = [run for run in runs if _code("".join(run))]
    return _code("".join(max(candidates, key=_likelihood))) if candidates else None


def _likelihood(words: list[str]) -> tuple[bool, ...]:
    """Ordinary words and phone numbers can spell a code too, alone or with part of the real one."""
    symbols, lengths = "".join(words), [len(word) for word in words]
    as_shown = lengths in ([LENGTH], [3, 3, 4])
    letters_and_digits = not (symbols.isdecimal() or symbols.isalpha())
    return (
        as_shown and symbols.isupper(),
        as_shown and letters_and_digits,
        letters_and_digits,
        symbols.isupper() or symbols.islower(),
        set(symbols.upper()) <= set(ALPHABET),
        lengths == [3, 3, 4],
    )


def spoken(code: str) -> str:
    """
    >>> spoken("K7MX2P9QRT")
    'K7M-X2P-9QRT'
    """
    return f"{code[:3]}-{code[3:6]}-{code[6:]}"
