"""Setting what a city tells its new units to do."""

from collections.abc import Callable, Iterator
from functools import partial

from rexqt.client.invasion import phrases, production
from rexqt.client.invasion.intents import Intent
from rexqt.client.invasion.pointer import Pointer
from rexqt.client.invasion.post import Post
from rexqt.client.kit.agenda import ORDERS
from rexqt.client.kit.pointer import Aim
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Rally
from rexqt.games.invasion.rules import book, rallies, routes
from rexqt.games.invasion.state import City, FirstOrder, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import Explore, GoTo, Standby
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Line


class Rallies:
    def __init__(self, post: Post, pointer: Pointer) -> None:
        self._post, self._pointer = post, pointer

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=ORDERS, refusal=partial(production.check_city, self._post))
        tip = translate("invasion", "Send each unit that the city builds to a hex, or aboard a ship there")
        title = translate("invasion", "Rally point")
        yield entry("rally", title, self._aim, "Ctrl+M", "rally", tip=tip, starts_group=True)
        tip = translate("invasion", "Send each unit that the city builds exploring")
        title = translate("invasion", "Auto-explore")
        yield entry("rally_explore", title, self._giving(Explore()), "Ctrl+X", "explore", tip=tip)
        tip = translate("invasion", "Put each unit that the city builds on sentry")
        title = translate("invasion", "Auto-sentry")
        yield entry("rally_sentry", title, self._giving(Standby()), "Ctrl+G", "sentry", tip=tip)
        tip = translate("invasion", "Let the city’s new units ask for orders again")
        title = translate("invasion", "Clear rally")
        yield entry(
            "rally_clear", title, self._giving(None), "Shift+O", "clear", tip=tip, refusal=self._check_clear
        )

    @property
    def _city(self) -> City:
        assert self._post.city
        return self._post.city

    def _giving(self, order: FirstOrder | None) -> Callable[[], None]:
        return lambda: self._post.do(Rally(self._city.tile, order))

    def _check_clear(self) -> Message | None:
        if (refusal := production.check_city(self._post)) or self._city.rally:
            return refusal
        return translate("invasion", "{city} gives its new units no orders.").format(city=self._city.name)

    def _aim(self) -> None:
        city = self._city
        prompt = translate(
            "invasion", "Rally point of {city}: click the hex, or use the direction keys and Enter."
        )
        aim = Aim(partial(_point, self._post.view, city), again=lambda: None)  # The city stays selected.
        self._pointer.take_aim(aim, prompt.format(city=city.name), city.tile)


def _point(view: View, city: City, tile: Tile) -> Intent:
    command = Rally(city.tile, GoTo(tile))
    if refusal := book.check(view, command):
        return Intent(None, [refusal], "danger", refusal)
    unit = _next_unit(view, city)
    gist = translate("invasion", "Send new units to {place}").format(place=phrases.where(view, tile))
    intent, route = Intent(None, [gist], deeds=[command]), rallies.route_to(view, unit, tile)
    if route is None:
        line = translate("invasion", "{type} could not get there as things stand")
        if view.spec(unit).flies:
            line = translate("invasion", "{type} could not get there and land again")
        intent.lines.append(line.format(type=view.spec(unit).name))
        intent.tone, intent.drawn = "warning", [Line([city.tile, tile], "warning", dashed=True)]
    elif route:
        legs = routes.timetable(view, unit, route)
        line = translate("invasion", "{type} takes %n turns to get there", None, legs[-1].turn + 1)
        intent.lines.append(line.format(type=view.spec(unit).name))
        intent.drawn = [Line([city.tile, *route], arrow=True)]
        if berth := view.berth(unit.kind, tile):
            intent.lines.append(translate("invasion", "It goes aboard {ship}").format(ship=view.title(berth)))
    return intent


def _next_unit(view: View, city: City) -> Unit:
    """As it will be when it is built."""
    spec = view.rules.units[city.product]
    id, seat = PieceId(view.side.units_made + 1), view.side.seat
    unit = Unit(id=id, owner=seat, kind=city.product, tile=city.tile, hits=spec.hits, fuel=spec.range)
    unit.moves = view.allowance(unit)
    return unit
