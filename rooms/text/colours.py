from collections import Counter
from collections.abc import Iterable

from django.db import models
from django.utils.translation import gettext_lazy as _

from game.refusal import Refusal


class Colour(models.TextChoices):
    """In the order they are handed out, the easiest to tell apart first."""

    ORANGE = "orange", _("Orange")
    BLUE = "blue", _("Blue")
    PINK = "pink", _("Pink")
    GREEN = "green", _("Green")
    PURPLE = "purple", _("Purple")
    YELLOW = "yellow", _("Yellow")
    RED = "red", _("Red")
    TEAL = "teal", _("Teal")
    BROWN = "brown", _("Brown")
    GREY = "grey", _("Grey")


def choose_colour(taken: Iterable[str], wanted: str | None = None) -> str:
    """The wanted colour, unless it is taken while another is free."""
    uses = Counter(taken)
    least_used = min(Colour.values, key=uses.__getitem__)
    if not wanted:
        return least_used
    wanted = wanted.strip().lower()
    if wanted not in Colour.values:
        choices = ", ".join(Colour.values)
        raise Refusal("bad_colour", "Pick one of these: %(choices)s.", choices=choices)
    return least_used if uses[wanted] and not uses[least_used] else wanted
