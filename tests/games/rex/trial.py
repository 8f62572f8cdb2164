"""Imperium Rex in the conformance suite."""

from tests.games.rex import disguises
from tests.games.trial import Trial

TRIAL = Trial(
    rules={
        "start.stock": {"grain": 500, "mineral": 500, "oil": 500, "credits": 5000},
        "start.neighbour_nearest": 4,
        "start.neighbour_farthest": 6,
        "world.distance": 3,
        "world.quotas": [
            {"area": 720, "each_deposit": 9, "inland_cities": 3, "coastal_cities": 3, "island_cities": 1}
        ],
        "research.wait": [2, 3, 4, 5],
        "neutral.difficulties.standard.build_time_factor": 1,
        "neutral.raids_after_turn": 5,
    },
    size=(30, 24),
    turns=24,
    disguise=disguises.disguise,
    disguise_out_of_sight=disguises.disguise_out_of_sight,
    previews=disguises.previews,
    fighters=lambda rules: rules.objects,
)
