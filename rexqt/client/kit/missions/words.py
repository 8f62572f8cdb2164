"""Missions in words: their names, their state and their reports."""

from rexqt.client.kit.places import coordinates
from rexqt.client.notes import Note, Urgency
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.staff.missions import book
from rexqt.staff.missions.forces import AnyForces, Role, present
from rexqt.staff.missions.plans import (
    Ferry,
    Mission,
    MissionNews,
    Operation,
    Report,
    Stage,
    Supply,
    Trouble,
    mission_of,
)
from rexqt.ui.theme import Tone

ROLES: dict[Role, Message] = {
    "troops": translate("missions", "Troops"),
    "transport": translate("missions", "Transport"),
    "escort": translate("missions", "Escort"),
    "fuel": translate("missions", "Fuel"),
    "air": translate("missions", "Aircraft"),
}
_STAGES: dict[Stage, Message] = {
    "muster": translate("missions", "Mustering"),
    "board": translate("missions", "Boarding"),
    "sail": translate("missions", "At sea"),
    "land": translate("missions", "Landing"),
    "assault": translate("missions", "Assaulting"),
}
TROUBLES: dict[Trouble, Message] = {
    "no_way": translate("missions", "no way on is known"),
    "blocked": translate("missions", "the way is blocked"),
    "no_fuel": translate("missions", "there is too little fuel to go on, and none in reach"),
    "no_ships": translate("missions", "it has no ship with room"),
    "no_beach": translate("missions", "there is no beach left to land on"),
    "overdue": translate("missions", "it is far behind its timetable"),
    "too_weak": translate("missions", "the odds have collapsed"),
    "source_dry": translate("missions", "its source has none to spare, and none is coming"),
    "source_lost": translate("missions", "its source is lost"),
    "no_carriers": translate("missions", "it has no carrier left"),
    "no_room": translate("missions", "a carrier is full of other cargo"),
    "no_containers": translate("missions", "you have too many units to pack another container"),
}
REPORTS: dict[Report, tuple[Message, Tone | None]] = {
    "muster": (translate("missions", "{mission}: the forces are mustering."), None),
    "board": (translate("missions", "{mission}: the troops are going aboard."), None),
    "sail": (translate("missions", "{mission}: all are aboard, and the convoy has sailed."), None),
    "land": (translate("missions", "{mission}: the convoy has reached its beach."), None),
    "assault": (translate("missions", "{mission}: the assault has begun."), None),
    "taken": (translate("missions", "{mission}: the city is yours. Its units stay to hold it."), "good"),
    "another_crossing": (translate("missions", "{mission}: the ships go back for more troops."), None),
    "onward": (translate("missions", "{mission}: the troops press on to this city next."), None),
    "failed": (translate("missions", "{mission}: it has failed, for no troops are left."), "danger"),
    "gone": (translate("missions", "{mission}: called off, for the city is no more."), "warning"),
    "goal_lost": (translate("missions", "{mission}: called off, for the place is lost."), "warning"),
    "carrier_lost": (translate("missions", "{mission}: a carrier is lost. The others go on."), "warning"),
    "losses": (translate("missions", "{mission}: going on after losses."), "muted"),
    "left_behind": (translate("missions", "{mission}: {unit} cannot keep up, and has left it."), "warning"),
    "new_beach": (
        translate("missions", "{mission}: the beach is blocked, and another is chosen."),
        "warning",
    ),
    "new_owner": (translate("missions", "{mission}: the city has changed hands. It goes on."), "warning"),
    "stranded": (translate("missions", "{mission}: {unit} cannot go on, and needs orders."), "warning"),
}


def spot(forces: AnyForces, tile: Tile) -> str:
    """A place with no name goes by its coordinates."""
    name = forces.objectives[tile].name if tile in forces.objectives else forces.home_name(tile)
    return name or f"({coordinates(forces.grid, tile)})"


def title(forces: AnyForces, mission: Mission, name: str = "") -> Message:
    """`name` is that of its chief place, if that may be gone from the map."""
    if isinstance(mission, Ferry):
        first, second = (spot(forces, pier) for pier in mission.piers)
        return translate("missions", "Ferry {first} – {second}").format(first=first, second=second)
    name = name or book.name_of(forces, mission) or spot(forces, mission.places[0])
    if isinstance(mission, Supply):
        is_fuel = mission.cargo == "fuel"
        text = (
            translate("missions", "Fuel for {place}")
            if is_fuel
            else translate("missions", "Supplies for {place}")
        )
        return text.format(place=name)
    return translate("missions", "Operation {city}").format(city=name)


def state(forces: AnyForces, mission: Mission) -> Message:
    if mission.trouble:
        return translate("missions", "Stopped: {why}").format(why=_why(forces, mission, mission.trouble))
    if mission.is_paused:
        return translate("missions", "Paused")
    if isinstance(mission, Operation):
        return translate("missions", "Taken") if forces.is_shelter(mission.target) else _STAGES[mission.stage]
    if isinstance(mission, Supply):
        carriers = present(forces, mission.units)
        if any(unit.holds for unit in carriers):
            return translate("missions", "Delivering")
        is_back = all(unit.tile == mission.source for unit in carriers)
        text = (
            translate("missions", "Waiting in {source}")
            if is_back
            else translate("missions", "Going to {source}")
        )
        return text.format(source=spot(forces, mission.source))
    if not present(forces, mission.units):
        return translate("missions", "Stopped: {why}").format(why=TROUBLES["no_ships"])
    riders = present(forces, [passenger.unit for passenger in mission.passengers])
    if not riders:
        return translate("missions", "Waiting for troops")
    aboard = sum(forces.carrier(unit) is not None for unit in riders)
    text = translate("missions", "{aboard} aboard, {waiting} to fetch")
    return text.format(aboard=aboard, waiting=len(riders) - aboard)


def strength(forces: AnyForces, mission: Mission) -> Message:
    if isinstance(mission, Supply):
        return translate("missions", "%n carriers", None, len(present(forces, mission.units)))
    troops, ships, escorts, depots, planes = (len(present(forces, mission.units, role)) for role in ROLES)
    parts = (
        translate("missions", "%n carriers", None, len(present(forces, mission.units, "porter"))),
        translate("missions", "%n land units", None, troops),
        translate("missions", "%n transports", None, ships),
        translate("missions", "%n escorts", None, escorts),
        translate("missions", "%n depots", None, depots),
        translate("missions", "%n aircraft", None, planes),
    )
    return listed([part for part in parts if part.count] or [translate("missions", "no units")])


def prospect(percent: int, arrival: int) -> Message:
    return translate("missions", "Odds {percent}%, attacks on turn {turn}").format(
        percent=percent, turn=arrival
    )


def stoppage(forces: AnyForces, mission: Mission) -> Message:
    if mission.trouble is None:
        text = translate("missions", "{mission}, which a computer began, is paused.")
        return text.format(mission=title(forces, mission))
    text = translate("missions", "{mission} has stopped: {why}.")
    return text.format(mission=title(forces, mission), why=_why(forces, mission, mission.trouble))


def _why(forces: AnyForces, mission: Mission, trouble: Trouble) -> Message:
    """A ferry may lose its last ship after it has stopped for something else."""
    is_shipless = isinstance(mission, Ferry) and not present(forces, mission.units)
    return TROUBLES["no_ships" if is_shipless else trouble]


def describe(forces: AnyForces, news: MissionNews) -> Note:
    mission, unit = news.mission, None if news.about is None else forces.units.get(news.about)
    tile = unit.tile if unit else _scene_of(mission, news.report)
    if mission.trouble and mission.trouble == news.report:
        text = stoppage(forces, mission)
        if unit:
            text = translate("missions", "{news} See {unit}.").format(news=text, unit=forces.title(unit))
        return Note(text, tile, "warning", is_headline=True, is_bold=True)
    text, tone = REPORTS.get(news.report, (verbatim(""), None))
    who = forces.title(unit) if unit else translate("missions", "a unit")
    text, is_big = text.format(mission=title(forces, mission, news.name), unit=who), tone != "muted"
    if news.why:
        text = translate("missions", "{news} The cause: {why}.").format(news=text, why=TROUBLES[news.why])
    note = Note(text, tile, tone, is_headline=is_big, is_bold=is_big)
    if news.report == "taken":
        call = translate("missions", "An operation has succeeded")
        return note._replace(urgency=Urgency.MISSION, call=call)
    if news.report in ("failed", "gone", "goal_lost", "carrier_lost"):
        return note._replace(urgency=Urgency.MISSION)
    return note._replace(urgency=Urgency.STOPPED, piece=unit.id) if unit else note


def _scene_of(mission: Mission, report: Report) -> Tile:
    if isinstance(mission, Operation) and report in ("muster", "board", "sail"):
        return mission.rendezvous
    return mission.places[-1 if report in ("land", "new_beach", "another_crossing") else 0]


def service(forces: AnyForces, id: PieceId) -> Message | None:
    """What a unit on a mission is doing."""
    number = mission_of(forces.missions, id)
    if number is None:
        return None
    mission = forces.missions[number]
    text = (
        translate("missions", "with {mission}, which is paused")
        if mission.is_paused
        else translate("missions", "with {mission}")
    )
    return text.format(mission=title(forces, mission))
