from rexqt.core.game import Player, Setup
from rexqt.core.grid import SquareGrid
from rexqt.core.start import start_match
from rexqt.core.worldmap import UNKNOWN, Site, WorldMap
from rexqt.files.rules import load_rules, override
from rexqt.games.rex import opening
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import YIELDS
from rexqt.games.rex.rules.play import Play


def new_game(seats, changes=None):
    setup = Setup(tuple(Player(f"Seat {seat}") for seat in range(seats)), seed=3)
    return start_match(REX, override(REX, load_rules(REX), changes or {}), setup)[0]


def test_seats_fill_in_order_with_fixed_colours_and_the_neutral_player_is_red():
    for liveries in (["white", "red"], ["white", "black", "red"], ["white", "black", "yellow", "red"]):
        match = new_game(len(liveries) - 1)
        assert [standing.livery for standing in match.state.public.standings] == liveries
        assert (match.turn, match.to_act, REX.audit(match.rules, match.state)) == (1, 0, None)


def test_a_seat_starts_with_a_headquarters_two_guards_a_full_depot_and_scout_and_four_known_deposits():
    view = new_game(2).view(1)
    side = view.side
    (city,) = side.cities.values()
    assert (side.headquarters, view.guards(city), city.top_level) == (city.id, 2, 1)
    assert [(unit.kind, unit.fuel) for unit in view.contents(city)] == [
        ("fuel_depot", 450),
        ("hover_scout", 48),
    ]
    assert sorted(YIELDS[f] for f in side.features if f in YIELDS) == ["grain", "mineral", "mineral", "oil"]
    assert (*side.stock.values(), side.credits) == (20, 20, 20, 100)
    assert view.grid.area - side.terrain.count(UNKNOWN) == len(view.grid.within(city.tile, 3))


def test_the_first_round_begins_like_any_other():
    side = new_game(1).view(0).side
    assert (*side.stock.values(), side.credits) == (21, 22, 21, 105)
    assert [unit.moves for unit in side.units.values()] == [1, 6]


def test_the_start_follows_its_table():
    view = new_game(2, {"start": {"units": ["army"] * 2, "guards": 3, "stock": {"oil": 7}}}).view(1)
    assert [unit.kind for unit in view.side.units.values()] == ["army", "army"]
    assert (view.guards(*view.side.cities.values()), view.side.stock["oil"]) == (3, 7)


def neutral_levels(max_age, is_young):
    """The levels that 40 neutral cities reach before the game, if every attempt succeeds."""
    rules = override(REX, load_rules(REX), {"world.max_age": max_age, "research.neutral_success": 100})
    state = opening.empty_state(
        load_rules(REX), WorldMap("rex", SquareGrid(40, 1), bytearray(40)), ["Seat"], seed=1
    )
    for tile in range(40):
        opening.settle_neutral(Play(rules, state), Site(tile), is_young)
    assert not state.sides[-1].units
    return {city.top_level for city in state.sides[-1].cities.values()}


def test_a_neutral_city_has_had_up_to_ten_times_the_greatest_age_in_turns_of_research_and_built_nothing():
    assert neutral_levels(3, is_young=False) == {1, 2, 3}
    assert neutral_levels(10, is_young=False) == {1, 2, 3, 4, 5}
    assert neutral_levels(0, is_young=False) == neutral_levels(10, is_young=True) == {1}
