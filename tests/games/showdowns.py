"""Tiny scenes for two people, which are fought to a real end within ten turns."""

from msgspec import msgpack

from rexqt.core.dice import Cup, Dice
from rexqt.core.game import HUMAN
from rexqt.core.journal import Journal
from rexqt.games.invasion.commands import GiveOrder, SetCharter
from rexqt.games.invasion.forces import Forces
from rexqt.staff.charters import Charter
from rexqt.staff.missions import proposals
from rexqt.staff.missions.plans import SetMission
from rexqt.staff.orders import Patrol
from tests.games.in_time import scenes as in_time
from tests.games.invasion import scenes as invasion
from tests.games.rex import scenes as rex
from tests.games.tau_seti import scenes as tau_seti

LAST_TURN = 10


def _rex():
    picture = """
        .C0 .T0 .   . .A1 .C1
        .A0 .T0 .T0 . .   .
        .A0 .A0 .   . .   .
    """
    rules = {"start.guards": 1, "quick_victory": True}
    return rex.skirmish(picture.strip(), players=(HUMAN, HUMAN), rules=rules).match


def _invasion():
    drawing = """
        @0 A0 . . @2 . . . I1 @1
         I0 A0 . . . . . . .  .
    """
    changes = invasion.SURE_TO_WIN | {"players.3.defence": 1}
    return invasion.Scene(drawing, changes, players=(HUMAN, HUMAN, "passive"), known=True).match


def _tau_seti():
    scene = tau_seti.Scene("victory.points=20")
    for place in (97, 97), (96, 98), (98, 96):
        scene.ship("frigate", place)
    scene.ship("scout", (100, 100), tau_seti.RED)
    for seat in tau_seti.BLUE, tau_seti.RED:
        scene.fund(0, seat)
    return scene.match


def _in_time():
    scene = in_time.Scene("0 . . . 1", {"turn_limit": 3})
    scene.put(0, in_time.at(1), pieces=3)
    scene.put(1, in_time.at(4), pieces=1)
    return scene.match


def showdown(name):
    match = {"rex": _rex, "invasion": _invasion, "tau-seti": _tau_seti, "in-time": _in_time}[name]()
    match.journal = Journal(msgpack.encode(match.state))
    return match


class Duellists:
    """The first person plays to win, and the second at random. A call gives the next command."""

    def __init__(self):
        self.memories = {}

    def __call__(self, match):
        assert match.turn <= LAST_TURN
        seat = match.to_act
        bot = match.game.bots["random" if seat else "normal"]
        memory = self.memories.setdefault(seat, bot.memory(Cup(Dice.from_seed(seat, "person"))))
        return bot.play(match.view(seat), memory)


def play_locally(match, choose):
    while match.to_act is not None:
        if match.awaits_bot:
            match.call_bot()
        elif (command := choose(match)) is not None:
            assert match.submit(command) is None
    return match


def was_fought_out(match):
    commands = match.journal.commands(match.game.command_type)
    return match.outcome is not None and match.game.seat_kit.resignation not in commands


def staff_work():
    """A match, and the gesture that gives its first person an operation, a governor and a patrol."""
    drawing = """
        I0 I0 .  ~  ~ . . @n ~ ~ @1
         I0 I0 @0 T0 ~ . . .  ~ ~ .
        .  .  .  D0 ~ ~ ~ ~  ~ ~ ~
    """
    scene = invasion.Scene(drawing, invasion.SURE_TO_WIN, known=True)
    (home,), patrol = scene.view().side.cities, Patrol(scene.at(8, 2), scene.at(3, 2))
    return scene.match, [
        SetMission(1, proposals.propose(Forces(scene.view()), scene.at(7))),
        SetCharter(home, Charter(policy="navy")),
        GiveOrder(scene.unit("destroyer").id, patrol),
    ]
