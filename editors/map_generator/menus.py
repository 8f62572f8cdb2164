"""All that the window can do."""

from typing import TYPE_CHECKING

from editors.help import help_actions
from rexqt.client.preference_dialog import preferences_action
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action

if TYPE_CHECKING:
    from editors.map_generator.window import GeneratorWindow

_FILE = translate("map_generator", "&File")
_MAP = translate("map_generator", "&Map")
_VIEW = translate("map_generator", "&View")
_GESTURES = (
    (translate("map_generator", "Drag, or arrows"), translate("map_generator", "Move the view")),
    (translate("map_generator", "Wheel"), translate("map_generator", "Zoom")),
)


def actions_of(window: "GeneratorWindow") -> list[Action]:
    def lacks_map() -> Message | None:
        return None if window.is_due or window.preview else translate("map_generator", "There is no map yet.")

    def is_idle() -> Message | None:
        return None if window.forge.is_busy else translate("map_generator", "No map is being made.")

    board = window.board
    return [
        Action(
            "open",
            translate("map_generator", "Open a map’s settings…"),
            window.choose_map,
            "Ctrl+O",
            "open",
            _FILE,
        ),
        Action(
            "save",
            translate("map_generator", "Save"),
            window.save,
            "Ctrl+S",
            "save",
            _FILE,
            lacks_map,
            tip=translate("map_generator", "Save the map under a name made from its settings."),
        ),
        Action(
            "save_as",
            translate("map_generator", "Save as…"),
            window.save_as,
            "Ctrl+Shift+S",
            menu=_FILE,
            refusal=lacks_map,
        ),
        Action(
            "edit",
            translate("map_generator", "Edit"),
            window.edit,
            "Ctrl+E",
            "rename",
            _FILE,
            lacks_map,
            tip=translate("map_generator", "Save the map, and open it in the map editor."),
            starts_group=True,
        ),
        Action(
            "play",
            translate("map_generator", "Play"),
            window.play,
            "F5",
            "attack",
            _FILE,
            lacks_map,
            tip=translate("map_generator", "Play the first seat, against the computer."),
        ),
        Action(
            "quit", translate("map_generator", "Quit"), window.close, "Ctrl+Q", None, _FILE, starts_group=True
        ),
        Action(
            "reroll",
            translate("map_generator", "Another world"),
            lambda: window.controls.reroll(),
            "Ctrl+R",
            "auto",
            _MAP,
        ),
        Action(
            "back",
            translate("map_generator", "The one before"),
            window.go_back,
            "Alt+Left",
            "undo",
            _MAP,
            lambda: (
                None
                if window.can_go_back
                else translate("map_generator", "There was no map before this one.")
            ),
        ),
        Action("cancel", translate("map_generator", "Cancel"), window.cancel, "Esc", "clear", _MAP, is_idle),
        Action(
            "zones",
            translate("map_generator", "Show on the map"),
            lambda: board.zones.setVisible(not board.zones.isVisible()),
            "Ctrl+L",
            "survey",
            _VIEW,
            checked=board.zones.isVisible,
            tip=translate("map_generator", "Colour each tile by what the flood fill makes of it."),
        ),
        Action(
            "zoom_in", translate("map_generator", "Zoom in"), board.zoom_in, ("Ctrl++", "Ctrl+="), None, _VIEW
        ),
        Action("zoom_out", translate("map_generator", "Zoom out"), board.zoom_out, "Ctrl+-", None, _VIEW),
        Action("fit", translate("map_generator", "Whole map"), board.zoom_to_fit, "Ctrl+0", "centre", _VIEW),
        preferences_action(window, _VIEW),
        *help_actions(window, lambda: window.commands, _GESTURES),
    ]
