"""Armies: carrying them, their battles for the repair bases, and their efficiency ratings."""

from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.commands import Load, Unload
from rexqt.games.tau_seti.damage import Losses
from rexqt.games.tau_seti.events import GroundShot, Skirmish
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.games.tau_seti.space import sector_of
from rexqt.games.tau_seti.state import SEATS, Army
from rexqt.games.tau_seti.tables import Rules
from rexqt.games.tau_seti.view import View

_NO_BASE = translate("tau_seti", "It must be in the sector of a repair base or of your star base.")


def check_load(view: View, command: Load) -> Message | None:
    ship, army = view.side.ships[command.ship], view.side.armies.get(command.army)
    if (base := view.base_at(ship.location)) is None:
        return _NO_BASE
    if army is None or army.base != base:
        return translate("tau_seti", "You have no such army on this base.")
    if not ship.is_at_rest:
        return translate("tau_seti", "It must be at rest to load an army.")
    if len(ship.armies) >= ship.capacity(view.rules):
        line = translate(
            "tau_seti", "It has no room: each army needs {modules} undamaged modules, armour aside."
        )
        return line.format(modules=view.rules.ground.modules_per_army)
    return None


def load(play: Play, command: Load) -> None:
    army = play.side.armies[command.army]
    army.base, army.ship = None, command.ship
    play.side.ships[command.ship].armies.append(army.id)


def check_unload(view: View, command: Unload) -> Message | None:
    ship = view.side.ships[command.ship]
    if command.army not in ship.armies:
        return translate("tau_seti", "No such army is aboard.")
    return _NO_BASE if view.base_at(ship.location) is None else None


def unload(play: Play, command: Unload) -> None:
    ship, army = play.side.ships[command.ship], play.side.armies[command.army]
    ship.armies.remove(army.id)
    army.base, army.ship = play.view.base_at(ship.location), None


def share_damage(play: Play, ship: Ship, losses: Losses) -> None:
    """Those aboard suffer in proportion to what a ship has just lost, and die with its last reactor."""
    view, disabled = play.view_of(ship.seat), sum(losses.values())
    if not disabled:
        return
    for army in view.aboard(ship):
        army.er -= army.er * disabled // designs.vulnerable(play.rules, ship.design.modules)
        if not ship.is_powered(play.rules):
            play.lose_army(army, ship.location, ship.seat, "reactor_lost")


def support(view: View, base: int) -> int:
    """What the side's ships in the sector of a base add to each of its armies' shots there."""
    rules, sector = view.rules, sector_of(view.base_location(base))
    given = sum(
        module.support * ship.working(rules, key)
        for ship in view.side.ships.values()
        if sector_of(ship.location) == sector
        for key, module in rules.modules.items()
    )
    return min(given, rules.ground.support_limit)


def loss(rules: Rules, kind: str, er: int, support: int) -> int:
    """The ER that a shot by such an army takes from its target."""
    return max(1, (rules.armies[kind].rating * er + support) // rules.ground.divisor)


def fight(play: Play, first: int) -> None:
    for base, location in play.state.public.bases.items():
        garrisons = [play.view_of(seat).garrison(base) for seat in SEATS]
        if not all(garrisons):
            continue
        shots = [shot for seat in (first, 1 - first) for shot in _shoot(play, base, seat, garrisons)]
        for seat in SEATS:
            play.tell(seat, Skirmish(base, tuple(shots)))
            for army in garrisons[seat]:
                if not army.er:
                    play.lose_army(army, location, seat, "in_battle")


def _shoot(play: Play, base: int, seat: int, garrisons: list[list[Army]]) -> list[GroundShot]:
    rules, luck, backing = play.rules, play.luck("ground", base, seat), support(play.view_of(seat), base)
    shots = []
    for army in garrisons[seat]:
        targets = [enemy for enemy in garrisons[1 - seat] if enemy.er]
        if army.er and targets:
            target = targets[int(luck() * len(targets))]
            lost = min(target.er, loss(rules, army.kind, army.er, backing))
            target.er -= lost
            army.er = min(army.er + rules.ground.experience, rules.ground.top_er)
            shots.append(GroundShot(seat, army.kind, target.kind, backing, lost, target.er))
    return shots


def drill(play: Play) -> None:
    table = play.rules.ground
    for side in play.state.sides:
        for army in side.armies.values():
            if army.base is None:
                continue
            if army.base == STAR_BASE or play.state.owners.get(army.base) == side.seat:
                army.er = min(army.er + table.rest, table.top_er)
            else:
                army.er = max(army.er - table.hardship, 1)
