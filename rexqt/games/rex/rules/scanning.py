"""Seeing: terrain, deposits and enemies, and how sightings come and go."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.commands import Forget
from rexqt.games.rex.events import DepositFound, Explored, Sighted, Vanished
from rexqt.games.rex.ground import INFRASTRUCTURE, YIELDS, Feature
from rexqt.games.rex.rules.odds import attack_range
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.specs import Figures, Spec
from rexqt.games.rex.state import City, Contact, Piece, Side, Sighting, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Defend, Explore

OLDEST_EXACT_AGE = 63

_IN_PLAIN_SIGHT = bytes(feature if feature in INFRASTRUCTURE else Feature.NONE for feature in Feature)


def scan_range(view: View, piece: Piece) -> int:
    """Whatever is adjacent is always seen."""
    return _ground_range(view.spec(piece), view.figures(piece.kind, piece.tile))


def scan_after_step(play: Play, unit: Unit) -> None:
    """A unit that has come to a tile in the open looks about, and every enemy in range looks at it."""
    side, seen = play.side, []
    in_range = _look_at_ground(play, unit)
    if play.spec(unit).surveys and not side.is_neutral:
        _try_survey(play, unit, in_range)
    watchers: dict[int, list[Piece]] = {}
    for enemy in _enemies_near(play, unit):
        if _detects(play, unit, enemy, unit.acts):
            spot(play, side, enemy, [unit])
            seen.append(enemy.tile)
        if _detects(play, enemy, unit, unit.acts):
            watchers.setdefault(enemy.owner, []).append(enemy)
    for seat, pieces in watchers.items():
        spot(play, play.state.sides[seat], unit, pieces)
    _clear_empty_markers(play, unit, seen)


def scan_at_round_start(play: Play) -> None:
    """Cities and units in the open look about, whatever their orders."""
    side = play.side
    pieces = [side.piece(id) for id in side.board.values()]
    watchers: dict[Tile, tuple[Piece, list[Piece]]] = {}
    for piece in pieces:
        _look_at_ground(play, piece)
        for enemy in _enemies_near(play, piece):
            if _detects(play, piece, enemy, "round start"):
                watchers.setdefault(enemy.tile, (enemy, []))[1].append(piece)
    for enemy, spotters in watchers.values():
        spot(play, side, enemy, spotters)
    for piece in pieces:
        _clear_empty_markers(play, piece, list(watchers))


def scan_from_new_base(play: Play, base: Piece) -> None:
    _look_at_ground(play, base)
    for enemy in _enemies_near(play, base):
        if _detects(play, base, enemy, "new base"):
            spot(play, play.side, enemy)


def spot(
    play: Play,
    side: Side,
    enemy: Piece,
    spotters: Sequence[Piece] = (),
    *,
    stays_put: bool = False,
    is_known: bool = False,
) -> None:
    """Mark an enemy on a side's map. If it is news, the units that spotted it take notice.

    One that `stays_put`, having spent its moves, is still of age 0 in the side's next round. A city
    that `is_known` is no news even if it is not marked: the side has just lost it.
    """
    contacts, marked = play.state.contacts[side.seat], side.sightings.get(enemy.tile)
    contact = contacts.get(enemy.key)
    if isinstance(enemy, City):
        is_new = not (is_known or (marked and marked.is_city))
        name, levels = enemy.name, tuple(line.level for line in enemy.lines.values())
    else:
        is_new = contact is None or (side.round - contact.seen > 1 and not play.spec(enemy).shelters)
        name, levels = "", ()
    if contact is None:
        side.contacts_made += 1
        contact = contacts[enemy.key] = Contact(side.contacts_made, enemy.tile, side.round)
    contact.seen = max(side.round + stays_put, contact.seen if contact.tile == enemy.tile else 0)
    sighting = Sighting(enemy.kind, enemy.owner, enemy.hits, contact.seen, contact.number, name, levels)
    if sighting == marked:
        return

    last_tile, last = None, side.sightings.get(contact.tile)
    if last and last.contact == contact.number:
        last_tile = contact.tile
        del side.sightings[last_tile]
    contact.tile = enemy.tile
    side.sightings[enemy.tile] = sighting
    reveal(play, side, [enemy.tile])
    play.tell(side.seat, Sighted(enemy.tile, sighting, last_tile, is_new))
    if is_new:
        for spotter in spotters:
            if isinstance(spotter, Unit):
                _take_notice(play, spotter, enemy)


def unmark(play: Play, side: Side, tile: Tile) -> None:
    play.tell(side.seat, Vanished(tile, side.sightings.pop(tile)))


def is_marked(play: Play, side: Side, enemy: Piece) -> bool:
    """Whether the side's marker on an enemy's tile is of that enemy. A city is itself, whoever holds it."""
    marked, contact = side.sightings.get(enemy.tile), play.state.contacts[side.seat].get(enemy.key)
    if marked is None or marked.is_city:
        return marked is not None and isinstance(enemy, City)
    return contact is not None and contact.number == marked.contact


def correct(play: Play, watcher: Piece, tile: Tile) -> None:
    """A piece takes aim, and finds that what was marked is gone, or that something else is there."""
    side, enemy = play.state.sides[watcher.owner], play.occupant(tile)
    unmark(play, side, tile)
    if enemy and can_see(play, watcher, enemy):
        spot(play, side, enemy)


def can_see(play: Play, watcher: Piece, target: Piece | Sighting) -> bool:
    return not play.rules.objects[target.kind].submerges or play.spec(watcher).sees_submerged


def reveal(play: Play, side: Side, tiles: Iterable[Tile]) -> None:
    """Show a side the ground for good, and the road, rail and canal on it as they are now."""
    known, marked, state = side.terrain, side.features, play.state
    features = state.features
    news = [
        t
        for t in tiles
        if known[t] == UNKNOWN
        or (features[t] != marked[t] and _IN_PLAIN_SIGHT[features[t]] != _IN_PLAIN_SIGHT[marked[t]])
    ]
    for tile in news:
        known[tile] = state.terrain[tile]
        if _IN_PLAIN_SIGHT[features[tile]] or _IN_PLAIN_SIGHT[marked[tile]]:
            marked[tile] = _IN_PLAIN_SIGHT[features[tile]]
    if news:
        play.tell(side.seat, Explored())


def survey(play: Play, side: Side, tiles: Iterable[Tile]) -> None:
    """Show a side whatever deposits the tiles hold."""
    for tile in tiles:
        if not side.surveyed[tile]:
            side.surveyed[tile] = True
            if (feature := play.state.features[tile]) in YIELDS:
                reveal(play, side, [tile])
                side.features[tile] = feature
                play.tell(side.seat, DepositFound(tile, YIELDS[feature]))


def check_forget(view: View, command: Forget) -> Message | None:
    sighting = view.side.sightings.get(command.tile)
    if sighting is None:
        return translate("rex", "No enemy is marked there.")
    if view.age(sighting) == 0:
        return translate("rex", "That enemy is in sight. Only an old sighting can be erased.")
    return None


def forget(play: Play, command: Forget) -> None:
    del play.side.sightings[command.tile]


def _take_notice(play: Play, unit: Unit, enemy: Piece) -> None:
    """It drops its order, unless it defends, or explores and has the room to steer round."""
    order = unit.order
    if isinstance(order, Explore) and order.steers_round and not _are_in_range(play, unit, enemy):
        unit.order = structs.replace(order, leg=(unit.tile,))  # A leg that is at its end is planned afresh.
    elif order and not isinstance(order, Defend):
        play.interrupt(unit, "enemy", enemy.tile)


def _are_in_range(play: Play, *pair: Piece) -> bool:
    """Whether either could fire at the other from where it stands."""
    distance = play.grid.distance(*(piece.tile for piece in pair))
    return any(distance <= attack_range(play.view, piece.kind, piece.tile) for piece in pair)


def _figures(play: Play, piece: Piece) -> Figures:
    return play.rules.figures[piece.kind][play.state.terrain[piece.tile]]


def _ground_range(spec: Spec, figures: Figures) -> int:
    """The long scan of a satellite defence is of the sky."""
    return 1 if spec.downs_satellites else max(1, figures.scan_range)


def _look_at_ground(play: Play, piece: Piece) -> list[Tile]:
    if play.side.is_neutral:
        return []
    in_range = play.grid.within(piece.tile, _ground_range(play.spec(piece), _figures(play, piece)))
    reveal(play, play.side, in_range)
    return in_range


def _try_survey(play: Play, scout: Unit, in_range: list[Tile]) -> None:
    side, chance = play.side, play.rules.features.deposit_spotting
    untried = [tile for tile in in_range if not side.surveyed[tile]]
    if untried:
        play.tell(side.seat, Explored())
        survey(play, side, [t for t in untried if play.chance(chance, "survey", scout.key, t, scout.acts)])


def _enemies_near(play: Play, piece: Piece) -> Iterator[Piece]:
    near = play.grid.within(piece.tile, play.rules.longest_scan)
    for side in play.state.sides:
        if side.seat != piece.owner and side.board and not side.board.keys().isdisjoint(near):
            for tile in sorted(side.board.keys() & near):
                yield side.piece(side.board[tile])


def _detects(play: Play, watcher: Piece, target: Piece, occasion: int | str) -> bool:
    if not can_see(play, watcher, target):
        return False
    distance, eyes = play.grid.distance(watcher.tile, target.tile), _figures(play, watcher)
    if distance > _ground_range(play.spec(watcher), eyes) or distance == 1:
        return distance == 1
    chance = eyes.scanning * _figures(play, target).being_scanned / 100
    return play.chance(chance, "scan", play.side.seat, watcher.key, target.key, occasion)


def _clear_empty_markers(play: Play, piece: Piece, seen: list[Tile]) -> None:
    """Whatever is adjacent is always spotted, so a marker there of something not spotted is false."""
    side = play.side
    if piece.tile in side.sightings:
        unmark(play, side, piece.tile)
    for tile in filter(side.sightings.__contains__, play.grid.neighbours(piece.tile)):
        if tile not in seen and can_see(play, piece, side.sightings[tile]):
            unmark(play, side, tile)
