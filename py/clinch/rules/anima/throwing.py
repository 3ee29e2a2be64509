"""The throw: an attack, a test, a flight, and whoever is in its way."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from clinch.engine.authoring import (
    DICE,
    Attempt,
    Form,
    Model,
    Move,
    Number,
    Refusal,
    Resolution,
    Result,
    Term,
    limits,
    measure,
    number,
    roll,
    terms,
)
from clinch.rules.anima import contests, counterattacks, grandstand, impacts, wounds
from clinch.rules.anima.armour import Blow
from clinch.rules.anima.contests import BLOCK, DODGE, HIT, Attack, defend
from clinch.rules.anima.counterattacks import Counterattack
from clinch.rules.anima.grandstand import Grandstand
from clinch.rules.anima.opposed import Side, best, opposed_test
from clinch.rules.anima.position import (
    KNOCKED_DOWN,
    Position,
    Scene,
    unless_holding_tight,
    unless_house_rules,
)
from clinch.rules.anima.tables import AREA_TARGETS


class Throwing(Model):
    at: Annotated[
        tuple[str, ...],
        Field(title="Throw at", description="Two or more make it an area attack, at −50."),
        Form(clause="throw.targets", fighters=True),
    ] = ()
    solid: Annotated[
        Literal["auto", 0, 10, 20, 30],
        Field(title="Into something solid"),
        Form(
            clause="throw.solid",
            labels={"auto": "+10 if at someone", 0: "No", 10: "+10", 20: "+20", 30: "+30"},
        ),
    ] = "auto"
    grandstand: Grandstand = False
    counter: Counterattack = False

    @property
    def collision(self) -> int:
        return (10 if self.at else 0) if self.solid == "auto" else self.solid


ThrowAttempt = Attempt[Throwing]


def _throw(scene: Scene, attempt: ThrowAttempt) -> Resolution[None]:
    thrower, thrown, options = attempt
    impacts.warn_if_missing(scene, thrower)
    counter = yield from counterattacks.take(scene, attempt)
    bonus = yield from grandstand.style_bonus(scene, attempt)
    attack = yield from _throw_attack(scene, attempt, counter)
    test = (yield from _test(scene, thrower, thrown)) if attack.won else None
    scene.settle(bool(test and test.won))
    scene.end_hold(thrower, thrown, "throw.attack")
    if not test or not test.won:
        return
    rulings, strength = scene.rulings, scene.state.sheet(thrower).strength
    flight = yield from measure(test, lambda margin: rulings.flight(margin, strength))
    words = f"{thrown} flies {flight.metres} m, with an impact of grade {flight.grade}."
    scene.note(words, "throw.tables")
    scene.end_holds(scene.state.holds_with(thrown), "throw.clear")
    impact = yield from impacts.impact_damage(scene, flight.grade)
    blow = Blow((impact or 0) + options.collision + bonus, "throw.test", on_paper=impact is None)
    if options.collision and impact is None:
        solid = f"Hitting something solid adds {options.collision} to the impact damage."
        scene.note(solid, "throw.solid")
    elif options.collision:
        solid = f"Hitting something solid adds {options.collision} to the base damage of {impact}."
        scene.note(solid, "throw.solid")
    yield from wounds.by_lead(scene, attack, thrown, blow)
    scene.set_condition(thrown, KNOCKED_DOWN, on=True, clause="throw.test")
    if options.at:
        total = yield from contests.attack_total(attack, "throw.targets")
        for target in options.at:
            yield from _collide(scene, attempt, target, total, blow)


def _throw_attack(
    scene: Scene, attempt: ThrowAttempt, counter: tuple[Term, ...]
) -> Resolution[Result]:
    thrower, thrown, options = attempt
    area = terms(Term(-50 * (len(options.at) > 1), "An area attack", "throw.targets", "Area"))
    hold = scene.state.hold(thrower, thrown)
    sentence = f"{thrower} rolls {DICE} to throw {thrown}."
    swing = contests.attack_roll(scene.state, thrower, sentence, *area, *counter, letting_go=hold)
    stakes = (
        f"A lead of 1 earns an opposed test. {thrown} is let go either way.",
        f"Failure means an opposed test. {thrown} is let go either way.",
    )
    attack = Attack("Throw", "throw.attack", swing, ((1, HIT),), stakes)
    return (yield from defend(scene, attack, thrown, only=DODGE)).result


def _test(scene: Scene, thrower: str, thrown: str) -> Resolution[Result]:
    state, clause = scene.state, "throw.test"
    mine = best(state, thrower, clause, "strength")
    theirs = best(state, thrown, clause, "constitution")
    winning = f"A win throws {thrown}, and a wide one throws further."
    losing = f"Failure throws {thrown}, and a wide one throws further."
    sides = (
        Side(thrower, f"{thrower} rolls {DICE} to send {thrown} flying.", winning, mine),
        Side(thrown, f"{thrown} rolls {DICE} to stay put.", losing, theirs),
    )
    return (yield from roll(opposed_test(state, "Test", clause, sides, margin_counts=True)))


def _collide(
    scene: Scene, attempt: ThrowAttempt, target: str, total: int, blow: Blow
) -> Resolution[None]:
    state, clause = scene.state, "throw.targets"
    body = contests.rolled_attack(state, attempt.actor, total, clause)
    bands = wounds.blow_bands(state, target, blow)
    stakes = wounds.blow_stakes(state, target, blow)
    attack = Attack(f"{attempt.target} flies at {target}", clause, body, bands, stakes)
    shield = contests.shield_for(state, target, attempt.actor)
    exchange = yield from defend(scene, attack, target, shield)
    yield from wounds.land(scene, exchange, blow._replace(clause=clause))
    if exchange.defence == BLOCK:
        question = f"{target} used a Block against a flying body. Any extra damage to {target}?"
        extra = yield from number(Number(question, "Extra damage", 0, limits.NUMBER, clause, 0))
        scene.hurt(target, extra, clause)


def _refusals(state: Position, attempt: ThrowAttempt) -> Iterator[Refusal]:
    thrower, thrown, options = attempt
    yield from unless_holding_tight(state, attempt, "throw.attack")
    yield from counterattacks.unless_open(state, attempt)
    house = "The throw is a house maneuver, and this table has those off."
    yield from unless_house_rules(state, house)
    for name, reason in (
        (thrown, f"{thrown} is the one being thrown, and cannot also be a target."),
        (thrower, f"{thrower} is the one throwing, and cannot also be a target."),
    ):
        if name in options.at:
            yield Refusal(reason, "throw.targets", "Aim at someone else.")
    body = state.sheet(thrown).body
    if len(options.at) > AREA_TARGETS[body]:
        reason = f"A {body} body can hit at most {AREA_TARGETS[body]} targets."
        yield Refusal(reason, "throw.targets", "Aim at fewer.", waivable=True)


def _offered(state: Position, attempt: ThrowAttempt) -> tuple[str, ...]:
    bystanders = ("at",) if len(state.fighters) > 2 else ()
    return (
        *bystanders,
        "solid",
        *grandstand.if_allowed(state),
        *counterattacks.if_open(state, attempt),
    )


def _hint(state: Position, attempt: ThrowAttempt) -> str:
    if impacts.missing_grades(state, attempt.actor):
        return "Lets go; damage from book or paper"
    return "Attack, then Strength; lets go"


THROW = Move(
    id="throw",
    label="Throw",
    clause="throw.attack",
    resolve=_throw,
    refusals=_refusals,
    hint=_hint,
    harm=lambda _state, attempt: f"The landing does damage, and knocks {attempt.target} down",
    options=Throwing,
    offered=_offered,
    uses=(("attack", "strength"), ("dodge", "constitution", "impact_at")),
    option_uses=grandstand.USES,
)
