"""The summaries: ships, classes, armies, bases and the battle log."""

from collections.abc import Iterator

from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.tau_seti import news, phrases, pictures
from rexqt.client.tau_seti.post import Base, Post, tile_at
from rexqt.core.text import Message, translate, verbatim
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti import events as seen
from rexqt.games.tau_seti.flags import FLAG_MEANINGS, flags
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.games.tau_seti.space import address, course
from rexqt.games.tau_seti.view import View
from rexqt.ui.cells import Cell
from rexqt.ui.numbers import figure
from rexqt.ui.tables import Row
from rexqt.ui.words import say, sentence, worded

_SHIP_COLUMNS = {
    translate("tau_seti", "#"): translate("tau_seti", "The ship’s number"),
    translate("tau_seti", "Class"): translate("tau_seti", "Its class"),
    translate("tau_seti", "Address"): translate(
        "tau_seti", "Row and column of its quadrant, sector and location"
    ),
    translate("tau_seti", "Crs"): translate("tau_seti", "Course: 000 is up and 090 is right"),
    translate("tau_seti", "Spd"): translate("tau_seti", "Speed, in locations a turn"),
    translate("tau_seti", "Arm"): translate("tau_seti", "Armies aboard"),
    translate("tau_seti", "TM"): translate("tau_seti", "Total modules"),
    translate("tau_seti", "DM"): translate("tau_seti", "Damaged modules"),
    translate("tau_seti", "DE"): translate("tau_seti", "The quadrant of its destination"),
    translate("tau_seti", "OK"): translate("tau_seti", "Whether it has a working reactor"),
    translate("tau_seti", "Emy"): translate("tau_seti", "Whether an enemy is in range of its weapons"),
    translate("tau_seti", "W"): translate("tau_seti", "Whether it has an order to fire"),
    translate("tau_seti", "Mov"): translate("tau_seti", "Its move order: MVT, ACC, STP or FLL"),
    translate("tau_seti", "Rep"): translate("tau_seti", "Whether it is being repaired"),
    translate("tau_seti", "Tar"): translate("tau_seti", "Its mark"),
    translate("tau_seti", "Flags"): translate("tau_seti", "Point at a row for what its flags mean"),
}
_MOVE_FLAGS = ("MVT", "ACC", "STP", "FLL")


def _yes(is_so: bool) -> str:
    return say(translate("tau_seti", "Y") if is_so else translate("tau_seti", "N"))


def _ship_row(view: View, ship: Ship) -> Row:
    raised = flags(view, ship)
    cells: list[Cell] = [ship.id, ship.design.name, address(ship.location), f"{course(ship.velocity):03}"]
    cells += [figure(ship.speed, ".1f"), len(ship.armies), ship.size, ship.damaged]
    cells += [address(ship.destination)[:2] if ship.destination else ""]
    cells += [_yes("RCT" not in raised), _yes("EMY" in raised), _yes("WPN" in raised)]
    cells += [next((flag for flag in raised if flag in _MOVE_FLAGS), ""), _yes("RPR" in raised)]
    cells += [view.mark_on(ship.tag) or "", " ".join(raised)]
    tip = "\n".join([view.title(ship), *(f"{flag}: {say(FLAG_MEANINGS[flag])}" for flag in raised)])
    tone = "danger" if {"RCT", "DNG"} & set(raised) else "warning" if ship.damaged else None
    return Row(Lead("ship", ship.id), cells, pictures.ship_icon(view, ship), tone, tip)


def _contact_rows(view: View) -> Iterator[Row]:
    for number, look in view.side.contacts.items():
        cells: list[Cell] = [number, look.name, address(look.location), f"{course(look.velocity):03}"]
        cells += [
            figure(look.speed, ".1f"),
            look.size,
            look.size - look.undamaged,
            view.mark_on(look.tag) or "",
        ]
        yield Row(Lead(number, tile=tile_at(look.location)), cells, pictures.look_icon(view, look))


class ShipList(Listing[Post]):
    name, title, key = "ships", translate("tau_seti", "Ships"), "F2"

    def __init__(self, post: Post) -> None:
        columns = list(_SHIP_COLUMNS)
        own = Table(
            translate("tau_seti", "Yours"),
            columns,
            lambda view: (_ship_row(view, ship) for ship in view.side.ships.values()),
            translate("tau_seti", "The ships that you buy are listed here."),
        )
        enemy = Table(
            translate("tau_seti", "Enemy"),
            [*columns[:5], *columns[6:8], columns[14]],
            _contact_rows,
            translate("tau_seti", "The enemy ships that your scanners see are listed here."),
        )
        super().__init__(post, own, enemy)

    def furnish(self) -> None:
        super().furnish()
        for report, table in zip(self._reports, self._tables, strict=True):
            report.table.explain([_SHIP_COLUMNS[column] for column in table.columns])

    def sum_up(self, view: View) -> Message:
        return translate("tau_seti", "Shift or Ctrl selects several, to order them together.")

    def _follow(self, lead: Lead) -> None:
        ids = [key.piece for key in self.table.selected_keys() if isinstance(key, Lead) and key.piece]
        if len(ids) > 1:
            self.post.gather(ids)
            self.table.setFocus()
        else:
            super()._follow(lead)


def _class_rows(view: View) -> Iterator[Row]:
    rules = view.rules
    for number, design in view.classes.items():
        fit = design.modules
        cells: list[Cell] = [number, design.name, *(fit.get(key, "") for key in rules.modules), design.size]
        cells += [designs.mass(rules, fit), designs.cost(rules, fit), figure(designs.maxa(rules, fit), ".2f")]
        cells += [
            designs.capacity(rules, fit),
            sum(ship.design == design for ship in view.side.ships.values()),
        ]
        yield Row(Lead(number), cells, pictures.design_icon(view, design))


class ClassList(Listing[Post]):
    name, title, key = "classes", translate("tau_seti", "Classes"), "F3"

    def __init__(self, post: Post) -> None:
        codes = (verbatim(module.code) for module in post.desk.seat.rules.modules.values())
        columns = [
            translate("tau_seti", "#"),
            translate("tau_seti", "Class"),
            *codes,
            translate("tau_seti", "Size"),
        ]
        columns += [
            translate("tau_seti", "Mass"),
            translate("tau_seti", "Cost"),
            translate("tau_seti", "MAXA"),
        ]
        columns += [translate("tau_seti", "Armies"), translate("tau_seti", "Ships")]
        super().__init__(post, Table(self.title, columns, _class_rows))

    def sum_up(self, view: View) -> Message:
        text = translate("tau_seti", "{used} of your {most} class slots are taken. [[Y]] opens the designer.")
        return text.format(used=len(view.side.classes), most=view.rules.limits.classes)


def _army_rows(view: View) -> Iterator[Row]:
    for id, army in view.side.armies.items():
        if army.ship is not None:
            where, lead = view.title(view.side.ships[army.ship]), Lead(id, army.ship)
        else:
            base = army.base or STAR_BASE
            where, lead = sentence(phrases.base_name(base)), Lead(id, tile=tile_at(view.base_location(base)))
        kind = view.rules.armies[army.kind]
        yield Row(
            lead,
            (id, worded(kind.name), kind.rating, army.er, where),
            pictures.army_icon(view.rules, army.kind),
        )


class ArmyList(Listing[Post]):
    name, title, key = "armies", translate("tau_seti", "Armies"), "F4"

    def __init__(self, post: Post) -> None:
        columns = [translate("tau_seti", "#"), translate("tau_seti", "Type"), translate("tau_seti", "Rating")]
        columns += [translate("tau_seti", "ER"), translate("tau_seti", "Where")]
        empty = translate("tau_seti", "The armies that you buy are listed here.")
        super().__init__(post, Table(self.title, columns, _army_rows, empty))


def _base_rows(view: View) -> Iterator[Row]:
    for number, location in view.public.bases.items():
        report, owner = view.side.reports.get(number), say(translate("tau_seti", "Unknown"))
        if report:
            owner = (
                say(translate("tau_seti", "Nobody"))
                if report.owner is None
                else phrases.side_name(view, report.owner)
            )
        cells: list[Cell] = [number, address(location)[:2], address(location), len(view.garrison(number))]
        cells += [len(report.enemies) if report else "?", owner]
        yield Row(Lead(number, tile=tile_at(location)), cells, pictures.base_icon(view, Base(number)))


class BaseList(Listing[Post]):
    name, title, key = "bases", translate("tau_seti", "Repair bases"), "F5"

    def __init__(self, post: Post) -> None:
        columns = [
            translate("tau_seti", "#"),
            translate("tau_seti", "Quadrant"),
            translate("tau_seti", "Address"),
        ]
        columns += [
            translate("tau_seti", "Your armies"),
            translate("tau_seti", "Enemy armies"),
            translate("tau_seti", "Owner"),
        ]
        super().__init__(post, Table(self.title, columns, _base_rows))

    def sum_up(self, view: View) -> Message:
        return translate("tau_seti", "A ? stands until you scan a base, or land an army on it.")


class BattleLog(Listing[Post]):
    name, title, key = "battles", translate("tau_seti", "Battle log"), "F6"

    def __init__(self, post: Post) -> None:
        columns = [
            translate("tau_seti", "Turn"),
            translate("tau_seti", "Firer"),
            translate("tau_seti", "Weapon"),
        ]
        columns += [
            translate("tau_seti", "Target"),
            translate("tau_seti", "Shots"),
            translate("tau_seti", "Met"),
        ]
        columns += [
            translate("tau_seti", "Lost"),
            translate("tau_seti", "Left"),
            translate("tau_seti", "Result"),
        ]
        empty = translate(
            "tau_seti", "Each volley, blast, collision and army’s shot is listed here, the latest first."
        )
        super().__init__(post, Table(self.title, columns, self._rows, empty))

    def sum_up(self, view: View) -> Message:
        return translate(
            "tau_seti", "Met: by shields or point defence. Lost and left: modules, or an army’s ER."
        )

    def _rows(self, view: View) -> Iterator[Row]:
        for turn, events in reversed(news.by_turn(view, self.post.desk.seat.news)):
            for number, event in enumerate(events):
                for part, cells in enumerate(_blows(view, event)):
                    note = news.describe(view, event)
                    assert note
                    yield Row(Lead((turn, number, part), tile=note.tile), [turn, *cells], tone=note.tone)


def _blows(view: View, event: seen.TauSetiEvent) -> Iterator[list[Cell]]:
    rules = view.rules

    def harmed(firer: Message, weapon: str, harm: seen.Harm, shots: Cell = "", met: Cell = "") -> list[Cell]:
        result = (
            say(translate("tau_seti", "Hulk")) if harm.is_knocked_out else phrases.fit(rules, harm.modules)
        )
        target = sentence(phrases.name_of(view, harm.ship))
        return [sentence(firer), weapon, target, shots, met, harm.disabled, harm.ship.undamaged, result]

    match event:
        case seen.Volley(firer, weapon, shots, harm):
            met = sum(shot.fate != "hit" for shot in shots)
            yield harmed(phrases.name_of(view, firer), rules.modules[weapon].code, harm, len(shots), met)
        case seen.Scored(_, firer, weapon, _, count, points):
            target, result = (
                translate("tau_seti", "Star base"),
                translate("tau_seti", "{points} VP").format(points=points),
            )
            who = sentence(phrases.name_of(view, firer))
            yield [who, rules.modules[weapon].code, say(target), count, "", "", "", say(result)]
        case seen.Blast(_, bomb, _, harms):
            yield from (
                harmed(phrases.name_of(view, bomb), say(translate("tau_seti", "Blast")), each)
                for each in harms
            )
        case seen.Collision(_, destroyed, survivor):
            crash = translate("tau_seti", "Collision")
            for look in destroyed:
                name, result = sentence(phrases.name_of(view, look)), translate("tau_seti", "Destroyed")
                yield [say(crash), "", name, "", "", look.size, 0, say(result)]
            yield from [harmed(crash, "", survivor)] if survivor else []
        case seen.Skirmish(base, blows):
            for blow in blows:
                firer_name = f"{phrases.side_name(view, blow.seat)}: {worded(rules.armies[blow.firer].name)}"
                support = translate("tau_seti", "Support {support}").format(support=blow.support)
                place = sentence(phrases.base_name(base))
                yield [
                    firer_name,
                    say(support),
                    worded(rules.armies[blow.target].name),
                    1,
                    "",
                    blow.loss,
                    blow.left,
                    place,
                ]


LISTS = ShipList, ClassList, ArmyList, BaseList, BattleLog
