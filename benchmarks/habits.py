"""How often do Invasion Force's computers do each thing in real games? Exits 1 if a command is refused.

    python benchmarks/habits.py [PLAYERS [GAMES [SETTING]...]]

The players are `normal,hard` unless others are named. A setting is as for `--set`.
"""

import sys
from collections import Counter
from collections.abc import Iterator

from rexqt.core.game import PieceId, Player
from rexqt.core.grid import Tile
from rexqt.core.inbox import Inbox
from rexqt.core.match import AnyMatch
from rexqt.core.start import usual_setup
from rexqt.files.rules import load_rules
from rexqt.games.invasion import events
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.lab.series import Plan

FIRST_SEED = 2001
LAST_TURN = 250
LONG_HALT = 30
"""Turns in one hex, after which a unit that has not dug in counts as idle."""


def deeds(view: View, event: events.InvasionEvent) -> Iterator[str]:
    match event:
        case events.Built(unit):
            yield f"built: {unit.kind}"
        case events.Battle(attacker, defender, manner) if attacker.owner == view.side.seat:
            if manner == "strike" and view.spec(attacker).is_ship:
                yield "bombardments"
            if view.spec(defender).submerges:
                yield "attacks on submarines"
        case events.Moved(unit, origin):
            carriers = [
                view.spec(other) for other in view.stack(origin) if unit.kind in view.spec(other).carries
            ]
            if carriers and origin not in view.side.cities:
                is_ship = carriers[0].is_ship
                yield (
                    f"take-offs from {'ships' if is_ship else 'bases'}"
                    if view.spec(unit).flies
                    else "landings"
                )
        case events.Explored(tiles) if any(view.spec(unit).is_ship for unit in neighbours(view, tiles[0])):
            yield "sightings of new ground by sea"
        case events.MineLaid(unit):
            yield f"mines laid: {view.spec(unit).domain}"
        case events.Fortified() | events.BaseBuilt() | events.Crashed():
            yield type(event).__name__


def neighbours(view: View, tile: Tile) -> list[Unit]:
    return [unit for other in view.grid.neighbours(tile) for unit in view.stack(other)]


def postures(view: View, halts: dict[PieceId, tuple[Tile, int]]) -> Iterator[str]:
    """`halts` keeps where each unit is, and since what turn."""
    for unit in view.side.units.values():
        spec, turn = view.spec(unit), view.public.turn
        if unit.id not in halts or halts[unit.id][0] != unit.tile:
            halts[unit.id] = unit.tile, turn
        if turn - halts[unit.id][1] == LONG_HALT and not (unit.is_fortified or spec.is_base or unit.inside):
            yield f"idle: {spec.domain}"
        if spec.is_ship and any(view.spec(each).domain == "land" for each in view.cargo(unit)):
            yield "turns of laden ferries"
            if any(
                view.spec(other).is_ship and not view.spec(other).carries
                for other in neighbours(view, unit.tile)
            ):
                yield "turns of laden ferries, escorted"


def watch(match: AnyMatch, counts: list[Counter[str]]) -> None:
    match.watched = {seat: Inbox() for seat in range(len(counts))}
    halts: list[dict[PieceId, tuple[Tile, int]]] = [{} for _ in counts]
    while (seat := match.to_act) is not None and match.turn <= LAST_TURN:
        match.call_bot()
        view, unseen = match.view(seat), match.watched[seat].unseen
        counts[seat].update(deed for event in unseen for deed in deeds(view, event))
        unseen.clear()
        if match.to_act != seat:
            counts[seat].update(postures(view, halts[seat]))


def main(players: str = "normal,hard", games: str = "4", *settings: str) -> int:
    bots = players.split(",")
    setup = usual_setup(INVASION, (Player(f"Seat {seat}", bot) for seat, bot in enumerate(bots)), FIRST_SEED)
    plan = Plan(INVASION, load_rules(INVASION, settings=settings), setup)
    counts, refused = [Counter[str]() for _ in bots], 0
    for index in range(int(games)):
        match, _ = plan.start(index)
        watch(match, counts)
        refused += match.refused
    print(f"{games} games, {refused} refused".ljust(36), *(f"{bot:>8}" for bot in bots))
    for deed in sorted(set[str]().union(*counts)):
        print(f"{deed:36}", *(f"{count[deed]:8}" for count in counts))
    return int(refused > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
