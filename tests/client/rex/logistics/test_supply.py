from tests.client.dialogs import building
from tests.client.rex.yard import surveyed


def tags(person, name):
    shown = person.canvas.counter_layer.tags.get(name, {})
    return {tile: list(tag.parts) for tile, tag in shown.items()}


def test_the_overlay_marks_idle_deposits_stocks_and_what_a_job_lacks(person):
    scene = surveyed(".C0 .g .m . .o . . . .V0 .o . . . . .C0", rules={"pooled": False})
    scene.at(8).is_suspended, scene.side.contested = True, [scene.tile(2)]
    person.play(scene)
    person.click(14)
    person.press("P", answers=[building("Terra-Porter")])
    person.press("O")
    words = {tile: parts[0][1] for tile, parts in tags(person, "deposits").items()}
    assert words == {2: "contested", 4: "uncollected", 9: "suspended"}
    assert tags(person, "stocks")[0] == [("grain", "20"), ("mineral", "20"), ("oil", "20")]
    assert ("oil", "\N{MINUS SIGN}2") in tags(person, "wants")[14]
    person.press("O")
    assert not any(tags(person, name) for name in ("deposits", "stocks", "wants"))
