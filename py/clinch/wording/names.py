"""Every name that the log can mention."""

from collections.abc import Iterator

from clinch.engine.model.events import Added, Renamed
from clinch.engine.play.timeline import Timeline


def names_since(timeline: Timeline, start: int = 0) -> Iterator[str]:
    """From step `start` on, including those of fighters who have left or been renamed."""
    yield from (fighter.name for fighter in timeline.states[start].fighters)
    for step in timeline.steps[start : timeline.done]:
        yield from (event.name for event in step.events if isinstance(event, Added))
        yield from (event.to for event in step.events if isinstance(event, Renamed))
