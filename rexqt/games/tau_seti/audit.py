"""What is true of every state that play can reach. A file that breaks any of it is damaged."""

from collections.abc import Iterator

from msgspec import Struct, structs

from rexqt.core.book import check_name
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti import events as seen
from rexqt.games.tau_seti.autopilot import is_pace
from rexqt.games.tau_seti.rules import queueing, yard
from rexqt.games.tau_seti.rules.standing import check_duty
from rexqt.games.tau_seti.ships import LONGEST_WAIT, STAR_BASE, Accelerate, Look, MoveTo, Ship
from rexqt.games.tau_seti.space import SPACE, is_on_map, sector_of
from rexqt.games.tau_seti.state import LIVERIES, SEATS, State
from rexqt.games.tau_seti.tables import LEVELS, Rules
from rexqt.games.tau_seti.view import View

_FARTHEST = 1e7
"""Beyond any speed, or any place off the map, that rules can be edited to allow."""


def faults(rules: Rules, state: State) -> Iterator[str]:
    """Each check relies on those before it: take only the first."""
    yield from _public_faults(state)
    for side in state.sides:
        view = View(rules, state.public, side)
        yield from _side_faults(view)
        yield from _army_faults(view)
        for ship in side.ships.values():
            yield from (f"ship {ship.id} of seat {side.seat} {fault}" for fault in _ship_faults(view, ship))
    for side in state.sides:
        yield from _knowledge_faults(View(rules, state.public, side), state)


def _public_faults(state: State) -> Iterator[str]:
    public = state.public
    seats = tuple(side.seat for side in state.sides)
    if seats != SEATS or not len(public.standings) == len(state.numbers) == len(SEATS):
        yield "there are not two sides"
    if public.acting not in SEATS or public.turn < 1:
        yield "the turn is impossible"
    if len(public.records) != (2 if public.outcome else 0):
        yield "the final records do not fit the outcome"
    if public.outcome and public.outcome.winner not in (None, *SEATS):
        yield "the winner is no side"
    if not public.bases or list(public.bases) != list(range(1, len(public.bases) + 1)):
        yield "the repair bases are misnumbered"
    places = [*public.bases.values(), *(standing.star_base for standing in public.standings)]
    if not all(map(is_on_map, places)) or len(set(map(sector_of, places))) < len(places):
        yield "a base is off the map or shares a sector"
    if any(base not in public.bases or seat not in SEATS for base, seat in state.owners.items()):
        yield "an owner or its base does not exist"
    for standing in public.standings:
        if (
            standing.points < 0
            or standing.multiplier not in range(10)
            or standing.level not in (None, *range(LEVELS))
            or standing.livery not in LIVERIES
        ):
            yield "a side's points, multiplier, level or livery are impossible"


def _side_faults(view: View) -> Iterator[str]:
    rules, side = view.rules, view.side
    if not 0 <= side.ru == rules.economy.opening + side.record.earned - side.record.spent:
        yield f"the RU of seat {side.seat} do not match its accounts"
    if any(len(getattr(side, what)) > getattr(rules.limits, what) for what in ("ships", "armies", "classes")):
        yield f"seat {side.seat} is over a limit"
    for design in side.classes:
        is_impossible = yard.check_design(rules, design.modules) or check_name(design.name)
        if is_impossible or design != designs.draw_up(rules, design.name, design.modules):
            yield f"seat {side.seat} has an impossible class"
    if any(
        id != ship.id or ship.seat != side.seat or not 0 < id <= side.ships_made
        for id, ship in side.ships.items()
    ):
        yield f"the ships of seat {side.seat} are misnumbered"
    if any(kind not in rules.armies for kind in side.record.armies_built):
        yield f"seat {side.seat} has built an unknown type of army"
    if queueing.check_queue(view, side.queue) or (side.rally and not is_on_map(side.rally)):
        yield f"seat {side.seat} has an impossible queue or rally point"


def _army_faults(view: View) -> Iterator[str]:
    side = view.side
    for id, army in side.armies.items():
        if id != army.id or not 0 < id <= side.armies_made or army.kind not in view.rules.armies:
            yield f"army {id} of seat {side.seat} is misnumbered or of an unknown type"
        if not 1 <= army.er <= view.rules.ground.top_er:
            yield f"army {id} of seat {side.seat} has an impossible ER"
        is_landed = army.ship is None and (army.base == STAR_BASE or army.base in view.public.bases)
        is_aboard = (
            army.base is None and army.ship in side.ships and side.ships[army.ship].armies.count(id) == 1
        )
        if not (is_landed or is_aboard):
            yield f"army {id} of seat {side.seat} is nowhere"


def _ship_faults(view: View, ship: Ship) -> Iterator[str]:
    rules, modules = view.rules, ship.design.modules
    if ship.design not in view.side.classes and ship.design != designs.bomb(rules):
        yield "is of no class"
    if list(ship.intact) != list(modules) or any(
        not 0 <= ship.intact[key] <= modules[key] for key in modules
    ):
        yield "has impossible damage"
    if rules.count(ship.intact, "armour") != rules.count(modules, "armour"):
        yield "has damaged armour"
    launchers = {key: modules[key] for key in rules.roles["missile"] if key in modules}
    if {key: len(held) for key, held in ship.rounds.items()} != launchers or any(
        not 0 <= rounds <= rules.modules[key].rounds for key, held in ship.rounds.items() for rounds in held
    ):
        yield "has impossible rounds"
    if not is_on_map(ship.position) or not ship.speed < 2 * SPACE:
        yield "is off the map, or impossibly fast"
    if any(id not in view.side.armies or view.side.armies[id].ship != ship.id for id in ship.armies):
        yield "carries an army that is elsewhere"
    if len(ship.armies) > (designs.capacity(rules, modules) if ship.is_powered(rules) else 0):
        yield "carries too many armies"
    yield from _order_faults(view, ship)


def _order_faults(view: View, ship: Ship) -> Iterator[str]:
    ships, contacts, order = view.side.ships, view.side.contacts, ship.order
    if ship.towing is not None and (ship.towing not in ships or ships[ship.towing].towed_by != ship.id):
        yield "tows a ship that is not in its tow"
    if ship.towed_by is not None and (ship.towed_by not in ships or ships[ship.towed_by].towing != ship.id):
        yield "is towed by a ship that does not tow it"
    if [ship.towing, ship.towed_by, ship.boarding].count(None) < 2 or (ship.towed_by is not None and order):
        yield "is in a chain of tows, or under orders while in tow"
    if ship.leader is not None and (ship.leader not in ships or ships[ship.leader].leader is not None):
        yield "follows no leader"
    if check_duty(view, ship.duty) or (ship.is_paused and not ship.duty):
        yield "has an impossible standing order"
    if ship.destination and not is_on_map(ship.destination):
        yield "is bound off the map"
    if isinstance(order, MoveTo) and not 0 <= order.wait <= LONGEST_WAIT:
        yield "has an impossible wait"
    if isinstance(order, MoveTo) and not is_pace(order.pace):
        yield "has an impossible pace"
    if isinstance(order, Accelerate) and not (0 <= order.percent <= 100 and 0 <= order.bearing < 360):
        yield "has an impossible thrust"
    if any(
        key not in view.rules.weapons or at not in (STAR_BASE, *contacts) for key, at in ship.targets.items()
    ):
        yield "has an impossible fire order"
    if ship.boarding is not None and (
        ship.boarding not in contacts
        or not ship.is_powered(view.rules)
        or sum(other.boarding == ship.boarding for other in ships.values()) > 1
    ):
        yield "boards a ship that it cannot"


def _knowledge_faults(view: View, state: State) -> Iterator[str]:
    rules, side, theirs = view.rules, view.side, state.sides[view.enemy].ships
    ids = {number: id for id, number in state.numbers[side.seat].items()}
    if len(ids) < len(state.numbers[side.seat]) or any(
        id not in theirs or not 0 < number <= side.contacts_made for number, id in ids.items()
    ):
        yield f"seat {side.seat} has misnumbered the enemy"
    for number, contact in side.contacts.items():
        if number not in ids or theirs[ids[number]].look(number) != contact:
            yield f"seat {side.seat} sees a ship that is not there"
    if any(not 1 <= n <= rules.limits.marks or view.find(tag) is None for n, tag in side.marks.items()):
        yield f"seat {side.seat} has a mark on nothing"
    for base, report in side.reports.items():
        is_known = base in view.public.bases and all(troops.kind in rules.armies for troops in report.enemies)
        if not is_known or report.owner != state.owners.get(base):
            yield f"seat {side.seat} has a false report of a base"
    if not all(_is_possible(view, part) for event in side.resolution for part in _parts(event)):
        yield f"seat {side.seat} remembers what cannot have happened"


def _parts(thing: object) -> Iterator[object]:
    """Itself, and all that it holds."""
    yield thing
    held = structs.astuple(thing) if isinstance(thing, Struct) else thing if isinstance(thing, tuple) else ()
    for each in held:
        yield from _parts(each)


def _is_possible(view: View, part: object) -> bool:
    """Whether a part of an event can be drawn and told."""
    rules = view.rules
    match part:
        case float():
            return abs(part) < _FARTHEST
        case dict():
            return part.keys() <= rules.modules.keys()
        case Look():
            return part.seat in SEATS and part.size >= max(part.undamaged, 1) and part.undamaged >= 0
        case seen.Volley(weapon=weapon):
            return weapon in rules.weapons
        case seen.Scored(seat=seat, weapon=weapon):
            return seat in SEATS and weapon in rules.weapons
        case seen.GroundShot(seat, firer, target):
            return seat in SEATS and {firer, target} <= rules.armies.keys()
        case seen.ArmyLost(kind=kind) | seen.Recruited(kind=kind):
            return kind in rules.armies
        case seen.Skirmish(base) | seen.BaseChanged(base):
            return base in view.public.bases
        case seen.Blast(location=place) | seen.Collision(place):
            return is_on_map(place)
        case seen.OrderEnded(ship) | seen.DutyStopped(ship):
            return is_on_map(ship.position)
        case seen.Sighted(ships):
            return bool(ships)
    return True
