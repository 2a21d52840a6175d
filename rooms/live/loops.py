"""Keeping a process's endless tasks alive."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Final

logger = logging.getLogger(__name__)

RESTART_SECONDS: Final = 0.1
LOG_EVERY_SECONDS: Final = 60


async def keep_running(loop: Callable[[], Awaitable[None]]) -> None:
    """Nobody awaits such a task, so one exception would end it for good, and in silence."""
    now = asyncio.get_running_loop().time
    quiet_until = now()
    while True:
        try:
            return await loop()
        except Exception:
            if now() >= quiet_until:
                quiet_until = now() + LOG_EVERY_SECONDS
                logger.exception("%s failed, and goes on", loop.__qualname__)
        await asyncio.sleep(RESTART_SECONDS)
