"""Duties in the player's words and signs."""

from rexqt.staff.orders import Circuit, Escort, Explore, Paused, Refit, Survey, Waypoints

DUTY_BADGES: dict[type, str] = {
    Explore: "explore",
    Survey: "survey",
    Waypoints: "move_to",
    Circuit: "patrol",
    Escort: "follow",
    Refit: "refuel",
    Paused: "suspend",
}
