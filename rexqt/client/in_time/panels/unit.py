"""The card of the selected unit, or of the hex that is being looked at."""

from PySide6.QtGui import QIcon

from rexqt.client.in_time import board, phrases
from rexqt.client.in_time.post import Post
from rexqt.client.in_time.rosters.strip import Strip
from rexqt.client.kit.cards import Gauge, Heading, OrderGrid, Sheet, show_text
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.rules.movement import allowance, points_left
from rexqt.games.in_time.state import March, OnHold, Unit
from rexqt.games.in_time.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.words import sentence, wrapping_label

_MUSTER = translate(
    "in-time",
    "Take the default army, or buy units of your own and place them in the outlined area, where you can "
    "still move them. Rivals see none of it. Points that you do not spend are kept.",
)
_RETREAT = translate(
    "in-time",
    "The winner chooses where the loser goes. Click one of the dotted hexes, or press a direction key.",
)


class UnitPanel(Sheet):
    def __init__(self, post: Post) -> None:
        super().__init__()
        self._post = post
        self.heading, self.strip, self._moves = Heading(), Strip(6), Gauge()
        self._facts, self._advice = wrapping_label(), wrapping_label("muted")
        self._orders = OrderGrid(post.desk.actions)
        self.buttons = self._orders.buttons
        self.column.addWidget(self.heading)
        self.column.addWidget(self._moves)
        self.column.addLayout(self._orders)
        for widget in self.strip, self._facts, self._advice:
            self.column.addWidget(widget)
        self.column.addStretch()

    def refresh(self) -> None:
        post = self._post
        self._moves.setVisible(post.unit is not None and not post.view.battle)
        self.strip.make_room(0)
        if not post.has_view:
            self._show(None, None, None, [])
            self._moves.reset()
            self._offer([], translate("in-time", "The selected unit and its orders will be shown here."))
        elif (battle := post.view.battle) and battle.routed:
            pieces = phrases.roster(post.view.rules, battle.routed[0])
            self._show(None, translate("in-time", "Retreat"), phrases.where(post.view, battle.tile), [pieces])
            self._offer(["hand_over"], _RETREAT)
        else:
            self._show_map(post.view)

    def _show_map(self, view: View) -> None:
        post, is_mustering = self._post, view.public.is_mustering
        orders, advice = ["buy", "default_army"], _MUSTER if is_mustering else None
        if unit := post.unit:
            self._show_unit(view, unit)
            spec = view.spec(unit)
            own = ["move_to"] if is_mustering else ["move_to", "wait", "standby", "clear_orders"]
            if not is_mustering:
                own += ["waypoints", "explore"]
                own += ["pause"] if isinstance(unit.order, March) else []
                own += ["resume"] if isinstance(unit.order, OnHold) else []
            own += ["reinforce", "swap"] if spec.holds and spec.replenishes else []
            own += ["bluff"] if unit.false_roster else []
            orders, advice = [*own, *orders], advice or phrases.abilities(spec)
        elif post.inspected is not None and post.is_private:
            self._show_hex(view, post.inspected)
        elif is_mustering:
            self._show(None, translate("in-time", "The muster"), None, [])
        else:
            self._show(None, None, None, [])
            advice = translate(
                "in-time", "Click one of your units to give it orders, or any hex to look at it."
            )
        self._offer(orders, advice)

    def _show_unit(self, view: View, unit: Unit) -> None:
        rules, colours = view.rules, board.livery(view, view.seat)
        facts = [phrases.roster(rules, unit.roster)] if unit.pieces else []
        if unit.false_roster:
            facts.append(
                translate("in-time", "Rivals see {pieces}").format(
                    pieces=phrases.roster(rules, unit.false_roster)
                )
            )
        if unit.tile in view.side.attacks:
            facts += phrases.attack(view, view.units_at(unit.tile), unit.tile)
        if len(view.units_at(unit.tile)) > 1:
            facts.append(translate("in-time", "Click the hex again for the other unit there."))
        if city := view.public.cities.get(unit.tile):
            facts.append(phrases.city_facts(view, city)[0])
        self._show(
            counter_icon(view.spec(unit).picture, colours),
            phrases.title(view, unit),
            phrases.doing(view, unit),
            facts,
        )
        full = allowance(rules, unit.kind, len(unit.pieces))
        self._moves.show_level(translate("in-time", "{left} of {full} MP"), points_left(view, unit), full)
        by_kind = sorted(unit.pieces, key=lambda piece: unit.roster.index(piece.kind))
        self.strip.show_pieces(rules, by_kind, colours)

    def _show_hex(self, view: View, tile: Tile) -> None:
        city, seen = (
            view.public.cities.get(tile),
            [each for each in view.side.sightings.values() if each.tile == tile],
        )
        facts = [
            *(phrases.city_facts(view, city) if city else []),
            *(phrases.sighting(view, each) for each in seen),
        ]
        emblem = counter_icon(board.CITY_PICTURE, board.livery(view, city.owner)) if city else None
        self._show(emblem, phrases.where(view, tile), phrases.ground(view, tile), facts)
        if seen:
            pieces = [piece for each in seen for piece in each.pieces or ()]
            self.strip.show_pieces(view.rules, pieces, board.livery(view, seen[0].owner))

    def _show(
        self, emblem: QIcon | None, title: Message | None, subtitle: Message | None, facts: list[Message]
    ) -> None:
        self.heading.show_piece(emblem, title, subtitle)
        self._facts.setText("\n".join(map(sentence, facts)))
        self._facts.setVisible(bool(facts))

    def _offer(self, orders: list[str], advice: Message | None) -> None:
        self._orders.offer(orders)
        show_text(self._advice, advice)
