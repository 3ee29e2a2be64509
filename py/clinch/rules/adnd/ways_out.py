"""The held fighter's ways out of a hold, weighed by their chances."""

from clinch.engine.authoring import Check, ruled
from clinch.rules.adnd import checks
from clinch.rules.adnd.arms import arm_of
from clinch.rules.adnd.position import LOCK, PIN, SECURE, Position

_NO_STAKES = ("", "")


def ways_out(state: Position, held: str, holder: str) -> list[str]:
    """Move ids, the most promising first. Some of them may not be legal."""
    hold = state.hold(holder, held)
    if not hold or hold.level == PIN:
        return ["wrestle"] if hold else []
    wrestling = checks.wrestling_check(state, held, holder, None, _NO_STAKES)
    chances = {"wrestle": _chance(wrestling), "attack": _to_hit(state, held, holder)}
    if hold.level != LOCK:
        edge = checks.breaking_free(state, hold)
        contest = checks.strength_contest(state, held, holder, edge, "", _NO_STAKES)
        chances["break_free"] = _chance(contest)
    if hold.level == SECURE:
        chances["attack"] /= 2  # a hit only loosens the hold, so it takes two
    return sorted(chances, key=chances.__getitem__, reverse=True)


def _to_hit(state: Position, held: str, holder: str) -> float:
    if not (arm := arm_of(state, held)):
        return 0
    edge = ruled(state.rulings, "hold_attack_bonus", "", "")
    attack = checks.attack_roll(state, held, holder, arm, edge)
    return _chance(checks.single_roll("", "basic.attack", attack, ""))


def _chance(check: Check) -> float:
    return float(sum(p for verdict, p in check.chances().items() if verdict.favours == 0))
