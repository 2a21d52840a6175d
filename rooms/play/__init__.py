"""Rounds in memory: rebuilt from stored moves, or frozen. Nothing here writes."""
