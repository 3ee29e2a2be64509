"""Attacks by someone who is not in the encounter: taken, defended, or met with a human shield."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from clinch.engine.authoring import (
    SUCCESS,
    Attempt,
    Form,
    Model,
    Move,
    Number,
    Refusal,
    Resolution,
    limits,
    nothing,
    number,
)
from clinch.rules.anima import contests, wounds
from clinch.rules.anima.armour import Blow
from clinch.rules.anima.contests import SHIELD, SHIELD_RELEASE, SHIELDED, Attack, defend
from clinch.rules.anima.position import Position, Scene, tightest, unless_house_rules, unless_tight

_CLAUSE = "outside.attack"
_ATTACKER = "The attacker"


class OutsideHit(Model):
    damage: Annotated[int, Field(title="Damage", ge=0, le=limits.NUMBER)] = 0


class Incoming(Model):
    total: Annotated[
        int | None, Field(title="Attack total", ge=-limits.NUMBER, le=limits.NUMBER)
    ] = None
    base_damage: Annotated[int | None, Field(title="Base damage", ge=0, le=limits.NUMBER)] = None


class Defending(Incoming):
    weapon: Annotated[
        bool,
        Field(title="With a weapon", description="A hit then asks which AT it meets."),
        Form(clause="roll.percent"),
    ] = False


class Shielding(Incoming):
    release: Annotated[
        bool,
        Field(title="Let go", description="Dodge with no penalty for the hold, which ends."),
        Form(clause="shield.dodge"),
    ] = False


def _incoming(
    scene: Scene, victim: str, given: Incoming, armed: bool = False
) -> Resolution[tuple[Attack, Blow]]:
    total, base = given.total, given.base_damage
    if total is None:
        question = "What did the attack come to?"
        wanted = Number(question, "Attack total", -limits.NUMBER, limits.NUMBER, _CLAUSE)
        total = yield from number(wanted)
    if base is None:
        question = "What is the attack's base damage?"
        base = yield from number(Number(question, "Base damage", 0, limits.NUMBER, _CLAUSE))
    blow = Blow(base, _CLAUSE, "ask" if armed else None)
    bands = wounds.blow_bands(scene.state, victim, blow)
    swing = contests.rolled_attack(scene.state, _ATTACKER, total, _CLAUSE)
    stakes = wounds.blow_stakes(scene.state, victim, blow)
    return Attack("Attack from outside", _CLAUSE, swing, bands, stakes, outside=True), blow


def _outside_hit(scene: Scene, attempt: Attempt[OutsideHit]) -> Resolution[None]:
    scene.settle(True)
    scene.note(f"{attempt.actor} is hit by someone outside the grapple.", _CLAUSE)
    scene.hurt(attempt.actor, attempt.options.damage, _CLAUSE)
    return nothing()


OUTSIDE_HIT = Move(
    id="outside_hit",
    label="Hit from outside",
    clause=_CLAUSE,
    resolve=_outside_hit,
    refusals=lambda _state, _attempt: (),
    hint=lambda _state, _attempt: "",
    options=OutsideHit,
    requires=("damage",),
    targeted=False,
    outside=True,
)


def _outside_attack(scene: Scene, attempt: Attempt[Defending]) -> Resolution[None]:
    victim, _, options = attempt
    attack, blow = yield from _incoming(scene, victim, options, options.weapon)
    shield = contests.shield_for(scene.state, victim)
    yield from wounds.land(scene, (yield from defend(scene, attack, victim, shield)), blow)


OUTSIDE_ATTACK = Move(
    id="outside_attack",
    label="Defend against outside",
    clause=_CLAUSE,
    resolve=_outside_attack,
    refusals=lambda _state, _attempt: (),
    hint=lambda _state, _attempt: "",
    successes={SUCCESS: "It does damage"},
    options=Defending,
    requires=("total", "base_damage"),
    uses=(("block", "dodge", "impact_at"), ()),
    targeted=False,
    outside=True,
)


def _shield(scene: Scene, attempt: Attempt[Shielding]) -> Resolution[None]:
    holder, _, options = attempt
    attack, blow = yield from _incoming(scene, holder, options)
    hold = tightest(scene.state.holds_by(holder))
    way = SHIELD_RELEASE if options.release else SHIELD
    exchange = yield from defend(scene, attack, holder, hold, only=way)
    scene.settle(exchange.result.verdict == SHIELDED)
    yield from wounds.land(scene, exchange, blow)


def _shield_refusals(state: Position, attempt: Attempt[Shielding]) -> Iterator[Refusal]:
    holder = attempt.actor
    if not state.holds_by(holder):
        yield Refusal(f"{holder} is not holding anyone.", "shield.dodge", "Trap someone first.")
    yield from unless_tight(state, state.holds_by(holder), "shield.dodge")
    house = "The human shield is a house maneuver, and this table has those off."
    yield from unless_house_rules(state, house)
    if state.sheet(holder).damage_resistance:
        reason = f"{holder} has Damage Resistance, and rolls no defence."
        yield Refusal(reason, "roll.resistance", "A human shield takes a Dodge.")


HUMAN_SHIELD = Move(
    id="shield",
    label="Human shield",
    clause="shield.dodge",
    resolve=_shield,
    refusals=_shield_refusals,
    hint=lambda _state, _attempt: "Against an attack from outside",
    options=Shielding,
    requires=("total", "base_damage"),
    uses=(("dodge", "impact_at"), ()),
    targeted=False,
    acts=False,
)
