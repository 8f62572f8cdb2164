"""Sprinkling cities over a map and joining them by road, in the ways that its game gives."""

from typing import Any

from editors.map_editor import edits
from editors.map_editor.bench import Bench
from rexqt.core.text import translate


def sprinkle(bench: Bench, inland: int, ports: int, seed: int) -> None:
    draft, wanted = bench.draft, inland + ports
    assert draft.kit.sprinkle
    if not wanted:
        return
    sites = draft.kit.sprinkle(draft.world(), inland, ports, seed)
    bench.commit(translate("map_editor", "Sprinkle cities"), edits.found_cities(draft, sites))
    if len(sites) == wanted:
        bench.told.emit(translate("map_editor", "Cities founded: {count}.").format(count=wanted), "good")
    else:
        line = translate(
            "map_editor", "Cities founded: {count} of {wanted}. There is no fit ground for more."
        )
        bench.told.emit(line.format(count=len(sites), wanted=wanted), "warning")


def connect(bench: Bench, rules: Any) -> None:
    draft = bench.draft
    assert draft.kit.connect
    patch = edits.lay(draft, draft.kit.connect(rules, draft.world()))
    bench.commit(translate("map_editor", "Connect cities"), patch)
    if patch.is_empty:
        line = translate(
            "map_editor", "No road was laid: the cities are joined already, or lie out of reach."
        )
        bench.told.emit(line, "warning")
    else:
        line = translate("map_editor", "Tiles of road laid: {count}.")
        bench.told.emit(line.format(count=len(patch.tiles)), "good")
