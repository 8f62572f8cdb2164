"""What the top bar says of the turn, the buy points and the scores."""

from PySide6.QtGui import QIcon

from rexqt.client.in_time.agenda import Agenda
from rexqt.client.in_time.board import ARMY_PICTURE, CITY_PICTURE
from rexqt.client.in_time.post import Post
from rexqt.client.kit.top_bar import TurnBar
from rexqt.core.text import translate
from rexqt.games.in_time.rules import cities
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.words import say


class TopBar(TurnBar):
    def __init__(self, post: Post, agenda: Agenda) -> None:
        super().__init__(
            agenda, ("points", *(f"score_{seat}" for seat in range(len(post.desk.seat.players))))
        )
        self._post = post

    def show_figures(self) -> None:
        view = self._post.view
        public, own = view.public, view.public.standings[view.seat]
        turn = (
            translate("in-time", "Muster")
            if public.is_mustering
            else translate("in-time", "Turn {turn} of {limit}")
        )
        text = say(turn.format(turn=public.turn, limit=view.rules.options.turn_limit))
        self.figures["player"].show_figure(counter_icon(ARMY_PICTURE, own.livery), text, own.name)
        if self._post.is_private:
            points, gain = view.side.buy_points, cities.income(view)
            tip = translate(
                "in-time",
                "Buy points: {points}. Your cities yield {gain} as each turn ends, from turn {first}.",
            )
            tip = tip.format(points=points, gain=gain, first=view.rules.cities.first_income)
            text = say(translate("in-time", "{points} BP").format(points=points))
            due = gain if public.turn >= view.rules.cities.first_income else 0
            self.figures["points"].show_figure(icon("credits"), text, f"{due:+}", tip)
        else:
            self.figures["points"].show_figure(QIcon(), "")
        for seat, standing in enumerate(public.standings):
            value = cities.value_of(public, seat)
            tip = translate("in-time", "The score of {player}: {score}, and {value} more a turn from cities")
            self.figures[f"score_{seat}"].show_figure(
                counter_icon(CITY_PICTURE, standing.livery),
                str(standing.score),
                say(translate("in-time", "out")) if standing.is_out else f"{value:+}",
                tip.format(player=standing.name, score=standing.score, value=value),
            )
