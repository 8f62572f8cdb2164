"""What a game must give, so that one match, client, file format and laboratory serve them all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Literal, NamedTuple, NewType, TypeVar

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.core.editkit import EditKit
from rexqt.core.grid import AnyGrid, Tile
from rexqt.core.rulekit import RuleKit
from rexqt.core.seatkit import SeatKit
from rexqt.core.text import Message
from rexqt.core.worldmap import Built, Fairness, Problem, Recipe, Site, WorldMap, Worth, Wrap

PieceId = NewType("PieceId", int)
"""Counted per seat, so that a seat's own numbers say nothing of what its rivals have built."""

HUMAN = "human"
USUAL_BOT = "normal"
"""The computer player that stands in when none is named."""
PASSIVE = "passive"
"""The computer player that every game has: it does only what it must to end its round."""


class Player(Struct, frozen=True):
    name: str
    controller: str = HUMAN
    """`HUMAN`, or the name of one of the game's bots."""


def is_solo(players: Iterable[Player]) -> bool:
    """Whether just one of them is a person."""
    return sum(player.controller == HUMAN for player in players) == 1


class Setup(Struct, frozen=True):
    """What is chosen for a new game besides its rules, whose `options` table holds the game's switches."""

    players: tuple[Player, ...]
    seed: int
    width: int = 60
    height: int = 40
    preset: str = "continents"


Milestone = Literal["fight", "capture", "out", "edit"]


class Event(Struct, frozen=True, tag=True):
    """Something that one seat witnessed, with all that its report and animation need."""

    @property
    def is_telling(self) -> bool:
        """Whether it shows its witness something new or a roll, so that it cannot be undone."""
        return False

    @property
    def is_news(self) -> bool:
        """Whether it belongs in the log once it has been shown."""
        return True

    @property
    def is_fight(self) -> bool:
        """Whether it is kept for good, for the ledger of expected and actual results."""
        return False

    @property
    def milestone(self) -> Milestone | None:
        """How it is marked on a replay's timeline."""
        return "fight" if self.is_fight else None


class Standing(Struct, omit_defaults=True):
    """What everyone knows of a side."""

    name: str
    livery: str
    is_out: bool = False


class Outcome(Struct, frozen=True):
    winner: int | None
    """A seat, or None for a draw."""
    reason: str
    """The game's own word for how it ended."""


class Census(NamedTuple):
    objects: int
    """Units and owned cities, on all sides."""
    built: dict[str, int]
    """How many of each type all sides have built so far."""


RulesT = TypeVar("RulesT", bound=Struct)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
CommandT = TypeVar("CommandT")
EventT = TypeVar("EventT", bound=Event)


@dataclass(frozen=True)
class Bot(Generic[ViewT, CommandT]):
    """A computer player. It sees a view, never the state, and gives the commands that a human can."""

    play: Callable[[ViewT, Any], CommandT | None]
    """Given a view and its memory: one command, or None to be called again. A call takes a few ms at most."""
    memory: Callable[[Cup], Struct]
    """The struct that holds its plans between calls and in saves; its first field is its own dice."""


@dataclass(frozen=True)
class MapKit(Generic[RulesT]):
    """What a game's maps are made of."""

    grid: type[AnyGrid]
    terrains: tuple[str, ...]
    waters: tuple[str, ...]
    """Those of the terrains that part one landmass from another."""
    features: tuple[str, ...]
    presets: Mapping[str, Message]
    """The kinds of world that it generates, with their titles. The first is the usual one."""
    generate: Callable[[RulesT, Setup], WorldMap]
    """Bare ground from the setup's seed, size and preset. Raises `BadInput` for an impossible setting."""
    build: Callable[[RulesT, Recipe, Callable[[float, Message], None]], Built]
    """Ground with its starts, cities and deposits. Raises `BadInput` for an impossible setting.

    It calls the function as each stage begins, with the share that is done and what comes next.
    """
    problems: Callable[[RulesT, WorldMap], list[Problem]]
    """What is wrong with a map, the fatal first. Quick enough to ask after every stroke."""
    fairness: Callable[[RulesT, WorldMap], Fairness]
    """Of the map's starts or, if it has none, its regions' headquarters."""
    facts: Callable[[RulesT, str], list[Message]]
    """What the terrain of that name does, a line each."""
    check_place: Callable[[WorldMap, str, Tile], Message | None]
    """Why "city", "start" or one of the features may not go on a tile. What it would replace is no bar."""
    blank: str | None = None
    """The terrain of a new map, if that is not the first of the waters."""
    ices: tuple[str, ...] = ()
    """Those of the terrains that are neither water nor part of a landmass."""
    smallest: tuple[int, int] = 1, 1
    """The columns and rows below which the editors make no map."""
    usual_size: tuple[int, int] = 60, 40
    wraps: tuple[Wrap, ...] = tuple(Wrap)
    shares: tuple[str, ...] = ()
    """The terrains whose share of a generated map a recipe may set."""
    worth: Worth | None = None
    """None if its cities are all alike."""
    deposits: tuple[str, ...] = ()
    """Those of the features that are not ways."""
    has_regions: bool = False
    has_owned_cities: bool = False
    """Whether a seat may begin with more cities than its start."""
    has_ports: bool = True
    """Whether it matters that a city lies by the ocean."""
    cities_may_touch: bool = False
    liveries: tuple[str, ...] = ("white", "black", "yellow", "red")
    """By seat, and last that of the neutral cities."""
    city_picture: str = "city"
    start_picture: str = "headquarters"
    sprinkle: Callable[[WorldMap, int, int, int], list[Site]] | None = None
    """Given numbers of inland cities and of ports, and a seed: as many of those new cities as fit."""
    connect: Callable[[RulesT, WorldMap], dict[Tile, str]] | None = None
    """The features to add so that ways join the map's cities."""


@dataclass(frozen=True)
class Opening(Generic[StateT]):
    state: StateT
    players: tuple[Player, ...]
    """One for each seat: the setup's, and then any that the game adds itself."""
    warnings: tuple[Message, ...] = ()


class Game(ABC, Generic[RulesT, StateT, ViewT, CommandT, EventT]):
    """One game's rules of play. It holds nothing itself: rules are frozen tables, state is plain data."""

    name: ClassVar[str]
    title: ClassVar[str]
    seats: ClassVar[range]
    """How many players a setup may name."""
    usual_players: ClassVar[tuple[str, ...]] = (HUMAN, USUAL_BOT)
    """Who plays, unless a setup says otherwise."""
    has_delegation: ClassVar[bool] = False
    """Whether `delegation` ever gives a command."""
    rules_type: type[RulesT]
    state_type: type[StateT]
    view_type: type[ViewT]
    """A struct whose `rules` field holds the rules."""
    command_type: Any
    """The union of its tagged command structs."""
    event_type: Any
    """The union of its tagged event structs."""
    map_kit: MapKit[RulesT] | None
    rule_kit: RuleKit[RulesT]
    edit_kit: EditKit[RulesT, StateT] | None = None
    """Without one, its saves cannot be edited."""
    seat_kit: SeatKit[ViewT, CommandT] | None = None
    """Without one, no computer plays for a person or offers to resign."""
    bots: Mapping[str, Bot[ViewT, CommandT]]
    """The computer players that a setup may name."""
    house_bots: Mapping[str, Bot[ViewT, CommandT]] = MappingProxyType({})
    """Those that play the seats which the game adds itself."""

    @abstractmethod
    def new(self, rules: RulesT, setup: Setup, world: WorldMap | None) -> Opening[StateT]:
        """A game at its first decision. Raises `BadInput` if the setup does not fit the world."""

    @abstractmethod
    def to_act(self, state: StateT) -> int | None:
        """The one seat whose command is awaited; None once it is over. Any command may change it."""

    @abstractmethod
    def turn(self, state: StateT) -> int:
        """The turn being played, from 1."""

    @abstractmethod
    def view(self, rules: RulesT, state: StateT, seat: int) -> ViewT:
        """What a seat knows. It shares the state's data, so it is live, free, and not to be written to."""

    @abstractmethod
    def check(self, view: ViewT, command: CommandT) -> Message | None:
        """Why the command would be refused, or None. It is pure, and having only a view, leaks nothing."""

    @abstractmethod
    def apply(self, rules: RulesT, state: StateT, command: CommandT) -> list[tuple[int, EventT]]:
        """Carry out a command that passed `check`; it cannot fail. Gives (witness, event) pairs in order."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    def is_out(self, state: StateT, seat: int) -> bool:
        """Whether a seat has left a game that goes on without it."""
        return False

    def whose_round(self, state: StateT) -> int | None:
        """It stays the same while other seats are called on to act, as in a battle."""
        return self.to_act(state)

    def onlookers(self, state: StateT) -> Collection[int]:
        """The seats that are now playing in each other's sight, as in a battle once both have deployed."""
        return ()

    def is_delegated(self, state: StateT) -> bool:
        """Whether the seat to act has left its decisions to the computer for now, as in a battle."""
        return False

    def delegation(self, state: StateT) -> CommandT | None:
        """The command by which the seat to act would do so, if it could now."""
        return None

    def deputise(self, view: ViewT) -> CommandT:
        """The computer's next command for a delegated seat. It is journalled like any other."""
        raise NotImplementedError

    @abstractmethod
    def census(self, state: StateT) -> Census: ...

    @abstractmethod
    def audit(self, rules: RulesT, state: StateT) -> str | None:
        """The first invariant that the state breaks, or None. Play never breaks one; a damaged file may."""

    @abstractmethod
    def duel(self, rules: RulesT, attacker: str, defender: str) -> float:
        """The chance that one piece of the first type, striking first, destroys one of the second."""


AnyGame = Game[Any, Any, Any, Any, Any]
