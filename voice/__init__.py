"""Talking in Door rooms."""
