"""The tutorial of Battles in Time, and its hints."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog

from rexqt.client.in_time.field.intents import Choices
from rexqt.client.in_time.post import Post, is_occupying
from rexqt.client.in_time.rosters.builder import BuyDialog
from rexqt.client.in_time.vanguard import next_forward
from rexqt.client.kit.teaching import marks
from rexqt.client.kit.teaching.lesson import Cue, Lesson, Step
from rexqt.client.notes import Hint, Urgency
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time import training
from rexqt.games.in_time.battle import fire
from rexqt.games.in_time.battle.state import Battle
from rexqt.games.in_time.rules import routes
from rexqt.games.in_time.state import Unit, goals_of
from rexqt.games.in_time.training import CAMP, FORT, GUARD_POST, VILLAGE
from rexqt.games.in_time.view import View
from rexqt.ui.words import worded

if TYPE_CHECKING:
    from rexqt.client.in_time.front import TimeFront


class TimeLesson(Lesson):
    options = training.OPTIONS
    opening = staticmethod(training.first_state)
    farewell = translate(
        "tutorial",
        "You can muster, march, fight a battle and take a city. In a real game the top score at the turn "
        "limit wins: take cities early, and spend the buy points that they yield.",
    )
    _post: Post

    def __init__(self, front: "TimeFront") -> None:
        super().__init__(front)
        self._field = front.field

    @property
    def view(self) -> View:
        return self._post.view

    def steps(self) -> list[Step]:
        def step(
            name: str, title: Message, is_done: Callable[[], object], cue: Callable[[Unit], Cue]
        ) -> Step:
            return Step(name, title, is_done, partial(self._with_army, cue))

        def holds(tile: Tile) -> Callable[[], bool]:
            return lambda: self.view.public.cities[tile].owner == self.view.seat

        def has_mustered() -> bool:
            return bool(self.view.side.units) and not self.view.public.is_mustering

        return [
            step("muster", translate("tutorial", "Muster"), has_mustered, self._take_village),
            step("village", translate("tutorial", "Take a city"), holds(VILLAGE), self._take_village),
            step("march", translate("tutorial", "March"), self._has_met_the_enemy, self._march),
            step("attack", translate("tutorial", "Attack"), lambda: self.view.battle, self._attack),
            step("battle", translate("tutorial", "Win the battle"), self._has_won_a_battle, self._attack),
            step("fort", translate("tutorial", "Take the fort"), holds(FORT), self._take_fort),
        ]

    def in_dialog(self, dialog: QDialog) -> Cue | None:
        if isinstance(dialog, BuyDialog) and dialog.command().pieces:
            return self.accept(
                dialog, translate("tutorial", "Buy points buy more units. Take this one as it is.")
            )
        return None

    def _has_met_the_enemy(self) -> bool:
        return bool(self.view.side.sightings or self.view.battle)

    def _has_won_a_battle(self) -> bool:
        return self.view.side.record.victories > 0 and self.view.battle is None

    def _with_army(self, cue: Callable[[Unit], Cue]) -> Cue:
        view = self.view
        if view.battle:
            return self._fight(view.battle)
        armies = [unit for unit in view.side.units.values() if view.spec(unit).captures and unit.pieces]
        if not armies and (purchase := next_forward(view)) and purchase.pieces:
            if view.public.is_mustering and not view.side.record.bought:
                text = translate(
                    "tutorial",
                    "The gold button always offers the next thing to do. Click it to muster an army.",
                )
                return self.gold(text)
            return self.press("default_army", translate("tutorial", "You need an Army. Buy the default one."))
        if view.public.is_mustering:
            return self.gold(
                translate("tutorial", "Your Army is a band of pieces. Click the gold button to set out.")
            )
        if not armies:
            return self.end_turn(translate("tutorial", "You must save up for a new Army."))
        return cue(max(armies, key=lambda unit: len(unit.pieces)))

    def _send(self, army: Unit, tile: Tile, text: Message) -> Cue:
        if self.view.side.attacks:
            return self.end_turn(translate("tutorial", "Battles are fought as the turn ends."))
        if army.tile == tile and is_occupying(self.view, army):
            return self.end_turn(translate("tutorial", "An Army takes a city by staying in it."))
        if tile in goals_of(army.order):
            return self.end_turn(translate("tutorial", "A march goes on by itself, turn after turn."))
        if not routes.reachable(self.view, army):
            return self.end_turn(translate("tutorial", "Your Army has used its moves."))
        if self.view.units_at(tile):
            return self.end_turn(translate("tutorial", "One of your units is there already."))
        return self.select(army.id, worded(self.view.spec(army).name)) or self.click(tile, text)

    def _take_village(self, army: Unit) -> Cue:
        return self._send(
            army, VILLAGE, translate("tutorial", "Cities score points. Click this one to move your Army in.")
        )

    def _march(self, army: Unit) -> Cue:
        """A march on the fort meets the enemy just as well."""
        goal = FORT if FORT in goals_of(army.order) else CAMP if army.tile != CAMP else GUARD_POST
        text = translate(
            "tutorial", "Click here, beyond the white outline. One click orders a march of several turns."
        )
        if goal in routes.reachable(self.view, army):
            text = translate("tutorial", "Click here to march on.")
        return self._send(army, goal, text)

    def _attack(self, army: Unit) -> Cue:
        if not (enemies := self.view.in_sight):
            return self._take_fort(army)
        text = translate("tutorial", "An enemy! Point at it to see your chances, and click to attack.")
        return self._send(army, enemies[0].tile, text)

    def _take_fort(self, army: Unit) -> Cue:
        return self._send(army, FORT, translate("tutorial", "Click the Red Fort. Take it, and you have won."))

    def _fight(self, battle: Battle) -> Cue:
        field, rules = self._field, self.view.rules
        if battle.stage == "deploy":
            return self.gold(
                translate(
                    "tutorial", "These are your Army’s pieces. Click the gold button to deploy them as shown."
                )
            )
        if battle.stage == "retreat":
            return self.gold(
                translate("tutorial", "The beaten side falls back. Click the gold button to send it off.")
            )
        own = battle.standing(battle.acting)
        if (fighter := field.fighter) and fighter in field.ready() and not any(each.is_done for each in own):
            choices = Choices(rules, battle, fighter)
            for id in (*fire.targets(rules, battle, fighter), *choices.openings()):
                if (tile := battle.fighters[id].tile) is not None and not choices.at(tile).refusal:
                    text = translate(
                        "tutorial",
                        "The number on an enemy is the damage that you would do. Click it to fire.",
                    )
                    keys = translate("tutorial", "Or press {key} for the next target, and Enter.")
                    return Cue(text, marks.on_tile(field.canvas, tile), "target", keys)
        text = translate(
            "tutorial", "You need not move each piece. Click Attack with all, and they advance and fire."
        )
        return self.press("attack_all", text)


HINTS = (
    Hint(
        Urgency.IDLE_UNIT.name,
        translate(
            "tutorial",
            "Cities score every turn, so race for the free ones. An Army takes one by staying in it.",
        ),
        "move_to",
    ),
    Hint(
        Urgency.CITY.name,
        translate(
            "tutorial", "It must stay there to take the city. Two of your units can join in one attack on it."
        ),
    ),
    Hint(
        Urgency.STOPPED.name,
        translate(
            "tutorial", "A march never attacks. Point at an enemy for an estimate, and click it to fight."
        ),
        "enemy_reach",
    ),
    Hint(
        Urgency.ADVICE.name,
        translate("tutorial", "New units appear only in supply cities, and a hex holds two."),
        "reinforce",
    ),
)
