from msgspec import msgpack

from rexqt.staff.dockets import Docket
from rexqt.staff.missions.plans import Operation

RAID = Operation(target=1, rendezvous=2, units=(4, 2))


def test_a_mission_moves_as_one_in_the_place_of_its_first_unit():
    docket, asked = Docket(), []
    docket.call_up([1, 2, 3, 4], {1: RAID})
    while docket.parties:
        docket.next_command(asked.append)
        docket = msgpack.decode(msgpack.encode(docket), type=Docket)
    assert asked == [[1], [4, 2], [3]]


def test_a_party_whose_command_is_never_carried_out_is_given_up():
    docket = Docket()
    docket.call_up([1, 2], {})
    given = list(iter(lambda: docket.next_command(lambda party: party[0]), None))
    assert set(given) == {1}
    assert docket.parties == [[2]]
