"""A constructor finishes the line that it is given, or stops with a true reason."""

from random import Random

import pytest

from rexqt.games.rex import lines
from rexqt.games.rex.commands import GiveOrder
from rexqt.games.rex.events import Interrupted, Lost
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import scanning
from rexqt.staff.orders import Trace
from tests.games.rex.scenes import skirmish


def trace(scene, start, end):
    unit = next(unit for unit in scene.side.units.values() if scene.view.spec(unit).lays)
    scene.do(GiveOrder(unit.id, Trace(tuple(lines.plan_line(scene.view, unit, start, end)))))
    return unit


def laid(scene, feature=Feature.RAIL):
    return [tile for tile, found in enumerate(scene.state.features) if found == feature]


def causes(scene):
    return [event.cause for event in scene.events(Interrupted)]


def test_rail_is_laid_from_underfoot_at_the_constructors_full_speed():
    scene = skirmish(".K0 . ^ , * . .")
    unit = trace(scene, 0, 6)
    scene.march()
    assert laid(scene) == [0, 1, 2, 3, 4]
    scene.march_for(1)
    assert (laid(scene), unit.order, causes(scene)) == (list(range(7)), None, [])


def test_road_is_laid_only_where_it_is_needed_and_canal_likewise():
    road, canal = skirmish(".O0 ^ . * ."), skirmish("~ .N0 . ~", beyond=",")
    trace(road, 0, 4)
    trace(canal, 0, 3)
    road.march_for(2)
    canal.march_for(2)
    assert (laid(road, Feature.ROAD), laid(canal, Feature.CANAL), causes(road) + causes(canal)) == (
        [1, 3],
        [1, 2],
        [],
    )


def test_a_line_runs_through_bases_and_along_what_is_laid():
    scene = skirmish(".C0 . .# .V0 . .C0")
    scene.add(scene.at(0), "rail_constructor")
    unit = trace(scene, 0, 5)
    scene.march_for(3)
    assert (laid(scene), unit.order, causes(scene)) == ([1, 2, 4], None, [])


def test_a_line_that_ends_at_a_base_ends_with_the_constructor_inside():
    scene = skirmish(".K0 . . .V0")
    unit = trace(scene, 0, 3)
    scene.march_for(3)
    assert (laid(scene), unit.inside, unit.order, causes(scene)) == ([0, 1, 2], scene.at(3).id, None, [])


def test_a_line_is_bent_round_a_deposit_that_is_found_on_the_way():
    scene = skirmish(".K0 . .g . .\n. . . . .")
    trace(scene, 0, 4)
    scene.march_for(4)
    assert (laid(scene), causes(scene)) == ([0, 1, 3, 4, 7], [])


def test_a_line_is_bent_round_an_enemy_base_that_has_come_to_light():
    scene = skirmish(".K0 . . .Vn . .\n. . . . . .")
    trace(scene, 0, 5)
    scanning.spot(scene.play(), scene.side, scene.at(3))
    scene.march_for(4)
    assert (laid(scene), causes(scene)) == ([0, 1, 2, 4, 5, 9], [])


@pytest.mark.parametrize(
    ("picture", "cause"), [(".K0 . .g .", "no_route"), (".K0 . . .g", "no_route"), (".K0 . .A0 .", "blocked")]
)
def test_a_line_that_cannot_be_finished_says_why(picture, cause):
    scene = skirmish(picture)
    trace(scene, 0, 3)
    scene.march_for(3)
    assert causes(scene) == [cause]


def test_a_constructor_that_runs_out_of_fuel_or_segments_says_so():
    dry, spent = (skirmish(".K0 . . . . .A0") for _ in range(2))
    trace(dry, 0, 4).fuel = 2
    trace(spent, 0, 4).charges = 3
    dry.march_for(1)
    spent.march_for(1)
    assert (laid(dry), causes(dry)) == ([0, 1, 2], ["dry"])
    assert (laid(spent), [event.fate for event in spent.events(Lost)]) == ([0, 1, 2], ["spent"])


def test_a_line_takes_the_short_way_across_the_seam():
    scene = skirmish(". .K0 . . . . . .", wrap=True)
    trace(scene, 1, 6)
    scene.march()
    assert laid(scene) == [0, 1, 6, 7]


@pytest.mark.parametrize("seed", range(60))
def test_every_line_ends_joined_up_or_with_a_reason(seed):
    luck, letter = Random(seed), "KON"[seed % 3]
    grounds = [*"........^*,~", ".g", "^m", "*=", ".#", ".V0", ".D0"]
    cells = [f".{letter}0", *(luck.choice(grounds) for _ in range(39))]
    scene = skirmish("\n".join(" ".join(cells[n : n + 10]) for n in range(0, 40, 10)), fog=seed % 2)
    view, unit = scene.view, scene.at(0)
    line = next(
        filter(None, (lines.plan_line(view, unit, luck.randrange(40), luck.randrange(40)) for _ in range(99)))
    )
    scene.do(GiveOrder(unit.id, Trace(tuple(line))))
    for _ in range(60):
        for _ in range(60):
            if command := next_march_command(view):
                scene.do(command)
        assert command is None
        if unit.order is None or unit.id not in view.side.units:
            break
        scene.next_turn()
    else:
        pytest.fail("it is still under orders")
    if not causes(scene) and not scene.events(Lost):
        assert line[-1] in joined(view, unit, line[0]) or not lines.is_served(view, unit, line[0])
        assert lines.is_served(view, unit, line[-1])


def joined(view, unit, start):
    tiles = [start]
    for tile in tiles:
        tiles += [n for n in view.grid.neighbours(tile) if n not in tiles and lines.is_served(view, unit, n)]
    return tiles
