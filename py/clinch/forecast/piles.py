"""Bystanders: those whom holds join to the pair, however indirectly."""

from clinch import limits
from clinch.engine.model.state import AnyState
from clinch.errors import ClinchError


class PileBudget:
    """A resolver's every run costs more in a big pile, and the ways for holds to end multiply."""

    def __init__(self) -> None:
        self._spent = 0

    def charge(self, state: AnyState) -> None:
        self._spent += len(state.fighters) - 2
        if self._spent > limits.PILE_WORK:
            raise ClinchError(
                "This pile can go too many ways to look so far ahead. "
                "Ask for fewer rounds, or pick two fighters who share a hold."
            )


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
