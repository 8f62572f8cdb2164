"""The designer's window. Accepted, its `design` is to become a class."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QLineEdit, QScrollArea, QVBoxLayout

from rexqt.client import prompts
from rexqt.client.tau_seti import pictures
from rexqt.client.tau_seti.designer.fitting import Fitting
from rexqt.client.tau_seti.designer.portrait import Portrait
from rexqt.client.tau_seti.designer.shelf import Shelf
from rexqt.client.tau_seti.designer.trial import TrialRange
from rexqt.client.tau_seti.post import Post
from rexqt.core.book import NAME_LENGTH
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import autopilot, designs
from rexqt.games.tau_seti.commands import DefineClass
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.rules import yard
from rexqt.games.tau_seti.space import QUADRANT
from rexqt.ui.numbers import figure
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_label, say, wrapping_label

_FIGURES = {
    "size": translate("tau_seti", "Size"),
    "mass": translate("tau_seti", "Mass"),
    "cost": translate("tau_seti", "Cost"),
    "maxa": translate("tau_seti", "MAXA"),
    "armies": translate("tau_seti", "Armies"),
}


class Designer(QDialog):
    def __init__(self, post: Post, draft: Design | None) -> None:
        super().__init__(post.desk.window)
        self._post, view = post, post.view
        self.setWindowTitle(say(translate("tau_seti", "Ship designer")))
        self.name = QLineEdit(
            maxLength=NAME_LENGTH, placeholderText=say(translate("tau_seti", "Name of the class"))
        )
        self.name.setAccessibleName(self.name.placeholderText())
        self.shelf, self.fitting, self.trial = Shelf(view), Fitting(view.rules), TrialRange(view)
        self.portrait = Portrait(pictures.SIDES[view.side.seat])
        self.figures = {key: plain_label(role="title") for key in _FIGURES}
        self.advice = wrapping_label()
        self._buttons = prompts.button_row(
            self, translate("tau_seti", "Add class"), translate("tau_seti", "Close")
        )
        self.add = self._buttons.buttons()[0]
        self._lay_out()
        self.name.textChanged.connect(self._judge)
        self.fitting.changed.connect(self._measure)
        self.shelf.picked.connect(self.load)
        self.shelf.stocked.connect(self._list_rivals)
        self.shelf.keep.clicked.connect(self._keep)
        self.shelf.stock()
        roles = view.rules.roles
        self.load(draft or Design("", dict.fromkeys([*roles["reactor"][:1], *roles["engine"][:1]], 1)))
        self.name.setFocus()

    @property
    def design(self) -> Design:
        return designs.draw_up(self._post.view.rules, self.name.text().strip(), self.fitting.modules)

    def load(self, design: Design) -> None:
        self.name.setText(design.name)
        self.trial.start_from(design)
        self.fitting.set_modules(design.modules)

    def _lay_out(self) -> None:
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(self.fitting)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setMinimumWidth(self.fitting.sizeHint().width() + 14)
        middle, right, figures = QVBoxLayout(), QVBoxLayout(), QGridLayout()
        middle.addWidget(self.name)
        middle.addWidget(scroller, 1)
        figures.setVerticalSpacing(0)
        for column, (key, title) in enumerate(_FIGURES.items()):
            figures.addWidget(plain_label(say(title), "muted"), 0, column)
            figures.addWidget(self.figures[key], 1, column)
        right.addWidget(self.portrait, 3)
        right.addLayout(figures)
        right.addSpacing(6)
        right.addWidget(self.trial, 3)
        body, foot, whole = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        body.setSpacing(14)
        body.addWidget(self.shelf, 3)
        body.addLayout(middle, 4)
        body.addLayout(right, 4)
        foot.addWidget(self.advice, 1)
        foot.addWidget(self._buttons)
        whole.addLayout(body, 1)
        whole.addLayout(foot)
        self.resize(QSize(1120, 600).boundedTo(self.screen().availableSize()))

    def _list_rivals(self) -> None:
        known = self._post.view.known_classes
        self.trial.set_rivals(known + [each for each in self.shelf.designs.values() if each not in known])

    def _keep(self) -> None:
        self.shelf.store(self.design)

    def _measure(self) -> None:
        rules, design = self._post.view.rules, self.design
        values = {
            "size": design.size,
            "mass": designs.mass(rules, design.modules),
            "cost": designs.cost(rules, design.modules),
            "maxa": figure(designs.maxa(rules, design.modules), ".2f"),
            "armies": designs.capacity(rules, design.modules),
        }
        for key, value in values.items():
            self.figures[key].setText(str(value))
        self.portrait.show_outfit(pictures.outfit_of(rules, design))
        self.trial.try_out(design)
        self._judge()

    def _judge(self) -> None:
        design = self.design
        unfit = yard.check_design(self._post.view.rules, design.modules)
        refusal = self._post.check(DefineClass(design.name, design.modules))
        caution = self._caution(design)
        self.add.setEnabled(refusal is None)
        self.shelf.keep.setEnabled(unfit is None and bool(design.name))
        self.advice.setText(
            " ".join(say(line) for line in (refusal, caution or self._outlook(design)) if line)
        )
        set_role(self.advice, "warning" if refusal or caution else "muted")

    def _caution(self, design: Design) -> Message | None:
        rules = self._post.view.rules
        if not rules.count(design.modules, "reactor"):
            return translate("tau_seti", "Without a reactor nothing aboard works.")
        if not rules.count(design.modules, "engine"):
            return translate("tau_seti", "Without an engine it must be towed.")
        return None

    def _outlook(self, design: Design) -> Message:
        view = self._post.view
        turns = autopilot.turns_to_fly(QUADRANT, designs.maxa(view.rules, design.modules))
        text = translate(
            "tau_seti",
            "It crosses a quadrant in %n turns. A class is for good, and you have {used} of {most}.",
            None,
            turns,
        )
        return text.format(used=len(view.side.classes), most=view.rules.limits.classes)
