"""The town hall: what a game says of its cities, and every way of changing their plans."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import structs
from PySide6.QtGui import QIcon

from rexqt.client.kit.cities import words
from rexqt.client.kit.intents import Aim, MapIntent
from rexqt.client.kit.party_card import group_title
from rexqt.client.kit.pointer import MapPointer, PostT
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.staff.charters import NEEDS_A_TILE, Charter, Chartered, Decision, Duty, Policy, Posting, charter_of
from rexqt.staff.groups import Group
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Line
from rexqt.ui.tags import Tag
from rexqt.ui.theme import Tone

CITY_MENU = translate("client", "&City")

CityT = TypeVar("CityT", bound=Chartered)


class TownHall(Generic[PostT, CityT]):
    policies: ClassVar[Sequence[Policy]]
    duties: ClassVar[Collection[Duty]]
    intent_type: ClassVar[type[MapIntent]]

    def __init__(self, post: PostT, pointer: MapPointer[PostT]) -> None:
        self.post, self._pointer = post, pointer

    # What each game says

    @property
    def city(self) -> CityT | None:
        """The one whose plans are shown."""
        raise NotImplementedError

    def kinds(self, city: CityT) -> list[str]:
        """The types that it may queue."""
        raise NotImplementedError

    def unit_kinds(self, city: CityT) -> list[str]:
        """Those of them that take orders."""
        return self.kinds(city)

    def name_of(self, subject: str) -> Message:
        """A type, or whatever else a governor may choose."""
        raise NotImplementedError

    def picture_of(self, kind: str) -> QIcon:
        raise NotImplementedError

    def place(self, tile: Tile) -> Message | str:
        raise NotImplementedError

    def timetable(self, city: CityT) -> Iterable[Message]:
        """For each entry of its queue, when it should be ready or what it waits for."""
        raise NotImplementedError

    def forecast(self, city: CityT, posting: Posting) -> list[Message]:
        """What is wrong with an order for the units that the city is about to build."""
        return []

    def charter_command(self, city: CityT, charter: Charter) -> Any:
        raise NotImplementedError

    def policy_command(self, policy: Policy | None) -> Any:
        """For new cities."""
        raise NotImplementedError

    def governors_command(self) -> Any | None:
        raise NotImplementedError

    # Changing plans

    @property
    def cities(self) -> list[CityT]:
        return list(self.post.view.side.cities.values())

    def amend(self, **changes: Any) -> None:
        if city := self.city:
            self.post.do(self.charter_command(city, structs.replace(charter_of(city), **changes)))

    def appoint(self, policy: Policy | None) -> None:
        if city := self.city:
            self.grant([(city, structs.replace(charter_of(city), policy=policy))])

    def grant(self, charters: Sequence[tuple[CityT, Charter]]) -> None:
        """One gesture. Governors set to work at once, so that the player sees what they choose."""

        commands = [self.charter_command(city, charter) for city, charter in charters]
        is_governed = any(charter.policy for _, charter in charters)
        self.post.act(chain(commands, iter(self.governors_command, None)) if is_governed else commands)

    def post_units(self, duty: Duty, kind: str | None = None) -> None:
        """An order that needs a place or a unit is then pointed out on the map."""
        city = self.city
        assert city
        if duty not in (*NEEDS_A_TILE, "escort"):
            self.post.do(self._posting_command(city, Posting(duty, kind, steers_round=duty == "explore")))
            return
        prompt = translate(
            "cities", "New units of {city}: click the place, or use the direction keys and Enter."
        )
        if duty == "escort":
            prompt = translate("cities", "New units of {city}: click the unit that they are to escort.")
        aim = Aim(partial(self._point, city, duty, kind), again=lambda: None)  # The city stays selected.
        self._pointer.take_aim(aim, prompt.format(city=city.name), city.tile)

    def enrol(self, group: int, kind: str | None = None) -> None:
        """They keep whatever order they had."""
        city = self.city
        assert city
        charter = charter_of(city)
        posting = structs.replace(charter.posting_for(kind) or Posting("ask"), kind=kind, group=group)
        self.post.do(self.charter_command(city, charter.with_posting(posting)))

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=CITY_MENU, refusal=self.check_city)
        title, run = translate("cities", "Rally point"), partial(self.post_units, "go")
        tip = translate("cities", "Send each unit that the city builds to a place, or aboard a ship there")
        yield entry("rally", title, run, "Ctrl+M", "rally", tip=tip, starts_group=True)
        title, run = translate("cities", "Clear orders for new units"), partial(self.amend, postings=())
        yield entry("rally_clear", title, run, icon="clear", refusal=self._check_clear)

    def check_city(self) -> Message | None:
        refusal = self.post.desk.seat.check_turn()
        return refusal or (None if self.city else translate("cities", "Select one of your cities first."))

    def _check_clear(self) -> Message | None:
        if (refusal := self.check_city()) or (self.city and charter_of(self.city).postings):
            return refusal
        return translate("cities", "This city gives its new units no orders.")

    def _posting_command(self, city: CityT, posting: Posting) -> Any:
        """Those that joined a group still do."""
        charter = charter_of(city)
        former = charter.posting_for(posting.kind)
        posting = structs.replace(posting, group=former.group if former else None)
        return self.charter_command(city, charter.with_posting(posting))

    def _point(self, city: CityT, duty: Duty, kind: str | None, tile: Tile) -> MapIntent:
        ward = self.post.piece_at(tile)
        posting = Posting(duty, kind, ward=ward) if duty == "escort" else Posting(duty, kind, tile)
        command = self._posting_command(city, posting)
        if duty == "escort" and ward not in self.post.view.side.units:
            refusal: Message | None = translate("cities", "Choose one of your units.")
        else:
            refusal = self.post.check(command)
        if refusal:
            return self.intent_type.refused(refusal)
        faults = self.forecast(city, posting)
        tone: Tone = "warning" if faults else "good"
        line = Line([city.tile, tile], tone, dashed=True, arrow=True)
        lines = [self.say_posting(posting), *faults]
        return self.intent_type(None, lines, tone, deeds=[command], drawn=[line])

    # Telling of them

    def say_posting(self, posting: Posting) -> Message:
        target = self._ward(posting.ward) if posting.tile is None else self.place(posting.tile)
        line = translate("cities", "{type}: {order}")
        if posting.group is not None:
            line = translate("cities", "{type}: join {group} and {order}")
        return line.format(
            group=posting.group and self.group_name(posting.group),
            type=self.name_of(posting.kind) if posting.kind else words.ALL_TYPES,
            order=words.DOINGS[posting.duty].format(object=target),
        )

    def group_name(self, number: int) -> Message:
        return group_title(number, self.post.view.side.groups.get(number, Group("", ())))

    def say_decision(self, decision: Decision) -> Message:
        return words.REASONS[decision.reason].format(
            subject=decision.subject and self.name_of(decision.subject)
        )

    def latest_choice(self, city: CityT) -> Message | None:
        choices = [decision for decision in city.decisions if decision.subject] or city.decisions
        return self.say_decision(choices[-1]) if choices else None

    def say_queue(self, charter: Charter) -> Message:
        types = listed(map(self.name_of, charter.queue)) if charter.queue else verbatim("")
        is_round = charter.repeats and charter.queue
        return translate("cities", "{types}, and round again").format(types=types) if is_round else types

    def summary(self, city: CityT) -> list[Message]:
        """A line for each thing that the city sees to by itself."""
        charter, lines = charter_of(city), list[Message]()
        if charter.policy:
            latest = self.latest_choice(city) or translate("cities", "yet to choose")
            line = translate("cities", "Governor ({aim}): {choice}.")
            lines.append(line.format(aim=words.POLICIES[charter.policy], choice=latest))
        if charter.queue:
            lines.append(translate("cities", "Next: {queue}.").format(queue=self.say_queue(charter)))
        if charter.postings:
            orders = listed(map(self.say_posting, charter.postings))
            lines.append(translate("cities", "New units. {orders}.").format(orders=orders))
        return lines

    def draw(self) -> None:
        """A pennant on each rally point, and arrows to those of the city that is shown."""

        def points(city: CityT) -> list[Tile]:
            return [posting.tile for posting in charter_of(city).postings if posting.tile is not None]

        canvas, shown, cities = self.post.canvas, self.city, self.cities if self.post.has_view else []
        canvas.set_tags("rallies", {tile: Tag([("rally", "")]) for city in cities for tile in points(city)})
        ways = [[shown.tile, tile] for tile in points(shown)] if shown else []
        canvas.set_lines("rallies", [Line(way, "good", dashed=True, arrow=True) for way in ways])

    def _ward(self, id: PieceId | None) -> Message | str:
        unit = self.post.view.side.units.get(id)
        return self.post.view.title(unit) if unit else translate("cities", "a unit that is lost")
