"""The departments, in the order of their menus and docks."""

from rexqt.client.rex.aerospace.department import Aerospace
from rexqt.client.rex.department import Department
from rexqt.client.rex.duties import Duties
from rexqt.client.rex.engineering.laying import Laying
from rexqt.client.rex.engineering.wrecking import Wrecking
from rexqt.client.rex.logistics.hauling import Hauling
from rexqt.client.rex.logistics.repairing import Repairing
from rexqt.client.rex.logistics.settling import Settling
from rexqt.client.rex.logistics.supply import Supply
from rexqt.client.rex.market.department import Trading
from rexqt.client.rex.missions import Missions
from rexqt.client.rex.railway.department import Railway
from rexqt.client.rex.reports.department import Reports
from rexqt.client.rex.town_hall import Planning

DEPARTMENTS: list[type[Department]] = [
    Duties,
    Settling,
    Hauling,
    Repairing,
    Supply,
    Laying,
    Wrecking,
    Missions,
    Reports,
    Trading,
    Railway,
    Aerospace,
    Planning,
]
