"""A forecast by plain enumeration: whole states, damage and all, and who has met a goal."""

from collections import Counter
from functools import partial
from math import inf, prod

import pytest

from clinch.analysis.paths import default_replies, paths
from clinch.engine.authoring.questions import Choice, Fork, Number
from clinch.engine.authoring.scene import Scene
from clinch.engine.model.state import ACTED
from clinch.engine.play.commands import end_round, make_move
from clinch.forecast.plans import planned_move, playbook_of
from tests.forecast.fights import figures, goals_of, moments, observed, who_has_met


def merged(states):
    found = {}
    for state, met, chance in states:
        key = (state.fighters, state.holds, met)
        found[key] = (state, met, found.get(key, [0])[-1] + chance)
    return list(found.values())


class Plain:
    def __init__(self, fight, plans):
        self.rules, self.start = fight._referee.rules, fight._referee.state
        self.plans = {name: playbook_of(self.rules).plan(plan) for name, plan in plans.items()}
        self.game, self.goals = fight.rules, goals_of(fight.rules, plans)
        self.known = {}

    def rounds(self, count, first, most_states):
        states = [(self.start, frozenset(), 1.0)]
        for number in range(count):
            self.done = {f.name for f in self.start.fighters if f.mark(ACTED) and not number}
            orders = ["AB", "BA"] if first is None else [first + "AB".replace(first, "")]
            moved = [
                (state, met, chance / len(orders))
                for me, foe in orders
                for state, met, chance in self.turn(self.turn(states, me, foe), foe, me)
            ]
            states = self.step(moved, "end", lambda _: end_round)
            yield self.figures(states)
            if len(states) > most_states:
                return
            states = self.step(states, "start", lambda _: self.rules.start_round)

    def turn(self, states, me, foe):
        def planned(state):
            return planned_move(self.rules, state, self.plans[me], me, foe)

        def resolver(state):
            legality = planned(state)
            return partial(make_move, legality=legality) if legality else lambda _: iter(())

        if not playbook_of(self.rules).several_moves:
            return self.step(states, me, resolver)
        while me not in self.done and any(planned(state) for state, _, _ in states):
            states = self.step(states, me, resolver)
        return states

    def step(self, states, part, resolver):
        """`part` is whose move it is, or the round's "start" or "end"."""
        for state, _, _ in states:
            # Both orders of play can come to the very same state.
            if (part, state) not in self.known:
                self.known[part, state] = merged(self.outcomes(state, part, resolver(state)))
        return merged(
            (end, before | met, chance * share)
            for state, before, chance in states
            for end, met, share in self.known[part, state]
        )

    def outcomes(self, state, part, resolve):
        for scene, share in self.ends(state, resolve):
            events = scene.events[:-1] if part == "end" else scene.events  # before it advances
            yield scene.state, who_has_met(self.goals, moments(self.game, state, events)), share

    def ends(self, state, resolve):
        def begin():
            scene = Scene(self.rules, state)
            return scene, resolve(scene)

        runs = paths(begin, until_settled=False, replies_to=self.replies)
        return [(run.scene, float(prod(chance for _, chance in run.replies))) for run in runs]

    def replies(self, question):
        if isinstance(question, Choice):
            plan = self.plans.get(question.who)
            return [(plan.answer(question) if plan else question.default, 1)]
        if isinstance(question, Number) and question.skip:
            return [(None, 1)]
        if isinstance(question, Fork):
            ((picked, _),) = self.replies(question.choice)
            question = question._replace(choice=question.choice._replace(default=picked))
        return default_replies(question)

    def figures(self, states):
        total = Counter()
        for state, met, chance in states:
            for key, value in observed(self.start, state, met, self.goals).items():
                total[key] += chance * value
        return total


def assert_exact(fight, plan_a, plan_b, rounds, first=None, most_states=inf):
    """Enumeration stops early, after a round that ends in more than `most_states`."""
    plans = {"A": plan_a, "B": plan_b}
    forecast = fight.forecast(plans, rounds, first)
    for number, plain in enumerate(Plain(fight, plans).rounds(rounds, first, most_states), 1):
        found = figures(forecast, fight.rules, number)
        assert found == pytest.approx({key: plain[key] for key in found}, abs=1e-10), number
    return forecast
