"""What a save holds of a game by mail. It is no part of the state or its hash."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta, Struct

LONGEST_NOTE = 500
Version = Annotated[str, Meta(max_length=80)]


class Letter(Struct, frozen=True, array_like=True):
    """One posting. Each of the people that it goes to gets a file of their own."""

    sender: int | None
    """None if it came from the command line."""
    to: tuple[int, ...]
    awaited: int | None
    """The person who plays next; None at the end. Any others only learn that they are out."""
    version: Version
    """Of the rexqt that played its commands."""
    stamp: bytes
    """Random, so that a turn that was played twice makes two different letters."""
    is_farewell: bool = False
    """The sender knows that the game is over for them."""


class Note(Struct, frozen=True):
    """A few words to everyone."""

    sender: int
    turn: int
    text: Annotated[str, Meta(max_length=LONGEST_NOTE)]


class Mail(Struct, omit_defaults=True):
    holder: int
    """The person whose file this is."""
    stage: Literal["posted", "playing", "waiting"]
    """A letter on its way; or the holder's own copy, before or after their turn."""
    version: Version
    """Of the rexqt in which the holder's turn began."""
    letters: list[Letter] = []
    notes: list[Note] = []
    fights_by_hand: bool = False
    """Otherwise every battle that the game can leave to the computer is left to it."""
    had_a_past: bool = False
    """It began at one screen, in who knows what version."""
    is_unverified: bool = False
    """The latest letter could not be played again here."""

    def fits(self, people: Collection[int]) -> bool:
        named = {self.holder, *(note.sender for note in self.notes)}
        for letter in self.letters:
            named.update(seat for seat in (letter.sender, letter.awaited, *letter.to) if seat is not None)
        is_addressed = self.stage != "posted" or bool(self.letters and self.holder in self.letters[-1].to)
        return is_addressed and named <= set(people)
