"""A row of the table of units."""

from typing import Annotated, Literal

from msgspec import Meta, field

from rexqt.core.tables import Count, Name, Percent, Picture, Positive, Range, Shift, Table
from rexqt.games.invasion.ground import TerrainName

Domain = Literal["land", "air", "sea"]
Kind = Annotated[str, Meta(extra={"names": "units"})]
Points = Annotated[int, Meta(ge=1, le=1000)]
Hits = Annotated[int, Meta(ge=1, le=100)]
Bonuses = dict[TerrainName, Shift]

_BY_TYPE = Meta(extra={"keys": "units"})
_SECOND, _LAST = Meta(extra={"rank": 1}), Meta(extra={"rank": 2})


class Spec(Table, frozen=True):
    """A type of unit. Rules ask about these columns, never about a type's name."""

    name: Name
    picture: Picture
    description: Annotated[str, Meta(max_length=300, description="What a city's catalogue says of it")] = ""
    domain: Annotated[Domain, Meta(description="Ships need a port; aircraft need fuel")] = "land"
    available: Annotated[bool, Meta(description="Switched on for this game")] = True
    essential: Annotated[bool, Meta(description="It cannot be switched off")] = False
    cost: Annotated[Count, Meta(description="The output that builds it; at 0 no city does")] = 0
    hits: Annotated[Hits, Meta(description="Damage that destroys it")] = 1
    damage: Annotated[Hits, Meta(description="Dealt for each round of a fight that it wins")] = 1
    speed: Annotated[Range, Meta(description="Open hexes a turn")] = 0
    range: Annotated[int, Meta(ge=0, le=250, description="Hexes on a full tank, for aircraft")] = 0
    slowed_at: Annotated[Hits | None, _SECOND, Meta(description="The damage that slows it")] = None
    capacity: Annotated[Count, _SECOND, Meta(description="Its slots for cargo, undamaged")] = 0
    carries: Annotated[
        dict[str, Positive],
        _BY_TYPE,
        Meta(description="The types that it takes, and the slots that each fills"),
    ] = field(default_factory=dict)
    mines: Annotated[Range, _SECOND, Meta(description="Mines that it carries; it finds and clears too")] = 0

    entry: Annotated[
        dict[TerrainName, Points],
        Meta(title="Movement costs", description="Points to enter a terrain. One left out is barred"),
    ] = field(default_factory=dict)
    unexplored: Annotated[Points, _LAST, Meta(description="What a route allows for a hex never seen")] = 60

    attack_cut: Annotated[Percent, _SECOND, Meta(description="Percent off its attack efficiency")] = 0
    defence_cut: Annotated[Percent, _SECOND, Meta(description="Percent off its defence efficiency")] = 0
    laden_cut: Annotated[Percent, _SECOND, Meta(description="Percent off its defence with cargo aboard")] = 0
    cut_against: Annotated[
        dict[str, Percent], _BY_TYPE, Meta(description="Percent off its defence against these attackers")
    ] = field(default_factory=dict)
    cover: Annotated[Bonuses, Meta(description="Added to its defence in a terrain")] = field(
        default_factory=dict
    )
    high_ground: Annotated[
        Bonuses,
        Meta(description="Added in a terrain, to attack or defend, against a type that has these too"),
    ] = field(default_factory=dict)
    attack_into: Annotated[Bonuses, Meta(description="Added to its attack into a terrain")] = field(
        default_factory=dict
    )
    defence_rank: Annotated[Count, _LAST, Meta(description="In a stack, the lowest rank defends")] = 0
    air_defence_rank: Annotated[Count, _LAST, Meta(description="Its rank when an interceptor attacks")] = 0

    captures: Annotated[bool, Meta(description="Takes cities, and is used up in doing so")] = False
    raids: Annotated[bool, Meta(description="Strikes at the units inside a city")] = False
    bombards: Annotated[bool, Meta(description="Fires on cities and hexes that it cannot enter")] = False
    attacks_aircraft: Annotated[bool, Meta(description="May attack aircraft in flight")] = True
    intercepts: Annotated[bool, Meta(description="Meets a stack's aircraft first")] = False
    submerges: Annotated[bool, Meta(description="Seen only by cities and sonar; sees only ships")] = False
    has_sonar: Annotated[bool, Meta(description="Sees submerged ships")] = False
    spies: Annotated[bool, Meta(description="Learns what a city beside it builds")] = False
    uses_roads: Annotated[bool, Meta(description="Moves faster on roads, and crosses bridges")] = False
    fortifies: Annotated[bool, Meta(description="May dig in")] = False
    becomes: Annotated[Kind | None, Meta(description="The base that it can turn itself into")] = None
    site_turns: Annotated[
        dict[TerrainName, Positive], Meta(description="For a base: the turns to build it on a terrain")
    ] = field(default_factory=dict)
    names: Annotated[
        tuple[Annotated[str, Meta(min_length=1, max_length=15)], ...],
        Meta(description="What new ones are called. With none, they are numbered"),
    ] = ()

    @property
    def flies(self) -> bool:
        return self.domain == "air"

    @property
    def is_ship(self) -> bool:
        return self.domain == "sea"

    @property
    def is_base(self) -> bool:
        """It never moves, and any friend may share its hex."""
        return self.speed == 0
