"""Each command, with the rule that checks it and the rule that carries it out."""

from rexqt.core.book import GAME_OVER, NO_SUCH_ORDER, NOT_YOUR_ROUND, Rule
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import commands
from rexqt.games.tau_seti.commands import Command, ShipCommand
from rexqt.games.tau_seti.rules import (
    armies,
    gunnery,
    navigation,
    queueing,
    rounds,
    standing,
    towing,
    victory,
    yard,
)
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.view import View
from rexqt.staff import groups

BOOK: dict[type[Command], Rule[View, Play]] = {
    commands.DefineClass: Rule(yard.check_define, yard.define),
    commands.BuildShip: Rule(yard.check_build_ship, yard.build_ship),
    commands.BuildArmy: Rule(yard.check_build_army, yard.build_army),
    commands.Navigate: Rule(navigation.check_navigate, navigation.navigate),
    commands.Assign: Rule(standing.check_assign, standing.assign),
    commands.Proceed: Rule(standing.check_proceed, standing.proceed),
    commands.Pause: Rule(standing.check_pause, standing.pause),
    commands.SetQueue: Rule(queueing.check_set_queue, queueing.set_queue),
    commands.BuildNext: Rule(queueing.check_build_next, queueing.build_next),
    commands.SetRally: Rule(queueing.check_set_rally, queueing.set_rally),
    groups.SetGroup: Rule(
        lambda view, command: groups.check_group(command, view.side.ships),
        lambda play, command: groups.set_group(play.side.groups, command),
    ),
    commands.Tow: Rule(towing.check_tow, towing.tow),
    commands.Board: Rule(towing.check_board, towing.board),
    commands.Release: Rule(towing.check_release, towing.release),
    commands.Fire: Rule(gunnery.check_fire, gunnery.fire),
    commands.HoldFire: Rule(gunnery.check_hold_fire, gunnery.hold_fire),
    commands.Mark: Rule(gunnery.check_mark, gunnery.mark),
    commands.Load: Rule(armies.check_load, armies.load),
    commands.Unload: Rule(armies.check_unload, armies.unload),
    commands.EndRound: Rule(None, rounds.end_round),
    commands.Resign: Rule(None, victory.resign),
}


def check(view: View, command: Command) -> Message | None:
    """Why the command would be refused, or None."""
    if not view.is_acting:
        return GAME_OVER if view.public.outcome else NOT_YOUR_ROUND
    if (rule := BOOK.get(type(command))) is None:
        return NO_SUCH_ORDER
    if isinstance(command, ShipCommand):
        if (ship := view.side.ships.get(command.ship)) is None:
            return navigation.NO_SUCH_SHIP
        if not ship.is_powered(view.rules):
            return translate("tau_seti", "A ship with no working reactor takes no orders.")
    return rule.check(view, command) if rule.check else None


def apply(play: Play, command: Command) -> None:
    BOOK[type(command)].apply(play, command)
