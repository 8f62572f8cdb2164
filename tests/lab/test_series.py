import multiprocessing

import pytest
from msgspec import structs

from rexqt.core.text import BadInput
from rexqt.files.maps import read_map
from rexqt.files.rules import load_rules
from rexqt.lab.series import Plan, play_series
from tests.files.matches import REX, SAMPLES, small_setup


def test_other_processes_play_the_same_games_in_the_same_order():
    rules, world = load_rules(REX, None, ["cities.tax=9"]), read_map(SAMPLES / "format-1.rexmap")
    plan = Plan(REX, rules, small_setup("random", seed=5), world)
    here, apart = (
        [(result.report.seed, result.report.state_hash) for result in play_series(plan, 3, 2, jobs)]
        for jobs in (1, 2)
    )
    assert here == apart
    assert [seed for seed, _ in here] == [5, 6, 7]


def test_bad_input_comes_back_from_a_worker_and_leaves_no_process():
    plan = Plan(REX, load_rules(REX), structs.replace(small_setup("passive"), preset="moon"))
    with pytest.raises(BadInput, match="no preset called 'moon'"):
        list(play_series(plan, 4, 1, jobs=2))
    assert multiprocessing.active_children() == []
