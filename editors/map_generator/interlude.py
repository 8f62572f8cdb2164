"""What stands in for the map: the progress of a big one, or why there is none."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from editors.map_generator.preview import Stage
from rexqt.core.text import Message, translate
from rexqt.ui.speech import named
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_label, say


class Interlude(QWidget):
    def __init__(self, cancel: QWidget) -> None:
        super().__init__()
        self.notice, self.cancel = plain_label(), cancel
        self.progress = QProgressBar(maximum=100)
        named(self.progress, translate("client", "Progress"))
        self.progress.setMinimumWidth(320)
        self.notice.setWordWrap(True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(40, 0, 40, 0)
        column.addStretch()
        column.addWidget(self.notice)
        for part in (self.progress, cancel):
            column.addWidget(part, alignment=Qt.AlignmentFlag.AlignCenter)
            part.hide()
        column.addStretch()

    def show_stage(self, stage: Stage) -> None:
        self.progress.setValue(round(100 * stage.done))
        self.tell(stage.title, "heading", is_working=True)

    def tell(self, text: Message, role: str, is_working: bool = False) -> None:
        self.notice.setText(say(text))
        set_role(self.notice, role)
        for part in (self.progress, self.cancel):
            part.setVisible(is_working)
