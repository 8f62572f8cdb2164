"""Asking for a type's name and silhouette."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QListWidget, QListWidgetItem, QWidget

from editors.spec_editor.draft import Draft
from editors.spec_editor.model import silhouette
from rexqt.client.prompts import button_row
from rexqt.core.text import BadInput, Message, translate
from rexqt.ui.art import picture_names
from rexqt.ui.words import plain_tip, say, titled, wrapping_label


class TypeDialog(QDialog):
    """Once accepted, it has made `draft`."""

    draft: Draft

    def __init__(
        self,
        parent: QWidget,
        title: Message,
        name: str,
        picture: str | None,
        make: Callable[[str, str | None], Draft],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(title))
        self._make = make
        self.name = QLineEdit(name)
        self.name.selectAll()
        self.pictures = QListWidget()
        self.pictures.setViewMode(QListWidget.ViewMode.IconMode)
        self.pictures.setIconSize(QSize(48, 48))
        self.pictures.setMovement(QListWidget.Movement.Static)
        self.pictures.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.pictures.setGridSize(QSize(62, 60))
        self.pictures.setMinimumSize(9 * 62 + 24, 4 * 60 + 10)
        for choice in dict.fromkeys([*picture_names("pieces"), picture] if picture else ()):
            item = QListWidgetItem(silhouette(choice), "", self.pictures)
            item.setData(Qt.ItemDataRole.UserRole, choice)
            item.setToolTip(plain_tip(titled(choice)))
            if choice == picture:
                self.pictures.setCurrentItem(item)
        self.problem = wrapping_label("danger")
        form = QFormLayout(self)
        form.addRow(say(translate("specs", "&Name")), self.name)
        form.addRow(say(translate("specs", "&Silhouette")), self.pictures)
        form.setRowVisible(self.pictures, picture is not None)
        form.addRow(self.problem)
        form.addRow(button_row(self, title, translate("specs", "Cancel")))

    def accept(self) -> None:
        picture = (
            self.pictures.currentItem().data(Qt.ItemDataRole.UserRole) if self.pictures.count() else None
        )
        try:
            self.draft = self._make(self.name.text().strip(), picture)
        except BadInput as error:
            self.problem.setText(say(error.message))
        else:
            super().accept()
