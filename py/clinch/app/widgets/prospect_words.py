"""What a move would do, in the few words that its button has room for."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from clinch.text.numbers import beside_source, percent

if TYPE_CHECKING:
    from collections.abc import Iterator

    from clinch.analysis.prospects import Damage, HoldChange, Prospect
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.state import AnyState
    from clinch.engine.play.legality import Legality

_REACTIONS = {
    ("strike", True): ("{target} may strike first", "Provokes a blow first"),
    ("strike", False): ("{target} may then strike", "Provokes a blow"),
    ("escape", True): ("Allows an escape first",) * 2,
    ("escape", False): ("Allows an escape",) * 2,
    ("other", True): ("{target} resists first", "Is resisted first"),
    ("other", False): ("{target} may then react", "Allows a reaction"),
}
"""In full, and in brief. Brief words have no names, so their length is known."""


_NAMED_STRAYS = 2


def results(
    rules: AnyRules,
    state: AnyState,
    legality: Legality,
    prospect: Prospect,
    *,
    brief: bool,
    terse: bool = False,
) -> list[str]:
    """What success does, a sentence for each thing. `terse` is for when brief is too long."""
    said = [_damage(rules, prospect.damage)] if prospect.damage else []
    if said and (printed := legality.move.printed_damage):
        said[0] = beside_source(said[0], printed(state, legality.attempt) or said[0])
    # A bare "Knocked down" would read as how things stand.
    left = "Leaves the target" if brief else f"Leaves {legality.attempt.target}"
    labels = (rules.conditions_by_id[each].label.lower() for each in prospect.conditions)
    said += (f"{'Leaves target' if terse else left} {label}" for label in labels)
    if len(legality.move.successes) > 1:
        return [*_by_outcome(rules, state, legality, prospect), *said]
    others = _other_holds(rules, state, legality, prospect, brief=brief)
    if prize := _either_wins(rules, state, prospect):
        if prospect.damage:
            said[:1] = [] if terse else [f"A win does {said[0].lower()}"]
        return [f"The winner has {_level(rules, prize)}", *said, *others]
    taken = (each for each in prospect.holds if _tightens(rules, state, each))
    return [*(_taking(rules, state, each, left, terse=terse) for each in taken), *said, *others]


def _taking(rules: AnyRules, state: AnyState, change: HoldChange, left: str, *, terse: bool) -> str:
    level = _level(rules, change)
    if _is_plain(rules, change) and (terse or any(change.held in h[:2] for h in state.holds)):
        return "Takes hold"
    if terse:
        return level.capitalize()
    return f"Takes {level}" if _is_noun(rules, change) else f"{left} {level}"


def _either_wins(rules: AnyRules, state: AnyState, prospect: Prospect) -> HoldChange | None:
    """The hold that a success takes, if a failure may give the other side the same."""
    for change in prospect.holds:
        back = change._replace(holder=change.held, held=change.holder)
        if back in prospect.risks and _tightens(rules, state, change) and _is_noun(rules, change):
            return change
    return None


def costs(
    rules: AnyRules,
    state: AnyState,
    legality: Legality,
    prospect: Prospect,
    *,
    brief: bool,
    terse: bool = False,
) -> list[str]:
    """What the move provokes and risks."""
    actor, target, _ = legality.attempt
    said = []
    if legality.move.reminder:
        said.append(legality.move.reminder(state, legality.attempt))
    if prospect.reaction:
        said.append(_REACTIONS[prospect.reaction][brief].format(target=target))
    if terse and prospect.strays:
        said.append("May hit another")
    elif len(prospect.strays) > _NAMED_STRAYS:
        said.append(f"May hit one of {len(prospect.strays)} others")
    elif prospect.strays:
        said.append(f"May hit {' or '.join(prospect.strays)}")
    if _either_wins(rules, state, prospect):
        return said
    for change in prospect.risks:
        if change[:2] == (target, actor) and _tightens(rules, state, change):
            # With no sure result the hint is shown, and may have said as much.
            level = _level(rules, change)
            if prospect.holds or level not in legality.move.hint(state, legality.attempt):
                said.append(f"Risks {level}")
            break
    return said


def with_gear_unnamed(prospect: Prospect) -> Prospect:
    drops = prospect.preparation.startswith("Drops ")
    return prospect._replace(preparation="Drops gear") if drops else prospect


def _damage(rules: AnyRules, damage: Damage) -> str:
    noun = damage.kind if damage.kind == rules.temporary_word else "damage"
    if not damage.varies:
        return f"{damage.average:.0f} {noun}"
    # Halves round up, as at the table, whatever the sum's floating-point error.
    scale = 10 if damage.average < 10 else 1
    return f"About {int(damage.average * scale + 0.5 + 1e-9) / scale:g} {noun}"


def _by_outcome(
    rules: AnyRules, state: AnyState, legality: Legality, prospect: Prospect
) -> Iterator[str]:
    labels, chances = legality.move.successes, prospect.odds.outcomes
    hold = state.hold(legality.attempt.actor, legality.attempt.target)
    split = ", ".join(
        f"{labels[key].lower()}\u00a0{percent(chances[key])}%"
        for key in prospect.gains
        if chances[key]
    )
    if hold and hold.level in prospect.gains and hold.level == rules.levels[-1].id:
        yield "Keeps the hold, which can get no tighter"
    elif split:
        yield split.capitalize() if len(prospect.gains) == len(labels) else f"Tightens: {split}"


def _other_holds(
    rules: AnyRules, state: AnyState, legality: Legality, prospect: Prospect, *, brief: bool
) -> Iterator[str]:
    """A hold that only some successes give, and those that all of them end or ease."""
    pair, others = legality.attempt[:2], []
    for change, chance in prospect.possible_holds.items():
        if change[:2] == pair and _tightens(rules, state, change):
            prize = "to take hold" if _is_plain(rules, change) else f"for {_level(rules, change)}"
            yield f"{percent(chance)}% {prize}"
    weakened = [each for each in prospect.holds if not _tightens(rules, state, each)]
    alike = len(weakened) > 1 and len({each.level for each in weakened}) == 1
    if alike and any({*each[:2]} != {*pair} for each in weakened):
        yield _all_alike(rules, state, legality, weakened)
        return
    ended = [each.holder for each in weakened if {*each[:2]} == {*pair} and not each.level]
    if ended:
        yield _ending(state, legality, ended, brief=brief)
    for change in weakened:
        if {change.holder, change.held} != set(pair):
            others.append(change)
        elif change.level:
            whose = "the" if brief or change.holder == pair[0] else f"{change.holder}'s"
            yield f"Eases {whose} hold to {_label(rules, change.level)}"
    if len(others) > 1:
        yield f"Weakens {len(others)} holds"
    elif others and brief:
        yield "Eases a hold" if others[0].level else "Ends a hold"
    elif others:
        holder, held, level = others[0]
        alone = len(state.holds_on(held)) == 1
        if not level and alone and held != pair[1] and holder != pair[0]:
            yield f"Frees {held}"
        else:
            which = f"{holder}'s hold" if held in pair else f"the hold on {held}"
            yield f"Eases {which} to {_label(rules, level)}" if level else f"Ends {which}"


def _all_alike(
    rules: AnyRules, state: AnyState, legality: Legality, changes: list[HoldChange]
) -> str:
    """Several holds that all end, or all ease to one level."""
    subject = legality.attempt.target or legality.attempt.actor
    theirs = {hold[:2] for hold in state.holds if subject in hold[:2]}
    holds = f"{len(changes)} holds"
    if theirs == {each[:2] for each in changes}:
        holds = "both holds" if len(changes) == 2 else f"all {holds}"
    level = changes[0].level
    return f"Eases {holds} to {_label(rules, level)}" if level else f"Ends {holds}"


def _label(rules: AnyRules, level: str) -> str:
    return rules.levels_by_id[level].label.lower()


def _ending(state: AnyState, legality: Legality, holders: list[str], *, brief: bool) -> str:
    """Where each holds the other, it matters whose hold ends."""
    actor, target, _ = legality.attempt
    if len(holders) > 1:
        return "Ends both holds"
    if not (state.hold(actor, target) and state.hold(target, actor)):
        return "Ends the hold"
    if brief:
        return "Lets go" if holders == [actor] else "Ends the target's hold"
    return f"Ends {holders[0]}'s hold"


def _tightens(rules: AnyRules, state: AnyState, change: HoldChange) -> bool:
    old, levels = state.hold(change.holder, change.held), [None, *rules.levels_by_id]
    return levels.index(change.level) > levels.index(old.level if old else None)


def _is_plain(rules: AnyRules, change: HoldChange) -> bool:
    """The loosest hold, in a game that has no noun for it."""
    return change.level == rules.levels[0].id and not _is_noun(rules, change)


def _is_noun(rules: AnyRules, change: HoldChange) -> bool:
    """As "a lock" is, and "fully immobilized" is not."""
    return _level(rules, change).startswith(("a ", "an "))


def _level(rules: AnyRules, change: HoldChange) -> str:
    """The words that the level's sentence stresses: "a lock", or "fully immobilized"."""
    level = rules.levels_by_id[change.level or ""]
    stressed = re.search(r"(\ban? )?\*(.+)\*", level.sentence)
    return stressed[0].replace("*", "") if stressed else level.label.lower()
