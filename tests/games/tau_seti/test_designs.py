import pytest

from rexqt.games.tau_seti import designs
from tests.games.tau_seti.scenes import RULES, rules_with


@pytest.mark.parametrize(
    ("key", "figures"),
    [
        ("scout", (4, 7, 140, 13.71, 0)),
        ("tug", (7, 13, 230, 18.46, 0)),
        ("raider", (10, 18, 215, 5.33, 1)),
        ("frigate", (20, 29, 370, 6.62, 2)),
        ("troopship", (32, 50, 535, 5.76, 3)),
        ("dreadnought", (60, 107, 1100, 4.04, 5)),
    ],
)
def test_a_starter_class_has_its_size_mass_cost_maxa_and_capacity(key, figures):
    design = designs.starters(RULES)[key]
    asked = (designs.mass, designs.cost, designs.maxa, designs.capacity)
    assert (design.size, *(round(figure(RULES, design.modules), 2) for figure in asked)) == figures


def test_the_modules_have_the_originals_order_mass_and_cost():
    assert " ".join(f"{each.code} {each.mass}/{each.cost}" for each in RULES.modules.values()) == (
        "RCT 2/40 ENG 2/30 SCN 1/40 SHD 1/10 PDF 1/10 SRL 1/5 LRL 2/15 SRM 1/10 LRM 2/20 ARM 3/20"
    )


def test_a_g_bomb_has_mass_17_and_costs_140():
    modules = designs.bomb(RULES).modules
    assert (modules, designs.mass(RULES, modules), designs.cost(RULES, modules)) == (
        {"rct": 1, "arm": 5},
        17,
        140,
    )


def test_maxa_follows_the_thrust_option_and_needs_a_reactor():
    assert designs.maxa(rules_with("thrust=0"), {"rct": 1, "eng": 2}) == 2 * 3 * 6 / 6
    assert designs.maxa(RULES, {"eng": 2}) == designs.maxa(RULES, {}) == 0
