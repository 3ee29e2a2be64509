"""Take Down, and standing up again."""

from collections.abc import Iterator

from clinch.engine.authoring import DICE, Move, Refusal, Resolution, Term, nothing, roll, ruled
from clinch.rules.anima import counterattacks, grandstand
from clinch.rules.anima.holding import free_escape
from clinch.rules.anima.maneuvers import (
    OPTION_USES,
    USES,
    Maneuver,
    Maneuvering,
    close_in,
    do_damage,
    hint,
    offered,
    option_refusals,
    resisting_side,
    trained,
)
from clinch.rules.anima.opposed import Side, best, opposed_test
from clinch.rules.anima.position import KNOCKED_DOWN, PlainAttempt, Position, Scene


def _take_down_penalty(state: Position, name: str) -> tuple[Term, ...]:
    sheet = state.sheet(name)
    awkward = sheet.armed if state.rulings.take_down_weapon == "any" else sheet.weapon == "small"
    label = "Take Down, with a weapon in hand" if awkward else "Take Down"
    number = "armed_take_down_penalty" if awkward else "take_down_penalty"
    return trained(ruled(state.rulings, number, label, "Take Down"), sheet.take_down_training)


def _legs(state: Position, name: str) -> Term:
    label, has = f"{name} has four legs", state.sheet(name).four_legged
    return ruled(state.rulings, "four_legged_bonus", label, "Four legs", times=has)


def _take_down(scene: Scene, attempt: Maneuver) -> Resolution[None]:
    actor, target, _ = attempt
    counter = yield from counterattacks.take(scene, attempt)
    bonus = yield from grandstand.style_bonus(scene, attempt)
    further = (*_take_down_penalty(scene.state, actor), *counter)
    sentence = f"{actor} rolls {DICE} to take down {target}."
    contact = yield from close_in(scene, attempt, "Take Down", sentence, further, bonus)
    felled = False
    if contact.hit:
        state = scene.state
        score = best(state, actor, "maneuver.hit", "strength", "dexterity")
        footing = (_legs(state, target),) if scene.rulings.four_legged_defends else ()
        edge = (*contact.edge(scene.rulings), _legs(state, actor))
        mine, theirs = f"A win knocks {target} down.", f"Failure knocks {target} down."
        if KNOCKED_DOWN in state.fighter(target).conditions:
            mine = theirs = f"{target} is already knocked down."
        sides = (
            Side(actor, f"{actor} rolls {DICE} to bring {target} down.", mine, score, edge),
            resisting_side(state, target, f"{target} rolls {DICE} to stay up.", theirs, *footing),
        )
        felled = (yield from roll(opposed_test(state, "Test", "test.roll", sides))).won
    scene.settle(felled)
    if felled:
        scene.set_condition(target, KNOCKED_DOWN, on=True, clause="take-down.result")
    yield from do_damage(scene, contact)
    yield from free_escape(scene, attempt, "after")


def _already_down(state: Position, attempt: Maneuver) -> str:
    return "Already down" if KNOCKED_DOWN in state.fighter(attempt.target).conditions else ""


TAKE_DOWN = Move(
    id="take_down",
    label="Take Down",
    clause="take-down.penalty",
    resolve=_take_down,
    refusals=option_refusals,
    hint=lambda state, attempt: hint(state, attempt, _take_down_penalty(state, attempt.actor)),
    reminder=_already_down,
    options=Maneuvering,
    offered=offered,
    implies={"grandstand": "damage"},
    uses=USES,
    option_uses=OPTION_USES,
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
