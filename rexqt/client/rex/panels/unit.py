"""The selected unit's card, or what is known of an inspected tile."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from rexqt.client.kit.cards import Gauge, Heading, OrderGrid, Sheet, show_text
from rexqt.client.kit.places import place
from rexqt.client.rex import phrases
from rexqt.client.rex.department import Department
from rexqt.client.rex.logistics import stocks
from rexqt.client.rex.panels.parts import emblem, garrison_rows, unit_table
from rexqt.client.rex.post import Post
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, term, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.rules import movement, odds, transport
from rexqt.games.rex.rules.fuel import fuel_in, is_dry
from rexqt.games.rex.specs import TECHS
from rexqt.games.rex.state import Sighting, Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import TECHNOLOGIES
from rexqt.ui.words import wrapping_label

_DUTIES = ("explore", "survey_area", "patrol", "waypoints", "escort")
_FLEETING = ("resume_order", "pause_order")
"""They come last, so that the other buttons keep their places."""
_ORDERS = (
    *("move_to", "attack", "follow", "refuel", "wait", "standby", "defend", "load", "unload"),
    *_DUTIES,
    *("clear", "next_unit", "centre", "highlight_surveyed", "rename", "disband", "forget"),
)


class UnitPanel(Sheet):
    def __init__(self, post: Post, departments: Sequence[Department]) -> None:
        super().__init__()
        self._post, self._departments = post, departments
        self.heading, self.status = Heading(), wrapping_label()
        self.facts, self.about = wrapping_label("muted"), wrapping_label("muted")
        self.gauges = [Gauge() for _ in range(3)]
        self.cargo = unit_table(translate("rex", "What it holds will be listed here."))
        self.cargo.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.cargo.setMinimumHeight(80)
        self.cargo.chosen.connect(post.select)
        self._orders = OrderGrid(post.desk.actions)
        self.buttons = self._orders.buttons
        gauges = QHBoxLayout()
        for gauge in self.gauges:
            gauges.addWidget(gauge)
        self.column.addWidget(self.heading)
        self.column.addLayout(gauges)
        self.column.addWidget(self.status)
        self.column.addLayout(self._orders)
        self.column.addWidget(self.cargo, 100)
        self.column.addWidget(self.facts)
        self.column.addWidget(self.about)
        self.column.addStretch(1)

    def refresh(self) -> None:
        post, unit = self._post, self._post.unit
        for gauge in self.gauges:
            gauge.setVisible(unit is not None)
        is_base = unit is not None and post.view.is_base(unit)
        self.cargo.setVisible(is_base or (unit is not None and bool(post.view.spec(unit).carries)))
        self.cargo.set_rows(garrison_rows(post.view, unit) if unit else [])
        if unit:
            self._show_unit(post.view, unit)
        elif post.has_view and post.inspected is not None:
            self._show_tile(post.view, post.inspected)
        else:
            self.heading.show_piece(None, None, None)
            advice = translate("rex", "Click one of your units to give it orders, or any tile to inspect it.")
            self._show_lines(None, advice, None)
            self._orders.offer([])

    def _show_unit(self, view: View, unit: Unit) -> None:
        spec, shelter = view.spec(unit), view.shelter(unit)
        if shelter:
            where = translate("rex", "In {city}").format(city=view.title(shelter))
        else:
            where = listed([phrases.ground(view, unit.tile), place(view.grid, unit.tile)])
        self.heading.show_piece(emblem(view, unit), view.title(unit), where)
        hits, fuel, moves = self.gauges
        hits.show_level(translate("rex", "Hits {left}/{full}"), unit.hits, spec.hits)
        fuel.show_level(translate("rex", "Fuel {left}/{full}"), unit.fuel, spec.fuel)
        moves.show_level(
            translate("rex", "Moves {left}/{full}"), unit.moves, 0 if spec.shelters else spec.allowance
        )

        status = [phrases.doing(view, unit)]
        if shelter and is_dry(view, unit) and fuel_in(view, shelter):
            status.append(translate("rex", "it fills up when your next turn begins"))
        if spec.carries:
            room = translate("rex", "room for {room} of {capacity}")
            status.append(room.format(room=transport.room_in(view, unit), capacity=spec.capacity))
        if (
            unit.inside is None
            and spec.is_mobile
            and (cost := movement.cost_to_leave(view, unit.kind, unit.tile)) > 1
        ):
            status.append(translate("rex", "leaving this ground takes %n moves", None, cost))
        status += [phrase for department in self._departments for phrase in department.status_of(unit)]
        summary = listed(status)
        if outlook := stocks.outlook(view, unit):
            summary = translate("rex", "{status}. {outlook}").format(status=summary, outlook=outlook)
        self._show_lines(summary, _figures_here(view, unit, unit.tile), term(spec.description))
        is_cargo = any(unit.kind in other.carries for other in view.rules.objects.values())
        suits = {
            "attack": spec.is_armed,
            "defend": spec.is_armed and not spec.carries,
            "move_to": not spec.is_fixed,
            "follow": spec.is_mobile,
            "refuel": spec.fuel > 0,
            "load": bool(spec.carries) or is_cargo,
            "unload": bool(spec.carries) or view.carrier(unit) is not None,
            "highlight_surveyed": spec.surveys,
            "forget": False,
            **dict.fromkeys(_DUTIES, spec.is_mobile and not spec.runs_on_rail),
        }
        if spec.shelters:
            suits |= dict.fromkeys(("wait", "standby", "clear", "disband"), False)
        special = [id for department in self._departments for id in department.orders_for(unit)]
        offered = [*special, *(id for id in _ORDERS if suits.get(id, True))]
        self._orders.offer(sorted(offered, key=_FLEETING.__contains__))

    def _show_tile(self, view: View, tile: Tile) -> None:
        sighting = view.side.sightings.get(tile)
        self._orders.offer([*["operation"] * sighting.is_city, "forget"] if sighting else [])
        if sighting is None:
            self.heading.show_piece(None, phrases.ground(view, tile), place(view.grid, tile))
            self._show_lines(_survey(view, tile), None, None)
            return
        where = listed([phrases.ground(view, tile), place(view.grid, tile)])
        self.heading.show_piece(emblem(view, sighting), phrases.enemy(view, sighting), where)
        status = translate("rex", "{age}. {strength}.").format(
            age=phrases.age(view, sighting), strength=phrases.strength(view, sighting)
        )
        about = _city_report(view, sighting) if sighting.is_city else term(view.spec(sighting).description)
        self._show_lines(status, _figures_here(view, sighting, tile), about)

    def _show_lines(self, status: Message | None, facts: Message | None, about: Message | None) -> None:
        show_text(self.status, status)
        show_text(self.facts, facts)
        show_text(self.about, about)


def _figures_here(view: View, piece: Unit | Sighting, tile: Tile) -> Message:
    fights, scans = view.figures(odds.fighter(view.rules, piece.kind), tile), view.figures(piece.kind, tile)
    parts = []
    shots = odds.shots_of(view.rules, piece.kind, piece.hits)
    if shots and odds.attack_range(view, piece.kind, tile):
        guns = translate("rex", "%n shots at range {range}", None, shots).format(range=fights.attack_range)
        parts += [guns, translate("rex", "aim {percent}%").format(percent=fights.hitting)]
    parts.append(translate("rex", "exposure {percent}%").format(percent=fights.being_hit))
    parts.append(translate("rex", "scan range {range}").format(range=scans.scan_range))
    return translate("rex", "Here: {figures}.").format(figures=listed(parts))


def _city_report(view: View, city: Sighting) -> Message:
    owner = phrases.side_name(view, city.owner)
    if view.age(city):
        text = translate("rex", "A city of {player}. Its technology shows only while it is in sight.")
        return text.format(player=owner)
    levels = [
        translate("rex", "{tech} {level}").format(tech=TECHNOLOGIES[tech], level=level)
        for tech, level in zip(TECHS, city.levels, strict=False)
    ]
    return translate("rex", "A city of {player}, at {levels}. It can keep {guards} guards.").format(
        player=owner,
        levels=listed(levels),
        guards=view.rules.guard_limit(city.kind, max(city.levels)),
    )


def _survey(view: View, tile: Tile) -> Message | None:
    side = view.side
    if tile in side.harvest:
        return translate("rex", "Collected by {city}.").format(
            city=view.title(side.piece(side.harvest[tile]))
        )
    if tile in side.contested:
        return translate("rex", "A rival claimed this deposit first.")
    if side.terrain[tile] == UNKNOWN:
        return None
    return (
        translate("rex", "Surveyed.")
        if side.surveyed[tile]
        else translate("rex", "Not yet surveyed for deposits.")
    )
