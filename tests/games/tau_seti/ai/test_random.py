from typing import get_args

from rexqt.games.tau_seti.commands import Command, Resign
from rexqt.games.tau_seti.game import TAU_SETI
from tests.games.tau_seti.scenes import BLUE, RED, Scene

ODD_RULES = (
    'modules.beam={name="Beam", code="BM", role="laser", mass=1, cost=0, most=3, range=300, damage=5}',
    "modules.srl.role=shield",
    "modules.lrl.role=engine",
    "modules.pdf.role=reactor",
    "bomb.modules={rct=3, eng=2, lrm=6}",
    "economy.repair_cost=0",
    "ground.modules_per_army=1",
    "limits.classes=8",
)


def brawl(*settings):
    """Two fleets, with hulks and bombs among them, meet over a contested base."""
    scene = Scene("limits.ships=9", *settings, controllers=("random", "random"))
    for seat in (BLUE, RED):
        for place, kind in enumerate(["dreadnought", "troopship", "frigate", "tug"]):
            scene.ship(kind, (351 + 2 * place, 352 + 5 * seat), seat)
            scene.army(1, seat)
        scene.ship("scout", (349, 353 + seat), seat, rct=0)
        scene.ship("bomb", (300, 320 + 60 * seat), seat)
    while scene.match.turn <= 14 and scene.match.to_act is not None:
        seat = scene.match.to_act
        while scene.match.to_act == seat:
            scene.match.call_bot()
        assert TAU_SETI.audit(scene.rules, scene.state) is None
    assert scene.match.refused == 0
    return scene


def test_it_gives_every_command_but_resigning():
    given = {type(command) for command in brawl().match.journal.commands(Command)}
    assert set(get_args(Command)) - given == {Resign}


def test_it_copes_with_edited_rules():
    assert all(side.record.modules_disabled for side in brawl(*ODD_RULES).state.sides)


def test_the_passive_player_only_ends_its_orders():
    match = Scene(controllers=("passive", "passive")).match
    for _ in range(4):
        match.call_bot()
    assert (match.turn, TAU_SETI.census(match.state)) == (3, (0, {}))
