"""How the panels, hints and log word the things that several of them mention."""

from functools import partial

from rexqt.client.kit import duty_words
from rexqt.client.kit.places import coordinates
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, term, translate, verbatim
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.events import Look
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.ground import TRAPS, YIELDS
from rexqt.games.rex.rules import economy, fuel, orders, production
from rexqt.games.rex.rules.scanning import OLDEST_EXACT_AGE
from rexqt.games.rex.schedules import Call, Pause, Stop, Waypoint
from rexqt.games.rex.specs import Cost, Spec, Tech
from rexqt.games.rex.state import City, Job, Letter, Overflight, Piece, Sighting, Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import GOODS, SURFACES, WORKS
from rexqt.staff.orders import Defend, Duty, Follow, GoTo, KeepSchedule, Standby, Trace, Wait
from rexqt.ui.words import say, sentence, worded


def price(cost: Cost) -> Message:
    parts = [
        translate("rex", "{amount} {resource}").format(amount=amount, resource=GOODS[resource])
        for resource, amount in cost.resources.items()
        if amount
    ]
    if cost.credits:
        parts.append(translate("rex", "{amount} MC").format(amount=cost.credits))
    return listed(parts) if parts else translate("rex", "free")


def turns(count: int) -> Message:
    return translate("rex", "%n turns", None, count)


def ground(view: View, tile: Tile) -> Message:
    """The surface, and whatever is known to be on it."""
    side = view.side
    if side.terrain[tile] == UNKNOWN:
        return translate("rex", "unexplored")
    parts, feature = [SURFACES[side.terrain[tile]]], side.features[tile]
    if feature in TRAPS:
        parts.append(translate("rex", "your {trap}").format(trap=WORKS[feature]))
    elif feature in WORKS:
        parts.append(WORKS[feature])
    elif feature in YIELDS:
        parts.append(translate("rex", "{resource} deposit").format(resource=GOODS[YIELDS[feature]]))
    return listed(parts)


def written(view: View, letter: Letter) -> Message:
    """The Neutral Player's lines come from the rules."""
    return (term if letter.sender == view.public.neutral_seat else verbatim)(letter.text)


def side_name(view: View, seat: int) -> Message:
    if seat == view.public.neutral_seat:
        return translate("rex", "the Neutral Player")
    return verbatim(view.public.standings[seat].name)


def who(view: View, look: Look) -> Message:
    """One's own by name or number; another side's by whose it is."""
    kind = worded(view.rules.objects[look.kind].name)
    if look.name or look.id is not None:
        return verbatim(look.name or f"{kind} {look.id}")
    return enemy(view, look)


def enemy(view: View, seen: Sighting | Look) -> Message:
    kind = worded(view.rules.objects[seen.kind].name)
    if seen.name:
        return verbatim(seen.name)
    if seen.owner == view.public.neutral_seat:
        return translate("rex", "Neutral {type}").format(type=kind)
    return translate("rex", "{player}’s {type}").format(player=side_name(view, seen.owner), type=kind)


def intruder(view: View, seen: Overflight) -> Message:
    return translate("rex", "{player}’s {type}").format(
        player=side_name(view, seen.owner), type=term(view.rules.objects[seen.kind].name)
    )


def age(view: View, sighting: Sighting) -> Message:
    turns_ago = view.age(sighting)
    if turns_ago == 0:
        return translate("rex", "In sight")
    if turns_ago > OLDEST_EXACT_AGE:
        return translate("rex", "Seen over {turns} turns ago").format(turns=OLDEST_EXACT_AGE)
    return translate("rex", "Seen %n turns ago", None, turns_ago)


def strength(view: View, piece: Piece | Sighting) -> Message:
    if view.spec(piece).role == "unit":
        return translate("rex", "{hits} of %n hits", None, view.spec(piece).hits).format(hits=piece.hits)
    guards = translate("rex", "%n guards", None, view.rules.guards(piece.hits))
    return translate("rex", "{guards}, with %n hits in all", None, piece.hits).format(guards=guards)


def figures(spec: Spec) -> Message:
    """A type's main figures, in one line."""
    parts = [translate("rex", "%n hits", None, spec.hits)]
    if spec.is_armed:
        parts.append(
            translate("rex", "%n shots at range {range}", None, spec.shots).format(range=spec.attack_range)
        )
    if spec.is_mobile:
        parts.append(translate("rex", "speed {speed}").format(speed=spec.speed))
    if spec.fuel:
        parts.append(translate("rex", "fuel {fuel}").format(fuel=spec.fuel))
    if spec.carries:
        parts.append(translate("rex", "carries {weight}").format(weight=spec.capacity))
    return listed(parts)


def job(view: View, city: City, job: Job) -> Message:
    spec = view.rules.objects[job.kind]
    if not job.is_paid:
        lack = economy.shortfall(view, city, spec.cost) or spec.cost
        return translate("rex", "{type} needs {price}").format(type=term(spec.name), price=price(lack))
    if left := production.build_turns(view, job.kind) - job.progress:
        return translate("rex", "{type} in %n turns", None, left).format(type=term(spec.name))
    return translate("rex", "{type} waits: too many units").format(type=term(spec.name))


def gains(view: View, city: City, tech: Tech) -> Message:
    """What a line's next level brings."""
    level, table = city.lines[tech].level + 1, view.rules.cities
    parts = [term(spec.name) for spec in view.rules.types_at(tech, level)]
    parts.append(translate("rex", "{tax} MC more tax a turn").format(tax=table.tax))
    if table.guard_increment and all(line.level < level for line in city.lines.values()):
        parts.append(translate("rex", "room for %n more guards", None, table.guard_increment))
    return listed(parts)


def stop(view: View, stop: Stop) -> Message:
    """An entry of a rail schedule."""
    match stop:
        case Call(id):
            base = view.find(id)
            return view.title(base) if base else translate("rex", "A lost base")
        case Waypoint(tile):
            column, row = view.grid.column_row(tile)
            return translate("rex", "Rail at {column}, {row}").format(column=column, row=row)
        case Pause(count):
            return translate("rex", "Wait %n turns", None, count)


def doing(view: View, unit: Unit) -> Message:
    return duty_words.doing(view, unit, Forces, _under)


def _where(view: View, tile: Tile) -> str:
    base = view.at(tile)
    return say(view.title(base)) if base and view.is_base(base) else coordinates(view.grid, tile)


def _duty(view: View, order: Duty) -> Message:
    where = partial(_where, view)
    return verbatim(
        sentence(duty_words.duty(order, where, lambda id: (p := view.find(id)) and say(view.title(p))))
    )


def _under(view: View, unit: Unit) -> Message:
    match unit.order:
        case Duty() as duty:
            return _duty(view, duty)
        case GoTo(tile):
            column, row = view.grid.column_row(tile)
            return translate("rex", "Going to {column}, {row}").format(column=column, row=row)
        case Follow() as order if leader := orders.leader_of(view, order):
            if orders.would_enter(view, unit, leader) or view.spec(leader).supplies_fuel:
                return translate("rex", "Going to {leader}").format(leader=view.title(leader))
            if view.spec(leader).repairs and unit.hits < view.spec(unit).hits:
                return translate("rex", "For repair by {leader}").format(leader=view.title(leader))
            return translate("rex", "Following {leader}").format(leader=view.title(leader))
        case KeepSchedule() if unit.run and (bound_for := view.stop(unit)):
            if isinstance(bound_for, Pause):
                return translate("rex", "Waiting %n turns", None, bound_for.turns - unit.run.turns_paused)
            if unit.run.is_held:
                return translate("rex", "Held on the way to {stop}").format(stop=stop(view, bound_for))
            return translate("rex", "Next stop: {stop}").format(stop=stop(view, bound_for))
        case Trace(tiles):
            column, row = view.grid.column_row(tiles[-1])
            return translate("rex", "Laying a line to {column}, {row}").format(column=column, row=row)
        case Defend(post):
            return translate("rex", "Defending {place}").format(place=_where(view, post))
        case Standby(until_repaired=True):
            return translate("rex", "Under repair")
        case Standby():
            return translate("rex", "On standby")
        case Wait():
            return translate("rex", "Waiting a turn")
    return _without_orders(view, unit)


def _without_orders(view: View, unit: Unit) -> Message:
    if view.is_base(unit):
        return translate("rex", "Suspended") if unit.is_suspended else translate("rex", "Collecting")
    if view.spec(unit).packs:
        return translate("rex", "Holds {goods}").format(goods=price(Cost(**unit.stock)))
    if carrier := view.carrier(unit):
        return translate("rex", "Aboard {carrier}").format(carrier=view.title(carrier))
    if fuel.is_dry(view, unit):
        return translate("rex", "Out of fuel")
    if view.spec(unit).orbits:
        return translate("rex", "Awaits launch")
    if not view.spec(unit).is_mobile:
        return translate("rex", "In place")
    return translate("rex", "No orders") if unit.moves else translate("rex", "Has moved")
