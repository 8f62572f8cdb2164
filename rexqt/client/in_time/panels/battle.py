"""The card of a battle: its steps, who is winning, and the selected piece with its ranges."""

from PySide6.QtWidgets import QGridLayout, QWidget

from rexqt.client.in_time import phrases
from rexqt.client.in_time.board import ARMY_PICTURE, livery
from rexqt.client.in_time.field import phrases as field_phrases
from rexqt.client.in_time.field.post import FieldPost
from rexqt.client.kit.cards import Heading, OrderGrid, Sheet, show_text
from rexqt.core.text import Message, term, translate
from rexqt.games.in_time.battle import steps
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Battle, Stage
from rexqt.games.in_time.specs import CATEGORIES, PieceSpec
from rexqt.games.in_time.view import View
from rexqt.games.in_time.words import CATEGORY_NAMES
from rexqt.ui.art import counter_icon
from rexqt.ui.words import plain_label, say, sentence, wrapping_label

_ADVICE: dict[Stage, Message] = {
    "deploy": translate(
        "in-time",
        "Drag a piece to another shaded hex, or click it and then the hex. A defender that digs in takes "
        "no splash, but can move only one hex.",
    ),
    "exchange": translate(
        "in-time", "The sides take turns to fire one piece each, without moving. Click a flagged enemy."
    ),
    "advance": translate(
        "in-time",
        "Click a hex to move, or an enemy to close and fire. A flag shows the damage that it would do from "
        "here, a disc after a move, and an arrow what it could take. From a dotted hex it has a target.",
    ),
    "reply": translate("in-time", "Each piece may fire once, without moving. Click a flagged enemy."),
}
_SHOTS_LISTED = 6


class Ranges(QWidget):
    """The longest range for each damage, against each class."""

    def __init__(self) -> None:
        super().__init__()
        self._cells = {category: [plain_label() for _ in range(3)] for category in CATEGORIES}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.addWidget(plain_label(say(translate("in-time", "Range for")), "muted"), 0, 0)
        for column, damage in enumerate((3, 2, 1), 1):
            grid.addWidget(
                plain_label(say(translate("in-time", "{damage} HP").format(damage=damage)), "muted"),
                0,
                column,
            )
        for row, (category, cells) in enumerate(self._cells.items(), 1):
            name = translate("in-time", "vs {category}").format(category=CATEGORY_NAMES[category])
            for column, label in enumerate((plain_label(say(name), "muted"), *cells)):
                grid.addWidget(label, row, column)

    def show_piece(self, spec: PieceSpec | None) -> None:
        self.setVisible(spec is not None)
        for category, cells in self._cells.items():
            for label, text in zip(
                cells, phrases.ranges(spec.band(category)) if spec else [""] * 3, strict=True
            ):
                label.setText(text)


class BattlePanel(Sheet):
    def __init__(self, post: FieldPost) -> None:
        super().__init__()
        self._post = post
        self.heading, self.piece, self._ranges = Heading(), Heading(), Ranges()
        self._standing, self._quirks, self._advice = (
            wrapping_label(),
            wrapping_label("muted"),
            wrapping_label("muted"),
        )
        self._latest = wrapping_label()
        self._orders = OrderGrid(post.desk.actions)
        self.buttons = self._orders.buttons
        self.column.addWidget(self.heading)
        self.column.addLayout(self._orders)
        for widget in self._standing, self.piece, self._ranges, self._quirks, self._advice:
            self.column.addWidget(widget)
        self.column.addStretch()
        self.column.addWidget(self._latest)
        self.column.setSpacing(9)
        post.shown.connect(self._show_course)

    def refresh(self) -> None:
        post, battle = self._post, self._post.battle
        self._show_piece()
        shots = [note.text for note in post.commentary if note.tile is not None]
        self._latest.setText("\n".join(map(sentence, shots[-_SHOTS_LISTED:])) if battle else "")
        if battle is None:
            self.heading.show_piece(None, translate("in-time", "Battle"), None)
            self._standing.clear()
            self._orders.offer([])
            show_text(self._advice, None)
            return
        self._show_course(battle)
        digging = ["dig_in", "dig_all"] if battle.acting == DEFENDER else []
        fighting = ["target", "aim", "hold", "next_unit", "attack_all", "end_step"]
        self._orders.offer([*([*digging, "redeploy"] if battle.stage == "deploy" else fighting), "hand_over"])
        show_text(self._advice, _ADVICE[battle.stage])

    def _show_course(self, battle: Battle) -> None:
        view = self._post.view
        seat, title = (
            battle.seats[battle.acting],
            field_phrases.step(view, battle, battle.stage, battle.acting),
        )
        lines = [_to_come(view, battle), *_standing(view, battle)]
        if battle.verdict:
            seat, title, lines = (
                battle.seats[battle.verdict.winner],
                translate("in-time", "The battle is over"),
                [],
            )
        elif battle.stage == "exchange":
            title = translate("in-time", "Opening shots: {player}").format(
                player=phrases.side_name(view, seat)
            )
        self.heading.show_piece(counter_icon(ARMY_PICTURE, livery(view, seat)), title, _setting(view, battle))
        self._standing.setText("\n".join(map(sentence, lines)))

    def _show_piece(self) -> None:
        post, battle = self._post, self._post.battle
        fighter = post.fighter or post.studied
        spec = post.view.rules.pieces[fighter.kind] if fighter else None
        self._ranges.show_piece(spec)
        self._quirks.setText("\n".join(map(sentence, phrases.quirks(spec))) if spec else "")
        self._quirks.setVisible(bool(self._quirks.text()))
        if battle and fighter and spec:
            emblem = counter_icon(spec.picture, livery(post.view, battle.seats[fighter.camp]))
            self.piece.show_piece(emblem, term(spec.name), field_phrases.condition(post.view.rules, fighter))
        else:
            self.piece.show_piece(None, None, None)


def _setting(view: View, battle: Battle) -> Message:
    line = translate("in-time", "At {place}: %n phases to come", None, battle.phases)
    if battle.phase:
        line = translate("in-time", "At {place}: phase {phase} of {phases}")
    return line.format(place=phrases.where(view, battle.tile), phase=battle.phase, phases=battle.phases)


def _to_come(view: View, battle: Battle) -> Message:
    opening: list[tuple[Stage, int]] = [
        ("deploy", DEFENDER),
        ("deploy", ATTACKER),
        ("exchange", battle.acting),
    ]
    script = [*steps.PHASE * (battle.phases - battle.phase + 1)] if battle.phase else [*opening, *steps.PHASE]
    later = script[script.index((battle.stage, battle.acting)) + 1 :]
    if not later:
        return translate("in-time", "This is the last step.")
    return translate("in-time", "Next: {step}.").format(step=field_phrases.step(view, battle, *later[0]))


def _standing(view: View, battle: Battle) -> list[Message]:
    if battle.stage == "deploy":
        return []
    verdict = steps.judge(view.rules, battle)
    line = translate(
        "in-time", "{player} is winning {ground}. Losses: {lost} of {brought}, against {killed} of {met}."
    )
    winner, loser = verdict.winner, 1 - verdict.winner
    return [
        line.format(
            player=phrases.side_name(view, battle.seats[winner]),
            ground=field_phrases.grounds(verdict),
            lost=verdict.lost[winner],
            brought=verdict.brought[winner],
            killed=verdict.lost[loser],
            met=verdict.brought[loser],
        )
    ]
