"""Standing rooms: members, rounds, points, and the live tables that play them."""

from game import old_names  # noqa: F401
