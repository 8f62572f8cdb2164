"""Invasion Force's cities, as the planning office knows them."""

from collections.abc import Iterator

from msgspec import structs
from PySide6.QtGui import QIcon

from rexqt.client.invasion import phrases
from rexqt.client.invasion.board import livery
from rexqt.client.invasion.intents import Intent
from rexqt.client.invasion.post import Post
from rexqt.client.kit.cities.hall import TownHall
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.games.invasion import governor
from rexqt.games.invasion.commands import Govern, SetCharter, SetUsualPolicy
from rexqt.games.invasion.rules import charters, cities
from rexqt.games.invasion.state import City, Unit
from rexqt.staff.charters import Charter, Policy, Posting, charter_of
from rexqt.ui.art import counter_icon


class Hall(TownHall[Post, City]):
    policies, duties, intent_type = charters.POLICIES, charters.DUTIES, Intent

    @property
    def city(self) -> City | None:
        return self.post.city

    def kinds(self, city: City) -> list[str]:
        return charters.products(self.post.view, city)

    def name_of(self, subject: str) -> Message:
        return term(self.post.view.rules.units[subject].name)

    def picture_of(self, kind: str) -> QIcon:
        view = self.post.view
        return counter_icon(view.rules.units[kind].picture, livery(view, view.side.seat))

    def place(self, tile: Tile) -> Message | str:
        return phrases.where(self.post.view, tile)

    def timetable(self, city: City) -> Iterator[Message]:
        view = self.post.view
        turn, last = view.public.turn + cities.turns_to_build(view, city, city.product), city.product
        for kind in charter_of(city).queue:
            turns = cities.turns_to_build(view, structs.replace(city, product=last, progress=0), kind)
            delay = turns - cities.turns_to_build(view, structs.replace(city, product=kind, progress=0), kind)
            turn, last = turn + turns, kind
            if delay:
                yield translate("invasion", "turn {turn} (retooling +{delay})").format(turn=turn, delay=delay)
            else:
                yield translate("invasion", "turn {turn}").format(turn=turn)

    def forecast(self, city: City, posting: Posting) -> list[Message]:
        view, kind = self.post.view, posting.kind or city.product
        spec, id = view.rules.units[kind], PieceId(view.side.units_made + 1)
        unit = Unit(id=id, owner=view.side.seat, kind=kind, tile=city.tile, hits=spec.hits, fuel=spec.range)
        unit.moves = view.allowance(unit)
        as_built = structs.replace(view, side=structs.replace(view.side, units=view.side.units | {id: unit}))
        if charters.first_order(as_built, unit, posting):
            return []
        return [
            translate("invasion", "{type} could not do that as things stand").format(type=term(spec.name))
        ]

    def charter_command(self, city: City, charter: Charter) -> SetCharter:
        return SetCharter(city.tile, charter)

    def policy_command(self, policy: Policy | None) -> SetUsualPolicy:
        return SetUsualPolicy(policy)

    def governors_command(self) -> Govern | None:
        return governor.next_command(self.post.view)
