"""Keeping cards, secrets and people's words out of the log."""

import logging
import re
import traceback
from typing import Any, Final

from django.core.exceptions import SuspiciousOperation
from django.db import Error, OperationalError

_ROOM_IN_A_PATH: Final = re.compile(r"(/r/|/api/rooms/|/ws/rooms/)[^/\s]+(/move/[^/\s]+)?")


class DiscreetFormatter(logging.Formatter):
    """An exception's message can quote the row or value at fault, so only its type is logged."""

    def format(self, record: logging.LogRecord) -> str:
        if isinstance(record.args, tuple):
            record.args = tuple(
                _summary(each) if isinstance(each, BaseException) else each for each in record.args
            )
        return _ROOM_IN_A_PATH.sub(r"\1…", super().format(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        if isinstance(ei[1], SuspiciousOperation):
            return _summary(ei[1])  # The visitor's mistake, and no fault in the code.
        if isinstance(ei[1], Error):
            # Not at the top, because logging is set up before models can be imported.
            from rooms.operating import storage

            # Where it happened is no help, and every request would repeat it.
            if storage.fault_behind(ei[1]) in (storage.Fault.FULL, storage.Fault.READ_ONLY):
                return f"The database cannot save: {storage.explain(ei[1])}"
        frames = traceback.StackSummary.extract(traceback.walk_tb(ei[2]), lookup_lines=False)
        places = "".join(f"  {each.filename}:{each.lineno} in {each.name}\n" for each in frames)
        return f"Traceback:\n{places}{_summary(ei[1])}"


def _summary(failure: BaseException) -> str:
    # These speak of connections, locks and disks, which is what an operator needs to read.
    if isinstance(failure, OperationalError | OSError):
        return f"{type(failure).__name__}: {str(failure).partition(chr(10))[0]}"
    return type(failure).__name__
