"""Whose turn it is, their money and fleet, and how the race for victory points stands."""

from PySide6.QtCore import Qt

from rexqt.client.kit.top_bar import TurnBar
from rexqt.client.tau_seti.agenda import Agenda
from rexqt.client.tau_seti.pictures import SIDES, army_icon
from rexqt.client.tau_seti.space.hulls import hull_icon
from rexqt.client.tau_seti.space.plot import Outfit
from rexqt.client.tau_seti.space.stations import station_icon
from rexqt.core.text import translate
from rexqt.games.tau_seti.rules import economy
from rexqt.ui.art import icon
from rexqt.ui.words import say

EMBLEM = Outfit(20, reactors=2, engines=4)


class TopBar(TurnBar):
    def __init__(self, agenda: Agenda) -> None:
        self._post = agenda.post
        super().__init__(agenda, ("ru", "ships", "armies", "bases", "own_points", "enemy_points"))
        self.fly_on = self.add_button("fly_on")
        self.extras += [self.figures["armies"], self.figures["ships"], self.fly_on, self.figures["bases"]]

    def show_figures(self) -> None:
        view, figures = self._post.view, self.figures
        rules, side, colour = view.rules, view.side, SIDES[view.side.seat]
        turn = translate("tau_seti", "Turn {turn}").format(turn=view.public.turn)
        figures["player"].show_figure(hull_icon(EMBLEM, colour), say(turn))
        income = economy.income(view)
        tip = translate(
            "tau_seti", "Reinforcement units: {ru}, and {income} a turn. Repair bases and VP raise it."
        )
        stock = say(translate("tau_seti", "{ru} RU").format(ru=side.ru))
        figures["ru"].show_figure(
            icon("credits"), stock, f"{income:+}", tip.format(ru=side.ru, income=income)
        )
        tip = translate("tau_seti", "Ships, of at most {most}").format(most=rules.limits.ships)
        figures["ships"].show_figure(hull_icon(Outfit(4), colour), str(len(side.ships)), "", tip)
        if rules.armies:
            tip = translate("tau_seti", "Armies, of at most {most}").format(most=rules.limits.armies)
            figures["armies"].show_figure(
                army_icon(rules, next(iter(rules.armies))), str(len(side.armies)), "", tip
            )
        tip = translate("tau_seti", "Repair bases that you own")
        figures["bases"].show_figure(
            station_icon(colour), str(len(view.owned_bases)), f"/ {len(view.public.bases)}", tip
        )
        for key, seat in (("own_points", side.seat), ("enemy_points", view.enemy)):
            standing = view.public.standings[seat]
            points = translate("tau_seti", "{points} VP").format(points=standing.points)
            tip = translate("tau_seti", "{side} has {points} of the {goal} victory points that win")
            tip = tip.format(side=standing.name, points=standing.points, goal=rules.victory.points)
            name = self.fontMetrics().elidedText(standing.name, Qt.TextElideMode.ElideRight, 90)
            figures[key].show_figure(station_icon(SIDES[seat], True), say(points), name, tip)
