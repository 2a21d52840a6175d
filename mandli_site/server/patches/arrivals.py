"""Reading new connections' first requests one at a time.

Daphne would parse all that are ready in one turn of the event loop. When a crowd connects,
that holds up every table for a few hundred milliseconds.
"""

import asyncio
from collections import deque
from collections.abc import Callable

_waiting: deque[Callable[[], None]] = deque()


def queue_up(read: Callable[[], None]) -> None:
    """Call `read` in a turn of the loop that no other new connection has."""
    _waiting.append(read)
    if len(_waiting) == 1:
        asyncio.get_running_loop().call_soon(_read_next)


def _read_next() -> None:
    read = _waiting.popleft()
    if _waiting:
        asyncio.get_running_loop().call_soon(_read_next)
    read()
