"""Plain attacks: at anyone, at the held, and the full attack that lets them go."""

from collections.abc import Iterator

from clinch.dice.rolls import Roll
from clinch.engine.asking import Resolution
from clinch.engine.moves import Attempt, Move, Refusal
from clinch.rules.anima import grandstand
from clinch.rules.anima.contests import Attack, attack_roll, defend, shield_for
from clinch.rules.anima.grandstand import Flourish
from clinch.rules.anima.holding import cramped, free_escape, may_slip_free
from clinch.rules.anima.position import Fight, Position, unless_holding
from clinch.rules.anima.wounds import Blow, blow_bands, land

_USES = (("attack", "strength", "weapon", "base_damage"), ("block", "dodge", "impact_at"))


def _strike(
    fight: Fight, title: str, clause: str, swing: Roll, victim: str, bonus: int
) -> Resolution[None]:
    state = fight.state
    sheet = state.sheet(swing.who)
    blow = Blow(sheet.blow + bonus, "roll.percent", sheet.armed)
    bands = blow_bands(state, victim, blow)
    attack = Attack(title, clause, swing, bands, f"A lead of {bands[-1][0]} does damage.")
    exchange = yield from defend(fight, attack, victim, shield_for(state, victim, swing.who))
    yield from land(fight, exchange, blow)


def _attack(fight: Fight, attempt: Attempt[Flourish]) -> Resolution[None]:
    actor, target, _ = attempt
    bonus = yield from grandstand.style_bonus(fight, attempt)
    yield from free_escape(fight, attempt, "before")
    in_hold = cramped(fight.state, attempt)
    swing = attack_roll(fight.state, actor, f"to hit {target}", *in_hold)
    clause = "held.attack" if in_hold else "roll.defence"
    yield from _strike(fight, "Attack", clause, swing, target, bonus)
    yield from free_escape(fight, attempt, "after")


def _attack_refusals(state: Position, attempt: Attempt[Flourish]) -> Iterator[Refusal]:
    yield from grandstand.unless_allowed(state, attempt)
    if attempt.options.grandstand and not state.hold(attempt.actor, attempt.target):
        reason = "Grandstanding goes with a maneuver, or with an attack on someone whom you hold."
        yield Refusal(reason, "grandstand.test", f"Trap {attempt.target} first.")


def _attack_hint(state: Position, attempt: Attempt[Flourish]) -> str:
    actor, target, _ = attempt
    if state.hold(actor, target):
        return "At −20; gives a free escape" if may_slip_free(state, actor, target) else "At −20"
    return "With a weapon" if state.sheet(actor).armed else "Unarmed"


ATTACK = Move(
    id="attack",
    label="Attack",
    clause="roll.defence",
    resolve=_attack,
    refusals=_attack_refusals,
    hint=_attack_hint,
    options=Flourish,
    offered=lambda state, attempt: (
        grandstand.if_allowed(state) if state.hold(attempt.actor, attempt.target) else ()
    ),
    uses=_USES,
    option_uses=grandstand.USES,
)


def _full_attack(fight: Fight, attempt: Attempt[Flourish]) -> Resolution[None]:
    holder, held, _ = attempt
    bonus = yield from grandstand.style_bonus(fight, attempt)
    hold = fight.state.hold(holder, held)
    swing = attack_roll(fight.state, holder, f"to hit {held}", letting_go=hold)
    yield from _strike(fight, "Full attack", "held.full-attack", swing, held, bonus)
    fight.end_hold(holder, held, "held.full-attack")


FULL_ATTACK = Move(
    id="full_attack",
    label="Full attack",
    clause="held.full-attack",
    resolve=_full_attack,
    refusals=lambda state, attempt: (
        *unless_holding(state, attempt, "held.full-attack"),
        *grandstand.unless_allowed(state, attempt),
    ),
    hint=lambda _state, _attempt: "No penalty, then let go",
    options=Flourish,
    offered=lambda state, _attempt: grandstand.if_allowed(state),
    uses=_USES,
    option_uses=grandstand.USES,
)
