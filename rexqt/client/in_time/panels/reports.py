"""The Reports menu: units, cities, sightings and the score."""

from collections.abc import Iterator

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout

from rexqt.client.in_time import board, phrases
from rexqt.client.in_time.post import Post
from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.kit.page import Page
from rexqt.core.text import Message, translate
from rexqt.games.in_time.rules import cities
from rexqt.games.in_time.rules.movement import points_left
from rexqt.games.in_time.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.cells import Cell
from rexqt.ui.charts import LineChart, Series
from rexqt.ui.liveries import LIVERIES
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import say, sentence

_UNIT, _PLACE, _PIECES = (
    translate("in-time", "Unit"),
    translate("in-time", "Place"),
    translate("in-time", "Pieces"),
)
_ROSTER, _SIDE = translate("in-time", "Roster"), translate("in-time", "Side")


class _PrivateList(Listing[Post]):
    """It is blank while two people are looking."""

    columns: tuple[Message, ...]
    placeholder: Message

    def __init__(self, post: Post) -> None:
        super().__init__(post, Table(self.title, self.columns, self.rows, self.placeholder))

    def rows(self, view: View) -> Iterator[Row]:
        raise NotImplementedError

    def fill(self, view: View) -> None:
        if self.post.is_private:
            super().fill(view)
        else:
            self.blank()


class UnitList(_PrivateList):
    name, title, key = "units", translate("in-time", "Units"), "F2"
    columns = (_UNIT, _PLACE, _PIECES, translate("in-time", "MP"), translate("in-time", "Doing"), _ROSTER)
    placeholder = translate("in-time", "Your units will be listed here.")

    def rows(self, view: View) -> Iterator[Row]:
        waiting = self.post.needs.idle_units()
        for unit in view.side.units.values():
            cells: list[Cell] = [
                say(phrases.title(view, unit)),
                sentence(phrases.where(view, unit.tile)),
                len(unit.pieces),
            ]
            cells += [
                points_left(view, unit),
                sentence(phrases.doing(view, unit)),
                sentence(phrases.roster(view.rules, unit.roster)),
            ]
            emblem = counter_icon(view.spec(unit).picture, board.livery(view, view.seat))
            yield Row(Lead(unit.id, unit.id), cells, emblem, "warning" if unit.id in waiting else None)

    def sum_up(self, view: View) -> Message:
        line = translate("in-time", "{count} of at most {most} units")
        return line.format(count=len(view.side.units), most=view.rules.strategy.most_units)


class CityList(_PrivateList):
    name, title, key = "cities", translate("in-time", "Cities"), "F3"
    columns = (
        translate("in-time", "City"),
        _SIDE,
        translate("in-time", "Value"),
        translate("in-time", "Growth"),
        translate("in-time", "Supply"),
        translate("in-time", "Occupation"),
    )
    placeholder = translate("in-time", "The cities will be listed here.")

    def rows(self, view: View) -> Iterator[Row]:
        for city in sorted(
            view.public.cities.values(), key=lambda city: (city.owner != view.seat, -city.value)
        ):
            gain, progress = phrases.growth(view, city), phrases.occupation(view, city)
            cells: list[Cell] = [
                city.name,
                say(phrases.side_name(view, city.owner)),
                city.value,
                f"{gain:+}" if gain else "",
            ]
            cells += [
                say(translate("in-time", "Yes")) if city.is_supply else "",
                sentence(progress) if progress else "",
            ]
            emblem = counter_icon(board.CITY_PICTURE, board.livery(view, city.owner))
            yield Row(Lead(city.tile, tile=city.tile), cells, emblem, "warning" if gain < 0 else None)

    def sum_up(self, view: View) -> Message:
        line = translate("in-time", "Yours score {value} and yield {income} BP a turn")
        return line.format(value=cities.value_of(view.public, view.seat), income=cities.income(view))


class SightingList(_PrivateList):
    name, title, key = "sightings", translate("in-time", "Sighting report"), "F4"
    columns = (_UNIT, _PLACE, _PIECES, translate("in-time", "Sight"), _ROSTER)
    placeholder = translate("in-time", "Enemy units that you see, or saw lately, will be listed here.")

    def rows(self, view: View) -> Iterator[Row]:
        for seen in sorted(view.side.sightings.values(), key=lambda seen: seen.lost_in is not None):
            sight = translate("in-time", "Basic") if seen.pieces is None else translate("in-time", "Detailed")
            if seen.lost_in is not None:
                sight = translate("in-time", "Lost on turn {turn}").format(turn=seen.lost_in)
            cells: list[Cell] = [
                say(phrases.enemy_name(view, seen.owner, seen.kind)),
                sentence(phrases.where(view, seen.tile)),
            ]
            cells += [seen.count, say(sight), sentence(phrases.contents(view, seen))]
            emblem = counter_icon(
                board.picture(view, seen.kind, seen.largest), board.livery(view, seen.owner)
            )
            yield Row(
                Lead(seen.number, tile=seen.tile), cells, emblem, None if seen.lost_in is None else "muted"
            )


class ScorePage(Page[Post]):
    name, title, key = "score", translate("in-time", "Score"), "F5"

    def furnish(self) -> None:
        self.table = Report(
            [_SIDE, self.title, translate("in-time", "Cities"), translate("in-time", "City value")]
        )
        placeholder = translate("in-time", "The scores will be charted here, turn by turn.")
        self.chart = LineChart(translate("in-time", "Turn"), self.title, placeholder)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 4, 4, 0)
        row.addWidget(self.table, 2)
        row.addWidget(self.chart, 3)
        self.setFocusProxy(self.table)

    def sizeHint(self) -> QSize:
        return QSize(600, 15 * self.fontMetrics().height())

    def fill(self, view: View) -> None:
        public, rows, series = view.public, [], []
        for seat, standing in enumerate(public.standings):
            owned = sum(city.owner == seat for city in public.cities.values())
            cells: list[Cell] = [standing.name, standing.score, owned, cities.value_of(public, seat)]
            rows.append(
                Row(
                    seat,
                    cells,
                    counter_icon(board.CITY_PICTURE, standing.livery),
                    "muted" if standing.is_out else None,
                )
            )
            series.append(
                Series(
                    standing.name, list(enumerate([0, *standing.history])), LIVERIES[standing.livery].colour
                )
            )
        self.table.set_rows(rows)
        self.chart.set_series(series if public.standings[0].history else ())

    def blank(self) -> None:
        self.table.set_rows([])
        self.chart.set_series(())
