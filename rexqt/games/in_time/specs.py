"""The types of piece and of unit. Rules, bots and panels ask about these columns, never a type's name."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from rexqt.core.tables import Name, Percent, Picture, Range, Table

Era = Literal["ancient", "gunpowder", "world_war", "modern", "alien"]
ERAS: tuple[Era, ...] = get_args(Era)

Category = Literal["light", "heavy", "fast"]
CATEGORIES: tuple[Category, ...] = get_args(Category)

PieceKind = Annotated[str, Meta(extra={"names": "pieces"})]
UnitKind = Annotated[str, Meta(extra={"names": "units"})]


class Band(Table, frozen=True):
    three: Annotated[Range, Meta(description="The longest range for 3 damage; 0 for none")] = 0
    two: Annotated[Range, Meta(description="The longest range for 2 damage; 0 for none")] = 0
    one: Annotated[Range, Meta(description="The longest range for 1 damage; 0 for none")] = 0

    @property
    def reach(self) -> int:
        return max(self.three, self.two, self.one)

    def damage(self, distance: int) -> int:
        """The best that reaches."""
        return 3 if distance <= self.three else 2 if distance <= self.two else int(distance <= self.one)


class PieceSpec(Table, frozen=True):
    name: Name
    picture: Picture
    era: Annotated[Era, Meta(description="The era in which it is sold")]
    category: Annotated[Category, Meta(title="Class", description="What it counts as when it is fired on")]
    cost: Annotated[int, Meta(ge=1, le=1000, description="Buy points, and the score for destroying it")]
    move: Annotated[Range, Meta(description="Movement points on a field")]
    vs_light: Annotated[Band, Meta(description="Its ranges against light pieces")]
    vs_heavy: Annotated[Band, Meta(description="Its ranges against heavy pieces")]
    vs_fast: Annotated[Band, Meta(description="Its ranges against fast pieces")]
    miss_from: Annotated[Range, Meta(description="The range from which it can miss")] = 0
    miss: Annotated[Percent, Meta(description="The chance that it then misses")] = 0
    artillery: Annotated[bool, Meta(description="It splashes, and needs no line of fire")] = False
    allowed: Annotated[bool, Meta(description="It can be bought")] = True

    @property
    def reach(self) -> int:
        return max(self.vs_light.reach, self.vs_heavy.reach, self.vs_fast.reach)

    def band(self, category: Category) -> Band:
        return (
            self.vs_light if category == "light" else self.vs_heavy if category == "heavy" else self.vs_fast
        )


class UnitSpec(Table, frozen=True):
    name: Name
    picture: Picture
    price: Annotated[int, Meta(ge=1, le=1000, description="Buy points, without its pieces")]
    holds: Annotated[int, Meta(ge=0, le=24, description="The most pieces. With none it cannot fight")]
    move: Annotated[int, Meta(ge=1, le=50, description="Movement points")]
    sight: Annotated[int, Meta(ge=1, le=20, description="Hexes within which it has basic sight")]
    detail: Annotated[int, Meta(ge=0, le=20, description="Hexes within which it has detailed sight")] = 0
    slowing: Annotated[Range, Meta(description="Movement points lost for each further load of pieces")] = 0
    piece_price: Annotated[
        int, Meta(ge=1, le=1000, description="Percent of their cost that its pieces are bought for")
    ] = 100
    captures: Annotated[bool, Meta(description="It takes cities, and keeps a side with none in play")] = False
    replenishes: Annotated[bool, Meta(description="It heals, buys pieces and swaps them")] = True
    looks_like: Annotated[UnitKind | None, Meta(description="The type that rivals take it for")] = None
    bluffs: Annotated[bool, Meta(description="It shows a false roster until its first battle")] = False
    command: Annotated[Range, Meta(description="Hexes within which it helps cities and attacks")] = 0
    allowed: Annotated[bool, Meta(description="It can be bought")] = True
