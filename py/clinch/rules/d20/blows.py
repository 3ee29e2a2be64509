"""A blow in Pathfinder and 3.5: its attack roll, any critical, and its damage."""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from clinch.engine.authoring import (
    DEAD,
    DICE,
    Amount,
    Choice,
    Form,
    Option,
    Resolution,
    Roll,
    Term,
    amount,
    choose,
    effect_terms,
    roll,
    terms,
)
from clinch.rules.d20.arms import Arm, dice_of
from clinch.rules.d20.position import (
    CUT,
    JUST_SWALLOWED,
    OPPORTUNITY,
    SWALLOWED,
    AnyAttempt,
    AnyPosition,
    AnyScene,
    has,
    held_at,
)
from clinch.rules.d20.rolls import CONFIRMATION, D20, THREAT, Terms, d20_check, to_hit
from clinch.rules.d20.wounds import NONLETHAL

Harm = Literal["usual", "lethal", "nonlethal"]
HarmOption = Annotated[
    Harm,
    Field(title="Kind of damage"),
    Form(labels={"usual": "As usual", "lethal": "Lethal", "nonlethal": "Nonlethal"}),
]
PASS = Option("pass", "Pass")
_RAKE, _INSIDE = "rake.attacks", "swallow.inside"


class Blow(NamedTuple):
    attacker: str
    victim: str
    arm: Arm
    lethal: bool = True
    nth: int = 1
    inside: bool = False
    """It is struck from within the victim."""


def gut_terms(state: AnyPosition, name: str) -> Terms:
    printed = Term(state.sheet(name).gut_ac, f"{name}'s AC inside", _INSIDE, "AC inside")
    return printed, *effect_terms(state, name, "defences")


def takes_opportunity(scene: AnyScene, attacker: str, victim: str, clause: str) -> Resolution[bool]:
    """Offer an attack of opportunity, and count it if it is taken."""
    question = f"{attacker} may make an attack of opportunity on {victim}."
    choice = Choice(attacker, question, (Option("attack", "Attack"), PASS), "attack", clause)
    if (yield from choose(choice)) != "attack":
        return False
    scene.mark(attacker, OPPORTUNITY, scene.state.fighter(attacker).mark(OPPORTUNITY) + 1)
    return True


class Blows(NamedTuple):
    """How a game's blows land."""

    modifiers: Callable[[AnyPosition, Blow], Terms]
    """All of an attack roll's, with the attack bonus."""
    ac: Callable[[AnyPosition, Blow], Terms]
    """Against a blow from outside."""
    clause: str
    """For criticals and the least damage."""
    least_is_nonlethal: bool

    def strike(
        self,
        scene: AnyScene,
        blow: Blow,
        title: str,
        clause: str,
        stakes: str,
        *,
        settles: bool = False,
        foils: bool = False,
    ) -> Resolution[int]:
        """How many times over its damage is due: 0 for a miss.

        A hit is the move's success with `settles`, and its failure with `foils`.
        """
        state, (attacker, victim, arm, *_) = scene.state, blow
        ac = gut_terms(state, victim) if blow.inside else self.ac(state, blow)
        attack = Roll(
            attacker,
            D20,
            f"{attacker} rolls {DICE} to hit {victim}.",
            self.modifiers(state, blow),
            ac,
        )
        result = yield from roll(
            d20_check(title, clause, attack, stakes, to_hit(arm.critical.lowest))
        )
        if (settles or foils) and result.won:
            scene.settle(settles)
        if result.verdict != THREAT:
            return int(result.won)
        # From the check as it was rolled, so that a game master's modifier counts again.
        sentence = f"{attacker} rolls {DICE} to confirm a critical hit on {victim}."
        again = result.check.rolls[0]._replace(sentence=sentence)
        stakes = f"After a threat, a hit multiplies the damage by {arm.critical.times}."
        check = d20_check("Confirm the critical", self.clause, again, stakes, CONFIRMATION)
        return arm.critical.times if (yield from roll(check)).won else 1

    def deal(
        self,
        scene: AnyScene,
        blow: Blow,
        clause: str,
        times: int = 1,
        *,
        title: str = "Damage",
        of_attack: bool = True,
        needed: bool = False,
        cause: str = "",
    ) -> Resolution[int]:
        """Roll and deal its damage. A `needed` figure is given back, and never skipped."""
        attacker, victim, arm, lethal, *_ = blow
        label = f"{attacker}'s {arm.name}: {arm.damage.printed}"
        effects = effect_terms(scene.state, attacker, "damage") if of_attack else ()
        modifiers = terms(Term(arm.damage.bonus, label, arm.clause, "Bonus"), *effects)
        if times > 1:
            title, cause = "Critical damage", "critical"
            modifiers = tuple(
                term._replace(value=term.value * times, label=f"{term.label}, ×{times}")
                for term in modifiers
            )
        kind = " ".join(filter(None, (cause, "" if lethal else NONLETHAL, "damage")))
        sentence = f"{attacker} rolls {DICE} for {kind} to {victim}."
        dice = Roll(attacker, arm.damage.pool(times), sentence, modifiers)
        total = yield from amount(Amount(title, dice, clause, "" if needed else "Keep it on paper"))
        if total is None:
            return 0
        if needed:
            total = int(total)  # the odds must follow each figure by itself
        if total < 1:
            total, lethal = 1, lethal and not self.least_is_nonlethal
            least = "1 nonlethal damage" if self.least_is_nonlethal else "1 damage"
            scene.note(f"A total below 1 does {least}.", self.clause)
        if not lethal and scene.state.sheet(victim).lacks_constitution:
            scene.note(
                f"{victim} has no Constitution, and takes no nonlethal damage.", "roll.missing"
            )
            return 0
        scene.hurt(victim, total, clause, "" if lethal else NONLETHAL)
        return total if needed else 0

    def rake(self, scene: AnyScene, attempt: AnyAttempt) -> Resolution[None]:
        holder, held, _ = attempt
        sheet = scene.state.sheet(holder)
        claw = Arm("rake", "natural", (sheet.rake_bonus,), dice_of(sheet.rake), clause=_RAKE)
        blow = Blow(holder, held, claw)
        for title in ("Rake, first claw", "Rake, second claw"):
            times = yield from self.strike(
                scene, blow, title, _RAKE, "A hit does damage.", settles=True
            )
            if times:
                yield from self.deal(scene, blow, _RAKE, times)
        scene.settle(False)

    def _crush(self, scene: AnyScene, blow: Blow, title: str) -> Resolution[None]:
        """Damage that is no attack's, so that no effect adds to it."""
        arm = blow.arm
        yield from self.deal(scene, blow, arm.clause, title=title, of_attack=False, cause=arm.name)

    def constrict(self, scene: AnyScene, holder: str, held: str, clause: str) -> Resolution[None]:
        if dice := scene.state.sheet(holder).constrict:
            coils = Arm("constrict", "natural", (), dice_of(dice), clause=clause)
            yield from self._crush(scene, Blow(holder, held, coils), "Constrict")

    def digest(self, scene: AnyScene, prey: str) -> Resolution[None]:
        """As a round ends, for anyone who was swallowed before it."""
        hold = held_at(scene.state, prey, SWALLOWED)
        if not hold or hold.mark(JUST_SWALLOWED) or has(scene.state, prey, DEAD):
            return
        if dice := scene.state.sheet(hold.holder).swallow:
            gut = Arm("swallow whole", "natural", (), dice_of(dice), clause=_INSIDE)
            yield from self._crush(scene, Blow(hold.holder, prey, gut), "Swallowed")

    def cut(self, scene: AnyScene, blow: Blow) -> Resolution[bool]:
        """An attack from inside. True if it opens a way out."""
        prey, swallower = blow[:2]
        hold = scene.state.hold(swallower, prey)
        assert hold
        stakes = "A hit does damage, which counts toward cutting a way out."
        times = yield from self.strike(scene, blow, "Cut a way out", _INSIDE, stakes, settles=True)
        scene.settle(bool(times))
        if not times:
            return False
        dealt = hold.mark(CUT) + (yield from self.deal(scene, blow, _INSIDE, times, needed=True))
        if dealt < scene.state.sheet(swallower).cutting_out:
            scene.mark_hold(swallower, prey, CUT, dealt)
            return False
        scene.end_hold(swallower, prey, _INSIDE)
        return True
