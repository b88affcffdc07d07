"""Cryptographically random values: authentication tokens, and the seeds of deals and bots."""

import hashlib
import secrets

from msgspec import Struct


class RoomCredentials(Struct, frozen=True):
    code: str
    token: str


def generate_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    """Only this hash is stored. A token has 192 random bits, so a slow hash adds nothing."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def generate_seed() -> int:
    return secrets.randbits(256)
