"""Moving on the field."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.battle.field import field_of
from rexqt.games.in_time.battle.fight import Fight
from rexqt.games.in_time.battle.state import Battle, Fighter
from rexqt.games.in_time.commands import Advance
from rexqt.games.in_time.events import Advanced
from rexqt.games.in_time.tables import Rules

Route = tuple[Tile, ...]


def reachable(rules: Rules, battle: Battle, fighter: Fighter) -> dict[Tile, Route]:
    """Where it could stop in one move, each with the cheapest route from its own hex."""
    start, points = fighter.tile, rules.pieces[fighter.kind].move
    if start is None:
        return {}
    field, occupants = field_of(rules, battle), battle.occupants()
    costs, neighbours = field.costs, field.neighbours
    closed = {start, *(tile for tile, other in occupants.items() if other.camp != fighter.camp)}
    routes: dict[Tile, Route] = {start: (start,)}
    by_spent: list[list[Tile]] = [[start], *([] for _ in range(points))]
    # A hex costs the same from every side, so the first way found to it is the cheapest.
    for spent, tiles in enumerate(by_spent[:1] if fighter.is_dug_in else by_spent[:-1]):
        for tile in tiles:
            for onward in neighbours[tile]:
                if onward not in closed:
                    closed.add(onward)
                    if 0 < costs[onward] <= points - spent:
                        routes[onward] = (*routes[tile], onward)
                        by_spent[spent + costs[onward]].append(onward)
    return {tile: route for tile, route in routes.items() if tile not in occupants}


def may_move(battle: Battle, fighter: Fighter) -> bool:
    """Whether it still has its move in this step. A piece fires after moving, never before."""
    return battle.stage == "advance" and not (fighter.has_moved or fighter.is_done)


def can_move(rules: Rules, battle: Battle, fighter: Fighter) -> bool:
    return may_move(battle, fighter) and bool(reachable(rules, battle, fighter))


def check_advance(rules: Rules, battle: Battle, command: Advance) -> Message | None:
    fighter = battle.fighters[command.fighter]
    if battle.stage != "advance":
        return translate("in-time", "Pieces only fire in this step.")
    if fighter.has_moved:
        return translate("in-time", "It has already moved in this step.")
    if command.to in reachable(rules, battle, fighter):
        return None
    if command.to in battle.occupants():
        return translate("in-time", "Another piece stands there.")
    if fighter.is_dug_in:
        return translate("in-time", "A piece that is dug in can move only one hex.")
    return translate("in-time", "It cannot get there in one move.")


def advance(fight: Fight, command: Advance) -> None:
    fighter = fight.battle.fighters[command.fighter]
    fight.events.append(Advanced(fighter.id, reachable(fight.rules, fight.battle, fighter)[command.to]))
    fighter.tile, fighter.has_moved, fighter.is_dug_in = command.to, True, False
