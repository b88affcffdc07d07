"""Rate limiting and bounded JSON decoding for incoming requests."""

import re
from functools import cache
from typing import Any

import msgspec
from cachetools import TTLCache

from lemontable.application.ports import Clock
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.reading import explain

MAX_ADDRESSES = 100_000


class TokenBucket:
    """`refill_rate` is in tokens per second."""

    def __init__(self, capacity: float, refill_rate: float, clock: Clock) -> None:
        self._now = clock.now
        self._capacity, self._refill_rate = capacity, refill_rate
        self._tokens, self._refilled_at = capacity, self._now()

    def refill(self) -> float:
        now = self._now()
        new_tokens = (now - self._refilled_at) * self._refill_rate
        self._tokens, self._refilled_at = min(self._capacity, self._tokens + new_tokens), now
        return self._tokens

    def try_consume(self) -> bool:
        if self.refill() < 1:
            return False
        self._tokens -= 1
        return True


class LookupRateLimiter:
    """Limits failed lookups per address. Successes are free, so a class can share an address."""

    def __init__(self, per_minute: int, clock: Clock) -> None:
        self._per_minute, self._clock = per_minute, clock
        # A bucket is full again after 60 seconds without use, so it can be evicted.
        self._buckets: TTLCache[str, TokenBucket] = TTLCache(MAX_ADDRESSES, 60, clock.now)

    def is_blocked(self, address: str) -> bool:
        bucket = self._buckets.get(address)
        return bucket is not None and bucket.refill() < 1

    def record_failure(self, address: str) -> None:
        new_bucket = TokenBucket(self._per_minute, self._per_minute / 60, self._clock)
        bucket = self._buckets[address] = self._buckets.get(address, new_bucket)
        bucket.try_consume()


def decode_json(data: bytes, schema: Any, max_depth: int) -> Any:
    if _exceeds_depth(data, max_depth):
        raise RequestError(ErrorCode.TOO_DEEP, most=max_depth)
    try:
        return _get_decoder(schema).decode(data)
    except msgspec.ValidationError as error:
        raise RequestError(ErrorCode.BAD_REQUEST, problem=explain(error, schema)) from None
    except ValueError, RecursionError, msgspec.DecodeError:
        raise RequestError(ErrorCode.BAD_REQUEST, problem="This is not valid JSON.") from None


@cache
def _get_decoder(schema: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(schema)


def _exceeds_depth(data: bytes, max_depth: int) -> bool:
    if data.count(b"[") + data.count(b"{") <= max_depth:
        return False
    outside_strings = b"".join(re.sub(rb"(?s)\\.", b"", data).split(b'"')[::2])
    depth = 0
    for bracket in re.sub(rb"[^\[\]{}]+", b"", outside_strings):
        depth += 1 if bracket in b"[{" else -1
        if depth > max_depth:
            return True
    return False
