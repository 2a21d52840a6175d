from game.refusal import Refusal
from voice.audio import FRAME_BYTES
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


def no_fallback() -> Refusal:
    return Refusal("no_fallback", "This server does not pass audio on.")


def fallback_not_asked_for() -> Refusal:
    return Refusal("bad_message", "To send or get audio here, join with fallback set to true.")


def bad_frame(size: int) -> Refusal:
    code = "too_large" if size > FRAME_BYTES else "bad_message"
    return Refusal(code, "A frame of audio must be %(size)s bytes.", size=FRAME_BYTES)


def watcher_cannot_carry() -> Refusal:
    return Refusal("cannot_carry", "Watchers may not talk, so a player's device keeps the job.")


def too_fast() -> Refusal:
    return Refusal("too_fast", "Too many voice messages. Wait a moment.")
