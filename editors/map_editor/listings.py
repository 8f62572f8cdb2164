"""The menus whose entries come and go: recent maps, bundled maps, inks and sets of rules."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from editors.file_dialogs import choose_to_open
from editors.games import games_with_maps
from editors.map_editor.panels.palette import ink_key
from rexqt.client import prompts
from rexqt.client.preferences import recent_maps
from rexqt.core.text import BadInput, Message, translate, verbatim
from rexqt.files.maps import bundled_maps
from rexqt.files.rule_sets import rule_sets
from rexqt.ui.keys import key_for
from rexqt.ui.numbers import natural
from rexqt.ui.words import plain_caption, plain_tip, say, titled, worded

if TYPE_CHECKING:
    from editors.map_editor.window import MapWindow


def add_listings(window: "MapWindow", menus: dict[str, QMenu]) -> None:
    def listing(title: Message, fill: Callable[["MapWindow", QMenu], None]) -> QMenu:
        menu = QMenu(say(title), window, toolTipsVisible=True)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(partial(fill, window, menu))
        return menu

    after_open = menus["File"].actions()[menus["File"].actions().index(window.commands["open"]) + 1]
    menus["File"].insertMenu(after_open, listing(translate("map_editor", "Open recent"), _recent))
    menus["File"].insertMenu(
        after_open, listing(translate("map_editor", "Start from a bundled map"), _bundled)
    )
    menus["Map"].addMenu(listing(translate("map_editor", "Rules for checks and playtests"), _rules))
    inks = listing(translate("map_editor", "&Paint"), _inks)
    window.menuBar().insertMenu(menus["Symmetry"].menuAction(), inks)
    window.commands.kept_keys.add(QKeySequence.mnemonic(inks.title()).toString())


def _add(menu: QMenu, text: str, run: Callable[[], object], is_on: bool | None = None) -> QAction:
    entry = menu.addAction(plain_caption(text))
    entry.setToolTip(plain_tip(text))
    entry.setCheckable(is_on is not None)
    entry.setChecked(bool(is_on))
    entry.triggered.connect(lambda: run())
    return entry


def _recent(window: "MapWindow", menu: QMenu) -> None:
    for path in recent_maps():
        _add(menu, path.name, partial(window.filing.open, path)).setToolTip(plain_tip(str(path)))
    if menu.isEmpty():
        hint = say(translate("map_editor", "Maps that you open or save appear here"))
        menu.addAction(hint).setEnabled(False)


def _bundled(window: "MapWindow", menu: QMenu) -> None:
    for game in games_with_maps():
        if worlds := bundled_maps(game.name):
            menu.addSeparator()
            menu.addAction(plain_caption(game.title)).setEnabled(False)
        for stem, world in worlds.items():
            entry = _add(
                menu, world.name or stem, partial(window.filing.open_world, world, is_modified=False)
            )
            entry.setToolTip(plain_tip(worded(world.description)))


def _inks(window: "MapWindow", menu: QMenu) -> None:
    bench = window.bench
    for ink, button in window.inks.buttons.items():
        if ink.is_feature and ink.number == 1:
            menu.addSeparator()
        entry = _add(
            menu,
            f"{titled(ink.name)}\t{key_for(ink_key(ink))}",
            partial(bench.choose_ink, ink),
            ink == bench.ink,
        )
        entry.setIcon(button.icon())
        entry.setToolTip(button.toolTip())
    menu.addSeparator()
    about = translate("map_editor", "About {ink}").format(ink=titled(bench.ink.name))
    facts = verbatim(window.inks.facts(bench.ink))
    _add(menu, f"{say(about)}…", partial(prompts.inform, window, about, facts))


def _rules(window: "MapWindow", menu: QMenu) -> None:
    chosen, sets = window.inspector.rules_file, rule_sets(window.document.draft.game)
    choices: list[tuple[str, Path | None]] = [
        (say(translate("map_editor", "The defaults")), None),
        *((name, sets[name]) for name in sorted(sets, key=natural)),
    ]
    if chosen and chosen not in sets.values():
        choices.append((chosen.name, chosen))
    for name, path in choices:
        _add(menu, name, partial(use_rules, window, path), path == chosen)
    menu.addSeparator()
    _add(menu, say(translate("map_editor", "From a file…")), partial(_choose_rules, window))


def _choose_rules(window: "MapWindow") -> None:
    kinds = translate("map_editor", "Rules (*.toml *.csv);;All files (*)")
    if path := choose_to_open(window, translate("map_editor", "Choose rules"), window.filing.folder, kinds):
        use_rules(window, path)


def use_rules(window: "MapWindow", path: Path | None) -> bool:
    try:
        window.inspector.use_rules(path)
    except BadInput as error:
        prompts.complain(window, translate("map_editor", "These rules cannot be used"), error.message)
        return False
    return True
