"""The odds of an attack, spelt out with every modifier."""

from collections.abc import Iterator

from rexqt.client.invasion import phrases
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, term, translate
from rexqt.games.invasion.rules import combat, odds
from rexqt.games.invasion.rules.odds import Cause, Doubt, Fighter, Odds, Strength
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.games.invasion.words import TERRAINS

_CAUSES: dict[Cause, Message] = {
    "type": translate("invasion", "−{amount}% as {type}"),
    "attacker": translate("invasion", "−{amount}% against {foe}"),
    "laden": translate("invasion", "−{amount}% for its cargo"),
    "cover": translate("invasion", "+{amount} for cover in {terrain}"),
    "high_ground": translate("invasion", "+{amount} for high ground in {terrain}"),
    "into": translate("invasion", "+{amount} into {target}"),
    "fortified": translate("invasion", "+{amount} dug in"),
}
_DOUBTS: dict[Doubt, Message] = {
    "stack": translate("invasion", "If it is a stack, another may defend, and all fall"),
    "garrison": translate("invasion", "A garrison, if there is one, fights in place of the militia"),
    "cargo": translate("invasion", "It defends worse if it has cargo aboard"),
    "memory": translate("invasion", "It is out of sight, and may have gone"),
}


def forecast(view: View, unit: Unit, tile: Tile, standing: Tile) -> list[Message]:
    """The gist first."""
    town, chances = view.side.towns.get(tile), odds.attack_odds(view, unit, tile, standing)
    if chances is None:
        return [
            translate("invasion", "Strike at {city}").format(city=phrases.where(view, tile)),
            translate("invasion", "It fights the first unit inside, if there is any, and takes nothing"),
        ]
    if town:
        gist = translate("invasion", "Assault {target}: {percent}% to take it")
    elif combat.manner_of(view, unit, tile) == "strike":
        gist = translate("invasion", "Bombard {target}: {percent}% to win")
    else:
        gist = translate("invasion", "Attack {target}: {percent}% to win")
    name = town.name if town else phrases.who(view, view.side.sightings[tile])
    lines = [gist.format(target=name, percent=phrases.percent(chances.chance)), *_workings(view, chances)]
    if town:
        lines.append(translate("invasion", "The winner stays to hold the city, and leaves play"))
    return [*lines, *(_DOUBTS[doubt] for doubt in odds.doubts(view, tile))]


def _workings(view: View, chances: Odds) -> Iterator[Message]:
    ours, theirs = chances.attacker, chances.defender
    yield _sum(view, translate("invasion", "Attack {total}: {parts}"), chances.attack, ours, theirs)
    yield _sum(view, translate("invasion", "Defence {total}: {parts}"), chances.defence, theirs, ours)
    if chances.needed + chances.bearable > 2:
        text = translate("invasion", "{percent}% a round; you must win {needed} before you lose {bearable}")
        each = phrases.percent(chances.round_chance)
        yield text.format(percent=each, needed=chances.needed, bearable=chances.bearable)


def _sum(view: View, text: Message, strength: Strength, fighter: Fighter, foe: Fighter) -> Message:
    parts = [translate("invasion", "efficiency {amount}").format(amount=strength.efficiency)]
    parts += [
        _CAUSES[cause].format(
            amount=amount,
            type=term(view.rules.units[fighter.kind].name),
            foe=term(view.rules.units[foe.kind].name),
            terrain=TERRAINS[fighter.terrain],
            target=TERRAINS[foe.terrain],
        )
        for cause, amount in (*strength.cuts, *strength.bonuses)
    ]
    return text.format(total=strength.total, parts=listed(parts))
