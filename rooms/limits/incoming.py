"""The size limit on what a client sends, and the refusals that sockets and pages share."""

from typing import Final

from game.refusal import Refusal

LARGEST_MESSAGE: Final = 16 * 1024


def too_large() -> Refusal:
    most = LARGEST_MESSAGE // 1024
    return Refusal("too_large", "A message can be up to %(most)s KiB.", most=most)


def malformed(problem: Exception) -> Refusal:
    return Refusal(
        "bad_message", "That message is malformed: %(detail)s", detail=str(problem)[:200]
    )
