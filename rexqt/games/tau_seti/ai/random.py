"""The player that acts on whims. It tries every command but resigning, and so finds faults in the rules."""

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.commands import (
    Assign,
    Board,
    BuildArmy,
    BuildShip,
    Command,
    DefineClass,
    EndRound,
    Fire,
    HoldFire,
    Load,
    Mark,
    Navigate,
    Pause,
    Release,
    SetQueue,
    SetRally,
    Tow,
    Unload,
)
from rexqt.games.tau_seti.duties import BuildQueue, Escort, Purchase, Refit, Route, Watch
from rexqt.games.tau_seti.marching import next_march_command
from rexqt.games.tau_seti.rules import book, gunnery, navigation, repairs
from rexqt.games.tau_seti.ships import STAR_BASE, Accelerate, Follow, MoveTo, Ship, Stop
from rexqt.games.tau_seti.space import SPACE
from rexqt.games.tau_seti.state import Side
from rexqt.games.tau_seti.view import View
from rexqt.staff.groups import NUMBERS, SetGroup
from rexqt.staff.whims import Whim, indulge

_YARD_WHIMS_A_TURN = 5
_WHIMS_A_SHIP = 3


class Memory(Struct):
    cup: Cup
    turn: int = 0
    """The turn for which the rest was drawn up."""
    yard_whims: int = 0
    restless: list[PieceId] = []
    """A ship is here once for each whim that it has yet to have."""


def play(view: View, memory: Memory) -> Command | None:
    cup = memory.cup
    if memory.turn != view.public.turn:
        memory.turn, memory.yard_whims = view.public.turn, _YARD_WHIMS_A_TURN
        memory.restless = list(view.side.ships) * _WHIMS_A_SHIP
    if memory.yard_whims:
        memory.yard_whims -= 1
        return indulge(view, cup, view.side, None, _YARD_WHIMS, book.check)
    if memory.restless:
        ship = view.side.ships[memory.restless.pop(cup.roll(len(memory.restless)))]
        return indulge(view, cup, ship, ship.design, _SHIP_WHIMS, book.check)
    return next_march_command(view) or EndRound()


def _design(view: View, cup: Cup, side: Side) -> list[Command]:
    rules = view.rules
    if cup.chance(50):
        return [DefineClass(design.name, design.modules) for design in designs.starters(rules).values()]
    needed = ("reactor", "engine", "scanner")
    modules = {
        key: min(each.most, cup.roll(3) + (each.role in needed)) for key, each in rules.modules.items()
    }
    return [DefineClass(f"Whim {len(side.classes) + 1}", modules)]


def _build(view: View, cup: Cup, side: Side) -> list[Command]:
    """Its own classes only, but for a G Bomb now and then."""
    return [
        BuildShip(number) for number, design in view.classes.items() if not design.is_bomb or cup.chance(15)
    ]


def _mark(view: View, cup: Cup, side: Side) -> list[Command]:
    tags = [None, *(ship.tag for ship in side.ships.values()), *(look.tag for look in side.contacts.values())]
    return [Mark(1 + cup.roll(view.rules.limits.marks), cup.pick(tags))]


def _organise(view: View, cup: Cup, side: Side) -> list[Command]:
    wares: list[Purchase] = [*view.classes, *view.rules.armies]
    return [
        SetQueue(BuildQueue((cup.pick(wares),))),
        SetRally(None if side.rally else cup.pick(list(view.public.bases.values()))),
        SetGroup(cup.pick(NUMBERS), "", tuple(id for id in side.ships if cup.chance(50))),
    ]


def _serve(view: View, cup: Cup, ship: Ship) -> list[Command]:
    if ship.duty:
        return [Pause(ship.id, not ship.is_paused), Assign(ship.id, None)]
    route = Route((cup.pick(list(view.public.bases.values())), view.enemy_star_base), cup.chance(50))
    duties = route, Escort(cup.pick(list(view.side.ships))), Refit(route), Watch()
    return [Assign(ship.id, duty) for duty in duties]


def _travel(view: View, cup: Cup, ship: Ship) -> list[Command]:
    if ship.order and cup.chance(90):
        return []
    contacts = [contact.location for contact in view.side.contacts.values()]
    if ship.armies:
        places = list(view.public.bases.values())
    elif repairs.needs_dock(view.rules, ship) and cup.chance(50):
        places = [view.star_base]
    else:
        places = [view.enemy_star_base, *contacts[:3], (cup.roll(SPACE), cup.roll(SPACE))]
    return [Navigate(ship.id, MoveTo(navigation.berths(view, [ship], cup.pick(places))[ship.id]))]


def _steer(view: View, cup: Cup, ship: Ship) -> list[Command]:
    thrust = Accelerate(cup.roll(view.rules.flight.throttle + 1), cup.roll(360))
    return [Navigate(ship.id, order) for order in (thrust, Stop(), None)]


def _land(view: View, cup: Cup, ship: Ship) -> list[Command]:
    is_home = view.base_at(ship.location) == STAR_BASE
    return [] if is_home and cup.chance(90) else [Unload(ship.id, army) for army in ship.armies]


def _embark(view: View, cup: Cup, ship: Ship) -> list[Command]:
    base = view.base_at(ship.location)
    if base is None or (base != STAR_BASE and cup.chance(90)):
        return []
    return [Load(ship.id, army.id) for army in view.garrison(base)]


def _shoot(view: View, cup: Cup, ship: Ship) -> list[Command]:
    return [
        order for order in gunnery.autoshoot(view, [ship], cup.throws) if order.weapon not in ship.targets
    ]


_YARD_WHIMS: tuple[Whim[View, Side, Command], ...] = (
    Whim(12, _design),
    Whim(40, _build),
    Whim(15, lambda view, cup, side: [BuildArmy(kind) for kind in view.rules.armies]),
    Whim(50, _mark),
    Whim(50, _organise),
)

_SHIP_WHIMS: tuple[Whim[View, Ship, Command], ...] = (
    Whim(80, _shoot),
    Whim(60, _land),
    Whim(80, _embark),
    Whim(30, lambda view, cup, ship: [Board(ship.id, number) for number in view.side.contacts]),
    Whim(8, lambda view, cup, ship: [Tow(ship.id, other) for other in view.side.ships]),
    Whim(20, lambda view, cup, ship: [Release(ship.id)]),
    Whim(4, lambda view, cup, ship: [Navigate(ship.id, Follow(other)) for other in view.side.ships]),
    Whim(60, _travel),
    Whim(6, _steer),
    Whim(12, _serve),
    Whim(3, lambda view, cup, ship: [Fire(ship.id, weapon, None) for weapon in ship.targets]),
    Whim(1, lambda view, cup, ship: [HoldFire()]),
)
