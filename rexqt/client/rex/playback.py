"""Events as animation. The view shows how things ended, so the map is wound back first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from rexqt.client.rex.board import counters, look_counter, sighting_counter
from rexqt.core.grid import Tile
from rexqt.games.rex import events
from rexqt.games.rex.events import Look, RexEvent
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.view import View
from rexqt.staff.orders import KeepSchedule
from rexqt.ui.canvas import Burst, Ping, Put, Shot, Slide, Step
from rexqt.ui.counters import Counter

_DIES_IN_THE_OPEN = ("shot", "crashed", "disbanded", "mined")


class FeatureChange(NamedTuple):
    tile: Tile
    before: Feature
    after: Feature


def feature_change(event: RexEvent) -> FeatureChange | None:
    match event:
        case events.Laid(tile, feature):
            return FeatureChange(tile, Feature.NONE, feature)
        case events.FeatureLost(tile, feature) | events.FeatureAttacked(_, tile, feature, _, True):
            return FeatureChange(tile, feature, Feature.NONE)
    return None


def former_features(witnessed: Sequence[RexEvent]) -> dict[Tile, Feature]:
    """Those that the events changed, as they were before."""
    return {change.tile: change.before for change in map(feature_change, reversed(witnessed)) if change}


def wound_back(view: View, witnessed: Sequence[RexEvent]) -> dict[Tile, Counter]:
    """The counters as they stood before the events."""
    shown: dict[Tile, Counter | None] = dict(counters(view))
    for event in reversed(witnessed):
        match event:
            case events.Moved(unit, origin, was_inside, is_inside):
                counter = look_counter(view, unit) if is_inside else shown.pop(unit.tile, None)
                if not was_inside:
                    shown[origin] = counter or look_counter(view, unit)
            case events.Sighted(tile, sighting, last_tile) if last_tile != tile:
                shown[tile] = None
                if last_tile is not None:
                    shown[last_tile] = replace(sighting_counter(view, sighting), stat="")
            case events.Vanished(tile, sighting):
                shown[tile] = sighting_counter(view, sighting)
            case events.Attacked(_, target, _, damage) if damage:
                shown[target.tile] = look_counter(view, target)
            case events.Lost(unit, fate) if fate in _DIES_IN_THE_OPEN:
                shown[unit.tile] = look_counter(view, unit)
            case events.MineHit(unit) | events.Devastated(Look() as unit):
                shown[unit.tile] = look_counter(view, unit)
            case events.Lost(unit, "spent") if not _is_sheltered(view, unit):
                shown[unit.tile] = look_counter(view, unit)
            case events.Mended(unit) if not _is_sheltered(view, unit):
                shown[unit.tile] = look_counter(view, structs.replace(unit, hits=unit.hits - 1))
            case events.Founded(unit) if not _is_sheltered(view, unit):
                shown[unit.tile] = look_counter(view, _founder(view, unit))
    return {tile: counter for tile, counter in shown.items() if counter}


def steps_of(view: View, event: RexEvent) -> Iterator[Step]:
    match event:
        case events.Moved(unit, origin, was_inside, is_inside):
            mover = view.side.units.get(unit.id) if unit.id else None
            is_routine = mover is not None and isinstance(mover.order, KeepSchedule)
            counter = look_counter(view, unit)
            yield Slide(counter, origin, unit.tile, not was_inside, not is_inside, is_routine)
        case events.Sighted():
            yield from _sighting(view, event)
        case events.Vanished(tile):
            yield Put(tile, None)
        case events.Attacked(attacker, target, shots, damage):
            yield Shot(attacker.tile if attacker else None, target.tile, shots, damage)
            if damage >= target.hits:
                yield from (Put(target.tile, None), Burst(target.tile))
            elif damage:
                yield Put(target.tile, look_counter(view, structs.replace(target, hits=target.hits - damage)))
        case events.Lost(unit, "crashed" | "disbanded" | "mined"):
            yield from (Put(unit.tile, None), Burst(unit.tile))
        case events.Lost(unit, "spent") if not _is_sheltered(view, unit):
            yield Put(unit.tile, None)
        case events.MineHit(unit, damage) if damage < unit.hits:
            yield Put(unit.tile, look_counter(view, structs.replace(unit, hits=unit.hits - damage)))
        case events.Mended(unit) | events.Founded(unit):
            if not _is_sheltered(view, unit):
                yield Put(unit.tile, look_counter(view, unit))
            yield Ping(unit.tile)
        case events.Devastated(Look() as city):
            yield from (Burst(city.tile), Put(city.tile, None), Ping(city.tile))
        case events.Captured(city):
            yield from (Put(city.tile, look_counter(view, city)), Ping(city.tile))


def _is_sheltered(view: View, unit: Look) -> bool:
    """Whether its tile shows a base that holds it."""
    base = view.at(unit.tile)
    return base is not None and view.is_base(base) and base.id != unit.id


def _founder(view: View, founded: Look) -> Look:
    """The unit that it was made from."""
    objects = view.rules.objects
    kinds = [kind for kind, spec in objects.items() if spec.founds == founded.kind]
    kind = max(kinds, key=lambda kind: view.may_enter(kind, founded.tile))
    return structs.replace(founded, kind=kind, hits=objects[kind].hits)


def _sighting(view: View, event: events.Sighted) -> Iterator[Step]:
    counter = replace(sighting_counter(view, event.sighting), stat="", faded=False)
    if event.last_tile is not None and view.grid.distance(event.last_tile, event.tile) == 1:
        yield Slide(counter, event.last_tile, event.tile)
        return
    if event.last_tile is not None:
        yield Put(event.last_tile, None)
    yield Put(event.tile, counter)
    if event.is_new:
        yield Ping(event.tile)
