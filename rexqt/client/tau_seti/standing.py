"""Giving standing orders: routes, patrols, escorts, refits, watches and the rally point."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from msgspec import structs

from rexqt.client.kit.agenda import STANDING_ORDERS
from rexqt.client.tau_seti import aims, board, intents, phrases
from rexqt.client.tau_seti.aims import Aim
from rexqt.client.tau_seti.intents import Intent, refused
from rexqt.client.tau_seti.pointer import Pointer
from rexqt.client.tau_seti.post import Post
from rexqt.client.tau_seti.space.plot import Sketch
from rexqt.client.tau_seti.space.view import Spot
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import duties
from rexqt.games.tau_seti.commands import Assign, Command, Navigate, Pause, SetQueue, SetRally
from rexqt.games.tau_seti.duties import Escort, Refit, Route, Watch
from rexqt.games.tau_seti.rules import repairs
from rexqt.games.tau_seti.ships import Ship, Stop, Tag
from rexqt.games.tau_seti.space import Location, centre_of, distance, location_of
from rexqt.games.tau_seti.view import View
from rexqt.ui.actions import Action

_NO_DUTY = translate("tau_seti", "It has no standing order.")


def _route_so_far(ship: Ship) -> Route:
    """One with no stops, if it is not bound anywhere."""
    if isinstance(ship.duty, Route):
        return ship.duty
    if ship.destination and not ship.duty:
        return Route((ship.destination,), is_under_way=True)
    return Route(())


def _refit(view: View, ship: Ship) -> Assign:
    """One with no duty comes back to where it is, or was bound."""
    then = duties.lasting(duties.afresh(ship.duty))
    if not isinstance(then, Route | Escort) and (ship.destination or not repairs.is_docked(view, ship)):
        place = ship.destination or ship.location
        then = None if view.base_at(place) in repairs.docks(view) else Route((place,), is_paced=False)
    return Assign(ship.id, Refit(then))


class StandingOrders:
    def __init__(self, post: Post, pointer: Pointer) -> None:
        self._post, self._pointer = post, pointer

    def actions(self) -> Iterator[Action]:
        post, entry = self._post, partial(Action, menu=STANDING_ORDERS, refusal=self._post.check_engines)

        def direct(id: str, title: Message, key: str, icon: str, give: Callable[[Ship], Command]) -> Action:
            def commands() -> list[Command]:
                return [give(ship) for ship in post.ships]

            refusal = partial(post.check_any, commands, _NO_DUTY)
            return entry(id, title, lambda: post.do_those_allowed(commands()), key, icon, refusal=refusal)

        tip = translate("tau_seti", "Add stops to the route, one after another")
        title = translate("tau_seti", "Waypoints")
        yield entry("waypoints", title, self._aim_waypoint, "Shift+M", "schedule", tip=tip)
        tip = translate("tau_seti", "Go to and fro, or round the waypoints, until an enemy comes near")
        yield entry("patrol", translate("tau_seti", "Patrol"), self._aim_patrol, "P", "patrol", tip=tip)
        tip = translate("tau_seti", "Go wherever another ship of yours goes")
        yield entry("escort", translate("tau_seti", "Escort"), self._aim_escort, "O", "follow", tip=tip)
        title = translate("tau_seti", "Refit")
        refit = direct("refit", title, "Shift+R", "repair", lambda ship: _refit(post.view, ship))
        yield replace(refit, tip=translate("tau_seti", "Be repaired and restocked, and then carry on"))
        title = translate("tau_seti", "Watch")
        watch = direct("stand_watch", title, "Shift+S", "sentry", lambda ship: Assign(ship.id, Watch()))
        yield replace(watch, tip=translate("tau_seti", "Tell you when an enemy comes near, or hits it"))
        title = translate("tau_seti", "Pause")
        yield replace(direct("pause", title, "Ctrl+P", "wait", lambda s: Pause(s.id)), starts_group=True)
        yield direct(
            "resume", translate("tau_seti", "Resume"), "Ctrl+R", "play", lambda s: Pause(s.id, False)
        )
        title = translate("tau_seti", "Cancel")
        yield entry("cancel_duty", title, self._cancel, "Shift+X", "remove", refusal=self._check_cancel)
        for id, title, key, is_paused in (
            ("pause_all", translate("tau_seti", "Pause all, and the build queue"), "Ctrl+Shift+O", True),
            ("resume_all", translate("tau_seti", "Resume all"), "Ctrl+Shift+R", False),
        ):
            run, refusal = partial(self._pause_all, is_paused), partial(self._check_pause_all, is_paused)
            yield entry(id, title, run, key, refusal=refusal)
        title, check = translate("tau_seti", "Stop every ship"), self._check_stop_all
        yield entry("stop_all", title, lambda: post.act(self._stops()), "Ctrl+Shift+X", refusal=check)
        entry = partial(entry, refusal=post.desk.seat.check_turn)
        title, tip = translate("tau_seti", "Rally point"), translate("tau_seti", "Where new ships are sent")
        yield entry("rally", title, self._aim_rally, "Shift+B", "rally", tip=tip, starts_group=True)
        title, clear = translate("tau_seti", "Clear the rally point"), SetRally(None)
        yield entry("no_rally", title, partial(post.do, clear), refusal=partial(post.check, clear))

    def _check_cancel(self) -> Message | None:
        return self._post.check_any(lambda: [Assign(ship.id, None) for ship in self._post.ships], _NO_DUTY)

    def _cancel(self) -> None:
        """Pausing first makes them brake."""
        ids = [ship.id for ship in self._post.ships if ship.duty]
        self._post.do_those_allowed([each for id in ids for each in (Pause(id), Assign(id, None))])

    def _pauses(self, is_paused: bool) -> list[Command]:
        side = self._post.view.side
        pauses: list[Command] = [Pause(id, is_paused) for id, ship in side.ships.items() if ship.duty]
        if side.queue.purchases and side.queue.is_paused != is_paused:
            pauses.append(SetQueue(structs.replace(side.queue, is_paused=is_paused)))
        return [each for each in pauses if not self._post.check(each)]

    def _check_pause_all(self, is_paused: bool) -> Message | None:
        if (refusal := self._post.desk.seat.check_turn()) or self._pauses(is_paused):
            return refusal
        if is_paused:
            return translate("tau_seti", "No standing order is running.")
        return translate("tau_seti", "No standing order can be resumed.")

    def _pause_all(self, is_paused: bool) -> None:
        self._post.act(self._pauses(is_paused))

    def _stops(self) -> list[Command]:
        """Every duty is cancelled, and all that steer themselves brake. The build queue is only paused."""
        stops: list[Command] = [each for each in self._pauses(True) if isinstance(each, SetQueue)]
        for id, ship in self._post.view.side.ships.items():
            order = None if ship.is_at_rest else Stop()
            if ship.leader is None and ship.order != order and not self._post.check(Navigate(id, order)):
                stops.append(Navigate(id, order))
            elif ship.duty:
                stops.append(Assign(id, None))
        return stops

    def _check_stop_all(self) -> Message | None:
        if (refusal := self._post.desk.seat.check_turn()) or self._stops():
            return refusal
        return translate("tau_seti", "No ship has an order to stop.")

    def _crew(self) -> list[Ship]:
        return [ship for ship in intents.helmed(self._post) if self._post.view.maxa(ship)] or self._post.ships

    def _aim_at_place(self, prompt: Message, intent_at: Callable[[Spot], Intent], start: Location) -> None:
        spots = aims.bases_from(self._post.view, Spot(centre_of(start)))
        self._pointer.take_aim(Aim(prompt, intent_at, spots))

    def _aim_waypoint(self) -> None:
        ship = self._crew()[0]
        prompt = translate("tau_seti", "Click each stop in turn, or use the arrows and Enter. Esc ends.")
        self._aim_at_place(prompt, self._waypoint, (ship.location, *_route_so_far(ship).stops)[-1])

    def _waypoint(self, spot: Spot) -> Intent:
        so_far = _route_so_far(self._crew()[0])
        route = structs.replace(so_far, stops=(*so_far.stops, self._place(spot)))
        gist = translate("tau_seti", "Stop {letter}: {place}").format(
            letter=ascii_uppercase[len(so_far.stops)],
            place=phrases.place_name(self._post.view, route.stops[-1]),
        )
        return self._routing(gist, route, self._aim_waypoint)

    def _aim_patrol(self) -> None:
        prompt = translate("tau_seti", "Click the far end of the patrol, or use the arrows and Enter.")
        self._aim_at_place(prompt, self._patrol, self._crew()[0].location)

    def _patrol(self, spot: Spot) -> Intent:
        """Waypoints are kept, and so make a circuit."""
        ship, place = self._crew()[0], self._place(spot)
        route = ship.duty
        if isinstance(route, Route) and not route.is_patrol and len(route.stops) > 1:
            gist, stops = (
                translate("tau_seti", "Patrol round the waypoints and {place}"),
                (*route.stops, place),
            )
        else:
            gist, stops = translate("tau_seti", "Patrol between here and {place}"), (place, ship.location)
        gist = gist.format(place=phrases.place_name(self._post.view, place))
        return self._routing(gist, Route(tuple(dict.fromkeys(stops)), is_patrol=True))

    def _place(self, spot: Spot) -> Location:
        if base := aims.base_at(spot):
            return intents.goal_at(self._post, base)
        return location_of(spot.place)

    def _routing(self, gist: Message, route: Route, then: Callable[[], object] | None = None) -> Intent:
        post, ships = self._post, self._crew()
        commands = [Assign(ship.id, route) for ship in ships]
        if all(refusals := [post.check(command) for command in commands]):
            return refused(refusals[0] or _NO_DUTY)
        if route.is_under_way and not all(ship.destination for ship in ships):
            commands = [Assign(ship.id, duties.afresh(route)) for ship in ships]
        allowed = [command for command, refusal in zip(commands, refusals, strict=True) if not refusal]
        sketch = Sketch(links=list(board.legs(ships[0].position, route)))
        return Intent([gist], partial(post.act, allowed, then), sketch=sketch)

    def _aim_escort(self) -> None:
        post, here = self._post, self._post.ships[0].location
        others = [ship for ship in post.view.side.ships.values() if ship.id not in post.group]
        others.sort(key=lambda ship: distance(here, ship.location))
        spots = [aims.spot_of(post.view, ship.tag) for ship in others if self._escort(ship.tag).run]
        prompt = translate(
            "tau_seti", "Click the ship to escort, or press Enter. [[N]] goes to the next ship."
        )
        self._pointer.take_aim(Aim(prompt, partial(aims.with_ship, self._escort), spots))

    def _escort(self, tag: Tag) -> Intent:
        view, escort = self._post.view, Escort(PieceId(tag.number))
        ships: Sequence[Ship] = [] if tag.seat == view.enemy else self._crew()
        commands = [Assign(ship.id, escort) for ship in ships if ship.tag != tag]
        gist = translate("tau_seti", "Escort {ship}").format(ship=phrases.tag_name(view, tag))
        return intents.with_ship(self._post, gist, tag, commands, commands)

    def _aim_rally(self) -> None:
        view = self._post.view
        prompt = translate("tau_seti", "Click where new ships should go. [[N]] goes to the next base.")
        self._aim_at_place(prompt, self._rally, view.side.rally or view.star_base)

    def _rally(self, spot: Spot) -> Intent:
        post, command = self._post, SetRally(place := self._place(spot))
        if refusal := post.check(command):
            return refused(refusal)
        gist = translate("tau_seti", "Send new ships to {place}")
        sketch = Sketch(links=list(board.legs(centre_of(post.view.star_base), Route((place,)))))
        return Intent(
            [gist.format(place=phrases.place_name(post.view, place))],
            partial(post.do, command),
            sketch=sketch,
        )
