"""What pointing a bomber at a tile would do."""

from rexqt.client.rex import intents, phrases
from rexqt.client.rex.intents import Intent
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import DropBomb
from rexqt.games.rex.ground import INFRASTRUCTURE
from rexqt.games.rex.rules import book, demolition, odds, routes
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import WORKS
from rexqt.staff.orders import GoTo
from rexqt.ui.numbers import figure


def enemies(view: View) -> list[Tile]:
    return [tile for tile in view.side.sightings if demolition.bombable_at(view, tile)]


def run(view: View, bomber: Unit, tile: Tile) -> Intent:
    """Drop a bomb now if it can; otherwise fly beside the target first."""
    drop = DropBomb(bomber.id, tile)
    if refusal := _check_target(view, bomber, tile):
        return intents.refused(bomber, refusal)
    if bomber.inside is None and view.grid.distance(bomber.tile, tile) == 1:
        if refusal := book.check(view, drop):
            return intents.refused(bomber, refusal)
        return Intent(bomber.id, _odds(view, bomber, tile), "danger", deeds=[drop])

    position = _position(view, bomber, tile)
    if position is None:
        refusal = translate("rex", "{unit} knows no way into range that it has the fuel for.")
        return intents.refused(bomber, refusal.format(unit=view.title(bomber)))
    intent = intents.march(view, bomber, GoTo(position), translate("rex", "Fly to the target"))
    chances = _odds(view, bomber, tile)
    if routes.plan_journey(view, bomber, intent.route).moves_left(0):
        intent.lines, intent.deeds = [*chances, *intent.lines[1:]], [drop]
    else:
        intent.lines += [translate("rex", "Too far to bomb this turn. From there:"), *chances[1:]]
    return intent


def _position(view: View, bomber: Unit, tile: Tile) -> Tile | None:
    if view.grid.distance(bomber.tile, tile) > 1:
        return intents.firing_position(view, bomber, tile, 1)
    beside = (near for near in view.grid.neighbours(tile) if near in view.grid.neighbours(bomber.tile))
    return next((near for near in beside if not (view.at(near) or view.enemy_at(near))), None)


def _check_target(view: View, bomber: Unit, tile: Tile) -> Message | None:
    if not demolition.bombs_aboard(view, bomber):
        return translate("rex", "{who} has no bombs aboard.").format(who=view.title(bomber))
    return demolition.check_bomb_target(view, tile)


def _odds(view: View, bomber: Unit, tile: Tile) -> list[Message]:
    target, feature = demolition.bombable_at(view, tile), view.side.features[tile]
    destroys = translate("rex", "Chance to destroy it: {percent}%")
    if target is None:
        gist = translate("rex", "Bomb the {work}").format(work=WORKS[feature])
        return [gist, destroys.format(percent=demolition.bombing_chance(view, feature))]
    chances = odds.bombing_odds(view, demolition.bombs_aboard(view, bomber)[0], target, tile)
    lines = [
        translate("rex", "Bomb {enemy}").format(enemy=phrases.enemy(view, target)),
        *intents.volley(chances, target),
    ]
    if target.is_city:
        return [*lines, translate("rex", "A bomb never takes a city’s last hit")]
    lines.append(destroys.format(percent=figure(100 * chances.kill_chance, ".0f")))
    if feature in INFRASTRUCTURE:
        lines.append(translate("rex", "The {work} under it would go too").format(work=WORKS[feature]))
    return lines
