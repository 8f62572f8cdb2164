"""Invasion Force's tutorial, and its hints."""

from PySide6.QtWidgets import QApplication, QMenu

from rexqt.client.invasion.post import Post, new_cities
from rexqt.client.kit.overlays import ENEMY_REACH
from rexqt.client.kit.teaching import marks
from rexqt.client.kit.teaching.lesson import Cue, Lesson, Step
from rexqt.client.notes import Hint, Urgency
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion import training
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.training import ANCHORAGE, BEACH, BERTH, GOAL, HOME, QUAY, is_overseas
from rexqt.games.invasion.view import View
from rexqt.staff.orders import Explore
from rexqt.ui.words import worded


class InvasionLesson(Lesson):
    options = training.OPTIONS
    opening = staticmethod(training.first_round)
    rest = "skip"
    farewell = translate(
        "tutorial",
        "You can build, weigh the odds and land on another shore. A real game begins with one city and no "
        "units: take the white cities near you first, and then build a transport in a port.",
    )
    _post: Post

    @property
    def view(self) -> View:
        return self._post.view

    def steps(self) -> list[Step]:
        invade = self._invade
        return [
            Step("build", translate("tutorial", "Build"), lambda: not new_cities(self.view), self._build),
            Step(
                "odds", translate("tutorial", "Weigh the odds"), lambda: self._raider() is None, self._fight
            ),
            Step("explore", translate("tutorial", "Let it explore"), self._is_exploring, self._explore),
            Step("board", translate("tutorial", "Go aboard"), self._aboard, invade),
            Step("sail", translate("tutorial", "Cross the sea"), self._has_crossed, invade),
            Step("land", translate("tutorial", "Land"), self._landed, invade),
            Step(
                "take", translate("tutorial", "Take the city"), lambda: GOAL in self.view.side.cities, invade
            ),
        ]

    def end_turn(self, reason: Message) -> Cue:
        return self._build() if self.view.side.cities[HOME].is_new else super().end_turn(reason)

    def is_on_top(self, id: PieceId) -> bool:
        """A click on a ship next door would board it."""
        tile, unit = self._post.tile_of(id), self._post.unit
        is_boarding = unit and unit.moves and tile is not None and self.view.berth(unit.kind, tile)
        return not is_boarding and super().is_on_top(id)

    def _units(self, kind: str) -> list[Unit]:
        return [unit for unit in self.view.side.units.values() if unit.kind == kind]

    def _troops(self) -> list[Unit]:
        return [unit for unit in self.view.side.units.values() if self.view.spec(unit).captures]

    def _aboard(self) -> list[Unit]:
        return [unit for unit in self._troops() if unit.inside is not None]

    def _landed(self) -> list[Unit]:
        return [unit for unit in self._troops() if unit.inside is None and is_overseas(unit.tile)]

    def _has_crossed(self) -> bool:
        return bool(self._landed()) or any(
            self.view.grid.distance(u.tile, BEACH) == 1 for u in self._aboard()
        )

    def _raider(self) -> Tile | None:
        return next((tile for tile in self.view.side.sightings if not is_overseas(tile)), None)

    def _is_exploring(self) -> bool:
        return any(Explore in (type(unit.order), type(unit.former)) for unit in self.view.side.units.values())

    def _build(self, kind: str = "infantry") -> Cue:
        name, city = worded(self.view.rules.units[kind].name), self.view.side.cities[HOME]
        menu = QApplication.activePopupWidget()
        for entry in menu.actions() if isinstance(menu, QMenu) else ():
            if isinstance(menu, QMenu) and entry.text().startswith(f"{name}\t"):
                text = translate("tutorial", "Cities build units, and units take cities. Click {type}.")
                keys = translate("tutorial", "Or choose it with the arrow keys and Enter.")
                return Cue(
                    text.format(type=name), marks.Mark(menu, menu.actionGeometry(entry), kind), keys=keys
                )
        if city.is_new:
            return self.gold(
                translate(
                    "tutorial",
                    "The gold button always offers the next thing to do. Click it: your city needs a job.",
                )
            )
        if city.product == kind:
            return self.end_turn(translate("tutorial", "Your {type} is being built.").format(type=name))
        if self._post.city is not city:
            return self.press("next_city", translate("tutorial", "Go to your city."))
        return self.press("produce", translate("tutorial", "Have your city build: {type}.").format(type=name))

    def _with(self, unit: Unit, cue: Cue) -> Cue:
        """That cue, once the unit is selected and can move."""
        name = self.view.title(unit)
        if not unit.moves:
            return self.end_turn(translate("tutorial", "{unit} has used its moves.").format(unit=name))
        return self.select(unit.id, name) or cue

    def _send(self, unit: Unit, tile: Tile, text: Message) -> Cue:
        if isinstance(unit.order, March) and not isinstance(unit.order, Explore):
            return self.end_turn(translate("tutorial", "A journey goes on by itself, turn after turn."))
        cue = self.click(tile, text)
        if tile in self.view.side.board and not self.view.berth(unit.kind, tile):
            return self._with(unit, cue if self._is_aiming() else self.press("move_to", _AIM))
        return self._with(unit, cue)

    def _is_aiming(self) -> bool:
        return self._pointer.aim is not None

    def _fight(self) -> Cue:
        troops, raider = [unit for unit in self._troops() if unit.inside is None], self._raider()
        if not troops or raider is None:
            return self._build()
        text = translate(
            "tutorial",
            "You are red. Point at the blue raider to see your odds, and click to attack.",
        )
        return self._send(troops[0], raider, text)

    def _explore(self) -> Cue:
        scouts = self._units("destroyer")
        text = translate(
            "tutorial", "You need not steer every unit. Click Explore, and this ship charts the sea."
        )
        return self._with(scouts[0], self.press("explore", text)) if scouts else self._build("destroyer")

    def _invade(self) -> Cue:
        view, ships = self.view, self._units("transport")
        if landed := self._landed():
            text = translate(
                "tutorial", "Click the enemy’s city to assault it. The last side with a city wins."
            )
            return self._send(landed[0], GOAL, text)
        if aboard := self._aboard():
            return self._ferry(aboard[0])
        if not (self._troops() and ships):
            return self._build("infantry" if ships else "transport")
        troop, ship = self._troops()[0], ships[0]
        if view.grid.distance(troop.tile, ship.tile) <= 1 and ship.tile not in view.side.cities:
            text = translate(
                "tutorial", "Troops cross the sea by transport. Click the transport to go aboard."
            )
            return self._with(
                troop, self.click(ship.tile, text) if troop.tile != ship.tile else self.press("load", text)
            )
        if ship.tile != BERTH:
            return self._send(
                ship, BERTH, translate("tutorial", "Click here to bring the transport to your shore.")
            )
        if (raider := self._raider()) is not None and view.grid.distance(raider, QUAY) <= 1:
            return self._fight()
        return self._send(
            troop, QUAY, translate("tutorial", "Click the shore beside your transport to go there.")
        )

    def _ferry(self, troop: Unit) -> Cue:
        view, ship = self.view, self.view.carrier(troop)
        assert ship
        if view.grid.distance(ship.tile, BEACH) > 1:
            text = translate(
                "tutorial", "Click the sea by the far shore. However far it is, one click is enough."
            )
            return self._send(ship, ANCHORAGE, text)
        if troop.order and troop.moves:
            text = translate("tutorial", "Troops sleep on the voyage. Click Unload to wake them.")
            return self.select(ship.id, view.title(ship)) or self.press("unload", text)
        return self._with(troop, self.click(BEACH, translate("tutorial", "Click the beach to go ashore.")))


_AIM = translate("tutorial", "A friend is standing where it must go, so click Go to first.")

HINTS = (
    Hint(
        Urgency.IDLE_CITY.name,
        translate(
            "tutorial",
            "Begin with infantry: it is quickest, and takes the white cities. Only ports build ships.",
        ),
        "produce",
    ),
    Hint(
        Urgency.IDLE_UNIT.name,
        translate(
            "tutorial", "When in doubt, ask the advisor. It shows a move with its odds and its reason."
        ),
        "advisor",
    ),
    Hint(
        Urgency.PERIL.name,
        translate(
            "tutorial", "An aircraft crashes unless it lands in time. Gold dashes show how far it may go."
        ),
        "go_home",
    ),
    Hint(
        "threat",
        translate(
            "tutorial", "A city’s own militia is weak. Attack the enemy first, or stand a unit in its way."
        ),
        ENEMY_REACH.key,
    ),
    Hint(
        Urgency.STOPPED.name,
        translate(
            "tutorial",
            "No order starts a fight, so a unit stops to ask. Point at an enemy or a city for the odds.",
        ),
    ),
)
