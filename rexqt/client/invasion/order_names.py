"""What each order is called, and its key."""

from rexqt.core.text import translate

WORDING = {
    "move_to": (
        translate("invasion", "Go to"),
        "M",
        "move_to",
        translate("invasion", "Go to a hex by the quickest known way, however many turns it takes"),
    ),
    "move_all": (
        translate("invasion", "All go to"),
        "Shift+M",
        "move_to",
        translate("invasion", "Send it to a hex, with those in its stack that have no other orders"),
    ),
    "explore": (
        translate("invasion", "Explore"),
        "X",
        "explore",
        translate(
            "invasion", "Explore until it meets an enemy or a city to take. Aircraft refuel by themselves"
        ),
    ),
    "explore_all": (
        translate("invasion", "All explore"),
        "Shift+X",
        "explore",
        translate("invasion", "Send it exploring, with those in its stack that have no other orders"),
    ),
    "patrol": (
        translate("invasion", "Patrol"),
        "Z",
        "patrol",
        translate("invasion", "Patrol between here and another hex, until it sees an enemy"),
    ),
    "go_home": (
        translate("invasion", "Go home"),
        "R",
        "go_home",
        translate("invasion", "Go home: to the nearest city, or for an aircraft the nearest place to land"),
    ),
    "refit": (
        translate("invasion", "Refit"),
        "Shift+D",
        "repair",
        translate("invasion", "Go for repair or fuel, and then carry on with its order"),
    ),
    "sentry": (
        translate("invasion", "Sentry"),
        "S",
        "sentry",
        translate(
            "invasion", "Sentry: ask for no orders until an enemy comes; damaged in a city, until repaired"
        ),
    ),
    "sentry_all": (
        translate("invasion", "All sentry"),
        "Shift+S",
        "sentry",
        translate("invasion", "Put it on sentry, with those in its stack that have no other orders"),
    ),
    "fortify": (
        translate("invasion", "Fortify"),
        "D",
        "fortify",
        translate("invasion", "Fortify: dig in for a whole turn, and defend better until it moves"),
    ),
    "clear": (translate("invasion", "Clear orders"), "O", "clear", None),
    "load": (
        translate("invasion", "Load"),
        "L",
        "load",
        translate(
            "invasion", "Load: a ship takes its neighbours aboard each turn until full; others go aboard"
        ),
    ),
    "unload": (
        translate("invasion", "Unload"),
        "U",
        "unload",
        translate("invasion", "Unload: wake the cargo, to step ashore or take off"),
    ),
    "lay_mine": (
        translate("invasion", "Lay mine"),
        "I",
        "mine",
        translate("invasion", "Lay a mine in this hex, which takes a whole turn"),
    ),
    "clear_mine": (
        translate("invasion", "Clear mine"),
        "Shift+I",
        "sweep",
        translate("invasion", "Clear an enemy mine next to it, which takes a whole turn"),
    ),
    "airbase": (
        translate("invasion", "Build airbase"),
        "J",
        "airbase",
        translate("invasion", "Turn the unit into an airbase, for good"),
    ),
    "skip": (
        translate("invasion", "Skip"),
        "Space",
        "skip",
        translate("invasion", "Skip: end its move. An aircraft still burns fuel"),
    ),
    "wait": (
        translate("invasion", "Wait"),
        "W",
        "wait",
        translate("invasion", "Wait: send it to the back of the queue"),
    ),
    "advisor": (
        translate("invasion", "Advisor"),
        "A",
        "advisor",
        translate("invasion", "Ask the advisor for a move; ask again to carry it out"),
    ),
    "cycle": (
        translate("invasion", "Cycle stack"),
        "Q",
        "next",
        translate("invasion", "Select the next unit in this hex"),
    ),
    "rename": (translate("invasion", "Rename"), "F2", "rename", None),
}
"""By action: its title, key, icon and tip."""
