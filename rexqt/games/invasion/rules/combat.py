"""Attacks: who may make one, who meets it, and what the winner gets."""

from collections.abc import Sequence
from itertools import count

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.events import Battle, Look, Manner, StruckNothing
from rexqt.games.invasion.rules import cities, fuel, movement, odds, sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.specs import Spec
from rexqt.games.invasion.state import Side, Unit
from rexqt.games.invasion.view import View


def manner_of(view: View, unit: Unit, tile: Tile) -> Manner | None:
    """How a unit would attack a hex, or None if it cannot."""
    spec = view.spec(unit)
    if tile in view.side.towns:
        return "assault" if spec.captures else "strike" if spec.raids or spec.bombards else None
    if (seen := view.enemy_at(tile)) and view.spec(seen).flies and not spec.attacks_aircraft:
        return None
    if view.entry(unit.kind, unit.tile, tile):
        return "advance"
    return "strike" if spec.bombards else None


def check_attack(view: View, unit: Unit, tile: Tile) -> Message | None:
    if manner_of(view, unit, tile):
        return None
    if tile in view.side.towns:
        return translate("invasion", "{unit} cannot attack a city.").format(unit=view.title(unit))
    if view.spec(view.side.sightings[tile]).flies and not view.spec(unit).attacks_aircraft:
        return translate("invasion", "{unit} cannot attack aircraft.").format(unit=view.title(unit))
    line = translate("invasion", "{unit} can attack only a hex that it could enter.")
    return line.format(unit=view.title(unit))


def attack(play: Play, unit: Unit, tile: Tile) -> None:
    view, table = play.view, play.rules.movement
    manner = manner_of(view, unit, tile)
    assert manner
    way = movement.passage(view, unit, tile) if manner == "advance" else None
    unit.moves = max(0, unit.moves - (way.cost if way else table.strike))
    unit.order, unit.is_fortified, unit.progress = None, False, 0
    allowance, origin, foe = view.allowance(unit), unit.tile, play.holder(tile)

    defender = _defender(play, unit, tile, manner)
    if defender is None and manner != "assault":
        play.tell(unit.owner, StruckNothing(Look.of(unit), tile))
        is_won = False
    else:
        is_won = _fight(play, unit, defender, tile, manner)

    if is_won and manner == "assault":
        play.remove(unit)
        cities.capture(play, tile)
    elif unit.id in play.side.units:
        if view.allowance(unit) < allowance or unit.moves < table.least_after_attack:
            unit.moves = 0
        if is_won and way:
            movement.arrive(play, unit, tile, way)
        else:
            fuel.burn(play, unit, 1)
    sight.show_change(play, origin)
    sight.show_change(play, tile)
    if foe and unit.id in play.side.units:
        sight.reveal(play, foe, unit)
    if defender and not is_won:
        sight.reveal(play, play.side, defender)


def first_defender(play: Play, stack: Sequence[Unit], attacker: Spec) -> Unit | None:
    """By rank; among those of one rank the healthiest, and then the oldest."""

    def precedence(unit: Unit) -> tuple[int, int, int]:
        spec = play.spec(unit)
        return spec.air_defence_rank if attacker.intercepts else spec.defence_rank, -unit.hits, unit.id

    return min(stack, key=precedence, default=None)


def _defender(play: Play, unit: Unit, tile: Tile, manner: Manner) -> Unit | None:
    """None leaves a city to its militia, or a strike with nothing to hit."""
    foe, spec = play.holder(tile), play.spec(unit)
    if foe is None or (manner == "assault" and not play.rules.options.defend_cities):
        return None
    stack = play.view_of(foe).stack(tile)
    is_raid = manner == "strike" and tile in foe.cities
    if not (spec.attacks_aircraft or is_raid):
        stack = [other for other in stack if not play.spec(other).flies]
    return first_defender(play, stack, spec)


def _fight(play: Play, unit: Unit, defender: Unit | None, tile: Tile, manner: Manner) -> bool:
    """To the death. Gives whether the attacker won."""
    terrain, foe, city = play.state.terrain, play.holder(tile), play.city_at(tile)
    seat = foe.seat if foe else None
    theirs = (
        odds.fighter(defender, terrain[tile]) if defender else odds.militia(play.rules, seat, terrain[tile])
    )
    chances = odds.odds_of(play.rules, odds.fighter(unit, terrain[unit.tile]), theirs)
    looks = Look.of(unit), Look.of(defender) if defender else Look(theirs.kind, seat, tile, theirs.hits)
    blows = _exchange_blows(play, unit, chances)

    if blows[-1]:
        hits_left = unit.hits = unit.hits - blows.count(False) * play.rules.units[theirs.kind].damage
        others = _kill(play, foe, defender, tile, spares_others=bool(city) and manner == "strike")
    else:
        hits_left = theirs.hits - blows.count(True) * play.spec(unit).damage
        if defender:
            defender.hits = hits_left
        others = play.destroy(unit, seat)[1:]
    percent, name = round(100 * chances.chance, 2), city.name if city else ""
    battle = Battle(*looks, manner, percent, blows, hits_left, tuple(others), name, defender is None)
    for witness in (unit.owner, seat):
        if witness is not None:
            play.tell(witness, _as_told_to(witness, battle))
    if blows[-1]:
        sight.forget(play, play.side, tile)
    return blows[-1]


def _exchange_blows(play: Play, unit: Unit, chances: odds.Odds) -> tuple[bool, ...]:
    lead, blows = chances.attack.total - chances.defence.total, list[bool]()
    throws = count()
    while blows.count(True) < chances.needed and blows.count(False) < chances.bearable:
        ours, theirs = divmod(play.roll(odds.DIE**2, "fight", unit, next(throws)), odds.DIE)
        if ours + lead != theirs:
            blows.append(ours + lead > theirs)
    return tuple(blows)


def _kill(play: Play, foe: Side | None, defender: Unit | None, tile: Tile, spares_others: bool) -> list[Look]:
    """The defender dies, and so does its stack. Gives all that were lost with it."""
    killer = play.side.seat
    others = play.destroy(defender, killer)[1:] if defender else []
    if foe and not spares_others:
        for unit in play.view_of(foe).stack(tile):
            others += play.destroy(unit, killer)
    return others


def _as_told_to(seat: int, battle: Battle) -> Battle:
    return structs.replace(
        battle,
        attacker=battle.attacker.as_seen_by(seat),
        defender=battle.defender.as_seen_by(seat),
        others=tuple(look.as_seen_by(seat) for look in battle.others),
    )
