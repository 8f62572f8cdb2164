"""Founding, capturing and holding cities, and the headquarters."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import ChooseHeadquarters, Devastate
from rexqt.games.rex.events import Captured, Devastated, HeadquartersMoved, Look, Repaired
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.rules import economy, scanning
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.specs import TECHS
from rexqt.games.rex.state import City, Line, Side
from rexqt.games.rex.view import View
from rexqt.staff.charters import Charter
from rexqt.staff.orders import Standby


def found(play: Play, side: Side, tile: Tile, name: str, guards: int) -> City:
    """A city at the first level of every technology. A seat's only city is its headquarters."""
    city = City(
        id=side.next_id(),
        owner=side.seat,
        kind=play.rules.roles["city"],
        tile=tile,
        hits=guards * play.rules.guard.hits,
        name=name,
        lines={tech: Line(play.turn + play.rules.research.wait[0]) for tech in TECHS},
        held_since=play.turn,
        stock=play.empty_stock(side, play.rules.roles["city"]),
        charter=Charter(policy=side.usual_policy) if side.usual_policy else None,
    )
    side.cities[city.id] = city
    side.board[tile] = city.id
    side.sightings.pop(tile, None)
    if len(side.cities) == 1 and not side.is_neutral:
        _make_headquarters(play, city)
    return city


def give_up(play: Play, city: City) -> None:
    """Take a city from its owner. Everything in it is lost."""
    side = play.state.sides[city.owner]
    for id in list(city.holds):
        play.destroy(side.units[id], "with_city")
    del side.cities[city.id], side.board[city.tile]
    play.write_off(city)
    if side.headquarters == city.id:
        side.headquarters = None


def capture(play: Play, old: City) -> None:
    """The acting side has killed the last guard."""
    captor, loser = play.side, play.state.sides[old.owner]
    give_up(play, old)
    city = found(play, captor, old.tile, old.name, guards=1)
    captor.record.cities_taken += 1
    loser.record.cities_lost += 1
    play.tell(captor.seat, Captured(Look.own(city), loser.seat))
    play.tell(loser.seat, Captured(Look(city.kind, city.owner, city.tile, city.hits, city.name), loser.seat))
    scanning.spot(play, loser, city, is_known=True)
    scanning.scan_from_new_base(play, city)
    if not captor.is_neutral:
        plunder = dict.fromkeys(RESOURCES, play.rules.cities.plunder) if loser.is_neutral else old.stock
        for resource, amount in plunder.items():
            economy.store(play, city, resource, amount, "plundered")
    _keep_headquarters(play, loser)


def check_devastate(view: View, command: Devastate) -> Message | None:
    unit = view.side.units[command.unit]
    if not view.spec(unit).devastates:
        return translate("rex", "{unit} cannot destroy a city.").format(unit=view.title(unit))
    if unit.inside not in view.side.cities:
        return translate("rex", "{unit} works only from inside one of your own cities.").format(
            unit=view.title(unit)
        )
    return None


def devastate(play: Play, command: Devastate) -> None:
    """The city is gone for good, and off every map."""
    city = play.side.cities[play.side.board[play.side.units[command.unit].tile]]
    give_up(play, city)
    play.state.public.city_count -= 1
    for side in play.state.sides:
        known = city if side is play.side else side.sightings.pop(city.tile, None)
        ruin = Look(known.kind, known.owner, city.tile, known.hits, known.name) if known else None
        play.tell(side.seat, Devastated(ruin))
    _keep_headquarters(play, play.side)


def needs_headquarters(view: View) -> bool:
    side = view.side
    return side.headquarters is None and bool(side.cities) and not side.is_neutral


def check_choose_headquarters(view: View, command: ChooseHeadquarters) -> Message | None:
    if not needs_headquarters(view):
        return translate("rex", "A new headquarters is chosen only when the old one is lost.")
    return None


def choose_headquarters(play: Play, command: ChooseHeadquarters) -> None:
    _move_headquarters(play, play.side.cities[command.city])


def survey_own_ranges(play: Play) -> None:
    """A city held long enough finds its own deposits, so that no seat is stuck without oil."""
    side, table = play.side, play.rules.cities
    if side.is_neutral:
        return
    for city in side.cities.values():
        if play.turn - city.held_since >= table.self_survey_turns:
            scanning.survey(play, side, play.grid.within(city.tile, table.collection_range))


def repair(play: Play) -> None:
    view = play.view
    for unit in play.side.units.values():
        whole = play.spec(unit).hits
        if unit.hits < whole and isinstance(view.shelter(unit), City):
            unit.hits = min(whole, unit.hits + play.rules.cities.repair)
            if unit.hits == whole:
                play.tell(unit.owner, Repaired(Look.own(unit)))
                if unit.order == Standby(until_repaired=True):
                    unit.order = None


def _make_headquarters(play: Play, city: City) -> None:
    play.state.sides[city.owner].headquarters = city.id
    city.kind = play.rules.roles["headquarters"]


def _keep_headquarters(play: Play, side: Side) -> None:
    """A seat that is left with one city has no choice to make."""
    if side.headquarters is None and len(side.cities) == 1 and not side.is_neutral:
        _move_headquarters(play, *side.cities.values())


def _move_headquarters(play: Play, city: City) -> None:
    _make_headquarters(play, city)
    play.tell(city.owner, HeadquartersMoved(Look.own(city)))
