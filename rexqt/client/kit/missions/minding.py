"""Minding the missions that are under way: pausing, resuming and cancelling, and those in trouble."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rexqt.client.kit.agenda import MISSIONS
from rexqt.client.kit.missions import words
from rexqt.client.kit.missions.listing import MissionList
from rexqt.client.kit.needs import Need
from rexqt.client.notes import Urgency
from rexqt.core.text import Message, translate
from rexqt.staff.missions import conduct
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.plans import Mission, SetMission, mission_of
from rexqt.ui.actions import Action


class Minder:
    def __init__(
        self, listing: MissionList, forces_of: Callable[[Any], AnyForces], adjust: Callable[[int], object]
    ) -> None:
        """`adjust` opens the plan of the mission with that number."""
        self._post, self._list, self._forces_of, self._adjust = listing.post, listing, forces_of, adjust
        self._post.needs.add_source(self._needs)

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=MISSIONS, refusal=self._check_mission)
        title = translate("missions", "Adjust mission…")
        yield entry("adjust_mission", title, self._adjust_chosen, icon="rename")
        title, refusal = translate("missions", "Pause mission"), partial(self._check_switch, False)
        yield entry("pause_mission", title, self._switch, icon="suspend", refusal=refusal)
        title, refusal = translate("missions", "Resume mission"), partial(self._check_switch, True)
        yield entry("resume_mission", title, self._switch, icon="play", refusal=refusal)
        yield entry("cancel_mission", translate("missions", "Cancel mission"), self._cancel, icon="remove")

    def serving(self) -> int | None:
        selected = self._post.selected
        return None if selected is None else mission_of(self._post.view.side.missions, selected)

    def _chosen(self) -> tuple[int, Mission] | None:
        """The one selected in the list, or else that of the selected unit, or else the only one."""
        missions = self._post.view.side.missions if self._post.has_view else {}
        if not missions:
            return None
        only = next(iter(missions)) if len(missions) == 1 else None
        is_listed = self._list.isVisible() and not self._list.visibleRegion().isEmpty()
        numbers = (self._list.number if is_listed else None, self.serving(), only)
        return next(((n, missions[n]) for n in numbers if n is not None and n in missions), None)

    def _check_mission(self) -> Message | None:
        refusal: Message | None = self._post.desk.seat.check_turn()
        if refusal or self._chosen():
            return refusal
        return translate("missions", "Select a mission in the Missions list, or one of its units.")

    def _check_switch(self, is_paused: bool) -> Message | None:
        chosen = self._chosen()
        if (refusal := self._check_mission()) or not chosen or chosen[1].is_paused == is_paused:
            return refusal
        return (
            translate("missions", "It is running.") if is_paused else translate("missions", "It is paused.")
        )

    def _adjust_chosen(self) -> None:
        if chosen := self._chosen():
            self._adjust(chosen[0])

    def _switch(self) -> None:
        if chosen := self._chosen():
            forces = self._forces_of(self._post.view)
            self._post.do(conduct.resume(forces, *chosen) if chosen[1].is_paused else conduct.pause(*chosen))

    def _cancel(self) -> None:
        if chosen := self._chosen():
            self._post.do(SetMission(chosen[0], None))

    def _needs(self, view: Any) -> Iterator[Need]:
        for number, mission in view.side.missions.items():
            if mission.trouble or (mission.by_computer and mission.is_paused):
                yield Need(
                    Urgency.MISSION,
                    words.stoppage(self._forces_of(view), mission),
                    tile=mission.places[0],
                    topic=f"mission {number}",
                    details=(mission.trouble,),
                    run=partial(self._adjust, number),
                )
