"""“What it changes”, in the House rules dialog. Each request does one slice of the work."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from clinch.app.context import Values
from clinch.app.focus import actor_and_target
from clinch.app.library import SavedFight
from clinch.app.widgets.parts import button
from clinch.engine.authoring.numbers import numbers_of
from clinch.engine.model.fields import Model
from clinch.forecast.impact import Impact, Sweep

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Bar, ImpactBlock, Shift

SLICE_SECONDS = 0.05


class _Job:
    """It runs only while the open dialog asks for more."""

    def __init__(self, fight: SavedFight, draft: Model, number: str) -> None:
        rules, in_force = fight.referee.rules, fight.referee.state.rulings
        self.state = state = fight.referee.timeline.settled
        self.asked = in_force, draft, number, actor_and_target(fight)
        numbers = numbers_of(rules.rulings).values()
        if draft.model_dump() != in_force.model_dump():
            before, self.basis = in_force, "From the rules in force to these."
        elif any(each.under(draft) != each.source for each in numbers):
            fields = (each.id.partition(":")[0] for each in numbers)
            before = draft.changed(dict.fromkeys(fields))
            self.basis = "From the source's numbers to these."
        else:
            before, self.basis = draft, "Nothing is changed yet."
        actor, target = self.asked[-1]
        both = (rules, before, draft, state, (actor, target) if target else None)
        self.comparison = Sweep(*both, number.replace(":", ".")) if number else Impact(*both)
        self._work = self.comparison.run()

    def work(self) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        for _ in self._work:
            if perf_counter() >= deadline:
                return


_JOBS: WeakKeyDictionary[SavedFight, _Job] = WeakKeyDictionary()


def impact_block(
    fight: SavedFight, draft: Model | None, number: str, charted: bool, turn: Values
) -> tuple[ImpactBlock, bool]:
    """The block, and whether there is more to work out. A refused form has no `draft`."""
    block: ImpactBlock = {
        "kind": "impact",
        "title": "What it changes",
        "note": "Correct the entry that is marked, to see what it changes.",
        "caption": "",
        "rows": [],
        "bars": [],
    }
    if number:
        label = "Figures" if charted else "Chart"
        block["turn"] = button(label, "edit_rulings", turn, submits=True)
    if draft is None:
        return block, False
    job, swept = _JOBS.pop(fight, None), number if charted else ""
    _JOBS.clear()  # keep only the latest job, and none if this slice raises
    asked = fight.referee.state.rulings, draft, swept, actor_and_target(fight)
    if job and job.state is fight.referee.timeline.settled and job.asked == asked:
        job.work()
    else:
        job = _Job(fight, draft, swept)  # the tap is painted before any work is done
    _JOBS[fight] = job
    found, working = job.comparison, job.comparison.done < 1
    if isinstance(found, Impact):
        block["rows"], block["note"] = _rows(found), job.basis
        block["caption"] = found.note
    elif found.measure:
        ruling = numbers_of(type(draft))[number]
        block["bars"] = _bars(found, ruling.under(draft))
        block["note"] = f"As “{ruling.title}” varies."
        block["caption"] = f"{found.label}: {found.measure.words}"
    else:
        block["note"] = "No match-up can be forecast over this number's range."
    if working:
        block["note"] = "Working it out…"
    return block, working


def _rows(impact: Impact) -> list[Shift]:
    return [
        {"label": label, "detail": measure, "before": old if old != new else "", "after": new}
        for label, measure, old, new in impact.rows
    ]


def _bars(sweep: Sweep, own: int) -> list[Bar]:
    if not sweep.measure:
        return []
    sizes = sweep.measure.row.values
    tallest = max(sizes) or 1
    return [
        {"label": label, "figure": figure, "share": float(size / tallest), "marked": value == own}
        for value, label, figure, size in zip(
            sweep.values, sweep.columns, sweep.measure.figures, sizes, strict=True
        )
    ]
