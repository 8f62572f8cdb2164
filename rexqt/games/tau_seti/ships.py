"""A ship, the orders that it can be under, and what an onlooker makes of it."""

from msgspec import Struct

from rexqt.core.game import PieceId
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.duties import Duty
from rexqt.games.tau_seti.space import STILL, Location, Vector, length, location_of
from rexqt.games.tau_seti.tables import Rules

LONGEST_WAIT = 9
STAR_BASE = 0
"""In place of a contact's number, the enemy star base; in place of a repair base's, one's own."""


class _Order(Struct, frozen=True, tag=True, array_like=True):
    pass


class Accelerate(_Order, frozen=True):
    percent: int
    bearing: int


class Stop(_Order, frozen=True):
    pass


class MoveTo(_Order, frozen=True, omit_defaults=True):
    location: Location
    wait: int = 0
    """Turns before it sets off, to let others get clear."""
    pace: float = 0.0
    """The most thrust that it uses, so as to keep with slower ships. 0 is all of its MAXA."""


class Follow(_Order, frozen=True):
    leader: PieceId


Order = Accelerate | Stop | MoveTo | Follow


class Tag(Struct, frozen=True, order=True, array_like=True):
    """Names a ship to one side: its own by their ids, and the enemy's by its own numbers for them."""

    seat: int
    number: int


class Look(Struct, frozen=True, array_like=True):
    """A ship as a scanner shows it at one moment, which tells nothing of its reactors."""

    seat: int
    number: int
    name: str
    """Of its class."""
    size: int
    undamaged: int
    position: Vector
    velocity: Vector
    is_bomb: bool = False

    @property
    def tag(self) -> Tag:
        return Tag(self.seat, self.number)

    @property
    def location(self) -> Location:
        return location_of(self.position)

    @property
    def speed(self) -> float:
        return length(*self.velocity)


class Ship(Struct, omit_defaults=True):
    id: PieceId
    seat: int
    design: Design
    intact: dict[str, int]
    """How many of each of its class's modules are undamaged."""
    rounds: dict[str, list[int]]
    """For each type of missile, what each launcher holds. The undamaged launchers come first."""
    position: Vector
    velocity: Vector = STILL
    order: Order | None = None
    targets: dict[str, int] = {}
    """This turn's, by weapon: a contact's number, or `STAR_BASE`."""
    towing: PieceId | None = None
    towed_by: PieceId | None = None
    boarding: int | None = None
    """The contact that it will try to take as a prize this turn."""
    armies: list[PieceId] = []
    is_repairing: bool = False
    """Whether it was mended or restocked in the last resolution."""
    duty: Duty | None = None
    is_paused: bool = False
    """Whether its duty waits for the player's word."""

    @classmethod
    def launch(cls, rules: Rules, id: PieceId, seat: int, design: Design, position: Vector) -> "Ship":
        launchers = [key for key in rules.roles["missile"] if key in design.modules]
        rounds = {key: [rules.modules[key].rounds] * design.modules[key] for key in launchers}
        return cls(id, seat, design, dict(design.modules), rounds, position)

    @property
    def tag(self) -> Tag:
        return Tag(self.seat, self.id)

    @property
    def location(self) -> Location:
        return location_of(self.position)

    @property
    def speed(self) -> float:
        return length(*self.velocity)

    @property
    def is_at_rest(self) -> bool:
        return self.velocity == STILL

    @property
    def size(self) -> int:
        return self.design.size

    @property
    def undamaged(self) -> int:
        return sum(self.intact.values())

    @property
    def damaged(self) -> int:
        return self.size - self.undamaged

    @property
    def leader(self) -> PieceId | None:
        return self.order.leader if isinstance(self.order, Follow) else None

    @property
    def destination(self) -> Location | None:
        return self.order.location if isinstance(self.order, MoveTo) else None

    def look(self, number: int | None = None) -> Look:
        """To its own side or, given that side's number for it, to the enemy."""
        design, shown = self.design, self.id if number is None else number
        return Look(
            self.seat,
            shown,
            design.name,
            design.size,
            self.undamaged,
            self.position,
            self.velocity,
            design.is_bomb,
        )

    def is_powered(self, rules: Rules) -> bool:
        return rules.count(self.intact, "reactor") > 0

    def working(self, rules: Rules, module: str) -> int:
        count = self.intact.get(module, 0)
        return count if count and self.is_powered(rules) else 0

    def ready(self, rules: Rules, weapon: str) -> int:
        """How many shots of that type it can fire this turn."""
        working = self.working(rules, weapon)
        return working - self.rounds[weapon][:working].count(0) if weapon in self.rounds else working

    def missiles(self, weapon: str) -> int:
        """The rounds in its undamaged launchers of that type."""
        return sum(self.rounds.get(weapon, ())[: self.intact.get(weapon, 0)])

    def scan_range(self, rules: Rules) -> int:
        ranges = [rules.modules[key].range for key in rules.roles["scanner"] if self.working(rules, key)]
        return max(ranges, default=0)

    def capacity(self, rules: Rules) -> int:
        return designs.capacity(rules, self.intact)

    def maxa(self, rules: Rules, tow: "Ship | None") -> float:
        if self.towed_by is not None:
            return 0.0
        moved = sum(designs.mass(rules, ship.design.modules) for ship in (self, tow) if ship)
        return designs.maxa(rules, self.intact, moved)
