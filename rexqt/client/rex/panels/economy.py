"""The stock, what feeds it, what waits for it, and how near victory is."""

from PySide6.QtWidgets import QVBoxLayout

from rexqt.client.kit.cards import Sheet, show_text
from rexqt.client.kit.page import Page
from rexqt.client.rex import phrases
from rexqt.client.rex.logistics import stocks
from rexqt.client.rex.panels.parts import emblem
from rexqt.client.rex.post import Post
from rexqt.core.text import Message, translate
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.rules import economy, production, victory
from rexqt.games.rex.view import View
from rexqt.games.rex.words import GOODS
from rexqt.ui.art import icon
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import on_restyle
from rexqt.ui.words import plain_label, say, sentence, wrapping_label


def income(view: View) -> dict[str, int]:
    """What the next round should bring: each resource, and `credits` after the fees."""
    intake = stocks.intake(view)
    goods: dict[str, int] = {resource: intake[resource] for resource in RESOURCES}
    return {"credits": economy.tax(view) - intake.total() * view.rules.cities.collection_fee, **goods}


def holdings(view: View) -> list[tuple[str, Message, int, int]]:
    """Money and each resource: its icon, its name, the stock wherever it lies, and the income."""
    gains, held = income(view), economy.holdings(view.side)
    goods = [(resource, GOODS[resource], held[resource], gains[resource]) for resource in RESOURCES]
    return [("credits", translate("rex", "MegaCredits (MC)"), view.side.credits, gains["credits"]), *goods]


class EconomyPanel(Page[Post]):
    name, title, neighbour = "economy", translate("rex", "Economy"), "forces"

    def furnish(self) -> None:
        post, sheet, whole = self.post, Sheet(), QVBoxLayout(self)
        self.stock = Report(["", translate("rex", "Stock"), translate("rex", "A turn")])
        on_restyle(
            self, lambda: self.stock.setFixedHeight(self.stock.verticalHeader().defaultSectionSize() * 5 + 8)
        )
        self.money, self.standing = wrapping_label("muted"), wrapping_label()
        self.queue = Report(
            [translate("rex", "City"), translate("rex", "Job")],
            translate("rex", "Jobs that you cannot yet pay for will be listed here, oldest first."),
        )
        self.bases = Report([translate("rex", "Base"), *(sentence(GOODS[key]) for key in RESOURCES)])
        self.bases.confine()
        self.queue.confine()
        self.bases.chosen.connect(lambda id: post.select(id, shows_panel=False))
        self.queue.chosen.connect(lambda key: post.select(key[0]))
        self.setFocusProxy(self.queue)
        waiting = plain_label(say(translate("rex", "Waiting for the stock")), "heading")
        for part in (self.stock, self.bases, self.money, self.standing, waiting, self.queue):
            sheet.column.addWidget(part)
        sheet.column.addStretch()
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(sheet)

    def blank(self) -> None:
        self.fill(None)

    def fill(self, view: View | None) -> None:
        show_text(self.money, _money(view) if view else None)
        show_text(self.standing, standing(view) if view else None)
        self.stock.set_rows(
            Row(key, (sentence(name), stock, gain), icon(key), "warning" if gain <= 0 else None)
            for key, name, stock, gain in (holdings(view) if view else [])
        )
        self.bases.set_rows(_stores(view) if view and view.hauls else [])
        self.bases.setVisible(bool(self.bases.rows))
        self.queue.set_rows(_queue(view) if view else [])
        for table in (self.bases, self.queue):  # Each is shown whole, and the sheet scrolls.
            rows = max(2, len(table.rows)) + 1
            table.setFixedHeight(table.verticalHeader().defaultSectionSize() * rows + 8)


def standing(view: View) -> Message:
    side, public = view.side, view.public
    held = translate("rex", "You hold {held} of the world’s %n cities.", None, public.city_count)
    if view.rules.options.quick_victory:
        aim = translate("rex", "Holding {needed} for %n turns wins.", None, view.rules.victory.turns_running)
    elif public.is_practice:
        aim = translate("rex", "Take them all to win.")
    else:
        aim = translate("rex", "The last player left wins.")
    return translate(
        "rex", "{held} {aim} You have {objects} units and cities, and may build up to {most}."
    ).format(
        held=held.format(held=len(side.cities)),
        aim=aim.format(needed=victory.cities_to_dominate(view.rules, public)),
        objects=production.object_count(view),
        most=production.most_objects(view),
    )


def _money(view: View) -> Message:
    tax, table = economy.tax(view), view.rules.cities
    return translate(
        "rex",
        "Tax brings {tax} MC a turn, {each} for each tech level. Collecting costs {fees} MC. Bases collect "
        "from surveyed deposits within %n tiles.",
        None,
        table.collection_range,
    ).format(tax=tax, each=table.tax, fees=tax - income(view)["credits"])


def _stores(view: View) -> list[Row]:
    """Each base's own stock, and then what is in containers and on trains."""
    rows = [
        Row(base.id, (say(view.title(base)), *(base.stock[key] for key in RESOURCES)), emblem(view, base))
        for base in view.bases()
    ]
    hauled = [
        unit for unit in view.side.units.values() if any(unit.stock.values()) and not view.is_base(unit)
    ]
    if hauled:
        amounts = (sum(unit.stock.get(key, 0) for unit in hauled) for key in RESOURCES)
        rows.append(Row(hauled[0].id, (say(translate("rex", "On the way")), *amounts), icon("pack"), "muted"))
    return rows


def _queue(view: View) -> list[Row]:
    return [
        Row((city.id, job.kind), (say(view.title(city)), say(phrases.job(view, city, job))))
        for city, job in production.waiting_jobs(view.side)
    ]
