"""What lasts of a fighter once the fight is over, and the party's next fight."""

from typing import Any, NamedTuple

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model import events as ev
from clinch.engine.model.state import DEAD, PARTY, Fighter
from clinch.engine.play.timeline import Timeline
from clinch.errors import ClinchError, listed


class Carried(NamedTuple):
    timeline: Timeline
    notices: tuple[str, ...]


def carry_party(timeline: Timeline) -> Carried:
    """A new fight, under the same rulings. A move that is under way counts for nothing."""
    rules, state = timeline.rules, timeline.settled
    party = [fighter for fighter in state.fighters if fighter.side == PARTY]
    living = tuple(_carried(timeline, each) for each in party if DEAD not in each.conditions)
    if not living:
        raise ClinchError("That fight has no living member of the party to carry over.")
    dead = [each.name for each in party if DEAD in each.conditions]
    notices = (f"The dead stay behind: {listed(dead, 'and')}.",) if dead else ()
    start = rules.empty_state()._replace(rulings=state.rulings, fighters=living)
    return Carried(Timeline(rules, start), notices)


def _carried(timeline: Timeline, fighter: Fighter[Any]) -> Fighter[Any]:
    rules, fields = timeline.rules, lasting_fields(timeline, fighter.name)
    lasting = rules.lasting_conditions + (rules.lasting_while_down if fighter.down else ())
    return Fighter(
        fighter.name,
        rules.sheet.read(fields),
        fighter.known.intersection(fields),
        fighter.wounds,
        fighter.conditions.intersection(lasting),
        tuple(mark for mark in fighter.marks if mark[0] in rules.lasting_marks),
        side=PARTY,
        effects=tuple(effect for effect in fighter.effects if effect.rounds is None),
    )


def lasting_fields(timeline: Timeline, name: str) -> dict[str, Any]:
    """A fighter's given fields, with dropped gear picked up and nothing that passes."""
    fields = timeline.settled.sheet(name).given() | _lost_in_moves(timeline, name)
    return without_passing(timeline.rules, fields)


def without_passing(rules: AnyRules, fields: dict[str, Any]) -> dict[str, Any]:
    passing = {key for key, spec in rules.sheet.specs().items() if spec.form.passing}
    return {key: value for key, value in fields.items() if key not in passing}


def _lost_in_moves(timeline: Timeline, name: str) -> dict[str, Any]:
    """The fields that moves took away, such as a dropped sword's, unless set by hand since."""
    lost: dict[str, Any] = {}
    by_hand: set[str] = set()
    for index in reversed(range(timeline.done)):
        step, before = timeline.steps[index], timeline.states[index]
        for event in reversed(step.events):
            if isinstance(event, ev.Renamed) and event.to == name:
                name = event.name
            elif isinstance(event, ev.Added) and event.name == name:
                return lost
            elif isinstance(event, ev.Edited) and event.name == name:
                if step.command.verb != "move":
                    by_hand.update(event.fields)
                elif by_hand.isdisjoint(event.fields):
                    old = before.sheet(name).picked(event.fields)
                    lost |= {key: value for key, value in old.items() if value is not None}
    return lost
