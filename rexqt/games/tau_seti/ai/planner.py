"""The computer player of every level: a turn's agenda, worked through a little at each call."""

from collections.abc import Callable
from typing import NamedTuple

from rexqt.games.tau_seti.ai import captains, gunners, helm, intelligence, purchases, strategy
from rexqt.games.tau_seti.ai.council import Council
from rexqt.games.tau_seti.ai.memory import Memory
from rexqt.games.tau_seti.ai.skills import Skill, Temper
from rexqt.games.tau_seti.commands import Command, EndRound
from rexqt.games.tau_seti.rules import book
from rexqt.games.tau_seti.ships import Ship
from rexqt.games.tau_seti.view import View

_SHIPS_A_CALL = 15


class _Step(NamedTuple):
    decide: Callable[[Council], list[Command]]
    repeats: bool = False
    """Until it has nothing to order."""


def _ship_by_ship(decide: Callable[[Council, list[Ship]], list[Command]]) -> _Step:
    def next_few(council: Council) -> list[Command]:
        view, memory = council.view, council.memory
        waiting = memory.waiting or [ship.id for ship in council.ships if ship.is_powered(view.rules)]
        memory.waiting = waiting[_SHIPS_A_CALL:]
        return decide(council, [view.side.ships[id] for id in waiting[:_SHIPS_A_CALL]])

    return _Step(next_few)


_AGENDA = (
    _Step(intelligence.observe),
    _Step(strategy.withdraw),
    _Step(purchases.spend, repeats=True),
    _Step(strategy.deploy),
    _Step(strategy.embark),
    _ship_by_ship(captains.command),
    _Step(helm.keep_clear),
    _Step(gunners.bombard),
    _ship_by_ship(gunners.aim),
)


def play(skill: Skill, view: View, memory: Memory) -> Command | None:
    if memory.turn != view.public.turn:
        memory.turn, memory.step, memory.waiting, memory.orders = view.public.turn, 0, [], []
    if memory.orders:
        order = memory.orders.pop()
        # Orders that are decided together can spoil one another, as when a ship is taken in tow.
        return None if book.check(view, order) else order
    if memory.step == len(_AGENDA):
        return EndRound()
    memory.temper = memory.temper or Temper.draw(memory.cup)
    step = _AGENDA[memory.step]
    memory.orders = step.decide(Council(view, memory, skill, memory.temper))[::-1]
    if not memory.waiting and not (step.repeats and memory.orders):
        memory.step += 1
    return None
