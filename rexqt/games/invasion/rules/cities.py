"""Production, repair, and cities changing hands."""

from rexqt.core.book import tally
from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.games.invasion.commands import Produce
from rexqt.games.invasion.events import Built, Captured, Look, Repaired
from rexqt.games.invasion.rules import sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import City, Town, Unit
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.view import View
from rexqt.staff.charters import Charter, Decision, charter_of, grant, minute


def output(view: View, city: City) -> int:
    efficiency = view.rules.handicap(view.side.seat).production
    return max(1, city.industry * efficiency // view.rules.cities.par)


def head_start(rules: Rules, kind: str) -> int:
    """The progress with which a new product begins: less than nothing."""
    return -(rules.units[kind].cost * rules.cities.retooling // 100)


def turns_to_build(view: View, city: City, kind: str) -> int:
    """From now, counting the retooling if it is building something else."""
    progress = city.progress if kind == city.product else head_start(view.rules, kind)
    return max(1, -((progress - view.rules.units[kind].cost) // output(view, city)))


def check_produce(view: View, command: Produce) -> Message | None:
    city, spec = view.side.cities[command.city], view.rules.units.get(command.kind)
    if spec is None or not spec.cost:
        return translate("invasion", "No city builds that.")
    if not spec.available:
        return translate("invasion", "{type} is switched off in this game.").format(type=term(spec.name))
    if spec.is_ship and not city.is_port:
        return translate("invasion", "{city} is no port, and cannot build ships.").format(city=city.name)
    return None


def produce(play: Play, command: Produce) -> None:
    city = play.side.cities[command.city]
    switch(play.rules, city, command.kind)
    if charter_of(city).policy:
        minute(city, Decision(play.state.public.turn, command.kind, "overruled"))


def switch(rules: Rules, city: City, kind: str) -> None:
    city.is_new = city.is_due = False
    if kind != city.product:
        city.product, city.progress = kind, head_start(rules, kind)


def take_up_queue(rules: Rules, city: City) -> None:
    """With nothing in it, the governor is to choose. With no governor either, the city carries on."""
    charter = charter_of(city)
    if charter.queue:
        switch(rules, city, charter.queue[0])
        grant(city, charter.after_starting(0))
    else:
        city.is_due = charter.policy is not None


def work(play: Play) -> list[Unit]:
    """A turn's output, and the units that it finishes. What is left over from a finished unit is lost."""
    side, view, built = play.side, play.view, []
    for city in side.cities.values():
        city.progress += output(view, city)
        if city.progress >= play.rules.units[city.product].cost:
            city.progress = 0
            tally(side.record.built, city.product)
            built.append(play.create(side, city.product, city.tile))
            play.tell(side.seat, Built(Look.of(built[-1]), city.name))
            sight.look_around(play, side, city.tile)
            take_up_queue(play.rules, city)
    return built


def welcome(play: Play, unit: Unit) -> None:
    """A unit has entered one of its side's cities."""
    unit.fuel = play.spec(unit).range
    for each in (unit, *play.view.cargo(unit)):
        each.mines = play.rules.mines_of(play.spec(each))
    repair(play, unit)


def repair(play: Play, unit: Unit) -> None:
    whole = play.spec(unit).hits
    if unit.hits < whole:
        unit.hits = min(whole, unit.hits + play.rules.cities.repair)
        if unit.hits == whole:
            play.tell(unit.owner, Repaired(Look.of(unit)))


def reset(rules: Rules, city: City) -> City:
    """As a new owner finds it."""
    city.product, city.is_new = rules.combat.militia, True
    city.charter, city.decisions, city.is_due = None, (), False
    city.progress = head_start(rules, city.product)
    return city


def capture(play: Play, tile: Tile) -> None:
    """By the side whose round it is. The city is empty."""
    side, former = play.side, play.holder(tile)
    city = (former.cities if former else play.state.neutral).pop(tile)
    side.cities[tile] = reset(play.rules, city)
    if side.usual_policy:
        city.charter, city.is_new, city.is_due = Charter(policy=side.usual_policy), False, True
    play.state.holders[tile] = side.seat + 1
    del side.towns[tile]
    side.record.cities_taken += 1
    news = Captured(tile, city.name, side.seat, former.seat if former else None)
    play.tell(side.seat, news)
    if former:
        former.towns[tile] = Town(city.name, side.seat)
        former.record.cities_lost += 1
        play.tell(former.seat, news)
    sight.look_around(play, side, tile)
