"""What a guest's moves cost with a large view: bytes, CPU at both ends, and round trips."""

from statistics import median
from time import process_time

from msgspec import msgpack

from rexqt.core.game import Player, Setup
from rexqt.core.seatkit import Marching
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.games.invasion.commands import GiveOrder
from rexqt.games.invasion.rules.play import Play
from rexqt.net.messages import read_report
from rexqt.net.mirror import Mirror
from rexqt.net.table import Table
from rexqt.staff.orders import GoTo, Standby

UNITS = 500


def large_match():
    """Invasion Force at 150x100, all of it charted, with infantry on every fourth hex of open ground."""
    game, players = GAMES["invasion"], (Player("One"), Player("Two"))
    match, _ = start_match(game, load_rules(game), Setup(players, 1, 150, 100))
    state, play, kind = match.state, Play(match.rules, match.state), match.rules.combat.militia
    side, view = state.sides[0], match.view(0)
    side.terrain[:] = state.terrain
    free = [t for t in range(play.grid.area) if view.entry(kind, t, t) and not play.city_at(t)]
    for tile in free[::4][:UNITS]:
        unit = play.create(side, kind, tile)
        unit.moves = view.allowance(unit)
    return match


def main():
    match, wire = large_match(), []
    table = Table(match, lambda _, report: wire.append(msgpack.encode(report)))
    table.join(0)
    mirror = Mirror(read_report(wire[0]))
    mirror.take([read_report(wire[-1])])
    print(f"{len(mirror.view.side.units)} units; joining takes {sum(map(len, wire))} bytes")

    def act(*steps):
        began = process_time()
        table.hear(0, mirror.act(steps))
        while table.has_work:
            table.work()
        answered = process_time()
        mirror.take([read_report(wire[-1])])
        return len(wire[-1]), 1000 * (answered - began), 1000 * (process_time() - answered)

    view, line = mirror.view, "{:.0f} bytes, host {:.1f} ms, guest {:.1f} ms"
    units = list(view.side.units.values())
    costs = [act(GiveOrder(unit.id, Standby())) for unit in units[:50]]
    print("One order:", line.format(*map(median, zip(*costs, strict=True))))
    orders = [GiveOrder(unit.id, GoTo(unit.tile + 2)) for unit in units]
    act(*(order for order in orders if not match.game.check(view, order)))
    before = match.journal.length
    cost = line.format(*act(Marching()))
    print(f"{match.journal.length - before} commands of standing orders in one round trip: {cost}")


if __name__ == "__main__":
    main()
