"""Defining classes, and building ships and armies."""

from itertools import islice

from rexqt.core.book import check_name, tally
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.commands import BuildArmy, BuildShip, DefineClass
from rexqt.games.tau_seti.duties import Route
from rexqt.games.tau_seti.events import Launched, Recruited
from rexqt.games.tau_seti.rules import economy, navigation
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.games.tau_seti.space import SECTOR, Location, around, centre_of, length, sector_of
from rexqt.games.tau_seti.state import Army
from rexqt.games.tau_seti.tables import Modules, Rules
from rexqt.games.tau_seti.view import View


def check_design(rules: Rules, modules: Modules) -> Message | None:
    for key, count in modules.items():
        if key not in rules.modules:
            return translate("tau_seti", "There is no such module.")
        if not 0 <= count <= rules.modules[key].most:
            line = translate("tau_seti", "A class can have from 0 to {most} {code}.")
            return line.format(most=rules.modules[key].most, code=rules.modules[key].code)
    if not 1 <= sum(modules.values()) <= rules.limits.modules:
        return translate("tau_seti", "A class has from 1 to {most} modules.").format(
            most=rules.limits.modules
        )
    return None


def check_define(view: View, command: DefineClass) -> Message | None:
    if len(view.side.classes) >= view.rules.limits.classes:
        return translate(
            "tau_seti", "You have %n classes, and can have no more.", None, len(view.side.classes)
        )
    name = command.name.strip()
    if refusal := check_design(view.rules, command.modules) or check_name(name):
        return refusal
    if not name:
        return translate("tau_seti", "A class needs a name.")
    if any(design.name == name for design in view.classes.values()):
        return translate("tau_seti", "You already have a class called {name}.").format(name=name)
    return None


def define(play: Play, command: DefineClass) -> None:
    play.side.classes.append(designs.draw_up(play.rules, command.name.strip(), command.modules))


def check_room(view: View) -> Message | None:
    """For one more ship."""
    if len(view.side.ships) >= view.rules.limits.ships:
        return translate("tau_seti", "You have %n ships, and can have no more.", None, len(view.side.ships))
    return None


def check_build_ship(view: View, command: BuildShip) -> Message | None:
    if (design := view.classes.get(command.number)) is None:
        return translate("tau_seti", "You have no such class.")
    return check_room(view) or economy.check_afford(view, designs.cost(view.rules, design.modules))


def build_ship(play: Play, command: BuildShip) -> None:
    side, design = play.side, play.view.classes[command.number]
    economy.pay(side, designs.cost(play.rules, design.modules))
    side.ships_made += 1
    ship = Ship.launch(play.rules, PieceId(side.ships_made), side.seat, design, centre_of(slipway(play.view)))
    side.ships[ship.id] = ship
    if side.rally and play.view.maxa(ship):
        ship.duty = Route((side.rally,), is_paced=False)
    tally(side.record.ships_built, design.name)
    play.tell(side.seat, Launched(ship.look()))


def slipway(view: View) -> Location:
    """Where the next ship will be launched: the free location nearest the star base, its own sector first.

    A location for which a friend is bound is not free.
    """
    x, y = view.star_base
    left, top = (SECTOR * each for each in sector_of(view.star_base))
    taken = {view.star_base, *view.occupied(), *navigation.claims(view)}
    sector = [(left + across, top + down) for across in range(SECTOR) for down in range(SECTOR)]
    free = [location for location in sector if location not in taken]
    outside = (location for location in around(view.star_base) if location not in taken)
    nearby = free or list(islice(outside, SECTOR * SECTOR))
    return min(nearby, key=lambda location: length(location[0] - x, location[1] - y))


def check_build_army(view: View, command: BuildArmy) -> Message | None:
    if command.kind not in view.rules.armies:
        return translate("tau_seti", "There is no such type of army.")
    if len(view.side.armies) >= view.rules.limits.armies:
        return translate("tau_seti", "You have %n armies, and can have no more.", None, len(view.side.armies))
    return economy.check_afford(view, view.rules.armies[command.kind].cost)


def build_army(play: Play, command: BuildArmy) -> None:
    side, kind = play.side, command.kind
    economy.pay(side, play.rules.armies[kind].cost)
    side.armies_made += 1
    army = Army(PieceId(side.armies_made), kind, play.rules.ground.first_er, STAR_BASE)
    side.armies[army.id] = army
    tally(side.record.armies_built, kind)
    play.tell(side.seat, Recruited(army.id, kind))
