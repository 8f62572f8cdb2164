"""From a map to a game of it, in one step."""

from typing import Any

from editors.map_editor.draft import Draft
from rexqt.client.fronts import FRONTS
from rexqt.client.playtests import against_computers, start_playtest
from rexqt.core.start import random_seed, start_match, usual_setup
from rexqt.core.text import Message
from rexqt.files.rules import override


def play(draft: Draft, rules: Any, from_regions: bool) -> list[Message]:
    """Open a game with the designer in the first seat. Gives the builder's warnings.

    A map with regions and no starts is always played from its regions. Raises `BadInput` if it cannot be.
    """
    game, world = draft.game, draft.world()
    from_regions = bool(world.regions) and (from_regions or not world.starts)
    if draft.kit.has_regions and (switch := FRONTS[game.name].region_option):
        rules = override(game, rules, {switch: from_regions})
    places = len(world.regions if from_regions else world.starts)
    seats = min(max(places or 2, game.seats[0]), game.seats[-1])
    match, warnings = start_match(
        game, rules, usual_setup(game, against_computers(game, seats), random_seed()), world
    )
    start_playtest(match)
    return list(warnings)
