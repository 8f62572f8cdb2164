"""What a city can be told to keep doing: a queue to build, orders for its new units, and a governor.

The queue and the orders are carried out by rule, as a unit is finished. A governor only gives commands, so
that a better one never breaks an old journal.
"""

from collections.abc import Callable, Collection, Container, Iterable
from typing import Literal, Protocol

from msgspec import Struct, structs

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate
from rexqt.staff.groups import NUMBERS, Group
from rexqt.staff.orders import Escort, Explore, GoTo, Standby, Survey, Waypoints

LONGEST_QUEUE = 20
DECISIONS_KEPT = 3
_SPREAD = 3
"""How far from a crowded rally point a unit may be sent."""
_SURVEYED = 4
"""The radius of the area that a new unit surveys."""

Policy = Literal["balanced", "defend", "expand", "navy", "research"]
Duty = Literal["ask", "go", "patrol", "explore", "survey", "escort", "sentry", "defend", "fortify", "load"]
Reason = Literal[
    "threat", "garrison", "fuel", "scouts", "front", "land", "ferry", "fleet", "air", "retooling", "research",
    "saving", "enough", "overruled",
]  # fmt: skip

NEEDS_A_TILE: tuple[Duty, ...] = ("go", "patrol", "survey")


class Posting(Struct, frozen=True, omit_defaults=True):
    """The first order of a city's new units."""

    duty: Duty
    kind: str | None = None
    """None for all types that have no posting of their own."""
    tile: Tile | None = None
    ward: PieceId | None = None
    """What they escort. It may since have been lost."""
    group: int | None = None
    """The one that they join, whatever their duty."""
    steers_round: bool = False
    """As in `Explore`."""


class Charter(Struct, frozen=True, omit_defaults=True):
    queue: tuple[str, ...] = ()
    """The types to build next."""
    repeats: bool = False
    """Each goes to the back of the queue as it is begun."""
    postings: tuple[Posting, ...] = ()
    policy: Policy | None = None
    """Its governor's, if it has one. The governor chooses only when the queue does not."""

    def posting_for(self, kind: str | None) -> Posting | None:
        by_kind = {posting.kind: posting for posting in self.postings}
        return by_kind.get(kind) or by_kind.get(None)

    def gives_orders_to(self, kind: str) -> bool:
        return (posting := self.posting_for(kind)) is not None and posting.duty != "ask"

    def with_posting(self, posting: Posting) -> "Charter":
        """In place of any other for that type."""
        others = [other for other in self.postings if other.kind != posting.kind]
        return structs.replace(self, postings=tuple(sorted([*others, posting], key=lambda p: p.kind or "")))

    def after_starting(self, place: int) -> "Charter":
        rest = self.queue[:place] + self.queue[place + 1 :]
        return structs.replace(self, queue=(*rest, self.queue[place]) if self.repeats else rest)

    def fitted_to(self, kinds: Collection[str], home: Tile) -> "Charter":
        """Another city's, less what makes no sense in one that builds those types."""
        postings = (each for each in self.postings if each.kind in (None, *kinds) and each.tile != home)
        queue = (kind for kind in self.queue if kind in kinds)
        return structs.replace(self, queue=tuple(queue), postings=tuple(postings))


class Decision(Struct, frozen=True, array_like=True):
    turn: int
    subject: str | None
    """A type; for research, a technology; or None if the governor chose to start nothing."""
    reason: Reason


class Chartered(Protocol):
    """A city of either game."""

    tile: Tile
    name: str
    charter: Charter | None
    decisions: tuple[Decision, ...]
    """Its governor's latest, oldest first."""


def charter_of(city: Chartered) -> Charter:
    return city.charter or Charter()


def is_planned(city: Chartered) -> bool:
    """Whether it finds its own work, so that nobody need be asked."""
    return city.charter is not None and bool(city.charter.queue or city.charter.policy)


def grant(city: Chartered, charter: Charter) -> None:
    """A city with no plans holds no charter, so that its saved form is what it always was."""
    if charter.policy != charter_of(city).policy:
        city.decisions = ()
    city.charter = None if charter == Charter() else charter


def minute(city: Chartered, decision: Decision) -> None:
    kept = [earlier for earlier in city.decisions if earlier.subject is not None]
    city.decisions = (*kept, decision)[-DECISIONS_KEPT:]


def check_charter(
    charter: Charter, grid: Grid, home: Tile, kinds: Collection[str], duties: Collection[Duty]
) -> Message | None:
    """`kinds` are all that the city could ever build. A tile that nothing can reach today is allowed."""
    if len(charter.queue) > LONGEST_QUEUE:
        return translate("staff", "A queue holds at most {most} entries.").format(most=LONGEST_QUEUE)
    posted = [posting.kind for posting in charter.postings]
    if any(kind is not None and kind not in kinds for kind in (*charter.queue, *posted)):
        return translate("staff", "That city cannot build such a type.")
    if len(set(posted)) < len(posted):
        return translate("staff", "New units of one type can have only one order.")
    for posting in charter.postings:
        has_object = posting.tile is not None, posting.ward is not None
        if posting.duty not in duties or has_object != (
            posting.duty in NEEDS_A_TILE,
            posting.duty == "escort",
        ):
            return translate("staff", "New units cannot be given that order.")
        if posting.group not in (None, *NUMBERS):
            return translate("staff", "There is no group of that number.")
        if posting.tile is not None and not grid.holds(posting.tile):
            return translate("staff", "That is off the map.")
        if posting.tile == home:
            return translate("staff", "New units are in the city already. Choose another place.")
    return None


def check_governed(city: Chartered) -> Message | None:
    if charter_of(city).policy is None:
        return translate("staff", "{city} has no governor.").format(city=city.name)
    return None


def enrol(groups: dict[int, Group], posting: Posting, unit: PieceId, alive: Container[PieceId]) -> None:
    """A group that is empty, or was never formed, begins with the new unit."""
    if posting.group is not None:
        group = groups.get(posting.group, Group("", ()))
        groups[posting.group] = Group(group.name, (*(id for id in group.members if id in alive), unit))


def common_order(posting: Posting) -> Explore | Survey | Escort | Standby | None:
    """For the duties that mean the same in every game."""
    match posting:
        case Posting("explore"):
            return Explore(posting.steers_round)
        case Posting("survey", tile=int(centre)):
            return Survey(Tile(centre), _SURVEYED)
        case Posting("escort", ward=int(ward)):
            return Escort(PieceId(ward))
        case Posting("sentry"):
            return Standby()
    return None


def destinations(orders: Iterable[object]) -> set[Tile]:
    """Where those of the orders that lead to one place will end."""
    ends = set[Tile]()
    for order in orders:
        if isinstance(order, GoTo | Waypoints):
            ends.update([order.tile] if isinstance(order, GoTo) else order.points[-1:])
    return ends


def place_near(grid: Grid, point: Tile, origin: Tile, is_free: Callable[[Tile], object]) -> Tile:
    """The free tile nearest to a rally point, on the side that a unit comes from; or else the point."""
    near = sorted(
        grid.within(point, _SPREAD),
        key=lambda tile: (grid.distance(point, tile), grid.distance(origin, tile)),
    )
    return next((tile for tile in near if tile != origin and is_free(tile)), point)


def random_charter(
    cup: Cup, kinds: list[str], duties: Iterable[Duty], policies: list[Policy], tile: Tile, ward: PieceId
) -> Charter:
    """For a player with no plan."""
    duty, kind = cup.pick(list(duties)), cup.pick(kinds) if cup.chance(50) else None
    posting = Posting(duty, kind, tile if duty in NEEDS_A_TILE else None, ward if duty == "escort" else None)
    posting = structs.replace(posting, group=cup.pick([None, NUMBERS[0]]))
    queue = tuple(cup.pick(kinds) for _ in range(cup.roll(3)))
    return Charter(queue, cup.chance(10), (posting,), cup.pick(policies) if cup.chance(50) else None)
