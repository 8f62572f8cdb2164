"""Rex's cities, as the planning office knows them."""

from collections.abc import Iterable, Iterator

from PySide6.QtGui import QIcon

from rexqt.client.kit.cities.hall import TownHall
from rexqt.client.kit.cities.office import PlanningOffice
from rexqt.client.kit.places import place
from rexqt.client.rex.board import livery
from rexqt.client.rex.city_orders import CityOrders
from rexqt.client.rex.department import Department
from rexqt.client.rex.intents import Intent
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate, verbatim
from rexqt.games.rex import governor
from rexqt.games.rex.commands import Govern, SetCharter, SetUsualPolicy, Trade
from rexqt.games.rex.rules import charters, production
from rexqt.games.rex.state import City
from rexqt.games.rex.words import TECHNOLOGIES
from rexqt.staff.charters import Charter, Policy, Posting, charter_of
from rexqt.ui.actions import Action
from rexqt.ui.art import counter_icon
from rexqt.ui.words import say


class Hall(TownHall[Post, City]):
    policies, duties, intent_type = charters.POLICIES, charters.DUTIES, Intent

    @property
    def city(self) -> City | None:
        return CityOrders(self.post).city

    def kinds(self, city: City) -> list[str]:
        """Those that it can build today come first."""
        objects = self.post.view.rules.objects
        levels = {
            kind: spec.level - city.lines[spec.tech].level for kind, spec in objects.items() if spec.tech
        }
        return sorted(levels, key=lambda kind: max(0, levels[kind]))

    def unit_kinds(self, city: City) -> list[str]:
        return [kind for kind in self.kinds(city) if self.post.view.rules.objects[kind].is_mobile]

    def name_of(self, subject: str) -> Message:
        if spec := self.post.view.rules.objects.get(subject):
            return term(spec.name)
        return next((name for tech, name in TECHNOLOGIES.items() if tech == subject), verbatim(subject))

    def picture_of(self, kind: str) -> QIcon:
        view = self.post.view
        return counter_icon(view.rules.objects[kind].picture, livery(view, view.side.seat))

    def place(self, tile: Tile) -> Message | str:
        view = self.post.view
        piece = view.at(tile)
        return say(view.title(piece)) if piece and view.is_base(piece) else place(view.grid, tile)

    def timetable(self, city: City) -> Iterator[Message]:
        """If each job can be paid for as it comes up."""
        view = self.post.view
        free = dict.fromkeys(city.lines, view.public.turn)
        for tech, line in city.lines.items():
            if line.job:
                free[tech] += production.build_turns(view, line.job.kind) - line.job.progress
        for kind in charter_of(city).queue:
            spec = view.rules.objects[kind]
            assert spec.tech
            if city.lines[spec.tech].level < spec.level:
                when = translate("rex", "needs {tech} {level}")
            elif spec.role == "guard" and production.is_fully_guarded(view, city):
                when = translate("rex", "waits for room")
            else:
                free[spec.tech] += production.build_turns(view, kind)
                when = translate("rex", "turn {turn} ({tech})")
            yield when.format(tech=TECHNOLOGIES[spec.tech], level=spec.level, turn=free[spec.tech])

    def forecast(self, city: City, posting: Posting) -> list[Message]:
        view, tile = self.post.view, posting.tile
        jobs = [line.job.kind for line in city.lines.values() if line.job]
        kinds = dict.fromkeys([posting.kind] if posting.kind else [*jobs, *charter_of(city).queue])
        if tile is None or view.at(tile):
            return []
        line = translate("rex", "{type} cannot stand there")
        barred = (view.rules.objects[kind] for kind in kinds if not view.may_enter(kind, tile))
        return [line.format(type=term(spec.name)) for spec in barred if spec.is_mobile]

    def charter_command(self, city: City, charter: Charter) -> SetCharter:
        return SetCharter(city.id, charter)

    def policy_command(self, policy: Policy | None) -> SetUsualPolicy:
        return SetUsualPolicy(policy)

    def governors_command(self) -> Govern | Trade | None:
        return governor.next_command(self.post.view)


class Planning(Department):
    def __init__(self, post: Post, pointer: Pointer) -> None:
        super().__init__(post, pointer)
        self.office = PlanningOffice(Hall(post, pointer))

    def actions(self) -> Iterable[Action]:
        return self.office.actions()

    def add_docks(self) -> None:
        self.office.add_docks()

    def refresh(self) -> None:
        self.office.refresh()
