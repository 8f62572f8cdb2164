"""The rule tables of a game of Rex. `resources/rules/rex.toml` holds their values and explains each."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from rexqt.core.contradictions import at_most, fault, not_in, refuse
from rexqt.core.tables import Count, Percent, Positive, Range, Table
from rexqt.core.text import Message, translate
from rexqt.games.rex.contradictions import contradictions
from rexqt.games.rex.ground import SURFACE_NAMES, Resource, Surface, SurfaceName
from rexqt.games.rex.specs import TOP_LEVEL, Cost, Figures, Kind, Modifier, Spec, Tech, figures_on

LARGEST_VOLLEY = 1000
"""The most shots that a city's guards may fire together. The odds of more cannot be worked out exactly."""

LINE_LENGTH = 78
"""Of a message."""

Difficulty = Literal["gentle", "standard", "fierce"]

_EACH_ADVANCE = Meta(min_length=TOP_LEVEL - 1, max_length=TOP_LEVEL - 1)


class Options(Table, frozen=True):
    quick_victory: Annotated[bool, Meta(description="Holding most cities for some turns wins")]
    wrap: Annotated[bool, Meta(description="A generated world wraps east-west")]
    pooled: Annotated[bool, Meta(description="All of a seat's bases share one stock")]
    regions: Annotated[bool, Meta(description="Each seat starts with one of the map's regions")]
    difficulty: Annotated[Difficulty, Meta(description="How hard the Neutral Player is")]


class VictoryTable(Table, frozen=True):
    city_share: Annotated[int, Meta(ge=51, le=100, description="Percent of all cities for a quick victory")]
    turns_running: Annotated[Positive, Meta(description="Turns for which that share must be held")]
    turns_without_city: Annotated[Positive, Meta(description="Turns that a seat lasts with no city")]


class ResearchTable(Table, frozen=True):
    wait: Annotated[tuple[Count, ...], _EACH_ADVANCE, Meta(description="Turns before levels 2 to 5")]
    price: Annotated[tuple[Count, ...], _EACH_ADVANCE, Meta(description="MC to attempt levels 2 to 5")]
    success: Annotated[Percent, Meta(description="The chance that an attempt succeeds")]
    neutral_success: Annotated[Percent, Meta(description="The chance that the Neutral Player's does")]


class CityTable(Table, frozen=True):
    guard_increment: Annotated[Count, Meta(description="More guards for each level above the first")]
    tax: Annotated[Count, Meta(description="MC a turn for each tech level")]
    collection_range: Annotated[Range, Meta(description="Tiles within which a base collects deposits")]
    collection_fee: Annotated[Count, Meta(description="MC for each unit collected")]
    deposit_yield: Annotated[Count, Meta(description="Units that a deposit gives a turn")]
    pool_limit: Annotated[Count, Meta(description="The most of each resource in a pooled stock")]
    city_limit: Annotated[Count, Meta(description="The most of each resource in a city's own stock")]
    settlement_limit: Annotated[Count, Meta(description="The most of each resource in a settlement")]
    repair: Annotated[Count, Meta(description="Hits that a sheltered unit regains a turn")]
    self_survey_turns: Annotated[Count, Meta(description="Turns held before it surveys its own range")]
    plunder: Annotated[Count, Meta(description="Units of each resource in a city of the Neutral Player")]


class FuelTable(Table, frozen=True):
    margin: Annotated[Count, Meta(description="Spare fuel, beyond the way back, below which an order stops")]
    standby_alarm: Annotated[Count, Meta(description="Fuel at which an aircraft on standby wakes")]


class FeatureTable(Table, frozen=True):
    deposit_spotting: Annotated[Percent, Meta(description="The chance to survey a tile in range, each step")]
    rail_road_hit: Annotated[Percent, Meta(description="The chance of being hit, for rail and road")]
    canal_hit: Annotated[Percent, Meta(description="The chance of being hit, for a canal")]
    detector_range: Annotated[Range, Meta(description="Tiles within which a detector notices movement")]
    detector_scanning: Annotated[
        Percent, Meta(description="Times the mover's being scanned: the chance of a report")
    ]
    detector_being_scanned: Annotated[
        Percent, Meta(description="Times the mover's scanning: the chance to lose it")
    ]


class MarketTable(Table, frozen=True):
    pack: Annotated[Positive, Meta(description="Units in a pack")]
    most_packs: Annotated[
        int, Meta(ge=1, le=1000, description="The most packs of each resource on the market")
    ]
    opening_packs: Annotated[Count, Meta(description="Packs of each resource on the market at the start")]
    demand_step: Annotated[Positive, Meta(description="Packs fewer for each MC more")]
    commission: Annotated[int, Meta(ge=0, le=1000, description="Percent that a buyer pays on top")]
    neutral_wait: Annotated[Positive, Meta(description="The most turns between the Neutral Player's trades")]
    neutral_packs: Annotated[Count, Meta(description="The most packs in a trade by the Neutral Player")]
    reaction_chance: Annotated[
        Percent, Meta(description="The chance that the Neutral Player answers a trade")
    ]
    reaction_packs: Annotated[Count, Meta(description="The most packs with which it answers")]
    practice_minimum: Annotated[Count, Meta(description="Packs by which it counters a lone seat at once")]
    practice_chance: Annotated[
        int, Meta(ge=0, le=99, description="The chance that it counters by each pack more")
    ]


class CeilingTable(Table, frozen=True):
    objects: Annotated[Positive, Meta(description="The ceiling on one side's objects, cities included")]
    per_city: Annotated[Count, Meta(description="Or this many for each city on the map, if that is more")]
    margin: Annotated[Count, Meta(description="Nothing is built that would come this near the ceiling")]


class Temper(Table, frozen=True):
    build_time_factor: Annotated[Positive, Meta(description="How much longer it takes to build a unit")]
    force_factor: Annotated[Count, Meta(description="Field units a city keeps, times 1 + its top level")]


class NeutralTable(Table, frozen=True):
    difficulties: Annotated[
        dict[Difficulty, Temper], Meta(description="What each difficulty makes of the Neutral Player")
    ]
    home_range: Annotated[Range, Meta(description="It engages enemies this near a unit's city")]
    own_range: Annotated[Range, Meta(description="It engages enemies this near the unit itself")]
    raids_after_turn: Annotated[Count, Meta(description="The turn after which it may raid")]
    raid_chance: Annotated[Percent, Meta(description="The chance a turn that a full force sets out")]
    patrol_chance: Annotated[Percent, Meta(description="The chance a turn that an idle scout sets out")]
    mines_per_city: Annotated[Count, Meta(description="Mines that it keeps round each city")]
    mines_nearest: Annotated[Range, Meta(description="It lays mines from this far from a city")]
    mines_farthest: Annotated[Range, Meta(description="It lays mines up to this far from a city")]
    water_mining_chance: Annotated[
        Percent, Meta(description="The chance that a layer mines each tile of water it enters")
    ]
    water_mining_distance: Annotated[Range, Meta(description="It mines water only this far from home")]
    devastation_chance: Annotated[
        Percent, Meta(description="The chance a round that it razes a falling city")
    ]
    message_chance: Annotated[Percent, Meta(description="The chance that it has a word to say after a fight")]
    winning_lines: Annotated[
        tuple[str, ...],
        Meta(title="Taunts in attack", description="Taunts for a seat that it attacked"),
    ]
    losing_lines: Annotated[
        tuple[str, ...], Meta(title="Taunts in defence", description="Taunts for a seat that attacked it")
    ]


class StartTable(Table, frozen=True):
    stock: Annotated[Cost, Meta(description="What each seat starts with")]
    units: Annotated[
        tuple[Kind, ...],
        Meta(title="Starting units", description="The units in each headquarters at the start"),
    ]
    guards: Annotated[Positive, Meta(description="Guards in every city at the start")]
    deposits: Annotated[dict[Resource, Range], Meta(description="Known deposits round each headquarters")]
    neighbour_nearest: Annotated[Range, Meta(description="No neutral city is nearer a headquarters")]
    neighbour_farthest: Annotated[Range, Meta(description="A young neutral city is no farther, overland")]


class Quota(Table, frozen=True):
    """What a map of one size holds."""

    area: Annotated[int, Meta(ge=1, description="Tiles on the map")]
    each_deposit: Annotated[Count, Meta(description="Deposits of each resource")]
    inland_cities: Annotated[Count, Meta(description="Neutral cities with no water beside them")]
    coastal_cities: Annotated[Count, Meta(description="Neutral cities with some water beside them")]
    island_cities: Annotated[Count, Meta(description="Neutral cities with water all round")]


class WorldTable(Table, frozen=True):
    spread: Annotated[Percent, Meta(description="The chance to refuse a site near another city")]
    distance: Annotated[Range, Meta(description="Tiles within which a site is near another city")]
    deposit_chances: Annotated[
        tuple[Percent, ...],
        Meta(
            min_length=5, max_length=5, description="The chances of 1 to 5 deposits by a city; they total 100"
        ),
    ]
    max_age: Annotated[
        int, Meta(ge=0, le=1000, description="A neutral city's greatest age, in tens of turns")
    ]
    quotas: Annotated[
        tuple[Quota, ...],
        Meta(min_length=1, title="Cities and deposits", description="What maps hold, scaled to their area"),
    ]
    city_names: Annotated[
        tuple[str, ...], Meta(title="City names", description="Taken in order, and cut to 19 characters")
    ]
    each_deposit: Annotated[Count | None, Meta(description="Exactly this many, whatever the area")] = None
    inland_cities: Annotated[Count | None, Meta(description="Exactly this many, whatever the area")] = None
    coastal_cities: Annotated[Count | None, Meta(description="Exactly this many, whatever the area")] = None
    island_cities: Annotated[Count | None, Meta(description="Exactly this many, whatever the area")] = None


class Rules(Table, frozen=True, dict=True):
    options: Options
    victory: VictoryTable
    research: ResearchTable
    cities: CityTable
    fuel: FuelTable
    features: FeatureTable
    market: MarketTable
    ceiling: CeilingTable
    neutral: NeutralTable
    start: StartTable
    world: WorldTable
    footings: Annotated[
        dict[str, dict[SurfaceName, Modifier]],
        Meta(title="Surface modifiers", description="What each surface adds to home figures"),
    ]
    objects: Annotated[dict[str, Spec], Meta(description="The types of object")]

    def __post_init__(self) -> None:
        refuse(self._faults())

    @cached_property
    def figures(self) -> dict[str, tuple[Figures, ...]]:
        """By type, then by surface."""
        return {
            kind: tuple(
                figures_on(spec, surface, self.footings.get(spec.footing or "", {}).get(surface, Modifier()))
                for surface in SURFACE_NAMES
            )
            for kind, spec in self.objects.items()
        }

    @cached_property
    def roles(self) -> dict[str, str]:
        """The one type that is the `city`, the `headquarters` or the `guard`."""
        return {spec.role: kind for kind, spec in self.objects.items() if spec.role != "unit"}

    @cached_property
    def guard(self) -> Spec:
        return self.objects[self.roles["guard"]]

    @cached_property
    def container(self) -> str | None:
        """The type in which resources are packed."""
        return next((kind for kind, spec in self.objects.items() if spec.packs), None)

    @property
    def temper(self) -> Temper:
        return self.neutral.difficulties[self.options.difficulty]

    @cached_property
    def unhindered(self) -> frozenset[str]:
        """The types that no ground slows."""
        return frozenset(
            kind for kind, figures in self.figures.items() if all(on.leave == 1 for on in figures)
        )

    @cached_property
    def longest_scan(self) -> int:
        """Of the types that watch the ground."""
        watchers = [kind for kind, spec in self.objects.items() if not (spec.orbits or spec.downs_satellites)]
        return max(1, *(on.scan_range for kind in watchers for on in self.figures[kind]))

    def home_figures(self, kind: str) -> Figures:
        """A ship's on water, and any other type's on plain land."""
        return self.figures[kind][Surface.WATER if self.objects[kind].is_ship else Surface.LAND]

    def types_at(self, tech: Tech, level: int) -> list[Spec]:
        """Those that reaching a level brings."""
        return [spec for spec in self.objects.values() if (spec.tech, spec.level) == (tech, level)]

    def units_among(self, counts: dict[str, int]) -> int:
        """The total of some counts by type, leaving out guards."""
        return sum(count for kind, count in counts.items() if self.objects[kind].role == "unit")

    def guards(self, hits: int) -> int:
        """How many guards share a city's hits."""
        return -(-hits // self.guard.hits)

    def guard_limit(self, city_kind: str, top_level: int) -> int:
        return self.objects[city_kind].hits + self.cities.guard_increment * (top_level - 1)

    def _faults(self) -> Iterator[Message]:
        """What no single cell shows to be wrong. Each check relies on those before it: take the first."""
        if sum(self.world.deposit_chances) != 100:
            yield fault("world.deposit_chances", translate("rules", "{key} must total 100"))
        if not 2 <= self.start.neighbour_nearest <= self.start.neighbour_farthest:
            yield fault(
                "start.neighbour_nearest",
                translate("rules", "{key} must be from 2 to {limit}"),
                limit="start.neighbour_farthest",
            )
        if self.market.opening_packs > self.market.most_packs:
            yield at_most("market.opening_packs", "market.most_packs")
        if self.neutral.mines_nearest > self.neutral.mines_farthest:
            yield at_most("neutral.mines_nearest", "neutral.mines_farthest")
        if len(self.neutral.difficulties) != len(get_args(Difficulty)):
            yield fault(
                "neutral.difficulties", translate("rules", "{key} must have gentle, standard and fierce")
            )
        for role in ("city", "headquarters", "guard"):
            if sum(spec.role == role for spec in self.objects.values()) != 1:
                yield fault(
                    "objects",
                    translate("rules", "{key} must have exactly one type with the role '{role}'"),
                    role=role,
                )
        units = {kind: spec for kind, spec in self.objects.items() if spec.role == "unit"}
        for kind in self.start.units:
            if kind not in units or units[kind].shelters:
                yield fault(
                    "start.units",
                    translate("rules", "{key} names '{name}', which is no type of unit that a city can hold"),
                    name=kind,
                )
        limits = [self.guard_limit(self.roles[role], TOP_LEVEL) for role in ("city", "headquarters")]
        if (most := max(self.start.guards, *limits)) * self.guard.shots > LARGEST_VOLLEY:
            line = translate(
                "rules", "{key} times the %n guards that a city can have must be at most {limit}", None, most
            )
            yield line.format(key=f"objects.{self.roles['guard']}.shots", limit=LARGEST_VOLLEY)
        for kind, spec in self.objects.items():
            if spec.footing is not None and spec.footing not in self.footings:
                yield not_in(f"objects.{kind}.footing", spec.footing, "footings")
            yield from contradictions(f"objects.{kind}", spec, units)
