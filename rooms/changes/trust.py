"""Only for rooms.live.room_state, which should import `rooms.trust`."""

from rooms.trust import has_stand_in_host, is_trusted

__all__ = ["has_stand_in_host", "is_trusted"]
