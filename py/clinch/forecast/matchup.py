"""What a forecast is asked: the pair, their plans and the rounds. Bad requests are refused."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from clinch import limits
from clinch.engine.authoring.plans import WAIT, Plan, Playbook
from clinch.engine.authoring.questions import Choice
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import DEAD, AnyState
from clinch.errors import ClinchError, listed
from clinch.forecast.piles import pile_only
from clinch.forecast.plans import playbook_of
from clinch.text.parsing import number_between

AnyPlan = Plan[Any, Any]

USUAL_ROUNDS = 6


class MatchUp(NamedTuple):
    rules: AnyRules
    playbook: Playbook[Any, Any]
    state: AnyState  # the pair, then their bystanders; a side is an index into the pair
    plans: tuple[AnyPlan, ...]
    rounds: int
    first: str | None
    lead: int  # the side whose plan was named first
    everyone: tuple[str, ...]  # in the whole fight, in the order added

    @property
    def names(self) -> tuple[str, str]:
        return self.state.fighters[0].name, self.state.fighters[1].name

    @property
    def bystanders(self) -> list[str]:
        """The rest of the pile. They make no move, and give the default answer to every choice."""
        return [fighter.name for fighter in self.state.fighters[2:]]

    @property
    def sides(self) -> tuple[int, int]:
        """In the order in which they were named."""
        return self.lead, 1 - self.lead

    def answer(self, choice: Choice) -> str:
        if choice.who not in self.names:
            return choice.default
        return self.plans[self.names.index(choice.who)].answer(choice)


def match_up(
    rules: AnyRules, state: AnyState, plans: Mapping[str, str], rounds: object, first: str | None
) -> MatchUp:
    if not isinstance(plans, Mapping) or len(plans) != 2:
        raise ClinchError("A forecast needs two fighters, with a plan for each.")
    named = [state.fighter(name).name for name in plans]
    one, other = named
    if one == other:
        raise ClinchError(f"A forecast needs two different fighters; {one} is on both sides.")
    pile = pile_only(state, (one, other))._replace(order=(), turn="")
    pile = pile._replace(fighters=tuple(sorted(pile.fighters, key=lambda f: f.name not in named)))
    horizon = number_between(rounds, 1, limits.FORECAST_ROUNDS, "The rounds to forecast")
    opener = None if first is None else state.fighter(first).name
    if opener and opener not in named:
        raise ClinchError(f"{opener} is not in this forecast. {listed(named)} can go first.")
    playbook = playbook_of(rules)
    chosen = dict(zip(named, map(playbook.plan, plans.values()), strict=True))
    for me, foe in (named, named[::-1]):
        if why := obstacle(pile, chosen[me], me, foe):
            raise ClinchError(f"{me} cannot follow the plan “{chosen[me].label}”. {why}")
    order = [fighter.name for fighter in pile.fighters[:2]]
    in_order = tuple(chosen[name] for name in order)
    everyone = tuple(fighter.name for fighter in state.fighters)
    return MatchUp(rules, playbook, pile, in_order, horizon, opener, order.index(one), everyone)


def obstacle(state: AnyState, plan: AnyPlan, me: str, foe: str) -> str:
    if DEAD in state.fighter(me).conditions and plan is not WAIT:
        return "The dead can only wait."
    return plan.obstacle(state, me, foe)


def likely_pair(state: AnyState, favourite: str = "") -> tuple[str, str]:
    """A pair to suggest, holder first. One on their own comes before one in a pile."""
    if len(state.fighters) < 2:
        raise ClinchError("A forecast needs two fighters. Add another first.")
    holds = [(hold.holder, hold.held) for hold in state.holds]
    alone = [pair for pair in holds if all(len(state.holds_with(name)) == 1 for name in pair)]
    free = [fighter for fighter in state.fighters if not state.holds_with(fighter.name)]
    free.sort(key=lambda fighter: (fighter.name != favourite, fighter.down))
    apart = [(free[0].name, free[1].name)] if len(free) > 1 else []
    return min(alone + apart + holds, key=lambda pair: favourite not in pair)


def likely_plans(rules: AnyRules, state: AnyState, one: str, other: str) -> dict[str, str]:
    playbook, plans = playbook_of(rules), {}
    on_top = other if state.hold(other, one) else one
    for me, foe in ((one, other), (other, one)):
        wanted = map(playbook.plan, playbook.suggested[me != on_top])
        plans[me] = next((p for p in wanted if not obstacle(state, p, me, foe)), WAIT).id
    return plans
