"""Named groups of ships."""

from collections.abc import Iterator
from functools import partial

from rexqt.client import prompts
from rexqt.client.kit.agenda import TURN
from rexqt.client.kit.cycling import after
from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.tau_seti import phrases, pictures
from rexqt.client.tau_seti.post import Post
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.view import View
from rexqt.staff.groups import NUMBERS, Group, SetGroup
from rexqt.ui.actions import Action
from rexqt.ui.tables import Row
from rexqt.ui.words import say, sentence

_COLUMNS = (
    translate("tau_seti", "Group"),
    translate("tau_seti", "Ships"),
    translate("tau_seti", "Modules"),
    translate("tau_seti", "Address"),
    translate("tau_seti", "Order"),
)


def living(view: View) -> dict[int, Group]:
    """The groups that still have ships, without those that are lost."""
    groups = {
        number: Group(group.name, tuple(id for id in group.members if id in view.side.ships))
        for number, group in sorted(view.side.groups.items())
    }
    return {number: group for number, group in groups.items() if group.members}


def selected(post: Post) -> int | None:
    """The group whose ships are exactly the selected ones."""
    chosen = {ship.id for ship in post.ships}
    return next((n for n, group in living(post.view).items() if set(group.members) == chosen), None)


def name_of(view: View, number: int) -> str:
    return view.side.groups[number].name or say(translate("tau_seti", "Group {number}").format(number=number))


def _rows(view: View) -> Iterator[Row]:
    for number, group in living(view).items():
        ships = [view.side.ships[id] for id in group.members]
        modules = f"{sum(ship.undamaged for ship in ships)}/{sum(ship.size for ship in ships)}"
        place = sentence(phrases.place_name(view, ships[0].location))
        doing = ", ".join(dict.fromkeys(say(phrases.activity(view, ship)) for ship in ships))
        cells = name_of(view, number), len(ships), modules, place, doing
        yield Row(Lead(number), cells, pictures.ship_icon(view, ships[0]))


class GroupList(Listing[Post]):
    name, title, key, picture = "groups", translate("tau_seti", "Groups"), "Ctrl+U", "select"

    def __init__(self, post: Post) -> None:
        empty = translate("tau_seti", "Select some ships, and press [[Ctrl+K]] to name them as a group.")
        super().__init__(post, Table(self.title, _COLUMNS, _rows, empty))

    def entries(self) -> Iterator[Action]:
        entry = partial(Action, menu=TURN)
        title = translate("tau_seti", "Name the selected ships as a group…")
        tip = translate("tau_seti", "The name of another group adds them to it")
        yield entry(
            "make_group",
            title,
            self._name,
            "Ctrl+K",
            refusal=self.post.check_ships,
            tip=tip,
            starts_group=True,
        )
        title = translate("tau_seti", "Next group")
        yield entry("next_group", title, self._next, "Ctrl+G", refusal=self._check_next)
        title = translate("tau_seti", "Dissolve the group")
        yield entry("dissolve_group", title, self._dissolve, "Ctrl+Shift+K", refusal=self._check_dissolve)

    def _follow(self, lead: Lead) -> None:
        assert isinstance(lead.topic, int)
        self.post.gather(living(self.post.view)[lead.topic].members)
        self.table.setFocus()

    def _name(self) -> None:
        post, groups, number = self.post, living(self.post.view), selected(self.post)
        if (name := prompts.ask_name(post.desk.window, groups[number].name if number else "")) is None:
            return
        members: tuple[PieceId, ...] = tuple(ship.id for ship in post.ships)
        if other := next((n for n in groups if name_of(post.view, n) == name), None):
            number, members = other, groups[other].members + members
        if number := number or next((n for n in NUMBERS if n not in groups), None):
            post.do(SetGroup(number, name, members))
        else:
            post.tell(translate("tau_seti", "You have %n groups: dissolve one first.", None, len(groups)))

    def _check_next(self) -> Message | None:
        if (refusal := self.post.check_view()) or living(self.post.view):
            return refusal
        return translate("tau_seti", "You have no groups. [[Ctrl+K]] makes one of the selected ships.")

    def _next(self) -> None:
        groups = living(self.post.view)
        self.post.gather(groups[after(list(groups), selected(self.post))].members)

    def _check_dissolve(self) -> Message | None:
        if (refusal := self.post.check_ships()) or selected(self.post):
            return refusal
        return translate("tau_seti", "Select a group first.")

    def _dissolve(self) -> None:
        if number := selected(self.post):
            self.post.do(SetGroup(number, "", ()))
