"""Each command, with the rule that checks it and the rule that carries it out."""

from rexqt.core.book import GAME_OVER, NO_SUCH_ORDER, NOT_YOUR_ROUND, Rule
from rexqt.core.text import Message, translate
from rexqt.games.in_time import commands
from rexqt.games.in_time.battle import steps
from rexqt.games.in_time.commands import BattleCommand, Command, UnitCommand
from rexqt.games.in_time.rules import buying, engagements, movement, phases, regrouping, retreats
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.view import View


def _check_on_field(view: View, command: BattleCommand) -> Message | None:
    assert view.battle
    return steps.check(view.rules, view.battle, command)


_ON_FIELD: Rule[View, Play] = Rule(_check_on_field, engagements.fight)

BOOK: dict[type[Command], Rule[View, Play]] = {
    commands.Buy: Rule(buying.check_buy, buying.buy),
    commands.Reinforce: Rule(buying.check_reinforce, buying.reinforce),
    commands.Station: Rule(regrouping.check_station, regrouping.station),
    commands.Bluff: Rule(regrouping.check_bluff, regrouping.bluff),
    commands.Swap: Rule(regrouping.check_swap, regrouping.swap),
    commands.Move: Rule(movement.check_move, movement.move),
    commands.GiveOrder: Rule(movement.check_order, movement.give_order),
    commands.Halt: Rule(movement.check_halt, movement.halt),
    commands.EndPhase: Rule(None, phases.end_phase),
    commands.Resign: Rule(None, phases.resign),
    commands.Deploy: _ON_FIELD,
    commands.Advance: _ON_FIELD,
    commands.Fire: _ON_FIELD,
    commands.Hold: _ON_FIELD,
    commands.EndStep: _ON_FIELD,
    commands.HandOver: _ON_FIELD,
    commands.Retreat: Rule(retreats.check_retreat, retreats.retreat),
}


def check(view: View, command: Command) -> Message | None:
    """Why the command would be refused, or None."""
    if not view.is_acting:
        return GAME_OVER if view.public.outcome else NOT_YOUR_ROUND
    if (rule := BOOK.get(type(command))) is None:
        return NO_SUCH_ORDER
    if view.battle and not isinstance(command, BattleCommand):
        return translate("in-time", "The battle must be finished first.")
    if not view.battle and isinstance(command, BattleCommand):
        return translate("in-time", "No battle is being fought.")
    if isinstance(command, UnitCommand) and command.unit not in view.side.units:
        return regrouping.NO_SUCH_UNIT
    return rule.check(view, command) if rule.check else None


def apply(play: Play, command: Command) -> None:
    BOOK[type(command)].apply(play, command)
    if isinstance(command, BattleCommand) and play.state.battle is None:
        phases.carry_on(play)
