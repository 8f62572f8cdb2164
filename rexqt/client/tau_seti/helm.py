"""The orders that move ships and armies. Each goes to all of the selected ships that can carry it out."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import dist

from rexqt.client import prompts
from rexqt.client.kit.agenda import ORDERS
from rexqt.client.tau_seti import aims, intents, prizes
from rexqt.client.tau_seti.aims import Aim
from rexqt.client.tau_seti.pointer import Pointer
from rexqt.client.tau_seti.post import Post
from rexqt.client.tau_seti.space.view import Spot
from rexqt.client.tau_seti.typing_in import OrderPrompt
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.commands import Command, Load, Navigate, Release, Unload
from rexqt.games.tau_seti.ships import Look, Ship, Stop, Tag
from rexqt.games.tau_seti.space import distance, is_within
from rexqt.ui.actions import Action

Pairing = Callable[[Post, Tag, Sequence[Ship]], Sequence[Command]]

_NO_OTHER = translate("tau_seti", "There is no other ship near.")


class Helm:
    def __init__(self, post: Post, pointer: Pointer) -> None:
        self._post, self._pointer = post, pointer

    def actions(self) -> Iterator[Action]:
        post, entry = self._post, partial(Action, menu=ORDERS, refusal=self._post.check_engines)

        def direct(
            id: str,
            title: Message,
            key: str,
            icon: str,
            commands: Callable[[], list[Command]],
            otherwise: Message,
        ) -> Action:
            refusal = partial(post.check_any, commands, otherwise)
            return entry(id, title, lambda: post.do_those_allowed(commands()), key, icon, refusal=refusal)

        yield entry("move_to", translate("tau_seti", "Move to"), self._aim_move, "M", "move_to")
        yield entry(
            "accelerate", translate("tau_seti", "Accelerate"), self._pointer.aim_thrust, "A", "launch"
        )
        tip = translate("tau_seti", "Type an address, or a percent and a bearing")
        yield entry("type_order", translate("tau_seti", "Type order…"), self._type, "G", "rename", tip=tip)
        yield direct("stop", translate("tau_seti", "Stop"), "S", "suspend", self._stops, _NO_OTHER)
        idle = translate("tau_seti", "It has no move order.")
        yield direct("coast", translate("tau_seti", "Cut engines"), "X", "clear", self._coasts, idle)
        yield entry(
            "join",
            translate("tau_seti", "Join"),
            self._aim_join,
            "J",
            "follow",
            refusal=partial(self._check_with_ship, intents.joinings),
            tip=translate("tau_seti", "Join: follow a leader in formation"),
            starts_group=True,
        )
        yield entry(
            "tow",
            translate("tau_seti", "Tow, capture"),
            self._aim_tow,
            "T",
            "tow",
            refusal=self._check_tow,
            tip=translate("tau_seti", "Tow a friend, or capture an enemy that has no working reactor"),
        )
        yield direct("release", translate("tau_seti", "Release"), "R", "remove", self._releases, _NO_OTHER)
        none = translate("tau_seti", "There is no army of yours on a base in this sector.")
        yield direct("load", translate("tau_seti", "Load armies"), "L", "load", self._loads, none)
        none = translate("tau_seti", "It carries no army.")
        yield direct("unload", translate("tau_seti", "Unload"), "U", "unload", self._unloads, none)

    def _stops(self) -> list[Command]:
        return [Navigate(ship.id, Stop()) for ship in intents.helmed(self._post)]

    def _coasts(self) -> list[Command]:
        return [Navigate(ship.id, None) for ship in intents.helmed(self._post) if ship.order]

    def _releases(self) -> list[Command]:
        return [Release(ship.id) for ship in self._post.ships]

    def _loads(self) -> list[Command]:
        """The strongest armies first. Those that find no room are refused when their turn comes."""
        view, loads = self._post.view, list[Command]()
        for ship in self._post.ships:
            if (base := view.base_at(ship.location)) is not None:
                armies = sorted(
                    view.garrison(base), key=lambda army: -view.rules.armies[army.kind].rating * army.er
                )
                loads += [Load(ship.id, army.id) for army in armies]
        return loads

    def _unloads(self) -> list[Command]:
        return [Unload(ship.id, army) for ship in self._post.ships for army in ship.armies]

    def _aim_move(self) -> None:
        post = self._post
        prompt = translate(
            "tau_seti", "Click where to fly, or use the arrows and Enter. [[N]] goes to the next base."
        )
        start, *bases = aims.bases_from(post.view, Spot(post.ships[0].position))
        moving, spots = partial(aims.moving, post), [self._pointer.cursor or start, *bases]
        self._pointer.take_aim(Aim(prompt, moving, spots, partial(moving, hurries=True)))

    def _type(self) -> None:
        self._pointer.stand_down()
        prompt = OrderPrompt(self._post)
        if prompts.run(prompt):
            self._pointer.carry_out(prompt.intent)
        self._post.space.show_preview()

    def _pairings(self, pairing: Pairing) -> Iterator[tuple[Tag, Sequence[Command]]]:
        """For each ship that a selected one is near enough to tow or join, the nearest first."""
        post, view = self._post, self._post.view
        reach = max(view.rules.flight.tow_range, view.rules.flight.join_range)
        places = [(ship, ship.location) for ship in post.ships]
        others = [(look.tag, look.location) for look in view.side.contacts.values()]
        others += [(ship.tag, ship.location) for ship in view.side.ships.values()]
        for tag, location in sorted(others, key=lambda other: distance(other[1], places[0][1])):
            if near := [ship for ship, at in places if is_within(reach, location, at)]:
                yield tag, pairing(post, tag, near)

    def _eligible(self, pairing: Pairing) -> Iterator[Tag]:
        return (tag for tag, commands in self._pairings(pairing) if not all(map(self._post.check, commands)))

    def _check_with_ship(self, pairing: Pairing) -> Message | None:
        return self._post.check_any(
            lambda: (each for _, some in self._pairings(pairing) for each in some), _NO_OTHER
        )

    def _hulks(self) -> list[Look]:
        view, here = self._post.view, self._post.ships[0].position
        hulks = (look for look in view.side.contacts.values() if prizes.is_hulk(view, look))
        return sorted(hulks, key=lambda look: dist(look.position, here))

    def _check_tow(self) -> Message | None:
        """A hulk that is out of reach can be flown to."""
        return (
            None
            if not self._post.check_engines() and self._hulks()
            else self._check_with_ship(intents.towings)
        )

    def _aim_join(self) -> None:
        post = self._post
        prompt = translate("tau_seti", "Click the leader, or press Enter. [[N]] goes to the next ship.")
        spots = [aims.spot_of(post.view, tag) for tag in self._eligible(intents.joinings)]
        self._pointer.take_aim(Aim(prompt, partial(aims.with_ship, partial(intents.join, post)), spots))

    def _aim_tow(self) -> None:
        post = self._post
        prompt = translate("tau_seti", "Click the ship to tow, or press Enter. [[N]] goes to the next ship.")
        looks = filter(None, map(post.view.find, self._eligible(intents.towings)))
        near = sorted(looks, key=lambda each: each.undamaged / each.size)
        spots = [aims.spot_of(post.view, look.tag) for look in dict.fromkeys([*near, *self._hulks()])]
        self._pointer.take_aim(Aim(prompt, partial(aims.with_ship, partial(aims.towing, post)), spots))
