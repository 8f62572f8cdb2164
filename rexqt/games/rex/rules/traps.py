"""Mines and detectors, as a unit steps on or near them."""

from rexqt.games.rex.events import DetectorTripped, Look, MineHit
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import features
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Unit


def spring(play: Play, unit: Unit) -> None:
    """A unit has come to a tile in the open. It may not outlive this."""
    if not play.spec(unit).submerges:
        _trip_detectors(play, unit)
    if play.state.features[unit.tile] == Feature.MINE and play.spec(unit).hit_by_mines:
        _set_off_mine(play, unit)


def _set_off_mine(play: Play, unit: Unit) -> None:
    """It does one point after another until it first misses. Its owner learns only that it is gone."""
    chance, damage = play.view.figures(unit.kind, unit.tile).being_hit, 0
    while damage < unit.hits and play.chance(chance, "mine", unit.key, unit.acts, damage):
        damage += 1
    play.tell(unit.owner, MineHit(Look.own(unit), damage))
    features.clear(play, unit.tile)
    unit.hits, unit.moves = unit.hits - damage, 0
    if unit.hits > 0 and unit.order:
        play.interrupt(unit, "mine")
    elif unit.hits == 0:
        play.destroy(unit, "mined")


def _trip_detectors(play: Play, unit: Unit) -> None:
    """Each reports once between two of its owner's rounds, and destroys itself if its signal is heard."""
    table = play.rules.features
    for side in play.state.sides:
        for tile, reported in (
            list(side.detectors.items()) if side.detectors and side.seat != unit.owner else ()
        ):
            if reported == side.round or play.grid.distance(tile, unit.tile) > table.detector_range:
                continue
            mover, facts = play.view.figures(unit.kind, unit.tile), (tile, unit.key, unit.acts)
            if play.chance(table.detector_scanning * mover.being_scanned / 100, "detect", *facts):
                side.detectors[tile] = side.round
                play.tell(side.seat, DetectorTripped(tile))
                if play.chance(table.detector_being_scanned * mover.scanning / 100, "overhear", *facts):
                    features.clear(play, tile)
