def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "room"), counted(1200, "round")
    ('1 room', '1,200 rounds')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
