"""Attacks that take hold of whoever they hit."""

from dataclasses import replace
from typing import NamedTuple

from clinch.engine.authoring import ANY_HIT, Classified, Resolution, Tally, Verdict, roll
from clinch.rules.adnd.arms import Arm
from clinch.rules.adnd.checks import MISS
from clinch.rules.adnd.position import BASIC, Position, Scene


class Hit(NamedTuple):
    victim: str
    seizes: bool = False


def can_seize(state: Position, attacker: str, victim: str, arm: Arm) -> bool:
    """A pair shares one hold, so any between them must be one that the hit itself ends."""
    if not arm.seizes:
        return False
    hold = state.hold_between(attacker, victim)
    return not hold or (hold.holder, hold.level) == (victim, BASIC)


def seizing_words(arm: Arm) -> str:
    return "seizes" if arm.seizes == ANY_HIT else f"seizes on {arm.seizes}+"


def roll_attack(
    state: Position, check: Classified, arm: Arm, in_reach: list[str]
) -> Resolution[tuple[Verdict, bool]]:
    """The attack roll's verdict, and whether the die seizes. The target is first `in_reach`."""
    seizable = [name for name in in_reach if can_seize(state, check.rolls[0].who, name, arm)]
    if (target := in_reach[0]) in seizable:
        always = f"Hitting {target} also gives a basic hold."
        on_die = f"On {arm.seizes} or more, hitting {target} also gives a basic hold."
        stakes = f"{check.stakes[0]} {always if arm.seizes == ANY_HIT else on_die}"
        check = replace(check, stakes=(stakes,))
    by_die = seizable and arm.seizes > ANY_HIT
    high = {each: _seizing(each) for each in check.possible if by_die and each != MISS}
    plain = check.classify

    def classify(rolled: Tally) -> Verdict:
        verdict = plain(rolled)
        return high.get(verdict, verdict) if rolled.die >= arm.seizes else verdict

    if high:
        check = replace(check, possible=(*high.values(), *check.possible), classify=classify)
    verdict = (yield from roll(check)).verdict
    behind = {seizing: each for each, seizing in high.items()}
    return behind.get(verdict, verdict), verdict in behind or arm.seizes == ANY_HIT


def _seizing(hit: Verdict) -> Verdict:
    return Verdict(hit.id.replace("hit", "seize"), f"{hit.label}, seizing", hit.favours)


def seize(scene: Scene, attacker: str, victim: str) -> None:
    if not scene.state.hold_between(attacker, victim):
        scene.set_hold(attacker, victim, BASIC, "attack.seizes")
