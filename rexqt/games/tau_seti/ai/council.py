"""One call's reading of the war. Nothing is carried out while a council sits, so its answers keep."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rexqt.games.tau_seti import autopilot
from rexqt.games.tau_seti.ai.memory import Duty, Hold, Memory, Purpose, Raid
from rexqt.games.tau_seti.ai.skills import Skill, Temper
from rexqt.games.tau_seti.ships import STAR_BASE, Look, Ship
from rexqt.games.tau_seti.space import QUADRANT, Location, distance, is_within, length, quadrant_of
from rexqt.games.tau_seti.view import View

NEAR = 70
"""Ships so close to a base are in the fight for it."""

_ALARM = 150
"""An enemy so close to the star base threatens it, whatever its course."""
_ON_COURSE = 0.95
"""The cosine of the widest angle at which a ship counts as heading for a place."""


@dataclass
class Council:
    view: View
    memory: Memory
    skill: Skill
    temper: Temper

    @property
    def turn(self) -> int:
        return self.view.public.turn

    @property
    def ships(self) -> Iterable[Ship]:
        return self.view.side.ships.values()

    @property
    def fears_rush(self) -> bool:
        return self.skill.rushes and not self.view.rules.options.siege

    @property
    def points_to_win(self) -> int:
        return self.view.rules.victory.points - self.view.public.standings[self.view.side.seat].points

    @property
    def holds_middle(self) -> bool:
        return 2 * len(self.view.owned_bases) > len(self.view.public.bases)

    def duty(self, ship: Ship) -> Duty:
        return self.memory.duties.get(ship.id) or Hold()

    def post(self, ship: Ship) -> int | None:
        duty = self.duty(ship)
        return duty.base if isinstance(duty, Hold) else None

    def purpose(self, ship: Ship) -> Purpose:
        """A prize is put to the use that its modules suggest."""
        rules, design = self.view.rules, ship.design
        if purpose := self.memory.purposes.get(design.name):
            return purpose
        if design.is_bomb:
            return "bomb"
        if any(key in design.modules for key in rules.weapons):
            return "warship"
        return "tug" if 3 * rules.count(design.modules, "engine") > 2 * design.size else "scout"

    @cached_property
    def _fleets(self) -> dict[Purpose, list[Ship]]:
        fleets: dict[Purpose, list[Ship]] = {}
        for ship in self.ships:
            if ship.is_powered(self.view.rules) and ship.towed_by is None:
                fleets.setdefault(self.purpose(ship), []).append(ship)
        return fleets

    def fleet(self, *purposes: Purpose) -> list[Ship]:
        """Those that have power and are not in tow."""
        return [ship for purpose in purposes for ship in self._fleets.get(purpose, ())]

    @cached_property
    def raiders(self) -> list[Ship]:
        return [ship for ship in self.fleet("warship", "striker") if isinstance(self.duty(ship), Raid)]

    def eta(self, ship: Ship, location: Location) -> int:
        """In turns, as if from rest. The ship must be able to move."""
        return autopilot.turns_to_fly(distance(ship.location, location), self.view.maxa(ship))

    @cached_property
    def enemies(self) -> list[Look]:
        """As they were last seen, but for hulks and bombs."""
        sightings = self.memory.sightings.values()
        return [each.look for each in sightings if not each.is_hulk and not each.look.is_bomb]

    @cached_property
    def bombs(self) -> list[Location]:
        """The enemy's live ones, if it minds them."""
        sightings = self.memory.sightings.values() if self.skill.avoids_bombs else ()
        return [each.look.location for each in sightings if each.look.is_bomb and not each.is_hulk]

    @cached_property
    def _enemy_places(self) -> list[tuple[Location, Look]]:
        return [(look.location, look) for look in self.enemies]

    def enemies_near(self, location: Location, reach: int = NEAR) -> list[Look]:
        return [look for at, look in self._enemy_places if is_within(reach, at, location)]

    @cached_property
    def intruders(self) -> dict[int, list[Look]]:
        """By base: the enemies that are near it, or that spoil it by being in its quadrant."""
        found = {}
        for base in (STAR_BASE, *self.view.public.bases):
            here = self.view.base_location(base)
            found[base] = [
                look
                for at, look in self._enemy_places
                if abs(at[0] - here[0]) < QUADRANT
                and (is_within(NEAR, at, here) or quadrant_of(at) == quadrant_of(here))
            ]
        return found

    def opposition(self, base: int) -> int:
        return strength(self.intruders[base])

    @cached_property
    def inbound(self) -> list[Look]:
        """The enemies that are near the star base, or about halfway and making for it."""
        home, halfway = self.view.star_base, distance(self.view.star_base, self.view.enemy_star_base) // 2

        def is_inbound(look: Look) -> bool:
            x, y = home[0] - look.position[0], home[1] - look.position[1]
            apart, closing = length(x, y), x * look.velocity[0] + y * look.velocity[1]
            is_coming = closing > _ON_COURSE * apart * look.speed and look.speed**2 > 4 * apart
            return apart < min(_ALARM, halfway) or (is_coming and apart < 1.2 * halfway)

        return [look for look in self.enemies if is_inbound(look)]

    @property
    def threat(self) -> int:
        """The strength that is at the star base, or expected there."""
        return sum(modules for modules, _ in self.memory.alarms.values())

    @cached_property
    def posted(self) -> Counter[int | None]:
        """The strength that holds each base, or is on its way."""
        posted = Counter[int | None]()
        for ship in self.fleet("guard", "warship", "striker"):
            posted[self.post(ship)] += ship.undamaged
        return posted

    @cached_property
    def wanted_bases(self) -> list[int]:
        """The nearest first. A level that does not invade passes over those that the enemy holds."""
        view, troops = self.view, self.memory.troops
        bases = sorted(view.public.bases, key=lambda base: distance(view.star_base, view.base_location(base)))
        free = [base for base in bases if self.skill.invades or not troops.get(base)]
        return free[: max(1, round(self.skill.bases * len(bases)))]

    @cached_property
    def landed(self) -> Counter[int | None]:
        return Counter(army.base for army in self.view.side.armies.values())

    def shortfall(self, base: int) -> int:
        """Of armies. One holds a base, and it takes one more than the enemy has to win it."""
        return 0 if base == STAR_BASE else max(0, 1 + self.memory.troops.get(base, 0) - self.landed[base])

    @cached_property
    def armies_wanted(self) -> dict[int, int]:
        """By base, beyond those there or on their way, where a landing could get through."""
        coming = Counter[int | None]()
        for ship in self.ships:
            if ship.armies and self.view.maxa(ship):
                coming[self.post(ship)] += len(ship.armies)
        return {
            base: max(0, self.shortfall(base) - coming[base])
            for base in self.wanted_bases
            if self.opposition(base) <= self.posted[base]
        }

    def is_in_blast(self, bomb: Location) -> bool:
        """Whether a bomb there would catch any of its ships that have power."""
        rules = self.view.rules
        return any(
            is_within(rules.bomb.blast_range, ship.location, bomb) and ship.is_powered(rules)
            for ship in self.ships
        )

    def dock(self, ship: Ship) -> int:
        """The nearest base that could repair it."""
        view = self.view
        docks = [base for base in (STAR_BASE, *view.owned_bases) if not self.intruders[base]]
        return min(
            docks, key=lambda base: distance(ship.location, view.base_location(base)), default=STAR_BASE
        )


def strength(ships: Iterable[Ship | Look]) -> int:
    """Undamaged modules, which is all that a scanner tells of an enemy."""
    return sum(ship.undamaged for ship in ships)
