"""A seat's view, drawn on the map."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rexqt.client.invasion import reach
from rexqt.client.invasion.post import Post
from rexqt.client.kit.duty_words import DUTY_BADGES
from rexqt.client.kit.missions import marks
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.events import Look
from rexqt.games.invasion.ground import TERRAIN_NAMES
from rexqt.games.invasion.rules import cities
from rexqt.games.invasion.state import NEUTRAL_LIVERY, BuildBase, Fortify, Load, Sighting, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import GoHome, GoTo, Patrol, Standby
from rexqt.ui.canvas import Tag
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground

CITY_PICTURE = "invasion_city"

_FEATURES = ("road", "land_mine", "sea_mine", "mined_road")
"""A road comes first, so that a seat's layer of roads is a layer of features."""
_BADGES = {
    GoTo: "move_to",
    Patrol: "patrol",
    **DUTY_BADGES,
    GoHome: "go_home",
    Standby: "on_sentry",
    Load: "load",
    Fortify: "wait",
    BuildBase: "airbase",
}


def livery(view: View, seat: int | None) -> str:
    return NEUTRAL_LIVERY if seat is None else view.public.standings[seat].livery


def counters(view: View, without: Collection[PieceId] = ()) -> dict[Tile, Counter]:
    side = view.side
    shown = {
        tile: replace(enemy_counter(view, seen), faded=not (view.enemy_at(tile) or view.public.outcome))
        for tile, seen in side.sightings.items()
    }
    shown |= {tile: city_counter(view, town.name, town.owner) for tile, town in side.towns.items()}
    for tile in side.board.keys() - side.cities.keys():
        if stack := [unit for unit in view.stack(tile) if unit.id not in without]:
            top = min(stack, key=lambda unit: (not view.needs_orders(unit), view.spec(unit).defence_rank))
            shown[tile] = replace(unit_counter(view, top), stack=len(stack))
    for tile, city in side.cities.items():
        shown[tile] = replace(city_counter(view, city.name, side.seat), cargo=len(side.board.get(tile, ())))
    return shown


def city_counter(view: View, name: str, owner: int | None) -> Counter:
    return Counter(CITY_PICTURE, livery(view, owner), is_city=True, label=name)


def plain_counter(view: View, unit: Unit | Look | Sighting) -> Counter:
    """A type that has only one hit needs no bar for it."""
    spec = view.spec(unit)
    counter = Counter(spec.picture, livery(view, unit.owner))
    return replace(counter, health=unit.hits / spec.hits, stat=str(unit.hits)) if spec.hits > 1 else counter


def enemy_counter(view: View, seen: Sighting) -> Counter:
    return replace(plain_counter(view, seen), badge="fortify" if seen.is_fortified else None)


def unit_counter(view: View, unit: Unit) -> Counter:
    spec, counter = view.spec(unit), plain_counter(view, unit)
    badge = _BADGES[type(unit.order)] if unit.order else None
    badge = marks.badge(view.side.missions, unit) or badge
    if unit.is_fortified and unit.order in (None, Fortify()):
        badge = "fortify"
    elif reach.is_stranded(view, unit):
        badge = "warning"
    if spec.flies:
        counter = replace(counter, fuel=unit.fuel / spec.range, stat=str(unit.fuel))
    is_spent = view.is_acting and not (unit.moves or spec.is_base)
    return replace(counter, badge=badge, cargo=len(unit.holds), spent=is_spent)


class Board:
    def __init__(self, post: Post) -> None:
        self._post, self._canvas = post, post.desk.canvas

    def draw_ground(self, unseen: Collection[Tile] = ()) -> None:
        """An animation leaves out the hexes that it has yet to explore."""
        view, canvas = self._post.view, self._canvas
        side, features, watched = view.side, view.side.roads.copy(), bytearray(view.grid.area)
        for tile, mine in side.mines.items():
            name = "mined_road" if side.roads[tile] else f"{mine.domain}_mine"
            features[tile] = 1 + _FEATURES.index(name)
        terrain = side.terrain.copy()
        for tile in unseen:
            terrain[tile] = UNKNOWN
        canvas.set_ground(Ground(view.grid, terrain, TERRAIN_NAMES, features, _FEATURES))
        for centre in (*side.board, *side.cities):
            for tile in (centre, *view.grid.neighbours(centre)):
                watched[tile] = True
        mined = (tile for tile, mine in side.mines.items() if mine.owner != side.seat)
        canvas.set_area("mined", mined, "attack")
        canvas.set_watched(None if view.public.outcome else watched)

    def draw_pieces(self) -> None:
        post, canvas, view = self._post, self._canvas, self._post.view
        unit, shown = post.unit, counters(view)
        if unit:
            shown[unit.tile] = _to_the_fore(view, unit, shown[unit.tile])
        canvas.set_counters(shown)
        canvas.set_tags("signs", _signs(view))
        canvas.set_tags("mines", _covered_mines(view))
        active = unit if unit and unit.moves and post.desk.seat.is_acting else None
        canvas.select(post.tile, blinks=active is not None and post.surveyed is None)
        canvas.set_area("reach", reach.this_turn(view, active) if active else ())
        canvas.set_targets(reach.targets(view, active) if active else ())

    def set_scene(self, shown: Mapping[Tile, Counter], unseen: Collection[Tile]) -> None:
        """For an animation to start from, with nothing selected."""
        self.draw_ground(unseen)
        self._canvas.set_counters(shown)
        self._canvas.select(None)
        self._canvas.set_targets(())
        for area in ("reach", "fuel", "return"):
            self._canvas.set_area(area, ())


def _to_the_fore(view: View, unit: Unit, there: Counter) -> Counter:
    if there.is_city:
        return replace(there, guest=unit_counter(view, unit))
    carrier = view.carrier(unit)
    counter = replace(unit_counter(view, carrier or unit), stack=there.stack)
    return replace(counter, guest=unit_counter(view, unit)) if carrier else counter


def _signs(view: View) -> dict[Tile, Tag]:
    """What each city builds and how soon."""
    side, types = view.side, view.rules.units
    signs = {}
    for tile, town in side.towns.items():
        if town.product:
            signs[tile] = Tag([(types[town.product].picture, "")], "danger")
    for tile, city in side.cities.items():
        turns = cities.turns_to_build(view, city, city.product)
        signs[tile] = Tag([(types[city.product].picture, str(turns))], "warning" if city.is_new else "good")
    return signs


def _covered_mines(view: View) -> dict[Tile, Tag]:
    """Those whose picture on the ground a counter hides."""
    side = view.side
    return {
        tile: Tag([("mine", "")], "good" if mine.owner == side.seat else "danger")
        for tile, mine in side.mines.items()
        if tile in side.board or tile in side.sightings
    }
