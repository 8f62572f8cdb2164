"""What is known of a ship or a base that is not selected."""

from collections.abc import Iterator

from rexqt.client.kit.cards import Gauge, Heading, OrderGrid, Sheet, show_text
from rexqt.client.tau_seti import phrases, pictures, prizes
from rexqt.client.tau_seti.panels import parts
from rexqt.client.tau_seti.post import ENEMY_STAR_BASE, Base, Post
from rexqt.core.text import Message, translate, verbatim
from rexqt.games.tau_seti import odds
from rexqt.games.tau_seti.ships import STAR_BASE, Look, Tag
from rexqt.games.tau_seti.space import Location, address
from rexqt.ui.words import sentence, wrapping_label

_EMPTY = translate(
    "tau_seti",
    "Right-click a ship or a base, or put the cursor on it and press [[I]]. What you know of it "
    "appears here.",
)


class InspectionPanel(Sheet):
    def __init__(self, post: Post) -> None:
        super().__init__()
        self._post = post
        self.heading, self._health, self.facts = Heading(), Gauge(), wrapping_label()
        self.armies, self._orders = parts.army_table(), OrderGrid(post.desk.actions)
        for part in (self.heading, self._health, self.facts, self.armies):
            self.column.addWidget(part)
        self.column.addLayout(self._orders)
        self.column.addStretch()

    def refresh(self) -> None:
        post, subject = self._post, self._post.subject
        look = post.view.find(subject) if isinstance(subject, Tag) else None
        self._health.show_level(parts.HEALTH, look.undamaged if look else 0, look.size if look else 0)
        self._orders.offer(["mark"] if look else [])
        self.armies.set_rows([])
        if look:
            facts = [*self._show_ship(look), self._offset(look.location)]
        elif isinstance(subject, Base):
            facts = [*self._show_base(subject), self._offset(subject.location(post.view))]
        else:
            facts = []
            self.heading.show_piece(None, None, _EMPTY)
        show_text(self.facts, verbatim("\n".join(map(sentence, facts))) if facts else None)
        self.armies.setVisible(bool(self.armies.rows))
        parts.fit_height(self.armies, 12)

    def _offset(self, location: Location) -> Message:
        view, ships = self._post.view, self._post.ships
        if ships:
            return phrases.offset(ships[0].location, location, view.title(ships[0]))
        return phrases.offset(view.star_base, location, phrases.base_name(STAR_BASE))

    def _show_ship(self, look: Look) -> Iterator[Message]:
        view = self._post.view
        where = parts.whereabouts(look)
        self.heading.show_piece(pictures.look_icon(view, look), phrases.name_of(view, look), where)
        if mark := view.mark_on(look.tag):
            yield translate("tau_seti", "It has mark {number}.").format(number=mark)
        if look.seat != view.enemy:
            return
        if design := odds.likely_design(view, look):
            text = translate("tau_seti", "It looks like a class that you know: {modules}.")
            yield text.format(modules=phrases.fit(view.rules, design.modules))
        if prizes.is_hulk(view, look):
            yield translate(
                "tau_seti", "It seems to be a hulk. Select a ship and click it, to go and capture it."
            )
        else:
            yield translate("tau_seti", "No scanner can tell whether its reactors work.")

    def _show_base(self, base: Base) -> Iterator[Message]:
        view, number = self._post.view, base.number
        where = verbatim(address(base.location(view)))
        self.heading.show_piece(pictures.base_icon(view, base), phrases.base_name(number), where)
        report = view.side.reports.get(number)
        yours, theirs = translate("tau_seti", "Your side"), translate("tau_seti", "The enemy’s side")
        rows = [parts.army_row(view.rules, army.id, army, yours) for army in view.garrison(number)]
        enemies = enumerate(report.enemies if report else ())
        self.armies.set_rows(
            rows + [parts.army_row(view.rules, -n, each, theirs, "danger") for n, each in enemies]
        )
        if number == ENEMY_STAR_BASE:
            text = translate("tau_seti", "Each shot at it scores {each} VP. You have {points} of {goal}.")
            points, victory = view.public.standings[view.side.seat].points, view.rules.victory
            yield text.format(each=victory.per_hit, points=points, goal=victory.points)
        elif number == STAR_BASE:
            yield translate("tau_seti", "Ships are launched here, and mended while at rest in its sector.")
        elif report is None:
            yield translate("tau_seti", "Owner and armies: ? Scan it, or land an army on it, to know.")
        elif report.owner is None:
            yield translate(
                "tau_seti",
                "Nobody owns it. To own it you need an army on it, no enemy army, "
                "and no powered enemy in its quadrant.",
            )
        else:
            yield translate("tau_seti", "{side} owns it.").format(side=phrases.side_name(view, report.owner))
