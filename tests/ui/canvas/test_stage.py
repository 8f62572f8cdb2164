import numpy as np
import pytest

from rexqt.core.grid import SquareGrid
from rexqt.ui.canvas import Burst, Call, Ping, Put, Shot, Slide
from rexqt.ui.counters import Counter
from rexqt.ui.motion import keep_still
from tests.ui.scenes import canvas_of, plain, screenshot

ARMY, CITY = Counter("army", "white"), Counter("city", "white", is_city=True)
HOME = 315


@pytest.fixture
def canvas(qtbot):
    canvas = canvas_of(qtbot, plain(SquareGrid(30, 20)))
    canvas.set_counters({HOME: ARMY})
    return canvas


def test_at_speed_0_steps_apply_in_order_before_play_returns(qtbot, canvas):
    seen = []
    steps = [
        Slide(ARMY, HOME, HOME + 1),
        Call(lambda: seen.append(dict(canvas.counters))),
        Put(HOME + 1, None),
    ]

    with qtbot.waitSignal(canvas.stage.finished, timeout=0):
        canvas.stage.play(steps)

    assert seen == [{HOME + 1: ARMY}]
    assert canvas.counters == {}
    assert not canvas.stage.is_playing


def test_a_unit_passes_through_a_city_and_leaves_it_standing(canvas):
    canvas.put(HOME + 1, CITY)

    canvas.stage.play([Slide(ARMY, HOME, HOME + 1, land=False), Slide(ARMY, HOME + 1, HOME + 2, lift=False)])

    assert canvas.counters == {HOME + 1: CITY, HOME + 2: ARMY}


def test_queued_steps_play_to_the_end(qtbot, canvas):
    canvas.stage.speed = 20

    with qtbot.waitSignal(canvas.stage.finished):
        canvas.stage.play([Slide(ARMY, HOME, HOME + 1), Shot(HOME + 1, HOME + 3, 3, 1)])
        canvas.stage.play([Burst(HOME + 3), Slide(ARMY, HOME + 1, HOME + 2)])
        assert canvas.stage.is_playing

    assert canvas.counters == {HOME + 2: ARMY}


def test_skip_applies_the_rest_and_finishes_once(canvas):
    finishes = []
    canvas.stage.finished.connect(lambda: finishes.append(True))
    canvas.stage.speed = 1
    canvas.stage.play([Slide(ARMY, HOME, HOME + 1), Ping(0), Slide(ARMY, HOME + 1, HOME + 2)])

    canvas.stage.skip()

    assert (canvas.counters, finishes, canvas.stage.is_playing) == ({HOME + 2: ARMY}, [True], False)


def test_a_call_may_queue_more_steps(canvas):
    order = []

    canvas.stage.play(
        [Call(lambda: canvas.stage.play([Call(lambda: order.append(2))])), Call(lambda: order.append(1))]
    )

    assert order == [1, 2]


def test_clearing_the_canvas_drops_what_was_still_to_come(canvas):
    canvas.stage.speed = 1
    canvas.stage.play([Ping(HOME), Put(HOME, CITY)])

    canvas.clear()
    canvas.stage.skip()

    assert (canvas.counters, canvas.stage.is_playing) == ({}, False)


@pytest.mark.parametrize("follow", [True, False])
def test_the_camera_follows_only_if_asked(canvas, follow):
    canvas.stage.play([Burst(0)], follow=follow)

    assert canvas.rect().contains(canvas.point_of(0)) == follow


@pytest.mark.parametrize("progress", [0.3, 0.7])
@pytest.mark.parametrize(
    "step",
    [
        Slide(ARMY, HOME, HOME + 1),
        Shot(HOME, HOME + 2, 9, 4),
        Shot(None, HOME, 1, 0),
        Burst(HOME),
        Ping(HOME),
    ],
)
def test_each_effect_can_be_seen(canvas, step, progress):
    still = screenshot(canvas)

    canvas.effect_layer.show_step(step, progress)

    assert (screenshot(canvas) != still).any()


@pytest.mark.parametrize("step", [Slide(ARMY, HOME, HOME + 1), Shot(HOME, HOME + 2, 3, 2), Ping(HOME)])
def test_with_reduced_motion_a_step_is_one_picture_that_shows_its_result(qapp, canvas, step):
    keep_still(qapp, True)
    canvas.stage.speed = 1
    canvas.select(HOME, blinks=True)
    before = screenshot(canvas)
    canvas.stage.play([step])
    first = screenshot(canvas)
    canvas.stage._clock.setCurrentTime(100)
    assert canvas.stage.is_playing and np.array_equal(screenshot(canvas), first)
    assert not np.array_equal(before, first)


def test_a_rest_lasts_until_events_are_handled_even_at_speed_0(qtbot, canvas):
    canvas.stage.rest()
    canvas.stage.play([Put(HOME, None)])
    assert canvas.stage.is_playing and canvas.counters

    with qtbot.waitSignal(canvas.stage.finished):
        pass

    assert not canvas.stage.is_playing and not canvas.counters
