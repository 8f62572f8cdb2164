"""A tile of the draft and what lies round it, in words."""

from editors.map_editor.draft import Draft
from rexqt.client.kit.places import place
from rexqt.core.grid import Tile
from rexqt.core.text import listed, translate, verbatim
from rexqt.ui.surroundings import CITIES, Landmarks, sentences, surroundings
from rexqt.ui.words import say, titled

_STARTS = translate("map_editor", "Nearest starts: {list}")


def contents(draft: Draft, tile: Tile) -> list[str]:
    """From the ground up."""
    words = [titled(draft.kit.terrains[draft.terrain[tile]])]
    if feature := draft.features.item(tile):
        words.append(titled(draft.kit.features[feature - 1]))
    if tile in draft.sites:
        words.append(draft.sites[tile].name or say(translate("map_editor", "City")))
        if draft.kit.worth:
            words[-1] += f" ({draft.worth_of(draft.sites[tile])})"
    return words


def describe(draft: Draft, tile: Tile) -> list[str]:
    here = sentences([listed(map(verbatim, contents(draft, tile))), place(draft.grid, tile)])
    landmarks = Landmarks(CITIES, draft.sites), Landmarks(_STARTS, (site.tile for site in draft.plan.starts))
    return [here, *surroundings(draft.grid, tile, lambda at: verbatim(contents(draft, at)[-1]), landmarks)]
