"""What governors' aims and reasons, and new units' orders, are called."""

from rexqt.core.text import Message, translate
from rexqt.staff.charters import Duty, Policy, Reason

POLICIES: dict[Policy | None, Message] = {
    None: translate("cities", "No governor"),
    "balanced": translate("cities", "Balanced"),
    "defend": translate("cities", "Defend"),
    "expand": translate("cities", "Expand"),
    "navy": translate("cities", "Navy"),
    "research": translate("cities", "Research"),
}

POLICY_TIPS: dict[Policy | None, Message] = {
    None: translate("cities", "You choose what the city builds."),
    "balanced": translate("cities", "Builds whatever the war most needs, as a computer player would."),
    "defend": translate("cities", "Builds for the safety of this city."),
    "expand": translate("cities", "Builds what finds and takes new cities."),
    "navy": translate("cities", "Builds ships. In a city with no way to the sea, it is balanced."),
    "research": translate("cities", "Has first call on money for research, and builds only fuel and guards."),
}

DUTIES: dict[Duty, Message] = {
    "ask": translate("cities", "Ask for orders"),
    "go": translate("cities", "Go to a rally point…"),
    "patrol": translate("cities", "Patrol to…"),
    "explore": translate("cities", "Explore"),
    "survey": translate("cities", "Survey round…"),
    "escort": translate("cities", "Escort…"),
    "sentry": translate("cities", "Stand sentry"),
    "defend": translate("cities", "Defend the city"),
    "fortify": translate("cities", "Dig in"),
    "load": translate("cities", "Wait for cargo"),
}

DOINGS: dict[Duty, Message] = {
    "ask": translate("cities", "ask for orders"),
    "go": translate("cities", "go to {object}"),
    "patrol": translate("cities", "patrol to {object}"),
    "explore": translate("cities", "explore"),
    "survey": translate("cities", "survey round {object}"),
    "escort": translate("cities", "escort {object}"),
    "sentry": translate("cities", "stand sentry"),
    "defend": translate("cities", "defend the city"),
    "fortify": translate("cities", "dig in"),
    "load": translate("cities", "wait for cargo"),
}

REASONS: dict[Reason, Message] = {
    "threat": translate("cities", "{subject}, because an enemy is near"),
    "garrison": translate("cities", "{subject}, to defend the city"),
    "fuel": translate("cities", "{subject}, because the city is short of fuel"),
    "scouts": translate("cities", "{subject}, because you have too few scouts"),
    "front": translate("cities", "{subject}, as the best value for the front"),
    "land": translate("cities", "{subject}, to take and hold more ground"),
    "ferry": translate("cities", "{subject}, to carry troops overseas"),
    "fleet": translate("cities", "{subject}, because the fleet has too few"),
    "air": translate("cities", "{subject}, because the air force has too few"),
    "retooling": translate("cities", "{subject} again, to save retooling"),
    "research": translate("cities", "Research in {subject}, as the cheapest level on offer"),
    "saving": translate("cities", "Nothing more, to save money and resources"),
    "enough": translate("cities", "Nothing more is needed now"),
    "overruled": translate("cities", "{subject}, by your order"),
}

ALL_TYPES = translate("cities", "All types")
