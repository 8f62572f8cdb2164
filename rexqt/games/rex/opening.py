"""From a furnished map to the first round."""

from collections.abc import Sequence

from rexqt.core.dice import Dice
from rexqt.core.grid import SquareGrid
from rexqt.core.worldmap import UNKNOWN, Region, Site, WorldMap
from rexqt.games.rex.ground import INFRASTRUCTURE, RESOURCES, YIELDS, Feature
from rexqt.games.rex.rules import cities, economy, research, rounds, scanning
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import (
    LIVERIES,
    NEUTRAL_LIVERY,
    Broker,
    Market,
    Public,
    Record,
    Side,
    Standing,
    State,
)
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world import Furnished

NEUTRAL_NAME = "Neutral Player"


def first_round(rules: Rules, furnished: Furnished, names: Sequence[str], seed: int) -> State:
    world = furnished.world
    play = Play(rules, empty_state(rules, world, names, seed))
    for side, start in zip(play.state.sides, world.starts, strict=False):
        settle_seat(play, side, start)
    if rules.options.regions:
        for side, region in zip(play.state.sides, world.regions, strict=False):
            settle_region(play, side, region, world.cities)
    for site in world.cities:
        if play.occupant(site.tile) is None:
            settle_neutral(play, site, is_young=site.tile in furnished.young)
    rounds.begin_round(play)
    return play.state


def empty_state(rules: Rules, world: WorldMap, names: Sequence[str], seed: int) -> State:
    """The ground and the sides, with nothing on the board. The Neutral Player knows the terrain."""
    grid = world.grid
    assert isinstance(grid, SquareGrid)
    features = bytearray(grid.area)
    for tile, feature in world.features.items():
        features[tile] = Feature[feature.upper()]
    standings = [Standing(name, livery) for name, livery in zip(names, LIVERIES, strict=False)]
    standings.append(Standing(NEUTRAL_NAME, NEUTRAL_LIVERY))
    sides = [
        Side(
            seat=seat,
            stock=dict.fromkeys(RESOURCES, 0),
            terrain=bytearray([UNKNOWN]) * grid.area,
            features=bytearray(grid.area),
            surveyed=bytearray(grid.area),
            record=Record(),
        )
        for seat in range(len(standings))
    ]
    neutral = sides[-1]
    neutral.is_neutral = True
    neutral.terrain = bytearray(world.terrain)
    neutral.features = bytearray(feature if feature in INFRASTRUCTURE else 0 for feature in features)
    market = Market(dict.fromkeys(RESOURCES, rules.market.opening_packs))
    public = Public(grid, standings, city_count=len(world.cities) + len(world.starts), market=market)
    dice = Dice.from_seed(seed, "rex")
    return State(
        public, dice, bytearray(world.terrain), features, sides, contacts=[{} for _ in sides], broker=Broker()
    )


def settle_seat(play: Play, side: Side, start: Site) -> None:
    """A headquarters with its guards, stock, first units and known deposits."""
    rules, table = play.rules, play.rules.start
    city = cities.found(play, side, start.tile, start.name, table.guards)
    (side.stock if rules.options.pooled else city.stock).update(table.stock.resources)
    side.credits = table.stock.credits
    for kind in table.units:
        play.create(city, kind).fuel = rules.objects[kind].fuel
    side.record.ledger = {"opening": economy.holdings(side)}
    scanning.reveal(play, side, play.grid.within(city.tile, max(1, play.spec(city).scan_range)))
    if rules.options.regions:
        return  # `settle_region` shows it all of its deposits.
    in_range = play.grid.within(city.tile, rules.cities.collection_range)
    in_range.sort(key=lambda tile: play.grid.distance(tile, city.tile))
    for resource, count in table.deposits.items():
        deposits = [tile for tile in in_range if YIELDS.get(play.state.features[tile]) == resource]
        scanning.survey(play, side, deposits[:count])


def settle_region(play: Play, side: Side, region: Region, sites: Sequence[Site]) -> None:
    """The cities in it are the seat's, and its ground and deposits are known."""
    tiles = dict.fromkeys(region.tiles(play.grid))
    scanning.reveal(play, side, tiles)
    scanning.survey(play, side, tiles)
    for site in sites:
        if site.tile in tiles:
            city = cities.found(play, side, site.tile, site.name, play.rules.start.guards)
            scanning.reveal(play, side, play.grid.within(city.tile, max(1, play.spec(city).scan_range)))


def settle_neutral(play: Play, site: Site, is_young: bool) -> None:
    """A neutral city, with the research of however many turns it has stood."""
    city = cities.found(play, play.state.sides[-1], site.tile, site.name, play.rules.start.guards)
    age = 0 if is_young else play.state.dice.roll(10 * play.rules.world.max_age + 1, "age", city.key)
    for line in city.lines.values():
        line.research_turn -= age
    for turn in range(play.turn - age, play.turn):
        research.advance_neutral(play, city, turn)
