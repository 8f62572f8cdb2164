"""The rosters that a player of Battles in Time keeps between games."""

from typing import Annotated

from msgspec import Meta

from rexqt.files.shelves import Shelf

Roster = dict[str, Annotated[int, Meta(ge=0, le=100)]]
"""How many there are of each piece, by its key in the rules."""

ROSTERS = Shelf[Roster]("in-time-rosters.json", "rosters", Roster)
