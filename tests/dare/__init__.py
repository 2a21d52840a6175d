"""A tiny game that exists to prove that a game needs nothing but its own files."""
