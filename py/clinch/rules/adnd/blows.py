"""Attacks: rolling one, whom it reaches, and what a hit does to holds."""

from typing import Annotated

from pydantic import Field

from clinch.engine.authoring import (
    DICE,
    Amount,
    Attempt,
    Hold,
    Model,
    Move,
    Option,
    Resolution,
    Roll,
    Term,
    amount,
    effect_terms,
    nothing,
    ruled,
    terms,
)
from clinch.rules.adnd import checks
from clinch.rules.adnd.arms import Arm, arm_of
from clinch.rules.adnd.effects import DAMAGE
from clinch.rules.adnd.fighter import damage_against
from clinch.rules.adnd.high_low import fighters_at_risk, swing_into
from clinch.rules.adnd.position import (
    BASIC,
    LOCK,
    OPPORTUNITIES,
    PIN,
    SECURE,
    Position,
    Scene,
    shift_hold,
)
from clinch.rules.adnd.seizing import Hit, roll_attack, seize
from clinch.rules.adnd.wounds import subdue

PASS = Option("pass", "Pass")

_BROKEN_BY = {BASIC: "basic.broken", SECURE: "secure.hit", LOCK: "lock.broken", PIN: "pin.broken"}
_ATTACKING_IN = {BASIC: "basic.attack", SECURE: "secure.knife", LOCK: "lock.broken"}


def shake_holder(scene: Scene, name: str) -> None:
    """What a hit does to the holds that a fighter has on others."""
    for hold in scene.state.holds_by(name):
        if hold.level in {SECURE, LOCK}:
            shift_hold(scene, name, hold.held, BASIC, _BROKEN_BY[hold.level])
        else:
            scene.end_hold(name, hold.held, _BROKEN_BY[hold.level])


def _knocked_loose(state: Position, name: str) -> list[Hold]:
    """The holds on a fighter that end when that fighter is hit."""
    if state.rulings.what_breaks_basic != "any_hit":
        return []
    return [hold for hold in state.holds_on(name) if hold.level == BASIC]


def shake(scene: Scene, name: str) -> None:
    shake_holder(scene, name)
    scene.end_holds(_knocked_loose(scene.state, name), "basic.broken")


def _shaken(state: Position, name: str) -> list[Hold]:
    return [*state.holds_by(name), *_knocked_loose(state, name)]


def hit_stakes(state: Position, victim: str) -> str:
    shaken = _shaken(state, victim)
    if len(shaken) != 1:
        return f"A hit breaks or loosens {len(shaken)} holds." if shaken else "A hit does damage."
    holder, held, level, *_ = shaken[0]
    if level in {SECURE, LOCK}:
        return f"A hit leaves {holder} with only a basic hold on {held}."
    return f"A hit frees {held} from {holder}."


def wound(
    scene: Scene, attacker: str, victim: str, arm: Arm, *, seizes: bool = False
) -> Resolution[None]:
    """Everything that follows a hit."""
    shake(scene, victim)
    if seizes:
        seize(scene, attacker, victim)
    strength = 0 if arm.shoots else scene.state.sheet(attacker).blow_bonus.damage
    bonuses = terms(
        checks.strength_term(scene.state, attacker, strength, arm.clause) if strength else None,
        Term(arm.bonus, "Weapon bonus", arm.clause, "Weapon"),
    )
    yield from roll_damage(scene, attacker, victim, arm, bonuses)


def roll_damage(
    scene: Scene, attacker: str, victim: str, arm: Arm, bonuses: tuple[Term, ...] = ()
) -> Resolution[None]:
    damage = damage_against(arm.dice, scene.state.sheet(victim).size)
    modifiers = terms(
        Term(damage.bonus, f"The {arm.name}: {damage}", arm.clause, "Dice"),
        *bonuses,
        *effect_terms(scene.state, attacker, DAMAGE),
    )
    sentence = f"{attacker} rolls {DICE} for damage to {victim}."
    dice = Roll(attacker, damage.pool, sentence, modifiers, floor=1)
    dealt = yield from amount(Amount("Damage", dice, arm.clause, skip="Keep it on paper"))
    if dealt and arm.subdues:
        subdue(scene, victim, dealt)
    elif dealt:
        scene.hurt(victim, dealt, arm.clause)


def roll_to_hit(
    scene: Scene, title: str, attacker: str, victim: str, arm: Arm, edge: Term | None, stakes: str
) -> Resolution[Hit | None]:
    """An attack that cannot stray to another fighter."""
    if scene.state.fighter(victim).down:
        scene.note(f"{victim} is helpless, so the attack hits.", "hp.helpless")
        return Hit(victim, bool(arm.seizes))
    attack = checks.attack_roll(scene.state, attacker, victim, arm, edge)
    check = checks.single_roll(title, edge.clause if edge else "roll.hit", attack, stakes)
    verdict, seizes = yield from roll_attack(scene.state, check, arm, [victim])
    return Hit(victim, seizes) if verdict == checks.HIT else None


def aim(scene: Scene, title: str, attacker: str, target: str, arm: Arm) -> Resolution[Hit | None]:
    """Whom an ordinary attack hits, if anyone."""
    if at_risk := fighters_at_risk(scene.state, attacker, target):
        return (yield from swing_into(scene, title, attacker, target, arm, at_risk))
    hold = scene.state.hold_between(attacker, target)
    clause = _ATTACKING_IN.get(hold.level) if hold else None
    if hold and clause and hold.holder == attacker and hold.level != BASIC:
        clause = "hands.spare"
    sharing = f"{attacker} shares a hold with {target}"
    edge = None
    if clause:
        edge = ruled(scene.rulings, "hold_attack_bonus", sharing, "In a hold", clause=clause)
    stakes = hit_stakes(scene.state, target)
    return (yield from roll_to_hit(scene, title, attacker, target, arm, edge, stakes))


def opportunity_arm(state: Position, name: str) -> Arm | None:
    """What a fighter would use for an attack of opportunity, if they can make one."""
    limited = state.rulings.opportunity_attacks == "one_per_round"
    arm = None if limited and state.fighter(name).mark(OPPORTUNITIES) else arm_of(state, name)
    return arm and arm._replace(seizes=0)  # such an attack is never a grab


def attack_option(arm: Arm) -> Option:
    return Option("attack", f"Attack with {arm.name}")


class OutsideHit(Model):
    damage: Annotated[int, Field(title="Damage", ge=0, le=9999)] = 0


def _outside_hit(scene: Scene, attempt: Attempt[OutsideHit]) -> Resolution[None]:
    scene.settle(True)
    scene.note(f"{attempt.actor} is hit by someone outside the grapple.", "outside.hit")
    shake(scene, attempt.actor)
    scene.hurt(attempt.actor, attempt.options.damage, "outside.hit")
    return nothing()


OUTSIDE_HIT = Move(
    id="outside_hit",
    label="Hit from outside",
    clause="outside.hit",
    resolve=_outside_hit,
    refusals=lambda _state, _attempt: (),
    hint=lambda state, attempt: "Breaks or loosens a hold" if _shaken(state, attempt.actor) else "",
    options=OutsideHit,
    targeted=False,
    outside=True,
)
