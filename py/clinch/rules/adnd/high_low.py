"""A bystander's swing into a scuffle, which may reach the wrong fighter."""

from clinch.engine.authoring import (
    Judged,
    Pool,
    Resolution,
    Roll,
    Throw,
    Verdict,
    added,
    listed,
    roll,
)
from clinch.rules.adnd import checks
from clinch.rules.adnd.arms import Arm
from clinch.rules.adnd.position import BASIC, LOCK, SECURE, Position, Scene, in_pin

_ROLLING_ABOUT = (BASIC, SECURE, LOCK)


def fighters_at_risk(state: Position, attacker: str, target: str) -> list[str]:
    """Everyone whom the blow could reach, or nobody if it goes straight to its target."""
    if state.hold_between(attacker, target) or in_pin(state, target) or state.fighter(target).down:
        return []
    pile = [name for name in state.linked(target, _ROLLING_ABOUT) if name != attacker]
    return pile if len(pile) > 1 else []


def swing_into(
    scene: Scene, title: str, attacker: str, target: str, arm: Arm, at_risk: list[str]
) -> Resolution[str | None]:
    check, struck_by = _attack_on_all(scene.state, title, attacker, target, arm, at_risk)
    struck = struck_by[(yield from roll(check)).verdict]
    if not struck:
        return None
    reached = (yield from roll(_high_low(scene.state, attacker, target, at_risk))).verdict.id
    if reached not in struck:
        scene.note(f"That roll does not hit {reached}.", "outside.high-low")
        return None
    return reached


def _attack_on_all(
    state: Position, title: str, attacker: str, target: str, arm: Arm, at_risk: list[str]
) -> tuple[Judged, dict[Verdict, tuple[str, ...]]]:
    """One d20 held against each fighter's AC. Its verdict is the set of those it would hit."""
    rolls = {name: checks.attack_roll(state, attacker, name, arm, None) for name in at_risk}
    shown = rolls[target]
    # The throw carries the bonuses against the target, so each other's difference moves its number.
    needs = {name: added(each.target) - each.bonus + shown.bonus for name, each in rolls.items()}
    helpless = {name for name in at_risk if state.fighter(name).down}

    def struck(throw: Throw) -> tuple[str, ...]:
        return tuple(n for n in at_risk if n in helpless or checks.hits(throw, needs[n]))

    groups = {struck(Throw(1, 0)), *(struck(Throw(2, need - 2)) for need in needs.values())}
    verdicts = {group: _verdict(group, at_risk, target) for group in sorted(groups, key=len)[::-1]}
    check = Judged(
        title=title,
        clause="outside.high-low",
        rolls=(shown,),
        stakes="Then high-low decides whom it reaches.",
        possible=tuple(verdicts.values()),
        classify=lambda throw: verdicts[struck(throw)],
    )
    return check, {verdict: group for group, verdict in verdicts.items()}


def _verdict(struck: tuple[str, ...], at_risk: list[str], target: str) -> Verdict:
    if not struck:
        return checks.MISS
    if len(struck) == len(at_risk):
        return Verdict("hit", "Hits either" if len(struck) == 2 else "Hits any of them", 0)
    label = f"Hits only {listed(struck)}"
    return Verdict(f"hit_{len(struck)}", label, 0 if target in struck else 1)


def _high_low(state: Position, attacker: str, target: str, at_risk: list[str]) -> Judged:
    reaches = {name: Verdict(name, f"Reaches {name}", int(name != target)) for name in at_risk}
    faces = at_risk
    stakes = ", ".join(f"{face}: {name}" for face, name in enumerate(faces, 1)) + "."
    if len(state.linked(target, _ROLLING_ABOUT)) == 2:
        other = next(name for name in at_risk if name != target)
        faces, stakes = [other] * 3 + [target] * 3, f"1 to 3 reaches {other} instead."
    return Judged(
        title="High-low",
        clause="outside.high-low",
        rolls=(Roll(attacker, Pool(1, len(faces)), f"to reach {target}"),),
        stakes=stakes,
        possible=tuple(reaches.values()),
        classify=lambda throw: reaches[faces[min(max(throw.total, 1), len(faces)) - 1]],
    )
