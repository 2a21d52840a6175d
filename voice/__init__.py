"""Talking in Door rooms."""

from game import old_names  # noqa: F401
