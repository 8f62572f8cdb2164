"""A field for each setting of a piece or a side."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from rexqt.core.editkit import Setting, Subject, Value
from rexqt.ui.words import plain_label, said, say

Field = QCheckBox | QComboBox | QLineEdit | QSpinBox


class SettingsForm(QWidget):
    entered = Signal(object, object, object)
    """A subject, one of its settings, and a value that differs from the setting's."""

    def __init__(self, after: QWidget) -> None:
        """Tab goes from `after` to its fields."""
        super().__init__()
        self._after = after
        self.fields: dict[str, Field] = {}
        self._subject: Subject | None = None
        self._settings: dict[str, Setting] = {}
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)

    def show_settings(self, subject: Subject | None, settings: list[Setting]) -> None:
        """The fields are kept while they fit, so that an edit does not take the focus from its own."""
        self._subject, self._settings = subject, {setting.key: setting for setting in settings}
        if list(self._settings) != list(self.fields):
            self._build(settings)
        for setting in settings:
            _fill(self.fields[setting.key], setting)

    def commit(self) -> None:
        """Enter whatever is still being typed."""
        for key, field in list(self.fields.items()):
            if field.hasFocus():
                if isinstance(field, QSpinBox):
                    field.interpretText()
                self._enter(key)

    def _build(self, settings: list[Setting]) -> None:
        for field in self.fields.values():
            field.blockSignals(True)
        # The field whose edit led here may be among these, and must outlive its own signal.
        while (item := self._rows.takeAt(0) if self._rows.count() else None) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        while self._rows.rowCount():
            self._rows.removeRow(0)
        self.fields = {setting.key: self._field(setting) for setting in settings}
        for setting in settings:
            self.fields[setting.key].setAccessibleName(say(setting.label))
            self._rows.addRow(plain_label(say(setting.label)), self.fields[setting.key])
        for first, second in pairwise([self._after, *self.fields.values()]):
            self.setTabOrder(first, second)

    def _field(self, setting: Setting) -> Field:
        enter = partial(self._enter, setting.key)
        field: Field
        if setting.choices:
            field = QComboBox()
            field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            field.activated.connect(lambda: enter())
        elif isinstance(setting.value, bool):
            field = QCheckBox()
            field.clicked.connect(lambda: enter())
        elif isinstance(setting.value, str):
            field = QLineEdit()
            field.editingFinished.connect(enter)
        else:
            field = QSpinBox()
            field.setKeyboardTracking(False)
            field.valueChanged.connect(lambda: enter())
        return field

    def _enter(self, key: str) -> None:
        if key in self.fields and (value := _value(self.fields[key])) != self._settings[key].value:
            self.entered.emit(self._subject, self._settings[key], value)


def _value(field: Field) -> Value:
    if isinstance(field, QComboBox):
        return int(field.currentData())
    if isinstance(field, QCheckBox):
        return field.isChecked()
    return field.value() if isinstance(field, QSpinBox) else field.text()


def _fill(field: Field, setting: Setting) -> None:
    with QSignalBlocker(field):
        if isinstance(field, QComboBox):
            field.clear()
            for number, name in (setting.choices or {}).items():
                field.addItem(said(name), number)
            field.setCurrentIndex(field.findData(setting.value))
        elif isinstance(field, QCheckBox):
            field.setChecked(bool(setting.value))
        elif isinstance(field, QSpinBox):
            value = int(setting.value)
            # Other rules may have left it beyond its limit, where it stays until it is changed.
            field.setRange(min(setting.least, value), max(setting.most, value))
            field.setValue(value)
        else:
            field.setMaxLength(setting.most)
            field.setText(str(setting.value))
