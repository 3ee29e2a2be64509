from typing import Annotated

from pydantic import Field

from clinch.engine.authoring import (
    DICE,
    Arrow,
    Book,
    Chapter,
    Classified,
    Clause,
    Form,
    Hold,
    Level,
    Margin,
    Model,
    Move,
    Pool,
    Refusal,
    Roll,
    RuleSet,
    Sample,
    Term,
    Verdict,
    measure,
    roll,
)
from tests.engine.toy import GAME

D6 = Pool(1, 6)
YES, NO = Verdict("yes", "It works", 0), Verdict("no", "It fails", 1)


class Sheet(Model):
    brawn: Annotated[int, Field(title="Brawn", ge=0, le=5)] = 0


class Rulings(Model):
    ties_seize: Annotated[bool, Field(title="A tie seizes"), Form(clause="seize")] = False


def _side(scene, name, purpose):
    brawn = Term(scene.state.sheet(name).brawn, f"{name}'s Brawn", "seize", "Brawn")
    return Roll(name, D6, f"{name} rolls {DICE} {purpose}.", (brawn,))


def _seize(scene, attempt):
    actor, target, _ = attempt
    contest = Margin(
        title="Seize",
        clause="seize",
        rolls=(_side(scene, actor, "to seize"), _side(scene, target, "to resist")),
        otherwise=NO,
        bands=((0 if scene.rulings.ties_seize else 1, YES),),
    )
    result = yield from roll(contest)
    scene.settle(result.won)
    if result.won:
        scene.set_hold(actor, target, "seized", "seize")
        scene.hurt(target, (yield from measure(result, int)), "seize")


def _seize_refusals(state, attempt):
    if state.hold_between(attempt.actor, attempt.target):
        yield Refusal("They already share a hold.", "table.holds")


def _shake_off(scene, attempt):
    check = Classified(
        title="Shake off",
        clause="shake",
        rolls=(Roll(attempt.actor, Pool(2, 6), f"{attempt.actor} rolls {DICE} to shake off."),),
        possible=(YES, NO),
        classify=lambda throw: YES if throw.total >= 9 else NO,
    )
    scene.settle(freed := (yield from roll(check)).won)
    if freed:
        scene.end_hold(attempt.target, attempt.actor, "shake")


def _shake_refusals(state, attempt):
    if not state.hold(attempt.target, attempt.actor):
        yield Refusal(f"{attempt.actor} is not seized.", "shake")


class Shove(RuleSet):
    game, sheet, rulings = GAME, Sheet, Rulings
    levels = (Level("seized", "Seized", "{holder} has {held} *seized*."),)
    moves = (
        Move(
            id="seize",
            label="Seize",
            clause="seize",
            resolve=_seize,
            refusals=_seize_refusals,
            hint=lambda state, attempt: "Brawn against Brawn",
            uses=(("brawn",), ("brawn",)),
        ),
        Move(
            id="shake_off",
            label="Shake off",
            clause="shake",
            resolve=_shake_off,
            refusals=_shake_refusals,
            hint=lambda state, attempt: "9 or more",
        ),
    )
    book = Book(
        "Made up for Clinch's tests.",
        (
            Chapter(
                "Shoving",
                (
                    Clause("seize", "text", "Seize", "Win d6 + Brawn to hold, and do the margin."),
                    Clause("shake", "text", "Shake off", "Roll 9 or more on 2d6 to get free."),
                ),
            ),
        ),
        (Arrow("", "seized", "seize"), Arrow("seized", "", "shake off")),
    )
    starters = ({"brawn": 2}, {"brawn": 1})
    sample = Sample("A scuffle", {"Ada": {}, "Bo": {}}, (Hold("Ada", "Bo", "seized"),))


RULES = Shove()
