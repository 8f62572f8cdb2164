from tests.client.dialogs import ENTER, ESCAPE, building, button, strike, type_over
from tests.client.reading import mentions
from tests.client.rex.yard import surveyed
from tests.games.rex.scenes import skirmish

UNPOOLED = {"pooled": False}


def packing(**amounts):
    def answer(dialog):
        for resource, field in dialog.amounts.items():
            type_over(field, str(amounts.get(resource, 0)))
        strike(field, "Return")

    return answer


def test_a_porter_hauls_containers_that_start_a_waiting_job(person):
    scene = skirmish(".C0 . .C0", rules=UNPOOLED)
    porter, town = scene.add(scene.at(0), "terra_porter"), scene.at(2)
    person.play(scene)
    person.click(2)
    person.press("P", answers=[building("Army")])
    assert person.sees("Town 2 lacks", "hauled") and person.sees("Its jobs wait for 2 grain, 1 mineral")
    person.press("N")
    person.order("pack", by="button", answers=[packing(grain=4, mineral=3, oil=1)])
    assert [box.stock for box in scene.view.contents(porter)] == [
        {"grain": 4, "mineral": 1, "oil": 0},
        {"grain": 0, "mineral": 2, "oil": 1},
    ]
    assert person.front.top_bar.figures["grain"].label.text() == "20"
    person.right_click(2)
    person.click(2)
    person.push(person.front.city_panel.store.unpack)
    assert town.lines["terra"].job.is_paid and not porter.holds
    assert person.was_told("Town 2 received 4 grain, 3 mineral, 1 oil")


def test_the_pack_dialog_opens_on_what_another_city_lacks(person):
    scene = skirmish(".C0 . .C0", rules=UNPOOLED)
    person.play(scene)
    person.click(2)
    person.press("P", answers=[building("Terra-Porter")])
    person.click(0)
    person.order("pack", answers=[ENTER])
    assert [box.stock for box in scene.view.contents(scene.at(0))] == [{"grain": 1, "mineral": 2, "oil": 2}]


def test_a_porter_is_filled_by_one_button_and_emptied_by_one_key(person):
    scene = skirmish(".C0 . .", rules=UNPOOLED)
    porter = scene.add(scene.at(0), "hydro_porter")
    person.play(scene)
    person.order("pack", answers=[lambda dialog: (button("Fill")(dialog), button("Pack")(dialog))])
    assert (len(porter.holds), sum(scene.at(0).stock.values())) == (4, 40)
    person.order("unpack")
    assert (len(porter.holds), sum(scene.at(0).stock.values())) == (0, 60)


def test_a_container_that_does_not_fit_stays_packed_and_says_why(person):
    scene = skirmish(".C0 . . .V0", rules=UNPOOLED)
    town = scene.at(3)
    town.stock["oil"] = 44
    for _ in range(2):
        scene.add(town, "resource_container", stock={"oil": 5})
    person.play(scene)
    person.click(3)
    person.order("unpack", by="button")
    assert (town.stock["oil"], len(town.holds)) == (49, 1) and person.was_told("no room")


def test_a_pooled_game_offers_no_hauling(person):
    person.play(skirmish(".C0 . ."))
    assert not person.front.city_panel.store.isVisible()
    person.press("Ctrl+6")
    assert not person.window.commands["pack"].isVisible() and not person.front.economy.bases.rows
    person.press("Shift+F1", answers=[ESCAPE])
    assert "Shift+F" in person.dialogs.texts and "Shift+P" not in person.dialogs.texts


def test_the_income_shown_is_what_comes_when_one_base_is_full(person):
    scene = surveyed(".C0 .o . . . . . .V0 .o", rules=UNPOOLED)
    scene.at(7).stock["oil"] = 50
    person.play(scene)
    oil = person.front.top_bar.figures["oil"]
    assert person.sees("70 in stock, +1 a turn", within=person.front.top_bar) and person.sees("is full")
    person.end_turn()
    assert oil.label.text() == "71"


def test_a_figure_typed_into_the_pack_dialog_replaces_the_suggestion(person):
    scene = person.play(skirmish(".C0 . .", rules=UNPOOLED))

    def answer(dialog):
        strike(dialog.focusWidget(), "3")
        strike(dialog.focusWidget(), "Return")

    person.order("pack", answers=[answer])
    assert sum(box.stock["grain"] for box in scene.view.contents(scene.at(0))) == 3


def test_a_porter_that_brings_containers_into_a_base_stays_selected_to_unpack(person):
    scene = skirmish(".C0 . .A0", rules=UNPOOLED)
    porter = scene.put("terra_porter", 1)
    scene.add(porter, "resource_container", stock={"oil": 5})
    person.play(scene)
    person.click(1)
    person.right_click(0)
    assert person.selected is porter and person.was_told("unpack")
    person.order("unpack")
    assert not porter.holds


def test_the_opening_card_speaks_of_hauling(person):
    person.play(skirmish(".C0 . .", rules=UNPOOLED))
    person.choose("story")
    assert mentions(person.card, "Haul")
