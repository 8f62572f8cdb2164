"""Rex's tutorial, and its hints."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from rexqt.client.kit.teaching import marks
from rexqt.client.kit.teaching.lesson import BY_TAB, Cue, Lesson, Step
from rexqt.client.notes import Hint, Urgency
from rexqt.client.rex.advice import RESEARCH
from rexqt.client.rex.panels.catalogue import Catalogue
from rexqt.core.text import translate
from rexqt.games.rex import training
from rexqt.games.rex.rules import fuel
from rexqt.games.rex.state import Unit
from rexqt.games.rex.training import LOOKOUT, TOWN
from rexqt.games.rex.view import View
from rexqt.staff.orders import Explore
from rexqt.ui.words import say, worded

if TYPE_CHECKING:
    from rexqt.client.rex.front import RexFront

_ARMY, _SCOUT = "army", "hover_scout"


class RexLesson(Lesson):
    options = training.OPTIONS
    opening = staticmethod(training.first_round)
    farewell = translate(
        "tutorial",
        "You can build, scout, refuel and take a city. Real cities are better guarded, so attack with five "
        "armies at once, and build a Fuel Depot in each that you take.",
    )

    def __init__(self, front: "RexFront") -> None:
        super().__init__(front)
        self._wanted = _ARMY

    @property
    def view(self) -> View:
        view: View = self._post.view
        return view

    def steps(self) -> list[Step]:
        return [
            Step(
                "build", translate("tutorial", "Build an army"), self._is_arming, lambda: self._build(_ARMY)
            ),
            Step(
                "scout", translate("tutorial", "Scout"), lambda: TOWN in self.view.side.sightings, self._scout
            ),
            Step("refuel", translate("tutorial", "Refuel"), self._has_refuelled, self._refuel),
            Step(
                "turn", translate("tutorial", "End the turn"), lambda: self.view.public.turn > 1, self._turn
            ),
            Step("explore", translate("tutorial", "Let it explore"), self._is_exploring, self._explore),
            Step("march", translate("tutorial", "March"), self._is_at_the_gates, self._attack),
            Step("take", translate("tutorial", "Take the city"), lambda: self.view.at(TOWN), self._attack),
        ]

    def in_dialog(self, dialog: QDialog) -> Cue | None:
        if not isinstance(dialog, Catalogue):
            return super().in_dialog(dialog)
        name = worded(self.view.rules.objects[self._wanted].name)
        rows = [dialog.types.row(item) for item in dialog.types.findItems(name, Qt.MatchFlag.MatchExactly)]
        if not rows:
            return None
        if dialog.command().kind != self._wanted:
            text = translate("tutorial", "Click {type} in the list.").format(type=name)
            return Cue(text, marks.on_row(dialog.types, rows[0]), keys=BY_TAB)
        if self._wanted == _ARMY and not dialog.repeat.isChecked():
            text = translate("tutorial", "Armies take cities. Tick Repeat, to build one after another.")
            box = dialog.repeat.rect()
            box.setWidth(dialog.repeat.sizeHint().width())
            keys = translate("tutorial", "Or reach it with Tab, and press Space.")
            return Cue(text, marks.Mark(dialog.repeat, box.adjusted(-5, -3, 5, 3)), keys=keys)
        return self.accept(dialog, translate("tutorial", "Now click Build."))

    def _units(self, kind: str) -> list[Unit]:
        return [unit for unit in self.view.side.units.values() if unit.kind == kind]

    def _is_building(self, kind: str) -> bool:
        lines = (line for city in self.view.side.cities.values() for line in city.lines.values())
        return any(line.job and line.job.kind == kind for line in lines)

    def _is_arming(self) -> bool:
        return self._is_building(_ARMY) or bool(self._units(_ARMY))

    def _has_refuelled(self) -> bool:
        return any(unit.acts and fuel.is_topped_up(self.view, unit) for unit in self._units(_SCOUT))

    def _is_exploring(self) -> bool:
        return any(Explore in (type(unit.order), type(unit.former)) for unit in self.view.side.units.values())

    def _is_at_the_gates(self) -> bool:
        return any(self.view.grid.distance(unit.tile, TOWN) == 1 for unit in self._units(_ARMY))

    def _build(self, kind: str) -> Cue:
        self._wanted, name = kind, worded(self.view.rules.objects[kind].name)
        if self._is_building(kind):
            return self.end_turn(translate("tutorial", "Your {type} is being built.").format(type=name))
        if [need.urgency for need in self._post.needs.pressing()[:1]] == [Urgency.IDLE_CITY]:
            return self.gold(
                translate(
                    "tutorial",
                    "The gold button always offers the next thing to do. Click it: your city is idle.",
                )
            )
        return self.press("produce", translate("tutorial", "Have your city build: {type}.").format(type=name))

    def _get_ready(self, unit: Unit) -> Cue | None:
        """None once it is selected, and can move."""
        name = say(self.view.title(unit))
        if not unit.moves:
            return self.end_turn(translate("tutorial", "{unit} has used its moves.").format(unit=name))
        return self.select(unit.id, name)

    def _with_scout(self, cue: Cue) -> Cue:
        scouts = self._units(_SCOUT)
        return (self._get_ready(scouts[0]) or cue) if scouts else self._build(_SCOUT)

    def _scout(self) -> Cue:
        text = translate(
            "tutorial",
            "You are white, and must find a city to take. Click the ringed tile to fly your scout there.",
        )
        return self._with_scout(self.click(LOOKOUT if not self.view.at(LOOKOUT) else TOWN, text))

    def _refuel(self) -> Cue:
        scouts = self._units(_SCOUT)
        if scouts and fuel.is_bound_for_fuel(self.view, scouts[0]):
            return self.end_turn(translate("tutorial", "The scout is on its way to fuel."))
        if scouts and not scouts[0].acts:
            return self._scout()
        text = translate(
            "tutorial",
            "Every step burns fuel, and an empty unit is stuck. Click Refuel to fill up at your city.",
        )
        return self._with_scout(self.press("refuel", text))

    def _turn(self) -> Cue:
        return self.end_turn(translate("tutorial", "That is all for now."))

    def _explore(self) -> Cue:
        text = translate(
            "tutorial", "You need not steer every unit. Click Explore, and the scout maps the island."
        )
        return self._with_scout(self.press("explore", text))

    def _attack(self) -> Cue:
        view, armies = self.view, self._units(_ARMY)
        ready = [unit for unit in armies if unit.id in self._post.needs.idle_units()]
        ready = ready or [unit for unit in armies if unit.moves and not view.is_under_way(unit)]
        ready = [
            unit for unit in ready if not fuel.is_dry(view, unit) or view.grid.distance(unit.tile, TOWN) == 1
        ]
        if not ready:
            if any(view.is_under_way(unit) for unit in armies):
                return self.end_turn(translate("tutorial", "A march goes on by itself, turn after turn."))
            if any(unit.fuel for unit in armies):
                return self.end_turn(translate("tutorial", "Your armies have done all that they can."))
            return self._build(_ARMY)
        army = min(ready, key=lambda unit: unit.id != self._post.selected)
        return self._get_ready(army) or self._send(army)

    def _send(self, army: Unit) -> Cue:
        if TOWN not in self.view.side.sightings:
            return self.click(TOWN, translate("tutorial", "A city lies to the east. Click there to march."))
        if self.view.grid.distance(army.tile, TOWN) > 1:
            text = translate("tutorial", "Click the red city to send {unit} against it.")
            return self.click(TOWN, text.format(unit=self.view.title(army)))
        text = translate(
            "tutorial", "Point at the city for the odds, and click to fire. Kill its guard, and it is yours."
        )
        keys = translate("tutorial", "Or press {key} to aim at it, and press Enter.")
        return self.click(TOWN, text, "attack", keys)


HINTS = (
    Hint(
        "reserve False",
        translate("tutorial", "Each city has only its own fuel, so make a Fuel Depot its first job."),
        "produce",
    ),
    Hint(
        "reserve True",
        translate(
            "tutorial", "Every new unit fills its tank from this city’s depots, and they do not refill."
        ),
        "produce",
    ),
    Hint(
        "low fuel",
        translate(
            "tutorial", "Every step burns one fuel, and an empty unit cannot move. Send it back in time."
        ),
        "refuel",
    ),
    Hint(
        "unsurveyed",
        translate("tutorial", "A city collects only the deposits that a scout has found in its range."),
        "survey_area",
    ),
    Hint(
        RESEARCH,
        translate("tutorial", "Each level brings better units and more tax. A failure costs only the money."),
        "research_terra",
    ),
    Hint(
        "threat",
        translate(
            "tutorial", "Only guards defend a city, and units inside are lost with it. Train another guard."
        ),
        "produce",
    ),
    Hint(
        Urgency.STOPPED.name,
        translate(
            "tutorial", "A unit breaks off its order when something needs your decision. Give it a new one."
        ),
    ),
)
