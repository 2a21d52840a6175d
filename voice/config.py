from dataclasses import dataclass, field

from rooms.web import addresses


@dataclass(frozen=True, slots=True)
class VoiceConfig:
    """How browsers find a way to each other. With nothing set, no other server is contacted."""

    stun_urls: tuple[str, ...] = ()
    turn_urls: tuple[str, ...] = ()
    turn_secret: str = field(default="", repr=False)
    relay_only: bool = False
    fallback: bool = True
    """Whether audio goes through Mandli when two browsers find no way to each other."""

    stun_while_sharing: tuple[str, ...] = ()

    @property
    def stun_in_use(self) -> tuple[str, ...]:
        return self.stun_urls or (self.stun_while_sharing if addresses.is_sharing() else ())
