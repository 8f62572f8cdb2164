"""The rule tables of Battles in Time. `resources/rules/in-time.toml` holds their values."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import Annotated, Literal, get_args

from msgspec import Meta

from rexqt.core.contradictions import at_least_one, at_most, fault, not_in, refuse
from rexqt.core.grid import HexGrid
from rexqt.core.tables import Count, Percent, Range, Table
from rexqt.core.text import Message, translate
from rexqt.games.in_time.ground import FIELD_TERRAINS, TERRAINS, FieldTerrain, Terrain
from rexqt.games.in_time.specs import CATEGORIES, Era, PieceKind, PieceSpec, UnitKind, UnitSpec

Seat = Literal["1", "2", "3", "4"]
SEAT_ROWS: tuple[Seat, ...] = get_args(Seat)

Price = Annotated[int, Meta(ge=1, le=50)]
Few = Annotated[int, Meta(ge=1, le=20)]
Value = Annotated[int, Meta(ge=1, le=1000)]


class Options(Table, frozen=True):
    era: Annotated[Era, Meta(description="The era whose pieces are sold")]
    turn_limit: Annotated[int, Meta(ge=1, le=999, description="The top score after this turn wins")]


class PlayerTable(Table, frozen=True):
    buy_points: Annotated[Count, Meta(description="For the opening army; 0 for the era's usual")] = 0
    eras: Annotated[tuple[Era, ...], Meta(description="Those it buys from; none for the game's era")] = ()
    favourite: Annotated[PieceKind | None, Meta(description="A piece that the computer buys more of")] = None


class ScenarioTable(Table, frozen=True):
    new_supply: Annotated[bool, Meta(description="A captured city can become a supply city")]
    objective: Annotated[
        str, Meta(max_length=40, description="A city, by name, that seat 1 must take: its only way to win")
    ]
    battle: Annotated[str, Meta(max_length=40, description="The campaign battle to be briefed on")] = ""
    in_campaign: Annotated[bool, Meta(description="A win in that battle moves the campaign on")] = False


class Force(Table, frozen=True):
    """A unit that stands on the map from the start, free of charge."""

    seat: Annotated[int, Meta(ge=1, le=len(SEAT_ROWS), description="Whose it is")]
    unit: Annotated[UnitKind, Meta(description="Its type")]
    column: Annotated[Count, Meta(description="Where it stands, counted from 0")]
    row: Annotated[Count, Meta(description="Where it stands, counted from 0")]
    pieces: Annotated[tuple[PieceKind, ...], Meta(description="What it holds")] = ()


class StrategyTable(Table, frozen=True):
    most_units: Annotated[int, Meta(ge=1, le=200, description="The most units that a side may have")]
    stack: Annotated[int, Meta(ge=1, le=4, description="The most units of a side that may stop in a hex")]
    load: Annotated[Few, Meta(description="Pieces in a load. Each load after the first slows an Army")]
    road_cost: Annotated[Price, Meta(description="Movement points to enter a road")]
    city_cost: Annotated[Price, Meta(description="Movement points to enter a city")]
    muster_range: Annotated[Range, Meta(description="Hexes round its cities in which a side sets up")]
    memory: Annotated[Count, Meta(description="Turns for which a unit that is out of sight stays marked")]


class CityTable(Table, frozen=True):
    least: Annotated[Value, Meta(description="The lowest value")]
    most: Annotated[Value, Meta(description="The highest value")]
    usual: Annotated[Value, Meta(description="The value of a neutral city, unless the map gives one")]
    start: Annotated[Value, Meta(description="The value of a starting city, unless the map gives one")]
    region: Annotated[Range, Meta(description="Hexes within which an enemy makes it shrink")]
    growth: Annotated[Range, Meta(description="What it gains or loses in a turn")]
    capture_rate: Annotated[Few, Meta(description="Value that each piece of an Army takes in a turn")]
    capture_turns: Annotated[Few, Meta(description="The most turns that taking it needs")]
    supply_turns: Annotated[Few, Meta(description="Turns of occupation that make it a supply city")]
    value_per_point: Annotated[Few, Meta(description="Value owned for each buy point a turn")]
    command_bonus: Annotated[Count, Meta(description="More buy points a turn if a headquarters is near")]
    first_income: Annotated[Few, Meta(description="The first turn in which cities yield buy points")]
    field: Annotated[dict[FieldTerrain, Percent], Meta(description="Percent of a city's field")]


class TerrainTable(Table, frozen=True):
    cost: Annotated[Price, Meta(description="Movement points to enter it")]
    field: Annotated[dict[FieldTerrain, Percent], Meta(description="Percent of its field")]


class BattleTable(Table, frozen=True):
    columns: Annotated[int, Meta(ge=4, le=16, description="Of the field")]
    rows: Annotated[int, Meta(ge=4, le=20, description="Of the field")]
    attacker_columns: Annotated[Few, Meta(description="Columns in which the attacker deploys")]
    defender_columns: Annotated[Few, Meta(description="Columns in which the defender deploys")]
    back_columns: Annotated[Range, Meta(description="Columns at each end that do not count in a tie")]
    hits: Annotated[int, Meta(ge=1, le=9, description="Hit points of every piece")]
    phases: Annotated[Few, Meta(description="Phases in a small battle")]
    large_phases: Annotated[Few, Meta(description="Phases in a large battle")]
    large: Annotated[Count, Meta(description="Pieces, on both sides together, that make a battle large")]
    splash: Annotated[int, Meta(ge=0, le=9, description="Damage round the hex that artillery hits")]
    artillery_nearest: Annotated[int, Meta(ge=2, le=20, description="The shortest range of artillery")]


class FieldTable(Table, frozen=True):
    cost: Annotated[Range, Meta(description="Movement points to enter it; 0 if it is impassable")]
    cover: Annotated[int, Meta(ge=0, le=9, description="What it takes off direct damage, down to 1")] = 0
    screen: Annotated[
        Literal["none", "low", "high"], Meta(description="Whether it blocks fire. A vantage sees over low")
    ] = "none"
    vantage: Annotated[bool, Meta(description="A piece on it fires over low screens")] = False


class Rules(Table, frozen=True, dict=True):
    options: Options
    scenario: ScenarioTable
    players: Annotated[dict[Seat, PlayerTable], Meta(description="Each seat's own settings")]
    buy_points: Annotated[dict[Era, Count], Meta(description="For the opening army, in each era")]
    strategy: StrategyTable
    cities: CityTable
    battle: BattleTable
    terrain: Annotated[dict[Terrain, TerrainTable], Meta(description="The ground of the strategic map")]
    field: Annotated[dict[FieldTerrain, FieldTable], Meta(description="The ground of a field")]
    units: Annotated[dict[str, UnitSpec], Meta(description="The types of unit")]
    pieces: Annotated[dict[str, PieceSpec], Meta(description="The types of piece")]
    forces: Annotated[dict[str, Force], Meta(description="Units that stand on the map from the start")]

    def __post_init__(self) -> None:
        refuse(chain(self._gaps(), self._wrong_names(), self._contradictions()))

    @cached_property
    def field_grid(self) -> HexGrid:
        return HexGrid(self.battle.columns, self.battle.rows)

    @cached_property
    def field_terrains(self) -> tuple[FieldTable, ...]:
        """By index."""
        return tuple(self.field[name] for name in FIELD_TERRAINS)

    @cached_property
    def terrain_costs(self) -> tuple[int, ...]:
        """By index."""
        return tuple(self.terrain[name].cost for name in TERRAINS)

    @cached_property
    def categories(self) -> dict[str, int]:
        """By type of piece: the index of its class."""
        return {kind: CATEGORIES.index(spec.category) for kind, spec in self.pieces.items()}

    @cached_property
    def largest_side(self) -> int:
        """The most pieces that one side can bring to a battle."""
        return self.strategy.stack * max((spec.holds for spec in self.units.values()), default=0)

    def player(self, seat: int) -> PlayerTable:
        return self.players[SEAT_ROWS[seat]]

    def eras_of(self, seat: int) -> tuple[Era, ...]:
        return self.player(seat).eras or (self.options.era,)

    def on_sale(self, seat: int) -> list[str]:
        """The types of piece that a seat may buy."""
        eras = self.eras_of(seat)
        return [kind for kind, spec in self.pieces.items() if spec.allowed and spec.era in eras]

    def largest(self, roster: Iterable[str]) -> str | None:
        """The dearest piece. A tie goes by key, so that it tells nothing of their order."""
        return max(sorted(roster), key=lambda kind: self.pieces[kind].cost, default=None)

    def opening_points(self, seat: int) -> int:
        return self.player(seat).buy_points or max(self.buy_points[era] for era in self.eras_of(seat))

    def _gaps(self) -> Iterator[Message]:
        needs = {
            "players": SEAT_ROWS,
            "buy_points": get_args(Era),
            "terrain": TERRAINS,
            "field": FIELD_TERRAINS,
        }
        line = translate("rules", "{key} must have a row '{row}'")
        for table, rows in needs.items():
            yield from (line.format(key=table, row=row) for row in rows if row not in getattr(self, table))

    def _wrong_names(self) -> Iterator[Message]:
        units = {f"units.{kind}.looks_like": spec.looks_like for kind, spec in self.units.items()}
        units |= {f"forces.{name}.unit": force.unit for name, force in self.forces.items()}
        for key, kind in units.items():
            if kind is not None and kind not in self.units:
                yield not_in(key, kind, "units")
        pieces = [(f"players.{seat}.favourite", row.favourite) for seat, row in self.players.items()]
        pieces += [
            (f"forces.{name}.pieces", kind) for name, row in self.forces.items() for kind in row.pieces
        ]
        for key, kind in pieces:
            if kind is not None and kind not in self.pieces:
                yield not_in(key, kind, "pieces")

    def _contradictions(self) -> Iterator[Message]:
        battle = self.battle
        if self.cities.least > self.cities.most:
            yield at_most("cities.least", "cities.most")
        if not self.field["open"].cost:
            yield at_least_one("field.open.cost")
        if battle.attacker_columns + battle.defender_columns > battle.columns:
            yield fault(
                "battle.columns",
                translate("rules", "{key} must be enough for the attacker's and the defender's"),
            )
        for key in ("attacker_columns", "defender_columns"):
            if getattr(battle, key) * battle.rows < self.largest_side:
                line = translate(
                    "rules",
                    "{key} must have room for the %n pieces that a side can bring",
                    None,
                    self.largest_side,
                )
                yield line.format(key=f"battle.{key}")
        for kind, spec in self.units.items():
            if not spec.holds and (spec.captures or spec.bluffs):
                yield fault(
                    f"units.{kind}.holds",
                    translate("rules", "{key} must be at least 1 for a unit that captures or bluffs"),
                )
        for name, force in self.forces.items():
            holds = self.units[force.unit].holds
            if not min(1, holds) <= len(force.pieces) <= holds:
                yield fault(
                    f"forces.{name}.pieces",
                    translate("rules", "{key} must number from {least} to {most}"),
                    least=min(1, holds),
                    most=holds,
                )
