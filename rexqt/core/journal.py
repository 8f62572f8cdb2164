"""A game from its opening: enough to play it all again."""

from typing import Any

from msgspec import Struct, msgpack

_ARRAY_32 = b"\xdd"
_encoder = msgpack.Encoder()


class Journal(Struct):
    """The opening state and every command since, kept encoded so that a long game saves quickly."""

    opening: bytes
    encoded: bytearray = bytearray()
    length: int = 0

    def append(self, command: object) -> None:
        _encoder.encode_into(command, self.encoded, -1)
        self.length += 1

    def mark(self) -> tuple[int, int]:
        return len(self.encoded), self.length

    def cut_back(self, mark: tuple[int, int]) -> None:
        size, self.length = mark
        del self.encoded[size:]

    def commands(self, command_type: Any) -> list[Any]:
        array = _ARRAY_32 + self.length.to_bytes(4) + self.encoded
        commands: list[Any] = msgpack.decode(array, type=list[command_type])
        return commands
