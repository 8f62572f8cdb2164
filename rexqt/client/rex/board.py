"""A seat's view, drawn on the map."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from rexqt.client.kit.duty_words import DUTY_BADGES
from rexqt.client.kit.missions import marks
from rexqt.client.preferences import Preference
from rexqt.client.rex import advice
from rexqt.client.rex.logistics import stocks
from rexqt.client.rex.post import Post
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.events import Look
from rexqt.games.rex.ground import FEATURE_NAMES, SURFACE_NAMES, YIELDS, Feature
from rexqt.games.rex.rules import fuel, odds, production, routes, scanning
from rexqt.games.rex.state import City, Piece, Sighting, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Defend, Follow, GoTo, KeepSchedule, Standby, Trace, Wait
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground
from rexqt.ui.words import say, worded

Highlight = Literal["surveyed", "scan", "attack"]

UNIT_STAT = Preference("rex/unit_stat", ("hits", "fuel"))
CITY_STAT = Preference("rex/city_stat", ("guards", "turns"))

_BADGES = {
    Trace: "auto",
    KeepSchedule: "schedule",
    GoTo: "move_to",
    Follow: "follow",
    Standby: "standby",
    Defend: "fortify",
    Wait: "wait",
    **DUTY_BADGES,
}


def livery(view: View, seat: int) -> str:
    return view.public.standings[seat].livery


def counters(view: View) -> dict[Tile, Counter]:
    side, unit_stat, city_stat = view.side, UNIT_STAT.get(), CITY_STAT.get()
    shown = {tile: sighting_counter(view, sighting) for tile, sighting in side.sightings.items()}
    afield, stations = (unit for unit in side.units.values() if unit.inside is None), advice.Stations(view)
    shown |= {unit.tile: _unit(view, unit, unit_stat, stations) for unit in afield}
    shown |= {city.tile: _city(view, city, city_stat) for city in side.cities.values()}
    return shown


def sighting_counter(view: View, sighting: Sighting) -> Counter:
    age, whole = view.age(sighting), view.spec(sighting).hits
    if sighting.is_city:
        whole = view.rules.guard_limit(sighting.kind, max(sighting.levels)) * view.rules.guard.hits
    return Counter(
        view.spec(sighting).picture,
        livery(view, sighting.owner),
        is_city=view.is_base(sighting),
        label=sighting.name or (worded(view.spec(sighting).name) if view.is_base(sighting) else ""),
        health=sighting.hits / whole,
        stat=f">{scanning.OLDEST_EXACT_AGE}"
        if age > scanning.OLDEST_EXACT_AGE
        else (say(translate("rex", "{turns}t").format(turns=age)) if age else ""),
        faded=age > 0 and not view.is_base(sighting),
    )


def look_counter(view: View, look: Look) -> Counter:
    spec = view.rules.objects[look.kind]
    health = look.hits / spec.hits if spec.role == "unit" else None
    name = look.name or (f"{worded(spec.name)} {look.id}" if look.id else worded(spec.name))
    return Counter(spec.picture, livery(view, look.owner), spec.is_base, name if spec.is_base else "", health)


def _unit(view: View, unit: Unit, stat: str, stations: advice.Stations | None = None) -> Counter:
    spec = view.spec(unit)
    if spec.shelters:
        return _settlement(view, unit)
    badge = _BADGES[type(unit.order)] if unit.order else "auto" if unit.auto_lays else None
    badge = marks.badge(view.side.missions, unit) or badge
    shows_fuel = stat == "fuel" or spec.supplies_fuel
    return Counter(
        spec.picture,
        livery(view, unit.owner),
        health=unit.hits / spec.hits,
        fuel=unit.fuel / spec.fuel if spec.fuel else None,
        badge="warning" if advice.is_short_of_fuel(view, unit, stations) else badge,
        cargo=len(unit.holds),
        stat=str(unit.fuel if shows_fuel and spec.fuel else unit.hits),
        spent=unit.moves == 0,
    )


def _settlement(view: View, settlement: Unit) -> Counter:
    counter = look_counter(view, Look.own(settlement))
    return replace(
        counter,
        health=None if counter.health == 1 else counter.health,
        badge="suspend" if settlement.is_suspended else None,
        cargo=sum(not view.spec(unit).supplies_fuel for unit in view.contents(settlement)),
    )


def _city(view: View, city: City, stat: str) -> Counter:
    jobs = [line.job for line in city.lines.values() if line.job and line.job.is_paid]
    turns = min((production.build_turns(view, job.kind) - job.progress for job in jobs), default="–")
    return Counter(
        view.spec(city).picture,
        livery(view, city.owner),
        is_city=True,
        label=say(view.title(city)),
        badge=None if fuel.fuel_in(view, city) else "fuel",
        cargo=sum(not view.spec(unit).supplies_fuel for unit in view.contents(city)),
        stat=str(view.guards(city) if stat == "guards" else turns),
    )


class Board:
    def __init__(self, post: Post) -> None:
        self.highlight: Highlight | None = None
        self._post, self._canvas = post, post.desk.canvas
        self._features = bytearray()
        self._counters: dict[Tile, Counter] = {}
        self._counted: object = None
        """What they were made from. Another selection alone does not change them."""

    def draw(self) -> None:
        """All but the counters, which `draw_selection` draws."""
        self._counters, self._counted = {}, None
        if not self._post.has_view:
            self.highlight = None
            self._canvas.clear()
            return
        self.draw_ground()
        self._draw_highlight()

    def draw_features(self, changes: Mapping[Tile, Feature]) -> None:
        """An animation shows some tiles as they were, and then as they became."""
        view = self._post.view
        self._features = bytearray(self._features or view.side.features)
        for tile, feature in changes.items():
            self._features[tile] = feature
        self._canvas.set_ground(
            Ground(view.grid, view.side.terrain, SURFACE_NAMES, self._features, FEATURE_NAMES)
        )

    def draw_ground(self, former_features: Mapping[Tile, Feature] | None = None) -> None:
        view = self._post.view
        self._features = view.side.features
        self.draw_features(former_features or {})
        self._canvas.counter_layer.set_landmarks(frozenset(view.tiles_with(*YIELDS)))
        watched = bytearray(view.grid.area)
        for tile in covered(view, "scan"):
            watched[tile] = True
        self._canvas.set_watched(None if view.public.outcome else watched)

    def draw_selection(self) -> None:
        post, canvas, view = self._post, self._canvas, self._post.view
        unit, piece = post.unit, post.piece
        seat, is_acting = post.desk.seat, post.desk.seat.is_acting
        if (now := (seat.number, seat.revision, UNIT_STAT.get(), CITY_STAT.get())) != self._counted:
            self._counters, self._counted = counters(view), now
        shown = dict(self._counters)
        if unit and unit.inside is not None:
            shown[unit.tile] = replace(shown[unit.tile], guest=_unit(view, unit, UNIT_STAT.get()))
        canvas.set_counters(shown)
        canvas.select(post.tile)
        canvas.set_area("reach", routes.reachable(view, unit) if unit and is_acting else ())
        canvas.set_targets(odds.targets_of(view, piece) if piece and piece.moves and is_acting else ())
        reach = view.rules.cities.collection_range
        sites = [piece] if piece and (view.is_base(piece) or stocks.is_settler(view, piece)) else []
        canvas.set_area("range", view.grid.within(sites[0].tile, reach) if sites else (), "range")
        bases = view.bases() if unit and view.spec(unit).surveys else sites
        near = {tile for own in bases for tile in view.grid.within(own.tile, reach) if tile != own.tile}
        canvas.set_area("unsurveyed", [tile for tile in near if not view.side.surveyed[tile]], "unsurveyed")

    def hide_selection(self) -> None:
        self._canvas.select(None)
        self._canvas.set_targets(())
        self._canvas.set_area("reach", ())

    def toggle(self, highlight: Highlight) -> None:
        self.highlight = None if self.highlight == highlight else highlight
        self._draw_highlight()

    def _draw_highlight(self) -> None:
        view = self._post.view
        tiles = covered(view, self.highlight) if self.highlight else set()
        known = [tile for tile in tiles if view.side.terrain[tile] != UNKNOWN]
        self._canvas.set_area("highlight", known, "lit", dots=view.side.board if self.highlight else ())


def covered(view: View, highlight: Highlight) -> set[Tile]:
    if highlight == "surveyed":
        return {Tile(tile) for tile, is_surveyed in enumerate(view.side.surveyed) if is_surveyed}

    def reach(piece: Piece) -> int:
        if highlight == "scan":
            return scanning.scan_range(view, piece)
        return odds.attack_range(view, piece.kind, piece.tile)

    pieces = map(view.side.piece, view.side.board.values())
    return {tile for piece in pieces if reach(piece) for tile in view.grid.within(piece.tile, reach(piece))}
