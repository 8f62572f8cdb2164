"""What each side learns of the other: ships within reach of its scanners, and who is on the repair bases."""

from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import Ship
from rexqt.games.tau_seti.state import SEATS, BaseReport, Troops


def scan(play: Play) -> None:
    """Both sides look from where their ships are now."""
    for seat in SEATS:
        view = play.view_of(seat)
        ships = view.side.ships.values()
        view.side.scanners = [
            (ship.location, reach) for ship in ships if (reach := ship.scan_range(play.rules))
        ]
        seen = [
            ship for ship in play.state.sides[view.enemy].ships.values() if view.is_scanned(ship.location)
        ]
        play.in_sight[seat] = {}
        for ship in sorted(seen, key=lambda ship: ship.position):
            spot(play, ship)


def spot(play: Play, ship: Ship) -> None:
    """The enemy has a ship in sight, and numbers it if it never had before."""
    watcher = play.state.sides[1 - ship.seat]
    numbers = play.state.numbers[watcher.seat]
    if ship.id not in numbers:
        watcher.contacts_made += 1
        numbers[ship.id] = watcher.contacts_made
    play.in_sight[watcher.seat][ship.id] = numbers[ship.id]


def brief(play: Play) -> None:
    """Write down what each side will know while it gives its next orders."""
    scan(play)
    for seat in SEATS:
        view, theirs = play.view_of(seat), play.view_of(1 - seat)
        side, seen = view.side, sorted((number, id) for id, number in play.in_sight[seat].items())
        side.contacts = {number: theirs.side.ships[id].look(number) for number, id in seen}
        side.marks = {number: tag for number, tag in side.marks.items() if view.find(tag)}
        side.reports = {
            base: BaseReport(
                play.state.owners.get(base),
                tuple(Troops(army.kind, army.er) for army in theirs.garrison(base)),
            )
            for base, location in view.public.bases.items()
            if view.garrison(base) or view.is_scanned(location)
        }
