"""Who sees what. Sight ignores terrain, and a city sees its own hex."""

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.games.in_time.events import LostSight, SeenMoving, Spotted, Woke
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import Side, Sighting, Unit
from rexqt.games.in_time.view import View
from rexqt.staff.orders import Standby

UNSEEN, BASIC, DETAILED = range(3)


def level(view: View, tile: Tile) -> int:
    """How well the seat sees a hex. Nobody sees anything during the muster."""
    if view.public.is_mustering:
        return UNSEEN
    city = view.public.cities.get(tile)
    best = BASIC if city and city.owner == view.seat else UNSEEN
    distance, specs = view.grid.distance, view.rules.units
    for unit in view.side.units.values():
        spec, apart = specs[unit.kind], distance(unit.tile, tile)
        if spec.detail and apart <= spec.detail:
            return DETAILED
        if apart <= spec.sight:
            best = BASIC
    return best


def watched(view: View) -> dict[Tile, int]:
    """Each hex that the seat sees, or will once the muster is over, and how well."""
    levels = dict.fromkeys((city.tile for city in view.cities), BASIC)
    for unit in view.side.units.values():
        levels |= dict.fromkeys(view.grid.within(unit.tile, view.spec(unit).sight), BASIC)
    for unit in view.side.units.values():
        if detail := view.spec(unit).detail:
            levels |= dict.fromkeys(view.grid.within(unit.tile, detail), DETAILED)
    return levels


def number_of(play: Play, watcher: Side, unit: Unit) -> int | None:
    """The watcher's own number for a unit, if it has ever seen it."""
    return play.state.contacts[watcher.seat].get(f"{unit.owner}:{unit.id}")


def look_at(play: Play, watcher: Side, unit: Unit) -> bool:
    """Bring the watcher's sighting of a rival's unit up to date. Gives whether it has just come in sight."""
    number, sight = number_of(play, watcher, unit), level(play.view(watcher), unit.tile)
    old = None if number is None else watcher.sightings.get(number)
    if old and old.lost_in is not None:
        old = None
    if sight == UNSEEN:
        if old:
            lost = watcher.sightings[old.number] = structs.replace(old, lost_in=play.public.turn)
            play.tell(watcher.seat, LostSight(lost))
        return False
    if number is None:
        contacts = play.state.contacts[watcher.seat]
        number = contacts[f"{unit.owner}:{unit.id}"] = len(contacts) + 1
    new = watcher.sightings[number] = _appearance(play, unit, number, sight)
    if old and old.tile != new.tile:
        play.tell(watcher.seat, SeenMoving(new, old.tile))
    elif old is None or new not in (old, structs.replace(old, pieces=None)):
        play.tell(watcher.seat, Spotted(new, is_new=old is None))
    if old is None:
        _wake(play, watcher, new)
    return old is None


def show(play: Play, unit: Unit) -> None:
    """After a unit has moved or changed."""
    for watcher in play.rivals(unit.owner):
        look_at(play, watcher, unit)


def look_round(play: Play, watcher: Side, near: Unit | None = None) -> bool:
    """Everywhere, or round a unit that has come, gone or taken a step. Gives whether it saw anything new."""
    units = [unit for side in play.rivals(watcher.seat) for unit in side.units.values()]
    if near:
        spec = play.rules.units[near.kind]
        reach = max(spec.sight, spec.detail) + 1
        units = [unit for unit in units if play.grid.distance(unit.tile, near.tile) <= reach]
    # By hex, so that the order of the news tells nothing of the order in which they were bought.
    units.sort(key=lambda unit: unit.tile)
    return sum(look_at(play, watcher, unit) for unit in units) > 0


def remove(play: Play, unit: Unit) -> None:
    """Take a unit off the map. Those who have it in sight see it go."""
    owner = play.state.sides[unit.owner]
    del owner.units[unit.id]
    for watcher in play.rivals(unit.owner):
        seen = watcher.sightings.get(number_of(play, watcher, unit) or 0)
        if seen and seen.lost_in is None:
            del watcher.sightings[seen.number]
            play.tell(watcher.seat, LostSight(seen))
    look_round(play, owner, unit)


def forget(play: Play, side: Side) -> None:
    oldest = play.public.turn - play.rules.strategy.memory
    side.sightings = {
        number: seen
        for number, seen in side.sightings.items()
        if seen.lost_in is None or seen.lost_in >= oldest
    }


def apparent_kind(play: Play, unit: Unit) -> str:
    spec = play.rules.units[unit.kind]
    is_unmasked = spec.bluffs and not unit.false_roster
    return unit.kind if is_unmasked else spec.looks_like or unit.kind


def _appearance(play: Play, unit: Unit, number: int, sight: int) -> Sighting:
    pieces = play.fresh(unit.false_roster) or unit.pieces
    largest = play.rules.largest(piece.kind for piece in pieces)
    shown = tuple(pieces) if sight == DETAILED else None
    return Sighting(number, unit.owner, apparent_kind(play, unit), unit.tile, len(pieces), largest, shown)


def _wake(play: Play, side: Side, seen: Sighting) -> None:
    for unit in side.units.values():
        reach = play.rules.units[unit.kind].sight
        if isinstance(unit.order, Standby) and play.grid.distance(unit.tile, seen.tile) <= reach:
            unit.order = None
            play.tell(side.seat, Woke(unit.id, unit.kind, unit.tile, seen))
