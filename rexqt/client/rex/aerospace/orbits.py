"""Pointing a satellite on its way, and pointing a missile at one."""

from collections.abc import Iterator
from math import atan2, tau

from rexqt.client.rex import intents, phrases
from rexqt.client.rex.intents import Intent
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Intercept, Launch, Steer
from rexqt.games.rex.rules import book, satellites
from rexqt.games.rex.state import Heading, Piece, Satellite, Unit
from rexqt.games.rex.view import View
from rexqt.ui.canvas import Line
from rexqt.ui.words import say

HEADINGS: dict[Heading, Message] = {
    (1, 0): translate("rex", "heading east"),
    (1, 1): translate("rex", "heading south-east"),
    (0, 1): translate("rex", "heading south"),
    (-1, 1): translate("rex", "heading south-west"),
    (-1, 0): translate("rex", "heading west"),
    (-1, -1): translate("rex", "heading north-west"),
    (0, -1): translate("rex", "heading north"),
    (1, -1): translate("rex", "heading north-east"),
    (0, 0): translate("rex", "holding its place"),
}
"""The eight run clockwise."""

_TURNS_PREVIEWED = 3


def heading_to(view: View, start: Tile, tile: Tile) -> Heading:
    if tile == start:
        return 0, 0
    across, down = view.grid.offset(start, tile)
    return list(HEADINGS)[round(8 * atan2(down, across) / tau) % 8]


def track(view: View, satellite: Piece, heading: Heading, turns: int, tone: str) -> Iterator[Line]:
    """Its ground track, cut where it leaves the map, with each coming turn's number where it will be."""
    speed = view.spec(satellite).speed if any(heading) else 0
    tiles, stops = [satellite.tile], dict[Tile, str]()
    for step, tile in enumerate(
        satellites.ground_track(view.grid, satellite.tile, heading, speed * turns), 1
    ):
        if view.grid.distance(tiles[-1], tile) > 1:
            yield Line(tiles, tone, dashed=True, arrow=True, stops=stops)
            tiles, stops = [], {}
        tiles.append(tile)
        if step % speed == 0:
            turn = translate("rex", "turn {turn}").format(turn=view.public.turn + step // speed)
            stops.setdefault(tile, say(turn))
    yield Line(tiles, tone, dashed=True, arrow=True, stops=stops)


def point(view: View, satellite: Unit | Satellite, tile: Tile) -> Intent:
    """Launch or steer it towards a tile. Its own tile holds it there."""
    heading, spec = heading_to(view, satellite.tile, tile), view.spec(satellite)
    command = Launch(satellite.id, heading) if isinstance(satellite, Unit) else Steer(satellite.id, heading)
    if refusal := book.check(view, command):
        return Intent.refused(refusal)
    if isinstance(command, Launch):
        gist, left = translate("rex", "Launch, {orbit}"), satellite.charges
    else:
        gist, left = translate("rex", "Change orbit: {orbit}"), satellite.charges - 1
    if any(heading):
        sight = translate("rex", "It flies %n tiles a turn, and scans at range {range}", None, spec.speed)
    else:
        sight = translate("rex", "It scans at range {range} every turn")
    lines = [
        gist.format(orbit=HEADINGS[heading]),
        sight.format(range=spec.scan_range),
        translate("rex", "Changes of orbit left after this: {count}").format(count=left),
    ]
    drawn = list(track(view, satellite, heading, _TURNS_PREVIEWED, "good"))
    return Intent(None, lines, deeds=[command], drawn=drawn)


def intercept(view: View, defence: Unit, tile: Tile) -> Intent:
    command = Intercept(defence.id, tile)
    if refusal := book.check(view, command):
        return intents.refused(defence, refusal)
    seen = next(seen for seen in view.side.overflights if seen.tile == tile)
    lines = [
        translate("rex", "Bring down {enemy}").format(enemy=phrases.intruder(view, seen)),
        translate("rex", "A missile never misses"),
    ]
    if defence.charges == 1:
        lines.append(translate("rex", "It is the last: the defense will be dismantled"))
    return Intent(defence.id, lines, "danger", deeds=[command])
