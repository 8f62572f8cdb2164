from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QVBoxLayout

from rexqt.client import prompts
from rexqt.core.text import verbatim
from tests.client.dialogs import strike


def test_enter_in_a_field_accepts_though_another_button_comes_first(qtbot):
    qtbot.addWidget(dialog := QDialog())
    column, field = QVBoxLayout(dialog), QLineEdit()
    for part in (field, QPushButton("Browse"), prompts.button_row(dialog, verbatim("Go"), verbatim("Stop"))):
        column.addWidget(part)
    with qtbot.waitActive(dialog):
        dialog.show()
    assert dialog.focusWidget() is field
    strike(field, "Return")
    assert dialog.result() == QDialog.DialogCode.Accepted
