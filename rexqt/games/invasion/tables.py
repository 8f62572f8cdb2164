"""The rule tables of Invasion Force. `resources/rules/invasion.toml` holds their values."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from rexqt.core.contradictions import fault, no_unit, refuse
from rexqt.core.tables import Count, Percent, Positive, Range, Table
from rexqt.core.text import Message, term, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ground import TERRAIN_NAMES
from rexqt.games.invasion.specs import Hits, Kind, Points, Spec

SeatName = Literal["1", "2", "3", "4", "5", "6", "7", "8"]
SEAT_NAMES: tuple[SeatName, ...] = get_args(SeatName)

Efficiency = Annotated[int, Meta(ge=1, le=100)]


class Options(Table, frozen=True):
    stacking: Annotated[bool, Meta(description="Friends may share any hex")]
    defend_cities: Annotated[bool, Meta(description="A city's garrison fights in place of its militia")]
    fortification: Annotated[bool, Meta(description="Troops may dig in")]
    land_mines: Annotated[bool, Meta(description="Troops may lay mines")]
    sea_mines: Annotated[bool, Meta(description="Ships may lay mines")]
    wrap: Annotated[Literal["flat", "east-west", "both"], Meta(description="How a generated world wraps")]


class Handicap(Table, frozen=True):
    production: Annotated[Efficiency, Meta(description="Efficiency: the higher, the sooner cities build")] = (
        50
    )
    attack: Annotated[Efficiency, Meta(description="Efficiency in attack")] = 50
    defence: Annotated[Efficiency, Meta(description="Efficiency in defence")] = 50
    aggressiveness: Annotated[
        int, Meta(ge=1, le=10, description="Of a computer: low guards and masses, high strikes early")
    ] = 5


class MovementTable(Table, frozen=True):
    open_hex: Annotated[Points, Meta(description="Points a turn for each hex of a unit's speed")]
    road: Annotated[Points, Meta(description="Points to go from one road hex to the next")]
    own_city: Annotated[Points, Meta(description="Points to enter one's own city, which ends the move")]
    disembark: Annotated[Points, Meta(description="Points to leave a ship or a base")]
    strike: Annotated[Points, Meta(description="Points for an attack that does not advance")]
    slowed: Annotated[Points, Meta(description="Points a turn for a unit slowed by damage")]
    least: Annotated[Count, Meta(description="Fewer points than this are lost")]
    least_after_attack: Annotated[Count, Meta(description="The same, after an attack")]


class CombatTable(Table, frozen=True):
    militia: Annotated[Kind, Meta(description="The type that defends every city, and that it first builds")]
    neutral_defence: Annotated[Efficiency, Meta(description="The efficiency of a neutral city's militia")]
    fortified: Annotated[Percent, Meta(description="Added to the defence of a unit that has dug in")]
    slots_lost: Annotated[Count, Meta(description="Slots that a ship loses for each point of damage")]


class CityTable(Table, frozen=True):
    industry: Annotated[Positive, Meta(description="Output a turn, unless the map gives a city its own")]
    par: Annotated[Efficiency, Meta(description="The efficiency at which output equals industry")]
    retooling: Annotated[Percent, Meta(description="A new product starts this share of its cost behind")]
    repair: Annotated[Count, Meta(description="Hits mended on entering, and for each turn of rest")]
    rest: Annotated[Count, Meta(description="A unit rests if it ends its turn with more points than this")]


class MineTable(Table, frozen=True):
    chance: Annotated[Percent, Meta(description="That a mine does damage when it is struck")]
    land_damage: Annotated[Hits, Meta(description="Of a land mine")]
    sea_damage: Annotated[Hits, Meta(description="Of a sea mine")]


class WorldTable(Table, frozen=True):
    cities: Annotated[
        int, Meta(ge=2, le=300, description="Of a generated map of 60x40. Other sizes are scaled from it")
    ]
    ports: Annotated[Percent, Meta(description="The share of them that lie by the ocean")]
    roads: Annotated[Range, Meta(description="Cities this many open hexes apart, or fewer, get a road")]
    city_names: Annotated[
        tuple[str, ...], Meta(title="City names", description="Dealt at random, and cut to 19 characters")
    ] = ()


class Rules(Table, frozen=True, dict=True):
    options: Options
    players: Annotated[dict[SeatName, Handicap], Meta(description="Each seat's efficiencies")]
    movement: MovementTable
    combat: CombatTable
    cities: CityTable
    mines: MineTable
    world: WorldTable
    units: Annotated[dict[str, Spec], Meta(description="The types of unit")]

    def __post_init__(self) -> None:
        refuse(self._faults())

    def handicap(self, seat: int) -> Handicap:
        return self.players.get(SEAT_NAMES[seat], Handicap())

    @cached_property
    def entry(self) -> dict[str, tuple[int, ...]]:
        """By type, then by the byte in a seat's terrain layer: the points to enter, or 0 if it is barred."""
        gap = (0,) * (UNKNOWN - len(TERRAIN_NAMES))
        return {
            kind: (*(spec.entry.get(name, 0) for name in TERRAIN_NAMES), *gap, spec.unexplored)
            for kind, spec in self.units.items()
        }

    @cached_property
    def products(self) -> tuple[str, ...]:
        """The types that cities build in this game."""
        return tuple(kind for kind, spec in self.units.items() if spec.available and spec.cost)

    def mines_of(self, spec: Spec) -> int:
        """How many a type carries in this game."""
        is_on = {"land": self.options.land_mines, "sea": self.options.sea_mines, "air": False}
        return spec.mines if is_on[spec.domain] else 0

    def _faults(self) -> Iterator[Message]:
        """What no single cell shows to be wrong. Each check relies on those before it: take the first."""
        for kind, spec in self.units.items():
            yield from self._faults_of(f"units.{kind}", spec)
        if self.combat.militia not in self.products or self.units[self.combat.militia].is_ship:
            yield fault(
                "combat.militia", translate("rules", "{key} must be a type that every city can build")
            )

    def _faults_of(self, row: str, spec: Spec) -> Iterator[Message]:
        named = {"carries": spec.carries, "cut_against": spec.cut_against, "becomes": [spec.becomes]}
        for column, kinds in named.items():
            for kind in kinds:
                if kind is not None and kind not in self.units:
                    yield no_unit(f"{row}.{column}", kind)
        if spec.essential and not spec.available:
            yield fault(
                f"{row}.available",
                translate("rules", "{key} must be on: no game can do without {type}"),
                type=term(spec.name),
            )
        if "forbidden" in spec.entry:
            yield fault(
                f"{row}.entry", translate("rules", "{key} must leave out forbidden, which nothing enters")
            )
        if spec.flies != (spec.range > 0):
            yield fault(
                f"{row}.range",
                translate("rules", "{key} must be above 0 for aircraft, and 0 for anything else"),
            )
        if spec.is_base and (spec.cost or spec.domain != "land"):
            yield fault(
                f"{row}.speed",
                translate("rules", "{key} can be 0 only for a base on land, which no city builds"),
            )
        if spec.carries and spec.flies:
            yield fault(f"{row}.carries", translate("rules", "{key} must be empty for aircraft"))
        for kind in spec.carries:
            if self.units[kind].carries or self.units[kind].is_base:
                yield fault(
                    f"{row}.carries",
                    translate("rules", "{key} names '{name}', which is a carrier or a base itself"),
                    name=kind,
                )
        if spec.becomes and not (self.units[spec.becomes].is_base and spec.domain == "land"):
            yield fault(
                f"{row}.becomes", translate("rules", "{key} must name a base, and only for a unit on land")
            )
        if spec.captures and spec.carries:
            yield fault(
                f"{row}.captures",
                translate(
                    "rules", "{key} must be off for a unit that carries others, since a capture uses it up"
                ),
            )
        if spec.becomes and spec.carries:
            yield fault(
                f"{row}.becomes", translate("rules", "{key} must be empty for a unit that carries others")
            )
