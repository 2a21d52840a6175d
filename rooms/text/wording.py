from django.utils.translation import gettext

from game.refusal import Refusal


def explain(refusal: Refusal) -> dict[str, str]:
    """A refusal as it is sent, in the active language."""
    return {"code": refusal.code, "message": gettext(refusal.template) % refusal.values}
