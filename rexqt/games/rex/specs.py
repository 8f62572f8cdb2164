"""A row of the object table, and the figures that follow from it on each surface."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, field

from rexqt.core.tables import Count, Name, Percent, Picture, Positive, Range, Shift, Table
from rexqt.games.rex.ground import Resource, SurfaceName, Work

Tech = Literal["terra", "aero", "hydro"]
TECHS: tuple[Tech, ...] = get_args(Tech)
TOP_LEVEL = 5

Kind = Annotated[str, Meta(extra={"names": "objects"})]
Footing = Annotated[str, Meta(extra={"names": "footings"})]

_SECOND, _LAST = Meta(extra={"rank": 1}), Meta(extra={"rank": 2})


class Cost(Table, frozen=True):
    grain: Annotated[Count, Meta(description="Units of grain")] = 0
    mineral: Annotated[Count, Meta(description="Units of mineral")] = 0
    oil: Annotated[Count, Meta(description="Units of oil")] = 0
    credits: Annotated[Count, Meta(description="MegaCredits (MC)")] = 0

    @property
    def resources(self) -> dict[Resource, int]:
        return {"grain": self.grain, "mineral": self.mineral, "oil": self.oil}


class Modifier(Table, frozen=True):
    """What a surface adds to the home figures of the types with one footing."""

    leave: Annotated[
        Positive, Meta(title="Movement cost", description="Movement points to leave the surface")
    ] = 1
    being_hit: Annotated[Shift, Meta(description="Added to the chance of being hit")] = 0
    hitting: Annotated[Shift, Meta(description="Added to the chance of hitting")] = 0
    scan_range: Annotated[Shift, Meta(description="Added to the scan range")] = 0
    being_scanned: Annotated[Shift, Meta(description="Added to the chance of being seen")] = 0


class Override(Table, frozen=True):
    """Figures set outright for one type on one surface."""

    leave: Annotated[
        Positive | None, Meta(title="Movement cost", description="Movement points to leave the surface")
    ] = None
    being_hit: Annotated[Percent | None, Meta(description="The chance of being hit there")] = None
    hitting: Annotated[Percent | None, Meta(description="The chance of hitting from there")] = None
    attack_range: Annotated[Range | None, Meta(description="Tiles that it fires from there")] = None
    scan_range: Annotated[Range | None, Meta(description="Tiles that it sees from there")] = None
    scanning: Annotated[Percent | None, Meta(description="The chance of seeing from there")] = None
    being_scanned: Annotated[Percent | None, Meta(description="The chance of being seen there")] = None


class Spec(Table, frozen=True, dict=True):
    """A type of object. Rules ask about these columns, never about a type's name."""

    name: Name
    picture: Picture
    description: Annotated[str, Meta(max_length=300, description="What a city's catalogue says of it")] = ""
    role: Annotated[
        Literal["unit", "city", "headquarters", "guard"],
        Meta(description="One type each is the city, headquarters and guard"),
    ] = "unit"
    tech: Annotated[Tech | None, Meta(description="The line that builds it; without one, none does")] = None
    level: Annotated[int, Meta(ge=1, le=TOP_LEVEL, description="The tech level that a city needs")] = 1
    hits: Annotated[Positive, Meta(description="Damage that it takes; for a city, its base guard limit")] = 1
    shots: Annotated[int, Meta(ge=0, le=255, description="Shots in one attack")] = 0
    fuel: Annotated[Count, _SECOND, Meta(description="Steps on a full tank; for a depot, what it holds")] = 0
    build_turns: Annotated[Positive, _SECOND, Meta(description="Turns that a city takes to build it")] = 1
    weight: Annotated[Count, _LAST, Meta(description="What it weighs as cargo")] = 0
    capacity: Annotated[Count, _LAST, Meta(description="The weight that it can carry")] = 0
    carries: Annotated[tuple[Kind, ...], Meta(description="The types that it takes as cargo")] = ()
    charges: Annotated[
        Count, _LAST, Meta(description="Its segments, mines, repairs, missiles or orbit changes")
    ] = 0
    cost: Annotated[Cost, _SECOND, Meta(description="What a city pays to build it")] = Cost()
    surfaces: Annotated[tuple[SurfaceName, ...], Meta(description="Where it may go")] = ()
    speed: Annotated[int, Meta(ge=0, le=255, description="Movement points a round")] = 0

    being_hit: Annotated[Percent, Meta(description="Percent; times the attacker's hitting")] = 0
    hitting: Annotated[Percent, Meta(description="Percent; times the target's being hit")] = 0
    attack_range: Annotated[Range, Meta(description="Tiles that it fires")] = 0
    scan_range: Annotated[Range, _LAST, Meta(description="Tiles that it sees")] = 0
    scanning: Annotated[Percent, _LAST, Meta(description="Percent; times the target's being scanned")] = 0
    being_scanned: Annotated[Percent, _LAST, Meta(description="Percent; times the watcher's scanning")] = 0
    footing: Annotated[
        Footing | None, Meta(title="Surface modifiers", description="The modifiers that surfaces give it")
    ] = None
    on: Annotated[
        dict[SurfaceName, Override], Meta(title="By surface", description="Exceptions, by surface")
    ] = field(default_factory=dict)

    surveys: Annotated[bool, Meta(description="Finds deposits as it moves")] = False
    supplies_fuel: Annotated[bool, Meta(description="Others fill up from it")] = False
    submerges: Annotated[bool, Meta(description="Hidden from all that cannot see under water")] = False
    sees_submerged: Annotated[bool, Meta(description="Can spot a type that submerges")] = False
    crashes_when_dry: Annotated[bool, Meta(description="Burns fuel idling over water; lost if dry")] = False
    road_bonus: Annotated[bool, Meta(description="May follow a road over any surface")] = False
    is_fixed: Annotated[bool, Meta(description="Stays where it was made")] = False
    shelters: Annotated[bool, Meta(description="A base: it collects, and any unit may enter it")] = False
    founds: Annotated[Kind | None, Meta(description="The type that it turns into where it stands")] = None
    lays: Annotated[Work | None, Meta(description="The feature on which it spends its charges")] = None
    repairs: Annotated[bool, Meta(description="Spends its charges mending others")] = False
    packs: Annotated[
        Count, _LAST, Meta(description="As a container, the units of resources that it holds")
    ] = 0
    runs_on_rail: Annotated[bool, Meta(description="A train: keeps to rail, and runs schedules")] = False
    crawls_off_rail: Annotated[bool, Meta(description="A step from bare ground ends its move")] = False
    explodes: Annotated[bool, Meta(description="A bomb: its shots count only when it is dropped")] = False
    orbits: Annotated[bool, Meta(description="A satellite: launched, it flies its speed each round")] = False
    sees_satellites: Annotated[bool, Meta(description="Can spot satellites in orbit")] = False
    downs_satellites: Annotated[bool, Meta(description="Fires its charges, at satellites only")] = False
    devastates: Annotated[bool, Meta(description="Can destroy its own side's city from inside")] = False
    uses_canals: Annotated[bool, Meta(description="May follow a canal overland")] = False
    hit_by_mines: Annotated[bool, Meta(description="Sets off a mine that it steps on")] = False
    can_be_bombed: Annotated[bool, Meta(description="A bomb can be dropped on it")] = False
    neutral_builds: Annotated[bool, Meta(description="The Neutral Player may build it")] = False

    @cached_property
    def is_armed(self) -> bool:
        return self.shots > 0 and not (self.explodes or self.downs_satellites)

    @cached_property
    def is_city(self) -> bool:
        return self.role in ("city", "headquarters")

    @cached_property
    def is_base(self) -> bool:
        return self.shelters or self.is_city

    @property
    def ends_with_charges(self) -> bool:
        """Whether it is dismantled once it has spent its last. A satellite flies on."""
        return bool(self.lays or self.repairs or self.downs_satellites)

    @cached_property
    def is_store(self) -> bool:
        """Whether it has a stock of its own where resources are not pooled."""
        return self.is_base or self.packs > 0 or self.runs_on_rail

    @cached_property
    def is_mobile(self) -> bool:
        return self.speed > 0 and not self.is_fixed

    @cached_property
    def burns_fuel(self) -> bool:
        return self.is_mobile and self.fuel > 0 and not self.supplies_fuel

    @cached_property
    def is_ship(self) -> bool:
        return self.surfaces == ("water",)

    @cached_property
    def allowance(self) -> int:
        """Movement points a round. A type that cannot move by itself has one action."""
        return self.speed if self.is_mobile else 1


class Figures(NamedTuple):
    """How one type fares on one surface."""

    may_enter: bool
    leave: int
    being_hit: int
    hitting: int
    attack_range: int
    scan_range: int
    scanning: int
    being_scanned: int


def figures_on(spec: Spec, surface: SurfaceName, modifier: Modifier) -> Figures:
    """A modifier never makes something of nothing, nor nothing of something."""

    def chance(home: int, shift: int) -> int:
        return min(100, max(min(5, home), home + shift)) if home else 0

    figures = Figures(
        may_enter=surface in spec.surfaces,
        leave=modifier.leave,
        being_hit=chance(spec.being_hit, modifier.being_hit),
        hitting=chance(spec.hitting, modifier.hitting),
        attack_range=spec.attack_range,
        scan_range=max(1, spec.scan_range + modifier.scan_range) if spec.scan_range else 0,
        scanning=spec.scanning,
        being_scanned=chance(spec.being_scanned, modifier.being_scanned),
    )
    exceptions = spec.on.get(surface, Override())
    given = {name: getattr(exceptions, name) for name in Override.__struct_fields__}
    return figures._replace(**{name: value for name, value in given.items() if value is not None})
