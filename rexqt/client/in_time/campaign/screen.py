"""The campaign screen, where a battle is chosen."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.in_time.campaign.battle import LEVELS, USUAL_LEVEL, Battle
from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.client.in_time.campaign.dossier import Dossier
from rexqt.client.in_time.campaign.ending import Ending
from rexqt.client.in_time.campaign.progress import VICTORIES, Progress, read_progress
from rexqt.client.in_time.campaign.timeline import Timeline
from rexqt.client.preferences import Preference
from rexqt.core.text import BadInput, Message, translate
from rexqt.ui.actions import ActionSet
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_label, plain_tip, say, wrapping_label

_LEVEL = Preference("in_time/campaign_foes", tuple(dict.fromkeys([USUAL_LEVEL, *LEVELS])))


class Sortie(NamedTuple):
    battle: Battle
    level: str
    in_campaign: bool


class CampaignScreen(QDialog):
    sortie: Sortie
    """What was chosen, once the dialog is accepted."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("campaign", "The campaign of Battles in Time")))
        self._progress, self._is_damaged = Progress({}), False
        self.timeline, self._dossier, self._standing = Timeline(), Dossier(), wrapping_label()
        commands = ActionSet(self)
        for card in self.timeline.cards:
            card.enrol(commands)
        self.level = QComboBox()
        for level, name in LEVELS.items():
            self.level.addItem(say(name), level)
        self.level.setCurrentIndex(self.level.findData(_LEVEL.get()))
        self.fight = prompts.primary_button(translate("campaign", "To battle"))
        self.alone = _button(
            translate("campaign", "Single b&attle"),
            translate("campaign", "Any battle, locked or not. Winning it does not move the campaign on."),
        )
        self.reset = _button(
            translate("campaign", "&Start over…"), translate("campaign", "Forget every win and score.")
        )
        self.ending = _button(translate("campaign", "The &ending"), translate("campaign", "Read it again."))
        self._close = _button(translate("campaign", "Close"), translate("campaign", "Every win is kept."))
        self._lay_out()
        self.timeline.changed.connect(self._show_battle)
        self.fight.clicked.connect(lambda: self._set_out(in_campaign=True))
        self.alone.clicked.connect(lambda: self._set_out(in_campaign=False))
        self.reset.clicked.connect(self._start_over)
        self.ending.clicked.connect(lambda: prompts.run(Ending(self._progress, self)))
        self._close.clicked.connect(self.reject)
        self._read()

    def _lay_out(self) -> None:
        whole, head, foot = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        whole.setContentsMargins(20, 12, 20, 14)
        whole.setSpacing(10)
        head.setSpacing(18)
        head.addWidget(plain_label(say(translate("campaign", "The trial of the ages")), "title"))
        head.addWidget(self._standing, 1)
        whole.addLayout(head)
        whole.addWidget(self.timeline)
        whole.addWidget(self._dossier, 1)
        whole.addLayout(foot)
        foes = QLabel(say(translate("campaign", "&Foes")))
        foes.setBuddy(self.level)
        foot.addWidget(self.reset)
        foot.addWidget(self.ending)
        foot.addStretch()
        for part in (foes, self.level, self.fight, self.alone, self._close):
            foot.addWidget(part)
        order = (
            self.timeline.cards[-1],
            self.fight,
            self.alone,
            self._close,
            self.reset,
            self.ending,
            self.level,
        )
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self.resize(1180, 660)

    def _read(self) -> None:
        try:
            self._progress, self._is_damaged = read_progress(), False
            won = sum(self._progress.best(battle) is not None for battle in BATTLES)
            line = translate("campaign", "{won} of {battles} battles won").format(
                won=won, battles=len(BATTLES)
            )
        except BadInput as error:
            self._progress, self._is_damaged = Progress({}), True
            line = translate(
                "campaign", "Your progress cannot be read. Mend the file, or start over. {cause}"
            )
            line = line.format(cause=error.message)
        self._standing.setText(say(line))
        set_role(self._standing, "danger" if self._is_damaged else "muted")
        self.reset.setEnabled(self._is_damaged or bool(self._progress.victories))
        self.ending.setVisible(self._progress.best(BATTLES[-1]) is not None)
        self.timeline.show_progress(self._progress)
        self.timeline.chosen.setFocus()
        self._show_battle()

    def _show_battle(self) -> None:
        battle = self.timeline.chosen.battle
        self._dossier.show_battle(battle)
        self.fight.setEnabled(self._progress.is_open(battle) and not self._is_damaged)

    def _set_out(self, in_campaign: bool) -> None:
        self.sortie = Sortie(self.timeline.chosen.battle, self.level.currentData(), in_campaign)
        _LEVEL.set(self.sortie.level)
        self.accept()

    def _start_over(self) -> None:
        title = translate("campaign", "Start over")
        question = translate("campaign", "Forget every win and score, and begin again from the first battle?")
        if prompts.ask(self, title, question, [title], is_grave=True) is None:
            return
        try:
            VICTORIES.set_aside()
        except BadInput as error:
            prompts.complain(self, title, error.message)
        self._read()


def _button(text: Message, tip: Message) -> QPushButton:
    button = QPushButton(say(text))
    button.setToolTip(plain_tip(say(tip)))
    return button
