"""What the top bar says that a player has."""

from rexqt.client.invasion import reach
from rexqt.client.invasion.agenda import Agenda
from rexqt.client.invasion.board import CITY_PICTURE, livery
from rexqt.client.invasion.reports import explored
from rexqt.client.kit.top_bar import TurnBar
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.invasion.state import March
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.words import say


class TopBar(TurnBar):
    def __init__(self, agenda: Agenda) -> None:
        super().__init__(agenda, ("cities", "units", "explored"))
        self._post = agenda.post

    def list_warnings(self) -> list[tuple[Message, PieceId | None]]:
        view = self._post.view
        lost = translate("invasion", "{unit} is past its point of no return.")
        short = translate("invasion", "{unit} must turn for home this turn.")
        units = [unit for unit in view.side.units.values() if reach.is_stranded(view, unit)]
        idle = [unit for unit in reach.at_risk(view) if not isinstance(unit.order, March)]
        warned = {unit.id: short for unit in idle} | {unit.id: lost for unit in units}
        return [(text.format(unit=view.title(view.side.units[id])), id) for id, text in warned.items()]

    def show_figures(self) -> None:
        view, side, figures = self._post.view, self._post.view.side, self.figures
        colours, troops = livery(view, side.seat), view.rules.units[view.rules.combat.militia].picture
        turn = say(translate("invasion", "Turn {turn}").format(turn=view.public.turn))
        figures["player"].show_figure(
            counter_icon(troops, colours), turn, view.public.standings[side.seat].name
        )
        of_all = say(translate("invasion", "of %n cities", None, view.public.city_count))
        figures["cities"].show_figure(counter_icon(CITY_PICTURE, colours), str(len(side.cities)), of_all)
        units = say(translate("invasion", "%n units", None, len(side.units)))
        figures["units"].show_figure(icon("attack"), units)
        figures["explored"].show_figure(
            icon("survey"), f"{explored(view)}%", say(translate("invasion", "explored"))
        )
