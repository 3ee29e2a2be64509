"""What lasts of a fighter once the fight is over, which is what the roster keeps."""

from typing import Any

from clinch.engine.model import events as ev
from clinch.engine.play.timeline import Timeline
from clinch.engine.registry import rule_set
from clinch.formats.roster import RosterEntry


def without_passing(saved: RosterEntry) -> RosterEntry:
    specs = rule_set(saved.rules).sheet.specs()
    passing = {key for key, spec in specs.items() if spec.form.passing}
    return saved._replace(fields={k: v for k, v in saved.fields.items() if k not in passing})


def lost_in_moves(timeline: Timeline, name: str) -> dict[str, Any]:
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
