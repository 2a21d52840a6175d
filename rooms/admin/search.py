"""Reading what an operator typed into a list's search box."""

from collections.abc import Iterator
from typing import Final

from django.utils.text import smart_split

from rooms.codes import LENGTH, read_code
from rooms.models import Room

_MOST_WORDS_READ: Final = 60
_MOST_NAMES_BESIDE_A_LINK: Final = 3


def words_in(typed: str) -> list[str]:
    """Spaces and commas part them, except within quotes."""
    pieces = ([each] if each[0] in "\"'" else each.split(",") for each in smart_split(typed))
    words = (word.strip(",") for piece in pieces for word in piece)
    return list(filter(None, words))[:_MOST_WORDS_READ]


def without_code(words: list[str]) -> tuple[str | None, list[str]]:
    """The code of a room that some of the words spell or link to, and the other words."""
    others: dict[str, list[str]] = {}
    for start, end in _runs(len(words)):
        if code := read_code(" ".join(words[start:end])):
            others.setdefault(code, words[:start] + words[end:])
    # Names can spell a code too.
    known = set(Room.objects.filter(code__in=others).values_list("code", flat=True))
    return next(((code, rest) for code, rest in others.items() if code in known), (None, words))


def is_invitation(typed: str, other_words: list[str]) -> bool:
    """Whether it may be a whole pasted message, whose other words are not being looked for."""
    return "/r/" in typed and len(other_words) > _MOST_NAMES_BESIDE_A_LINK


def _runs(count: int) -> Iterator[tuple[int, int]]:
    """The shortest first."""
    for length in range(1, LENGTH + 1):
        yield from ((start, start + length) for start in range(count - length + 1))
