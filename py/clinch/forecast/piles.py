"""Bystanders: those whom holds join to the pair, however indirectly."""

from clinch.engine.model.state import AnyState


def pile_only(state: AnyState, pair: tuple[str, str]) -> AnyState:
    """The state with only the pair and their bystanders, since nobody else can affect the two."""
    if len(state.fighters) == len(pair):
        return state
    joined = list(pair)
    for member in joined:
        partners = (hold.partner(member) for hold in state.holds_with(member))
        joined.extend(partner for partner in partners if partner not in joined)
    return state._replace(
        fighters=tuple(fighter for fighter in state.fighters if fighter.name in joined),
        holds=tuple(hold for hold in state.holds if hold.holder in joined),
    )
