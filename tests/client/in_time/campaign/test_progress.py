import pytest

from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.client.in_time.campaign.progress import VICTORIES, Victory, read_progress, record
from rexqt.core.text import BadInput

MARATHON, ZAMA, WATERLOO = BATTLES[:3]


def open_battles():
    return list(filter(read_progress().is_open, BATTLES))


def test_a_win_unlocks_the_next_battle_and_no_other():
    assert open_battles() == [MARATHON]
    record(MARATHON, Victory("easy", 100))
    assert open_battles() == [MARATHON, ZAMA]
    assert read_progress().next_battle == ZAMA


def test_the_best_score_is_the_highest_against_the_strongest_foes_beaten():
    for level, score in (("easy", 900), ("normal", 200), ("normal", 300), ("normal", 250)):
        record(MARATHON, Victory(level, score))
    assert read_progress().best(MARATHON) == Victory("normal", 300)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "victo', "JSON"),
        ('{"format": 2, "victories": {}}', "newer version"),
        ('{"format": 1, "victories": {"zama": {"easy": "many"}}}', "victories"),
    ],
)
def test_a_damaged_file_is_named_and_never_written_over(text, cause):
    VICTORIES.path.parent.mkdir(parents=True)
    VICTORIES.path.write_text(text)
    with pytest.raises(BadInput, match=f"in-time-campaign.json.*{cause}"):
        record(MARATHON, Victory("easy", 100))
    assert VICTORIES.path.read_text() == text
