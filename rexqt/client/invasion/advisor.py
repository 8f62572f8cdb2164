"""The advisor: a sensible next move for one unit, from what its side knows."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rexqt.client.invasion import intents, phrases, reach
from rexqt.client.invasion.intents import Intent
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.commands import Board, Command, GiveOrder, Skip, Unload
from rexqt.games.invasion.rules import book, odds
from rexqt.games.invasion.state import Load, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import Standby

_GOALS_TRIED = 4
_LOWEST_SPARE_FUEL = 2
_CITY_IN_MILITIAS = 4
"""What a city is worth, beside the cost of the unit that is risked for it."""

_Idea = tuple[Tile, Message, Intent]
"""Where, why and what."""


class Advice(NamedTuple):
    tile: Tile
    intent: Intent


def advise(view: View, unit: Unit) -> Advice:
    """The most pressing thing that is allowed and loses no aircraft."""
    aims = _attack, _recover, _conquer, _fetch_troops, _explore, _embark, _stand_by
    for tile, reason, intent in (idea for aim in aims for idea in aim(view, unit)):
        if not (intent.refusal or intent.peril):
            intent.lines.append(reason)
            return Advice(tile, intent)
    gist = translate("invasion", "Skip: it has nothing useful to do")
    return Advice(unit.tile, _deed(view, unit, Skip(unit.id), gist))


def _attack(view: View, unit: Unit) -> Iterator[_Idea]:
    for tile in _worthwhile_targets(view, unit):
        yield tile, translate("invasion", "The prize is worth the risk"), intents.point(view, unit, tile)


def _recover(view: View, unit: Unit) -> Iterator[_Idea]:
    if view.is_aloft(unit) and (reach.spare_fuel(view, unit) or 0) < _LOWEST_SPARE_FUEL:
        yield _home(view, unit, translate("invasion", "It has little fuel to spare"))
    if 2 * unit.hits <= view.spec(unit).hits:
        reason = translate("invasion", "It is badly damaged")
        if unit.tile in view.side.cities:
            rest = GiveOrder(unit.id, Standby(until_repaired=True))
            yield unit.tile, reason, _deed(view, unit, rest, translate("invasion", "Rest until repaired"))
        yield _home(view, unit, reason)


def _conquer(view: View, unit: Unit) -> Iterator[_Idea]:
    troops = [other for other in view.cargo(unit) if view.spec(other).captures and not view.spec(other).flies]
    towns = sorted(view.side.towns, key=partial(view.grid.distance, unit.tile))[:_GOALS_TRIED]
    for tile in towns if view.spec(unit).captures or troops else ():
        reason = translate("invasion", "{city} is there to be taken").format(city=phrases.where(view, tile))
        if view.grid.distance(unit.tile, tile) > 1:
            yield tile, reason, intents.point(view, unit, tile)
        elif any(troop.order for troop in troops):
            yield unit.tile, reason, _deed(view, unit, Unload(unit.id), translate("invasion", "Unload"))
        elif troops:
            gist = translate("invasion", "Lie here while the troops land")
            yield unit.tile, reason, _deed(view, unit, Skip(unit.id), gist)


def _fetch_troops(view: View, unit: Unit) -> Iterator[_Idea]:
    if not unit.holds and any(view.rules.units[kind].domain == "land" for kind in view.spec(unit).carries):
        reason, load = translate("invasion", "It is empty"), GiveOrder(unit.id, Load())
        if unit.tile in view.side.cities or any(
            view.has_room(unit, other.kind) for other in _near(view, unit)
        ):
            yield unit.tile, reason, _deed(view, unit, load, translate("invasion", "Load troops"))
        yield _home(view, unit, reason)


def _explore(view: View, unit: Unit) -> Iterator[_Idea]:
    intent = intents.explore(view, unit)
    if intent.route and any(view.side.terrain[t] == UNKNOWN for t in view.grid.neighbours(intent.route[-1])):
        yield intent.route[-1], translate("invasion", "There is more to see within its reach"), intent


def _embark(view: View, unit: Unit) -> Iterator[_Idea]:
    if view.spec(unit).domain != "land" or unit.inside is not None:
        return
    reason = translate("invasion", "Its work lies overseas")
    ships = [ship for ship in view.side.units.values() if view.has_room(ship, unit.kind)]
    for ship in sorted(ships, key=lambda ship: view.grid.distance(unit.tile, ship.tile))[:_GOALS_TRIED]:
        if ship.tile == unit.tile:
            yield (
                ship.tile,
                reason,
                _deed(view, unit, Board(unit.id, ship.id), translate("invasion", "Go aboard")),
            )
        else:
            yield ship.tile, reason, intents.point(view, unit, ship.tile)


def _stand_by(view: View, unit: Unit) -> Iterator[_Idea]:
    reason, sentry = (
        translate("invasion", "Nothing within its reach needs doing"),
        GiveOrder(unit.id, Standby()),
    )
    if view.is_aloft(unit):
        yield _home(view, unit, reason)
    yield unit.tile, reason, _deed(view, unit, sentry, translate("invasion", "Stand sentry"))


def _home(view: View, unit: Unit, reason: Message) -> _Idea:
    intent = intents.go_home(view, unit)
    return [unit.tile, *intent.route][-1], reason, intent


def _deed(view: View, unit: Unit, command: Command, gist: Message) -> Intent:
    refusal = book.check(view, command)
    return intents.refused(unit, refusal) if refusal else Intent(unit.id, [gist], deeds=[command])


def _near(view: View, unit: Unit) -> list[Unit]:
    return [other for tile in view.grid.within(unit.tile, 1) for other in view.stack(tile)]


def _worthwhile_targets(view: View, unit: Unit) -> list[Tile]:
    """Those where it stands to destroy more than it stands to lose, the best first."""
    militia = view.rules.units[view.rules.combat.militia].cost
    stake = sum(view.spec(each).cost for each in (unit, *view.cargo(unit)))
    gains = {}
    for tile in reach.targets(view, unit):
        if chances := odds.attack_odds(view, unit, tile):
            is_city = tile in view.side.towns
            prize = _CITY_IN_MILITIAS * militia if is_city else view.rules.units[chances.defender.kind].cost
            gains[tile] = chances.chance * max(prize, militia) - (1 - chances.chance) * stake
    return sorted((tile for tile, gain in gains.items() if gain >= 0), key=lambda tile: -gains[tile])
