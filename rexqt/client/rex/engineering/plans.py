"""A line for a constructor, as the pointer would draw it."""

from collections.abc import Sequence

from rexqt.client.rex import intents, phrases
from rexqt.client.rex.intents import Intent
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex import lines
from rexqt.games.rex.rules import engineering, fuel, routes
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import WORKS
from rexqt.staff.orders import Trace
from rexqt.ui.canvas import Line


def work_name(view: View, unit: Unit) -> Message:
    return WORKS[engineering.work_of(view.spec(unit))]


def wanting(view: View, unit: Unit, tiles: Sequence[Tile]) -> list[Tile]:
    return [tile for tile in tiles if lines.is_wanting(view, unit, tile)]


def start_at(view: View, unit: Unit, tile: Tile) -> Intent:
    if lines.plan_line(view, unit, tile, tile) is None:
        refusal = engineering.check_site(view, view.spec(unit), tile)
        return intents.refused(unit, refusal or translate("rex", "An enemy holds that tile."))
    gist = translate("rex", "Start the {feature} here: {ground}")
    return Intent(unit.id, [gist.format(feature=work_name(view, unit), ground=phrases.ground(view, tile))])


def line_between(view: View, unit: Unit, start: Tile, end: Tile) -> Intent:
    feature, tiles = work_name(view, unit), lines.plan_line(view, unit, start, end)
    if tiles is None:
        refusal = translate("rex", "No {feature} can be laid between those tiles.")
        return intents.refused(unit, refusal.format(feature=feature))
    if not (bare := wanting(view, unit, tiles)):
        return intents.refused(
            unit, translate("rex", "That line needs no {feature}.").format(feature=feature)
        )
    approach = routes.find_route(view, unit, bare[0])
    if approach is None:
        refusal = translate("rex", "{unit} knows no way to the start that it has the fuel for.")
        return intents.refused(unit, refusal.format(unit=view.title(unit)))

    gist = translate("rex", "Lay {feature}: %n segments, of {left} left", None, len(bare))
    intent = Intent(unit.id, [gist.format(feature=feature, left=unit.charges)], order=Trace(tuple(tiles)))
    last = bare[: unit.charges][-1]
    if len(bare) > unit.charges:
        intent.lines.append(
            translate("rex", "It will run out %n segments short", None, len(bare) - unit.charges)
        )
        intent.tone = "warning"
    if len(approach) + tiles.index(last) - tiles.index(bare[0]) > fuel.fuel_range(view, unit):
        intent.lines.append(translate("rex", "It has not the fuel to finish"))
        intent.tone = "warning"
    if any(view.side.terrain[tile] == UNKNOWN for tile in tiles):
        intent.lines.append(translate("rex", "It crosses unexplored ground, and may have to bend"))
    intent.drawn = [Line(tiles, intent.tone, arrow=True, stops={last: str(min(len(bare), unit.charges))})]
    return intent
