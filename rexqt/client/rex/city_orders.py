"""The City menu: production, research and the headquarters, by key."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rexqt.client import prompts
from rexqt.client.kit.cities.hall import CITY_MENU
from rexqt.client.rex import advice
from rexqt.client.rex.panels.catalogue import Catalogue
from rexqt.client.rex.post import Post
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import ChooseHeadquarters, Command, Research
from rexqt.games.rex.specs import TECHS, Tech
from rexqt.games.rex.state import City
from rexqt.games.rex.words import TECHNOLOGIES
from rexqt.ui.actions import Action


class CityOrders:
    def __init__(self, post: Post) -> None:
        self._post = post

    @property
    def city(self) -> City | None:
        """The one that the panel shows: the selected city, the selected unit's, or the headquarters."""
        post = self._post
        if not post.has_view:
            return None
        side = post.view.side
        here = side.board.get(post.piece.tile) if post.piece else None
        return side.cities.get(here or PieceId(0)) or post.view.headquarters

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=CITY_MENU)
        yield entry(
            "produce", translate("rex", "Build…"), self.choose_production, "P", refusal=self._check_city
        )
        for tech, key in zip(TECHS, "TAH", strict=True):
            title = translate("rex", "Research {tech}").format(tech=TECHNOLOGIES[tech])
            command = partial(Research, tech=tech)
            yield entry(
                f"research_{tech}",
                title,
                partial(self._give, command),
                f"Shift+{key}",
                tech,
                refusal=partial(self._check, command),
            )
        title = translate("rex", "Make headquarters")
        yield entry(
            "headquarters",
            title,
            partial(self._give, ChooseHeadquarters),
            "Q",
            refusal=partial(self._check, ChooseHeadquarters),
        )

    def choose_production(self, techs: Sequence[Tech] = TECHS) -> None:
        post, city = self._post, self.city
        assert city
        post.raise_panel("city")
        post.desk.canvas.setFocus()
        catalogue = Catalogue(post.desk.window, post.view, city, techs)
        if prompts.run(catalogue):
            command = catalogue.command()
            post.do(command)
            if post.view.rules.objects[command.kind].is_ship and not advice.can_sail_from(post.view, city):
                post.tell(advice.LANDLOCKED)

    def _check_city(self) -> Message | None:
        refusal = self._post.desk.seat.check_turn()
        return refusal or (None if self.city else translate("rex", "Select one of your cities first."))

    def _check(self, command: Callable[[PieceId], Command]) -> Message | None:
        return self._post.check(command(self.city.id)) if self.city else self._check_city()

    def _give(self, command: Callable[[PieceId], Command]) -> None:
        assert self.city
        self._post.do(command(self.city.id))
