"""Operations, ferry routes and supply runs, as a department."""

from collections.abc import Iterable

from rexqt.client.kit.missions.office import MissionOffice
from rexqt.client.notes import Note
from rexqt.client.rex.department import Department
from rexqt.client.rex.logistics.runs import SupplyForces, supply_actions
from rexqt.client.rex.panels.parts import emblem
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.games.rex.events import RexEvent
from rexqt.ui.actions import Action


class Missions(Department):
    def __init__(self, post: Post, pointer: Pointer) -> None:
        super().__init__(post, pointer)
        self.office = MissionOffice(pointer, SupplyForces, emblem)

    def actions(self) -> Iterable[Action]:
        first, second, *others = self.office.actions()
        return [first, second, *supply_actions(self.office), *others]

    def add_docks(self) -> None:
        self.office.add_docks()

    def refresh(self) -> None:
        self.office.refresh()

    def describe(self, event: RexEvent) -> Note | None:
        return self.office.describe(event)
