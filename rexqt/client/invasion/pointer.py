"""What pointing at the map means in Invasion Force: in movement mode, in survey mode, and with advice."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import Qt

from rexqt.client import prompts
from rexqt.client.invasion import advisor, intents, phrases
from rexqt.client.invasion.agenda import Agenda
from rexqt.client.invasion.intents import Intent
from rexqt.client.invasion.post import Post, units_at
from rexqt.client.kit.duties import mark_fuel_stops
from rexqt.client.kit.hexes import HexPointer
from rexqt.client.kit.intents import Aim, MapIntent
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.games.invasion.marchers import plan_of
from rexqt.games.invasion.rules import routes
from rexqt.staff.orders import AnyDuty
from rexqt.ui.actions import Action

_TWINS = {
    Qt.Key.Key_T: (-1, -1),
    Qt.Key.Key_Y: (1, -1),
    Qt.Key.Key_F: (-1, 0),
    Qt.Key.Key_H: (1, 0),
    Qt.Key.Key_V: (-1, 1),
    Qt.Key.Key_B: (1, 1),
}
"""They ring G as the keypad's six ring 5."""
_SURVEY_KEYS = ("G", "5", "Clear", "K")
"""Clear is the keypad's 5 with Num Lock off."""
_MOST_LISTED = 5


class Pointer(HexPointer[Post]):
    def __init__(self, post: Post, agenda: Agenda) -> None:
        super().__init__(post, agenda.do_next_task)
        self._agenda = agenda
        self.keys.twins = _TWINS
        self._advice: Intent | None = None

    def actions(self) -> Iterator[Action]:
        for action in super().actions():
            if action.id == "look":
                title, is_on = translate("invasion", "Survey mode"), lambda: self.post.surveyed is not None
                yield replace(
                    action,
                    title=title,
                    run=self._toggle_survey,
                    keys=_SURVEY_KEYS,
                    checked=is_on,
                    icon="survey",
                )
            else:
                yield action

    def look(self) -> None:
        prompt = translate(
            "invasion",
            "Survey: Enter selects, [[P]] builds, [[M]] goes here, [[G]] leaves.",
        )
        self.take_aim(Aim(None), prompt)

    def move_cursor(self, tile: Tile) -> None:
        self.post.survey(tile if self.aim and self.aim.intent is None else None)
        super().move_cursor(tile)

    def stand_down(self) -> None:
        self._advice = None
        super().stand_down()
        self.post.survey(None)

    def cancel(self) -> None:
        self._agenda.stop_passing()
        super().cancel()

    def advise(self) -> None:
        """Asked twice, it acts on its advice."""
        if self._advice:
            self.carry_out(self._advice)
            return
        view, unit = self.post.view, self.post.unit
        assert unit
        place, advice = advisor.advise(view, unit)
        prompt = translate(
            "invasion", "Your advisor’s move: Enter or [[A]] carries it out, and Esc declines."
        )
        self.take_aim(
            Aim(lambda tile: advice if tile == place else intents.point(view, unit, tile)), prompt, place
        )
        self._advice = advice

    def carry_out(self, intent: MapIntent) -> None:
        if intent.peril is None or self.accepts(intent.peril):
            super().carry_out(intent)

    def accepts(self, peril: Message) -> bool:
        title, answer = translate("invasion", "Lose the aircraft?"), translate("invasion", "Do it anyway")
        return prompts.ask(self.post.desk.window, title, peril, [answer], is_grave=True) is not None

    def steps(self) -> bool:
        return self.post.unit is not None

    def step_to(self, tile: Tile) -> Intent:
        assert self.post.unit
        return intents.step(self.post.view, self.post.unit, tile)

    def intent_at(self, tile: Tile) -> Intent | None:
        view, unit = self.post.view, self.post.unit
        if unit is None or tile == unit.tile or view.spec(unit).is_base:
            return None
        return intents.point(view, unit, tile)

    def selects(self, tile: Tile) -> bool:
        """One's own units and cities do, unless the active unit could board or land there with a step."""
        view, unit = self.post.view, self.post.unit
        if self.aim or not (tile in view.side.board or tile in view.side.cities):
            return False
        if not (unit and unit.moves and tile in view.grid.neighbours(unit.tile)):
            return True
        return not (view.berth(unit.kind, tile) or (view.is_aloft(unit) and tile in view.side.cities))

    def about(self, tile: Tile) -> list[Message]:
        view = self.post.view
        if city := view.side.cities.get(tile):
            return [verbatim(city.name), phrases.production(view, city)]
        if units := units_at(view, tile):
            lines = [listed([view.title(unit), phrases.doing(view, unit)]) for unit in units[:_MOST_LISTED]]
            more = translate("invasion", "and {count} more").format(count=len(units) - _MOST_LISTED)
            return [*lines, more] if len(units) > _MOST_LISTED else lines
        if town := view.side.towns.get(tile):
            return phrases.town(view, town)
        if tile in view.side.sightings:
            return phrases.sighting(view, tile)
        return [phrases.ground(view, tile)] if self.aim or tile in view.side.mines else []

    def ground(self, tile: Tile) -> Message:
        return phrases.ground(self.post.view, tile)

    def threats(self) -> list[Tile]:
        return list(self.post.view.side.sightings)

    def show_standing_order(self) -> None:
        view, unit = self.post.view, self.post.unit
        if unit and isinstance(unit.order, AnyDuty):
            self.draw(intents.duty(view, unit, unit.order, phrases.doing(view, unit)))
        elif unit and (plan := plan_of(view, unit)):
            stops = intents.stops_of(view, routes.timetable(view, unit, plan.route))
            march = Intent(unit.id, [], route=plan.route, stops=stops)
            mark_fuel_stops(march, unit.tile, plan)
            self.draw(march)

    def _toggle_survey(self) -> None:
        if self.post.surveyed is None:
            self.look()
        else:
            self.stand_down()
