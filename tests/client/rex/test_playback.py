import pytest

from rexqt.client import preferences
from rexqt.client.rex import board, playback
from rexqt.core.dice import Cup, Dice
from rexqt.games.rex.game import REX
from rexqt.ui.canvas import Put, Slide
from tests.games.rex.scenes import Scene, skirmish, watchful

BATTLEFIELD = """
.C0 .A0 .   .A1 .C1 .   .An
.T0 .L0 .   .T1 .S1 .   .Cn
.S0 .A0 .   .L1 .A1 .   .Tn
~H0 ~   ~B1 ~   ~F1 ~   ~Bn
.C0 .D0 .G0 .   .D1 .C1 .Cn
"""


def pieces(counters):
    return {tile: (counter.picture, counter.livery, counter.health) for tile, counter in counters.items()}


def played_forward(view, events):
    shown = playback.wound_back(view, events)
    for step in (step for event in events for step in playback.steps_of(view, event)):
        match step:
            case Slide(counter, start, end, lift, land):
                shown |= ({start: None} if lift else {}) | ({end: counter} if land else {})
            case Put(tile, counter):
                shown[tile] = counter
    return {tile: counter for tile, counter in shown.items() if counter}


@pytest.mark.parametrize("seed", range(12))
def test_the_map_wound_back_and_played_forward_is_the_view(qapp, seed):
    scene = Scene(BATTLEFIELD, players=("human", "random"), neutral="neutral", seed=seed)
    match, bot = scene.match, REX.bots["random"]
    memory = bot.memory(Cup(Dice.from_seed(seed, "person")))
    while match.to_act == 0 and match.turn < 12:
        if command := bot.play(scene.view, memory):
            match.submit(command)
        while match.awaits_bot and not REX.is_out(match.state, 0):
            match.call_bot()
        if match.outcome:
            break  # The fog lifts, which is no event.
        events = match.inboxes[0].collect()
        assert pieces(played_forward(scene.view, events)) == pieces(board.counters(scene.view)), events


@pytest.fixture
def raid(person):
    """A person has sat down to watch, at normal speed, a rival's tank drive up."""
    rules = watchful("army", "laser_tank")
    scene = skirmish(".C0 . . . .A0 . .T1 . . . .C1", players=("human", "human"), rules=rules)
    scene.end_round()
    scene.step(scene.at(6), 5)
    scene.attack(scene.at(5), 4)
    scene.end_round()
    preferences.ANIMATION_SPEED.set(1)
    person.play(scene)
    person.is_patient = False
    person.press("Return")
    assert person.canvas.stage.is_playing
    return scene


@pytest.mark.parametrize("way", ["Space", "Return", "Esc", "click", "button"])
def test_playback_is_skipped_and_nothing_more_is_done(person, raid, way):
    before = person.match.state_hash()
    if way == "click":
        person.click(3)
    elif way == "button":
        person.push(person.front.top_bar.next)
    else:
        person.press(way)
    assert not person.canvas.stage.is_playing and person.match.state_hash() == before
    assert person.canvas.counters == board.counters(person.view)


def test_playback_runs_to_its_end_by_itself(person, raid):
    person.canvas.stage.speed = 30
    person.qtbot.waitUntil(lambda: not person.canvas.stage.is_playing)
    assert person.canvas.counters == board.counters(person.view)
    assert person.sees("Laser Tank", "Army", within=person.window.docks["log"])


def test_the_speed_is_chosen_from_the_menu_and_kept(person):
    person.play(skirmish(".C0 ."))
    person.choose("animate_fast")
    person.play(skirmish(".C0 ."))
    assert person.canvas.stage.speed == 3 and person.window.commands["animate_fast"].isChecked()
