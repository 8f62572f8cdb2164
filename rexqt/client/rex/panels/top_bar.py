"""What the top bar says that a player has."""

from rexqt.client.kit.top_bar import TurnBar
from rexqt.client.rex.agenda import Agenda
from rexqt.client.rex.board import livery
from rexqt.client.rex.panels.economy import holdings, standing
from rexqt.client.rex.post import Post
from rexqt.core.text import translate
from rexqt.games.rex.ground import RESOURCES
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.words import say


class TopBar(TurnBar):
    def __init__(self, post: Post, agenda: Agenda) -> None:
        super().__init__(agenda, ("credits", *RESOURCES, "fuel", "cities"))
        self._post = post

    def show_figures(self) -> None:
        view, side = self._post.view, self._post.view.side
        colours, turn = livery(view, side.seat), translate("rex", "Turn {turn}").format(turn=side.round or 1)
        self.figures["player"].show_figure(
            counter_icon("army", colours), say(turn), view.public.standings[side.seat].name
        )
        for key, name, stock, gain in holdings(view):
            tip = translate("rex", "{resource}: {stock} in stock, {gain} a turn")
            self.figures[key].show_figure(
                icon(key), str(stock), f"{gain:+}", tip.format(resource=name, stock=stock, gain=f"{gain:+}")
            )
        reserve = sum(unit.fuel for unit in side.units.values() if view.spec(unit).supplies_fuel)
        self.figures["fuel"].show_figure(
            icon("fuel"), str(reserve), "", translate("rex", "Fuel in all your depots")
        )
        total = f"/ {view.public.city_count}"
        self.figures["cities"].show_figure(
            counter_icon("city", colours), str(len(side.cities)), total, standing(view)
        )
