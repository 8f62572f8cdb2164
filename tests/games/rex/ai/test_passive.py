from rexqt.games.rex.commands import Attack, ChooseHeadquarters, Command, EndRound
from tests.games.rex.scenes import Scene


def test_it_only_ends_its_rounds():
    scene = Scene(".C0 . . . .A1 .C1 . . .Cn", players=("human", "passive"))
    scene.next_turn(3)
    assert set(scene.match.journal.commands(Command)) == {EndRound()}


def test_it_chooses_a_new_headquarters_when_it_must():
    rules = {"objects.guard.being_hit": 100, "objects.laser_tank.hitting": 100}
    scene = Scene(".C0 . . .T0 .C1 . .C1 . .C1 . . .Cn", players=("human", "passive"), rules=rules)
    scene.at(4).hits = 1
    scene.do(Attack(scene.at(3).id, scene.tile(4)))
    scene.next_turn()
    assert ChooseHeadquarters(scene.at(6).id) in scene.match.journal.commands(Command)
    assert scene.match.refused == 0
