"""Pointing at the strategic map."""

from rexqt.client.in_time import intents, phrases
from rexqt.client.in_time.post import Post
from rexqt.client.kit.hexes import HexPointer
from rexqt.client.kit.intents import MapIntent
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.ai.tactics import default_retreat
from rexqt.games.in_time.rules import routes


class Pointer(HexPointer[Post]):
    def intent_at(self, tile: Tile) -> MapIntent | None:
        """At the muster, a click where the unit cannot stand looks at the hex."""
        view, unit = self.post.view, self.post.unit
        if view.battle:
            return intents.retreating(view, tile) if view.battle.stage == "retreat" else None
        intent = intents.going(view, unit, tile) if unit else None
        return None if intent and intent.refusal and view.public.is_mustering else intent

    def selects(self, tile: Tile) -> bool:
        """A click on a declared attack joins it, if it can."""
        view, unit = self.post.view, self.post.unit
        if view.battle or (unit and tile in view.side.attacks and tile in routes.reachable(view, unit)):
            return False
        return super().selects(tile)

    def steps(self) -> bool:
        post = self.post
        if battle := post.view.battle:
            return post.tile == battle.tile
        return post.unit is not None

    def step_to(self, tile: Tile) -> MapIntent:
        view, unit = self.post.view, self.post.unit
        return (
            intents.stepping(view, unit, tile) if unit and not view.battle else intents.retreating(view, tile)
        )

    def about(self, tile: Tile) -> list[Message]:
        view, is_private = self.post.view, self.post.is_private
        city = view.public.cities.get(tile)
        lines = phrases.city_facts(view, city, is_private) if city else []
        if is_private:
            own = translate("in-time", "{unit}: {contents}")
            lines += [
                own.format(unit=phrases.title(view, unit), contents=phrases.roster(view.rules, unit.roster))
                for unit in view.units_at(tile)
            ]
            lines += [
                phrases.sighting(view, seen) for seen in view.side.sightings.values() if seen.tile == tile
            ]
        return lines or [phrases.ground(view, tile)]

    def ground(self, tile: Tile) -> Message:
        return phrases.ground(self.post.view, tile)

    def threats(self) -> list[Tile]:
        return [seen.tile for seen in self.post.view.side.sightings.values()] if self.post.is_private else []

    def stand_down(self) -> None:
        """The hexes that were marked for an order go with it."""
        was_aiming = self.aim is not None
        super().stand_down()
        if was_aiming:
            self.post.selection_changed.emit()

    def show_standing_order(self) -> None:
        view = self.post.view
        if view.battle and view.battle.stage == "retreat" and self.post.desk.seat.is_acting:
            self.canvas.set_route(view.battle.tile, [default_retreat(view)], tone="warning")
