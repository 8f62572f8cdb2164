"""Each game's front, by the game's name."""

from rexqt.client.front import Front
from rexqt.client.in_time.front import TimeFront
from rexqt.client.invasion.front import InvasionFront
from rexqt.client.rex.front import RexFront
from rexqt.client.tau_seti.front import TauSetiFront

FRONTS: dict[str, type[Front]] = {
    "rex": RexFront,
    "invasion": InvasionFront,
    "tau-seti": TauSetiFront,
    "in-time": TimeFront,
}
