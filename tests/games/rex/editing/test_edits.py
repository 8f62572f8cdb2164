import random
from collections import Counter

import pytest

from rexqt.core.editkit import Add, Change, Move, Remove, Subject
from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.core.text import BadInput
from rexqt.files.rules import load_rules, override
from rexqt.files.saves import read_save, read_summary, write_save
from rexqt.games.rex.commands import EndRound, GiveOrder, PauseOrder
from rexqt.games.rex.game import REX
from rexqt.games.rex.rules import economy
from rexqt.games.rex.state import Satellite
from rexqt.lab.replay import find_divergence
from rexqt.staff.orders import Follow
from tests.games.rex.scenes import Scene

KIT = REX.edit_kit
COAST = """
    .C0 .   .A0 .   .   .   .C1 . . .Cn
    .g  .   .   .A1 .   .   .   . . .
    ~   ~H0 ~   ~   ~   ~   ~   ~ ~ ~
    .   .   .C0 .   .   .   .   . . .
"""
HOME, ARMY, RIVAL_CITY, RIVAL, SHIP, PORT = 0, 2, 6, 13, 21, 32


@pytest.fixture
def match():
    return Scene(COAST, players=("human", "human")).match


def at(match, tile):
    (subject,) = (Subject(side.seat, side.board[tile]) for side in match.state.sides if tile in side.board)
    return subject


def piece(match, subject):
    return match.state.sides[subject.seat].piece(subject.piece)


def test_a_new_unit_is_whole_ready_and_seen_by_its_neighbours(match):
    tank = piece(match, match.edit(Add(0, "laser_tank", RIVAL + 1)))
    spec = match.rules.objects["laser_tank"]
    assert (tank.hits, tank.fuel, tank.moves) == (spec.hits, spec.fuel, spec.speed)
    assert match.state.sides[1].sightings[RIVAL + 1].kind == "laser_tank"


def test_cargo_moves_changes_sides_and_goes_with_its_carrier(match):
    army = match.edit(Add(0, "army", SHIP))
    match.edit(Move(at(match, SHIP), PORT))
    assert piece(match, army).tile == PORT
    port = match.edit(Change(at(match, PORT), "owner", 1))
    assert [unit.kind for unit in match.state.sides[1].units.values() if unit.tile == PORT] == [
        "hydro_porter",
        "army",
    ]
    match.edit(Remove(port))
    assert [unit.tile for unit in match.state.sides[1].units.values()] == [RIVAL]


def test_a_garrison_can_be_put_aboard_a_ship_in_port(match):
    ship = match.edit(Move(at(match, SHIP), PORT))
    army = match.edit(Add(0, "army", PORT))
    match.edit(Change(army, "inside", ship.piece))
    other = match.edit(Add(0, "army", PORT, ship.piece))
    assert piece(match, ship).holds == [army.piece, other.piece]


def test_a_rivals_marker_follows_a_change_and_goes_with_its_piece(match):
    match.edit(Change(at(match, RIVAL), "hits", 1))
    assert match.state.sides[0].sightings[RIVAL].hits == 1
    match.edit(Move(at(match, RIVAL), 38))
    assert RIVAL not in match.state.sides[0].sightings and not match.state.contacts[0]


def test_another_city_stands_in_for_a_headquarters_that_is_given_away(match):
    home = match.edit(Change(at(match, HOME), "owner", 1))
    assert (piece(match, home).kind, match.state.sides[0].sightings[HOME].owner) == ("city", 1)
    assert match.state.sides[0].headquarters == at(match, PORT).piece
    assert match.submit(EndRound()) is None


def test_lowering_a_level_drops_the_guards_that_needed_it(match):
    port = at(match, PORT)
    for key, value in (("aero", 3), ("guards", 4), ("aero", 1)):
        match.edit(Change(port, key, value))
    assert match.view(0).guards(piece(match, port)) == 3


def test_gains_and_losses_are_booked_as_edits(match):
    match.edit(Change(Subject(0), "credits", 40))
    match.edit(Change(Subject(0), "oil", 25))
    match.edit(Remove(at(match, ARMY)))
    record, fuel = match.state.sides[0].record, match.rules.objects["army"].fuel
    assert (record.ledger["edited"], record.units_lost) == ({"credits": -60, "oil": 5, "fuel": -fuel}, 0)


def test_a_satellite_in_orbit_is_moved_handed_over_and_removed(match):
    side = match.state.sides[0]
    kind = next(kind for kind, spec in match.rules.objects.items() if spec.orbits)
    id = side.next_id()
    side.satellites[id] = Satellite(id=id, owner=0, kind=kind, tile=5, hits=1, heading=(1, 0), charges=0)
    match.edit(Move(Subject(0, id), RIVAL))
    given = match.edit(Change(Subject(0, id), "owner", 1))
    assert match.state.sides[1].satellites[given.piece].tile == RIVAL
    match.edit(Remove(given))
    assert not any(side.satellites for side in match.state.sides)


def test_a_side_is_shown_only_what_it_knows(match):
    seen = {token.tile: token.subject for token in KIT.scene(match.rules, match.state, 0).tokens}
    assert seen[RIVAL] is None and RIVAL_CITY not in seen
    assert all(token.subject for token in KIT.scene(match.rules, match.state, None).tokens)


@pytest.mark.parametrize(
    ("edit", "refusal"),
    [
        (Add(0, "destroyer", 1), "cannot stand in the open on land"),
        (Add(0, "rail_transport", 1), "must stand on rail"),
        (Add(0, "destroyer", SHIP), "cannot carry"),
        (Add(0, "army", RIVAL_CITY), "belongs to Seat 1"),
        (Add(0, "city", 25), "on water"),
        (Add(0, "city", 1), "next to a city"),
        (Add(0, "city", 10), "bare ground"),
        (Add(0, "settlement", HOME), "a tile to itself"),
        (Add(0, "guard", 1), "cannot be given"),
        (Add(7, "army", 1), "no such side"),
        (Move(Subject(0, 2), 40), "off the map"),
        (Remove(Subject(0, 99)), "no such unit"),
        (Change(Subject(0, 2), "hits", 0), "Hits must be from 1 to"),
        (Change(Subject(0, 2), "hits", "many"), "cannot be changed"),
        (Change(Subject(0, 2), "name", "a\nb"), "printable"),
        (Change(Subject(0, 2), "owner", 9), "must be one of"),
        (Change(Subject(0, 1), "headquarters", False), "another city"),
    ],
)
def test_a_refused_edit_says_why_and_changes_nothing(match, edit, refusal):
    before = match.state_hash()
    with pytest.raises(BadInput, match=refusal):
        match.edit(edit)
    assert (match.state_hash(), match.journal.length, match.is_edited) == (before, 0, False)


def test_no_player_can_make_an_edit(match):
    edit = Change(Subject(0), "credits", 999)
    assert match.submit(edit) and REX.check(match.view(0), edit)
    assert match.state.sides[0].credits == 100


def test_rules_that_a_unit_does_not_fit_are_refused_by_name(match):
    with pytest.raises(BadInput, match=r"objects.army.fuel is 1, but Seat 0’s Army 2 has"):
        match.replace_rules(override(REX, match.rules, {"objects.army.fuel": 1}))


def test_a_log_with_edits_and_changes_of_rules_replays_after_a_save(match, tmp_path):
    for tax in (7, 11):
        match.replace_rules(override(REX, match.rules, {"cities.tax": tax}))
        match.edit(Add(1, "army", RIVAL_CITY))
        match.submit(EndRound())
    write_save(match, tmp_path / "a.rexsave")
    again = read_save(tmp_path / "a.rexsave")
    assert (find_divergence(again), again.rules.cities.tax) == (None, 11)
    assert again.is_edited and read_summary(tmp_path / "a.rexsave").is_edited


def random_edit(match, luck):
    rules, state = match.rules, match.state
    tokens = KIT.scene(rules, state, None).tokens
    token, other = luck.choice(tokens), luck.choice(tokens)
    tile = luck.choice(state.public.grid.within(other.tile, luck.choice([0, 1, 3])))
    seat = luck.choice([other.seat, luck.randrange(len(state.sides))])
    subject = token.subject if luck.random() < 0.9 else Subject(0)
    kind = luck.choice(["city", *[luck.choice(KIT.patterns(rules, state, seat)).kind] * 6])
    edits = [
        Remove(token.subject),
        *[Move(token.subject, tile), Add(seat, kind, tile, other.subject.piece)] * 3,
    ]
    for setting in KIT.settings(rules, state, subject):
        value = luck.choice(list(setting.choices or ()) or range(setting.least, setting.most + 1))
        edits.append(Change(subject, setting.key, {str: "Named", bool: True}.get(type(setting.value), value)))
    return luck.choice(edits)


def check_books_and_markers(match):
    for side, contacts in zip(match.state.sides, match.state.contacts, strict=True):
        total = Counter()
        for entries in side.record.ledger.values():
            total.update(entries)
        assert side.is_neutral or total == Counter(economy.holdings(side))
        assert contacts.keys() <= {
            each.key
            for rival in match.state.sides
            for each in (*rival.units.values(), *rival.cities.values())
        }
        assert all(base in side.units or base in side.cities for base in side.harvest.values())


def play_to(match, turn):
    while match.turn < turn and match.to_act is not None:
        match.call_bot()


def edit_at_random(seed, count):
    rules = load_rules(REX, None, [f"pooled={'true' if seed % 2 else 'false'}"])
    setup = Setup((Player("A", "normal"), Player("B", "random")), seed, 30, 24)
    match, luck = start_match(REX, rules, setup)[0], random.Random(seed)
    play_to(match, 6)
    trail = []
    while len(trail) < count:
        before = match.snapshot(), match.state_hash()
        edit = random_edit(match, luck)
        try:
            match.edit(edit)
        except BadInput as refusal:
            assert "unsound" not in str(refusal), edit
        else:
            trail.append((*before, edit))
            check_books_and_markers(match)
    edited = match.state_hash()
    for snapshot, former, _ in reversed(trail):
        match.go_back_to(snapshot)
        assert match.state_hash() == former
    assert not match.is_edited
    for *_, edit in trail:
        match.edit(edit)
    assert match.state_hash() == edited
    play_to(match, 11)
    check_books_and_markers(match)
    assert (REX.audit(rules, match.state), match.refused, find_divergence(match)) == (None, 0, None)


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_stay_sound_undo_redo_and_can_be_played_on(seed):
    edit_at_random(seed, 120)


@pytest.mark.parametrize("edit", [Move(Subject(0, 2), ARMY + 1), Change(Subject(0, 2), "owner", 1)])
def test_an_order_that_was_set_aside_is_dropped_with_the_rest(match, edit):
    for command in (GiveOrder(2, Follow(1)), PauseOrder(2)):
        assert match.submit(command) is None
    army = piece(match, match.edit(edit))
    assert (army.order, army.former) == (None, None)
