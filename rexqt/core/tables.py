"""What every game's rule tables are made of."""

from typing import Annotated

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Range = Annotated[int, Meta(ge=0, le=50)]
Shift = Annotated[int, Meta(ge=-100, le=100)]

Name = Annotated[str, Meta(min_length=1, max_length=40, description="What players call it")]
Picture = Annotated[str, Meta(pattern=r"^[a-z0-9_]+$", description="Its silhouette")]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the rules. A misspelt key is an error, not a rule that silently does nothing."""
