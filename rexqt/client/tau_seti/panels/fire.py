"""The fire screen: the marks, and a target for each type of weapon with the damage to expect."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from rexqt.client.kit.cards import OrderGrid, Sheet, show_text, small_button
from rexqt.client.tau_seti import intents, phrases, thrift
from rexqt.client.tau_seti.gunner import STAR_BASE_MARK, Gunner
from rexqt.client.tau_seti.panels.parts import Chip, Chips
from rexqt.client.tau_seti.post import Post
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.games.tau_seti import odds
from rexqt.games.tau_seti.commands import Fire
from rexqt.games.tau_seti.rules import gunnery
from rexqt.games.tau_seti.ships import STAR_BASE, Tag
from rexqt.games.tau_seti.space import distance
from rexqt.ui.art import icon
from rexqt.ui.speech import named
from rexqt.ui.words import plain_label, say, sentence, worded, wrapping_label

_MARKS = {
    "unused": (
        "#c9ced6",
        "{number}",
        translate("tau_seti", "Mark {number} is not in use. [[D]] marks a ship."),
    ),
    "friendly": (
        "#4f9df5",
        "{number} ▲ {left}/{size}",
        translate("tau_seti", "Mark {number}: {ship}, a friend"),
    ),
    "out_of_range": (
        "#e0493c",
        "{number} × {left}/{size}",
        translate("tau_seti", "Mark {number}: {ship}, out of range"),
    ),
    "in_range": (
        "#ff9d2e",
        "{number} ◎ {left}/{size}",
        translate("tau_seti", "Mark {number}: {ship}, in range"),
    ),
}
_ORDERS = ("fire", "hold_fire", "autoshoot", "autoshoot_sector", "autoshoot_fleet", "mark")
_CAPTION = translate("tau_seti", "Marks: [[D]] puts one on a ship, and its number then fires on it.")
_EMPTY = translate("tau_seti", "Select an armed ship, and its weapons and their targets appear here.")


class Battery(QWidget):
    """One type of weapon, on all the selected ships."""

    def __init__(self, post: Post, gunner: Gunner, weapon: str) -> None:
        super().__init__()
        self._post, self._weapon = post, weapon
        self.title, self.targets, self.effect = plain_label(), QComboBox(), wrapping_label("muted")
        named(self.targets, translate("tau_seti", "Target"))
        self.targets.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.targets.activated.connect(self._choose)
        self.pick = small_button(translate("tau_seti", "Pick its target on the map"))
        self.pick.clicked.connect(partial(gunner.aim, weapon))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.addWidget(self.title, 0, 0, 1, 2)
        grid.addWidget(self.targets, 1, 0)
        grid.addWidget(self.pick, 1, 1)
        grid.addWidget(self.effect, 2, 0, 1, 2)

    def refresh(self) -> None:
        post, weapon = self._post, self._weapon
        ships = [ship for ship in post.ships if weapon in ship.design.modules]
        self.setVisible(bool(ships))
        for part in (self.title, self.targets, self.effect):
            part.clear()
        if not ships:
            return
        view, targets = post.view, intents.targets_of(post, weapon)
        module = view.rules.modules[weapon]
        title = translate("tau_seti", "{code}: {ready} ready, range {range}")
        if module.rounds:
            title = translate("tau_seti", "{code}: {ready} ready, range {range}, {rounds} left")
        ready, rounds = (
            sum(s.ready(view.rules, weapon) for s in ships),
            sum(s.missiles(weapon) for s in ships),
        )
        self.title.setText(
            say(title.format(code=module.code, ready=ready, range=module.range, rounds=rounds))
        )
        self.targets.setAccessibleName(worded(module.name))
        self._list(targets, {ship.targets[weapon] for ship in ships if weapon in ship.targets}, ready > 0)
        self.pick.setIcon(icon("attack"))
        for control in (self.targets, self.pick):
            control.setEnabled(bool(targets) and post.desk.seat.is_acting)

    def _list(self, targets: Sequence[int], given: set[int], is_ready: bool) -> None:
        view = self._post.view
        hold = translate("tau_seti", "Hold fire") if targets else translate("tau_seti", "No target in range")
        self.targets.addItem(say(hold if is_ready else translate("tau_seti", "None can fire")), None)
        marks = []
        for target in targets:
            mark = STAR_BASE_MARK if target == STAR_BASE else view.mark_on(Tag(view.enemy, target))
            marks += [mark] if mark else []
            text = translate("tau_seti", "{target}, {distance} away")
            away = distance(self._post.ships[0].location, view.target_location(target))
            name = sentence(text.format(target=phrases.target_name(view, target), distance=away))
            self.targets.addItem(f"◎{mark}  {name}" if mark else name, target)
        self.targets.setPlaceholderText(say(translate("tau_seti", "Several targets")))
        self.targets.setCurrentIndex(
            -1 if len(given) > 1 else self.targets.findData(min(given)) if given else 0
        )
        lines = [self._expectation(min(given))] if len(given) == 1 else []
        if marks:
            numbers = listed(verbatim(str(mark)) for mark in sorted(marks))
            lines.append(translate("tau_seti", "marks in reach: {marks}").format(marks=numbers))
        show_text(self.effect, verbatim("\n".join(map(sentence, lines))) if lines else None)

    def _expectation(self, target: int) -> Message:
        view, weapon = self._post.view, self._weapon
        firing = [ship for ship in self._post.ships if ship.targets.get(weapon) == target]
        volleys = [Fire(ship.id, weapon, target) for ship in firing]
        estimates = odds.together(view, volleys, target)
        needed = thrift.Barrage(view, volleys).sift(volleys)
        text = translate("tau_seti", "expect {effect}")
        spare = [each for volley, each in zip(volleys, estimates, strict=True) if volley not in needed]
        if surplus := sum(each.shots for each in spare):
            text = translate(
                "tau_seti", "expect {effect}; %n missiles are likely to be wasted", None, surplus
            )
        return text.format(effect=phrases.expectation(view, estimates, view.side.contacts.get(target)))

    def _choose(self, index: int) -> None:
        post, weapon, target = self._post, self._weapon, self.targets.itemData(index)
        holds = [Fire(ship.id, weapon, None) for ship in post.ships if weapon in ship.targets]
        post.do_those_allowed(holds if target is None else intents.volleys(post, target, weapon))


class FirePanel(Sheet):
    def __init__(self, post: Post, gunner: Gunner) -> None:
        super().__init__()
        self._post = post
        self.heading, self.marks, self._note = wrapping_label("heading"), Chips(4), wrapping_label("muted")
        self.batteries = {key: Battery(post, gunner, key) for key in post.desk.seat.rules.weapons}
        orders = OrderGrid(post.desk.actions)
        self._caption = wrapping_label("muted")
        self.column.addLayout(orders)
        for part in (self.heading, self._note, *self.batteries.values(), self._caption, self.marks):
            self.column.addWidget(part)
        self.column.addStretch()
        orders.offer(_ORDERS)
        self.buttons = orders.buttons

    def refresh(self) -> None:
        post = self._post
        show_text(self.heading, phrases.names(post.view, post.ships) if post.ships else None)
        for battery in self.batteries.values():
            battery.refresh()
        show_text(self._note, _EMPTY if all(each.isHidden() for each in self.batteries.values()) else None)
        show_text(self._caption, _CAPTION if post.ships else None)
        for number, chip in enumerate(self.marks.take(post.view.rules.limits.marks if post.ships else 0), 1):
            self._show_mark(chip, number)

    def _show_mark(self, chip: Chip, number: int) -> None:
        view = self._post.view
        states = [gunnery.mark_colour(view, ship, number) for ship in self._post.ships]
        look = view.find(view.side.marks[number]) if number in view.side.marks else None
        colour, text, tip = _MARKS["in_range" if "in_range" in states else states[0] if look else "unused"]
        words = text.format(number=number, left=look and look.undamaged, size=look and look.size)
        chip.show_word(
            words, tip.format(number=number, ship=look and view.title(look)), QColor(colour), bool(look)
        )
