"""Events as animation. The view shows how things ended, so the map is wound back first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from rexqt.client.invasion import board, news, phrases
from rexqt.client.invasion.post import Post
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion import events
from rexqt.games.invasion.events import Battle, InvasionEvent, Look
from rexqt.ui.canvas import Burst, Call, Ping, Put, Shot, Slide, Step
from rexqt.ui.counters import Counter
from rexqt.ui.words import sentence


class Playback:
    """Take its `opening` first, and then the `steps_of` each event in turn."""

    def __init__(self, post: Post, drawn_on: board.Board, witnessed: Sequence[InvasionEvent]) -> None:
        self._post, self._view, self._board = post, post.view, drawn_on
        self._unseen: set[Tile] = set()
        self._cast: dict[PieceId, Look] = {}
        """The seat's own units that take part, each as it is at this point of the play."""
        for event in reversed(witnessed):
            self._cast |= {look.id: look for look in _parts_in(event) if look.id is not None}
        self._scenery: dict[Tile, Counter | None] = dict(board.counters(self._view, self._cast))
        for event in reversed(witnessed):
            self._wind_back(event)

    def opening(self) -> Callable[[], None]:
        """What draws the map as it is at this point of the play."""
        tiles = {*self._scenery, *(look.tile for look in self._cast.values())}
        counters = {tile: counter for tile in tiles if (counter := self._put(tile).counter)}
        return partial(self._board.set_scene, counters, frozenset(self._unseen))

    def steps_of(self, event: InvasionEvent) -> Iterator[Step]:
        view = self._view
        match event:
            case events.Moved(unit, origin) if unit.id is not None:
                del self._cast[unit.id]
                yield self._put(origin)
                is_routine = unit.id != self._post.selected
                yield Slide(self._counter(unit), origin, unit.tile, False, False, is_routine)
                self._cast[unit.id] = unit
                yield self._put(unit.tile)
            case events.Explored(tiles):
                self._unseen -= set(tiles)
                yield Call(partial(self._board.draw_ground, frozenset(self._unseen)))
            case events.Sighted(tile, _, seen, origin):
                counter = board.enemy_counter(view, seen) if seen else None
                if counter and origin is not None:
                    yield Slide(counter, origin, tile, False, False, is_routine=True)
                yield self._set(tile, counter)
                if event.is_news and self._post.selected is not None:  # The player's own move found it.
                    yield Ping(tile)
            case events.TownSeen(tile, _, town):
                yield self._set(tile, board.city_counter(view, town.name, town.owner))
            case events.Captured(tile, name, taker):
                yield from (self._set(tile, board.city_counter(view, name, taker)), Ping(tile))
            case Battle():
                yield from self._battle(event)
            case events.StruckNothing(unit, tile):
                yield Shot(unit.tile, tile, 1, 0)
            case events.Crashed(unit):
                yield from (self._remove(unit), Burst(unit.tile))
            case events.MineStruck(unit, _, damage):
                yield from (self._show(unit), Burst(unit.tile))
                yield self._remove(unit) if damage >= unit.hits else self._hurt(unit, unit.hits - damage)

    def _battle(self, battle: Battle) -> Iterator[Step]:
        view, attacker, defender = self._view, battle.attacker, battle.defender
        winner, loser = (attacker, defender) if battle.is_won else (defender, attacker)
        is_reported = attacker.owner != view.side.seat
        text = translate("invasion", "{attacker} attacks {defender}")
        caption = [
            text.format(attacker=phrases.who(view, attacker), defender=news.defender_of(view, battle)),
            translate("invasion", "Its chance: {percent}%").format(
                percent=phrases.percent(battle.percent / 100)
            ),
        ]
        yield from (self._show(attacker), self._show(defender))
        if is_reported:
            yield from (self._caption(battle, caption, "warning"), Ping(defender.tile))
        if wounds := winner.hits - battle.hits_left:
            yield Shot(loser.tile, winner.tile, battle.blows.count(not battle.is_won), wounds)
            yield self._hurt(winner, battle.hits_left)
        yield Shot(winner.tile, loser.tile, battle.blows.count(battle.is_won), loser.hits)
        yield from map(self._remove, (loser, *battle.others))
        if is_reported and (note := news.describe(view, battle)):
            yield self._caption(battle, [note.text], note.tone or "muted")
        yield Burst(loser.tile)
        if is_reported:
            yield from (Ping(loser.tile), Call(self._post.desk.canvas.hide_hint))
        if battle.is_won and (battle.manner == "assault" or (is_reported and battle.manner == "advance")):
            victor = structs.replace(attacker, hits=battle.hits_left)
            yield self._remove(victor)
            yield Slide(self._counter(victor), attacker.tile, defender.tile, False, False)
            if battle.manner == "advance":
                yield self._show(structs.replace(victor, tile=defender.tile))

    def _caption(self, battle: Battle, lines: Sequence[Message], tone: str) -> Call:
        show = self._post.desk.canvas.show_hint
        return Call(partial(show, battle.defender.tile, [*map(sentence, lines)], tone, battle.attacker.tile))

    def _wind_back(self, event: InvasionEvent) -> None:
        view = self._view
        match event:
            case events.Explored(tiles):
                self._unseen |= set(tiles)
            case events.Sighted(tile, before):
                self._scenery[tile] = board.enemy_counter(view, before) if before else None
            case events.TownSeen(tile, town):
                self._scenery[tile] = board.city_counter(view, town.name, town.owner) if town else None
            case events.Captured(tile, name, _, former):
                self._scenery[tile] = board.city_counter(view, name, former)

    def _counter(self, look: Look) -> Counter:
        counter = board.plain_counter(self._view, look)
        if look.id is None or (unit := self._view.side.units.get(look.id)) is None:
            return counter
        now = board.unit_counter(self._view, unit)
        return replace(now, health=counter.health, stat=counter.stat or now.stat, spent=False)

    def _put(self, tile: Tile) -> Put:
        """A city, or a ship that stays put, hides whoever is with it."""
        fixed, players = self._scenery.get(tile), [look for look in self._cast.values() if look.tile == tile]
        if fixed and (fixed.is_city or fixed.cargo or not players):
            return Put(tile, fixed)
        ships_first = sorted(players, key=lambda look: not self._view.spec(look).carries)
        return Put(tile, self._counter(ships_first[0]) if players else None)

    def _set(self, tile: Tile, counter: Counter | None) -> Put:
        self._scenery[tile] = counter
        return self._put(tile)

    def _is_city(self, tile: Tile) -> bool:
        return tile in self._view.side.cities or tile in self._view.side.towns

    def _show(self, look: Look) -> Put:
        if look.id is not None:
            self._cast[look.id] = look
        elif not self._is_city(look.tile):
            self._scenery[look.tile] = self._counter(look)
        return self._put(look.tile)

    def _hurt(self, look: Look, hits: int) -> Put:
        return self._show(structs.replace(look, hits=hits))

    def _remove(self, look: Look) -> Put:
        if look.id is not None:
            self._cast.pop(look.id, None)
        elif not self._is_city(look.tile):
            self._scenery[look.tile] = None
        return self._put(look.tile)


def _parts_in(event: InvasionEvent) -> Sequence[Look]:
    """Its units, as they were before it."""
    match event:
        case events.Moved(unit, origin):
            return [structs.replace(unit, tile=origin)]
        case Battle():
            return [event.attacker, event.defender]
        case events.Crashed(unit) | events.MineStruck(unit):
            return [unit]
    return []
