"""Invasion Force in the conformance suite."""

from rexqt.core.dice import Dice
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion import marching
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.rules import journeys, odds, routes, sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import Mine
from tests.games.trial import Trial


def _meddle(match, seat, random, is_hidden):
    """Change the rivals' units, cities and mines, and the ground, wherever `is_hidden` allows."""
    state, play = match.state, Play(match.rules, match.state)
    rivals = [side for side in state.sides if side.seat != seat and side.cities]
    for side in rivals:
        side.units_made += random.randrange(1, 9)
        side.record.cities_lost += 1
        for unit in list(side.units.values()):
            is_watched = side.board.get(unit.tile) == [unit.id] and any(
                play.view_of(other).enemy_at(unit.tile) for other in state.sides
            )
            if unit.id in side.units and is_hidden(unit.tile) and not is_watched and random.random() < 0.5:
                play.remove(unit)
        for city in side.cities.values():
            if is_hidden(city.tile):
                city.progress -= 1
                play.create(side, match.rules.combat.militia, city.tile)
                sight.look_around(play, side, city.tile)
    for tile in filter(is_hidden, range(play.grid.area)):
        if all(side.terrain[tile] == UNKNOWN for side in state.sides) and tile not in state.neutral:
            state.terrain[tile], state.roads[tile] = random.choice(list(Terrain)), random.randrange(2)
        elif rivals and tile not in state.mines and not play.city_at(tile) and random.random() < 0.1:
            state.mines[tile] = rivals[0].mines[tile] = Mine(rivals[0].seat, random.choice(("land", "sea")))


def disguise(match, seat, random):
    match.state.dice = Dice(random.randbytes(16))
    _meddle(match, seat, random, lambda tile: True)


def disguise_out_of_sight(match, seat, random):
    side, grid = match.state.sides[seat], match.state.public.grid
    near = {tile for held in (*side.board, *side.cities) for tile in grid.within(held, 2)}
    _meddle(match, seat, random, lambda tile: tile not in near)


def previews(view, random):
    shown = [[unit.id for unit in journeys.endangered(view)], marching.next_march_command(view)]
    for unit in list(view.side.units.values())[:3]:
        route = journeys.itinerary(view, unit, random.choice(view.grid.within(unit.tile, 6)))
        shown.append(route and routes.timetable(view, unit, route))
        for tile in (*view.side.sightings, *view.side.towns):
            shown.append((odds.attack_odds(view, unit, tile), list(odds.doubts(view, tile))))
    return shown


TRIAL = Trial(
    rules={"cities.industry": 300, "world.cities": 120},
    size=(24, 18),
    turns=16,
    stride=17,
    disguise=disguise,
    disguise_out_of_sight=disguise_out_of_sight,
    previews=previews,
    fighters=lambda rules: rules.units,
)
