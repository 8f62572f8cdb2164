"""The game editor's docks: a side and what it can be given, the chosen tile, and every piece shown."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from editors.map_editor.game_editor.document import GameDocument
from editors.map_editor.game_editor.form import SettingsForm
from rexqt.client.kit.places import coordinates
from rexqt.client.palette import Choice, show_places
from rexqt.core.editkit import Subject, Token
from rexqt.core.text import Message, translate
from rexqt.ui.actions import ActionSet
from rexqt.ui.art import counter_icon
from rexqt.ui.tables import FilteredReport, Report, Row
from rexqt.ui.words import plain_label, say, titled, worded

_INDENT = "\N{EM SPACE}"
_EMPTY = translate("game_editor", "Nothing is here. Choose a type in the Side panel, and add it.")
_UNSEEN = translate("game_editor", "{side} has not seen this tile.")


def party_box(document: GameDocument) -> QComboBox:
    """Each side, with its seat for data."""
    box = QComboBox()
    for seat, party in enumerate(document.parties):
        box.addItem(counter_icon("army", party.livery), say(party.name), seat)
    return box


class SidePanel(QWidget):
    def __init__(self, document: GameDocument, actions: ActionSet) -> None:
        super().__init__()
        self._document = document
        self.sides = party_box(document)
        self.form = SettingsForm(self.sides)
        self.sides.setAccessibleName(say(translate("game_editor", "Side")))
        self.types = FilteredReport([translate("game_editor", "Type")])
        self.types.table.horizontalHeader().hide()
        self.types.table.setSelectionMode(Report.SelectionMode.SingleSelection)
        column = QVBoxLayout(self)
        for part in (self.sides, self.form, self.types, actions.button("add")):
            column.addWidget(part)
        self.sides.activated.connect(document.choose_side)
        self.form.entered.connect(document.change)
        self.types.table.doubleClicked.connect(actions["add"].trigger)
        document.choice_changed.connect(self.follow)

    def add(self) -> None:
        """One of the chosen type, on the chosen tile."""
        for row in self.types.table.rows:
            if row.key in self.types.table.selected_keys():
                self._document.add(str(row.key), str(row.cells[0]))

    def check_add(self) -> Message | None:
        if self.types.table.selected_keys():
            return None
        return translate("game_editor", "Choose a type in the Side panel first.")

    def follow(self) -> None:
        document, seat = self._document, self._document.seat
        self.sides.setCurrentIndex(seat)
        self.sides.setEnabled(document.eyes is None)
        self.form.show_settings(Subject(seat), document.settings(Subject(seat)))
        livery = document.parties[seat].livery
        patterns = document.kit.patterns(document.match.rules, document.match.state, seat)
        self.types.table.set_rows(
            Row(p.kind, [worded(p.name)], counter_icon(p.picture, livery)) for p in patterns
        )


class TilePanel(QScrollArea):
    def __init__(self, document: GameDocument, actions: ActionSet) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self._document = document
        self._tokens: list[Token] = []
        self.place, self.note = plain_label(role="heading"), plain_label(role="muted")
        self.note.setWordWrap(True)
        self.pieces = Report([translate("game_editor", "Piece")])
        self.form = SettingsForm(self.pieces)
        self.pieces.horizontalHeader().hide()
        self.pieces.setSelectionMode(Report.SelectionMode.SingleSelection)
        self.pieces.setFixedHeight(124)
        self.setWidget(content := QWidget())
        self.setFocusProxy(self.pieces)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        column, buttons = QVBoxLayout(content), QHBoxLayout()
        for action in ("move", "remove"):
            buttons.addWidget(actions.button(action))
        column.addWidget(self.place)
        column.addWidget(self.pieces)
        column.addLayout(buttons)
        column.addWidget(self.note)
        column.addWidget(self.form)
        column.addStretch()
        self.pieces.chosen.connect(lambda number: document.choose(self._tokens[number]))
        self.form.entered.connect(document.change)
        document.choice_changed.connect(self.follow)

    def sizeHint(self) -> QSize:
        return QSize(280, 480)

    def follow(self) -> None:
        document = self._document
        self._tokens = document.tokens_at(document.tile)
        self.place.setText(say(self._place()))
        rows, depths = [], dict[Subject | None, int]()
        for number, token in enumerate(self._tokens):
            depth = depths[token.subject] = depths[token.inside] + 1 if token.inside else 0
            icon = counter_icon(token.picture, document.parties[token.seat].livery)
            rows.append(Row(number, [_INDENT * depth + say(token.title)], icon))
        unseen = _UNSEEN.format(side=document.parties[document.seat].name)
        self.pieces.placeholder = say(_EMPTY if document.is_tile_seen else unseen)
        self.pieces.set_rows(rows)
        self.pieces.select_key(self._tokens.index(document.token) if document.token else None)
        refusal = document.check_chosen() if document.token else None
        self.note.setText(say(refusal) if refusal else "")
        self.note.setVisible(refusal is not None)
        self.form.show_settings(document.subject, document.settings(document.subject))

    def _place(self) -> Message:
        scene, tile = self._document.scene, self._document.tile
        column, row = scene.grid.column_row(tile)
        terrain, feature = scene.terrain[tile], scene.features[tile]
        if not self._document.is_tile_seen:
            return translate("game_editor", "{column}, {row}: unexplored").format(column=column, row=row)
        names = [scene.terrain_names[terrain], *([scene.feature_names[feature - 1]] if feature else [])]
        line = translate("game_editor", "{column}, {row}: {ground}")
        return line.format(column=column, row=row, ground=", ".join(map(titled, names)))


class Roster(FilteredReport):
    """Every piece that can be edited, of the sides that are shown."""

    def __init__(self, document: GameDocument) -> None:
        columns = [translate("game_editor", "Piece"), translate("game_editor", "Side")]
        super().__init__(columns, translate("game_editor", "The side’s units and cities are listed here."))
        self._document = document
        self.table.chosen.connect(self._choose)
        document.changed.connect(self.follow)

    def follow(self) -> None:
        parties = self._document.parties
        self.table.set_rows(
            Row(
                t.subject,
                [say(t.title), say(parties[t.seat].name)],
                counter_icon(t.picture, parties[t.seat].livery),
            )
            for t in self._document.scene.tokens
            if t.subject
        )

    def search(self) -> None:
        show_places(self.window(), (self._choice(t) for t in self._document.scene.tokens if t.subject))

    def _choice(self, token: Token) -> Choice:
        party, where = self._document.parties[token.seat], coordinates(self._document.scene.grid, token.tile)
        choose, picture = partial(self._document.choose, token), counter_icon(token.picture, party.livery)
        return Choice((say(token.title), say(party.name), where), choose, picture)

    def _choose(self, subject: Subject) -> None:
        self._document.choose(next(t for t in self._document.scene.tokens if t.subject == subject))
