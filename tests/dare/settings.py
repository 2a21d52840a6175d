"""The real settings, with Dare registered. A game that ships needs only the `register` line."""

from pathlib import Path

from game.registry import GAMES
from mandli_site.settings import *  # noqa: F403
from mandli_site.settings import STATICFILES_DIRS, TEMPLATES
from tests.dare.rules import Dare

GAMES.register(Dare())
STATICFILES_DIRS.append(Path(__file__).parent / "static")
TEMPLATES[0]["DIRS"].append(Path(__file__).parent / "templates")
