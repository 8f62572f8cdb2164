"""Computers that know they are beaten offer to resign. Nothing happens unless a person accepts."""

from rexqt.core.book import NoPlans
from rexqt.core.dice import Cup, Dice
from rexqt.core.game import HUMAN, PASSIVE
from rexqt.core.match import AnyMatch


def offering(match: AnyMatch, seat: int) -> list[int]:
    """All of a seat's rivals if each is a computer that concedes to it, and otherwise none."""
    game, kit = match.game, match.game.seat_kit
    if kit is None or match.outcome or game.is_out(match.state, seat):
        return []
    rivals = [
        other
        for other, player in enumerate(match.players)
        if other != seat and player.controller not in game.house_bots and not game.is_out(match.state, other)
    ]
    is_agreed = all(
        match.players[rival].controller != HUMAN and kit.concedes_to(match.view(rival)) == seat
        for rival in rivals
    )
    return rivals if is_agreed else []


def accept(match: AnyMatch, seat: int) -> None:
    """A seat resigns only in its own round, so the winner's is ended for it. The journal has it all."""
    kit, rivals = match.game.seat_kit, offering(match, seat)
    assert kit and rivals
    idle, no_plans = match.game.bots[PASSIVE], NoPlans(Cup(Dice.from_seed(match.seed, "concession")))
    while (acting := match.to_act) is not None and not all(match.game.is_out(match.state, n) for n in rivals):
        if acting in rivals and match.submit(kit.resignation) is None:
            continue
        if match.awaits_bot:
            match.call_bot()
        elif (command := idle.play(match.view(acting), no_plans)) is not None:
            refusal = match.submit(command)
            assert refusal is None, refusal
