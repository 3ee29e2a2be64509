"""Standard match-ups, on which house rules are tried. Each game keeps its own in `match_ups.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from clinch.engine.authoring.plans import Plan
from clinch.engine.model.state import Hold


@dataclass(frozen=True, eq=False)
class Standard:
    """Keep it quick to forecast: few rounds, and health only where a drop is the point."""

    label: str
    fighters: Mapping[str, Mapping[str, object]]
    """Each one's fields, by name. Any after the first two are bystanders."""
    plans: tuple[str | Plan[Any, Any], str | Plan[Any, Any]]
    """For the first two: a plan's id, or a plan of its own. The first one's goal is measured."""
    rounds: int
    holds: tuple[Hold, ...] = ()
    fixed: Mapping[str, object] = field(default_factory=dict)
    """Rulings that it needs, whatever the table's. They must not bear on its figures."""
