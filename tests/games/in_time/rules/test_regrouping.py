from rexqt.games.in_time.commands import EndPhase, Move, Station, Swap
from tests.games.in_time.scenes import Scene, at

LEVY = ("levy",)


def test_two_units_in_a_hex_swap_pieces_and_an_emptied_one_vanishes():
    scene = Scene()
    first, second = scene.put(0, at(0), pieces=["archers", "levy"]), scene.put(0, at(0), pieces=["catapult"])
    scene.do(Swap(first.id, second.id, (0,), (0,)))
    assert (first.roster, second.roster) == (("levy", "catapult"), ("archers",))
    scene.do(Swap(first.id, second.id, (0, 1)))
    assert list(scene.view().side.units) == [second.id]


def test_no_swap_after_moving_with_a_static_defence_or_beyond_twelve():
    scene = Scene()
    army, late = scene.put(0, at(0)), scene.put(0, at(1))
    guard, sdu = scene.put(0, at(4)), scene.put(0, at(4), "sdu")
    small, full = scene.put(0, at(6)), scene.put(0, at(6), pieces=12)
    scene.do(Move(late.id, (at(0),)))
    assert "before either" in scene.refusal(Swap(army.id, late.id, (0,)))
    assert "cannot be changed" in scene.refusal(Swap(guard.id, sdu.id, (0,)))
    assert "at most 12" in scene.refusal(Swap(small.id, full.id, (0,)))
    assert "no such piece" in scene.refusal(Swap(full.id, small.id, (0, 0)))


def test_swapping_the_last_army_away_resets_a_capture():
    scene = Scene("C", value=30)
    army, staff, relief = scene.put(0, at(0)), scene.put(0, at(0), "headquarters"), scene.put(0, at(1))
    scene.pass_turns(2)
    scene.do(Swap(army.id, staff.id, (0,)), Move(relief.id, (at(0),)), EndPhase())
    assert scene.city(0).owner is None


def test_a_unit_changes_its_place_only_at_the_muster_and_where_it_could_have_been_bought():
    scene = Scene("0", is_mustering=True)
    unit = scene.put(0, at(0))
    scene.do(Station(unit.id, at(3)))
    assert unit.tile == at(3) and not unit.has_moved
    assert "within 3 hexes" in scene.refusal(Station(unit.id, at(4)))
    scene.pass_turns()
    assert "muster is over" in scene.refusal(Station(unit.id, at(2)))


def test_a_scenario_s_force_keeps_its_post_at_the_muster():
    wall = {"seat": 1, "unit": "sdu", "column": 9, "row": 1, "pieces": ["archers"]}
    scene = Scene("0", {"forces.wall": wall}, is_mustering=True)
    (unit,) = scene.view().side.units
    assert "keeps the post" in scene.refusal(Station(unit, at(1)))
