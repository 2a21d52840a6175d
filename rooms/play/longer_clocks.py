"""What one person's longer clock does to the times that a game asks for."""

from game.contract import Need, Prompt


def seconds_for(prompt: Prompt, own_factor: int, others_factor: int) -> float | None:
    """Thinking time is stretched. Time for watching is not, nor is a clock that decides nothing.

    >>> turn = Prompt("1", 0, {}, seconds=28, default={}, lead_in=3, held_back={"play": 3})
    >>> seconds_for(turn, own_factor=2, others_factor=1)
    53

    A seat that is held back for somebody slower gets that time again.

    >>> seconds_for(turn, own_factor=1, others_factor=3)
    34
    """
    if prompt.seconds is None or prompt.need is Need.OPTIONAL:
        return prompt.seconds
    held_longer = max(prompt.held_back.values(), default=0) * (others_factor - 1)
    return prompt.lead_in + (prompt.seconds - prompt.lead_in) * own_factor + held_longer


def held_back(prompt: Prompt, others_factor: int) -> dict[str, float]:
    """An action is held back so that others can get in first, so the slowest of them decides."""
    factor = 1 if prompt.need is Need.OPTIONAL else others_factor
    return {action: seconds * factor for action, seconds in prompt.held_back.items()}
