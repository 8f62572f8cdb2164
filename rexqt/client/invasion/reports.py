"""The Reports menu's docks."""

from collections import Counter
from collections.abc import Iterator

from rexqt.client.invasion import news, phrases
from rexqt.client.invasion.board import livery
from rexqt.client.invasion.panels.parts import emblem, unit_row
from rexqt.client.invasion.post import Post
from rexqt.client.kit.ledger import Fight, Ledger, Stake
from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.kit.places import coordinates
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.events import Battle
from rexqt.games.invasion.rules import cities
from rexqt.games.invasion.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.numbers import figure
from rexqt.ui.tables import Row
from rexqt.ui.words import say, sentence, worded


class UnitsReport(Listing[Post]):
    name, title, key = "units", translate("invasion", "Units"), "F3"

    def __init__(self, post: Post) -> None:
        columns = (
            translate("invasion", "Unit"),
            translate("invasion", "Hits"),
            translate("invasion", "Fuel"),
            translate("invasion", "Place"),
            translate("invasion", "Orders"),
        )
        empty = translate(
            "invasion", "Your units will be listed here, in the order in which they are offered."
        )
        super().__init__(post, Table(self.title, columns, _units, empty))

    def sum_up(self, view: View) -> Message:
        return translate("invasion", "%n units. Click one to select it.", None, len(view.side.units))


class ProductionReport(Listing[Post]):
    name, title, key, picture = "production", translate("invasion", "Production"), "F4", "city"

    def __init__(self, post: Post) -> None:
        columns = (
            translate("invasion", "City"),
            translate("invasion", "Building"),
            translate("invasion", "Turns"),
            translate("invasion", "Ready on turn"),
            translate("invasion", "Units inside"),
            translate("invasion", "Site"),
        )
        super().__init__(
            post, Table(self.title, columns, _production, translate("invasion", "You hold no city."))
        )

    def sum_up(self, view: View) -> Message:
        return translate("invasion", "Click a city to change what it builds.")


class WarReport(Listing[Post]):
    name, title, key = "war", translate("invasion", "War report"), "F5"

    def __init__(self, post: Post) -> None:
        columns = (
            translate("invasion", "Type"),
            translate("invasion", "Building"),
            translate("invasion", "Soonest, in turns"),
            translate("invasion", "In service"),
            translate("invasion", "Enemy killed"),
            translate("invasion", "Lost"),
            translate("invasion", "Figures"),
        )
        super().__init__(post, Table(self.title, columns, _war))

    def sum_up(self, view: View) -> Message:
        text = translate(
            "invasion", "You hold {held} of {all} cities, and have explored {percent}% of the world."
        )
        return text.format(held=len(view.side.cities), all=view.public.city_count, percent=explored(view))


class CombatReport(Ledger[Post]):
    name, title, key = "combat", translate("invasion", "Combat report"), "F6"

    def __init__(self, post: Post) -> None:
        measure = translate("invasion", "{actual} won, {expected} expected")
        super().__init__(post, translate("invasion", "Attacker’s odds"), measure)

    def stake(self, view: View, event: Battle) -> Stake:
        chance = event.percent / 100
        return Stake(event.attacker.owner == view.side.seat, chance, event.is_won, chance * (1 - chance))

    def fight(self, view: View, event: Battle) -> Fight:
        is_victory, tile = news.is_victory(view, event), event.defender.tile
        result = translate("invasion", "You won") if is_victory else translate("invasion", "You lost")
        if event.others:
            text = translate("invasion", "{result}; %n more fell", None, len(event.others))
            result = text.format(result=result)
        return Fight(
            phrases.who(view, event.attacker),
            news.defender_of(view, event),
            phrases.where(view, tile),
            figure(event.percent / 100, ".0%"),
            result,
            tile,
            emblem(view, event.attacker),
            "good" if is_victory else "danger",
        )

    def furnish(self) -> None:
        super().furnish()
        self.bar.insertWidget(2, self.post.desk.actions.button("replay"))


def explored(view: View) -> int:
    """In percent."""
    return 100 * (view.grid.area - view.side.terrain.count(UNKNOWN)) // view.grid.area


def _units(view: View) -> Iterator[Row]:
    for unit in view.side.units.values():
        row = unit_row(view, unit)
        name, hits, doing = row.cells
        cells = (
            name,
            hits,
            unit.fuel if view.spec(unit).flies else "",
            phrases.where(view, unit.tile),
            doing,
        )
        yield Row(Lead(None, unit.id), cells, row.icon, row.tone)


def _production(view: View) -> Iterator[Row]:
    for tile, city in view.side.cities.items():
        spec, turns = view.rules.units[city.product], cities.turns_to_build(view, city, city.product)
        site = (
            translate("invasion", "Port at {place}")
            if city.is_port
            else translate("invasion", "Inland at {place}")
        )
        cells = (
            city.name,
            worded(spec.name),
            turns,
            view.public.turn + turns,
            len(view.stack(tile)),
            say(site.format(place=coordinates(view.grid, tile))),
        )
        picture = counter_icon(spec.picture, livery(view, view.side.seat))
        yield Row(Lead(None, tile=tile), cells, picture, "warning" if city.is_new else None)


def _war(view: View) -> Iterator[Row]:
    side, serving = view.side, Counter(unit.kind for unit in view.side.units.values())
    for kind, spec in view.rules.units.items():
        due = [
            cities.turns_to_build(view, city, kind) for city in side.cities.values() if city.product == kind
        ]
        counts = serving[kind], side.record.killed.get(kind, 0), side.record.lost.get(kind, 0)
        if spec.available or any(counts):
            cells = (
                worded(spec.name),
                len(due),
                min(due) if due else "",
                *counts,
                sentence(phrases.figures(spec)),
            )
            picture = counter_icon(spec.picture, livery(view, side.seat))
            yield Row(Lead(kind), cells, picture, None if due or any(counts) else "muted")
