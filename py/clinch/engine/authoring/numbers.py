"""The numbers that a source prints, as rulings that a table can change."""

from clinch.dice.rolls import Term
from clinch.engine.model.fields import Model


def ruled(
    rulings: Model, number: str, label: str, short: str, *, times: int = 1, clause: str = ""
) -> Term:
    """One of the rulings as a term of a sum. It cites that number's clause unless told otherwise."""
    spec = rulings.specs()[number]
    value: int = getattr(rulings, number)
    source = None if value == spec.default or not times else spec.default * times
    return Term(value * times, label, clause or spec.form.clause, short, source)
