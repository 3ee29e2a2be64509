"""Effects, as terms of a sum."""

from clinch.dice.rolls import Term
from clinch.engine.model.state import AnyState


def effect_terms(state: AnyState, name: str, *scopes: str, sign: int = 1) -> tuple[Term, ...]:
    """A term for each of a fighter's effects on these scopes."""
    return tuple(
        Term(sign * effect.value, f"{effect.label} on {name}", "table.effects", effect.label)
        for effect in state.fighter(name).effects
        if effect.value and effect.on in scopes
    )
