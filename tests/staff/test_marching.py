from dataclasses import dataclass

from rexqt.staff.marching import next_command


@dataclass
class Walker:
    """A marcher of no game, whose commands are words."""

    name: str
    way: list[int] | None
    can_step: bool = True
    is_stuck: bool = False
    on_arrival: str | None = None

    def route(self):
        return self.way

    def step(self, tile):
        return f"{self.name} steps to {tile}" if self.can_step else None

    def arrive(self):
        return self.on_arrival

    def is_blocked(self, tile):
        return self.is_stuck

    def halt(self, obstacle):
        return f"{self.name} halts: {obstacle}"


def test_the_first_marcher_that_can_move_takes_the_first_step_of_its_route():
    assert (
        next_command([Walker("a", [1], can_step=False), Walker("b", [4, 5]), Walker("c", [7])])
        == "b steps to 4"
    )


def test_a_marcher_with_no_route_halts_at_once():
    assert next_command([Walker("a", None), Walker("b", [4])]) == "a halts: no_route"


def test_a_blocked_marcher_halts_only_when_no_other_can_move():
    blocked = Walker("a", [1], can_step=False, is_stuck=True)
    assert next_command([blocked, Walker("b", [4])]) == "b steps to 4"
    assert next_command([blocked, Walker("b", [4], can_step=False)]) == "a halts: blocked"


def test_a_marcher_that_is_there_finishes_its_errand_or_stays_under_orders():
    assert next_command([Walker("a", []), Walker("b", [], on_arrival="b boards")]) == "b boards"
    assert next_command([Walker("a", [])]) is None
