"""Seats' passwords. A save holds only salted hashes, outside the state and its hash."""

import secrets
from hashlib import scrypt
from typing import Annotated
from unicodedata import normalize

from msgspec import Meta, Struct

COST = 15
"""The power of two that is scrypt's N: 32 MB, and about a tenth of a second."""


class Password(Struct, frozen=True):
    salt: bytes
    digest: bytes
    cost: Annotated[int, Meta(ge=1, le=17)]

    @classmethod
    def of(cls, words: str) -> "Password":
        salt = secrets.token_bytes(16)
        return cls(salt, _hashed(words, salt, COST), COST)

    def is_opened_by(self, words: str) -> bool:
        return secrets.compare_digest(_hashed(words, self.salt, self.cost), self.digest)


def _hashed(words: str, salt: bytes, cost: int) -> bytes:
    """Keyboards differ in how they spell an accented letter."""
    spelled = normalize("NFKC", words).encode(errors="surrogatepass")
    return scrypt(spelled, salt=salt, n=2**cost, r=8, p=1, maxmem=2**28, dklen=32)
