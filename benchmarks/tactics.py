"""How often do Tau Seti's computer players do each thing that they should, and each that they should not?

    python benchmarks/tactics.py [GAMES [PLAYER,RIVAL [SETTING]...]]

Gives the first player's totals over the games, of which every other has the seats swapped.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from copy import deepcopy
from time import process_time
from typing import Any

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.games.tau_seti import events
from rexqt.games.tau_seti.ai.memory import Memory, Refit
from rexqt.games.tau_seti.game import TAU_SETI
from rexqt.games.tau_seti.ships import Ship
from rexqt.games.tau_seti.space import QUADRANT, is_within
from rexqt.games.tau_seti.view import View

FIRST_SEED = 2001
LAST_TURN = 400
PAIRS = ("hard,normal", "normal,hard")

Fleet = Mapping[Any, Ship]


def fighting(view: View) -> Iterator[str]:
    """What the side's guns and armies did in the last resolution."""
    seat, firers = view.side.seat, dict[int, set[int]]()
    for event in view.side.resolution:
        match event:
            case events.Skirmish(shots=shots):
                is_backed = any(shot.seat == seat and shot.support for shot in shots)
                yield f"turns of ground battle {'with' if is_backed else 'without'} laser support"
            case events.Scored(seat=scorer) if scorer == seat:
                yield "volleys at the enemy star base"
            case events.Volley(firer=firer, harm=harm) if firer and firer.seat == seat:
                firers.setdefault(harm.ship.number, set()).add(firer.number)
                if is_within(QUADRANT, firer.location, view.star_base):
                    yield "volleys in defence of its star base"
                if harm.ship.is_bomb:
                    yield "volleys at G Bombs"
            case events.Blast(seat=owner, harms=harms) if owner == seat:
                yield "blasts of its own G Bombs"
                for harm in harms:
                    yield f"{'its own' if harm.ship.seat == seat else 'enemy'} ships caught in those blasts"
            case events.Blast(harms=harms) if any(harm.ship.seat == seat for harm in harms):
                yield "enemy blasts that caught it"
    yield from ("targets shared by several ships" for each in firers.values() if len(each) > 1)


def chores(view: View) -> Iterator[str]:
    seat = view.side.seat
    for event in view.side.resolution:
        match event:
            case events.Sighted():
                yield "turns with a new sighting"
            case events.BaseChanged(owner=owner) if owner == seat:
                yield "bases won or won back"
            case events.Repaired(modules=mended, rounds=rounds):
                yield from ["turns of repair"] * bool(mended) + ["restockings"] * bool(rounds)
            case events.Captured(hulk=hulk) if hulk.seat != seat:
                yield "prizes"
    for ship in view.side.ships.values():
        if ship.towed_by is not None:
            yield f"turns of towing {'a hulk' if ship.damaged else 'a G Bomb'}"


def mishaps(view: View, before: Fleet) -> Iterator[str]:
    """`before` holds the side's ships as they entered the resolution."""
    seat, rules = view.side.seat, view.rules
    volleys = [event for event in view.side.resolution if isinstance(event, events.Volley)]
    hit = {volley.harm.ship.number for volley in volleys if volley.harm.ship.seat == seat}
    for event in view.side.resolution:
        match event:
            case events.LeftMap(ship=look) if look.seat == seat and look.number in before:
                ship = before[look.number]
                is_lame = rules.count(ship.intact, "engine") < rules.count(ship.design.modules, "engine")
                plight = "with engines shot away" if is_lame else "under full power"
                yield f"off the map: {plight if ship.maxa(rules, None) else 'adrift'}"
            case events.Collision(destroyed=destroyed, survivor=survivor):
                looks = [*destroyed, *([survivor.ship] if survivor else [])]
                ours = [before[look.number] for look in looks if look.seat == seat and look.number in before]
                if len(ours) > 1:
                    is_upset = any(ship.id in hit or not ship.maxa(rules, None) for ship in ours)
                    yield f"collisions of friends: {'adrift or just hit' if is_upset else 'under control'}"
                elif ours:
                    yield "collisions with the enemy"


def watch(player: str, rival: str, games: int, settings: list[str]) -> None:
    rules, counts, calls = load_rules(TAU_SETI, settings=settings), Counter[str](), []
    for game in range(games):
        seat, names = game % 2, (rival, player) if game % 2 else (player, rival)
        setup = Setup(tuple(Player(name, name) for name in names), FIRST_SEED + game)
        match, before, refitting = start_match(TAU_SETI, rules, setup)[0], {}, set()
        while (acting := match.to_act) is not None and match.turn <= LAST_TURN:
            turn, view, began = match.turn, match.view(seat), process_time()
            match.call_bot()
            if (match.to_act, match.turn) == (acting, turn):
                calls += [process_time() - began] * (acting == seat)
            elif acting == 0:
                before = deepcopy(view.side.ships)
            else:
                counts.update([*fighting(view), *chores(view), *mishaps(view, before)])
                memory = match.memories[seat]
                assert isinstance(memory, Memory)
                was, refitting = refitting, {id for id, duty in memory.duties.items() if duty == Refit()}
                counts["ships pulled back to refit"] += len(refitting - was)
        counts["wins"] += match.outcome is not None and match.outcome.winner == seat
        counts["classes designed"] += len(memory.purposes)
        counts["G Bombs built"] += view.side.record.ships_built.get(rules.bomb.name, 0)
        counts["raids sent"] += memory.raids
        counts["ships built"] += sum(view.side.record.ships_built.values())
        counts["commands refused"] += match.refused
    calls.sort()
    print(f"{player} against {rival}, {games} games", *settings)
    usual, longest = 1000 * calls[len(calls) * 999 // 1000], 1000 * calls[-1]
    print(f"  a call: 99.9% within {usual:.1f} ms, and all within {longest:.1f}")
    for deed, count in sorted(counts.items()):
        print(f"  {deed:44}{count:6}")


def main() -> None:
    for pair in sys.argv[2:3] or PAIRS:
        player, rival = pair.split(",")
        watch(player, rival, int(sys.argv[1]) if sys.argv[1:] else 10, sys.argv[3:])


if __name__ == "__main__":
    main()
