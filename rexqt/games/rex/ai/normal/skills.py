"""All that tells `easy`, `normal` and `hard` apart. Each has the same fog, prices and rules."""

from msgspec import Struct


class Skills(Struct, frozen=True, kw_only=True):
    """The defaults are `normal`'s."""

    most_campaigns: int | None = None
    margin: float = 1.4
    """How much stronger than a city's defence a force must be to set out."""
    surplus: float = 1.25
    """A campaign takes up to this much of what it needs, when there are troops to spare."""
    longest_march: int = 14
    """In turns. A unit that would take longer joins a campaign only if no other is under way."""
    times_attacks: bool = True
    """Whether the quick wait for the slow."""
    focuses_fire: bool = True
    """Otherwise each unit shoots at the nearest enemy."""
    raids: bool = False
    """Whether it sees when a city can be taken at a stroke, and goes for a rival's supplies."""
    times_landings: bool = False
    """Whether porters wait for each other and for their escorts."""
    reads_threats: bool = False
    """Otherwise it minds only the enemies who are already at a city's gates."""
    draws_doctrine: bool = False

    weighs_types: bool = True
    """Otherwise it builds the cheapest fighters that can get to the war."""
    haste: float = 1
    """How much speed and freedom of ground count for in that choice, as a power."""
    second_best: float = 0.7
    """A type with less than this share of the merit of a city's best is built only out of plenty."""
    reserves: float = 1.4
    """It stops building a type when so many times the needs of a campaign stand idle."""
    rear_guards: int = 3
    """In a city that is far from any enemy's."""
    fears_neutrals: bool = True
    """Otherwise only a rival's city nearby puts one in the front line."""
    expands_first: bool = False
    """Whether guards, settlers and more scouts wait while there are cities to be had cheaply."""

    research_delay: int = 0
    """Turns for which it overlooks a level that is ready."""
    arms_race: int = 1
    """It will pay this many times as much for a level that leads to the best fighter, to have it first."""
    glut: int = 60
    """The stock above which it sells a resource."""


EASY = Skills(
    most_campaigns=1, times_attacks=False, focuses_fire=False, weighs_types=False, research_delay=10
)
NORMAL = Skills()
HARD = Skills(
    margin=1.1,
    surplus=2.0,
    second_best=0.3,
    reserves=3,
    rear_guards=2,
    glut=25,
    raids=True,
    fears_neutrals=False,
    expands_first=True,
    longest_march=10,
    haste=1.65,
    arms_race=3,
    times_landings=True,
    reads_threats=True,
    draws_doctrine=True,
)
