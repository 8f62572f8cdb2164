"""How the war ends: on points, by resignation, or because nobody can score again.

An outcome's reason is "points", "resignation" or "stalemate".
"""

from copy import deepcopy

from rexqt.core.events import GameOver
from rexqt.core.game import Outcome
from rexqt.games.tau_seti.commands import Resign
from rexqt.games.tau_seti.rules import economy
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.space import is_within
from rexqt.games.tau_seti.state import SEATS
from rexqt.games.tau_seti.tables import Role
from rexqt.games.tau_seti.view import View


def resign(play: Play, command: Resign) -> None:
    end(play, Outcome(1 - play.side.seat, "resignation"))


def end(play: Play, outcome: Outcome) -> None:
    public = play.state.public
    public.outcome, public.records = outcome, [deepcopy(side.record) for side in play.state.sides]
    for seat in SEATS:
        play.tell(seat, GameOver(outcome))


def on_points(play: Play, first: int) -> Outcome | None:
    """Once both sides have fired. Equal totals go to the side that fired first."""
    standings = play.state.public.standings
    leader = max((first, 1 - first), key=lambda seat: standings[seat].points)
    return Outcome(leader, "points") if standings[leader].points >= play.rules.victory.points else None


def stalemate(play: Play) -> Outcome | None:
    return None if any(_may_score(play, seat) for seat in SEATS) else Outcome(None, "stalemate")


def _may_earn(view: View) -> bool:
    """Now, or from the repair bases that its armies might take."""
    own, side = view.public.standings[view.side.seat], view.side
    may_land = side.armies or any(kind.cost <= side.ru for kind in view.rules.armies.values())
    return economy.earnings(view.rules, own.multiplier, 1 if may_land else 0, 1, own.points) > 0


def _may_score(play: Play, seat: int) -> bool:
    """Whether a side has, or might yet get, a weapon and a way to bring it to bear. Doubt counts as hope."""
    rules, view = play.rules, play.view_of(seat)
    if _may_earn(view):
        return True
    own, can_repair = view.side.ships.values(), view.side.ru >= rules.economy.repair_cost

    def could_get(role: Role) -> bool:
        """By building, or by repairing a ship of its own or a prize."""
        prices = [rules.modules[key].cost for key in rules.roles[role]]
        reactor = min(rules.modules[key].cost for key in rules.roles["reactor"])
        is_afloat = any(rules.count(ship.design.modules, role) for ship in play.ships())
        return (can_repair and is_afloat) or any(view.side.ru >= reactor + price for price in prices)

    is_armed = any(ship.working(rules, weapon) for ship in own for weapon in rules.weapons)
    farthest = rules.longest_shot
    is_under_way = any(
        view.maxa(ship) or not ship.is_at_rest or is_within(farthest, ship.location, view.enemy_star_base)
        for ship in own
        if ship.is_powered(rules)
    )
    return (is_armed or could_get("laser") or could_get("missile")) and (is_under_way or could_get("engine"))
