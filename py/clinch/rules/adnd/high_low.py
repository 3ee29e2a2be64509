"""A bystander's swing into a scuffle, which may reach the wrong fighter."""

from clinch.engine.authoring import (
    DICE,
    Classified,
    Pool,
    Resolution,
    Roll,
    Tally,
    Verdict,
    added,
    listed,
    per_position,
    roll,
)
from clinch.rules.adnd import checks
from clinch.rules.adnd.arms import Arm
from clinch.rules.adnd.position import BASIC, LOCK, SECURE, Position, Scene, exposed
from clinch.rules.adnd.seizing import Hit, roll_attack

_SCUFFLE_LEVELS = (BASIC, SECURE, LOCK)
Pile = tuple[str, ...]


@per_position
def fighters_at_risk(state: Position, attacker: str, target: str) -> Pile:
    """Everyone whom the blow could reach, or nobody if it goes straight to its target."""
    if state.hold_between(attacker, target) or exposed(state, target) or state.fighter(target).down:
        return ()
    pile = tuple(name for name in state.linked(target, _SCUFFLE_LEVELS) if name != attacker)
    return pile if len(pile) > 1 else ()


def swing_into(
    scene: Scene, title: str, attacker: str, target: str, arm: Arm, at_risk: Pile
) -> Resolution[Hit | None]:
    check, struck_by = _attack_on_all(scene.state, title, attacker, target, arm, at_risk)
    verdict, seizes = yield from roll_attack(scene.state, check, arm, [target, *at_risk])
    struck = struck_by[verdict]
    if not struck:
        return None
    reached = (yield from roll(_high_low(scene.state, attacker, target, at_risk))).verdict.id
    if reached not in struck:
        scene.note(f"The attack roll is too low to hit {reached}.", "outside.high-low")
        return None
    return Hit(reached, seizes)


@per_position
def _attack_on_all(
    state: Position, title: str, attacker: str, target: str, arm: Arm, at_risk: Pile
) -> tuple[Classified, dict[Verdict, tuple[str, ...]]]:
    """One d20 compared with each fighter's AC. Its verdict is the set of those it would hit."""
    rolls = {name: checks.attack_roll(state, attacker, name, arm, None) for name in at_risk}
    shown = rolls[target]
    # The roll has the bonuses against the target, so shift the others' numbers to make up for it.
    needs = {name: added(each.target) - each.bonus + shown.bonus for name, each in rolls.items()}
    helpless = {name for name in at_risk if state.fighter(name).down}

    def struck(rolled: Tally) -> tuple[str, ...]:
        return tuple(n for n in at_risk if n in helpless or checks.hits(rolled, needs[n]))

    groups = {struck(Tally(1, 0)), *(struck(Tally(2, need - 2)) for need in needs.values())}
    verdicts = {group: _verdict(group, at_risk, target) for group in sorted(groups, key=len)[::-1]}
    strays = {name for group in groups if target not in group for name in group}
    stray = next(iter(strays)) if len(strays) == 1 else "someone else"
    check = Classified(
        title=title,
        clause="outside.high-low",
        rolls=(shown,),
        stakes=("High-low decides whom a hit reaches.",),
        near_miss=f"{DICE} misses {target}, but may hit {stray}.",
        possible=tuple(verdicts.values()),
        classify=lambda rolled: verdicts[struck(rolled)],
    )
    return check, {verdict: group for group, verdict in verdicts.items()}


def _verdict(struck: tuple[str, ...], at_risk: Pile, target: str) -> Verdict:
    if not struck:
        return checks.MISS
    if len(struck) == len(at_risk):
        return Verdict("hit", "Hits either" if len(struck) == 2 else "Hits anyone in the pile", 0)
    label = f"Hits only {listed(struck)}"
    return Verdict(f"hit_{len(struck)}", label, 0 if target in struck else None)


@per_position
def _high_low(state: Position, attacker: str, target: str, at_risk: Pile) -> Classified:
    reaches = {name: Verdict(name, f"Reaches {name}", int(name != target)) for name in at_risk}
    faces = at_risk
    stakes = ", ".join(f"{face}: {name}" for face, name in enumerate(faces, 1)) + "."
    if len(state.linked(target, _SCUFFLE_LEVELS)) == 2:
        other = next(name for name in at_risk if name != target)
        faces, stakes = (other,) * 3 + (target,) * 3, f"1 to 3 reaches {other} instead."
    return Classified(
        title="High-low",
        clause="outside.high-low",
        rolls=(Roll(attacker, Pool(1, len(faces)), f"{attacker} rolls {DICE} to reach {target}."),),
        stakes=(stakes,),
        possible=tuple(reaches.values()),
        classify=lambda rolled: reaches[faces[min(max(rolled.total, 1), len(faces)) - 1]],
    )
