"""Buying, reinforcing, swapping and bluffing, and the templates."""

from rexqt.files.rosters import ROSTERS
from tests.client import dialogs
from tests.client.in_time.scenes import against_computer
from tests.client.reading import mentions, texts_in
from tests.games.in_time.scenes import Scene, at


def choosing(*pieces, kind=None, shows=""):
    def answer(dialog):
        if kind:
            dialogs.push(dialog.types[kind])
        for piece in pieces:
            dialogs.push(dialog.catalogue.adders[piece])
        assert shows in dialog.summary.text()
        dialogs.push(dialog.buttons.buttons()[0])

    return answer


def at_home(**more):
    scene = against_computer(Scene("0", **more))
    scene.city(23, 15).owner, scene.city(23, 15).is_supply = None, False
    return scene


def test_a_unit_is_priced_as_it_is_built_and_placed_by_a_click(person):
    scene = person.play(at_home(is_mustering=True))
    person.press(
        "B", answers=[choosing(*["spearmen"] * 4, *["archers"] * 3, kind="sdu", shows="23 of your 80 BP")]
    )
    person.click(9)
    assert person.was_told("within 3 hexes")
    person.click(2)
    assert [(unit.kind, len(unit.pieces)) for unit in scene.view().units_at(at(2))] == [("sdu", 7)]


def test_a_unit_is_bought_and_placed_by_keys_alone(person):
    def typing_five(dialog):
        dialogs.key("5")(dialog)
        assert "8 MP" in dialog.summary.text()
        dialogs.ENTER(dialog)

    scene = person.play(at_home(is_mustering=True))
    person.press("B", answers=[typing_five])
    person.press("Right", "Return")
    assert scene.view().units_at(at(1))[0].roster == ("spearmen",) * 5


def test_too_dear_a_roster_cannot_be_bought(person):
    def overspend(dialog):
        dialog.catalogue.counts["catapult"].setValue(12)
        assert not dialog.buttons.buttons()[0].isEnabled() and mentions(texts_in(dialog), "costs 86 BP")
        dialog.reject()

    person.play(at_home())
    person.press("B", answers=[overspend])


def test_a_camouflage_is_given_a_false_roster_that_can_be_changed(person):
    def showing(piece):
        return lambda dialog: (dialogs.button("Clear")(dialog), choosing(piece, piece)(dialog))

    scene = person.play(at_home())
    person.press("B", answers=[choosing("levy", kind="camouflage"), showing("horsemen")])
    (unit,) = scene.view().units_at(at(0))
    assert unit.false_roster == ("horsemen",) * 2
    person.press("L", answers=[showing("archers")])
    assert unit.false_roster == ("archers",) * 2


def test_a_unit_is_reinforced_and_swaps_a_piece(person):
    def give_the_second(dialog):
        dialogs.push(dialog.strips[0].buttons[1])
        dialogs.push(dialog.buttons.buttons()[0])

    scene = at_home()
    unit, other = scene.put(0, at(0)), scene.put(0, at(0))
    person.play(scene)
    person.order("reinforce", by="button", answers=[choosing("archers", shows="2 of 12")])
    person.press("P", answers=[give_the_second])
    assert (unit.roster, other.roster) == (("levy",), ("levy", "archers"))


def keeping(name):
    def answer(dialog):
        dialogs.push(dialog.catalogue.adders["horsemen"])
        dialogs.type_over(dialog.templates.name, name)
        dialogs.push(dialog.templates.keep)
        dialog.reject()

    return answer


def test_a_template_is_kept_on_disk_and_offered_only_in_its_era(person):
    def load(dialog):
        assert dialog.templates.choice.count() == 1
        dialogs.strike(dialog.templates.choice, "Down")
        dialogs.push(dialog.buttons.buttons()[0])

    ROSTERS.keep("Armour", {"tank": 3})
    scene = person.play(at_home())
    person.press("B", answers=[keeping("<b>Zvěd</b>")])
    assert ROSTERS.read() == {"Armour": {"tank": 3}, "<b>Zvěd</b>": {"horsemen": 1}}
    person.press("B", answers=[load])
    assert scene.view().units_at(at(0))[0].roster == ("horsemen",)


def test_a_damaged_file_of_templates_is_reported_and_left_alone(person):
    ROSTERS.path.parent.mkdir(parents=True, exist_ok=True)
    ROSTERS.path.write_text('{"format": 1, "rosters": {"a"')
    person.play(at_home())
    person.press("B", answers=[keeping("Scouts")])
    assert mentions(person.dialogs.texts, ROSTERS.path.name)
    assert ROSTERS.path.read_text() == '{"format": 1, "rosters": {"a"'
