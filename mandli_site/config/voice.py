"""Reading voice's settings from the environment."""

import os
import re
from typing import Final

from django.core.exceptions import ImproperlyConfigured
from django.utils.ipv6 import is_valid_ipv6_address

from mandli_site.config import environment
from voice.config import VoiceConfig

_HOST_AND_PORT: Final = r"(?P<host>[a-z0-9][a-z0-9._-]*|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?"
_ADDRESS: Final = {
    "stun": re.compile(rf"stuns?:{_HOST_AND_PORT}"),
    "turn": re.compile(rf"turns?:{_HOST_AND_PORT}(?:\?transport=(?:udp|tcp))?"),
}


PUBLIC_STUN_SERVER: Final = "stun:stun.cloudflare.com:3478"


def voice_settings() -> VoiceConfig:
    # Set but empty, it means none.
    has_chosen = "MANDLI_STUN_URLS" in os.environ or environment.text("MANDLI_TURN_URLS")
    config = VoiceConfig(
        stun_while_sharing=() if has_chosen else (PUBLIC_STUN_SERVER,),
        stun_urls=_addresses("MANDLI_STUN_URLS", "stun"),
        turn_urls=_addresses("MANDLI_TURN_URLS", "turn"),
        turn_secret=environment.text("MANDLI_TURN_SECRET"),
        relay_only=environment.switch("MANDLI_RELAY_ONLY", default=False),
        fallback=environment.switch("MANDLI_VOICE_FALLBACK", default=True),
    )
    if config.turn_urls and not config.turn_secret:
        raise ImproperlyConfigured(
            "MANDLI_TURN_SECRET must be coturn's static-auth-secret when MANDLI_TURN_URLS is set."
        )
    if config.relay_only and not config.turn_urls:
        raise ImproperlyConfigured("MANDLI_RELAY_ONLY needs a relay: set MANDLI_TURN_URLS.")
    return config


def _addresses(name: str, scheme: str) -> tuple[str, ...]:
    """Checked here, because one bad address makes a browser refuse every connection."""
    urls = tuple(environment.text(name).lower().replace(",", " ").split())
    for url in urls:
        parts = _ADDRESS[scheme].fullmatch(url)
        if not parts or not 0 < int(parts["port"] or 1) < 65536 or not _is_host(parts["host"]):
            raise environment.wrong(
                name,
                f"be addresses such as {scheme}:cards.example.org:3478, with commas between them",
            )
    return urls


def _is_host(host: str) -> bool:
    return is_valid_ipv6_address(host[1:-1]) if host.startswith("[") else ".." not in host
