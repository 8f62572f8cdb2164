"""What one side knows, and the questions that every rule, window and bot asks of it."""

from msgspec import Struct

from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.designs import BOMB_CLASS, Design
from rexqt.games.tau_seti.ships import STAR_BASE, Look, Ship, Tag
from rexqt.games.tau_seti.space import Location, is_within, sector_of
from rexqt.games.tau_seti.state import Army, Public, Side
from rexqt.games.tau_seti.tables import Rules


class View(Struct, frozen=True):
    rules: Rules
    public: Public
    side: Side

    @property
    def is_acting(self) -> bool:
        return self.public.outcome is None and self.public.acting == self.side.seat

    @property
    def enemy(self) -> int:
        return 1 - self.side.seat

    @property
    def star_base(self) -> Location:
        return self.public.standings[self.side.seat].star_base

    @property
    def enemy_star_base(self) -> Location:
        return self.public.standings[self.enemy].star_base

    @property
    def classes(self) -> dict[int, Design]:
        """All that it can build, by number."""
        return {**dict(enumerate(self.side.classes, 1)), BOMB_CLASS: designs.bomb(self.rules)}

    @property
    def known_classes(self) -> list[Design]:
        """Its own and its prizes', the G Bomb, and the starters that it has not adopted."""
        own = list(self.classes.values())
        return own + [design for design in designs.starters(self.rules).values() if design not in own]

    @property
    def owned_bases(self) -> list[int]:
        """As of the last resolution, less any that it has since emptied."""
        reports = self.side.reports.items()
        return [base for base, report in reports if report.owner == self.side.seat and self.garrison(base)]

    def title(self, ship: Ship | Look) -> str:
        return f"{ship.design.name} {ship.id}" if isinstance(ship, Ship) else f"{ship.name} {ship.number}"

    def find(self, tag: Tag) -> Look | None:
        if tag.seat == self.enemy:
            return self.side.contacts.get(tag.number)
        return next((ship.look() for ship in self.side.ships.values() if ship.tag == tag), None)

    def mark_on(self, tag: Tag) -> int | None:
        return next((number for number, marked in self.side.marks.items() if marked == tag), None)

    def maxa(self, ship: Ship) -> float:
        """As it is now, with its damage and its tow."""
        return ship.maxa(self.rules, None if ship.towing is None else self.side.ships[ship.towing])

    def followers(self, ship: Ship) -> list[Ship]:
        return [other for other in self.side.ships.values() if other.leader == ship.id]

    def base_location(self, base: int) -> Location:
        return self.star_base if base == STAR_BASE else self.public.bases[base]

    def base_at(self, location: Location) -> int | None:
        """The repair base in that sector, or `STAR_BASE` for the side's own."""
        sector = sector_of(location)
        bases = (STAR_BASE, *self.public.bases)
        return next((base for base in bases if sector_of(self.base_location(base)) == sector), None)

    def garrison(self, base: int) -> list[Army]:
        return [army for army in self.side.armies.values() if army.base == base]

    def aboard(self, ship: Ship) -> list[Army]:
        return [self.side.armies[id] for id in ship.armies]

    def target_location(self, target: int) -> Location:
        return self.enemy_star_base if target == STAR_BASE else self.side.contacts[target].location

    def is_scanned(self, location: Location) -> bool:
        return any(is_within(reach, centre, location) for centre, reach in self.side.scanners)

    def occupied(self) -> set[Location]:
        """Where it knows of a ship."""
        return {ship.location for ship in self.side.ships.values()} | {
            contact.location for contact in self.side.contacts.values()
        }
