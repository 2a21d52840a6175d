from typing import Any
from zlib import crc32

from django import template
from django.conf import settings

from rooms import addresses

register = template.Library()


@register.simple_tag(takes_context=True)
def invitation_reach(context: template.Context) -> dict[str, Any]:
    """Where the page's invitation works, and how this browser stands to it."""
    request, url = context["request"], context["invitation_url"]
    beside_tunnel = settings.MANDLI_SHARING and not request.is_secure()
    return {
        "anywhere": addresses.works_anywhere(url),
        "sharing": settings.MANDLI_SHARING,
        # Such a page outlives the tunnel, whose address can change.
        "beside_tunnel": beside_tunnel,
        "version": crc32(url.encode()),
    }
