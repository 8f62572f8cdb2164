"""The rule tables of Battles of Tau Seti. `resources/rules/tau-seti.toml` holds their values."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from rexqt.core.book import NAME_LENGTH, is_printable
from rexqt.core.contradictions import at_most, fault, not_in, refuse
from rexqt.core.tables import Count, Name, Percent, Positive, Table
from rexqt.core.text import Message, translate

Role = Literal["reactor", "engine", "scanner", "shield", "point_defence", "laser", "missile", "armour"]
Modules = Mapping[str, int]
"""How many there are of each type of module, by its key."""

LEVELS = 10
"""Of the computer player."""

_Digit = Annotated[int, Meta(ge=0, le=9)]
_Reach = Annotated[int, Meta(ge=0, le=1500)]
_Few = Annotated[int, Meta(ge=0, le=100)]
_Some = Annotated[int, Meta(ge=1, le=1000)]
_Row = Annotated[int, Meta(ge=0, le=4)]
_ClassName = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH, description="What players call it")]
_Fit = Annotated[
    dict[str, Annotated[int, Meta(ge=0, le=1000)]],
    Meta(description="How many of each module it has", extra={"keys": "modules"}),
]


class Options(Table, frozen=True):
    repair: Annotated[int, Meta(ge=1, le=9, title="Repair rate", description="Modules mended a ship a turn")]
    thrust: Annotated[_Digit, Meta(description="How hard every engine pushes")]
    bases: Annotated[int, Meta(ge=2, le=20, title="Repair bases", description="How many there are")]
    siege: Annotated[bool, Meta(description="A star base yields only so many victory points a turn")]
    handicap: Annotated[bool, Meta(description="The computer's point defence goes by its level")]


class PlayerTable(Table, frozen=True):
    multiplier: Annotated[
        _Digit, Meta(title="RU multiplier", description="Of its income, except in a solo game")
    ]


class VictoryTable(Table, frozen=True):
    points: Annotated[Positive, Meta(description="Victory points that win")]
    per_hit: Annotated[Positive, Meta(description="Victory points for a shot at the enemy star base")]
    siege_limit: Annotated[Positive, Meta(description="The most that a star base yields a turn in a siege")]


class EconomyTable(Table, frozen=True):
    opening: Annotated[Count, Meta(description="RU that each side starts with")]
    flat: Annotated[Count, Meta(description="RU a turn whatever happens, before the multiplier")]
    all_bases: Annotated[Count, Meta(description="RU a turn, shared among all the repair bases")]
    per_point: Annotated[Count, Meta(description="Hundredths of an RU a turn for each victory point")]
    repair_cost: Annotated[Count, Meta(description="RU to mend a module")]
    solo_multiplier: Annotated[_Digit, Meta(description="For both sides, when a person plays the computer")]


class LimitTable(Table, frozen=True):
    ships: Annotated[_Some, Meta(description="The most ships that a side can have")]
    armies: Annotated[_Some, Meta(description="The most armies that a side can have")]
    classes: Annotated[int, Meta(ge=1, le=98, description="The most classes that a side can have")]
    modules: Annotated[int, Meta(ge=1, le=200, description="The most modules in a class")]
    marks: Annotated[int, Meta(ge=1, le=8, description="Target marks that a side can place")]


class FlightTable(Table, frozen=True):
    thrust_bonus: Annotated[int, Meta(ge=1, le=100, description="Added to the thrust option")]
    thrust_factor: Annotated[int, Meta(ge=1, le=100, description="Times that sum: the push of one engine")]
    throttle: Annotated[int, Meta(ge=1, le=100, description="The highest percent of MAXA for Accelerate")]
    join_range: Annotated[_Reach, Meta(description="Locations within which a ship can join a leader")]
    tow_range: Annotated[_Reach, Meta(description="Locations within which a ship can be taken in tow")]
    tow_speed: Annotated[_Reach, Meta(description="The most that their velocities may differ in x and in y")]


class CombatTable(Table, frozen=True):
    intercepted: Annotated[Percent, Meta(description="The share of its damage that a hit missile still does")]
    handicaps: Annotated[
        tuple[Percent, ...],
        Meta(min_length=LEVELS, max_length=LEVELS, description="Point defence's chance at levels 0 to 9"),
    ]


class GroundTable(Table, frozen=True):
    modules_per_army: Annotated[
        _Some, Meta(description="Undamaged modules, armour aside, that carry one army")
    ]
    first_er: Annotated[_Some, Meta(title="First ER", description="The efficiency rating of a new army")]
    top_er: Annotated[_Some, Meta(title="Top ER", description="The highest efficiency rating")]
    experience: Annotated[_Few, Meta(description="ER gained by firing")]
    rest: Annotated[_Few, Meta(description="ER gained a turn on the star base or an owned base")]
    hardship: Annotated[_Few, Meta(description="ER lost a turn on a base that is not owned")]
    support_limit: Annotated[Count, Meta(description="The most support that ships can give a shot")]
    divisor: Annotated[Positive, Meta(description="Rating × ER + support, over this, is the ER lost")]


class StartTable(Table, frozen=True):
    star_base_from: Annotated[_Row, Meta(description="A star base is at least this many quadrants in")]
    star_base_to: Annotated[_Row, Meta(description="A star base is at most this many quadrants in")]
    repair_bases_from: Annotated[_Row, Meta(description="Repair bases are at least this many quadrants in")]


class BombTable(Table, frozen=True):
    name: _ClassName
    modules: _Fit
    trigger_range: Annotated[_Reach, Meta(description="A powered enemy this near sets it off")]
    blast_range: Annotated[_Few, Meta(description="Locations within which its blast does damage")]
    blast_damage: Annotated[_Few, Meta(description="Damage at that range, and more for each location nearer")]


class Module(Table, frozen=True):
    name: Name
    code: Annotated[str, Meta(min_length=1, max_length=4, description="Its name in narrow columns")]
    role: Annotated[Role, Meta(description="What it does")]
    mass: Annotated[_Some, Meta(description="What it adds to a ship's mass")]
    cost: Annotated[Count, Meta(description="Its price in RU")]
    most: Annotated[_Few, Meta(description="The most that one class can have")]
    range: Annotated[_Reach, Meta(description="Locations that a weapon or a scanner reaches")] = 0
    damage: Annotated[int, Meta(ge=0, le=20, description="Modules that a weapon's shot picks")] = 0
    rounds: Annotated[_Few, Meta(description="Missiles that a launcher holds")] = 0
    support: Annotated[Count, Meta(description="What it adds to the shots of armies in its sector")] = 0
    chance: Annotated[Percent, Meta(description="That a shield or point defence meets a shot")] = 0
    overload: Annotated[Percent, Meta(description="The chance that meeting a shot disables it")] = 0


class ArmyType(Table, frozen=True):
    name: Name
    cost: Annotated[Count, Meta(description="Its price in RU")]
    rating: Annotated[Count, Meta(description="Its combat rating")]
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$", description="Of its icon, as #rrggbb")]


class StarterClass(Table, frozen=True):
    name: _ClassName
    modules: _Fit


class Rules(Table, frozen=True, dict=True):
    options: Options
    players: Annotated[dict[str, PlayerTable], Meta(description="Each seat's own settings")]
    victory: VictoryTable
    economy: EconomyTable
    limits: LimitTable
    flight: FlightTable
    combat: CombatTable
    ground: GroundTable
    start: StartTable
    bomb: Annotated[BombTable, Meta(title="G Bomb")]
    modules: Annotated[dict[str, Module], Meta(description="The types of module, in the order of repair")]
    armies: Annotated[dict[str, ArmyType], Meta(description="The types of army")]
    classes: Annotated[dict[str, StarterClass], Meta(description="The starter classes")]

    def __post_init__(self) -> None:
        refuse(self._faults())

    @cached_property
    def roles(self) -> dict[Role, tuple[str, ...]]:
        """The keys of the modules that do each job."""
        return {
            role: tuple(key for key, module in self.modules.items() if module.role == role)
            for role in get_args(Role)
        }

    @cached_property
    def weapons(self) -> tuple[str, ...]:
        """In the order of fire, which is the table's from the bottom up."""
        return tuple(key for key in reversed(self.modules) if self.modules[key].role in ("laser", "missile"))

    @cached_property
    def longest_shot(self) -> int:
        """The range of the weapon that reaches farthest."""
        return max((self.modules[key].range for key in self.weapons), default=0)

    @property
    def push(self) -> int:
        """Of one engine: MAXA times mass."""
        return (self.options.thrust + self.flight.thrust_bonus) * self.flight.thrust_factor

    def count(self, modules: Modules, role: Role) -> int:
        total = 0
        for key in self.roles[role]:
            total += modules.get(key, 0)
        return total

    def _faults(self) -> Iterator[Message]:
        """What no single cell shows to be wrong. Each check relies on those before it: take the first."""
        if sorted(self.players) != ["1", "2"]:
            yield fault("players", translate("rules", "{key} must have the rows 1 and 2, and no other"))
        if self.start.star_base_from > self.start.star_base_to:
            yield at_most("start.star_base_from", "start.star_base_to")
        if self.ground.first_er > self.ground.top_er:
            yield at_most("ground.first_er", "ground.top_er")
        if not self.roles["reactor"]:
            yield fault("modules", translate("rules", "{key} must have a type with the role 'reactor'"))
        if not self.classes:
            yield fault("classes", translate("rules", "{key} must have at least one row"))
        for key in self.roles["missile"]:
            if not self.modules[key].rounds:
                yield fault(
                    f"modules.{key}.rounds", translate("rules", "{key} must be at least 1 for a missile")
                )
        rows: dict[str, BombTable | StarterClass] = {"bomb": self.bomb}
        rows |= {f"classes.{key}": starter for key, starter in self.classes.items()}
        for key, row in rows.items():
            if row.name != row.name.strip() or not is_printable(row.name):
                yield fault(
                    f"{key}.name", translate("rules", "{key} must be printable, with no space at either end")
                )
            yield from self._fit_faults(key, row.modules)

    def _fit_faults(self, row: str, modules: Modules) -> Iterator[Message]:
        for key, count in modules.items():
            if key not in self.modules:
                yield not_in(f"{row}.modules", key, "modules")
            elif count > self.modules[key].most:
                yield at_most(f"{row}.modules.{key}", f"modules.{key}.most")
        if not 1 <= sum(modules.values()) <= self.limits.modules:
            yield fault(
                f"{row}.modules",
                translate("rules", "{key} must total from 1 to {limit}"),
                limit="limits.modules",
            )
