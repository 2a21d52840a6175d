"""A round in memory, and storing its deal, moves and ending."""
