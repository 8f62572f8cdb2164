"""All that the window can do."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from editors.help import help_actions
from editors.history import undo_and_redo
from rexqt.client.preference_dialog import preferences_action
from rexqt.core.text import Message, translate
from rexqt.files.rule_sets import rule_sets
from rexqt.ui.actions import Action

if TYPE_CHECKING:
    from editors.spec_editor.window import SpecEditor

TOOLBAR = (
    ("open", "save", "export"),
    ("undo", "redo", "revert"),
    ("clone", "rename", "remove"),
    ("lab", "play"),
)
CONTEXT_MENU = ("copy", "paste", "clear", "revert", "clone", "rename", "remove")
_GESTURES = (
    (
        translate("specs", "Typing, Enter or F2"),
        translate("specs", "Edit a cell. Enter keeps it, and Esc drops it"),
    ),
    (translate("specs", "Space, or a click"), translate("specs", "Tick or untick")),
    (translate("specs", "Drag, or Shift+arrows"), translate("specs", "Select a block of cells")),
    (translate("specs", "Click a column’s title"), translate("specs", "Sort by it")),
)


def actions_of(window: "SpecEditor") -> Iterator[Action]:
    for menu, actions in (
        (translate("specs", "&File"), _file),
        (translate("specs", "&Edit"), _edit),
        (translate("specs", "&Type"), _type),
        (translate("specs", "&View"), _view),
    ):
        yield from (replace(action, menu=menu) for action in actions(window))
    yield from help_actions(window, lambda: window.commands, _GESTURES)


def _unless(is_allowed: Callable[[], object], reason: Message) -> Callable[[], Message | None]:
    return lambda: None if is_allowed() else reason


def _file(window: "SpecEditor") -> Iterator[Action]:
    filing = window.filing
    has_sets = _unless(
        lambda: rule_sets(window.document.game), translate("specs", "No set has been saved yet.")
    )
    yield Action(
        "new", translate("specs", "New"), lambda: filing.start_afresh(window.document.game), "Ctrl+N"
    )
    yield Action("open", translate("specs", "Open…"), filing.open_file, "Ctrl+O", "open")
    yield Action(
        "open_set", translate("specs", "Open a named set…"), filing.open_set, "Ctrl+Shift+O", refusal=has_sets
    )
    yield Action("save", translate("specs", "Save"), filing.save, "Ctrl+S", "save", starts_group=True)
    yield Action("save_as", translate("specs", "Save as…"), filing.save_as, "Ctrl+Shift+S")
    yield Action("save_set", translate("specs", "Save as a named set…"), filing.save_as_set)
    yield Action("delete_set", translate("specs", "Delete a named set…"), filing.delete_set, refusal=has_sets)
    tip = translate("specs", "Write every value to a spreadsheet, a text to print or a TOML file")
    yield Action("export", translate("specs", "Export…"), filing.export, "Ctrl+E", "export", tip=tip)
    tip = translate("specs", "Start a game against the computer under these rules")
    yield Action("play", translate("specs", "Play"), filing.play, "F5", "attack", tip=tip, starts_group=True)
    yield Action("quit", translate("specs", "Quit"), window.close, "Ctrl+Q", starts_group=True)


def _edit(window: "SpecEditor") -> Iterator[Action]:
    history, grid = window.document.history, window.workbook.grid
    yield from (replace(action, run=window.settled(action.run)) for action in undo_and_redo(history))
    yield Action("copy", translate("specs", "Copy"), window.settled(grid.copy), "Ctrl+C", starts_group=True)
    yield Action("paste", translate("specs", "Paste"), window.settled(grid.paste), "Ctrl+V")
    yield Action("clear", translate("specs", "Clear"), window.settled(grid.clear), "Del")
    tip = translate("specs", "Put the selected cells back to their defaults")
    revert = window.settled(grid.revert)
    yield Action(
        "revert", translate("specs", "Revert"), revert, "Ctrl+R", "first", tip=tip, starts_group=True
    )
    yield Action("revert_all", translate("specs", "Revert everything"), window.settled(window.revert_all))


def _type(window: "SpecEditor") -> Iterator[Action]:
    has_type = _unless(
        lambda: window.workbook.current_type, translate("specs", "Choose the row of a type first.")
    )
    for name, title, run, key, picture in (
        ("clone", translate("specs", "Clone…"), window.clone_type, "Ctrl+D", "add"),
        ("rename", translate("specs", "Rename…"), window.rename_type, "Ctrl+F2", "rename"),
        ("remove", translate("specs", "Remove"), window.remove_type, "Ctrl+Del", "remove"),
    ):
        yield Action(name, title, window.settled(run), key, picture, refusal=has_type)
    lacks_some = _unless(
        lambda: window.document.draft.lacks_types, translate("specs", "No type has been removed.")
    )
    restore = window.settled(window.restore_types)
    yield Action("restore", translate("specs", "Bring back removed types"), restore, refusal=lacks_some)


def _view(window: "SpecEditor") -> Iterator[Action]:
    book, lab = window.workbook, window.lab

    def turn(step: int) -> Callable[[], None]:
        return window.settled(lambda: book.turn_to(book.grid.cells.number + step))

    yield Action("next_sheet", translate("specs", "Next sheet"), turn(1), "Ctrl+PgDown")
    yield Action("previous_sheet", translate("specs", "Previous sheet"), turn(-1), "Ctrl+PgUp")
    yield Action("game", translate("specs", "Choose the game"), book.games.showPopup, "Ctrl+G")
    yield Action("find", translate("specs", "Find a row"), book.filter.setFocus, "Ctrl+F")
    has_problem = _unless(lambda: book.problems.rows, translate("specs", "There is no problem."))
    go = window.settled(book.go_to_problem)
    yield Action("problem", translate("specs", "Go to the problem"), go, "F8", refusal=has_problem)
    yield Action(
        "lab",
        translate("specs", "Balance lab"),
        lambda: lab.setVisible(lab.isHidden()),
        "F9",
        "research",
        checked=lambda: not lab.isHidden(),
        starts_group=True,
    )
    yield preferences_action(window, None)
