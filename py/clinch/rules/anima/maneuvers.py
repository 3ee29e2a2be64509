"""Take Down and Trap: an attack against AT 0, then an opposed test."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import Field

from clinch.engine.authoring import (
    DICE,
    FAILURE,
    Attempt,
    Form,
    Margin,
    Model,
    Move,
    Refusal,
    Resolution,
    Term,
    Verdict,
    added,
    nothing,
    roll,
    signed,
    terms,
)
from clinch.rules.anima import counterattacks, grandstand, tables, wounds
from clinch.rules.anima.armour import Blow, own_blow
from clinch.rules.anima.contests import HIT, Attack, Exchange, attack_roll, defend, shield_for
from clinch.rules.anima.counterattacks import Counterattack
from clinch.rules.anima.fighter import Training
from clinch.rules.anima.grandstand import Grandstand
from clinch.rules.anima.holding import cramped, free_escape, may_slip_free
from clinch.rules.anima.opposed import Side, best, grip, opposed_test
from clinch.rules.anima.position import KNOCKED_DOWN, STRANGLING, PlainAttempt, Position, Scene
from clinch.rules.anima.tables import FULLY, IMMOBILIZED, LEVELS, MOSTLY, PARTIAL

_WEAK = HIT._replace(label="Hit, under 100%")
_SOLID = Verdict("hit_100", "Hit, 100% or more", 0)
_GREAT = Verdict("hit_200", "Hit, 200% or more", 0)
_ABOVE_200 = _GREAT._replace(label="Hit, over 200%")
_EDGES = {
    _WEAK.id: Term(-3, "The hit was under 100%", "maneuver.hit", "Weak hit"),
    _GREAT.id: Term(3, "The hit reached 200%", "maneuver.hit", "Strong hit"),
}
_HOLDS = tuple(
    (margin, Verdict(level, IMMOBILIZED[level].capitalize(), 0))
    for margin, level in ((1, PARTIAL), (3, MOSTLY), (11, FULLY))
)
_TRAP_STAKES = {
    None: (
        "Win by 1 to hold partially, by 3 mostly, by 11 fully.",
        "Lose by 1 to be held partially, by 3 mostly, by 11 fully.",
    ),
    PARTIAL: (
        "Win by 3 to hold mostly, by 11 fully.",
        "Lose by 3 to be held mostly, by 11 fully.",
    ),
    MOSTLY: ("Win by 11 to hold fully.", "Lose by 11 to be held fully."),
    FULLY: ("The hold can get no tighter.",) * 2,
}
"""By the level at which the attacker already holds the target."""


class Maneuvering(Model):
    damage: Annotated[
        bool,
        Field(title="Do damage", description="Half the base damage, against Impact AT."),
        Form(clause="maneuver.damage"),
    ] = False
    grandstand: Grandstand = False
    counter: Counterattack = False


Maneuver = Attempt[Maneuvering]


class Contact(NamedTuple):
    """How a maneuver's attack went."""

    exchange: Exchange
    blow: Blow | None

    @property
    def hit(self) -> bool:
        return self.exchange.result.verdict.id in {_WEAK.id, _SOLID.id, _GREAT.id}

    @property
    def edge(self) -> tuple[Term, ...]:
        return terms(_EDGES.get(self.exchange.result.verdict.id))


def _close_in(
    scene: Scene,
    attempt: Maneuver,
    title: str,
    sentence: str,
    further: tuple[Term, ...],
    bonus: int,
) -> Resolution[Contact]:
    actor, target, options = attempt
    yield from free_escape(scene, attempt, "before")
    state, table = scene.state, scene.rulings.damage_table
    top, great = (200, _GREAT) if scene.rulings.bonus_from == "at_200" else (210, _ABOVE_200)
    bands = tuple(
        (tables.lead_for(table, share, 0), verdict)
        for share, verdict in ((10, _WEAK), (100, _SOLID), (top, great))
    )
    reach = attack_roll(state, actor, sentence, *further, *cramped(state, attempt))
    stakes = (f"A lead of {bands[0][0]} earns an opposed test.", "Failure means an opposed test.")
    hurts = options.damage or options.grandstand
    blow = own_blow(state, actor, bonus, halved=True) if hurts else None
    shield = shield_for(state, target, actor) if blow else None
    attack = Attack(title, "maneuver.hit", reach, bands, stakes, lead_counts=bool(blow))
    return Contact((yield from defend(scene, attack, target, shield)), blow)


def _do_damage(scene: Scene, contact: Contact) -> Resolution[None]:
    exchange, blow = contact
    if blow and contact.hit:
        yield from wounds.by_lead(scene, exchange.result, exchange.defender, blow)
    elif blow:
        yield from wounds.hit_shield(scene, exchange, blow)


def _trained(penalty: Term, training: Training) -> tuple[Term, ...]:
    relief = {"none": 0, "half": -penalty.value // 2, "full": -penalty.value}[training]
    return terms(penalty, Term(relief, "A martial art", "maneuver.training", "Training"))


def _resisting(state: Position, name: str, sentence: str, stakes: str, *further: Term) -> Side:
    score = best(state, name, "maneuver.hit", "strength", "agility")
    return Side(name, sentence, stakes, score, further)


def _offered(state: Position, attempt: Maneuver) -> tuple[str, ...]:
    return ("damage", *grandstand.if_allowed(state), *counterattacks.if_open(state, attempt))


def _option_refusals(state: Position, attempt: Maneuver) -> Iterator[Refusal]:
    yield from counterattacks.unless_open(state, attempt)
    yield from grandstand.unless_allowed(state, attempt)


def _hint(state: Position, attempt: Maneuver, penalty: tuple[Term, ...]) -> str:
    figure = added((*penalty, *cramped(state, attempt)))
    if may_slip_free(state, *attempt[:2]):  # attacking within a hold always has a penalty
        return f"Attack at {signed(figure)}; gives a free escape"
    return f"Attack at {signed(figure)}; then a test" if figure else "Attack; then a test"


def _take_down_penalty(state: Position, name: str) -> tuple[Term, ...]:
    sheet = state.sheet(name)
    awkward = sheet.armed if state.rulings.take_down_weapon == "any" else sheet.weapon == "small"
    label = "Take Down, with a weapon in hand" if awkward else "Take Down"
    penalty = Term(-60 if awkward else -30, label, "take-down.penalty", "Take Down")
    return _trained(penalty, sheet.take_down_training)


def _legs(state: Position, name: str) -> Term:
    label = f"{name} has four legs"
    return Term(3 * state.sheet(name).four_legged, label, "take-down.legs", "Four legs")


def _take_down(scene: Scene, attempt: Maneuver) -> Resolution[None]:
    actor, target, _ = attempt
    counter = yield from counterattacks.take(scene, attempt)
    bonus = yield from grandstand.style_bonus(scene, attempt)
    further = (*_take_down_penalty(scene.state, actor), *counter)
    sentence = f"{actor} rolls {DICE} to take down {target}."
    contact = yield from _close_in(scene, attempt, "Take Down", sentence, further, bonus)
    felled = False
    if contact.hit:
        state = scene.state
        score = best(state, actor, "maneuver.hit", "strength", "dexterity")
        footing = (_legs(state, target),) if scene.rulings.four_legged_defends else ()
        edge = (*contact.edge, _legs(state, actor))
        mine, theirs = f"A win knocks {target} down.", f"Failure knocks {target} down."
        if KNOCKED_DOWN in state.fighter(target).conditions:
            mine = theirs = f"{target} is already knocked down."
        sides = (
            Side(actor, f"{actor} rolls {DICE} to bring {target} down.", mine, score, edge),
            _resisting(state, target, f"{target} rolls {DICE} to stay up.", theirs, *footing),
        )
        felled = (yield from roll(opposed_test(state, "Test", "test.roll", sides))).won
    scene.settle(felled)
    if felled:
        scene.set_condition(target, KNOCKED_DOWN, on=True, clause="take-down.result")
    yield from _do_damage(scene, contact)
    yield from free_escape(scene, attempt, "after")


TAKE_DOWN = Move(
    id="take_down",
    label="Take Down",
    clause="take-down.penalty",
    resolve=_take_down,
    refusals=_option_refusals,
    hint=lambda state, attempt: _hint(state, attempt, _take_down_penalty(state, attempt.actor)),
    options=Maneuvering,
    offered=_offered,
    implies={"grandstand": "damage"},
    uses=(("attack", "strength", "dexterity", "weapon"), ("block", "dodge", "strength", "agility")),
    option_uses={
        "damage": (("base_damage",), ("impact_at",)),
        "grandstand": (("style", "base_damage"), ("impact_at",)),
    },
)


def _trap_penalty(state: Position, name: str) -> tuple[Term, ...]:
    return _trained(Term(-40, "Trap", "trap.penalty", "Trap"), state.sheet(name).trap_training)


def _trap(scene: Scene, attempt: Maneuver) -> Resolution[None]:
    actor, target, _ = attempt
    # A holder who traps again gives a free escape, as for any attack on the held.
    escape_due = may_slip_free(scene.state, actor, target)
    escape_follows = escape_due and scene.rulings.free_escape == "after"
    counter = yield from counterattacks.take(scene, attempt)
    bonus = yield from grandstand.style_bonus(scene, attempt)
    further = (*_trap_penalty(scene.state, actor), *counter)
    sentence = f"{actor} rolls {DICE} to trap {target}."
    contact = yield from _close_in(scene, attempt, "Trap", sentence, further, bonus)
    if contact.hit:
        level = (yield from roll(_trap_test(scene.state, actor, target, contact.edge))).verdict.id
        if level in LEVELS:
            _tighten(scene, actor, target, level)
    if not escape_follows:
        _settle_on_level(scene, actor, target)
    yield from _do_damage(scene, contact)
    if escape_follows:
        yield from free_escape(scene, attempt, "after")
        _settle_on_level(scene, actor, target)


def _trap_test(state: Position, actor: str, target: str, edge: tuple[Term, ...]) -> Margin:
    old = state.hold(actor, target)
    mine, theirs = _TRAP_STAKES[old.level if old else None]
    score = grip(state, actor, "maneuver.hit")
    slipping = f"{target} rolls {DICE} to slip the hold."
    resisting = f"{target} rolls {DICE} to stop the hold tightening." if old else slipping
    sides = (
        Side(actor, f"{actor} rolls {DICE} to hold {target}.", mine, score, edge),
        _resisting(state, target, resisting, theirs),
    )
    # A win that does not better the hold is all that the held fighter can hope for.
    idle = LEVELS.index(old.level) + 1 if old else 0
    wasted = tuple((margin, verdict._replace(favours=1)) for margin, verdict in _HOLDS[:idle])
    return opposed_test(state, "Test", "trap.level", sides, (*wasted, *_HOLDS[idle:]))


def _settle_on_level(scene: Scene, holder: str, held: str) -> None:
    hold = scene.state.hold(holder, held)
    scene.settle(hold.level if hold else FAILURE)


def _tighten(scene: Scene, holder: str, held: str, level: str) -> None:
    old = scene.state.hold(holder, held)
    if not old:
        scene.set_hold(holder, held, level, "trap.level")
    elif LEVELS.index(level) > LEVELS.index(old.level):
        scene.set_hold(holder, held, level, "trap.again")
        scene.mark_hold(holder, held, STRANGLING, old.mark(STRANGLING))
    else:
        scene.note(f"That is no better than the hold that {holder} has.", "trap.again")


def _trap_refusals(state: Position, attempt: Maneuver) -> Iterator[Refusal]:
    actor, target, _ = attempt
    if state.hold(target, actor):
        reason = f"{target} is holding {actor}."
        yield Refusal(reason, "table.holds", "Escape first.", waivable=True)
    sheet = state.sheet(actor)
    if sheet.armed and not sheet.weapon_grip:
        reason = f"{actor}'s weapon does not have the trapping quality."
        remedy = f"Edit {actor} to go unarmed, or give the weapon its trapping Strength."
        yield Refusal(reason, "trap.penalty", remedy, waivable=True)
    yield from _option_refusals(state, attempt)


TRAP = Move(
    id="trap",
    label="Trap",
    clause="trap.penalty",
    resolve=_trap,
    refusals=_trap_refusals,
    hint=lambda state, attempt: _hint(state, attempt, _trap_penalty(state, attempt.actor)),
    successes={PARTIAL: "Partially", MOSTLY: "Mostly", FULLY: "Fully"},
    options=Maneuvering,
    offered=_offered,
    implies={"grandstand": "damage"},
    uses=TAKE_DOWN.uses,
    option_uses=TAKE_DOWN.option_uses,
)


def _stand_up(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    scene.settle(True)
    scene.set_condition(attempt.actor, KNOCKED_DOWN, on=False, clause="take-down.result")
    return nothing()


def _stand_up_refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    if KNOCKED_DOWN not in state.fighter(attempt.actor).conditions:
        remedy = "It is only for a fighter who is knocked down."
        yield Refusal(f"{attempt.actor} is already standing.", "take-down.result", remedy)


STAND_UP = Move(
    id="stand_up",
    label="Stand up",
    clause="take-down.result",
    resolve=_stand_up,
    refusals=_stand_up_refusals,
    hint=lambda _state, _attempt: "No roll",
    targeted=False,
)
