"""The rules of each game, in plain Python: no Django, clock, I/O or global randomness."""
