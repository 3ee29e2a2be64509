"""Landing a blow: the attack roll or the save in its place, any hold that it gives, and damage."""

from typing import Literal

from clinch.engine.authoring import (
    DICE,
    Amount,
    Attempt,
    Pool,
    Resolution,
    Roll,
    Term,
    added,
    amount,
    effect_terms,
    roll,
    signed,
)
from clinch.rules.d20.rolls import HIT, Terms
from clinch.rules.d20.sizes import larger_by
from clinch.rules.dnd5e import advantage, checks, resisting, sums
from clinch.rules.dnd5e.advantage import Edges, Source
from clinch.rules.dnd5e.arms import Arm
from clinch.rules.dnd5e.checks import CRITICAL
from clinch.rules.dnd5e.position import (
    DEFENCELESS,
    GRAPPLED,
    RESTRAINED,
    Position,
    Scene,
    gravest,
    has_free_hand,
)

Blow = Literal["hit", "critical"]


def grab_level(state: Position, name: str) -> str:
    return RESTRAINED if state.sheet(name).restrains else GRAPPLED


def can_grab(state: Position, name: str, target: str) -> bool:
    """Whether a hit with a grabbing weapon would begin a hold."""
    prey = state.sheet(target)
    if state.hold(name, target) or prey.grapple_immune or not has_free_hand(state, name):
        return False
    return larger_by(prey.size, state.sheet(name).grab_size) <= 0


def sources(state: Position, attempt: Attempt[Edges], arm: Arm) -> list[Source]:
    attacker, target, options = attempt
    own = advantage.on_attack(state, attacker, target, ranged=arm.ranged)
    return [*own, *advantage.granted(options.edge)]


def strike(scene: Scene, attempt: Attempt[Edges], arm: Arm, *, grabs: bool) -> Resolution[None]:
    """A whole attack, which succeeds if it hits."""
    attacker, target, _ = attempt
    level = grab_level(scene.state, attacker)
    blow = yield from land(scene, attempt, arm, f"leaves {target} {level}" if grabs else "")
    scene.settle(bool(blow))
    if blow and grabs:
        scene.set_hold(attacker, target, level, "grab.hit")
    if blow:
        yield from wound(scene, attacker, target, arm, blow)


def land(scene: Scene, attempt: Attempt[Edges], arm: Arm, rider: str) -> Resolution[Blow | None]:
    """`rider` is what a hit does besides damage, for the stakes."""
    (attacker, target, _), state = attempt, scene.state
    hurts = arm.dice.number or added(_damage_bonus(state, attacker, arm)) > 0
    effect = " and ".join(filter(None, ("does damage" if hurts else "", rider))) or "does no damage"
    if arm.save_dc is not None:
        dc = (Term(arm.save_dc, f"{attacker}'s save DC", "grab.hit", "Save DC"),)
        threat = resisting.Threat("attack", "grab.hit", effect)
        failed = resisting.fails_outright(scene, target) or (
            yield from resisting.fails_save(scene, attempt, "str_save", dc, threat)
        )
        return "hit" if failed else None
    edges = sources(state, attempt, arm)
    advantage.announce(scene, attacker, edges)
    # A critical adds nothing to flat damage, so there it is just a hit.
    hits = (HIT, CRITICAL if arm.dice.number else HIT)
    near = advantage.within_5_feet(state, attacker, target, ranged=arm.ranged)
    if near and arm.dice.number and (condition := gravest(state, target, DEFENCELESS)):
        scene.note(f"{target} is {condition}, so any hit is a critical.", "state.incapacitated")
        hits = (CRITICAL, CRITICAL)
    bonus = (*arm.to_hit, *effect_terms(state, attacker, "attacks"))
    attack = checks.d20_roll(
        attacker, f"to hit {target} with {arm.name}", bonus, edges, advantage.OWN
    )
    clause, ac = "grab.hit" if arm.grabs else "roll.test", sums.armour_class(state, target)
    check = checks.against_ac("Attack", clause, attack, ac, f"A hit {effect}.", hits)
    result = yield from roll(check)
    return "critical" if result.verdict == CRITICAL else "hit" if result.won else None


def _damage_bonus(state: Position, attacker: str, arm: Arm) -> Terms:
    """An attack whose damage is given as 0 has no damage roll for an effect to add to."""
    harmless = not (arm.dice.number or arm.damage)
    return () if harmless else (*arm.damage, *effect_terms(state, attacker, "damage"))


def wound(scene: Scene, attacker: str, target: str, arm: Arm, blow: Blow) -> Resolution[None]:
    bonus, dice, title = _damage_bonus(scene.state, attacker, arm), arm.dice, "Damage"
    if not dice.number:
        _deal_fixed(scene, target, bonus)
        return
    if blow == "critical":
        dice, title = Pool(2 * dice.number, dice.sides), "Critical damage"
    sentence = f"{attacker} rolls {DICE} for {title.lower()} to {target}."
    damage = Roll(attacker, dice, sentence, bonus, floor=0)
    if dealt := (yield from amount(Amount(title, damage, "roll.damage", skip="Keep it on paper"))):
        scene.hurt(target, dealt, "roll.damage")


def _deal_fixed(scene: Scene, target: str, parts: Terms) -> None:
    if parts:
        written = ", ".join(f"{term.short} {signed(term.value)}" for term in parts)
        scene.note(f"The damage needs no roll: {written}.", "roll.damage")
    if (dealt := added(parts)) > 0:
        scene.hurt(target, dealt, "roll.damage")


def uses(state: Position, name: str, *, weapon: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What a blow needs that no score implies. The app adds the scores behind any blanks."""
    if not weapon:
        return (), ("ac",)
    if state.sheet(name).forced_save is None:
        return ("weapon", "attack", "damage"), ("ac",)
    return ("damage",), ("str_save",)
