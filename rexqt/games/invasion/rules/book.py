"""Each command, with the rule that checks it and the rule that carries it out."""

from rexqt.core.book import GAME_OVER, NO_SUCH_ORDER, NOT_YOUR_ROUND, Rule
from rexqt.core.text import Message, translate
from rexqt.games.invasion import commands
from rexqt.games.invasion.commands import CityCommand, Command, UnitCommand
from rexqt.games.invasion.rules import (
    charters,
    cities,
    mines,
    missions,
    orders,
    rounds,
    steps,
    transport,
    victory,
)
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.view import View
from rexqt.staff import groups
from rexqt.staff.missions.plans import SetMission

BOOK: dict[type[Command], Rule[View, Play]] = {
    commands.Step: Rule(steps.check_step, missions.step),
    commands.Board: Rule(transport.check_board, transport.board),
    commands.Unload: Rule(transport.check_unload, transport.unload),
    commands.Skip: Rule(rounds.check_skip, rounds.skip),
    commands.Defer: Rule(None, orders.defer),
    commands.GiveOrder: Rule(missions.check_order, missions.give_order),
    SetMission: Rule(missions.check_mission, missions.set_mission),
    commands.PauseOrder: Rule(orders.check_pause, orders.pause),
    commands.ResumeOrder: Rule(missions.check_resume, missions.resume),
    commands.Halt: Rule(orders.check_halt, orders.halt),
    commands.LayMine: Rule(mines.check_lay, mines.lay),
    commands.ClearMine: Rule(mines.check_clear, mines.clear),
    commands.Rename: Rule(orders.check_rename, orders.rename),
    commands.Produce: Rule(cities.check_produce, cities.produce),
    commands.SetCharter: Rule(charters.check_charter, charters.set_charter),
    commands.SetUsualPolicy: Rule(charters.check_policy, charters.set_usual_policy),
    commands.Govern: Rule(charters.check_govern, charters.govern),
    groups.SetGroup: Rule(
        lambda view, command: groups.check_group(command, view.side.units),
        lambda play, command: groups.set_group(play.side.groups, command),
    ),
    commands.EndRound: Rule(None, rounds.end_round),
    commands.Resign: Rule(None, victory.resign),
}


def check(view: View, command: Command) -> Message | None:
    """Why the command would be refused, or None."""
    if not view.is_acting:
        return GAME_OVER if view.public.outcome else NOT_YOUR_ROUND
    if isinstance(command, UnitCommand) and command.unit not in view.side.units:
        return translate("invasion", "You have no such unit.")
    if isinstance(command, CityCommand) and command.city not in view.side.cities:
        return translate("invasion", "You have no such city.")
    if (rule := BOOK.get(type(command))) is None:
        return NO_SUCH_ORDER
    return rule.check(view, command) if rule.check else None


def apply(play: Play, command: Command) -> None:
    BOOK[type(command)].apply(play, command)
    rounds.settle(play)
