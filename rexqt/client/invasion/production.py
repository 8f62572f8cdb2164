"""Choosing what a city builds."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QIcon

from rexqt.client.invasion import phrases
from rexqt.client.invasion.board import livery
from rexqt.client.invasion.post import Post
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Produce
from rexqt.games.invasion.rules import cities
from rexqt.games.invasion.state import City
from rexqt.games.invasion.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.words import say, sentence, worded


class Offer(NamedTuple):
    kind: str
    name: str
    picture: QIcon
    turns: int
    tip: str


def offers(view: View, city: City) -> Iterator[Offer]:
    for kind in view.rules.products:
        if not cities.check_produce(view, Produce(city.tile, kind)):
            spec, turns = view.rules.units[kind], cities.turns_to_build(view, city, kind)
            tip = f"{worded(spec.name)}\n{sentence(phrases.figures(spec))}\n{worded(spec.description)}"
            yield Offer(
                kind, worded(spec.name), counter_icon(spec.picture, livery(view, view.side.seat)), turns, tip
            )


def check_city(post: Post) -> Message | None:
    refusal = post.desk.seat.check_turn()
    return refusal or (None if post.city else translate("invasion", "Select one of your cities first."))


def build(post: Post, city: City, kind: str) -> None:
    """A new city's first choice is followed by whatever comes next."""
    post.act([Produce(city.tile, kind)], post.move_on if city.is_new else None)


def choose_product(post: Post, city: City | None = None) -> None:
    """From a menu at the city."""
    city = city or post.city
    assert city
    listed = list(offers(post.view, city))
    choices = [
        (
            f"{offer.name}\t{say(translate('invasion', '%n turns', None, offer.turns))}",
            partial(build, post, city, offer.kind),
        )
        for offer in listed
    ]
    current = [offer.kind for offer in listed].index(city.product)
    post.choose(city.tile, choices, [offer.picture for offer in listed], current)
