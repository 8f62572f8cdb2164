"""What the top bar says that a player has."""

from rexqt.client.invasion.agenda import Agenda
from rexqt.client.invasion.board import CITY_PICTURE, livery
from rexqt.client.invasion.reports import explored
from rexqt.client.kit.top_bar import TurnBar
from rexqt.core.text import translate
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.numbers import figure
from rexqt.ui.words import say


class TopBar(TurnBar):
    def __init__(self, agenda: Agenda) -> None:
        super().__init__(agenda, ("cities", "units", "explored"))
        self._post = agenda.post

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
            icon("survey"), figure(explored(view) / 100, ".0%"), say(translate("invasion", "explored"))
        )
