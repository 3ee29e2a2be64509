"""The numbers that a source prints, as rulings that a table can change."""

from clinch.dice.rolls import Term
from clinch.engine.model.fields import Model
from clinch.text.numbers import beside_source, figure, signed


def ruled(
    rulings: Model, number: str, label: str, short: str, *, times: int = 1, clause: str = ""
) -> Term:
    """One of the rulings as a term of a sum. It cites that number's clause unless told otherwise."""
    spec = rulings.specs()[number]
    value: int = getattr(rulings, number)
    source = None if value == spec.default or not times else spec.default * times
    return Term(value * times, label, clause or spec.form.clause, short, source)


def ruled_words(rulings: Model, number: str, *, times: int = 1) -> str:
    """One of the rulings for a hint or a tag: "+4", or "+2 (source +4)" once it is changed."""
    spec = rulings.specs()[number]
    value: int = getattr(rulings, number)
    write = signed if spec.form.signed else figure
    return beside_source(write(value * times), write(spec.default * times))
