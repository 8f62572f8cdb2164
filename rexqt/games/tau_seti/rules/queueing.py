"""The yard's standing orders: the build queue, and the rally point for new ships."""

from msgspec import structs

from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import designs, duties
from rexqt.games.tau_seti.commands import BuildArmy, BuildNext, BuildShip, SetQueue, SetRally
from rexqt.games.tau_seti.duties import BuildQueue, Purchase
from rexqt.games.tau_seti.rules import navigation, repairs, yard
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.space import is_on_map
from rexqt.games.tau_seti.view import View


def check_queue(view: View, queue: BuildQueue) -> Message | None:
    if len(queue.purchases) > duties.LONGEST_QUEUE:
        return translate("tau_seti", "The queue holds at most {most}.").format(most=duties.LONGEST_QUEUE)
    if not all(each in view.classes or each in view.rules.armies for each in queue.purchases):
        return translate("tau_seti", "You have no such class.")
    return None


def check_set_queue(view: View, command: SetQueue) -> Message | None:
    return check_queue(view, command.queue)


def set_queue(play: Play, command: SetQueue) -> None:
    play.side.queue = command.queue


def check_set_rally(view: View, command: SetRally) -> Message | None:
    if command.location is None:
        return None if view.side.rally else translate("tau_seti", "There is no rally point.")
    return None if is_on_map(command.location) else navigation.OFF_THE_MAP


def set_rally(play: Play, command: SetRally) -> None:
    play.side.rally = command.location


def price(view: View, purchase: Purchase) -> int:
    if isinstance(purchase, str):
        return view.rules.armies[purchase].cost
    return designs.cost(view.rules, view.classes[purchase].modules)


def check_build_next(view: View, command: BuildNext) -> Message | None:
    """The queue leaves what this turn's repairs will cost."""
    if not view.side.queue.purchases:
        return translate("tau_seti", "The queue is empty.")
    rules, first = view.rules, view.side.queue.purchases[0]
    if isinstance(first, str):
        refusal = yard.check_build_army(view, BuildArmy(first))
    else:
        refusal = yard.check_build_ship(view, BuildShip(first))
    mended = (ship for ship in view.side.ships.values() if ship.damaged and repairs.is_docked(view, ship))
    bill = rules.economy.repair_cost * sum(min(ship.damaged, rules.options.repair) for ship in mended)
    if not refusal and price(view, first) + bill > view.side.ru:
        return translate("tau_seti", "{bill} RU are kept for this turn’s repairs.").format(bill=bill)
    return refusal


def build_next(play: Play, command: BuildNext) -> None:
    queue = play.side.queue
    first, *rest = queue.purchases
    play.side.queue = structs.replace(queue, purchases=(*rest, first) if queue.repeats else tuple(rest))
    if isinstance(first, str):
        yard.build_army(play, BuildArmy(first))
    else:
        yard.build_ship(play, BuildShip(first))
