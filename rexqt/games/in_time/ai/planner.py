"""`easy`, `normal` and `hard`: the order of a phase. Each call does one small part of it."""

from rexqt.games.in_time.ai import aims, attacks, intelligence, marches, rosters, shopping, tactics
from rexqt.games.in_time.ai.levels import Level
from rexqt.games.in_time.ai.plans import Agenda, Plans
from rexqt.games.in_time.ai.situation import Situation
from rexqt.games.in_time.commands import Command, EndPhase, Move
from rexqt.games.in_time.state import Unit
from rexqt.games.in_time.view import View


def play(level: Level, view: View, plans: Plans) -> Command | None:
    if view.battle:
        return tactics.command(view, level.skill)
    turn = 0 if view.public.is_mustering else view.public.turn
    if plans.agenda.turn != turn:
        plans.former, plans.agenda = plans.agenda.tasks, Agenda(turn)
        intelligence.take_note(view, plans)
    situation = Situation(view, plans, level)
    if rosters.rate_some(situation):
        return None
    if view.public.is_mustering:
        return shopping.muster(situation) or EndPhase()
    command = _next(situation)
    if command:
        _forget_attacks(situation, command)
    return command


def _next(situation: Situation) -> Command | None:
    """Buy, scout, attack, march; then buy again where room has been made, and use that too."""
    agenda = situation.agenda
    if not agenda.has_shopped:
        purchase = shopping.merge(situation) or shopping.shop(situation, is_early=True)
        agenda.has_shopped = purchase is None
        return purchase
    for unit in situation.idle:
        if not unit.pieces:
            return _moving(situation, unit, marches.scout(situation, unit))
    if (tile := attacks.unweighed(situation)) is not None:
        agenda.attacks[tile] = attacks.weigh(situation, tile)
        return None
    if move := attacks.launch(situation):
        return move
    if any(unit.id not in agenda.tasks for unit in situation.idle):
        aims.assign(situation)
        return None
    if situation.idle:
        # The slow go first, so that the quick can join them.
        unit = min(situation.idle, key=lambda unit: (situation.stride(unit), -situation.might(unit)))
        return _moving(situation, unit, marches.march(situation, unit))
    return shopping.shop(situation, is_early=False) or EndPhase()


def _moving(situation: Situation, unit: Unit, move: Move | None) -> Move | None:
    """A unit is done once it chooses to stay, so one that is halted by a sighting thinks again."""
    if move is None:
        situation.agenda.done.append(unit.id)
    return move


def _forget_attacks(situation: Situation, command: Command) -> None:
    """Those that the command may change are weighed afresh."""
    weighed = situation.agenda.attacks
    for tile, attack in list(weighed.items()):
        if not isinstance(command, Move) or (
            attack and (command.unit in attack.units or tile in command.route)
        ):
            del weighed[tile]
