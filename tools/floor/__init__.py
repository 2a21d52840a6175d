"""The oldest browsers that Mandli supports, and the check that it uses nothing newer."""

from typing import Final

FLOOR: Final = {"chrome_android": "90", "safari_ios": "15.4"}
"""Under their names in MDN's browser-compat-data."""
