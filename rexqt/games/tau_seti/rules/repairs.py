"""Who owns the repair bases, and the mending and restocking of ships."""

from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.events import BaseChanged, Blockaded, Repaired
from rexqt.games.tau_seti.rules import economy
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.games.tau_seti.space import Location, quadrant_of, sector_of
from rexqt.games.tau_seti.state import SEATS, Side
from rexqt.games.tau_seti.tables import Rules
from rexqt.games.tau_seti.view import View


def _threatened(play: Play, seat: int) -> set[Location]:
    """The quadrants that hold a powered ship of a side's enemy."""
    return {quadrant_of(location) for location in play.powered(1 - seat)}


def settle_owners(play: Play) -> None:
    """A side hears of a change if it is party to it, or can see the base."""
    state, threatened = play.state, [_threatened(play, seat) for seat in SEATS]
    held = [{army.base for army in side.armies.values()} for side in state.sides]
    before, state.owners = state.owners, {}
    for base, location in state.public.bases.items():
        present = [seat for seat in SEATS if base in held[seat]]
        if len(present) == 1 and quadrant_of(location) not in threatened[present[0]]:
            state.owners[base] = present[0]
        was, owner = before.get(base), state.owners.get(base)
        if was == owner:
            continue
        if owner is not None and base not in state.sides[owner].record.bases_held:
            state.sides[owner].record.bases_held.append(base)
        for seat in SEATS:
            known = was if base in state.sides[seat].reports else None
            can_see = seat in present or play.view_of(seat).is_scanned(location)
            if (can_see and known != owner) or seat == was:
                play.tell(seat, BaseChanged(base, known, owner if can_see else None))


def needs_dock(rules: Rules, ship: Ship) -> bool:
    """Whether it is damaged, or short of missiles."""
    return ship.damaged > 0 or any(min(held) < rules.modules[key].rounds for key, held in ship.rounds.items())


def docks(view: View) -> list[int]:
    return [STAR_BASE, *view.owned_bases]


def is_docked(view: View, ship: Ship) -> bool:
    return ship.is_at_rest and view.base_at(ship.location) in docks(view)


def check_dock(view: View, ship: Ship) -> Message | None:
    """Why a ship would not be repaired as it lies. Whether an enemy nearby has power cannot be known."""
    if view.base_at(ship.location) not in docks(view):
        return translate("tau_seti", "It must be in the sector of your star base, or of a base that you own.")
    if not ship.is_at_rest:
        return translate("tau_seti", "It must be at rest to be repaired.")
    if ship.damaged:
        return economy.check_afford(view, view.rules.economy.repair_cost)
    return None


def repair(play: Play) -> None:
    threatened = [_threatened(play, seat) for seat in SEATS]
    for seat in SEATS:
        view, is_blockaded = play.view_of(seat), False
        own = [STAR_BASE, *(base for base, owner in play.state.owners.items() if owner == seat)]
        sectors = {sector_of(view.base_location(base)) for base in own}
        for ship in view.side.ships.values():
            ship.is_repairing = False
            if sector_of(ship.location) in sectors and ship.is_at_rest and needs_dock(play.rules, ship):
                if quadrant_of(ship.location) in threatened[seat]:
                    is_blockaded = True
                else:
                    _refit(play, view.side, ship)
        if is_blockaded:
            play.tell(seat, Blockaded())


def _refit(play: Play, side: Side, ship: Ship) -> None:
    rules, price = play.rules, play.rules.economy.repair_cost
    allowed = min(rules.options.repair, side.ru // price) if price else rules.options.repair
    mended, taken = {}, 0
    for key, total in ship.design.modules.items():
        if count := min(allowed, total - ship.intact[key]):
            ship.intact[key] += count
            mended[key] = count
            allowed -= count
    for key, held in ship.rounds.items():
        full = [rules.modules[key].rounds] * ship.intact[key]
        taken += sum(full) - ship.missiles(key)
        held[: len(full)] = full
    if mended or taken:
        count = sum(mended.values())
        economy.pay(side, count * price)
        ship.is_repairing = True
        play.tell(side.seat, Repaired(ship.look(), mended, count * price, taken))
