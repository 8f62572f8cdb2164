"""Buying ships and armies."""

from collections.abc import Iterator

from msgspec import structs
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSpinBox

from rexqt.client.kit.cards import OrderGrid, Sheet, mouse_shy, show_text
from rexqt.client.tau_seti import phrases, pictures
from rexqt.client.tau_seti.panels.queue import QueuePanel
from rexqt.client.tau_seti.post import Post
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.commands import BuildArmy, BuildShip, Command, DefineClass, SetQueue
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.duties import Purchase
from rexqt.games.tau_seti.rules import economy
from rexqt.games.tau_seti.tables import Rules
from rexqt.games.tau_seti.view import View
from rexqt.ui.actions import Action
from rexqt.ui.numbers import figure
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import on_restyle
from rexqt.ui.words import plain_caption, say, sentence, worded, wrapping_label

Ware = int | str | tuple[str]
"""A class by its number, a type of army by its key, or a starter class by its key in a tuple."""

YARD = translate("tau_seti", "&Yard")
_COLUMNS = (
    translate("tau_seti", "Class or army"),
    translate("tau_seti", "RU"),
    translate("tau_seti", "MAXA"),
    translate("tau_seti", "Have"),
)


_MEANINGS = (
    translate("tau_seti", "Enter or a double click buys it"),
    translate("tau_seti", "Its price, in reinforcement units"),
    translate("tau_seti", "Maximum acceleration: the speed that it can gain or lose in a turn"),
    translate("tau_seti", "How many you have"),
)


def _talents(rules: Rules, design: Design) -> Iterator[Message]:
    fit = design.modules
    if guns := [(rules.modules[key], fit[key]) for key in rules.weapons if fit.get(key)]:
        yield translate("tau_seti", "deals up to {damage} damage a turn and reaches {range}").format(
            damage=sum(gun.damage * count for gun, count in guns), range=max(gun.range for gun, _ in guns)
        )
    else:
        yield translate("tau_seti", "unarmed")
    if sight := max((rules.modules[key].range for key in rules.roles["scanner"] if fit.get(key)), default=0):
        yield translate("tau_seti", "sees {range}").format(range=sight)
    else:
        yield translate("tau_seti", "has no scanner")
    if room := designs.capacity(rules, fit):
        yield translate("tau_seti", "carries %n armies", None, room)


class YardPanel(Sheet):
    def __init__(self, post: Post) -> None:
        super().__init__()
        self._post = post
        self.table = Report(_COLUMNS, translate("tau_seti", "What you can buy appears here."))
        self.table.confine()
        self.table.explain(_MEANINGS)
        self.table.setIconSize(QSize(26, 26))
        self.table.verticalHeader().setDefaultSectionSize(max(30, self.fontMetrics().height() + 8))
        self.table.setSelectionMode(Report.SelectionMode.SingleSelection)
        self.table.clicked.disconnect()  # A click only looks; Enter and a double click buy.
        self.table.chosen.connect(self._buy)
        self.table.doubleClicked.connect(self._buy)
        self.table.selectionModel().selectionChanged.connect(self._describe)
        self.about, self._refusal = wrapping_label("muted"), wrapping_label("warning")
        on_restyle(self, lambda: self.about.setMinimumHeight(self.fontMetrics().lineSpacing() * 5))
        self.count, self.buy = (
            QSpinBox(minimum=1, maximum=99, prefix="× "),
            mouse_shy(QPushButton(autoDefault=True)),
        )
        self.count.setAccessibleName(say(translate("tau_seti", "How many")))
        self.count.valueChanged.connect(self._describe)
        self.buy.clicked.connect(self._buy)
        self.enqueue = mouse_shy(QPushButton(say(translate("tau_seti", "Queue")), autoDefault=True))
        title = translate("tau_seti", "Buy it when there is money")
        actions = post.desk.actions
        actions.add(
            Action("enqueue", title, self._enqueue, "Ins", None, YARD, self._check_enqueue, within=self)
        )
        actions.adopt("enqueue", self.enqueue)
        self.queue = QueuePanel(post)
        row = QHBoxLayout()
        row.addWidget(self.count)
        row.addWidget(self.buy, 1)
        row.addWidget(self.enqueue)
        self.column.addWidget(self.table, 1)
        self.column.addWidget(self.about)
        self.column.addWidget(self._refusal)
        self.column.addLayout(row)
        self.column.addWidget(self.queue)
        more = OrderGrid(post.desk.actions)
        self.column.addLayout(more)
        more.offer(["design", "rally"])
        self.setFocusProxy(self.table)

    @property
    def ware(self) -> Ware | None:
        keys = self.table.selected_keys() if self._post.has_view else []
        return keys[0] if keys and isinstance(keys[0], int | str | tuple) else None

    def refresh(self) -> None:
        self.table.set_rows(self._rows(self._post.view) if self._post.has_view else [])
        if not self._post.has_view:
            self.count.setValue(1)
        elif self.ware is None:
            self.table.select_key(self.table.rows[0].key)
        self._describe()
        self.queue.refresh()

    def offer(self, design: Design) -> None:
        self.table.select_key(
            next(ware for ware, each in self._classes(self._post.view).items() if each == design)
        )

    def _classes(self, view: View) -> dict[Ware, Design]:
        """A starter keeps its place in the list once it is adopted, so that a second click buys the same."""
        numbers = {design.name: number for number, design in view.classes.items()}
        starters = designs.starters(view.rules)
        wares: dict[Ware, Design] = {}
        for key, design in starters.items():
            if design.name not in numbers or view.classes[numbers[design.name]] == design:
                wares[(key,)] = design
        return wares | {
            number: design for number, design in view.classes.items() if design not in wares.values()
        }

    def _rows(self, view: View) -> Iterator[Row]:
        rules, side = view.rules, view.side
        for ware, design in self._classes(view).items():
            cost, have = (
                designs.cost(rules, design.modules),
                sum(s.design == design for s in side.ships.values()),
            )
            cells = design.name, cost, figure(designs.maxa(rules, design.modules), ".1f"), have
            tone = "muted" if cost > side.ru else None
            yield Row(
                ware, cells, pictures.design_icon(view, design), tone, phrases.fit(rules, design.modules)
            )
        for key, kind in rules.armies.items():
            cells = worded(kind.name), kind.cost, "", sum(army.kind == key for army in side.armies.values())
            yield Row(key, cells, pictures.army_icon(rules, key), "muted" if kind.cost > side.ru else None)

    def _describe(self) -> None:
        ware, post = self.ware, self._post
        post.desk.actions.refresh_only(["enqueue"])
        if ware is None or not (isinstance(ware, str) or ware in self._classes(post.view)):
            self.buy.setText(say(translate("tau_seti", "Buy")))
            self.buy.setEnabled(False)
            self.about.clear()
            show_text(self._refusal, None)
            return
        price = self._price(ware) * self.count.value()
        self.buy.setText(plain_caption(say(translate("tau_seti", "Buy for {price} RU").format(price=price))))
        refusal = self._check(ware)
        self.buy.setEnabled(refusal is None)
        show_text(self.about, self._about(ware))
        show_text(self._refusal, refusal if post.desk.seat.is_acting else None)

    def _price(self, ware: Ware) -> int:
        view = self._post.view
        if isinstance(ware, str):
            return view.rules.armies[ware].cost
        return designs.cost(view.rules, self._classes(view)[ware].modules)

    def _about(self, ware: Ware) -> Message:
        view, rules = self._post.view, self._post.view.rules
        if isinstance(ware, str):
            text = translate(
                "tau_seti", "Combat rating {rating}. It waits on your star base for a ship to load it."
            )
            return text.format(rating=rules.armies[ware].rating)
        design = self._classes(view)[ware]
        if design.is_bomb:
            text = translate(
                "tau_seti",
                "Tow it into place. It goes off when a powered enemy comes within {trigger}, "
                "and hurts all within {blast}.",
            )
            return text.format(trigger=rules.bomb.trigger_range, blast=rules.bomb.blast_range)
        lines = [listed(_talents(rules, design)), verbatim(phrases.fit(rules, design.modules))]
        if design not in view.classes.values():
            adopt = translate("tau_seti", "the first takes one of your {most} class slots")
            lines.append(adopt.format(most=rules.limits.classes))
        return verbatim(" ".join(f"{sentence(line)}." for line in lines))

    def _check(self, ware: Ware) -> Message | None:
        post = self._post
        refusal = post.check(next(self._purchase(ware)))
        return refusal or economy.check_afford(post.view, self._price(ware) * self.count.value())

    def _purchase(self, ware: Ware) -> Iterator[Command]:
        yield from self._adoption(ware)
        bought = self._bought(ware)
        yield from [BuildArmy(bought) if isinstance(bought, str) else BuildShip(bought)] * self.count.value()

    def _queueing(self, ware: Ware) -> Iterator[Command]:
        yield from self._adoption(ware)
        queue, more = self._post.view.side.queue, (self._bought(ware),) * self.count.value()
        yield SetQueue(structs.replace(queue, purchases=queue.purchases + more))

    def _adoption(self, ware: Ware) -> Iterator[Command]:
        view = self._post.view
        if not isinstance(ware, str) and (design := self._classes(view)[ware]) not in view.classes.values():
            yield DefineClass(design.name, design.modules)

    def _bought(self, ware: Ware) -> Purchase:
        view = self._post.view
        if isinstance(ware, str):
            return ware
        design = self._classes(view)[ware]
        return next(number for number, each in view.classes.items() if each == design)

    def _check_enqueue(self) -> Message | None:
        unseen = translate("tau_seti", "Choose something in the Yard first.")
        return self._post.desk.seat.check_turn() or (unseen if self.ware is None else None)

    def _enqueue(self) -> None:
        if (ware := self.ware) is not None:
            self._post.act(self._queueing(ware))

    def _buy(self) -> None:
        if (ware := self.ware) is None:
            return
        if refusal := self._check(ware):
            self._post.tell(refusal)
        else:
            self._post.act(self._purchase(ware))
