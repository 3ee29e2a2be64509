"""The game's rolls: to hit, to grab, to wrestle, and opposed Strength."""

from collections.abc import Callable

from clinch.engine.authoring import Judged, Pool, Roll, Term, Throw, Verdict, added, terms
from clinch.rules.adnd.arms import Arm
from clinch.rules.adnd.position import Position, in_pin
from clinch.rules.adnd.tables import size_class

D20 = Pool(1, 20)
HIT, MISS = Verdict("hit", "Hit", 0), Verdict("miss", "Miss", 1)


def hits(throw: Throw, needed: int) -> bool:
    return throw.die == 20 or (throw.die != 1 and throw.total >= needed)


def single_roll(title: str, clause: str, roll: Roll, stakes: str) -> Judged:
    needed = added(roll.target)
    return Judged(
        title=title,
        clause=clause,
        rolls=(roll,),
        stakes=stakes,
        possible=(HIT, MISS),
        classify=lambda throw: HIT if hits(throw, needed) else MISS,
    )


def attack_roll(state: Position, attacker: str, victim: str, arm: Arm, edge: Term | None) -> Roll:
    """Against ordinary AC. `edge` is the bonus that the occasion gives."""
    sheet = state.sheet(victim)
    dexterity, lost_to = _dexterity(state, victim, pin_counts=True)
    if sheet.ac is not None:
        lost = dexterity - sheet.dexterity_adjustment
        printed = Term(-sheet.ac, f"{victim}'s AC of {sheet.ac}", "roll.hit", "AC")
        ac = (printed, *terms(Term(-lost, f"{victim} loses the Dex bonus", lost_to, "No Dex")))
    else:
        ac = (
            Term(
                -sheet.armour_class,
                f"{victim}'s armour, AC {sheet.armour_class}",
                "roll.hit",
                "Armour",
            ),
            *_guard(state, victim, dexterity, "roll.hit", with_shield=True),
        )
    hold_bonus = bool(edge and state.hold_between(attacker, victim))
    openings = _openings(state, victim, hold_bonus=hold_bonus)
    weapon = Term(arm.bonus, f"{attacker}'s {arm.name}", "roll.damage", "Weapon")
    return Roll(
        attacker,
        D20,
        f"to hit {victim} with {arm.name}",
        terms(edge, *openings, _strength(state, attacker), weapon),
        (_thac0(state, attacker), *ac),
    )


def grab_roll(state: Position, grabber: str, victim: str, purpose: str) -> Roll:
    dexterity, _ = _dexterity(state, victim, pin_counts=True)
    oil = Term(3 * state.sheet(victim).oiled, f"{victim} is oiled", "grab.roll", "Oiled")
    target = (
        _thac0(state, grabber),
        Term(-10, "AC 10: armour does not stop a grab", "grab.roll", "Base AC"),
        *_guard(state, victim, dexterity, "grab.roll", with_shield=True),
        *terms(oil),
    )
    modifiers = terms(*_openings(state, victim, hold_bonus=False), _strength(state, grabber))
    return Roll(grabber, D20, purpose, modifiers, target)


def wrestling_check(
    state: Position, actor: str, opponent: str, edge: Term | None, stakes: str
) -> Judged:
    rolls = (_wrestling_roll(state, actor, opponent, edge), _wrestling_roll(state, opponent, actor))
    first_needs, second_needs = (added(roll.target) for roll in rolls)
    win, lose = Verdict("win", f"{actor} wins", 0), Verdict("lose", f"{opponent} wins", 1)
    draw = Verdict("draw", "Neither wins", None)

    def classify(first: Throw, second: Throw) -> Verdict:
        first_hits, second_hits = hits(first, first_needs), hits(second, second_needs)
        if not (first_hits and second_hits):
            lead = first_hits - second_hits
        elif state.rulings.both_hit == "better_margin":
            lead = (first.total - first_needs) - (second.total - second_needs)
        else:
            lead = second.die - first.die if state.rulings.both_hit == "lowest_die" else 0
        return win if lead > 0 else lose if lead < 0 else draw

    return Judged(
        title="Wrestling",
        clause="wrestle.winner",
        rolls=rolls,
        stakes=stakes,
        possible=(win, lose, draw),
        classify=classify,
    )


def strength_contest(
    state: Position, actor: str, opponent: str, edge: Term | None, purpose: str, stakes: str
) -> Judged:
    under = state.rulings.opposed_strength == "roll_under"
    passes: Callable[[Throw], bool] | None = (lambda t: t.die <= t.bonus) if under else None
    mine, theirs = state.sheet(actor).might, state.sheet(opponent).might
    tie_break = mine.percentile - theirs.percentile if mine.score == theirs.score == 18 else 0
    win, lose = Verdict("win", f"{actor} wins", 0), Verdict("lose", f"{actor} fails", 1)

    def roll(name: str, why: str, bonus: Term | None) -> Roll:
        sheet = state.sheet(name)
        score = Term(
            sheet.might.score, f"{name}'s Strength of {sheet.strength}", "roll.strength", "Strength"
        )
        return Roll(name, D20, why, terms(score, bonus), under=under, passes=passes)

    def classify(first: Throw, second: Throw) -> Verdict:
        if passes and not (passes(first) and passes(second)):
            return win if passes(first) else lose
        lead = first.die - second.die if under else first.total - second.total
        return win if (lead or tie_break) > 0 else lose

    return Judged(
        title="Strength",
        clause="roll.strength",
        rolls=(roll(actor, purpose, edge), roll(opponent, f"to stop {actor}", None)),
        stakes=stakes,
        possible=(win, lose),
        classify=classify,
    )


def _wrestling_roll(state: Position, name: str, opponent: str, edge: Term | None = None) -> Roll:
    mine, theirs = state.sheet(name), state.sheet(opponent)
    dexterity, _ = _dexterity(state, opponent, pin_counts=False)
    target = (
        _thac0(state, name),
        Term(-10, "AC 10: only Dexterity and magic change it", "wrestle.roll", "Base AC"),
        *_guard(state, opponent, dexterity, "wrestle.roll", with_shield=False),
    )
    bigger = max(size_class(mine.size) - size_class(theirs.size), 0)
    worn = "wears no armour" if mine.armour_class == 10 else f"wears AC {mine.armour_class} armour"
    modifiers = terms(
        edge,
        _strength(state, name),
        Term(mine.armour_class - 8, f"{name} {worn}", "wrestle.roll", "Armour"),
        Term(3 * bigger, f"{name} is bigger", "wrestle.roll", "Size"),
        Term(-3 * theirs.oiled, f"{opponent} is oiled", "wrestle.roll", "Oiled"),
    )
    needed = added(target)
    purpose = f"to wrestle {opponent}"
    return Roll(name, D20, purpose, modifiers, target, passes=lambda throw: hits(throw, needed))


def _thac0(state: Position, name: str) -> Term:
    return Term(state.sheet(name).thac0, f"{name}'s THAC0", "roll.hit", "THAC0")


def _strength(state: Position, name: str) -> Term:
    sheet = state.sheet(name)
    label = f"{name}'s Strength of {sheet.strength}"
    return Term(sheet.blow_bonus.to_hit, label, "roll.hit", "Strength")


def _dexterity(state: Position, name: str, *, pin_counts: bool) -> tuple[int, str]:
    """The adjustment to AC that is left, and the clause that took a bonus away."""
    sheet = state.sheet(name)
    if pin_counts and in_pin(state, name):
        return max(sheet.dexterity_adjustment, 0), "outside.pin"
    if sheet.surprised:
        return max(sheet.dexterity_adjustment, 0), "grab.surprise"
    return sheet.dexterity_adjustment, ""


def _guard(
    state: Position, name: str, dexterity: int, clause: str, *, with_shield: bool
) -> tuple[Term, ...]:
    """A point of AC is a point on the number to hit."""
    sheet = state.sheet(name)
    return terms(
        Term(-dexterity, f"{name}'s Dexterity of {sheet.dexterity}", clause, "Dex"),
        Term(sheet.shield * with_shield, f"{name}'s shield", clause, "Shield"),
        Term(sheet.magic, f"{name}'s magic", clause, "Magic"),
    )


def _openings(state: Position, victim: str, *, hold_bonus: bool) -> tuple[Term, Term]:
    """Bonuses from holds never add up, so a pin gives none on top of another hold's."""
    pinned = in_pin(state, victim) and not hold_bonus
    return (
        Term(4 * pinned, f"{victim} is caught in a pin", "outside.pin", "In a pin"),
        Term(
            int(state.sheet(victim).surprised),
            f"{victim} is surprised",
            "grab.surprise",
            "Surprise",
        ),
    )
