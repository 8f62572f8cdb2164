"""The strategic map: its ground, counters and overlays."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from rexqt.client.in_time import alarms, phrases
from rexqt.client.in_time.post import Post
from rexqt.client.kit.overlays import ENEMY_REACH
from rexqt.client.preferences import Preference
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.games.in_time.estimates import estimate
from rexqt.games.in_time.ground import ROAD, TERRAINS
from rexqt.games.in_time.rules import buying, cities, retreats, routes, sight
from rexqt.games.in_time.rules.movement import points_left
from rexqt.games.in_time.scouting import enemy_reach
from rexqt.games.in_time.state import NEUTRAL_LIVERY, City, OnHold, Scouting, Sighting, Unit
from rexqt.games.in_time.view import View
from rexqt.staff.orders import GoTo, Standby, Wait, Waypoints
from rexqt.ui.canvas import MapCanvas, Tag
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground
from rexqt.ui.numbers import figure
from rexqt.ui.words import say

CITY_PICTURE, ARMY_PICTURE = "time_city", "time_army"
SIGHT = Preference("in_time/sight", (False, True))
COMMAND_RANGE = Preference("in_time/command_range", (False, True))
MARCHES = Preference("in_time/marches", (True, False))

_BADGES: dict[type, str] = {
    GoTo: "move_to",
    Waypoints: "move_to",
    Scouting: "explore",
    OnHold: "suspend",
    Standby: "standby",
    Wait: "wait",
}
_AREAS = ("reach", "sites", "sight", "detail", "command", "region", "peril")


class Token(NamedTuple):
    """A unit on the map, one's own or sighted."""

    tile: Tile
    counter: Counter


def livery(view: View, seat: int | None) -> str:
    return NEUTRAL_LIVERY if seat is None else view.public.standings[seat].livery


def picture(view: View, kind: str, largest: str | None) -> str:
    """An Army is known by its largest piece, and the rest by their type."""
    spec = view.rules.units[kind]
    return view.rules.pieces[largest].picture if largest and spec.captures else spec.picture


def unit_counter(view: View, unit: Unit) -> Counter:
    rules, count = view.rules, len(unit.pieces)
    hits = sum(piece.hits for piece in unit.pieces)
    return Counter(
        picture(view, unit.kind, rules.largest(unit.roster)),
        livery(view, unit.owner),
        health=hits / (count * rules.battle.hits) if hits < count * rules.battle.hits else None,
        badge=_BADGES.get(type(unit.order)),
        stat=str(count or ""),
        spent=not points_left(view, unit),
    )


def enemy_counter(view: View, seen: Sighting) -> Counter:
    return Counter(
        picture(view, seen.kind, seen.largest),
        livery(view, seen.owner),
        badge="survey" if seen.pieces and seen.lost_in is None else None,
        stat=str(seen.count or ""),
        faded=seen.lost_in is not None,
    )


def city_counter(view: View, city: City, gain: int = 0) -> Counter:
    label = f"{city.name} {city.value}{'▲' if gain > 0 else '▼' if gain < 0 else ''}"
    return Counter(CITY_PICTURE, livery(view, city.owner), True, label, supply=city.is_supply)


def ground_of(view: View) -> Ground:
    public, era = view.public, view.rules.options.era
    return Ground(view.grid, public.terrain, TERRAINS, public.roads, (ROAD,), look=era)


def towns(view: View) -> dict[Tile, Counter]:
    return {
        tile: city_counter(view, city, phrases.growth(view, city))
        for tile, city in view.public.cities.items()
    }


def lay_out(canvas: MapCanvas, places: Mapping[Tile, Counter], tokens: Iterable[Token]) -> None:
    """The first token in a hex is on top. Any of another side is drawn small above it."""
    crowds: dict[Tile, list[Counter]] = defaultdict(list)
    for tile, counter in tokens:
        crowds[tile].append(counter)
    counters, overhead = dict(places), {}
    for tile, crowd in crowds.items():
        present = [counter for counter in crowd if not counter.faded] or crowd[:1]
        top = replace(present[0], stack=sum(each.livery == present[0].livery for each in present))
        if other := next((each for each in present if each.livery != top.livery), None):
            overhead[tile] = other
        if tile not in places:
            counters[tile] = top
        elif not top.faded:
            counters[tile] = replace(places[tile], guest=top)
    canvas.set_counters(counters)
    canvas.set_overhead(overhead)


class Board:
    def __init__(self, post: Post) -> None:
        self._post, self._canvas = post, post.canvas

    def draw_ground(self) -> None:
        self._canvas.set_ground(ground_of(self._post.view))

    def draw(self) -> None:
        post, canvas = self._post, self._canvas
        if not post.has_view:
            canvas.clear()
            return
        view = post.view
        self.draw_ground()
        self.hide_marks()
        if post.is_private:
            units = sorted(
                view.side.units.values(), key=lambda unit: (unit is not post.unit, -len(unit.pieces))
            )
            tokens = [Token(seen.tile, enemy_counter(view, seen)) for seen in view.side.sightings.values()]
            lay_out(
                canvas, towns(view), tokens + [Token(each.tile, unit_counter(view, each)) for each in units]
            )
            self._draw_sight()
            canvas.set_tags("news", _tags(view))
            if not post.check_map():
                self._draw_choices()
        else:
            places = {tile: city_counter(view, city) for tile, city in view.public.cities.items()}
            lay_out(canvas, places, _routed(view))
            canvas.set_watched(None)
        canvas.select(post.tile)
        if view.battle and view.battle.stage == "retreat" and post.desk.seat.is_acting:
            exits = retreats.exits(view)
            canvas.set_area("reach", exits, dots=exits)

    def hide_marks(self) -> None:
        for name in _AREAS:
            self._canvas.set_area(name, ())
        self._canvas.set_tags("news", {})
        self._canvas.set_lines("marches", ())
        self._canvas.set_targets(())
        self._canvas.select(None)

    def _draw_sight(self) -> None:
        view, canvas, chosen = self._post.view, self._canvas, self._post.unit
        levels = sight.watched(view)
        mask = bytes(Tile(tile) in levels for tile in range(view.grid.area))
        canvas.set_watched(None if view.public.is_mustering else mask)
        if SIGHT.get():
            canvas.set_area("sight", levels, "sight")
            canvas.set_area("detail", (tile for tile in levels if levels[tile] == sight.DETAILED), "detail")
        if ENEMY_REACH.get():
            canvas.set_area("peril", enemy_reach(view), "threat")
        commanders = view.side.units.values() if COMMAND_RANGE.get() else [chosen] if chosen else []
        reaches = [(unit.tile, reach) for unit in commanders if (reach := view.spec(unit).command)]
        canvas.set_area("command", (tile for each in reaches for tile in view.grid.within(*each)), "covered")

    def _draw_choices(self) -> None:
        post, view, canvas = self._post, self._post.view, self._canvas
        shown = (line for id, line in post.plans.items() if MARCHES.get() or id == post.selected)
        canvas.set_lines("marches", shown)
        if view.public.is_mustering:
            canvas.set_area("sites", buying.sites(view))
        elif post.unit:
            reach = routes.reachable(view, post.unit)
            canvas.set_area("reach", [*reach, post.unit.tile] if reach else ())
            canvas.set_targets(tile for tile in reach if view.enemies_at(tile))
        elif post.inspected is not None and post.inspected in view.public.cities:
            canvas.set_area("region", view.grid.within(post.inspected, view.rules.cities.region), "lit")


def _routed(view: View) -> list[Token]:
    """The loser's next unit, which both players know."""
    battle = view.battle
    if not (battle and battle.routed):
        return []
    colours = livery(view, battle.seats[1 - battle.acting])
    return [Token(battle.tile, Counter(ARMY_PICTURE, colours, stat=str(len(battle.routed[0]) or "")))]


def _tags(view: View) -> dict[Tile, Tag]:
    tags = {}
    if view.public.objective is not None:
        tags[view.public.objective] = Tag([("start", say(translate("in-time", "Objective")))], "warning")
    for tile, city in view.public.cities.items():
        if turns := cities.turns_left(view, city):
            sign = "supply" if city.owner == view.seat else "city"
            tags[tile] = Tag([(sign, say(translate("in-time", "%n turns", None, turns)))], "info")
    for city in alarms.invaded(view):
        tags[city.tile] = Tag([("warning", say(translate("in-time", "Invaded")))], "danger")
    for tile in view.side.attacks:
        odds = estimate(view, view.units_at(tile), tile)
        tags[tile] = Tag(
            [("attack", figure(phrases.percent(odds.chance) / 100, ".0%") if odds else "")],
            phrases.outlook(odds),
        )
    return tags
