"""Counts for Prometheus. None has a label that a person chose, or that names a room."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("mandli_sockets", "Open sockets.")
TABLES = Gauge("mandli_tables", "Rooms with a socket to this process.")
TASKS = Gauge("mandli_tasks", "Tasks on the event loop.")
MOVES = Counter("mandli_moves", "Ordinary moves committed by this process.")
COMMIT_SECONDS = Histogram("mandli_commit_seconds", "Time to commit one batch of moves.")
REFUSALS = Counter("mandli_refusals", "Messages refused.", ["code"])
DATABASE_FAILURES = Counter("mandli_database_failures", "Failed calls from live tables.")
LOST_HINTS = Counter("mandli_lost_hints", "Notifications that the channel layer did not take.")
