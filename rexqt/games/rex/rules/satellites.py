"""Satellites in orbit, and the defences that bring them down."""

from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Intercept, Launch, Scuttle, Steer
from rexqt.games.rex.events import Launched, Look, Lost, SatelliteDowned, SatelliteSeen
from rexqt.games.rex.rules import scanning
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Heading, Overflight, Satellite, Unit
from rexqt.games.rex.view import View


def ground_track(grid: SquareGrid, start: Tile, heading: Heading, steps: int) -> list[Tile]:
    """The tiles that a satellite passes over. It wraps at every edge, whatever the map does."""
    column, row = grid.column_row(start)
    return [
        Tile((row + heading[1] * step) % grid.height * grid.width + (column + heading[0] * step) % grid.width)
        for step in range(1, steps + 1)
    ]


def check_launch(view: View, command: Launch) -> Message | None:
    unit = view.side.units[command.unit]
    if not view.spec(unit).orbits:
        return translate("rex", "{unit} is no satellite.").format(unit=view.title(unit))
    return _check_heading(command.heading)


def launch(play: Play, command: Launch) -> None:
    unit = play.side.units[command.unit]
    play.remove(unit)
    satellite = play.side.satellites[unit.id] = Satellite(
        id=unit.id,
        owner=unit.owner,
        kind=unit.kind,
        tile=unit.tile,
        hits=unit.hits,
        name=unit.name,
        heading=command.heading,
        charges=unit.charges,
    )
    play.tell(unit.owner, Launched(Look.own(satellite)))


def check_steer(view: View, command: Steer) -> Message | None:
    satellite = view.side.satellites[command.satellite]
    if satellite.charges == 0:
        return translate("rex", "{unit} has no fuel left to change its orbit.").format(
            unit=view.title(satellite)
        )
    if satellite.heading == command.heading:
        return translate("rex", "{unit} is in that orbit already.").format(unit=view.title(satellite))
    return _check_heading(command.heading)


def steer(play: Play, command: Steer) -> None:
    satellite = play.side.satellites[command.satellite]
    satellite.heading = command.heading
    satellite.charges -= 1


def scuttle(play: Play, command: Scuttle) -> None:
    play.tell(play.side.seat, Lost(Look.own(play.side.satellites.pop(command.satellite)), "scuttled"))


def targets_of(view: View, defence: Unit) -> list[Tile]:
    """The enemy satellites in a defence's range."""
    reach = (
        view.figures(defence.kind, defence.tile).attack_range if view.spec(defence).downs_satellites else -1
    )
    return [
        seen.tile for seen in view.side.overflights if view.grid.distance(seen.tile, defence.tile) <= reach
    ]


def check_intercept(view: View, command: Intercept) -> Message | None:
    defence = view.side.units[command.unit]
    if not view.spec(defence).downs_satellites:
        refusal = translate("rex", "{unit} has no missiles for satellites.")
    elif defence.moves == 0:
        refusal = translate("rex", "{unit} can fire next round.")
    elif command.target not in targets_of(view, defence):
        refusal = translate("rex", "No enemy satellite is there within the range of {unit}.")
    else:
        return None
    return refusal.format(unit=view.title(defence))


def intercept(play: Play, command: Intercept) -> None:
    side, defence = play.side, play.side.units[command.unit]
    seen = next(seen for seen in side.overflights if seen.tile == command.target)
    side.overflights.remove(seen)
    owner = play.state.sides[seen.owner]
    satellite = next(satellite for satellite in owner.satellites.values() if satellite.tile == seen.tile)
    del owner.satellites[satellite.id]
    owner.record.units_lost += 1
    side.record.units_destroyed += 1
    play.tell(
        side.seat, SatelliteDowned(Look.own(defence), Look(seen.kind, seen.owner, seen.tile, satellite.hits))
    )
    play.tell(owner.seat, SatelliteDowned(None, Look.own(satellite)))
    defence.moves = 0
    play.spend_charge(defence)


def begin_round(play: Play) -> None:
    """The side's satellites fly and look down, and its cities and defences look up."""
    for satellite in play.side.satellites.values():
        steps = play.spec(satellite).speed if any(satellite.heading) else 1
        for step, tile in enumerate(ground_track(play.grid, satellite.tile, satellite.heading, steps)):
            satellite.tile = tile
            _look_down(play, satellite, step)
    _look_up(play)


def _check_heading(heading: Heading) -> Message | None:
    if len(heading) != 2 or not set(heading) <= {-1, 0, 1}:
        return translate("rex", "A satellite flies in one of eight directions, or holds its place.")
    return None


def _look_down(play: Play, satellite: Satellite, step: int) -> None:
    side, spec = play.side, play.spec(satellite)
    below = play.grid.within(satellite.tile, spec.scan_range)
    scanning.reveal(play, side, below)
    for other in play.state.sides:
        if other is side:
            continue
        for tile in sorted(other.board.keys() & below):
            enemy = other.piece(other.board[tile])
            chance = spec.scanning * play.view.figures(enemy.kind, tile).being_scanned / 100
            is_visible = scanning.can_see(play, satellite, enemy)
            if is_visible and play.chance(chance, "orbit", satellite.key, enemy.key, step):
                scanning.spot(play, side, enemy)


def _look_up(play: Play) -> None:
    side, view = play.side, play.view
    enemies = [s for other in play.state.sides if other is not side for s in other.satellites.values()]
    pieces = (*side.cities.values(), *side.units.values()) if enemies else ()
    eyes = [(p.tile, view.figures(p.kind, p.tile).scan_range) for p in pieces if play.spec(p).sees_satellites]
    side.overflights = [
        Overflight(enemy.tile, enemy.kind, enemy.owner)
        for enemy in enemies
        if any(play.grid.distance(tile, enemy.tile) <= reach for tile, reach in eyes)
    ]
    for seen in side.overflights:
        play.tell(side.seat, SatelliteSeen(seen))
