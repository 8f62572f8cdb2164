"""The campaign as a game window meets it: the briefing before a battle, and what follows the verdict.

A match's rules say which battle it is and whether it counts, so a saved game needs nothing beside it.
"""

from PySide6.QtWidgets import QWidget

from rexqt.client import prompts
from rexqt.client.front import Briefing, Verdict
from rexqt.client.in_time.campaign.battle import LEVELS, USUAL_LEVEL, Battle, goal
from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.client.in_time.campaign.ending import Ending
from rexqt.client.in_time.campaign.progress import Victory, read_progress, record
from rexqt.client.in_time.campaign.screen import CampaignScreen, Sortie
from rexqt.client.offers import Start, Way
from rexqt.core.game import HUMAN
from rexqt.core.match import AnyMatch
from rexqt.core.start import random_seed
from rexqt.core.text import BadInput, Message, translate
from rexqt.games.in_time.rules.victory import CHALLENGER


def _start(sortie: Sortie) -> Start:
    return Start(*sortie.battle.plan(HUMAN, sortie.level, random_seed(), sortie.in_campaign).start())


def _choose(parent: QWidget) -> Start | None:
    screen = CampaignScreen(parent)
    return _start(screen.sortie) if prompts.run(screen) else None


def _end(parent: QWidget) -> Start | None:
    prompts.run(Ending(read_progress(), parent))
    return _choose(parent)


_TIP = translate("campaign", "Six battles, from Marathon to an alien landing. Each win opens the next.")
CAMPAIGN = Way(translate("campaign", "Campa&ign…"), _TIP, _choose)
_BACK = Way(translate("campaign", "The campaign…"), _TIP, _choose)
_ENDING = Way(translate("campaign", "The ending"), _TIP, _end)


def briefing(match: AnyMatch) -> Briefing | None:
    if not (battle := _battle_of(match)):
        return None
    title = translate("campaign", "{battle} · {date}").format(battle=battle.title, date=battle.date)
    aim = translate("campaign", "Your goal: {goal}").format(goal=goal(match.rules))
    return Briefing(title, (battle.story, battle.choice, aim), battle.advice)


def conclude(match: AnyMatch, verdict: Verdict) -> Verdict:
    """Record a win that counts, and add the way on to the verdict. Doing so twice changes nothing."""
    if not (battle := _battle_of(match)):
        return verdict
    foes = match.players[-1].controller
    sortie = Sortie(battle, foes if foes in LEVELS else USUAL_LEVEL, match.rules.scenario.in_campaign)
    if not (match.outcome and match.outcome.winner == CHALLENGER):
        return verdict._replace(next_step=_way(translate("campaign", "Try again"), sortie))
    if not sortie.in_campaign or foes not in LEVELS or match.is_edited:
        alone = translate("campaign", "Only an unedited battle that is fought in the campaign moves it on.")
        return _adding(verdict, alone, _BACK)
    try:
        record(battle, Victory(foes, match.state.public.standings[CHALLENGER].score))
    except BadInput as error:
        line = translate(
            "campaign", "The win was not recorded. {cause} Once that is put right, open this game again."
        )
        return _adding(verdict, line.format(cause=error.message), _BACK)
    if battle == BATTLES[-1]:
        return _adding(verdict, battle.aftermath, _ENDING)
    following = BATTLES[BATTLES.index(battle) + 1]
    label = translate("campaign", "Next: {battle}").format(battle=following.title)
    return _adding(verdict, battle.aftermath, _way(label, sortie._replace(battle=following)))


def _battle_of(match: AnyMatch) -> Battle | None:
    """None if the battle's rules have been taken to another map, or the person to another seat."""
    battle = next((battle for battle in BATTLES if battle.key == match.rules.scenario.battle), None)
    if battle is None or match.players[CHALLENGER].controller != HUMAN:
        return None
    names = {city.name for city in match.state.public.cities.values()}
    return battle if any(start.name in names for start in battle.world().starts) else None


def _way(label: Message, sortie: Sortie) -> Way:
    return Way(label, sortie.battle.novelty, lambda _: _start(sortie))


def _adding(verdict: Verdict, news: Message, way: Way) -> Verdict:
    text = translate("campaign", "{result}\n\n{news}").format(result=verdict.text, news=news)
    return verdict._replace(text=text, next_step=way)
