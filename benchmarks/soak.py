"""Does random play on small, crowded maps ever crash, break an invariant or get refused? Exits 1 if so.

The invariants are those of `audit`, and in Rex that each seat's ledger totals what it holds.
Invasion Force adds the other computer players and odd rules, and afterwards plays on from damaged copies
that the audit lets by.

Usage: python benchmarks/soak.py [rex | invasion] [GAMES [FIRST_SEED]]
"""

import sys
import traceback
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import get_args

from msgspec import ValidationError, msgpack

sys.path.insert(0, str(Path(__file__).parents[1]))

from rexqt.core.game import Player, Setup
from rexqt.core.match import BOT_CALLS_A_ROUND, AnyMatch
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules, override
from rexqt.games import GAMES
from rexqt.games.invasion.game import INVASION
from rexqt.games.rex.game import REX
from rexqt.games.rex.rules import economy
from rexqt.games.rex.state import State
from rexqt.games.rex.tables import Difficulty
from rexqt.lab.replay import find_divergence
from tests.games.invasion.oddities import damaged, odd_rules
from tests.games.invasion.scenes import CLASSIC, RULES
from tests.games.trials import twin

TURNS = 60
DAMAGED_COPIES = 40
SIZES = ((20, 16), (24, 20), (32, 24))
CROWDED = {
    "start.neighbour_nearest": 3,
    "start.neighbour_farthest": 6,
    "world.distance": 2,
    "world.quotas": [
        {"area": 400, "each_deposit": 8, "inland_cities": 3, "coastal_cities": 3, "island_cities": 1}
    ],
}
RICH = {
    "start.stock": {"grain": 500, "mineral": 500, "oil": 500, "credits": 5000},
    "research.wait": [2, 3, 4, 5],
    "neutral.raids_after_turn": 5,
}
POOR = {"start.stock": {"grain": 2, "mineral": 2, "oil": 2, "credits": 60}}
CAPPED = RICH | {"ceiling.objects": 30, "ceiling.per_city": 0}
BLOODY = RICH | {"start.guards": 1, "objects.guard.hits": 1, "objects.guard.shots": 1}
LATE = RICH | {
    "research.wait": [1, 1, 1, 1],
    "research.neutral_success": 90,
    "neutral.devastation_chance": 80,
    "cities.city_limit": 500,
    **{f"objects.{kind}.build_turns": 1 for kind, spec in load_rules(REX).objects.items() if spec.tech},
}
"""Every type is in play within twenty turns."""
ECONOMIES: tuple[Mapping[str, object], ...] = ({}, POOR, RICH, CAPPED, BLOODY, LATE, BLOODY | LATE)


def start_rex(seed: int) -> AnyMatch:
    """The seeds take the economies in turn, pooled and unpooled. Each draws the rest of its setup."""
    draw = Random(seed).choice
    options = {
        "pooled": seed % 2 == 0,
        "wrap": draw((False, True)),
        "quick_victory": draw((False, True)),
        "difficulty": draw(get_args(Difficulty)),
    }
    rules = override(REX, load_rules(REX), {**CROWDED, **ECONOMIES[seed % len(ECONOMIES)], **options})
    players = tuple(Player(f"Seat {seat}", "random") for seat in range(draw((1, 2, 3, 3, 3))))
    setup = Setup(players, seed, *draw(SIZES), draw(list(REX.map_kit.presets)))
    return start_match(REX, rules, setup)[0]


def start_invasion(seed: int) -> AnyMatch:
    """The seeds take the full rules, the Classic ones and two odd sets in turn."""
    random = Random(seed)
    draw = random.choice
    changes = {
        "cities.industry": draw((100, 300)),
        "world.cities": 100,
        "options.stacking": draw((False, True)),
        "options.defend_cities": draw((False, True)),
        "options.wrap": draw(("flat", "east-west", "both")),
    }
    rules = override(INVASION, CLASSIC if seed % 4 == 1 else RULES, changes)
    bots = ["random", *(draw(("random", draw(list(INVASION.bots)))) for _ in range(draw((1, 2, 3))))]
    players = tuple(Player(f"Seat {seat}", bot) for seat, bot in enumerate(bots))
    setup = Setup(players, seed, *draw(SIZES[:2]), draw(list(INVASION.map_kit.presets)))
    return start_match(INVASION, odd_rules(rules, random, 40 if seed % 4 > 1 else 0), setup)[0]


STARTS = {"rex": start_rex, "invasion": start_invasion}


def play_damaged(match: AnyMatch) -> None:
    """Only a traceback is a fault here."""
    random = Random(match.seed)
    for _ in range(DAMAGED_COPIES):
        other = twin(match)
        try:
            other.state = damaged(match.state, random)
        except ValidationError:
            continue
        if INVASION.audit(other.rules, other.state) is None:
            last = other.turn + 1
            while other.awaits_bot and other.turn < last:
                other.call_bot()


def check_ledgers(state: object) -> str | None:
    if not isinstance(state, State):
        return None
    for side in state.sides[:-1]:
        for good, held in economy.holdings(side).items():
            booked = sum(entries.get(good, 0) for entries in side.record.ledger.values())
            if booked != held:
                return f"seat {side.seat} holds {held} {good}, and its ledger says {booked}"
    return None


def find_fault(match: AnyMatch) -> str | None:
    calls, round = 0, (match.turn, match.to_act)
    while match.awaits_bot and match.turn <= TURNS:
        commands = match.journal.length
        match.call_bot()
        calls = calls + 1 if round == (match.turn, match.to_act) else 0
        round = (match.turn, match.to_act)
        if match.refused:
            return f"a command of seat {match.to_act} was refused"
        if calls >= BOT_CALLS_A_ROUND:
            return f"seat {match.to_act} never ends its round"
        if match.journal.length == commands:
            continue
        if fault := match.game.audit(match.rules, match.state) or check_ledgers(match.state):
            return f"{fault}, after {match.journal.commands(match.game.command_type)[-1]}"
    if msgpack.decode(msgpack.encode(match.state), type=match.game.state_type) != match.state:
        return "the state does not survive a save"
    if any(msgpack.decode(msgpack.encode(mind), type=type(mind)) != mind for mind in match.memories.values()):
        return "a computer player's memory does not survive a save"
    if match.game is INVASION:
        play_damaged(match)
    divergence = find_divergence(match)
    return str(divergence) if divergence else None


def main(game: str, games: int = 28, first_seed: int = 0) -> int:
    commands = Counter({kind.__name__: 0 for kind in get_args(GAMES[game].command_type)})
    faults = 0
    for seed in range(first_seed, first_seed + games):
        match = STARTS[game](seed)
        try:
            fault = find_fault(match)
        except Exception:
            fault = traceback.format_exc()
        if fault:
            faults += 1
            print(f"seed {seed}, turn {match.turn}: {fault}", flush=True)
        commands.update(type(command).__name__ for command in match.journal.commands(match.game.command_type))
    print(f"{games} games, {commands.total():,} commands, {faults} with a fault")
    for kind, count in commands.most_common():
        print(f"  {kind:20}{count:>10,}")
    return 1 if faults else 0


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:] if word not in STARTS]
    raise SystemExit(main("invasion" if "invasion" in sys.argv else "rex", *numbers))
