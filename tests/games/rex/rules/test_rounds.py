from rexqt.core.events import RoundBegan
from rexqt.games.rex.commands import EndRound, Produce
from rexqt.games.rex.game import REX
from rexqt.games.rex.rules import scanning
from tests.games.rex.scenes import Scene, skirmish


def test_a_turn_is_a_round_for_each_seat_in_order_and_the_neutral_players_last():
    scene = Scene(".C0 . . . .C1 . . . .C2 . . . .Cn", players=("human",) * 3, neutral="human")
    order = []
    for _ in range(5):
        order.append((scene.match.turn, scene.match.to_act))
        scene.do(EndRound())
    assert order == [(1, 0), (1, 1), (1, 2), (1, 3), (2, 0)]


def test_a_seat_can_do_nothing_outside_its_round():
    scene = Scene(".C0 . . . .C1", players=("human", "human"))
    assert str(REX.check(scene.match.view(1), EndRound())) == "It is not your round."


def test_a_round_opens_with_fuel_then_scans_then_repair_and_production_then_city_fire():
    scene = skirmish("~G0 .C0 . .An", neutral="human")
    city = scene.at(1)
    scene.do(Produce(city.id, "army"))
    scene.next_turn()
    scene.at(0).fuel = 1
    scene.add(city, "army", hits=3)
    scene.end_round()
    scene.step(scene.at(3), 2)
    scene.end_round()
    events = scene.match.inboxes[0].unseen
    opening = [type(event).__name__ for event in events[events.index(RoundBegan(3)) :]]
    assert opening[:6] == ["RoundBegan", "Lost", "Sighted", "Repaired", "Built", "Attacked"]


def test_what_is_collected_pays_for_a_waiting_job_in_the_same_round():
    scene = skirmish(".C0 .m")
    scanning.survey(scene.play(), scene.side, [1])
    scene.side.stock["mineral"] = 0
    scene.do(Produce(1, "army"))
    scene.next_turn()
    assert scene.at(0).lines["terra"].job.is_paid
