"""Rake, coup de grace, aid, and whatever else a fighter does."""

from collections.abc import Iterator
from dataclasses import replace

from clinch.engine.authoring import (
    DEAD,
    DICE,
    OTHER_ACTION,
    Move,
    Refusal,
    Resolution,
    Roll,
    Term,
    effect_terms,
    roll,
)
from clinch.rules.d20.arms import bonus_term
from clinch.rules.d20.blows import Blow
from clinch.rules.d20.position import AnyAttempt, has, unless_able
from clinch.rules.d20.rolls import D20, NATURALS, d20_check
from clinch.rules.pf1.blows import ARMS, BLOWS
from clinch.rules.pf1.checks import attack_terms
from clinch.rules.pf1.position import (
    AID_NEW,
    Position,
    Scene,
    at_mercy,
    unless_free,
    unless_holding,
    unless_old,
)
from clinch.rules.pf1.turn import RAKED, taking

_RAKE, _COUP, _AID = "rake.attacks", "attack.coup", "aid.roll"


def _rake_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    holder = attempt.actor
    if not state.sheet(holder).rake:
        yield Refusal(f"{holder} has no rake.", _RAKE, f"Edit {holder} to add one.")
        return
    yield from unless_holding(state, attempt, _RAKE)
    yield from unless_free(state, attempt, waivable=False)
    yield from unless_old(state, attempt, _RAKE)


RAKE = Move(
    id="rake",
    label="Rake",
    clause=_RAKE,
    resolve=taking("rake", BLOWS.rake),
    refusals=_rake_refusals,
    hint=lambda _state, _attempt: "Two free claws; does not maintain the hold",
    reminder=lambda state, attempt: (
        "Already raked" * bool(state.fighter(attempt.actor).mark(RAKED))
    ),
    has=lambda sheet, _rulings: bool(sheet.rake),
    uses=(("attack",), ("ac",)),
)


def _coup(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    actor, target, _ = attempt
    arm = ARMS.arm_of(scene.state, actor)
    blow = Blow(actor, target, arm)
    dealt = yield from BLOWS.deal(scene, blow, _COUP, arm.critical.times, needed=True)
    if has(scene.state, target, DEAD):
        scene.settle(True)
    elif scene.state.sheet(target).lacks_constitution:
        scene.settle(False)
        scene.note(f"{target} has no Constitution, and needs no save.", "roll.missing")
    elif (yield from _survives(scene, target, dealt)):
        scene.settle(False)
    else:
        scene.settle(True)
        scene.set_condition(target, DEAD, on=True, clause=_COUP)


def _survives(scene: Scene, name: str, dealt: int) -> Resolution[bool]:
    own = Term(scene.state.sheet(name).fortitude, f"{name}'s Fortitude", _COUP, "Fortitude")
    modifiers = (own, *effect_terms(scene.state, name, "saves"))
    target = (
        Term(10, "A coup de grace", _COUP, "Base"),
        Term(dealt, "Its damage", _COUP, "Damage"),
    )
    save = Roll(name, D20, f"{name} rolls {DICE} to survive.", modifiers, target, "DC")
    check = d20_check("Fortitude save", _COUP, save, f"Failure kills {name}.", NATURALS)
    return (yield from roll(check)).won


def _coup_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    target = attempt.target
    if has(state, target, DEAD):
        yield Refusal(f"{target} is already dead.", _COUP)
    elif not at_mercy(state, target):
        yield Refusal(f"{target} is not helpless.", _COUP, "Attack instead.", waivable=True)
    yield from unless_free(state, attempt, waivable=True)


def _coup_hint(state: Position, attempt: AnyAttempt) -> str:
    saves = not state.sheet(attempt.target).lacks_constitution
    return (
        "A critical hit, then Fortitude or die" if saves else "A critical hit, with no roll to hit"
    )


COUP_DE_GRACE = Move(
    id="coup_de_grace",
    label="Coup de grace",
    clause=_COUP,
    resolve=taking("coup_de_grace", _coup),
    refusals=_coup_refusals,
    hint=_coup_hint,
    reminder=lambda _state, _attempt: "The chance is to kill",
    uses=(("weapon", "damage"), ("fortitude", "constitution")),
)


def _aid(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    state, (actor, friend, _) = scene.state, attempt
    modifiers = (bonus_term(actor, ARMS.arm_of(state, actor)), *attack_terms(state, actor))
    sentence, ac = f"{actor} rolls {DICE} to aid {friend}.", Term(10, "AC 10", _AID, "AC")
    stakes = f"Success gives {friend} +2 on the next CMB or Escape Artist check."
    rolled = Roll(actor, D20, sentence, modifiers, (ac,), "AC")
    helped = (yield from roll(d20_check("Aid", _AID, rolled, stakes, NATURALS))).won
    scene.settle(helped)
    if helped:
        scene.mark(friend, AID_NEW, state.fighter(friend).mark(AID_NEW) + 1)
        scene.note(f"{friend} gains +2 on the next CMB or Escape Artist check.", _AID)


AID = Move(
    id="aid",
    label="Aid",
    clause=_AID,
    resolve=taking("aid", _aid),
    refusals=lambda state, attempt: unless_free(state, attempt, waivable=True),
    hint=lambda _state, attempt: f"Hit AC 10 to give +2 to {attempt.target}",
    uses=(("attack",), ()),
    friendly=True,
)

OTHER = replace(
    OTHER_ACTION,
    resolve=taking(OTHER_ACTION.id, OTHER_ACTION.resolve),
    refusals=lambda state, attempt: unless_able(state, attempt.actor),
)
