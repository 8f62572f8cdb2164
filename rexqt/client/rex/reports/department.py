"""The Reports menu's docks, put together."""

from collections.abc import Iterable

from rexqt.client.notes import Note
from rexqt.client.rex import phrases
from rexqt.client.rex.department import Department
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.client.rex.reports.damage import DamageReport
from rexqt.client.rex.reports.deposits import DepositsReport
from rexqt.client.rex.reports.ledger import CombatLedger
from rexqt.client.rex.reports.lines import ProductionReport, TechnologyReport
from rexqt.client.rex.reports.messages import MessagesPage
from rexqt.client.rex.reports.status import StatusReport
from rexqt.client.rex.reports.world import WorldPage
from rexqt.core.text import translate
from rexqt.games.rex.events import Received, RexEvent
from rexqt.ui.actions import Action

_PAGES = (
    StatusReport,
    ProductionReport,
    TechnologyReport,
    DepositsReport,
    DamageReport,
    WorldPage,
    MessagesPage,
    CombatLedger,
)


class Reports(Department):
    def __init__(self, post: Post, pointer: Pointer) -> None:
        super().__init__(post, pointer)
        self._pages = [page(post) for page in _PAGES]

    def actions(self) -> Iterable[Action]:
        return [page.action() for page in self._pages]

    def add_docks(self) -> None:
        for page in self._pages:
            page.add_dock()

    def refresh(self) -> None:
        for page in self._pages:
            page.refresh()

    def describe(self, event: RexEvent) -> Note | None:
        if not isinstance(event, Received):
            return None
        sender = phrases.side_name(self.post.view, event.letter.sender)
        text = translate("rex", "Message from {player}: “{line}”")
        return Note(
            text.format(player=sender, line=phrases.written(self.post.view, event.letter)), is_headline=True
        )
