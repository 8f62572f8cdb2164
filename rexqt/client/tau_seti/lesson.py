"""The tutorial of Battles of Tau Seti, and its hints."""

from collections.abc import Callable
from functools import partial
from math import dist
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog

from rexqt.client.kit.teaching import marks
from rexqt.client.kit.teaching.lesson import AIMED, BY_TAB, Cue, Lesson, Step
from rexqt.client.notes import Hint, Urgency
from rexqt.client.tau_seti.designer.dialog import Designer
from rexqt.client.tau_seti.panels.parts import ADDRESS, ER
from rexqt.client.tau_seti.panels.yard import Ware
from rexqt.client.tau_seti.post import Post
from rexqt.core.text import Message, translate, verbatim
from rexqt.games.tau_seti import designs, training
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.events import OrderEnded
from rexqt.games.tau_seti.rules import gunnery
from rexqt.games.tau_seti.ships import STAR_BASE, Accelerate, MoveTo, Ship, Stop
from rexqt.games.tau_seti.space import Location, Vector, along, bearing, centre_of, is_within, sector_of
from rexqt.games.tau_seti.training import GOAL, HOME, OUTPOST
from rexqt.games.tau_seti.view import View
from rexqt.ui.surroundings import sentences

if TYPE_CHECKING:
    from rexqt.client.tau_seti.front import TauSetiFront

_MODEL, _ENGINE = "frigate", "eng"
_RUN_UP = 10
_PULL = 70
"""Points from a ship to where its thrust is aimed."""


class TauSetiLesson(Lesson):
    options = training.OPTIONS
    opening = staticmethod(training.first_turn)
    farewell = translate(
        "tutorial",
        "You can design a ship, fly it, take a base and fire. A real enemy has a fleet, and it takes 100 "
        "hits to win: take repair bases first, and spend their income on warships.",
    )
    _post: Post

    def __init__(self, front: "TauSetiFront") -> None:
        super().__init__(front)
        self._yard = front.yard

    @property
    def view(self) -> View:
        return self._post.view

    def steps(self) -> list[Step]:
        def aboard(cue: Callable[[Ship], Cue]) -> Callable[[], Cue]:
            return partial(self._with_ship, cue)

        def any_ship(holds: Callable[[Ship], object]) -> Callable[[], bool]:
            return lambda: any(map(holds, self.view.side.ships.values()))

        return [
            Step(
                "design", translate("tutorial", "Design a ship"), lambda: self.view.side.classes, self._design
            ),
            Step("buy", translate("tutorial", "Buy it"), self._ship, self._buy_ship),
            Step(
                "load",
                translate("tutorial", "Load an army"),
                any_ship(lambda ship: ship.armies),
                aboard(self._load),
            ),
            Step(
                "thrust",
                translate("tutorial", "Thrust"),
                any_ship(_is_under_way),
                aboard(self._thrust),
            ),
            Step("stop", translate("tutorial", "Stop"), self._has_stopped, aboard(self._stop)),
            Step(
                "base",
                translate("tutorial", "Take a base"),
                lambda: self.view.owned_bases,
                aboard(self._take_base),
            ),
            Step("fire", translate("tutorial", "Fire"), lambda: self.view.public.outcome, aboard(self._fire)),
        ]

    def frame(self) -> None:
        self._post.space.frame([HOME, GOAL, *(ship.position for ship in self.view.side.ships.values())])

    def in_dialog(self, dialog: QDialog) -> Cue | None:
        if not isinstance(dialog, Designer):
            return super().in_dialog(dialog)
        model = designs.starters(self.view.rules)[_MODEL]
        if not (dialog.design.name and self._will_do(dialog.design)):
            rows = [row.cells[0] for row in dialog.shelf.table.rows]
            text = translate("tutorial", "A ship is made of modules. Click {design} to start from it.")
            mark = marks.on_row(dialog.shelf.table, rows.index(model.name))
            keys = translate("tutorial", "Or reach it with Tab and the arrow keys, and press Enter.")
            return Cue(text.format(design=model.name), mark, keys=keys)
        if dialog.design.modules == model.modules:
            box = (counter := dialog.fitting.counts[_ENGINE]).rect()
            box.setLeft(box.right() - 18)
            box.setHeight(box.height() // 2)
            text = translate(
                "tutorial", "Add an engine. MAXA, the speed that it can gain in a turn, goes up."
            )
            return Cue(text, marks.Mark(counter, box), keys=BY_TAB)
        text = translate("tutorial", "That will do, since nobody fires back today. Click Add class.")
        return self.accept(dialog, text)

    def end_turn(self, reason: Message) -> Cue:
        """Ships that have nothing to do need not be asked."""
        if self._agenda.first_task().run == self._agenda.end_round:
            return super().end_turn(reason)
        text = translate("tutorial", "{reason} Choose End turn in the Turn menu.")
        return self.press("end_round", text.format(reason=reason))

    def _will_do(self, design: Design) -> bool:
        rules, fit = self.view.rules, design.modules
        has_parts = all(rules.count(fit, role) for role in ("reactor", "engine", "laser"))
        return has_parts and designs.capacity(rules, fit) > 0

    def _has_stopped(self) -> bool:
        return any(isinstance(event, OrderEnded) for event in self.view.side.resolution)

    def _ship(self) -> Ship | None:
        fit = [
            ship
            for ship in self.view.side.ships.values()
            if self._will_do(ship.design) and self.view.maxa(ship)
        ]
        return max(fit, key=lambda ship: bool(ship.armies), default=None)

    def _with_ship(self, cue: Callable[[Ship], Cue]) -> Cue:
        if (ship := self._ship()) is None:
            return self._buy_ship()
        if ship.id in self._post.group:
            return cue(ship)
        text = translate("tutorial", "Click {unit} to select it.").format(unit=self.view.title(ship))
        return Cue(text, self._mark(ship.position), "next_ship")

    def _mark(self, place: Vector | Location) -> marks.Mark:
        space = self._post.space
        mark = marks.spot(space, space.camera.point(place).toPoint(), 44, None, self.frame)
        return mark._replace(signs=tuple(plate.toRect() for plate in space.name_plates()))

    def _design(self) -> Cue:
        return self.press(
            "design", translate("tutorial", "In this war you design your own ships. Open the designer.")
        )

    def _buy_ship(self) -> Cue:
        starters = designs.starters(self.view.rules)
        own = [number for number, design in self.view.classes.items() if self._will_do(design)]
        own = [number for number in own if self.view.classes[number] not in starters.values()]
        return self._buy(own[0] if own else (_MODEL,))

    def _buy(self, ware: Ware) -> Cue:
        table = self._yard.table
        row = next((place for place, row in enumerate(table.rows) if row.key == ware), 0)
        name = table.rows[row].cells[0]
        if self._yard.ware != table.rows[row].key:
            text = translate("tutorial", "Click {type} in the list.").format(type=name)
            return Cue(text, marks.on_row(table, row), "buy", _PICK)
        if not self._yard.buy.isEnabled():
            return self.end_turn(translate("tutorial", "You must save up for it."))
        text = translate("tutorial", "The Yard sells ships and armies. Click Buy, for one {type}.")
        return Cue(text.format(type=name), marks.whole(self._yard.buy), "buy", _PICK)

    def _load(self, ship: Ship) -> Cue:
        if not self.view.garrison(STAR_BASE):
            return self._buy(training.ARMY)
        text = translate(
            "tutorial", "An army is waiting on your star base. Click Load armies to take it aboard."
        )
        back = translate("tutorial", "Your army is on your star base. Click it to fly back.")
        return self._fly(ship, HOME, back) or self.press("load", verbatim(sentences([text, ER])))

    def _thrust(self, ship: Ship) -> Cue:
        if isinstance(ship.order, Accelerate | MoveTo):
            return self.end_turn(translate("tutorial", "Thrust stays on, so it gains speed each turn."))
        if self._pointer.aim is None:
            return self.press("accelerate", translate("tutorial", "Now fire the engines: click Accelerate."))
        across, down = along(bearing(ship.position, centre_of(OUTPOST)), _PULL / self._post.space.camera.zoom)
        text = translate("tutorial", "Click here to thrust this way. The farther from the ship, the harder.")
        keys = translate("tutorial", "Or turn the thrust with the arrow keys, and press Enter.")
        return Cue(text, self._mark((ship.position[0] + across, ship.position[1] + down)), keys=keys)

    def _stop(self, ship: Ship) -> Cue:
        if ship.is_at_rest:
            return self._thrust(ship)
        if isinstance(ship.order, Stop):
            return self.end_turn(translate("tutorial", "A square shows where it will come to rest."))
        return self.press(
            "stop", translate("tutorial", "In space nothing slows down by itself. Click Stop to brake.")
        )

    def _fly(self, ship: Ship, place: Location, text: Message) -> Cue | None:
        """None once it is at rest in that sector."""
        is_there = sector_of(ship.location) == sector_of(place)
        if is_there and ship.is_at_rest:
            return None
        if ship.destination and sector_of(ship.destination) == sector_of(place):
            return self._fly_on()
        if is_there:
            return self._stop(ship)
        return Cue(text, self._mark(centre_of(place)), "move_to", AIMED)

    def _fly_on(self) -> Cue:
        return self.press(
            "fly_on", translate("tutorial", "The flight takes some turns. Click Fly on to pass them all.")
        )

    def _take_base(self, ship: Ship) -> Cue:
        if self.view.garrison(1):
            return self.end_turn(
                translate("tutorial", "A base that you hold pays you, and mends your ships.")
            )
        if not ship.armies:
            return self._load(ship)
        text = translate("tutorial", "Click the repair base. The autopilot will thrust and brake for you.")
        unload = translate("tutorial", "You have arrived. Click Unload to land your army on the base.")
        return self._fly(ship, OUTPOST, verbatim(sentences([text, ADDRESS]))) or self.press("unload", unload)

    def _fire(self, ship: Ship) -> Cue:
        reach, mark = gunnery.reach(self.view, ship) or 0, self._mark(centre_of(GOAL))
        if ship.targets:
            return self.end_turn(translate("tutorial", "The guns fire as the turn ends, and ten hits win."))
        if is_within(reach, ship.location, GOAL):
            text = translate(
                "tutorial", "The enemy star base is in range. Click it to fire: each shot scores."
            )
            return Cue(text, mark, "autoshoot")
        if ship.destination and dist(ship.destination, GOAL) <= reach:
            return self._fly_on()
        return Cue(
            translate("tutorial", "Click the enemy star base, to fly within range."), mark, "move_to", AIMED
        )


def _is_under_way(ship: Ship) -> bool:
    """For long enough to have seen it gather speed."""
    return bool(ship.speed) and not is_within(_RUN_UP, ship.location, HOME)


_PICK = translate("tutorial", "Or press {key}, choose it with the arrow keys, and press Enter.")

HINTS = (
    Hint(
        Urgency.IDLE_UNIT.name,
        translate(
            "tutorial", "Repair bases pay for the war. Buy armies, load them, and send a ship to the nearest."
        ),
        "load",
    ),
    Hint(
        Urgency.PERIL.name,
        translate(
            "tutorial",
            "A ship keeps its speed until it brakes, and braking takes as long as speeding up did.",
        ),
        "stop",
    ),
    Hint(
        Urgency.ADVICE.name,
        translate("tutorial", "Ships never fire unbidden, and a fire order lasts only one turn."),
        "autoshoot_fleet",
    ),
    Hint(
        Urgency.WOKE.name,
        translate(
            "tutorial", "A ship on watch only wakes. Right-click an enemy to see what it is before you fight."
        ),
    ),
)
