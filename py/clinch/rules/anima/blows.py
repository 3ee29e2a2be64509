"""Plain attacks: at anyone, at the held, and the full attack that lets them go."""

from collections.abc import Iterator

from clinch.engine.authoring import (
    DICE,
    Attempt,
    Model,
    Move,
    Refusal,
    Resolution,
    Roll,
    ruled_words,
)
from clinch.rules.anima import counterattacks, grandstand
from clinch.rules.anima.armour import own_blow
from clinch.rules.anima.contests import Attack, attack_roll, defend, shield_for
from clinch.rules.anima.counterattacks import Counterattack
from clinch.rules.anima.grandstand import Grandstand
from clinch.rules.anima.holding import cramped, free_escape, may_slip_free
from clinch.rules.anima.position import Position, Scene, unless_holding
from clinch.rules.anima.wounds import blow_bands, blow_stakes, land

_USES = (("attack", "strength", "weapon", "base_damage"), ("block", "dodge", "impact_at"))


class Attacking(Model):
    grandstand: Grandstand = False
    counter: Counterattack = False


def _strike(
    scene: Scene, title: str, clause: str, swing: Roll, victim: str, bonus: int
) -> Resolution[None]:
    state = scene.state
    blow = own_blow(state, swing.who, bonus)
    bands = blow_bands(state, victim, blow)
    attack = Attack(title, clause, swing, bands, blow_stakes(state, victim, blow))
    exchange = yield from defend(scene, attack, victim, shield_for(state, victim, swing.who))
    yield from land(scene, exchange, blow)


def _attack(scene: Scene, attempt: Attempt[Attacking]) -> Resolution[None]:
    actor, target, _ = attempt
    counter = yield from counterattacks.take(scene, attempt)
    bonus = yield from grandstand.style_bonus(scene, attempt)
    yield from free_escape(scene, attempt, "before")
    in_hold = cramped(scene.state, attempt)
    sentence = f"{actor} rolls {DICE} to hit {target}."
    swing = attack_roll(scene.state, actor, sentence, *in_hold, *counter)
    clause = "held.attack" if in_hold else "roll.defence"
    yield from _strike(scene, "Attack", clause, swing, target, bonus)
    yield from free_escape(scene, attempt, "after")


def _attack_refusals(state: Position, attempt: Attempt[Attacking]) -> Iterator[Refusal]:
    yield from counterattacks.unless_open(state, attempt)
    yield from grandstand.unless_allowed(state, attempt)
    if attempt.options.grandstand and not state.hold(attempt.actor, attempt.target):
        reason = "Grandstanding goes with a maneuver, or with a holder's attack on the held."
        yield Refusal(reason, "grandstand.test", f"Trap {attempt.target} first.")


def _attack_hint(state: Position, attempt: Attempt[Attacking]) -> str:
    actor, target, _ = attempt
    if state.hold(actor, target):
        at = ruled_words(state.rulings, "held_attack_penalty")
        return (
            f"At {at}; gives a free escape" if may_slip_free(state, actor, target) else f"At {at}"
        )
    return "With a weapon" if state.sheet(actor).armed else "Unarmed"


def _harm(state: Position, attempt: Attempt[Attacking]) -> str:
    base = own_blow(state, attempt.actor, 0).base
    return f"A share of {base} base damage, which grows with the lead"


ATTACK = Move(
    id="attack",
    label="Attack",
    clause="roll.defence",
    resolve=_attack,
    refusals=_attack_refusals,
    hint=_attack_hint,
    harm=_harm,
    options=Attacking,
    offered=lambda state, attempt: (
        *(grandstand.if_allowed(state) if state.hold(attempt.actor, attempt.target) else ()),
        *counterattacks.if_open(state, attempt),
    ),
    uses=_USES,
    option_uses=grandstand.USES,
)


def _full_attack(scene: Scene, attempt: Attempt[Attacking]) -> Resolution[None]:
    holder, held, _ = attempt
    counter = yield from counterattacks.take(scene, attempt)
    bonus = yield from grandstand.style_bonus(scene, attempt)
    hold = scene.state.hold(holder, held)
    swing = attack_roll(
        scene.state, holder, f"{holder} rolls {DICE} to hit {held}.", *counter, letting_go=hold
    )
    yield from _strike(scene, "Full attack", "held.full-attack", swing, held, bonus)
    scene.end_hold(holder, held, "held.full-attack")


FULL_ATTACK = Move(
    id="full_attack",
    label="Full attack",
    clause="held.full-attack",
    resolve=_full_attack,
    refusals=lambda state, attempt: (
        *unless_holding(state, attempt, "held.full-attack"),
        *counterattacks.unless_open(state, attempt),
        *grandstand.unless_allowed(state, attempt),
    ),
    hint=lambda _state, _attempt: "No penalty for this hold; lets go",
    harm=_harm,
    options=Attacking,
    offered=lambda state, attempt: (
        *grandstand.if_allowed(state),
        *counterattacks.if_open(state, attempt),
    ),
    uses=_USES,
    option_uses=grandstand.USES,
)
