from game.refusal import Refusal
from voice.places import MOST_CALLERS


def no_voice() -> Refusal:
    return Refusal("no_voice", "Only Door rooms have voice.")


def full() -> Refusal:
    return Refusal(
        "voice_full",
        "Voice is full: it holds %(most)s people, players first. Try again when someone leaves.",
        most=MOST_CALLERS,
    )


def moved() -> Refusal:
    return Refusal("moved", "Voice has moved to your other tab or device.")


def not_in_voice() -> Refusal:
    return Refusal("not_in_voice", "Join voice first.")


def no_such_caller() -> Refusal:
    return Refusal("no_such_caller", "That person is not in this room's voice.")


def too_fast() -> Refusal:
    return Refusal("too_fast", "Too many voice messages. Wait a moment.")
