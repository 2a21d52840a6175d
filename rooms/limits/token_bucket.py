from django.conf import settings

from rooms import clock


class TokenBucket:
    """A token bucket: `burst` at once, then one more every `seconds_each`."""

    def __init__(self, burst: int, seconds_each: float) -> None:
        self._burst = burst
        self._seconds_each = seconds_each
        self._tokens = float(burst)
        self._counted_at = clock.now()

    def take(self) -> bool:
        now = clock.now()
        earned = max(0, (now - self._counted_at).total_seconds()) / self._seconds_each
        self._tokens, self._counted_at = min(self._burst, self._tokens + earned), now
        if self._tokens < 1:
            return not settings.MANDLI_RATE_LIMITS
        self._tokens -= 1
        return True

    def refund(self, tokens: float) -> None:
        self._tokens += tokens
