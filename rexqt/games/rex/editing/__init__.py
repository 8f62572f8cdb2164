"""Rex in the game editor: what it shows, and how an edit keeps the rest of the state true."""

from rexqt.core.editkit import EditKit
from rexqt.games.rex.editing import edits, scenes, settings
from rexqt.games.rex.state import State
from rexqt.games.rex.tables import Rules

EDIT_KIT = EditKit[Rules, State](
    parties=scenes.parties,
    scene=scenes.scene,
    patterns=scenes.patterns,
    settings=settings.settings,
    apply=edits.apply,
    refit=edits.refit,
    is_edited=lambda state: state.public.is_edited,
)
