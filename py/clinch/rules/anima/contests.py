"""An attack against a defence: both open d100s, the defender's choice, and the notes after."""

from typing import Literal, NamedTuple

from clinch.engine.authoring import (
    DICE,
    NO_DICE,
    Choice,
    Hold,
    Margin,
    Number,
    OpenDie,
    Option,
    Resolution,
    Result,
    Roll,
    Term,
    Verdict,
    fork,
    limits,
    number,
    per_position,
    roll,
    ruled,
)
from clinch.rules.anima import counterattacks, fatigue
from clinch.rules.anima.penalties import combat_modifiers, earlier_defences, sum_words
from clinch.rules.anima.position import DEFENCES, Position, Scene, tightest
from clinch.rules.anima.tables import PARTIAL

BLOCK, DODGE, SHIELD, SHIELD_RELEASE = "block", "dodge", "shield", "shield_release"

FUMBLE = Verdict("fumble", "Fumble", 1)
MISS = Verdict("miss", "Miss", 1)
HIT = Verdict("hit", "Hit", 0)
SHIELDED = Verdict("shielded", "The shield takes it", 1)
PAST_SHIELD = Verdict("past_shield", "Past the shield, but no damage", 0)

Bands = tuple[tuple[int, Verdict], ...]

MASTERY = 200


class Attack(NamedTuple):
    title: str
    clause: str
    roll: Roll
    bands: Bands
    """Each verdict with the lowest lead that gives it. Below them is a miss."""
    stakes: tuple[str, str]
    """The attacker's and the defender's."""
    lead_counts: bool = True
    """A hit's exact lead matters, as it does for damage."""
    outside: bool = False
    """The attacker is not in the encounter."""

    @property
    def attacker(self) -> str:
        return "" if self.outside else self.roll.who


class Exchange(NamedTuple):
    defender: str
    result: Result
    defence: str = ""
    """Empty if none was rolled."""
    captive: str = ""
    """Who takes the blow if it was shielded."""


def open_die(ability: int, *, defending: bool = False) -> OpenDie:
    return OpenDie(100, 90, 2 if ability >= MASTERY else 3, fumble_subtracts=defending)


@per_position
def attack_roll(
    state: Position, name: str, sentence: str, *further: Term, letting_go: Hold | None = None
) -> Roll:
    ability = state.sheet(name).attack
    modifiers = (
        Term(ability, f"{name}'s Attack", "roll.defence", "Attack"),
        *combat_modifiers(state, name, "attack", letting_go),
        *further,
    )
    reserve = fatigue.reserve(state, name)
    return Roll(name, open_die(ability), sentence, modifiers, floor=_floor(state), reserve=reserve)


def rolled_attack(state: Position, who: str, total: int, clause: str) -> Roll:
    """An attack whose total is already known."""
    known = Term(total, "The attack total", clause, "Attack")
    return Roll(who, NO_DICE, f"{who} rolls {DICE} to hit.", (known,), floor=_floor(state))


def attack_total(result: Result, clause: str) -> Resolution[int]:
    """Asks for it if the table gave only a verdict."""
    if result.first_total is not None:
        return result.first_total
    attack = result.check.rolls[0]
    if attack.dice == NO_DICE:
        return attack.total(0)
    question = f"What did {attack.who}'s attack come to?"
    wanted = Number(question, "Attack total", -limits.NUMBER, limits.NUMBER, clause)
    return (yield from number(wanted))


def shield_for(state: Position, holder: str, attacker: str | None = None) -> Hold | None:
    """The hold whose captive could be put in the way of this attacker."""
    hold = tightest(hold for hold in state.holds_by(holder) if hold.held != attacker)
    return hold if hold and hold.level != PARTIAL and state.rulings.house_maneuvers else None


def defend(
    scene: Scene, attack: Attack, defender: str, shield: Hold | None = None, only: str = ""
) -> Resolution[Exchange]:
    """Roll an attack against the defence that the defender picks, or against `only` that one."""
    state = scene.state
    if passive := _no_defence(state, defender):
        result = yield from roll(_contest(attack, passive))
        fatigue.charge(scene, result)
        return Exchange(defender, result)
    rolls = {BLOCK: _defence(state, defender, "block"), DODGE: _defence(state, defender, "dodge")}
    default = BLOCK if rolls[BLOCK].bonus > rolls[DODGE].bonus else DODGE
    labels = {BLOCK: "Block", DODGE: "Dodge"}
    if shield:
        hauling = ruled(
            state.rulings, "shield_penalty", f"Hauling {shield.held} into the way", "Shield"
        )
        rolls[SHIELD] = rolls[DODGE].plus(hauling)
        rolls[SHIELD_RELEASE] = _defence(state, defender, "dodge", shield)
        labels |= {SHIELD: f"Shield with {shield.held}", SHIELD_RELEASE: "Shield and let go"}
    offered = (only,) if only else tuple(rolls)
    options = tuple(
        Option(each, labels[each], sum_words(rolls[each].modifiers)) for each in offered
    )
    choice = Choice(defender, f"How does {defender} defend?", options, default, "roll.defence")
    captive = shield.held if shield else ""
    behind = f"Success puts the blow on {captive}."
    shielded = {SHIELD: behind, SHIELD_RELEASE: f"{behind} {captive} is let go either way."}
    checks = {each: _contest(attack, rolls[each], shielded.get(each, "")) for each in offered}

    picked, result = yield from fork(choice, checks)
    fatigue.charge(scene, result)
    if result.verdict == FUMBLE:
        return Exchange(defender, result)
    scene.mark(defender, DEFENCES, state.fighter(defender).mark(DEFENCES) + 1)
    if picked == SHIELD_RELEASE:
        scene.end_hold(defender, captive, "shield.dodge")
    beaten = result.verdict not in {MISS, SHIELDED}
    counterattacks.follow_defence(scene, result, attack.attacker, beaten=beaten)
    return Exchange(defender, result, picked, captive)


def _floor(state: Position) -> int | None:
    return 0 if state.rulings.totals_floor else None


@per_position
def _defence(
    state: Position, name: str, skill: Literal["block", "dodge"], letting_go: Hold | None = None
) -> Roll:
    ability, title = getattr(state.sheet(name), skill), state.sheet(name).spec(skill).title
    modifiers = (
        Term(ability, f"{name}'s {title}", "roll.defence", title),
        *combat_modifiers(state, name, skill, letting_go),
        *earlier_defences(state, name),
    )
    text = f"{name} rolls {DICE} to block." if skill == BLOCK else f"{name} rolls {DICE} to dodge."
    die, reserve = open_die(ability, defending=True), fatigue.reserve(state, name)
    return Roll(name, die, text, modifiers, floor=_floor(state), reserve=reserve)


def _no_defence(state: Position, name: str) -> Roll | None:
    fighter = state.fighter(name)
    if fighter.down:
        why = Term(0, f"{name} is helpless", "life.helpless", "Helpless")
    elif fighter.sheet.damage_resistance:
        why = Term(0, f"{name} soaks blows", "roll.resistance", "No defence")
    else:
        return None
    return Roll(name, NO_DICE, f"{name} rolls {DICE} with no defence.", (why,))


def _contest(attack: Attack, defence: Roll, shielding: str = "") -> Margin:
    """`shielding` is the defender's stakes, for a defence with a human shield."""
    die, bands = attack.roll.dice, attack.bands
    if shielding:  # whatever gets past the shield is a failure, even if armour then stops it
        bands = ((1, PAST_SHIELD), *((lead, hit._replace(favours=0)) for lead, hit in bands))
    return Margin(
        title=attack.title,
        clause="shield.dodge" if shielding else attack.clause,
        rolls=(attack.roll, defence),
        stakes=(attack.stakes[0], shielding or attack.stakes[1]),
        otherwise=SHIELDED if shielding else MISS,
        bands=bands,
        botch=(die.fumbles, FUMBLE) if isinstance(die, OpenDie) else None,
        flat=() if attack.lead_counts else tuple(verdict for _, verdict in attack.bands),
        margin_question=f"By how much did the attack beat {defence.who}'s defence?",
    )
