"""A forecast by plain enumeration: whole states, damage and all."""

from collections import Counter
from functools import partial
from math import inf, prod

import pytest

from clinch.analysis.paths import default_replies, paths
from clinch.engine.authoring.questions import Choice, Fork
from clinch.engine.authoring.scene import Scene
from clinch.engine.play.commands import make_move, next_round
from clinch.forecast.plans import planned_move, playbook_of
from tests.forecast.fights import figures, observed


class Plain:
    def __init__(self, fight, plans):
        self.rules, self.start = fight._referee.rules, fight._referee.state
        self.plans = {name: playbook_of(self.rules).plan(plan) for name, plan in plans.items()}

    def rounds(self, count, first, most_states):
        states = [(self.start, 1.0)]
        for _ in range(count):
            orders = ["AB", "BA"] if first is None else [first + "AB".replace(first, "")]
            moved = [
                (state, chance / len(orders))
                for me, foe in orders
                for state, chance in self.step(self.step(states, me, foe), foe, me)
            ]
            states = self.step(moved)
            yield self.figures(states)
            if len(states) > most_states:
                return

    def step(self, states, me=None, foe=None):
        """One fighter's turn, or with nobody named, the round's end."""
        found = {}
        for state, chance in states:
            for end, share in self.ends(state, me, foe):
                key = (end.fighters, end.holds)
                found[key] = (end, found.get(key, (end, 0))[1] + chance * share)
        return list(found.values())

    def ends(self, state, me, foe):
        legality = me and planned_move(self.rules, state, self.plans[me], me, foe)
        if me and not legality:
            return [(state, 1)]
        resolve = partial(make_move, legality=legality) if me else next_round

        def begin():
            scene = Scene(self.rules, state)
            return scene, resolve(scene)

        runs = paths(begin, until_settled=False, replies_to=self.replies)
        return [(run.scene.state, float(prod(chance for _, chance in run.replies))) for run in runs]

    def replies(self, question):
        if isinstance(question, Choice):
            return [(self.plans[question.who].answer(question), 1)]
        if isinstance(question, Fork):
            ((picked, _),) = self.replies(question.choice)
            question = question._replace(choice=question.choice._replace(default=picked))
        return default_replies(question)

    @staticmethod
    def figures(states):
        total = Counter()
        for state, chance in states:
            conditions = {fighter.name: fighter.conditions for fighter in state.fighters}
            damage = {fighter.name: fighter.wounds.damage for fighter in state.fighters}
            for key, value in observed(state.holds, conditions, damage).items():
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
