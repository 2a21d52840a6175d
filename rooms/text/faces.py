"""The letters on people's faces."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain, count

import regex


def initial(name: str) -> str:
    return "".join(regex.findall(r"\X", name)[:1]).upper()


@lru_cache(maxsize=1024)
def longer_faces(names: tuple[str, ...]) -> dict[str, str]:
    """By name, two characters for each of those who share an initial. No two are the same."""
    alike = defaultdict(list)
    for name in dict.fromkeys(names):
        alike[initial(name)].append(name)
    faces: dict[str, str] = {}
    for first, group in alike.items():
        for name in group if len(group) > 1 else ():
            others = [_later_letters(other) for other in group if other != name]
            letters = _later_letters(name)
            own = [
                letter
                for place, letter in enumerate(letters)
                if not any(other[place : place + 1] == [letter] for other in others)
            ]
            choices = (f"{first}{second}" for second in chain(own, letters, count(2)))
            faces[name] = next(each for each in choices if each not in faces.values())
    return faces


def _later_letters(name: str) -> list[str]:
    """The initials of its other words come first."""
    first, *others = name.split() or [""]
    return [*map(initial, others), *regex.findall(r"\X", first.lower())[1:]]
