"""What the panels of ships and bases are made of."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from rexqt.client.tau_seti import phrases
from rexqt.client.tau_seti.pictures import army_icon
from rexqt.core.text import Message, term, translate
from rexqt.games.tau_seti.flags import FLAG_MEANINGS
from rexqt.games.tau_seti.ships import Look, Ship
from rexqt.games.tau_seti.space import address
from rexqt.games.tau_seti.state import Army, Troops
from rexqt.games.tau_seti.tables import Rules
from rexqt.ui.art import bold_font
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import current_theme, tone_colour
from rexqt.ui.words import plain_tip, say, worded

HEALTH = translate("tau_seti", "{left} of {full} modules undamaged")
ER = translate("tau_seti", "ER is an army’s efficiency rating: its strength, out of 100.")
ADDRESS = translate(
    "tau_seti", "An address, such as 54 22 54, is the row and column of a quadrant, a sector and a location."
)
_ALARMS = {"RCT": "danger", "DNG": "danger", "EMY": "warning"}
_ARMY_COLUMNS = translate("tau_seti", "Army"), translate("tau_seti", "ER"), translate("tau_seti", "Where")


class Chip(QLabel):
    """A short word on a plate, which may be part filled, as a gauge is."""

    def __init__(self) -> None:
        super().__init__()
        self._colour, self._share = QColor(), 1.0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(40, self.fontMetrics().height() + 4)

    def show_word(self, text: str, tip: Message, colour: QColor, share: float = 1) -> None:
        self._colour, self._share = colour, share
        self.setText(text)
        self.setToolTip(plain_tip(say(tip)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, tint = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), QColor(self._colour)
        tint.setAlpha(70)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(box.adjusted(1, 1, -1 - (box.width() - 2) * (1 - self._share), -1), tint)
            painter.setPen(self._colour)
            painter.drawRoundedRect(box, 3, 3)
            painter.setPen(QColor(current_theme().text))
            painter.setFont(bold_font(self.fontMetrics().height() * 0.68))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())


class Chips(QWidget):
    def __init__(self, abreast: int) -> None:
        super().__init__()
        self._abreast, self._chips, self._grid = abreast, list[Chip](), QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)
        for column in range(abreast):
            self._grid.setColumnStretch(column, 1)

    def take(self, count: int) -> list[Chip]:
        """That many are shown, and the rest are blanked."""
        while len(self._chips) < count:
            self._chips.append(Chip())
            self._grid.addWidget(self._chips[-1], *divmod(len(self._chips) - 1, self._abreast))
        for number, chip in enumerate(self._chips):
            chip.clear()
            chip.setToolTip("")
            chip.setVisible(number < count)
        self.setVisible(count > 0)
        return self._chips[:count]


def whereabouts(ship: Ship | Look) -> Message:
    line = translate("tau_seti", "{address}, {motion}")
    return line.format(address=address(ship.location), motion=phrases.motion(ship.velocity))


def show_flags(chips: Chips, flags: Sequence[str]) -> None:
    for chip, flag in zip(chips.take(len(flags)), flags, strict=True):
        chip.show_word(flag, FLAG_MEANINGS[flag], tone_colour(_ALARMS.get(flag, "focus")))


def show_modules(chips: Chips, rules: Rules, ship: Ship) -> None:
    fit = ship.design.modules
    for chip, (key, count) in zip(chips.take(len(fit)), fit.items(), strict=True):
        module, left = rules.modules[key], ship.intact.get(key, 0)
        tip = translate("tau_seti", "{module}: {left} of {count} undamaged")
        if key in ship.rounds:
            tip = translate(
                "tau_seti",
                "{module}: {left} of {count} undamaged, holding %n missiles",
                None,
                ship.missiles(key),
            )
        text = f"{module.code} {count}" if left == count else f"{module.code} {left}/{count}"
        tone = "muted" if left == count else "warning" if left else "danger"
        chip.show_word(
            text,
            tip.format(module=term(module.name), left=left, count=count),
            tone_colour(tone),
            left / count,
        )


def show_berths(chips: Chips, rules: Rules, armies: Sequence[Army], slots: int, room: int) -> None:
    """A box for each slot that the ship has when whole, filled from the highest. `room` of them are sound."""
    for place, chip in enumerate(chips.take(slots)):
        number, is_sound = slots - place, place < room
        if place < len(armies):
            army = armies[place]
            tip = translate("tau_seti", "Slot {number}: {army}, ER {er}")
            if not is_sound:
                tip = translate("tau_seti", "Slot {number}, overloaded: {army}, ER {er}")
            name = worded(rules.armies[army.kind].name)
            initials = "".join(word[0] for word in name.split())
            colour = tone_colour("good" if is_sound else "danger")
            chip.show_word(
                f"{initials} {army.er}",
                tip.format(number=number, army=name, er=army.er),
                colour,
                army.er / 100,
            )
        else:
            tip = translate("tau_seti", "Slot {number} is empty")
            if not is_sound:
                tip = translate("tau_seti", "Slot {number} is out of use until the ship is repaired")
            colour = tone_colour("muted" if is_sound else "danger")
            chip.show_word(str(number) if is_sound else "×", tip.format(number=number), colour, 0)


def army_table(placeholder: Message | str = "") -> Report:
    table = Report(_ARMY_COLUMNS, placeholder)
    table.explain([_ARMY_COLUMNS[0], ER, _ARMY_COLUMNS[2]])
    table.confine()
    return table


def army_row(
    rules: Rules, key: Hashable, army: Army | Troops, where: Message, tone: str | None = None
) -> Row:
    return Row(
        key, (worded(rules.armies[army.kind].name), army.er, say(where)), army_icon(rules, army.kind), tone
    )


def fit_height(table: Report, most_rows: int) -> None:
    rows = max(1, min(len(table.rows), most_rows))
    header = 0 if table.horizontalHeader().isHidden() else table.horizontalHeader().sizeHint().height()
    table.setFixedHeight(header + table.verticalHeader().defaultSectionSize() * rows + 4)
