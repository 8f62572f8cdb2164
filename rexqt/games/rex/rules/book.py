"""Each command, with the rule that checks it and the rule that carries it out."""

from rexqt.core.book import GAME_OVER, NO_SUCH_ORDER, NOT_YOUR_ROUND, Rule
from rexqt.core.text import Message, translate
from rexqt.games.rex import commands
from rexqt.games.rex.commands import CityCommand, Command, PieceCommand, SatelliteCommand, UnitCommand
from rexqt.games.rex.rules import (
    charters,
    cities,
    combat,
    containers,
    demolition,
    engineering,
    fuel,
    letters,
    market,
    missions,
    movement,
    orders,
    production,
    rail,
    repairs,
    research,
    rounds,
    satellites,
    scanning,
    settlements,
    transport,
    victory,
)
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.view import View
from rexqt.staff import groups
from rexqt.staff.missions.plans import SetMission

BOOK: dict[type[Command], Rule[View, Play]] = {
    commands.Step: Rule(movement.check_step, movement.step),
    commands.Refuel: Rule(fuel.check_refuel, fuel.refuel),
    commands.Load: Rule(transport.check_load, transport.load),
    commands.Unload: Rule(transport.check_unload, transport.unload),
    commands.GiveOrder: Rule(missions.check_order, missions.give_order),
    SetMission: Rule(missions.check_mission, missions.set_mission),
    commands.PauseOrder: Rule(orders.check_pause, orders.pause),
    commands.ResumeOrder: Rule(missions.check_resume, missions.resume),
    commands.Halt: Rule(orders.check_halt, orders.halt),
    commands.Disband: Rule(orders.check_disband, orders.disband),
    commands.Rename: Rule(orders.check_rename, orders.rename),
    commands.Found: Rule(settlements.check_found, settlements.found),
    commands.Suspend: Rule(settlements.check_suspend, settlements.suspend),
    commands.Pack: Rule(containers.check_pack, containers.pack),
    commands.Unpack: Rule(containers.check_unpack, containers.unpack),
    commands.Mend: Rule(repairs.check_mend, repairs.mend),
    commands.Lay: Rule(engineering.check_lay, engineering.lay),
    commands.SetAutoLay: Rule(engineering.check_auto_lay, engineering.set_auto_lay),
    commands.Demolish: Rule(demolition.check_demolish, demolition.demolish),
    commands.DropBomb: Rule(demolition.check_drop_bomb, demolition.drop_bomb),
    commands.Devastate: Rule(cities.check_devastate, cities.devastate),
    commands.Launch: Rule(satellites.check_launch, satellites.launch),
    commands.Steer: Rule(satellites.check_steer, satellites.steer),
    commands.Scuttle: Rule(None, satellites.scuttle),
    commands.Intercept: Rule(satellites.check_intercept, satellites.intercept),
    commands.SetTracking: Rule(rail.check_tracking, rail.set_tracking),
    commands.SetSchedule: Rule(rail.check_schedule, rail.set_schedule),
    commands.Assign: Rule(rail.check_assign, rail.assign),
    commands.Consign: Rule(rail.check_consign, rail.consign),
    commands.Serve: Rule(rail.check_serve, rail.serve),
    commands.Trade: Rule(market.check_trade, market.trade),
    commands.Send: Rule(letters.check_send, letters.send),
    commands.Attack: Rule(combat.check_attack, combat.attack),
    commands.SetAutoFire: Rule(None, combat.set_auto_fire),
    commands.Produce: Rule(production.check_produce, production.produce),
    commands.CancelJob: Rule(production.check_cancel, production.cancel),
    commands.PutFirst: Rule(production.check_put_first, production.put_first),
    commands.SetCharter: Rule(charters.check_charter, charters.set_charter),
    commands.SetUsualPolicy: Rule(charters.check_policy, charters.set_usual_policy),
    commands.Govern: Rule(charters.check_govern, charters.govern),
    commands.Research: Rule(research.check_research, research.research),
    commands.ChooseHeadquarters: Rule(cities.check_choose_headquarters, cities.choose_headquarters),
    commands.Forget: Rule(scanning.check_forget, scanning.forget),
    groups.SetGroup: Rule(
        lambda view, command: groups.check_group(command, view.side.units),
        lambda play, command: groups.set_group(play.side.groups, command),
    ),
    commands.EndRound: Rule(rounds.check_end_round, rounds.end_round),
    commands.Resign: Rule(victory.check_resign, victory.resign),
}


def check(view: View, command: Command) -> Message | None:
    """Why the command would be refused, or None."""
    side = view.side
    if not view.is_acting:
        return GAME_OVER if view.public.outcome else NOT_YOUR_ROUND
    if isinstance(command, UnitCommand) and command.unit not in side.units:
        return translate("rex", "You have no such unit.")
    if isinstance(command, CityCommand) and command.city not in side.cities:
        return translate("rex", "You have no such city.")
    if isinstance(command, SatelliteCommand) and command.satellite not in side.satellites:
        return translate("rex", "You have no such satellite in orbit.")
    if isinstance(command, PieceCommand) and view.find(command.piece) is None:
        return translate("rex", "You have no such unit or city.")
    if (rule := BOOK.get(type(command))) is None:
        return NO_SUCH_ORDER
    return rule.check(view, command) if rule.check else None


def apply(play: Play, command: Command) -> None:
    BOOK[type(command)].apply(play, command)
    rounds.settle(play)
