"""The one code that a guest needs: where the host is, how to know it, and the seat's secret."""

import base64
import re
from zlib import crc32

from msgspec import Struct

from rexqt.core.text import BadInput, translate

SECRET_SIZE = 16
_FINGERPRINT_SIZE, _CHECK_SIZE = 32, 2
_SCHEME = "rexqt://"
_LONGEST = 2000
ADDRESS = re.compile(r"[A-Za-z0-9._-]{1,253}|[0-9A-Fa-f:.]{2,45}")
_CODE = re.compile(rf"{_SCHEME}\[?({ADDRESS.pattern})\]?:([0-9]{{1,5}})/([a-z2-7]{{80}})", re.I | re.A)


class Invitation(Struct, frozen=True):
    address: str
    port: int
    fingerprint: bytes
    """The SHA-256 of the host's certificate."""
    secret: bytes

    @property
    def place(self) -> str:
        return f"[{self.address}]:{self.port}" if ":" in self.address else f"{self.address}:{self.port}"

    @property
    def code(self) -> str:
        """The address is in the clear and outside the check, so that a guest can see it and change it."""
        keys = self.fingerprint + self.secret
        return f"{_SCHEME}{self.place}/{base64.b32encode(keys + _check(keys)).decode().lower()}"


def read_invitation(text: str) -> Invitation:
    """It may lie among other words, and be broken over lines as mail programs do. Raises `BadInput`."""
    text = re.sub(r"[\s>]+", "", text[:_LONGEST])
    if _SCHEME not in text.lower():
        raise BadInput(translate("net", "That is not an invitation. One begins with rexqt://"))
    if found := _CODE.search(text):
        packed = base64.b32decode(found[3].upper())
        keys, port = packed[:-_CHECK_SIZE], int(found[2])
        if packed.endswith(_check(keys)) and 0 < port < 2**16:
            return Invitation(found[1], port, keys[:_FINGERPRINT_SIZE], keys[_FINGERPRINT_SIZE:])
    raise BadInput(translate("net", "The invitation is cut short or mistyped. Copy the whole of it."))


def _check(keys: bytes) -> bytes:
    return crc32(keys).to_bytes(4)[:_CHECK_SIZE]
