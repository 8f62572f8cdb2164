"""The order of a battle, from deployment to its verdict. A camp that can do nothing is never asked."""

from collections.abc import Iterator

from rexqt.core.text import Message, translate
from rexqt.games.in_time.battle import deployment, fire, manoeuvre
from rexqt.games.in_time.battle.field import field_of
from rexqt.games.in_time.battle.fight import Fight
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Battle, Charge, Fighter, Stage, Verdict
from rexqt.games.in_time.commands import (
    Advance,
    BattleCommand,
    Deploy,
    EndStep,
    FighterCommand,
    Fire,
    HandOver,
    Hold,
)
from rexqt.games.in_time.events import Deployed, HandedOver, StepBegan
from rexqt.games.in_time.tables import Rules

PHASE: tuple[tuple[Stage, int], ...] = (
    ("advance", ATTACKER),
    ("reply", DEFENDER),
    ("advance", DEFENDER),
    ("reply", ATTACKER),
)
FIGHTING: tuple[Stage, ...] = ("exchange", "advance", "reply")

NOT_NOW = translate("in-time", "That cannot be done at this stage of the battle.")


def ready(rules: Rules, battle: Battle) -> Iterator[Fighter]:
    """The pieces of the camp to act that can still do something in this step."""
    if battle.stage not in FIGHTING:
        return
    for fighter in battle.standing(battle.acting):
        if fire.can_fire(rules, battle, fighter) or manoeuvre.can_move(rules, battle, fighter):
            yield fighter


def judge(rules: Rules, battle: Battle) -> Verdict:
    """Who would win if the battle ended now."""
    centre = field_of(rules, battle).centre
    brought, lost, held = [0, 0], [0, 0], [0, 0]
    for fighter in battle.fighters:
        brought[fighter.camp] += 1
        lost[fighter.camp] += not fighter.hits
        held[fighter.camp] += fighter.tile is not None and bool(centre[fighter.tile])
    counts = (brought[0], brought[1]), (lost[0], lost[1]), (held[0], held[1])
    if lead := lost[DEFENDER] * brought[ATTACKER] - lost[ATTACKER] * brought[DEFENDER]:
        return Verdict(ATTACKER if lead > 0 else DEFENDER, "losses", *counts)
    if lead := held[ATTACKER] - held[DEFENDER]:
        return Verdict(ATTACKER if lead > 0 else DEFENDER, "centre", *counts)
    return Verdict(DEFENDER, "defender", *counts)


def check(rules: Rules, battle: Battle, command: BattleCommand) -> Message | None:
    """Of any command of the camp to act but a retreat."""
    if isinstance(command, Deploy):
        return deployment.check_deploy(rules, battle, command) if battle.stage == "deploy" else NOT_NOW
    if isinstance(command, HandOver) and command.charge == "battle":
        return None
    if battle.stage not in FIGHTING:
        return NOT_NOW
    if not isinstance(command, FighterCommand):
        return None
    if not any(fighter.id == command.fighter for fighter in battle.standing(battle.acting)):
        return translate("in-time", "You have no such piece on the field.")
    if battle.fighters[command.fighter].is_done:
        return translate("in-time", "That piece has finished for this step.")
    if isinstance(command, Advance):
        return manoeuvre.check_advance(rules, battle, command)
    return fire.check_fire(rules, battle, command) if isinstance(command, Fire) else None


def apply(fight: Fight, command: BattleCommand) -> None:
    """Once the battle has a verdict, the rest is up to the strategic map."""
    battle = fight.battle
    match command:
        case HandOver(charge=charge):
            _set_charge(battle, battle.acting, charge)
            fight.events.append(HandedOver(battle.acting, charge))
            return
        case Deploy():
            _deploy(fight, command)
            return
        case Advance():
            manoeuvre.advance(fight, command)
        case Fire():
            fire.fire(fight, command)
        case Hold():
            battle.fighters[command.fighter].is_done = True
        case EndStep():
            for fighter in battle.standing(battle.acting):
                fighter.is_done = True
    if battle.stage == "exchange":
        battle.acting = 1 - battle.acting
    if not (battle.standing(ATTACKER) and battle.standing(DEFENDER)):
        _finish(fight)
    elif not _finds_work(fight):
        _next_step(fight)


def _deploy(fight: Fight, command: Deploy) -> None:
    battle = fight.battle
    deployment.place(battle, command.posts)
    fight.events.append(Deployed(battle.acting, command.posts))
    if command.is_final and battle.acting == DEFENDER:
        battle.acting = ATTACKER
        fight.events.append(StepBegan("deploy", ATTACKER, 0))
    elif command.is_final:
        battle.stage = "exchange"
        if _finds_work(fight):
            fight.events.append(StepBegan("exchange", battle.acting, 0))
        else:
            _next_step(fight)


def _finds_work(fight: Fight) -> bool:
    """Whether the step goes on. In the opening exchange, a camp with no shot left yields to the other."""
    battle = fight.battle
    if any(ready(fight.rules, battle)):
        return True
    if battle.stage != "exchange":
        return False
    battle.acting = 1 - battle.acting
    return any(ready(fight.rules, battle))


def _next_step(fight: Fight) -> None:
    battle = fight.battle
    for camp in ATTACKER, DEFENDER:
        if battle.charges[camp] == "fire":
            _set_charge(battle, camp, None)
    for fighter in battle.fighters:
        fighter.has_moved = fighter.is_done = False
    script = [(phase, *step) for phase in range(1, battle.phases + 1) for step in PHASE]
    done = script.index((battle.phase, battle.stage, battle.acting)) + 1 if battle.phase else 0
    for step in script[done:]:
        battle.phase, battle.stage, battle.acting = step
        if any(ready(fight.rules, battle)):
            fight.events.append(StepBegan(battle.stage, battle.acting, battle.phase))
            return
    _finish(fight)


def _finish(fight: Fight) -> None:
    battle = fight.battle
    battle.verdict = judge(fight.rules, battle)
    battle.stage, battle.acting = "retreat", battle.verdict.winner
    if battle.charges[battle.acting] == "fire":
        _set_charge(battle, battle.acting, None)


def _set_charge(battle: Battle, camp: int, charge: Charge | None) -> None:
    battle.charges = (charge, battle.charges[1]) if camp == ATTACKER else (battle.charges[0], charge)
