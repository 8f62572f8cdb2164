"""A turn's resolution as scenes: captures, each side's fire, ground combat, flight, and what came of it."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rexqt.client.tau_seti import board, phrases, pictures
from rexqt.client.tau_seti.space.plot import GOLD, Outfit, Place, Plot, Vessel
from rexqt.client.tau_seti.space.scenes import Bolt, Flash, Scene
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import events as seen
from rexqt.games.tau_seti.events import Harm, TauSetiEvent
from rexqt.games.tau_seti.ships import Look, Tag
from rexqt.games.tau_seti.space import centre_of, length
from rexqt.games.tau_seti.view import View
from rexqt.ui.words import say

Salvo = seen.Volley | seen.Scored

_ONE_BATTLE = 110
"""Volleys whose targets are this near one another play together."""
_HURT, _FIRE, _MENDED = "#ff8f7d", "#ffa040", "#8fe8a0"


class Playback:
    """It follows the ships through the events, from where `ResolutionBegan` has them."""

    def __init__(self, view: View, events: Sequence[TauSetiEvent]) -> None:
        self._view, self._events = view, events
        self._vessels: dict[Tag, Vessel] = {}
        self._coverage: list[tuple[Place, float]] = []
        self._stations = board.stations_of(view)
        struck = {h.ship.tag for event in events for h in seen.harms_of(event) if h.is_knocked_out}
        self._hulks = {s.tag for s in view.side.ships.values() if not s.is_powered(view.rules)} - struck

    def scenes(self) -> Iterator[Scene]:
        for firer, run in groupby(self._events, _firing_seat):
            if firer is None:
                yield from self._scenes_of(list(run))
            else:
                for battle in _battles([event for event in run if isinstance(event, Salvo)]):
                    yield self._fire(firer, battle)

    def _plot(self) -> Plot:
        return Plot(list(self._vessels.values()), self._stations, self._coverage)

    def _outfit(self, look: Look) -> Outfit:
        known = self._vessels.get(look.tag)
        return known.outfit if known else pictures.outfit_seen(self._view, look)

    def _update(self, look: Look) -> None:
        vessel = board.vessel_of(self._view, look, self._outfit(look))
        self._vessels[look.tag] = vessel._replace(is_hulk=vessel.is_hulk or look.tag in self._hulks)

    def _suffer(self, harms: Sequence[Harm]) -> list[Flash]:
        losses = Counter[Tag]()
        for harm in harms:
            losses[harm.ship.tag] += harm.disabled
            self._hulks |= {harm.ship.tag} if harm.is_knocked_out else set()
            self._update(harm.ship)
        return [
            Flash(self._vessels[tag].place, _HURT if lost else "#b9c2cf", "none", f"−{lost}" if lost else "0")
            for tag, lost in losses.items()
        ]

    def _fire(self, seat: int, salvos: Sequence[Salvo]) -> Scene:
        plot, bolts = self._plot(), list[Bolt]()
        for salvo in salvos:
            role, start = (
                self._view.rules.modules[salvo.weapon].role,
                salvo.firer.position if salvo.firer else None,
            )
            fates = (
                [shot.fate for shot in salvo.shots]
                if isinstance(salvo, seen.Volley)
                else ["hit"] * salvo.shots
            )
            colour, is_parried = board.WEAPON_COLOURS[role], any(fate != "hit" for fate in fates)
            bolts.append(Bolt(start, _target(salvo), colour, len(fates), role == "missile", is_parried))
        flashes = self._suffer([salvo.harm for salvo in salvos if isinstance(salvo, seen.Volley)])
        if scored := [salvo for salvo in salvos if isinstance(salvo, seen.Scored)]:
            points = translate("tau_seti", "{points} VP").format(points=sum(each.points for each in scored))
            flashes.append(Flash(_target(scored[0]), GOLD, "none", say(points)))
        title = translate("tau_seti", "{side} fires").format(side=phrases.side_name(self._view, seat))
        framed = [place for bolt in bolts for place in (bolt.start, bolt.end) if place]
        return Scene(1400, plot, bolts=bolts, flashes=flashes, title=say(title), framed=framed)

    def _scenes_of(self, events: Sequence[TauSetiEvent]) -> Iterator[Scene]:
        mended = []
        for event in events:
            if isinstance(event, seen.Repaired):
                mended.append(Flash(event.ship.position, _MENDED))
            elif scene := self._scene_of(event):
                yield scene
        if mended:
            yield Scene(350, self._plot(), flashes=mended, title=say(translate("tau_seti", "Repairs")))

    def _scene_of(self, event: TauSetiEvent) -> Scene | None:
        view, plot = self._view, self._plot()

        def flashing(title: Message, first: Flash, *others: Flash) -> Scene:
            (x, y), reach = first.place, first.radius
            framed = [(x - reach, y - reach), (x + reach, y + reach)]
            return Scene(1100, plot, flashes=[first, *others], title=say(title), framed=framed)

        match event:
            case seen.ResolutionBegan(ships=ships, scanners=scanners):
                self._coverage = board.coverage_of(scanners)
                for look in ships:
                    self._update(look)
            case seen.Captured(_, hulk, prize):
                self._vessels.pop(hulk.tag, None)
                if prize:
                    self._hulks.add(prize.tag)
                    self._update(prize)
                return flashing(
                    translate("tau_seti", "Boarding"), Flash(hulk.position, GOLD, "ripple", _captured())
                )
            case seen.Blast(_, bomb, location, harms):
                if bomb:
                    self._hulks.add(bomb.tag)
                    self._update(bomb)
                blast = Flash(centre_of(location), _FIRE, "blast", radius=view.rules.bomb.blast_range)
                return flashing(translate("tau_seti", "G Bomb"), blast, *self._suffer(harms))
            case seen.Skirmish(base):
                clash = Flash(centre_of(view.base_location(base)), "#c58bff", "blast")
                return replace(flashing(translate("tau_seti", "Ground combat"), clash), milliseconds=600)
            case seen.Moved():
                return self._flight(event)
            case seen.LeftMap(ship):
                self._vessels.pop(ship.tag, None)
                return flashing(translate("tau_seti", "Lost in the deep"), Flash(ship.position, _HURT))
            case seen.Collision(location, destroyed):
                for look in destroyed:
                    self._vessels.pop(look.tag, None)
                crash = Flash(centre_of(location), _FIRE, "blast")
                return flashing(
                    translate("tau_seti", "Collision"), crash, *self._suffer(seen.harms_of(event))
                )
        return None

    def _flight(self, event: seen.Moved) -> Scene | None:
        """The camera stays where it is, for ships move everywhere."""
        for move in event.moves:
            before = self._vessels.get(move.ship.tag)
            self._update(move.ship)
            vessel = self._vessels[move.ship.tag]
            is_burning = before is not None and before.velocity != vessel.velocity and not vessel.is_hulk
            heading = before.heading if before and vessel.heading is None else vessel.heading
            self._vessels[move.ship.tag] = vessel._replace(
                place=move.start, is_burning=is_burning, heading=heading
            )
        moves: dict[Hashable, Place] = {move.ship.tag: move.ship.position for move in event.moves}
        scene = Scene(550, self._plot(), moves, title=say(translate("tau_seti", "Movement")))
        self._coverage = board.coverage_of(event.scanners)
        for move in event.moves:
            self._update(move.ship)
            if move.sight == "lost":
                del self._vessels[move.ship.tag]
        return scene if moves else None


def _captured() -> str:
    return say(translate("tau_seti", "captured"))


def _firing_seat(event: TauSetiEvent) -> int | None:
    if isinstance(event, seen.Volley):
        return 1 - event.harm.ship.seat
    return event.seat if isinstance(event, seen.Scored) else None


def _target(salvo: Salvo) -> Place:
    return salvo.harm.ship.position if isinstance(salvo, seen.Volley) else centre_of(salvo.target)


def _battles(salvos: Sequence[Salvo]) -> list[list[Salvo]]:
    battles: list[list[Salvo]] = []
    for salvo in salvos:
        x, y = _target(salvo)
        for battle in battles:
            if length(x - _target(battle[0])[0], y - _target(battle[0])[1]) <= _ONE_BATTLE:
                battle.append(salvo)
                break
        else:
            battles.append([salvo])
    return battles
