import pytest

from rexqt.games import GAMES
from tests.client.pupil import Pupil
from tests.client.reading import mentions


@pytest.fixture
def pupil(qtbot):
    pupil = Pupil(qtbot)
    yield pupil
    print(*pupil.read, sep="\n")
    pupil.go_home()


@pytest.mark.parametrize("prefers_keys", [False, True], ids=["mouse", "keys"])
@pytest.mark.parametrize("game", GAMES)
def test_following_the_prompts_wins_the_tutorial(pupil, game, prefers_keys):
    pupil.prefers_keys = prefers_keys
    pupil.enrol(game)
    pupil.follow()
    assert mentions(pupil.card, "You have won the tutorial")
