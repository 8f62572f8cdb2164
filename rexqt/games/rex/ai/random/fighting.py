"""Whims of destruction: shots, bombs and devastators."""

from rexqt.core.dice import Cup
from rexqt.core.grid import Tile
from rexqt.games.rex.ai.random.travel import approach
from rexqt.games.rex.ai.random.whims import Whims
from rexqt.games.rex.commands import Attack, Command, Demolish, Devastate, DropBomb, SetAutoFire, Step
from rexqt.games.rex.ground import INFRASTRUCTURE
from rexqt.games.rex.rules import demolition, odds
from rexqt.games.rex.state import City, Piece, Unit
from rexqt.games.rex.view import View
from rexqt.staff.whims import Whim

_RASHNESS = 3
"""The chance that a seat's having no other city does not put a devastator off."""


def awaits_bombs(view: View, unit: Unit) -> bool:
    """Whether it is an empty bomber in the open, beside a base that has a bomb for it."""
    return unit.inside is None and any(view.grid.distance(unit.tile, t) == 1 for t in _arsenals(view, unit))


def _arsenals(view: View, unit: Unit) -> list[Tile]:
    """Where there are bombs for it, if it has no cargo."""
    kinds = [] if unit.holds else [k for k in view.spec(unit).carries if view.rules.objects[k].explodes]
    bombs = [bomb for bomb in view.side.units.values() if bomb.kind in kinds] if kinds else []
    return [bomb.tile for bomb in bombs if not view.carrier(bomb)]


def _attack(view: View, cup: Cup, piece: Piece) -> list[Command]:
    return [Attack(piece.id, tile) for tile in odds.targets_of(view, piece)]


def _demolish(view: View, cup: Cup, unit: Unit) -> list[Command]:
    in_range = view.grid.within(unit.tile, odds.attack_range(view, unit.kind, unit.tile))
    return [Demolish(unit.id, tile) for tile in in_range if view.side.features[tile] in INFRASTRUCTURE]


def _fetch_bombs(view: View, cup: Cup, unit: Unit) -> list[Command]:
    arsenals = _arsenals(view, unit)
    if unit.inside is not None and unit.tile in arsenals:
        return [Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile)]
    return [] if awaits_bombs(view, unit) else approach(view, unit, arsenals)


def _arm_bomber(view: View, cup: Cup, bomb: Unit) -> list[Command]:
    beside = [] if view.carrier(bomb) else filter(None, map(view.unit_at, view.grid.neighbours(bomb.tile)))
    return [Step(bomb.id, bomber.tile) for bomber in beside]


def _drop_bomb(view: View, cup: Cup, unit: Unit) -> list[Command]:
    """On an enemy, and now and then on whatever is there."""
    tiles = view.grid.neighbours(unit.tile) if demolition.bombs_aboard(view, unit) else ()
    return [DropBomb(unit.id, tile) for tile in tiles if view.enemy_at(tile) or cup.chance(10)]


def _make_a_bombing_run(view: View, cup: Cup, unit: Unit) -> list[Command]:
    tiles = view.side.sightings if demolition.bombs_aboard(view, unit) else ()
    return approach(view, unit, [tile for tile in tiles if demolition.bombable_at(view, tile)])


def _devastate(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [Devastate(unit.id)] if len(view.side.cities) > 1 or cup.chance(_RASHNESS) else []


def _set_auto_fire(view: View, cup: Cup, city: City) -> list[Command]:
    return [SetAutoFire(city.id, not city.auto_fire)] if not city.auto_fire or cup.chance(4) else []


CITY_WHIMS: Whims[City] = (Whim(80, _attack), Whim(20, _set_auto_fire))
UNIT_WHIMS: Whims[Unit] = (
    Whim(80, _attack, lambda spec: spec.is_armed),
    Whim(1, _demolish, lambda spec: spec.is_armed),
    Whim(90, _arm_bomber, lambda spec: spec.explodes),
    Whim(90, _drop_bomb, lambda spec: spec.carries),
    Whim(80, _fetch_bombs, lambda spec: spec.carries),
    Whim(80, _make_a_bombing_run, lambda spec: spec.carries),
    Whim(10, _devastate, lambda spec: spec.devastates),
)
