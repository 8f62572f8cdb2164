"""All that `normal` carries from one call to the next. It is saved with the game, even in mid-round."""

from typing import ClassVar, Literal

from msgspec import Struct, field

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal.doctrines import Doctrine
from rexqt.games.rex.ai.normal.skills import EASY, HARD, NORMAL, Skills
from rexqt.games.rex.commands import Command
from rexqt.games.rex.state import Stock
from rexqt.staff.dockets import Docket
from rexqt.staff.missions.plans import Supply
from rexqt.staff.orders import AnyDuty

Job = Literal[
    "tidy",
    "review",
    "defend",
    "raid",
    "canvass",
    "muster",
    "orbit",
    "move",
    "govern",
    "research",
    "build",
    "trade",
]
Script = list[Command]
"""Commands to give in order, for as long as they are allowed and nothing new is sighted."""


class Task(Struct, array_like=True):
    job: Job
    subject: int = 0
    """The tile or the piece that the job is about."""
    tries: int = 0


class Lapse(Struct):
    """An order that the staff has given up, which is not to be given again `until` after that turn."""

    unit: PieceId
    order: AnyDuty | Supply
    until: int


class Landing(Struct, frozen=True):
    beach: Tile
    berth: Tile
    """Beside the beach, where the porter should stand to unload."""
    turns_ashore: int
    """From there until the troops can fire."""


class Convoy(Struct):
    """A porter, and the troops that it takes from a city to a campaign."""

    porter: PieceId
    port: Tile
    passengers: list[PieceId]
    sails_by: int
    """The turn after which it waits for nobody."""
    crossing: int
    """Turns from the port until its troops can fire."""
    has_sailed: bool = False
    berths_taken: list[Tile] = []
    """By the other porters of a combined landing."""
    landing: Landing | None = None
    """As last worked out."""
    stopped_in: int = 0
    """The turn in which the staff last stopped its ferry."""


class Campaign(Struct):
    """An attack on one city."""

    target: Tile
    troops: list[PieceId] = []
    """Those that make their own way there."""
    convoys: list[Convoy] = []
    deadline: int = 0
    pace: int = 0
    """Turns that the main body still needs. Whoever is quicker waits for it."""
    due: int = 0
    """The turn by which the force should have gathered."""
    is_storming: bool = False
    lands_by: int = 0
    """The turn after which porters off the shore wait for nobody; 0 until one is there."""
    holds_landing: bool = False

    @property
    def members(self) -> list[PieceId]:
        return self.troops + [id for convoy in self.convoys for id in (convoy.porter, *convoy.passengers)]


class Draft(Struct):
    """A force being raised, a few units a call."""

    campaign: Campaign
    lacking: float
    """The strength still to be found."""
    unasked: list[PieceId]
    """Free fighters, the nearest last."""
    porters: list[PieceId]
    """Free porters, the nearest last."""
    need_a_lift: list[PieceId] = []
    turns: int = 0
    """How long the slowest recruit will take."""


class Haul(Struct):
    """A porter's load, from a base that can spare it to a city that wants it."""

    source: PieceId
    sink: PieceId
    goods: Stock
    takes_depot: bool
    is_loaded: bool = False


class Memory(Struct):
    skills: ClassVar[Skills] = NORMAL
    """They go with the class, so they are not saved."""

    cup: Cup
    turn: int = 0
    """The turn that the agenda is for."""
    agenda: list[Task] = []
    """What is left of the round, the next task last."""
    script: Script = []
    enemies_known: int = 0
    """How many were in sight or marked when the script was written."""
    docket: Docket = field(default_factory=Docket)
    """Whom the staff moves once the script is done."""
    lapses: list[Lapse] = []
    missions: list[int] = []
    """The numbers of those that it has drawn up. Any others are a person's."""

    chart: bytes = b""
    """The map by which routes are planned: see `charts`."""
    stations: list[Tile] = []
    """Where units fill up: cities, and depots in the open."""
    prospects: list[Tile] = []
    """The enemy cities next in line, the most inviting first."""

    campaigns: list[Campaign] = []
    draft: Draft | None = None
    setbacks: dict[Tile, int] = {}
    """How often an attack on each city has failed."""
    awaiting_lift: dict[Tile, int] = {}
    """By prospect, the weight of the troops that would have gone if there had been porters."""

    posts: dict[PieceId, Tile] = {}
    """The city at which each fighter in reserve waits."""
    defenders: list[PieceId] = []
    """Those called to a threatened city this round."""
    errands: dict[PieceId, Tile] = {}
    """Where a scout is sent to look, or each porter to leave a depot."""
    visited: dict[Tile, int] = {}
    """The turn in which a scout was last sent to each place."""
    stranded: dict[PieceId, int] = {}
    """The turn since which each unit has been out of reach of fuel."""
    overflown: int | None = None
    """The turn in which it last saw an enemy satellite."""

    balances: dict[PieceId, Stock] = {}
    """Unpooled, what each base can spare this round, or as a negative amount wants."""
    hauls: dict[PieceId, Haul] = {}
    """By porter."""
    sites: list[Tile] = []
    """Places worth settling."""
    settling: dict[PieceId, Tile] = {}
    """The site that each settler is bound for."""
    attending: dict[PieceId, Tile] = {}
    """The target of the campaign that each repair unit follows."""
    doctrine: Doctrine = Doctrine()
    raids: dict[PieceId, Tile] = {}
    """Where each raider's prey was last seen."""

    def campaign_of(self, unit: PieceId) -> Campaign | None:
        for campaign in self.campaigns:
            if unit in campaign.troops or (campaign.convoys and unit in campaign.members):
                return campaign
        return None

    def campaign_at(self, target: Tile) -> Campaign | None:
        return next((campaign for campaign in self.campaigns if campaign.target == target), None)


class EasyMemory(Memory):
    skills: ClassVar[Skills] = EASY


class HardMemory(Memory):
    skills: ClassVar[Skills] = HARD
