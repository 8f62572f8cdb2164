"""Sending the loser of a battle away."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.battle.state import Battle
from rexqt.games.in_time.battle.steps import NOT_NOW
from rexqt.games.in_time.commands import Retreat
from rexqt.games.in_time.events import Retreated, StepBegan
from rexqt.games.in_time.rules import casualties, movement
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import Unit
from rexqt.games.in_time.view import View


def exits(view: View) -> list[Tile]:
    """Where the loser's next unit can be sent. A side with a unit in the hex sees all that bears on it."""
    battle = view.battle
    if battle is None or battle.verdict is None:
        return []
    loser = battle.seats[1 - battle.verdict.winner]

    def is_open(tile: Tile) -> bool:
        owners = [unit.owner for unit in view.units_at(tile)] + [seen.owner for seen in view.enemies_at(tile)]
        city = view.public.cities.get(tile)
        is_friendly = owners.count(loser) == len(owners) and (city is None or city.owner == loser)
        return is_friendly and not view.is_water(tile) and len(owners) < view.rules.strategy.stack

    return [tile for tile in view.grid.neighbours(battle.tile) if is_open(tile)]


def check_retreat(view: View, command: Retreat) -> Message | None:
    if view.battle is None or view.battle.stage != "retreat":
        return NOT_NOW
    if command.to in exits(view):
        return None
    return translate("in-time", "A retreat is to a neighbouring land hex with room, which no one else holds.")


def retreat(play: Play, command: Retreat) -> None:
    battle = play.state.battle
    assert battle
    _send(play, battle, _routed(play, battle)[0], command.to)
    settle(play, battle)


def settle(play: Play, battle: Battle) -> None:
    """Deal with the units that leave the winner no choice. With none left, the battle is over."""
    winner = play.state.sides[battle.seats[battle.acting]]
    while routed := _routed(play, battle):
        ways = exits(play.view(winner))
        if len(ways) > 1:
            battle.routed = [unit.roster for unit in routed]
            play.tell_both(battle, StepBegan("retreat", battle.acting, battle.phase))
            return
        if ways:
            _send(play, battle, routed[0], ways[0])
        else:
            casualties.destroy(play, routed[0], winner.seat, "cut_off")
    play.state.battle = None


def _routed(play: Play, battle: Battle) -> list[Unit]:
    """The largest first, so that it is the one saved if there is room for only one."""
    loser = play.state.sides[battle.seats[1 - battle.acting]]
    return sorted(play.view(loser).units_at(battle.tile), key=lambda unit: -len(unit.pieces))


def _send(play: Play, battle: Battle, unit: Unit, to: Tile) -> None:
    movement.relocate(play, unit, to)
    play.tell_both(battle, Retreated(unit.owner, battle.tile, to))
