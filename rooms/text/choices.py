"""Matching what someone typed to one of a few allowed values."""

from typing import Any

from game.refusal import Refusal


def one_of(code: str, typed: object, allowed: list[Any]) -> Any:
    wanted = typed.strip().lower() if isinstance(typed, str) else typed
    if wanted not in allowed:
        listed = ", ".join(str(each).lower() for each in allowed)
        raise Refusal(code, "Pick one of these: %(choices)s.", choices=listed)
    return allowed[allowed.index(wanted)]
