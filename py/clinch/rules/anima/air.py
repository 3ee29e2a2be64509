"""Strangling, and the air clock that it starts."""

from collections.abc import Iterator

from clinch.engine.authoring import (
    DEAD,
    DICE,
    UNCONSCIOUS,
    Classified,
    ClinchError,
    Clock,
    Condition,
    Hold,
    Move,
    Pool,
    Refusal,
    Resolution,
    Roll,
    Term,
    Verdict,
    added,
    beside_source,
    counted,
    effect_terms,
    nothing,
    roll,
    ruled,
    ruled_words,
    signed,
    terms,
)
from clinch.rules.anima.opposed import Side, best, opposed_test
from clinch.rules.anima.position import (
    AIR_CLOCK,
    AIR_PENALTY,
    STRANGLED,
    STRANGLING,
    PlainAttempt,
    Position,
    Scene,
    tightest,
    unless_holding,
)
from clinch.rules.anima.rulings import Rulings

CONDITION = Condition(
    STRANGLED, "Strangled", "{name} is being strangled.", "{name} is no longer being strangled."
)
_ROUNDS = Rulings.spec("air_rounds")
LONGEST_WAIT = _ROUNDS.high or 0
"""No table's air checks are further apart."""
_PASS, _FAIL = Verdict("pass", "Passes", 0), Verdict("fail", "Fails", 1)


def _strangled(state: Position, name: str) -> bool:
    return STRANGLED in state.fighter(name).conditions


def _strangleholds(state: Position, name: str) -> list[Hold]:
    return [hold for hold in state.holds_on(name) if hold.mark(STRANGLING)]


def _is_strangling(state: Position, attempt: PlainAttempt) -> bool:
    return any(hold.holder == attempt.actor for hold in _strangleholds(state, attempt.target))


def _next_penalty(state: Position, name: str) -> int:
    rulings = state.rulings
    at_once = rulings.air_penalty_step if rulings.first_air_check == "penalised" else 0
    return at_once - state.fighter(name).mark(AIR_PENALTY)


def changed_step(rulings: Rulings) -> str:
    """A penalty may have built up under other rulings, so it is the step that is marked."""
    step = ruled_words(rulings, "air_penalty_step")
    return "" if step == signed(rulings.air_penalty_step) else f", now at {step} a check"


def _short_of_air(state: Position, name: str) -> Term:
    label = f"Short of air{changed_step(state.rulings)}"
    return Term(_next_penalty(state, name), label, "air.penalty", "Air")


def _rounds_left(state: Position, name: str) -> int:
    """A wait that began under a longer `air_rounds` is cut to the one in force."""
    return max(min(state.fighter(name).mark(AIR_CLOCK), state.rulings.air_rounds), 1)


def _check_air(scene: Scene, name: str) -> Resolution[None]:
    fighter, rulings = scene.state.fighter(name), scene.rulings
    modifiers = (
        Term(fighter.sheet.phr, f"{name}'s Physical Resistance", "air.check", "PhR"),
        *terms(_short_of_air(scene.state, name)),
        *effect_terms(scene.state, name, "saves"),
    )
    target = (
        ruled(rulings, "air_difficulty", "The difficulty of going without air", "Difficulty"),
    )
    sentence = f"{name} rolls {DICE} to go without air."
    check = Classified(
        title="Air check",
        clause="air.check",
        rolls=(Roll(name, Pool(1, 100), sentence, modifiers, target, "Passes at"),),
        stakes=(f"Failure kills {name}." if fighter.down else f"Failure knocks out {name}.",),
        possible=(_PASS, _FAIL),
        classify=lambda r: _PASS if r.die == 100 or r.total >= rulings.air_difficulty else _FAIL,
    )
    passed = (yield from roll(check)).won
    scene.mark(name, AIR_PENALTY, fighter.mark(AIR_PENALTY) - rulings.air_penalty_step)
    scene.mark(name, AIR_CLOCK, rulings.air_rounds)
    if not passed:
        scene.set_condition(name, DEAD if fighter.down else UNCONSCIOUS, True, "air.failure")


def _strangle(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    holder, held, _ = attempt
    state, clause = scene.state, "strangle.test"
    mine = best(state, holder, clause, "strength")
    theirs = best(state, held, clause, "strength", "constitution")
    winning, losing = f"A win cuts off {held}'s air.", f"Failure cuts off {held}'s air."
    resisting = f"{held} rolls {DICE} to keep breathing."
    if _strangled(state, held):
        winning = f"A win has {holder} strangling {held} too."
        losing = f"Failure has {holder} strangling {held} too."
        resisting = f"{held} rolls {DICE} to stop {holder}."
    sides = (
        Side(holder, f"{holder} rolls {DICE} to strangle {held}.", winning, mine),
        Side(held, resisting, losing, theirs),
    )
    won = (yield from roll(opposed_test(state, "Strangle", clause, sides))).won
    scene.settle(won)
    if not won:
        return
    scene.mark_hold(holder, held, STRANGLING)
    if _strangled(state, held):
        scene.note(f"{held} is already without air, so the same clock runs on.", "air.clock")
        return
    scene.set_condition(held, STRANGLED, on=True, clause=clause)
    yield from _check_air(scene, held)


def _strangle_refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    holder, held, _ = attempt
    yield from unless_holding(state, attempt, "strangle.test")
    if DEAD in state.fighter(held).conditions:
        yield Refusal(f"{held} is dead.", "table.down", f"Release {held}.")
    if _is_strangling(state, attempt):
        reason = f"{holder} is already strangling {held}."
        yield Refusal(reason, "strangle.test", "It goes on with no further test.")


STRANGLE = Move(
    id="strangle",
    label="Strangle",
    clause="strangle.test",
    resolve=_strangle,
    refusals=_strangle_refusals,
    hint=lambda _state, _attempt: "Strength; starts the air clock",
    uses=(("strength",), ("strength", "constitution", "phr")),
)


def _stop_strangling(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    scene.settle(True)
    scene.note(f"{attempt.actor} stops strangling {attempt.target}.", "strangle.test")
    scene.mark_hold(attempt.actor, attempt.target, STRANGLING, 0)
    _breathe_if_able(scene, attempt.target)
    return nothing()


def _stop_refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    if not _is_strangling(state, attempt):
        reason = f"{attempt.actor} is not strangling {attempt.target}."
        yield Refusal(reason, "strangle.test", "Win a Strangle first.")


STOP_STRANGLING = Move(
    id="stop_strangling",
    label="Stop strangling",
    clause="strangle.test",
    resolve=_stop_strangling,
    refusals=_stop_refusals,
    hint=lambda _state, _attempt: "Keep the hold",
)


def _breathe_if_able(scene: Scene, name: str) -> None:
    if not _strangleholds(scene.state, name):
        scene.set_condition(name, STRANGLED, on=False, clause="strangle.test")


def hold_ended(scene: Scene, hold: Hold) -> None:
    if hold.mark(STRANGLING):
        _breathe_if_able(scene, hold.held)


def hold_set_by_hand(scene: Scene, hold: Hold, old: Hold | None) -> None:
    if old and old.mark(STRANGLING):
        scene.mark_hold(hold.holder, hold.held, STRANGLING)
    elif _strangled(scene.state, hold.held):
        _find_strangler(scene, hold.held)


def condition_changed(scene: Scene, name: str, condition: str, on: bool) -> None:
    if condition == DEAD and on:
        scene.set_condition(name, STRANGLED, on=False, clause="table.down")
    elif condition == STRANGLED and on:
        if DEAD in scene.state.fighter(name).conditions:
            raise ClinchError(f"{name} is dead, and cannot be strangled.")
        scene.mark(name, AIR_CLOCK, scene.rulings.air_rounds)
        _find_strangler(scene, name)
    elif condition == STRANGLED:
        scene.mark(name, AIR_CLOCK, 0)
        for hold in _strangleholds(scene.state, name):
            scene.mark_hold(hold.holder, name, STRANGLING, 0)


def _find_strangler(scene: Scene, name: str) -> None:
    """Tie a strangling set by hand to the tightest hold, so that it ends when that hold does."""
    hold = tightest(scene.state.holds_on(name))
    if hold and not _strangleholds(scene.state, name):
        scene.mark_hold(hold.holder, name, STRANGLING)


def contradictions(state: Position) -> Iterator[str]:
    for fighter in state.fighters:
        if fighter.conditions >= {DEAD, STRANGLED}:
            yield f"{fighter.name} is both dead and being strangled."
        if fighter.mark(AIR_CLOCK) > LONGEST_WAIT:
            yield f"{fighter.name}'s next air check is more than {LONGEST_WAIT} rounds away."
    for hold in state.holds:
        if hold.mark(STRANGLING) and not _strangled(state, hold.held):
            yield f"{hold.holder} is strangling {hold.held}, who can breathe."


def catching_breath(state: Position) -> list[str]:
    if not state.rulings.air_recovery:
        return []
    breathing = (each for each in state.fighters if not each.conditions & {STRANGLED, DEAD})
    return [fighter.name for fighter in breathing if fighter.mark(AIR_PENALTY)]


def end_round(scene: Scene) -> None:
    for name in catching_breath(scene.state):
        left = max(scene.state.fighter(name).mark(AIR_PENALTY) - scene.rulings.air_recovery, 0)
        scene.mark(name, AIR_PENALTY, left)
        fades = f"{name} breathes, and the air penalty fades to {signed(-left)}."
        scene.note(
            fades if left else f"{name} breathes, and the air penalty is gone.", "air.penalty"
        )


def start_round(scene: Scene) -> Resolution[None]:
    for fighter in scene.state.fighters:
        # A strangler who has just failed their own check has let go by now.
        if not _strangled(scene.state, fighter.name):
            continue
        if (left := _rounds_left(scene.state, fighter.name)) > 1:
            scene.mark(fighter.name, AIR_CLOCK, left - 1)
        else:
            yield from _check_air(scene, fighter.name)


def clocks(state: Position) -> Iterator[Clock]:
    period = state.rulings.air_rounds
    for fighter in state.fighters:
        if STRANGLED in fighter.conditions:
            effects = effect_terms(state, fighter.name, "saves")
            penalty = _next_penalty(state, fighter.name) + added(effects)
            difficulty = ruled_words(state.rulings, "air_difficulty")
            penalised = f"PhR at {signed(penalty)} against {difficulty}"
            check = penalised if penalty else f"PhR against {difficulty}"
            failure = "or die" if fighter.down else "or pass out"
            detail = f"{check}, {failure}"
            if step := changed_step(state.rulings):
                detail = f"{detail}; short of air{step}"
            if period != _ROUNDS.default:
                often = beside_source(counted(period, "round"), str(_ROUNDS.default))
                detail = f"{detail}; checks are {often} apart"
            yield Clock(f"{fighter.name}'s air", detail, _rounds_left(state, fighter.name), period)
