"""Standing orders, which outlast a move order: what a ship can be left to do, and what the yard can."""

from typing import Literal

from msgspec import Struct, structs

from rexqt.core.game import PieceId
from rexqt.games.tau_seti.space import Location

MOST_STOPS = 20
LONGEST_QUEUE = 99

Hitch = Literal["enemy_near", "hit", "no_thrust", "charge_gone", "not_mended"]
"""Why a duty stops by itself."""


class _Duty(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Route(_Duty, frozen=True):
    """Fly to each stop in turn. Ships with the same route keep together, and wait for each other."""

    stops: tuple[Location, ...]
    """From the one that it is bound for."""
    is_patrol: bool = False
    """If so it goes round for ever, and stops when it meets the enemy."""
    is_paced: bool = True
    is_under_way: bool = False
    """Whether it has been sent to the first stop."""


class Escort(_Duty, frozen=True):
    """Go wherever a friend is going."""

    charge: PieceId
    goal: Location | None = None
    """Where that was, when it last set a course."""


class Watch(_Duty, frozen=True):
    """Ask for no orders until an enemy comes near."""


class Refit(_Duty, frozen=True):
    """Be repaired and restocked at the nearest base that can do it."""

    then: Route | Escort | Watch | None = None
    base: int | None = None
    """The one that it has been sent to."""


Duty = Route | Escort | Watch | Refit

Purchase = int | str
"""A class by its number, or a type of army by its key."""


class BuildQueue(Struct, frozen=True, omit_defaults=True):
    purchases: tuple[Purchase, ...] = ()
    repeats: bool = False
    """Whether each goes to the back once it is bought."""
    is_paused: bool = False


def afresh(duty: Duty | None) -> Duty | None:
    """As it must be for the ship to set its course again."""
    match duty:
        case Route():
            return structs.replace(duty, is_under_way=False)
        case Escort(charge):
            return Escort(charge)
        case Refit(then):
            return Refit(then)
    return duty


def lasting(duty: Duty | None) -> Route | Escort | Watch | None:
    """What is left of it once any refit is over."""
    return duty.then if isinstance(duty, Refit) else duty


def charge_of(duty: Duty | None) -> PieceId | None:
    return escort.charge if isinstance(escort := lasting(duty), Escort) else None
