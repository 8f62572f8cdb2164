"""A row of the object table, and the figures that follow from it on each surface."""

from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

from rexqt.games.rex.ground import Resource, SurfaceName, Work

Tech = Literal["terra", "aero", "hydro"]
TECHS: tuple[Tech, ...] = get_args(Tech)
TOP_LEVEL = 5

Count = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Range = Annotated[int, Meta(ge=0, le=50)]
Shift = Annotated[int, Meta(ge=-100, le=100)]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the rules. A misspelt key is an error, not a rule that silently does nothing."""


class Cost(Table, frozen=True):
    grain: Count = 0
    mineral: Count = 0
    oil: Count = 0
    credits: Annotated[Count, Meta(description="MegaCredits")] = 0

    @property
    def resources(self) -> dict[Resource, int]:
        return {"grain": self.grain, "mineral": self.mineral, "oil": self.oil}


class Modifier(Table, frozen=True):
    """What a surface adds to the home figures of the types with one footing."""

    leave: Annotated[Positive, Meta(description="Movement points to leave the surface")] = 1
    being_hit: Shift = 0
    hitting: Shift = 0
    scan_range: Shift = 0
    being_scanned: Shift = 0


class Override(Table, frozen=True):
    """Figures set outright for one type on one surface."""

    leave: Positive | None = None
    being_hit: Percent | None = None
    hitting: Percent | None = None
    attack_range: Range | None = None
    scan_range: Range | None = None
    scanning: Percent | None = None
    being_scanned: Percent | None = None


class Spec(Table, frozen=True):
    """A type of object. Rules ask about these columns, never about a type's name."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    picture: Annotated[str, Meta(pattern=r"^[a-z0-9_]+$", description="Its silhouette")]
    description: Annotated[str, Meta(max_length=300)] = ""
    role: Literal["unit", "city", "headquarters", "guard"] = "unit"
    tech: Annotated[Tech | None, Meta(description="The line that builds it; without one, none does")] = None
    level: Annotated[int, Meta(ge=1, le=TOP_LEVEL, description="The tech level that a city needs")] = 1
    hits: Annotated[Positive, Meta(description="Damage that it takes; for a city, its base guard limit")] = 1
    shots: Annotated[int, Meta(ge=0, le=255, description="Shots in one attack")] = 0
    fuel: Annotated[Count, Meta(description="Steps on a full tank; for a depot, what it holds")] = 0
    build_turns: Positive = 1
    weight: Annotated[Count, Meta(description="What it weighs as cargo")] = 0
    capacity: Annotated[Count, Meta(description="The weight that it can carry")] = 0
    carries: Annotated[tuple[str, ...], Meta(description="The types that it takes as cargo")] = ()
    charges: Annotated[Count, Meta(description="Its segments, mines, repairs, missiles or orbit changes")] = 0
    cost: Cost = Cost()
    surfaces: Annotated[tuple[SurfaceName, ...], Meta(description="Where it may go")] = ()
    speed: Annotated[int, Meta(ge=0, le=255, description="Movement points a round")] = 0

    being_hit: Percent = 0
    hitting: Percent = 0
    attack_range: Range = 0
    scan_range: Range = 0
    scanning: Percent = 0
    being_scanned: Percent = 0
    footing: Annotated[str | None, Meta(description="The modifiers that surfaces give it")] = None
    on: Annotated[dict[SurfaceName, Override], Meta(description="Exceptions, by surface")] = {}

    surveys: Annotated[bool, Meta(description="Finds deposits as it moves")] = False
    supplies_fuel: Annotated[bool, Meta(description="Others fill up from it")] = False
    submerges: Annotated[bool, Meta(description="Hidden from all that cannot see under water")] = False
    sees_submerged: bool = False
    crashes_when_dry: Annotated[bool, Meta(description="Burns fuel idling over water; lost if dry")] = False
    road_bonus: Annotated[bool, Meta(description="May follow a road over any surface")] = False
    is_fixed: Annotated[bool, Meta(description="Stays where it was made")] = False
    shelters: Annotated[bool, Meta(description="A base: it collects, and any unit may enter it")] = False
    founds: Annotated[str | None, Meta(description="The type that it turns into where it stands")] = None
    lays: Annotated[Work | None, Meta(description="The feature on which it spends its charges")] = None
    repairs: Annotated[bool, Meta(description="Spends its charges mending others")] = False
    packs: Annotated[Count, Meta(description="As a container, the units of resources that it holds")] = 0
    runs_on_rail: Annotated[bool, Meta(description="A train: keeps to rail, and runs schedules")] = False
    crawls_off_rail: Annotated[bool, Meta(description="A step from bare ground ends its move")] = False
    explodes: Annotated[bool, Meta(description="A bomb: its shots count only when it is dropped")] = False
    orbits: Annotated[bool, Meta(description="A satellite: launched, it flies its speed each round")] = False
    sees_satellites: bool = False
    downs_satellites: Annotated[bool, Meta(description="Fires its charges, at satellites only")] = False
    devastates: Annotated[bool, Meta(description="Can destroy its own side's city from inside")] = False
    uses_canals: bool = False
    hit_by_mines: bool = False
    can_be_bombed: bool = False
    neutral_builds: Annotated[bool, Meta(description="The Neutral Player may build it")] = False

    @property
    def is_armed(self) -> bool:
        return self.shots > 0 and not (self.explodes or self.downs_satellites)

    @property
    def is_base(self) -> bool:
        return self.shelters or self.role in ("city", "headquarters")

    @property
    def is_store(self) -> bool:
        """Whether it has a stock of its own where resources are not pooled."""
        return self.is_base or self.packs > 0 or self.runs_on_rail

    @property
    def is_mobile(self) -> bool:
        return self.speed > 0 and not self.is_fixed

    @property
    def burns_fuel(self) -> bool:
        return self.is_mobile and self.fuel > 0 and not self.supplies_fuel

    @property
    def is_ship(self) -> bool:
        return self.surfaces == ("water",)

    @property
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
