"""Shooting at road, rail and canal, and dropping bombs."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Demolish, DropBomb
from rexqt.games.rex.events import FeatureAttacked, Look
from rexqt.games.rex.ground import INFRASTRUCTURE, Feature
from rexqt.games.rex.rules import combat, features, odds, scanning
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Sighting, Unit
from rexqt.games.rex.view import View


def check_demolish(view: View, command: Demolish) -> Message | None:
    tile = command.target
    if not view.grid.holds(tile) or view.side.features[tile] not in INFRASTRUCTURE:
        objection = translate("rex", "There is no road, rail or canal there.")
    elif view.at(tile) or view.enemy_at(tile):
        objection = translate("rex", "Something stands on it.")
    else:
        objection = None
    return combat.check_shot(view, view.side.units[command.unit], tile, objection)


def demolish(play: Play, command: Demolish) -> None:
    unit, tile = play.side.units[command.unit], command.target
    scanning.reveal(play, play.side, [tile])
    if play.side.features[tile] not in INFRASTRUCTURE:
        return  # It was out of sight, and is gone already.
    chances = odds.demolition_odds(play.view, unit, play.side.features[tile])
    unit.moves, unit.order = 0, None
    _blast(play, unit, tile, chances.shots, chances.percent)


def is_bomber(view: View, kind: str) -> bool:
    objects = view.rules.objects
    return any(objects[cargo].explodes for cargo in objects[kind].carries)


def bombs_aboard(view: View, unit: Unit) -> list[Unit]:
    return [cargo for cargo in view.contents(unit) if view.spec(cargo).explodes and view.carrier(cargo)]


def bombable_at(view: View, tile: Tile) -> Sighting | None:
    enemy = view.enemy_at(tile)
    return enemy if enemy and view.spec(enemy).can_be_bombed else None


def bombing_chance(view: View, feature: int) -> int:
    """The percent chance that a bomb aimed at a tile of road, rail or canal destroys it."""
    return view.rules.features.canal_hit if feature == Feature.CANAL else 100


def check_drop_bomb(view: View, command: DropBomb) -> Message | None:
    unit, tile = view.side.units[command.unit], command.target
    if not bombs_aboard(view, unit):
        return translate("rex", "{who} has no bombs aboard.").format(who=view.title(unit))
    if refusal := combat.check_ready(view, unit):
        return refusal
    if tile not in view.grid.neighbours(unit.tile):
        return translate("rex", "A bomb is dropped on a neighbouring tile.")
    return check_bomb_target(view, tile)


def check_bomb_target(view: View, tile: Tile) -> Message | None:
    if bombable_at(view, tile) or (view.side.features[tile] in INFRASTRUCTURE and not view.at(tile)):
        return None
    if view.enemy_at(tile):
        return translate("rex", "That enemy cannot be bombed.")
    return translate("rex", "There is no enemy there, and no clear road, rail or canal.")


def drop_bomb(play: Play, command: DropBomb) -> None:
    view, bomber, tile = play.view, play.side.units[command.unit], command.target
    bomb, target = bombs_aboard(view, bomber)[0], play.occupant(tile)
    is_at_enemy = bombable_at(view, tile) is not None
    if is_at_enemy and not (target and scanning.is_marked(play, play.side, target)):
        scanning.correct(play, bomber, tile)
        return
    bomber.moves, bomber.order = bomber.moves - 1, None
    if is_at_enemy and target:
        combat.strike(play, bomber, target, odds.bombing_odds(view, bomb, target, tile), is_bombing=True)
        if target.hits == 0 and play.state.features[tile] in INFRASTRUCTURE:
            _blast(play, bomber, tile, 1, 100)
    else:
        _blast(play, bomber, tile, 1, bombing_chance(view, play.state.features[tile]))
    play.remove(bomb)


def _blast(play: Play, unit: Unit, tile: Tile, shots: int, percent: float) -> None:
    unit.acts += 1
    is_hit = any(play.chance(percent, "demolish", unit.key, tile, unit.acts, n) for n in range(shots))
    play.tell(
        unit.owner, FeatureAttacked(Look.own(unit), tile, Feature(play.state.features[tile]), shots, is_hit)
    )
    if is_hit:
        features.clear(play, tile)
        play.side.features[tile] = Feature.NONE
