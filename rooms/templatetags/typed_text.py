"""Drawing what people typed. `static/js/lib/dom.js` does the same for scripts."""

from typing import Final

import regex
from django import template
from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rooms import codes

register = template.Library()

# Hindi and Urdu put up to three marks on a letter.
_STACKED_MARKS: Final = regex.compile(r"(?:\p{M}\p{Cf}*){4}")


@register.filter
def as_typed(text: object, css_class: str = "") -> SafeString:
    """Text that a page translator leaves alone, and that cannot reorder or cover its neighbours.

    >>> as_typed("<Asha>")
    '<bdi translate="no">&lt;Asha&gt;</bdi>'
    """
    # Only a tower of accents is clipped, because Urdu can be taller than its line.
    if _STACKED_MARKS.search(str(text)):
        css_class = f"{css_class} stacked".lstrip()
    attributes = flatatt({"class": css_class or None})
    return format_html('<bdi translate="no"{}>{}</bdi>', attributes, text)


@register.filter
def room_code(text: str) -> str:
    """The room code in some text, as it is shown, or nothing."""
    code = codes.read_code(text)
    return codes.spoken(code) if code else ""
