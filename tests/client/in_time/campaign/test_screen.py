import pytest

from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.client.in_time.campaign.progress import VICTORIES, Victory, read_progress, record
from rexqt.core.game import HUMAN, Outcome
from tests.client.dialogs import button, key, push, strike
from tests.client.person import mentions, texts_in

MARATHON, ZAMA, *_, LAST_STAND = BATTLES


@pytest.fixture
def open_campaign(person):
    def answering(*answers):
        launcher = person.launch()
        person.push(launcher.cards["in-time"])
        person.push(launcher.ways["in-time"][0], answers)

    return answering


def test_the_first_battle_is_started_by_keyboard_and_opens_with_its_briefing(person, open_campaign):
    def set_out(screen):
        strike(screen.focusWidget(), "Return")
        strike(screen.focusWidget(), "Return")

    open_campaign(set_out)
    assert mentions(person.window.screen_card.texts(), "Marathon", "490 BC")
    assert [(player.name, player.controller) for player in person.match.players] == [
        ("Athens", HUMAN),
        ("Persia", "normal"),
    ]
    assert person.match.rules.scenario.in_campaign


def test_a_locked_battle_can_only_be_played_alone(person, open_campaign):
    record(MARATHON, Victory("normal", 321))

    def choose(screen):
        won, following, locked = (card.accessibleDescription() for card in screen.timeline.cards[:3])
        assert ("321" in won, following, locked) == (True, "Your next battle", "Locked until you win Zama")
        assert screen.timeline.chosen.battle == ZAMA
        push(screen.timeline.cards[2])
        assert not screen.fight.isEnabled()
        strike(screen.level, "Down")
        push(screen.alone)

    open_campaign(choose)
    assert [player.controller for player in person.match.players] == [HUMAN, "hard", "hard"]
    assert not person.match.rules.scenario.in_campaign


def test_damaged_progress_is_reported_and_starting_over_keeps_the_file(open_campaign):
    VICTORIES.path.parent.mkdir(parents=True)
    VICTORIES.path.write_text("{")

    def start_over(screen):
        assert mentions(texts_in(screen), "cannot be read", "in-time-campaign.json")
        assert not screen.fight.isEnabled()
        push(screen.reset)
        assert screen.fight.isEnabled()
        screen.reject()

    open_campaign(start_over, button("Start over"))
    assert VICTORIES.path.with_suffix(".json.old").read_text() == "{"
    assert read_progress().next_battle == MARATHON


def test_winning_the_last_battle_shows_the_ending_and_then_the_campaign(themed, person):
    match, _ = LAST_STAND.plan(HUMAN, "easy", 1, in_campaign=True).start()
    match.state.public.outcome = Outcome(0, "objective_taken")
    person.client.play(match)
    person.wait()

    assert all(each.width() >= each.sizeHint().width() for each in person.window.screen_card.buttons)

    def read_ending(ending):
        assert mentions(texts_in(ending), "greatest commander")
        ending.accept()

    def look_back(screen):
        assert screen.ending.isVisible()
        key("Esc")(screen)

    person.push(person.window.screen_card.buttons[0], [read_ending, look_back])
