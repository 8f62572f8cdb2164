"""What `normal` does, a job to a scene. The Neutral Player is passive unless a scene says otherwise."""

import pytest
from msgspec import msgpack

from rexqt.core.game import HUMAN, Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.games.rex.ai.normal import Memory
from rexqt.games.rex.commands import Attack, Trade
from rexqt.games.rex.game import REX
from rexqt.games.rex.rules import economy, scanning
from rexqt.lab import headless
from tests.games.rex.scenes import Scene

NO_INCOME = {"cities.tax": 0, "start.stock.credits": 0}
"""So that it must make do with what the scene gives it."""


def scene_of(picture, rules=NO_INCOME, players=("normal",), **options):
    return Scene(picture, players=players, rules={"options.quick_victory": False, **rules}, **options)


def play(scene, turns):
    """Let the computers play some turns. Gives seat 0's commands, each with its turn."""
    match, last, commands = scene.match, scene.match.turn + turns, []
    submit = type(match).submit

    def record(command):
        if match.to_act == 0:
            commands.append((match.turn, command))
        return submit(match, command)

    match.submit = record
    while match.awaits_bot and match.turn < last:
        match.call_bot()
    assert match.refused == 0
    assert REX.audit(scene.rules, scene.state) is None
    return commands


def garrison(scene, city, **counts):
    return [scene.add(city, kind) for kind, count in counts.items() for _ in range(count)]


def show(scene, column, row=0):
    """Mark an enemy on seat 0's map, as a scout would have."""
    scanning.spot(scene.play(), scene.side, scene.at(column, row))


def plain(width, height, ground=".", **cells):
    """A picture of one ground, but for the cells given as `x3y1="~H0"`."""
    return "\n".join(" ".join(cells.get(f"x{x}y{y}", ground) for x in range(width)) for y in range(height))


def kinds_of(scene):
    return [unit.kind for unit in scene.side.units.values()]


def test_a_scout_surveys_the_range_of_its_city():
    scene = scene_of(plain(16, 7, x3y3=".C0", x0y0=".o", x6y6=".g", x12y3=".S0", x15y0=".Cn"))
    play(scene, 6)
    assert set(economy.deposits_in_range(scene.view)) == {scene.tile(0, 0), scene.tile(6, 6)}


def test_a_scout_finds_a_city_in_the_fog_and_keeps_out_of_its_range():
    scene = scene_of(plain(18, 5, x1y2=".C0", x14y2=".Cn"), fog=True)
    _, scout = garrison(scene, scene.at(1, 2), fuel_depot=1, hover_scout=1)
    play(scene, 8)
    assert scene.side.sightings[scene.tile(14, 2)].is_city
    assert scout.hits == scene.rules.objects["hover_scout"].hits


def test_a_thirsty_aircraft_comes_home_and_fills_up():
    scene = scene_of(plain(20, 1, "~", x0y0=".C0", x7y0="~G0", x19y0=".Cn"))
    garrison(scene, scene.at(0), fuel_depot=1)
    gunship = scene.at(7)
    gunship.fuel = 8
    play(scene, 3)
    assert (gunship.tile, gunship.fuel) == (scene.tile(0), 30)


def test_a_dry_city_builds_a_depot_for_its_units():
    scene = scene_of(plain(12, 1, x0y0=".C0", x11y0=".Cn"), rules={})
    army = scene.add(scene.at(0), "army", fuel=0)
    play(scene, 4)
    assert army.fuel > 0


def test_it_researches_as_soon_as_it_may():
    scene = scene_of(
        plain(12, 1, x0y0=".C0", x11y0=".Cn"), {"research.wait": [0, 9, 9, 9], "research.success": 100}
    )
    play(scene, 1)
    assert scene.at(0).top_level == 2


def test_it_buys_what_it_lacks_and_sells_what_piles_up():
    scene = scene_of(plain(12, 1, x0y0=".C0", x11y0=".Cn"), {"start.stock.oil": 0, "start.stock.mineral": 90})
    trades = [command for _, command in play(scene, 1) if isinstance(command, Trade)]
    assert trades == [Trade("oil", 1), Trade("mineral", -1)]


def test_too_few_troops_stay_at_home():
    scene = scene_of(plain(10, 5, x0y2=".C0", x9y2=".Cn"))
    armies = garrison(scene, scene.at(0, 2), army=1)
    show(scene, 9, 2)
    play(scene, 8)
    assert {army.tile for army in armies} == {scene.tile(0, 2)}


def test_the_vanguard_waits_for_the_rest_and_together_they_take_the_city():
    scene = scene_of(plain(16, 5, x0y2=".C0", x10y2=".T0", x15y2=".Cn"))
    vanguard = scene.at(10, 2)
    scene.at(15, 2).hits = 12
    garrison(scene, scene.at(0, 2), laser_tank=2)
    show(scene, 15, 2)
    attacks = [(turn, command.piece) for turn, command in play(scene, 12) if isinstance(command, Attack)]
    assert min(turn for turn, piece in attacks if piece == vanguard.id) >= 7
    assert scene.match.outcome.winner == 0


def test_it_attacks_across_the_seam_of_a_wrapped_map():
    scene = scene_of(plain(40, 3, x1y1=".C0", x34y1=".Cn"), wrap=True)
    garrison(scene, scene.at(1, 1), laser_tank=3)
    show(scene, 34, 1)
    play(scene, 8)
    assert scene.match.outcome.winner == 0


def test_it_fills_up_on_the_way_to_a_city_beyond_its_range():
    scene = scene_of(plain(40, 3, x0y1=".C0", x20y1=".C0", x39y1=".Cn"))
    garrison(scene, scene.at(0, 1), gunship=4)
    garrison(scene, scene.at(20, 1), fuel_depot=1)
    show(scene, 39, 1)
    play(scene, 12)
    assert scene.match.outcome.winner == 0


def test_it_ferries_troops_over_a_strait():
    scene = scene_of("""
        .   ~ ~ ~ ~ ~ ~ ~ . . . . .
        .   ~ ~ ~ ~ ~ ~ ~ . . . . .
        .C0 ~ ~ ~ ~ ~ ~ ~ . . . . .Cn
        .   ~ ~ ~ ~ ~ ~ ~ . . . . .
        .   ~ ~ ~ ~ ~ ~ ~ . . . . .
    """)
    garrison(scene, scene.at(0, 2), hydro_porter=1, laser_tank=3)
    show(scene, 12, 2)
    play(scene, 10)
    assert scene.match.outcome.winner == 0


def test_it_ships_aircraft_to_an_island_beyond_their_range():
    scene = scene_of(plain(30, 5, "~", x0y2=".C0", x29y2=".Cn"))
    garrison(scene, scene.at(0, 2), hydro_porter=1, gunship=4)
    show(scene, 29, 2)
    play(scene, 12)
    assert scene.match.outcome.winner == 0


def test_it_builds_a_porter_for_troops_that_cannot_cross():
    scene = scene_of(plain(12, 3, "~", x0y1=".C0", x10y0=".", x10y1=".", x10y2=".", x11y1=".Cn"), rules={})
    garrison(scene, scene.at(0, 1), fuel_depot=1, army=6)
    show(scene, 11, 1)
    play(scene, 1)
    assert scene.at(0, 1).lines["hydro"].job.kind == "hydro_porter"


def test_cannons_are_hauled_to_where_the_guards_cannot_answer():
    scene = scene_of(plain(12, 5, x0y2=".C0", x11y2=".Cn"))
    _, *cannons = garrison(scene, scene.at(0, 2), terra_porter=1, photon_cannon=3)
    show(scene, 11, 2)
    play(scene, 10)
    assert scene.match.outcome.winner == 0
    assert [cannon.hits for cannon in cannons] == [4, 4, 4]


def test_a_cruiser_shells_a_city_from_beyond_its_range():
    scene = scene_of(plain(12, 3, "~", x0y1=".C0", x3y1="~X0", x11y1=".Cn"))
    cruiser = scene.at(3, 1)
    show(scene, 11, 1)
    play(scene, 8)
    assert scene.match.outcome.winner == 0
    assert cruiser.hits == 28


def test_a_porter_brings_a_depot_to_a_stranded_unit():
    scene = scene_of(plain(24, 3, x0y1=".C0", x10y1=".T0", x23y1=".Cn"))
    garrison(scene, scene.at(0, 1), terra_porter=1, fuel_depot=2)
    tank = scene.at(10, 1)
    tank.fuel = 0
    play(scene, 7)
    assert tank.fuel > 0


def test_a_porter_leaves_a_depot_near_a_distant_target():
    scene = scene_of(plain(26, 3, x0y1=".C0", x25y1=".Cn"))
    garrison(scene, scene.at(0, 1), terra_porter=1, fuel_depot=2)
    show(scene, 25, 1)
    play(scene, 7)
    (depot,) = [unit for unit in scene.side.units.values() if unit.kind == "fuel_depot" and not unit.inside]
    assert 4 < scene.grid.distance(depot.tile, scene.tile(25, 1)) <= 8


def test_troops_come_to_the_aid_of_a_threatened_city():
    scene = scene_of(plain(20, 3, x0y1=".C0", x8y1=".C0", x11y1=".Tn", x11y0=".An", x19y1=".Cn"))
    garrison(scene, scene.at(0, 1), gunship=3)
    play(scene, 6)
    assert scene.side.record.units_destroyed == 2


def test_it_takes_the_city_of_another_seat():
    scene = scene_of(plain(9, 3, x0y1=".C0", x8y1=".C1"), players=("normal", "passive"))
    garrison(scene, scene.at(0, 1), laser_tank=3)
    show(scene, 8, 1)
    play(scene, 8)
    assert scene.match.outcome.winner == 0


def test_it_moves_a_lost_headquarters_to_its_best_guarded_city():
    scene = scene_of(".C1 . ~X0 ~ ~ .C0 . . . .C1 . .C1 . .Cn", players=(HUMAN, "normal"))
    scene.at(0).hits, scene.at(11).hits = 1, 12
    scene.do(Attack(scene.at(2).id, scene.tile(0)))
    scene.end_round()
    assert scene.state.sides[1].headquarters == scene.at(11).id


def test_it_builds_a_new_type_that_has_better_figures():
    walker = {
        "name": "Walker",
        "picture": "army",
        "tech": "terra",
        "surfaces": ["land"],
        "speed": 3,
        "fuel": 40,
    }
    walker |= {"hits": 9, "shots": 6, "hitting": 80, "being_hit": 40, "attack_range": 1, "cost": {"grain": 1}}
    scene = scene_of(plain(12, 3, x0y1=".C0", x11y1=".Cn"), {"objects.walker": walker})
    garrison(scene, scene.at(0, 1), fuel_depot=1)
    show(scene, 11, 1)
    play(scene, 3)
    assert "walker" in kinds_of(scene)
    assert "army" not in kinds_of(scene)


@pytest.mark.parametrize(
    ("picture", "rules"),
    [
        pytest.param(". . . . . . . . ~ .\n.C0 ~H0 ~B0 . .T0 .T0 .T0 . ~ .Cn", {}, id="landlocked port"),
        pytest.param(".C0 ~X0 ~Y0 ~Y0 ~D0 ~ ~ ~ ~ ~ .Cn", {}, id="blocked strait"),
        pytest.param(
            ".C0 .T0 .T0 .T0 .An . . . . .Cn",
            {"objects.army.being_hit": 0},
            id="an enemy that cannot be hurt",
        ),
    ],
)
def test_its_rounds_end_soon_when_it_can_get_nowhere(picture, rules):
    scene = scene_of(picture, NO_INCOME | rules)
    show(scene, scene.grid.width - 1, scene.grid.height - 1)
    for _ in range(10 * 60):
        scene.match.call_bot()
    assert scene.match.turn > 10
    assert scene.match.refused == 0


def test_a_game_saved_after_every_call_goes_as_one_played_straight():
    def start():
        return start_match(REX, load_rules(REX), Setup((Player("Rival", "normal"),), 3, 30, 20))[0]

    straight, saved = start(), start()
    headless.play(straight, 20)
    while saved.awaits_bot and saved.turn <= 20:
        saved.call_bot()
        saved.memories[0] = msgpack.decode(msgpack.encode(saved.memories[0]), type=Memory)
    assert straight.state.sides[0].record.cities_taken > 0
    assert saved.state_hash() == straight.state_hash()
