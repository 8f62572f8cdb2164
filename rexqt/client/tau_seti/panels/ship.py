"""The card of the selected ship or ships, with their orders and their armies."""

from collections.abc import Iterator, Sequence

from rexqt.client.kit.cards import Gauge, Heading, OrderGrid, Sheet, show_text
from rexqt.client.tau_seti import phrases, pictures
from rexqt.client.tau_seti.intents import helmed
from rexqt.client.tau_seti.panels import groups, parts
from rexqt.client.tau_seti.post import Post
from rexqt.core.game import PieceId
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.commands import Load, Unload
from rexqt.games.tau_seti.flags import flags
from rexqt.games.tau_seti.rules import repairs
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.ui.numbers import figure
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_tip, say, sentence, wrapping_label

_ORDERS = (
    "move_to",
    "accelerate",
    "type_order",
    "stop",
    "coast",
    "join",
    "tow",
    "release",
    "fire",
    "autoshoot",
)
_DUTIES = "waypoints", "patrol", "escort", "refit", "stand_watch"
_EMPTY = translate(
    "tau_seti",
    "Click a ship of yours, drag a box round several, or press [[N]]. Its card and its orders appear here.",
)


class ShipPanel(Sheet):
    def __init__(self, post: Post) -> None:
        super().__init__()
        self._post = post
        self.heading, self._health = Heading(), Gauge()
        self.flags, self.modules, self.berths = parts.Chips(7), parts.Chips(5), parts.Chips(5)
        self.facts, self._peril, self._slots = (
            wrapping_label(),
            wrapping_label("danger"),
            wrapping_label("muted"),
        )
        self._orders = OrderGrid(post.desk.actions)
        self.buttons = self._orders.buttons
        self.armies = parts.army_table()
        self.armies.chosen.connect(self._transfer)
        self.members = Report(
            [translate("tau_seti", "Ship"), translate("tau_seti", "Modules"), translate("tau_seti", "Order")]
        )
        self.members.confine()
        self.members.chosen.connect(post.select)
        self.column.addWidget(self.heading)
        self.column.addWidget(self._health)
        self.column.addLayout(self._orders)  # Above all that changes in height, so that no button moves.
        for part in (self._peril, self.modules, self.flags, self.facts):
            self.column.addWidget(part)
        for table in (self._slots, self.berths, self.armies, self.members):
            self.column.addWidget(table)
        self.column.addStretch()

    def refresh(self) -> None:
        ships = self._post.ships
        self._show_one(ships[0] if len(ships) == 1 else None)
        self._show_members(ships if len(ships) > 1 else [])
        self._orders.offer(self._offered(ships))
        undamaged, size = sum(ship.undamaged for ship in ships), sum(ship.size for ship in ships)
        self._health.show_level(parts.HEALTH, undamaged, size)
        if not ships:
            self.heading.show_piece(None, None, _EMPTY)

    def _offered(self, ships: Sequence[Ship]) -> list[str]:
        follows = len(ships) == 1 and ships[0].leader is not None
        last = "leader" if follows else "next_ship"
        pause = "resume" if any(ship.is_paused for ship in ships) else "pause"
        return [*_ORDERS, "load", "unload", "mark", last, *_DUTIES, pause] if ships else []

    def _show_one(self, ship: Ship | None) -> None:
        self._show_armies(ship)
        self.heading.subtitle.setToolTip(plain_tip(say(parts.ADDRESS)) if ship else "")
        if ship is None:
            self.flags.take(0)
            self.modules.take(0)
            show_text(self.facts, None)
            show_text(self._peril, None)
            return
        view = self._post.view
        where = parts.whereabouts(ship)
        self.heading.show_piece(pictures.ship_icon(view, ship), verbatim(view.title(ship)), where)
        parts.show_flags(self.flags, flags(view, ship))
        parts.show_modules(self.modules, view.rules, ship)
        show_text(self.facts, verbatim("\n".join(map(sentence, self._facts(ship)))))
        show_text(self._peril, phrases.peril(view, ship, self._post.forecast.tracks[ship.id]))

    def _facts(self, ship: Ship) -> Iterator[Message]:
        post, view = self._post, self._post.view
        fleet = view.side.ships
        yield from filter(None, [phrases.duty(view, ship)])
        yield listed(
            filter(None, [phrases.doing(view, ship), phrases.prospect(post.forecast.tracks[ship.id])])
        )
        maxa = translate("tau_seti", "MAXA {maxa}")
        if ship.towing is not None:
            maxa = translate("tau_seti", "MAXA {maxa}, towing {tow}")
        yield maxa.format(
            maxa=figure(view.maxa(ship), ".2f"), tow=ship.towing and view.title(fleet[ship.towing])
        )
        if ship.boarding is not None:
            yield translate("tau_seti", "will try to capture {ship}").format(
                ship=phrases.target_name(view, ship.boarding)
            )
        if (other := fleet.get(post.reference) if post.reference else None) and other is not ship:
            yield phrases.offset(other.location, ship.location, view.title(other))
        else:
            yield phrases.offset(view.star_base, ship.location, phrases.base_name(STAR_BASE))
        if repairs.needs_dock(view.rules, ship):
            if refusal := repairs.check_dock(view, ship):
                need = translate("tau_seti", "It needs repairs. {why}")
                if not ship.damaged:
                    need = translate("tau_seti", "It has room for missiles. {why}")
                yield need.format(why=refusal)
            else:
                yield translate("tau_seti", "it will be repaired and restocked here")

    def _show_members(self, ships: Sequence[Ship]) -> None:
        self.members.setVisible(bool(ships))
        self.members.set_rows(map(self._member_row, ships))
        parts.fit_height(self.members, 9)
        if ships:
            view = self._post.view
            slowest = translate(
                "tau_seti", "lowest MAXA {maxa}; %n armies aboard", None, sum(len(s.armies) for s in ships)
            )
            title = translate("tau_seti", "%n ships", None, len(ships))
            if number := groups.selected(self._post):
                title = translate("tau_seti", "{group}: {ships}").format(
                    group=groups.name_of(view, number), ships=title
                )
            maxa = figure(min(filter(None, map(view.maxa, helmed(self._post))), default=0), ".2f")
            self.heading.show_piece(pictures.ship_icon(view, ships[0]), title, slowest.format(maxa=maxa))

    def _member_row(self, ship: Ship) -> Row:
        view = self._post.view
        cells = view.title(ship), f"{ship.undamaged}/{ship.size}", say(phrases.activity(view, ship))
        return Row(ship.id, cells, pictures.ship_icon(view, ship), None, sentence(phrases.doing(view, ship)))

    def _show_armies(self, ship: Ship | None) -> None:
        rows, note = list[Row](), None
        if ship and (slots := designs.capacity(self._post.view.rules, ship.design.modules)):
            view = self._post.view
            room, base = ship.capacity(view.rules), view.base_at(ship.location)
            waiting = [] if base is None else view.garrison(base)
            aboard, ashore = translate("tau_seti", "Aboard"), translate("tau_seti", "On the base")
            if base is not None:
                rows += [parts.army_row(view.rules, army.id, army, aboard) for army in view.aboard(ship)]
            rows += [parts.army_row(view.rules, army.id, army, ashore, "muted") for army in waiting]
            parts.show_berths(self.berths, view.rules, view.aboard(ship), slots, room)
            note = translate("tau_seti", "Armies: {aboard} of {slots}")
            if room < slots:
                note = translate("tau_seti", "Armies: {aboard} of {slots}; damaged, it can load only {room}")
            note = note.format(aboard=len(ship.armies), slots=slots, room=room)
            if rows:
                note = translate("tau_seti", "{armies}. Click a row to load or unload.").format(armies=note)
        else:
            self.berths.take(0)
        show_text(self._slots, note)
        self.armies.set_rows(rows)
        self.armies.setVisible(bool(rows))
        parts.fit_height(self.armies, 4)

    def _transfer(self, army: PieceId) -> None:
        ship = self._post.ships[0]
        self._post.do(Unload(ship.id, army) if army in ship.armies else Load(ship.id, army))
