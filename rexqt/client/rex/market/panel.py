"""The Market dock: a stall for each resource, and the prices of the past."""

from collections.abc import Iterator

from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QSpinBox, QVBoxLayout

from rexqt.client.kit.cards import Sheet, mouse_shy, show_text, small_button
from rexqt.client.kit.page import Page
from rexqt.client.rex import phrases
from rexqt.client.rex.market import quotes
from rexqt.client.rex.post import Post
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Trade
from rexqt.games.rex.ground import RESOURCES, Resource
from rexqt.games.rex.rules import market
from rexqt.games.rex.specs import Cost
from rexqt.games.rex.view import View
from rexqt.games.rex.words import GOODS
from rexqt.ui.art import icon
from rexqt.ui.charts import LineChart, Series
from rexqt.ui.speech import named
from rexqt.ui.theme import on_restyle, set_role
from rexqt.ui.words import plain_label, plain_tip, say, sentence, wrapping_label


class Stall(QFrame):
    """One resource's prices and order. The box holds a draft until that is placed."""

    def __init__(self, post: Post, resource: Resource) -> None:
        super().__init__()
        self._post, self._resource = post, resource
        self._placed = 0
        self.setProperty("role", "card")
        name = sentence(GOODS[resource])
        self._picture, self.stocks, self.prices = QLabel(), plain_label(role="muted"), plain_label()
        self.packs = QSpinBox()
        self.packs.setAccessibleName(name)
        on_restyle(self, lambda: self.packs.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 9)))
        self.packs.setToolTip(plain_tip(say(translate("rex", "Packs to buy, or below zero to sell"))))
        self.place = mouse_shy(
            QPushButton(say(translate("rex", "Place", "a button: place an order")), autoDefault=True)
        )
        self.withdraw = small_button(translate("rex", "Withdraw this order"))
        self.quote = wrapping_label()
        top, middle, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self._picture)
        top.addWidget(plain_label(name, "heading"), 1)
        top.addWidget(self.prices)
        middle.addWidget(self.stocks, 1)
        for part in (self.packs, self.place, self.withdraw):
            middle.addWidget(part)
        column.setContentsMargins(7, 5, 7, 5)
        column.setSpacing(4)
        column.addLayout(top)
        column.addLayout(middle)
        column.addWidget(self.quote)
        self.packs.valueChanged.connect(self._show_order)
        self.packs.lineEdit().returnPressed.connect(self._place)
        self.place.clicked.connect(self._place)
        self.withdraw.clicked.connect(lambda: post.do(Trade(resource, 0)))

    def fill(self, view: View) -> None:
        table, base, resource = view.rules.market, view.headquarters, self._resource
        on_market = view.public.market.packs[resource]
        prices = translate("rex", "Sell {selling} · Buy {buying} MC").format(
            selling=market.selling_price(table, on_market),
            buying=market.buying_price(table, on_market) if on_market else "–",
        )
        stocks = translate("rex", "Market: %n packs\nIn HQ: {units} {resource}", None, on_market)
        self.prices.setText(say(prices))
        units = view.stock(base)[resource] if base else 0
        self.stocks.setText(say(stocks.format(units=units, resource=GOODS[resource])))
        self._picture.setPixmap(icon(resource).pixmap(18, 18))
        self.withdraw.setIcon(icon("clear"))
        self.packs.setRange(-table.most_packs, table.most_packs)
        if (placed := view.side.trades.get(resource, 0)) != self._placed:
            self._placed = placed
            self.packs.setValue(placed)
        self._show_order()

    def blank(self) -> None:
        self._placed = 0
        self.packs.setValue(0)
        for label in (self.prices, self.stocks, self.quote):
            label.clear()

    def _show_order(self) -> None:
        if not self._post.has_view:
            return
        view, resource, ordered = self._post.view, self._resource, self.packs.value()
        is_placed, refusal = ordered == self._placed, self._post.check(Trade(resource, ordered))
        self.place.setEnabled(not is_placed and refusal is None)
        self.place.setToolTip(plain_tip(say(refusal)) if refusal else "")
        self.withdraw.setEnabled(bool(self._placed) and refusal is None)
        if ordered == 0:
            show_text(self.quote, None if is_placed else translate("rex", "Quote: no trade."))
            set_role(self.quote, None)
            return
        deal = market.quote(view, {**view.side.trades, resource: ordered})[resource]
        text = translate("rex", "Pending: {terms}.") if is_placed else translate("rex", "Quote: {terms}.")
        text = text.format(terms=quotes.terms(deal, ordered))
        if cause := quotes.shortage(view, resource, ordered, deal):
            text = translate("rex", "{quote} Cut short: {cause}.").format(quote=text, cause=cause)
        show_text(self.quote, text)
        set_role(self.quote, "warning" if cause else "good" if is_placed else None)

    def _place(self) -> None:
        if self._post.has_view and self.packs.value() != self._placed:
            self._post.do(Trade(self._resource, self.packs.value()))


class MarketPanel(Page[Post]):
    name, title, key, picture, neighbour = "market", translate("rex", "Market"), "F8", "market", "unit"

    def furnish(self) -> None:
        self.stalls = {resource: Stall(self.post, resource) for resource in RESOURCES}
        self.note, self.lack = wrapping_label("muted"), wrapping_label()
        self.cover = mouse_shy(QPushButton(autoDefault=True))
        named(self.cover, translate("rex", "Buy what is lacking"))
        self.chart = LineChart(
            translate("rex", "Turn"),
            translate("rex", "MC"),
            translate("rex", "The selling prices of past turns will be drawn here."),
        )
        sheet, frame = Sheet(), QVBoxLayout(self)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(sheet)
        sheet.column.setSpacing(5)
        for part in (self.note, *self.stalls.values(), self.lack, self.cover):
            sheet.column.addWidget(part)
        sheet.column.addWidget(self.chart, 1)
        self.setFocusProxy(self.stalls[RESOURCES[0]].packs)
        self.cover.clicked.connect(self._cover_lack)

    def fill(self, view: View) -> None:
        show_text(self.note, _note(view))
        for stall in self.stalls.values():
            stall.show()
            stall.fill(view)
        self._show_lack(view)
        self.chart.set_series(_prices(view))

    def blank(self) -> None:
        for stall in self.stalls.values():
            stall.hide()
            stall.blank()
        for label in (self.note, self.lack):
            show_text(label, None)
        self.cover.hide()
        self.chart.set_series([])

    def _show_lack(self, view: View) -> None:
        lack = quotes.lacking(view)
        text = translate("rex", "Waiting jobs lack {goods}.").format(goods=phrases.price(Cost(**lack)))
        show_text(self.lack, text if lack else None)
        orders = quotes.orders_to_cover(view, lack)
        self.cover.setVisible(bool(orders))
        if orders:
            deals = market.quote(view, view.side.trades | orders)
            price = -sum(deals[resource].credits for resource in orders)
            if not price:
                caption = translate("rex", "You cannot buy any of it")
            elif all(deals[resource].packs == packs for resource, packs in orders.items()):
                caption = translate("rex", "Buy what they lack: {price} MC")
            else:
                caption = translate("rex", "Buy part of it: {price} MC")
            self.cover.setText(say(caption.format(price=price)))
            self.cover.setEnabled(price > 0 and self.post.desk.seat.is_acting)

    def _cover_lack(self) -> None:
        view = self.post.view
        orders = quotes.orders_to_cover(view, quotes.lacking(view))
        self.post.do(*(Trade(resource, packs) for resource, packs in orders.items()))


def _note(view: View) -> Message:
    if view.side.headquarters is None:
        return translate("rex", "Only a headquarters can trade.")
    if view.side.trades:
        balance = sum(deal.credits for deal in market.quote(view, view.side.trades).values())
        text = translate("rex", "Your orders are settled as your round ends, and leave you {credits} MC.")
        return text.format(credits=view.side.credits + balance)
    text = translate("rex", "Your headquarters trades in packs of {units}. Order below zero to sell.")
    return text.format(units=view.rules.market.pack)


def _prices(view: View) -> Iterator[Series]:
    table, history = view.rules.market, view.public.market.history
    for number, resource in enumerate(RESOURCES):
        points = [(turn, market.selling_price(table, packs[number])) for turn, packs in enumerate(history, 1)]
        yield Series(sentence(GOODS[resource]), points)
