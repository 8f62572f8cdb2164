"""Finding one's way about: a search for any unit or city, and the player's own labels and bookmarks."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Generic, NamedTuple

from msgspec import structs
from PySide6.QtGui import QIcon

from rexqt.client import prompts
from rexqt.client.kit.intents import Aim, MapIntent
from rexqt.client.kit.places import coordinates
from rexqt.client.kit.pointer import MapPointer, PostT
from rexqt.client.menus import VIEW
from rexqt.client.palette import Choice, show_places
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.pins import LONGEST_LABEL, MOST_PINS, Pin
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.counters import Counter
from rexqt.ui.tags import Tag
from rexqt.ui.words import said, say, sentence

_PINS = VIEW, translate("client", "&Labels and bookmarks")
YOURS = translate("client", "Yours")


class Landmark(NamedTuple):
    name: Message | str
    kind: Message | str
    owner: Message | str
    tile: Tile
    picture: QIcon
    piece: PieceId | None = None
    """One's own, to be selected."""


def emblem_of(counter: Counter) -> QIcon:
    return counter_icon(counter.picture, counter.livery)


class Gazetteer(Generic[PostT]):
    """Search, labels and bookmarks, for any scene. A game says what there is to find."""

    def __init__(self, post: PostT) -> None:
        self.post = post
        self._visited: Tile | None = None

    def landmarks(self) -> Iterable[Landmark]:
        """All that the view knows of."""
        raise NotImplementedError

    def address(self, tile: Tile) -> str:
        return coordinates(self.post.desk.theatre.scenes[0].camera.grid, tile)

    def check(self) -> Message | None:
        """Why the seat's own places cannot be looked at now."""
        return self.post.check_view()

    def show_tags(self, tags: dict[Tile, Tag]) -> None:
        raise NotImplementedError

    def ask_for_tile(self, gist: Callable[[Tile], Message], take: Callable[[Tile], object]) -> None:
        """Have the player point at one. `gist` says what a click there would do."""
        raise NotImplementedError

    def refresh(self) -> None:
        pins = self.pins.items()
        self.show_tags(
            {tile: Tag([("bookmark" if pin.is_bookmark else "", pin.label)], "info") for tile, pin in pins}
        )

    @property
    def pins(self) -> dict[Tile, Pin]:
        area = self.post.desk.theatre.scenes[0].camera.grid.area
        return {} if self.check() else {pin.tile: pin for pin in self.post.desk.seat.pins if pin.tile < area}

    def actions(self) -> Iterator[Action]:
        title, tip = translate("client", "Label a tile…"), translate("client", "A note that only you see")
        yield Action("label", title, self._label, "Shift+F2", "rename", _PINS, self._check_pinning, tip=tip)
        tip = translate("client", "Any unit, city, label or bookmark that you know of")
        title = translate("client", "Find…")
        yield Action("find", title, self._find, "Ctrl+F", None, VIEW, self.check, tip=tip, starts_group=True)
        entry = partial(Action, menu=_PINS, refusal=self._check_bookmarks)
        title = translate("client", "Set or remove a bookmark")
        yield entry(
            "bookmark", title, self._bookmark, "Ctrl+Shift+D", "bookmark", refusal=self._check_pinning
        )
        yield entry("next_bookmark", translate("client", "Next bookmark"), partial(self._jump, 1), ".")
        yield entry("last_bookmark", translate("client", "Previous bookmark"), partial(self._jump, -1), ",")

    def _check_pinning(self) -> Message | None:
        return self.check() or self.post.desk.seat.check_turn()

    def _check_bookmarks(self) -> Message | None:
        none = translate("client", "You have no bookmarks. [[Ctrl+Shift+D]] sets one.")
        return self.check() or (None if self._bookmarks else none)

    @property
    def _bookmarks(self) -> list[Tile]:
        return [tile for tile, pin in self.pins.items() if pin.is_bookmark]

    def _bookmark(self) -> None:
        def gist(tile: Tile) -> Message:
            if tile in self._bookmarks:
                return translate("client", "Remove this bookmark")
            return translate("client", "Set a bookmark here")

        self.ask_for_tile(gist, self._toggle)

    def _label(self) -> None:
        self.ask_for_tile(lambda tile: translate("client", "Label this tile"), self._write)

    def _write(self, tile: Tile) -> None:
        title, old = translate("client", "Label"), self.pins.get(tile, Pin(tile)).label
        advice = translate("client", "Only you see it. Leave it empty to remove it.")
        label = prompts.ask_text(self.post.desk.window, title, advice, old, LONGEST_LABEL)
        if label is not None and not self.check():
            self._change(tile, label=" ".join(label.split()))

    def _toggle(self, tile: Tile) -> None:
        self._change(tile, is_bookmark=tile not in self._bookmarks)

    def _change(self, tile: Tile, **changes: object) -> None:
        pins = self.pins
        pins[tile] = structs.replace(pins.get(tile, Pin(tile)), **changes)
        kept = [pin for pin in pins.values() if pin.label or pin.is_bookmark]
        if len(kept) > MOST_PINS:
            full = translate("client", "There is room for {count} labels and bookmarks. Remove one first.")
            self.post.tell(full.format(count=MOST_PINS))
            return
        self.post.desk.seat.keep_pins(kept)
        self.refresh()
        self.post.desk.actions.refresh()

    def _jump(self, step: int) -> None:
        tiles = self._bookmarks
        last = tiles.index(self._visited) if self._visited in tiles else min(0, -step)
        self._visited = tiles[(last + step) % len(tiles)]
        self._show(self._visited)

    def _show(self, tile: Tile) -> None:
        self.post.desk.theatre.scene.point_out(tile)

    def _find(self) -> None:
        show_places(self.post.desk.window, self._choices())

    def _choices(self) -> Iterator[Choice]:
        for tile, pin in self.pins.items():
            kind = say(translate("client", "Bookmark") if pin.is_bookmark else translate("client", "Label"))
            picture = icon("bookmark" if pin.is_bookmark else "rename")
            yield Choice((pin.label or kind, kind, self.address(tile)), partial(self._show, tile), picture)
        for mark in self.landmarks():
            kind = " · ".join(filter(None, (said(mark.kind), said(mark.owner))))
            cells = (
                sentence(mark.name) if isinstance(mark.name, Message) else mark.name,
                kind,
                self.address(mark.tile),
            )
            yield Choice(cells, partial(self._go_to, mark), mark.picture)

    def _go_to(self, mark: Landmark) -> None:
        if self.check():
            return  # The seat may have changed hands while the box was open.
        if mark.piece is not None and self.post.tile_of(mark.piece) is not None:
            self.post.select(mark.piece)
        else:
            self.post.inspect(mark.tile)
        self._show(mark.tile)


class MapGazetteer(Gazetteer[PostT]):
    def __init__(self, pointer: MapPointer[PostT]) -> None:
        super().__init__(pointer.post)
        self._pointer = pointer

    def show_tags(self, tags: dict[Tile, Tag]) -> None:
        self.post.canvas.set_tags("pins", tags)
        self.post.canvas.set_area("pins", (), dots=tags)

    def ask_for_tile(self, gist: Callable[[Tile], Message], take: Callable[[Tile], object]) -> None:
        aim = Aim(lambda tile: MapIntent(None, [gist(tile)], effect=partial(take, tile)))
        prompt = translate("client", "Point at the tile, and click or press Enter.")
        self._pointer.take_aim(aim, prompt, self._pointer.cursor)
