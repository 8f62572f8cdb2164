"""Firing at road, rail and canal, and devastating one's own city."""

from collections.abc import Iterator
from functools import partial

from rexqt.client.kit.intents import Aim
from rexqt.client.kit.places import place
from rexqt.client.notes import Note
from rexqt.client.rex import intents, phrases
from rexqt.client.rex.department import Department
from rexqt.client.rex.intents import Intent
from rexqt.client.rex.logistics import WORKS_MENU
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex import events
from rexqt.games.rex.commands import Demolish, Devastate
from rexqt.games.rex.events import RexEvent
from rexqt.games.rex.ground import INFRASTRUCTURE, Feature
from rexqt.games.rex.rules import odds
from rexqt.games.rex.state import Unit
from rexqt.games.rex.words import WORKS
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Burst, Ping, Shot, Step
from rexqt.ui.numbers import figure

_LOSSES: dict[int, Message] = {
    Feature.MINE: translate("rex", "Your mine at {place} has gone off, or been dug up."),
    Feature.DETECTOR: translate("rex", "Your detector at {place} has fallen silent."),
}


class Wrecking(Department):
    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=WORKS_MENU)
        yield entry(
            "demolish",
            translate("rex", "Demolish"),
            self._take_aim,
            "D",
            "attack",
            refusal=self._check_demolish,
            tip=translate("rex", "Fire at a tile of road, rail or canal"),
        )
        yield entry(
            "devastate",
            translate("rex", "Devastate…"),
            self._devastate,
            "Shift+D",
            "devastate",
            refusal=partial(self.post.check_order, Devastate),
            tip=translate("rex", "Destroy the city that it is in, and all inside, for good"),
        )

    def orders_for(self, unit: Unit) -> Iterator[str]:
        if self._targets(unit):
            yield "demolish"
        if self.post.view.spec(unit).devastates:
            yield "devastate"

    def describe(self, event: RexEvent) -> Note | None:
        view = self.post.view
        match event:
            case events.FeatureAttacked(attacker, tile, feature, _, is_destroyed):
                if is_destroyed:
                    text = translate("rex", "{attacker} destroyed the {feature} at {place}.")
                else:
                    text = translate("rex", "{attacker} attacked the {feature} at {place}, and missed.")
                who, where = phrases.who(view, attacker), place(view.grid, tile)
                return Note(text.format(attacker=who, feature=WORKS[feature], place=where), tile)
            case events.FeatureLost(tile, feature):
                text = _LOSSES.get(feature, translate("rex", "Your {feature} at {place} has been destroyed."))
                text = text.format(feature=WORKS[feature], place=place(view.grid, tile))
                return Note(text, tile, "warning", is_headline=True)
            case events.Devastated(None):
                text = translate("rex", "The ground shakes: somewhere, a city has been devastated.")
                return Note(text, None, "warning", is_headline=True)
            case events.Devastated(city) if city:
                text = translate("rex", "{city} has been devastated. Nothing is left of it.")
                return Note(text.format(city=phrases.who(view, city)), city.tile, "danger", is_headline=True)
        return None

    def animate(self, event: RexEvent) -> Iterator[Step]:
        match event:
            case events.FeatureAttacked(attacker, tile, _, shots, is_destroyed):
                yield Shot(attacker.tile, tile, shots, int(is_destroyed))
                if is_destroyed:
                    yield Burst(tile)
            case events.FeatureLost(tile):
                yield Ping(tile)

    def _targets(self, unit: Unit) -> list[Tile]:
        """The clear road, rail and canal in its range, nearest first."""
        view = self.post.view
        in_range = view.grid.within(unit.tile, odds.attack_range(view, unit.kind, unit.tile))
        built = [tile for tile in in_range if view.side.features[tile] in INFRASTRUCTURE]
        clear = [tile for tile in built if not view.at(tile) and not view.enemy_at(tile)]
        return sorted(clear, key=partial(view.grid.distance, unit.tile))

    def _check_demolish(self) -> Message | None:
        post, unit = self.post, self.post.unit
        if (refusal := post.check_unit()) or unit is None:
            return refusal
        if targets := self._targets(unit):
            return post.check(Demolish(unit.id, targets[0]))
        if not post.view.spec(unit).is_armed:
            return translate("rex", "{who} is unarmed.").format(who=post.view.title(unit))
        return translate("rex", "No clear road, rail or canal is in its range.")

    def _take_aim(self) -> None:
        unit = self.post.unit
        assert unit
        targets = self._targets(unit)
        prompt = translate("rex", "Choose the road, rail or canal: click, or use the arrows and Enter.")
        self.pointer.take_aim(Aim(partial(self._shot_at, unit)), prompt, targets[0])

    def _shot_at(self, unit: Unit, tile: Tile) -> Intent:
        view, command = self.post.view, Demolish(unit.id, tile)
        if refusal := self.post.check(command):
            return intents.refused(unit, refusal)
        feature = view.side.features[tile]
        chances = odds.demolition_odds(view, unit, feature)
        lines = [
            translate("rex", "Fire at the {feature}").format(feature=WORKS[feature]),
            intents.shots(chances),
            translate("rex", "Chance to destroy it: {percent}%").format(
                percent=figure(100 * chances.kill_chance, ".0f")
            ),
        ]
        return Intent(unit.id, lines, "danger", deeds=[command])

    def _devastate(self) -> None:
        post, view, unit = self.post, self.post.view, self.post.unit
        assert unit
        city = view.shelter(unit)
        assert city
        inside = sum(other.tile == city.tile for other in view.side.units.values())
        question = translate(
            "rex", "Destroy {city}, and the %n units in it? This cannot be undone.", None, inside
        ).format(city=view.title(city))
        if len(view.side.cities) == 1:
            question = translate("rex", "{question} It is your last city.").format(question=question)
        post.give_up(translate("rex", "Devastate"), question, Devastate(unit.id))
