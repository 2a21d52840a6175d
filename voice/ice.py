"""The STUN and TURN servers that a member's browser may use."""

import base64
import hmac
from datetime import datetime, timedelta
from typing import Final

from voice.config import VoiceConfig
from voice.outgoing import Ice, IceServer

CREDENTIALS_LAST: Final = timedelta(hours=1)
RENEW_AFTER: Final = timedelta(minutes=20)


def ice_message(config: VoiceConfig, member: int, now: datetime) -> Ice:
    servers = []
    if config.stun_in_use and not config.relay_only:
        servers.append(IceServer(config.stun_in_use))
    if config.turn_urls:
        servers.append(IceServer(config.turn_urls, *_credentials(config.turn_secret, member, now)))
    return Ice(servers, config.relay_only)


def _credentials(secret: str, member: int, now: datetime) -> tuple[str, str]:
    """In the form of coturn's `use-auth-secret`, which counts its quota by the id."""
    username = f"{int((now + CREDENTIALS_LAST).timestamp())}:{member}"
    signature = hmac.digest(secret.encode(), username.encode(), "sha1")
    return username, base64.b64encode(signature).decode()
