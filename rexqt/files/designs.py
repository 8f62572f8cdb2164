"""The library of ship designs that a player of Tau Seti keeps between games."""

from typing import Annotated

from msgspec import Meta

from rexqt.files.shelves import Shelf

Fit = dict[str, Annotated[int, Meta(ge=0, le=1000)]]
"""How many there are of each module, by its key in the rules."""

DESIGNS = Shelf[Fit]("tau-seti-designs.json", "designs", Fit)
