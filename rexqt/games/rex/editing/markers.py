"""Keeping what the sides know in step with an edit, so that none believes in what never was."""

from msgspec import structs

from rexqt.games.rex.rules import scanning
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import City, Overflight, Piece, Satellite, Side


def watchers(play: Play, piece: Piece) -> list[Side]:
    """The rivals that have it marked where it is."""
    rivals = [side for side in play.state.sides if side.seat != piece.owner]
    return [side for side in rivals if scanning.is_marked(play, side, piece)]


def erase(play: Play, piece: Piece) -> None:
    """Take it off every rival's map, wherever it was last seen."""
    if isinstance(piece, Satellite):
        overflight = Overflight(piece.tile, piece.kind, piece.owner)
        for side in play.state.sides:
            side.overflights = [seen for seen in side.overflights if seen != overflight]
        return
    for side in watchers(play, piece):
        del side.sightings[piece.tile]
    for side, contacts in zip(play.state.sides, play.state.contacts, strict=True):
        contact = contacts.pop(piece.key, None)
        marked = side.sightings.get(contact.tile) if contact else None
        if contact and marked and marked.contact == contact.number:
            del side.sightings[contact.tile]


def redraw(play: Play, piece: Piece) -> None:
    """Rivals' markers of it take its new figures, and keep their age."""
    for side in watchers(play, piece):
        marked = structs.replace(side.sightings[piece.tile], hits=piece.hits)
        if isinstance(piece, City):
            levels = tuple(line.level for line in piece.lines.values())
            marked = structs.replace(marked, kind=piece.kind, name=piece.name, levels=levels)
        side.sightings[piece.tile] = marked


def arrive(play: Play, piece: Piece) -> None:
    """It has been set down in the open. It sees the ground, and it and its neighbours see each other."""
    sides = play.state.sides
    for side in sides:
        side.sightings.pop(piece.tile, None)
    own = sides[piece.owner]
    reach = scanning.scan_range(play.view_of(piece.owner), piece)
    scanning.reveal(play, own, play.grid.within(piece.tile, reach))
    for other in map(play.occupant, play.grid.neighbours(piece.tile)):
        if other and other.owner != piece.owner:
            for watcher, target in ((piece, other), (other, piece)):
                if scanning.can_see(play, watcher, target):
                    scanning.spot(play, sides[watcher.owner], target)
