"""The Neutral Player's round: house the homeless, govern each city, then move each unit."""

from zlib import crc32

from rexqt.games.rex.ai.neutral import cities
from rexqt.games.rex.ai.neutral.memory import Duty, Memory
from rexqt.games.rex.ai.neutral.tactics import Tactics
from rexqt.games.rex.ai.neutral.ways import Ways
from rexqt.games.rex.commands import Command, EndRound, GiveOrder, Step
from rexqt.games.rex.ground import YIELDS, Feature
from rexqt.games.rex.rules import book, movement
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View

_WITHOUT_DEPOSITS = bytes(Feature.NONE if feature in YIELDS else feature for feature in range(256))


def play(view: View, memory: Memory) -> Command | None:
    """Each call attends to one piece, so that none takes long."""
    units = view.side.units
    if memory.turn != view.public.turn:
        _muster(view, memory)
        return None
    if memory.homeless:
        _house(view, memory, units[memory.homeless.pop()])
        return None
    if memory.cities:
        id, members = memory.cities.popitem()
        return cities.govern(view, memory, view.side.cities[id], [units[id] for id in members if id in units])
    while memory.units and memory.units[-1] not in units:
        memory.units.pop()  # It was used up, or mined, or went with its city.
    if memory.units:
        return _move(view, memory, units[memory.units[-1]])
    return EndRound()


def _muster(view: View, memory: Memory) -> None:
    units = view.side.units
    duties = memory.duties = {id: memory.duties.get(id) or Duty() for id in units}
    _note_the_ground(view, memory)
    memory.turn, memory.homeless = view.public.turn, []
    memory.cities = {id: [] for id in view.side.cities}
    newest_city = max(view.side.cities, default=0)
    for id, duty in duties.items():
        if duty.home in memory.cities:
            memory.cities[duty.home].append(id)
        elif duty.home is not None or duty.newest_city < newest_city:
            memory.homeless.append(id)
    # Taken from the end. Scouts go first and sentries last, so that these hear what the others found.
    memory.units = sorted(
        units, key=lambda id: (view.spec(units[id]).surveys, units[id].tile != duties[id].post)
    )


def _note_the_ground(view: View, memory: Memory) -> None:
    """When a road or a canal comes or goes, what was found to be in or out of reach no longer holds."""
    features = view.side.features
    memory.mines = {tile: city for tile, city in memory.mines.items() if features[tile] == Feature.MINE}
    ground = crc32(features.translate(_WITHOUT_DEPOSITS))
    if ground != memory.ground:
        memory.ground = ground
        for duty in memory.duties.values():
            duty.in_reach, duty.newest_city = {}, 0


def _house(view: View, memory: Memory, unit: Unit) -> None:
    """A new unit belongs to the city that built it, and an orphan to the nearest that it can get to."""
    home = view.shelter(unit) or Ways(view, memory, unit).nearest_city()
    memory.duties[unit.id] = Duty(home.id if home else None, max(view.side.cities, default=0))
    if home:
        memory.cities[home.id].append(unit.id)


def _move(view: View, memory: Memory, unit: Unit) -> Command | None:
    command = Tactics(view, memory, unit).next_command()
    if command is not None and book.check(view, command):
        command = None
    is_saving_up = isinstance(command, Step) and movement.step_cost(view, unit, command.to) > unit.moves
    if command is None or is_saving_up or isinstance(command, GiveOrder):
        memory.units.pop()
    return command
