"""What each view of the whole world marks."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from rexqt.client.rex import phrases
from rexqt.client.rex.board import Highlight, covered
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ground import YIELDS, Feature, Resource
from rexqt.games.rex.view import View
from rexqt.games.rex.words import GOODS, WORKS
from rexqt.ui.atlas import Key
from rexqt.ui.liveries import LIVERIES
from rexqt.ui.marks import Shape
from rexqt.ui.words import say, sentence

_SIDE_SHAPES: dict[str, Shape] = {"white": "square", "black": "diamond", "yellow": "dot", "red": "triangle"}
_DEPOSIT_MARKS: dict[Resource, tuple[str, Shape]] = {
    "grain": ("#f2cf4e", "dot"),
    "mineral": ("#7fd4f5", "diamond"),
    "oil": ("#17181c", "triangle"),
}
_WAY_COLOURS = {Feature.RAIL: "#b884f0", Feature.ROAD: "#d9b382", Feature.CANAL: "#4fd8e8"}


class WorldView(NamedTuple):
    title: Message
    code: str
    """Ends the name of its picture's file."""
    keys: Callable[[View], Iterator[Key]]


def _objects(view: View) -> Iterator[Key]:
    side = view.side
    for seat, standing in enumerate(view.public.standings):
        seen = [tile for tile, sighting in side.sightings.items() if sighting.owner == seat]
        yield Key(
            sentence(phrases.side_name(view, seat)),
            LIVERIES[standing.livery].colour,
            list(side.board) if seat == side.seat else seen,
            _SIDE_SHAPES[standing.livery],
        )


def _resources(view: View) -> Iterator[Key]:
    for feature, resource in YIELDS.items():
        colour, shape = _DEPOSIT_MARKS[resource]
        yield Key(sentence(GOODS[resource]), colour, view.tiles_with(feature), shape)


def _infrastructure(view: View) -> Iterator[Key]:
    specs = {tile: view.spec(sighting) for tile, sighting in view.side.sightings.items()}
    specs |= {base.tile: view.spec(base) for base in view.bases()}

    def having(role: str) -> list[Tile]:
        return [tile for tile, spec in specs.items() if spec.is_base and spec.role == role]

    def work(feature: Feature) -> str:
        return sentence(WORKS[feature])

    owners = {tile: seen.owner for tile, seen in view.side.sightings.items() if seen.is_city}
    owners |= {city.tile: city.owner for city in view.side.cities.values()}
    for seat, standing in enumerate(view.public.standings):
        name = translate("rex", "Neutral") if seat == view.public.neutral_seat else standing.name
        label = translate("rex", "{player} cities").format(player=name)
        held = [tile for tile, owner in owners.items() if owner == seat]
        yield Key(say(label), LIVERIES[standing.livery].colour, held, "square")
    yield Key(say(translate("rex", "Headquarters")), "#f3bb1c", having("headquarters"), "ring")
    yield Key(say(translate("rex", "Settlement")), "#8fe08f", having("unit"), "triangle")
    for feature, colour in _WAY_COLOURS.items():
        yield Key(work(feature), colour, view.tiles_with(feature), "fill")
    yield Key(work(Feature.MINE), "#f0564a", view.tiles_with(Feature.MINE), "cross")
    yield Key(work(Feature.DETECTOR), "#ff9ad5", view.tiles_with(Feature.DETECTOR), "ring")


def _collection(view: View) -> Iterator[Key]:
    side = view.side
    idle = set(view.tiles_with(*YIELDS)).difference(side.harvest, side.contested)
    yield Key(say(translate("rex", "Collected")), "#6fe07f", list(side.harvest), "dot")
    yield Key(say(translate("rex", "Uncollected")), "#ffb13d", idle, "diamond")
    yield Key(say(translate("rex", "Claimed by a rival")), "#f0564a", side.contested, "cross")
    yield Key(say(translate("rex", "Your bases")), "#f4f2ea", [base.tile for base in view.bases()], "square")


def _lit(highlight: Highlight, label: Message, view: View) -> Iterator[Key]:
    known = [tile for tile in covered(view, highlight) if view.side.terrain[tile] != UNKNOWN]
    yield Key(say(label), "#fff3c4", known, "light")
    yield Key(say(translate("rex", "Your objects")), "#000000", list(view.side.board), "dot")


def _highlight(highlight: Highlight, title: Message) -> WorldView:
    return WorldView(title, "HIL", partial(_lit, highlight, title))


WORLD_VIEWS = (
    WorldView(translate("rex", "Known objects"), "OBJ", _objects),
    WorldView(translate("rex", "Known resources"), "RES", _resources),
    WorldView(translate("rex", "Infrastructure"), "INF", _infrastructure),
    WorldView(translate("rex", "Collected deposits"), "COL", _collection),
    _highlight("surveyed", translate("rex", "Surveyed area")),
    _highlight("scan", translate("rex", "Scan range")),
    _highlight("attack", translate("rex", "Attack range")),
)
