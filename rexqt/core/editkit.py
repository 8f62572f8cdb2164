"""What the game editor must know of a game in progress, and the edits that it may make to one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from rexqt.core.grid import AnyGrid, Tile
from rexqt.core.text import Message

RulesT = TypeVar("RulesT")
StateT = TypeVar("StateT")

Value = bool | int | str


class Subject(Struct, frozen=True, array_like=True):
    """One of a seat's pieces or, without one, the side itself."""

    seat: int
    piece: int | None = None


class Add(Struct, frozen=True, tag="edit.add"):
    seat: int
    kind: str
    tile: Tile
    carrier: int | None = None
    """A piece there to put it in, if that takes its type. Otherwise it joins whatever stands on the tile."""


class Remove(Struct, frozen=True, tag="edit.remove"):
    """All that the piece holds goes with it, as in a move."""

    subject: Subject


class Move(Struct, frozen=True, tag="edit.move"):
    subject: Subject
    tile: Tile


class Change(Struct, frozen=True, tag="edit.change"):
    subject: Subject
    key: str
    """That of one of its settings."""
    value: Value


Edit = Add | Remove | Move | Change


class RulesReplaced(Struct, frozen=True, tag="edit.rules"):
    """In a journal. The rules that came in are the next such entry's `former`, or those in force."""

    former: bytes
    """As JSON."""


class Setting(NamedTuple):
    """Something that can be changed. The type of its value tells a switch, a number and a text apart."""

    key: str
    label: Message
    value: Value
    least: int = 0
    most: int = 0
    """For a text, of characters."""
    choices: Mapping[int, Message | str] | None = None
    """If the number stands for one of several things: what each is called."""


class Party(NamedTuple):
    name: Message
    livery: str


class Pattern(NamedTuple):
    """A type of piece that can be added."""

    kind: str
    name: str
    picture: str


class Token(NamedTuple):
    """A piece as the editor shows it."""

    subject: Subject | None
    """None for a sighting, which is only what a side believes."""
    seat: int
    tile: Tile
    title: Message
    picture: str
    is_base: bool = False
    health: float | None = None
    inside: Subject | None = None
    is_overhead: bool = False


class Scene(NamedTuple):
    grid: AnyGrid
    terrain: bytearray
    terrain_names: tuple[str, ...]
    features: bytearray
    """A byte a tile: 0, or a feature's place among the names, counting from 1."""
    feature_names: tuple[str, ...]
    tokens: list[Token]


@dataclass(frozen=True)
class EditKit(Generic[RulesT, StateT]):
    """`apply` and `refit` are given a copy of the state, so they may raise `BadInput` half-way."""

    parties: Callable[[StateT], list[Party]]
    """By seat."""
    scene: Callable[[RulesT, StateT, int | None], Scene]
    """As a seat knows it or, for None, as it is."""
    patterns: Callable[[RulesT, StateT, int], list[Pattern]]
    """What a seat can be given."""
    settings: Callable[[RulesT, StateT, Subject], list[Setting]]
    apply: Callable[[RulesT, StateT, Edit], Subject | None]
    """Marks the state as edited. Gives what the edit's subject has become, or None if it is gone."""
    refit: Callable[[RulesT, RulesT, StateT], None]
    """Given the rules in force and others: refuses those if the state does not fit them, or marks it."""
    is_edited: Callable[[StateT], bool]
