"""The editor's small forms: a map's words, a city, and a sprinkling of cities."""

from msgspec import structs
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from editors.map_editor.draft import Draft
from rexqt.client import prompts
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.maps import LONGEST_NAME, LONGEST_REMARK
from rexqt.files.plaintext import one_line
from rexqt.ui.art import counter_icon
from rexqt.ui.theme import set_role
from rexqt.ui.towns import seat_livery
from rexqt.ui.words import say, wrapping_label

_MOST_SPRINKLED = 2000


class Form(QDialog):
    def __init__(self, parent: QWidget, title: Message) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(title))
        self.form = QFormLayout(self)
        self.remark = wrapping_label()

    def end_with(self, accept: Message) -> None:
        self.buttons = prompts.button_row(self, accept, translate("map_editor", "Cancel"))
        self.form.addRow(self.remark)
        self.form.addRow(self.buttons)

    def remark_on(self, text: Message, tone: str) -> None:
        """The tone "danger" bars the way."""
        self.remark.setText(say(text))
        set_role(self.remark, tone)
        self.buttons.buttons()[0].setEnabled(tone != "danger")

    def add_text(self, label: Message, text: str, longest: int) -> QLineEdit:
        field = QLineEdit(text, maxLength=longest)
        field.setMinimumWidth(320)
        self.form.addRow(say(label), field)
        return field

    def add_number(self, label: Message, value: int, least: int, most: int) -> QSpinBox:
        field = QSpinBox(minimum=least, maximum=most)
        field.setValue(value)
        self.form.addRow(say(label), field)
        return field


def ask_words(parent: QWidget, plan: WorldMap) -> dict[str, str] | None:
    """New values for the map's name, description and credit, or None for Cancel."""
    dialog = Form(parent, translate("map_editor", "Name and description"))
    fields = {
        "name": dialog.add_text(translate("map_editor", "&Name"), plan.name, LONGEST_NAME),
        "description": dialog.add_text(
            translate("map_editor", "&Description"), plan.description, LONGEST_REMARK
        ),
        "credit": dialog.add_text(translate("map_editor", "&Credit"), plan.credit, LONGEST_REMARK),
    }
    dialog.end_with(translate("map_editor", "Apply"))
    dialog.remark_on(translate("map_editor", "New Game shows these beside the map."), "muted")
    return (
        {key: one_line(field.text()).strip() for key, field in fields.items()}
        if prompts.run(dialog)
        else None
    )


class CityDialog(Form):
    """It asks only for what the game's cities have."""

    def __init__(self, parent: QWidget, draft: Draft, site: Site) -> None:
        super().__init__(parent, translate("map_editor", "City"))
        self._site, self._draft = site, draft
        self.name = self.add_text(translate("map_editor", "&Name"), site.name, LONGEST_NAME)
        self.name.selectAll()
        if worth := draft.kit.worth:
            self.worth = self.add_number(worth.title, draft.worth_of(site), worth.least, worth.most)
        self.owner = QComboBox(self)
        self.owner.setAccessibleName(say(translate("map_editor", "&Owner")).replace("&", ""))
        self.owner.hide()
        if draft.kit.has_owned_cities and site not in draft.plan.starts:
            for seat in (None, *range(draft.most_seats)):
                emblem = counter_icon(draft.kit.city_picture, seat_livery(draft.kit, seat))
                self.owner.addItem(emblem, say(owner_title(seat)), seat)
            self.owner.setCurrentIndex(0 if site.owner is None else site.owner + 1)
            self.form.addRow(say(translate("map_editor", "&Owner")), self.owner)
            self.owner.show()
        self.end_with(translate("map_editor", "Apply"))
        self.remark_on(translate("map_editor", "The game names a city that has no name."), "muted")

    def site(self) -> Site:
        """Its worth is left to the rules for as long as it is the usual."""
        site = structs.replace(
            self._site, name=one_line(self.name.text()).strip(), owner=self.owner.currentData()
        )
        worth, is_start = self._draft.kit.worth, self._site in self._draft.plan.starts
        if worth and self.worth.value() != worth.of(site, is_start):
            return structs.replace(site, worth=self.worth.value())
        return site


def owner_title(seat: int | None) -> Message:
    if seat is None:
        return translate("map_editor", "Neutral")
    return translate("map_editor", "Seat {seat}").format(seat=seat + 1)


def ask_sprinkling(parent: QWidget, has_ports: bool, inland: int, ports: int) -> tuple[int, int] | None:
    dialog = Form(parent, translate("map_editor", "Sprinkle cities"))
    first = dialog.add_number(translate("map_editor", "&Inland cities"), inland, 0, _MOST_SPRINKLED)
    coastal = translate("map_editor", "&Ports") if has_ports else translate("map_editor", "&Coastal cities")
    second = dialog.add_number(coastal, ports, 0, _MOST_SPRINKLED)
    first.selectAll()
    dialog.end_with(translate("map_editor", "Sprinkle"))
    dialog.remark_on(
        translate("map_editor", "They are added at random, clear of those that are there."), "muted"
    )
    return (first.value(), second.value()) if prompts.run(dialog) else None
