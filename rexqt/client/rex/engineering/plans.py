"""A line for a constructor, as the pointer would draw it."""

from collections.abc import Sequence

from rexqt.client.rex import intents, phrases
from rexqt.client.rex.intents import Intent
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, term, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex import lines
from rexqt.games.rex.rules import engineering, fuel, routes
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import SURFACES, WORKS
from rexqt.staff.orders import Trace
from rexqt.ui.canvas import Line


def work_name(view: View, unit: Unit) -> Message:
    return WORKS[engineering.work_of(view.spec(unit))]


def with_grounds(view: View, unit: Unit, text: Message) -> Message:
    """A sentence about its work, followed by where that can go."""
    surfaces = listed(SURFACES[each] for each in engineering.GROUNDS[engineering.work_of(view.spec(unit))])
    whole = translate("rex", "{sentence} A {type} builds only on: {surfaces}.")
    return whole.format(sentence=text, type=term(view.spec(unit).name), surfaces=surfaces)


def explained(view: View, unit: Unit, tile: Tile, refusal: Message) -> Message:
    """A refusal to lay on a tile, with where the work can go if the ground is at fault."""
    suitable = (UNKNOWN, *engineering.GROUNDS[engineering.work_of(view.spec(unit))])
    return refusal if view.side.terrain[tile] in suitable else with_grounds(view, unit, refusal)


def wanting(view: View, unit: Unit, tiles: Sequence[Tile]) -> list[Tile]:
    return [tile for tile in tiles if lines.is_wanting(view, unit, tile)]


def start_at(view: View, unit: Unit, tile: Tile) -> Intent:
    if lines.plan_line(view, unit, tile, tile) is None:
        refusal = engineering.check_site(view, view.spec(unit), tile)
        enemy = translate("rex", "An enemy holds that tile.")
        return intents.refused(unit, explained(view, unit, tile, refusal) if refusal else enemy)
    gist = translate("rex", "Start the {feature} here: {ground}")
    intent = Intent(unit.id, [gist.format(feature=work_name(view, unit), ground=phrases.ground(view, tile))])
    if lines.is_wanting(view, unit, tile):
        _show_approach(view, unit, intent, routes.find_route(view, unit, tile) or [])
    return intent


def line_between(view: View, unit: Unit, start: Tile, end: Tile) -> Intent:
    feature, tiles = work_name(view, unit), lines.plan_line(view, unit, start, end)
    if tiles is None:
        refusal = translate("rex", "No {feature} can be laid between those tiles.")
        return intents.refused(unit, with_grounds(view, unit, refusal.format(feature=feature)))
    if not (bare := wanting(view, unit, tiles)):
        refusal = translate("rex", "That line needs no {feature}.")
        return intents.refused(unit, with_grounds(view, unit, refusal.format(feature=feature)))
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
    if city := intents.city_guns_over(view, tiles):
        intent.lines.append(translate("rex", "The guards of {city} can fire on the line").format(city=city))
        intent.tone = "danger"
    intent.drawn = [Line(tiles, intent.tone, arrow=True, stops={last: str(min(len(bare), unit.charges))})]
    _show_approach(view, unit, intent, approach)
    return intent


def _show_approach(view: View, unit: Unit, intent: Intent, approach: list[Tile]) -> None:
    if not approach:
        return
    intent.lines.append(translate("rex", "It first goes %n steps to the start", None, len(approach)))
    if city := intents.city_guns_over(view, approach):
        text = translate("rex", "The guards of {city} can fire on its way there")
        intent.lines.append(text.format(city=city))
        intent.tone = "danger"
    intent.drawn.append(Line([unit.tile, *approach], "danger" if city else "info", dashed=True, arrow=True))
