"""Seeded scenes of a defended city overseas, with forces enough to take it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from rexqt.core.game import HUMAN
from rexqt.games.invasion.forces import Forces as InvasionForces
from rexqt.games.rex.forces import Forces as RexForces
from rexqt.games.rex.rules import scanning
from rexqt.staff.missions.plans import MissionNews
from tests.games.invasion import scenes as invasion
from tests.games.rex import scenes as rex


class Chart:
    """Two ragged coasts, west and east, with islets in the sea between."""

    def __init__(self, seed, rough):
        self.random = random = Random(seed)
        self.width, self.height = random.randint(24, 36), 2 * random.randint(6, 9)
        self.cells, self.west, self.east, self.sea, self.coast = {}, [], [], [], set()
        west, east = 6, self.width - 8
        for row in range(self.height):
            west = min(8, max(4, west + random.randint(-1, 1)))
            east = min(self.width - 6, max(self.width - 10, east + random.randint(-1, 1)))
            self.coast |= {(west, row), (east, row)}
            for column in range(self.width):
                is_sea = west < column < east
                is_islet = west + 2 < column < east - 2 and random.random() < 0.06
                ground = random.choice(rough) if random.random() < 0.2 else "."
                self.cells[column, row] = "~" if is_sea and not is_islet else ground
                if not is_islet:
                    (self.sea if is_sea else self.west if column <= west else self.east).append((column, row))

    def put(self, piece, places, is_wanted=lambda column, row: True):
        place = self.random.choice([at for at in places if len(self.cells[at]) == 1 and is_wanted(*at)])
        self.cells[place] = ("~" if self.cells[place] == "~" else ".") + piece
        return place

    def near(self, place, radius):
        return lambda column, row: max(abs(column - place[0]), abs(row - place[1])) <= radius

    def is_coast(self, column, row):
        return (column, row) in self.coast

    def __str__(self):
        rows = ([self.cells[column, row] for column in range(self.width)] for row in range(self.height))
        return "\n".join(map(" ".join, rows))


def rex_scene(seed, rival="neutral"):
    """The city has its guards and one to three armies. Our tanks are between half full and full."""
    chart = Chart(seed, "^,*")
    random = chart.random
    home = chart.put("C0", chart.west, chart.is_coast if seed % 3 else lambda column, row: column < 4)
    city = chart.put("Cn", chart.east, chart.is_coast if seed % 2 else lambda column, row: True)
    for _ in range(random.randint(1, 3)):
        chart.put("An", chart.east, chart.near(city, 2))
    for piece in "A" * random.randint(11, 14) + "T" * random.randint(0, 3):
        chart.put(f"{piece}0", chart.west)
    for piece in "HH" + random.choice(("", "B", "Y", "BY")):
        chart.put(f"{piece}0", chart.sea, lambda column, row: column < 13)
    scene = rex.Scene(str(chart), neutral=rival, rules={"quick_victory": False}, seed=seed)
    for unit in scene.side.units.values():
        unit.fuel = random.randint(unit.fuel // 2, unit.fuel)
    for _ in range(2):
        scene.add(scene.at(*home), "fuel_depot")
    for enemy in (*scene.state.sides[-1].cities.values(), *scene.state.sides[-1].units.values()):
        scanning.spot(scene.play(), scene.side, enemy, is_known=True)
    scene.restart_journal()
    return scene, scene.tile(*city)


def invasion_scene(seed, rival="normal"):
    """The city has its militia and one to three unseen units. Stacking is off in one scene of three."""
    chart = Chart(seed, "fhmrw")
    random = chart.random
    chart.put("@0", chart.west, chart.is_coast if seed % 3 else lambda column, row: column < 4)
    city = chart.put("@1", chart.east, chart.is_coast if seed % 2 else lambda column, row: True)
    for _ in range(random.randint(1, 3)):
        chart.put(random.choice(("I1", "I1", "A1")), chart.east, chart.near(city, 2))
    for piece in "I" * random.randint(11, 14) + "A" * random.randint(1, 4):
        chart.put(f"{piece}0", chart.west)
    for piece in "TTT" + random.choice(("", "D", "C", "DC")):
        chart.put(f"{piece}0", chart.sea, lambda column, row: column < 13)
    changes = invasion.NO_STACKING if seed % 3 == 1 else None
    scene = invasion.Scene(str(chart), changes, players=(HUMAN, rival), seed=seed, known=True)
    return scene, scene.at(*city)


class Theatre(NamedTuple):
    scene: Callable
    forces: Callable


THEATRES = {"rex": Theatre(rex_scene, RexForces), "invasion": Theatre(invasion_scene, InvasionForces)}


def reports(scene):
    return [event.report for event in scene.events(MissionNews)]


def carry_on(scene, turns, until=lambda: False):
    """March and end turns until no mission is running."""
    missions = scene.match.view(0).side.missions
    for _ in range(turns):
        scene.march()
        if scene.match.outcome or until() or all(mission.is_paused for mission in missions.values()):
            return
        scene.next_turn()
