from rexqt.files.designs import DESIGNS
from tests.client import dialogs
from tests.client.reading import mentions
from tests.client.tau_seti.admiral import solo


def test_buying_a_starter_adopts_it_and_one_undo_takes_back_both(admiral):
    admiral.play(solo())
    admiral.press("Return", "Down", "Return", "Return")
    side = admiral.view.side
    assert ([design.name for design in side.classes], len(side.ships), side.ru) == (["Tug"], 2, 4540)
    admiral.press("Ctrl+Z", "Ctrl+Z")
    assert not admiral.view.side.classes

    yard = admiral.front.yard
    admiral.click_row(yard.table, len(yard.table.rows) - 1)
    yard.count.setValue(17)
    assert not yard.buy.isEnabled()
    yard.count.setValue(2)
    admiral.push(yard.buy)
    assert [army.kind for army in admiral.view.side.armies.values()] == ["heavy_regular"] * 2


def test_a_design_is_tried_against_its_model_until_a_rival_is_chosen(admiral):
    def design(designer):
        dialogs.click_row(designer.shelf.table, 3)
        dialogs.click_row(designer.shelf.table, 0)
        assert designer.trial.rival.currentText() == "Frigate", "an unarmed model is no rival"
        dialogs.strike(designer.trial.rival, "Up")
        dialogs.click_row(designer.shelf.table, 3)
        assert designer.trial.rival.currentText() == "Raider"
        designer.reject()

    admiral.play(solo())
    admiral.press("Y", answers=[design])


def test_a_design_is_measured_tried_kept_and_made_a_class(admiral):
    name = "<b>x</b> & 用户"

    def design(designer):
        dialogs.click_row(designer.shelf.table, 2)
        dialogs.strike(designer.fitting.counts["eng"], "Up")
        assert [label.text() for label in designer.figures.values()] == ["11", "20", "245", "7.20", "1"]
        assert designer.portrait.outfit.engines == 3
        dialogs.strike(designer.trial.rival, "Up")
        assert "wins 100%" in designer.trial.result.text()
        dialogs.strike(designer.trial.rival, "Up")
        dialogs.strike(designer.trial.equal_cost, "Space")
        assert designer.trial.result.text().startswith("4 against 7")
        dialogs.type_over(designer.name, name)
        dialogs.push(designer.shelf.keep)
        dialogs.push(designer.add)

    admiral.play(solo())
    admiral.press("Y", answers=[design])
    admiral.press("Return")
    assert admiral.ship(1).design.name == name and admiral.sees(f"{name} 1 was launched")
    assert DESIGNS.read() == {name: {"rct": 1, "eng": 3, "pdf": 1, "srl": 1, "lrm": 5}}


def test_the_designer_says_what_is_wrong_with_the_library_and_leaves_it_alone(admiral):
    def pick_the_last(designer):
        dialogs.click_row(designer.shelf.table, len(designer.shelf.table.rows) - 1)
        assert "These rules do not allow Warper" in designer.shelf.trouble.text()
        designer.reject()

    def try_to_keep(designer):
        dialogs.type_over(designer.name, "Dart")
        dialogs.push(designer.shelf.keep)
        designer.reject()

    DESIGNS.keep("Warper", {"warp": 1})
    admiral.play(solo())
    admiral.press("Y", answers=[pick_the_last])
    DESIGNS.path.write_text("{half")
    admiral.press("Y", answers=[try_to_keep])
    assert mentions(admiral.dialogs.texts, "The library cannot be used", DESIGNS.path.name)
    assert DESIGNS.path.read_text() == "{half"
