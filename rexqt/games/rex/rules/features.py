"""Putting features on the map and taking them off, and who learns of it."""

from rexqt.core.grid import Tile
from rexqt.games.rex.events import Explored, FeatureLost, Laid
from rexqt.games.rex.ground import INFRASTRUCTURE, TRAPS, YIELDS, Feature
from rexqt.games.rex.rules import scanning
from rexqt.games.rex.rules.play import Play


def break_ground(play: Play, tile: Tile) -> bool:
    """Whether a tile that seems bare is so. Digging finds a deposit, and ruins a mine or detector."""
    side = play.side
    if not side.surveyed[tile]:
        play.tell(side.seat, Explored())
        scanning.survey(play, side, [tile])
    if play.state.features[tile] in TRAPS:
        clear(play, tile)
    return play.state.features[tile] not in YIELDS


def place(play: Play, tile: Tile, feature: Feature) -> None:
    side = play.side
    play.state.features[tile] = side.features[tile] = feature
    play.state.builders[tile] = side.seat
    if feature == Feature.DETECTOR:
        side.detectors[tile] = -1
    if feature in INFRASTRUCTURE:
        play.state.sides[-1].features[tile] = feature  # The Neutral Player knows the ground.
    play.tell(side.seat, Laid(tile, feature))


def clear(play: Play, tile: Tile) -> None:
    """Whoever laid it is told. Others find out when they next look."""
    state, feature = play.state, Feature(play.state.features[tile])
    state.features[tile] = state.sides[-1].features[tile] = Feature.NONE
    if (seat := state.builders.pop(tile, None)) is not None:
        state.sides[seat].features[tile] = Feature.NONE
        state.sides[seat].detectors.pop(tile, None)
        play.tell(seat, FeatureLost(tile, feature))
