"""The forecast against the slow, plain way: whole states, damage and all."""

from collections import Counter
from functools import partial
from math import prod

import pytest

from clinch.analysis.paths import default_replies, paths
from clinch.engine.authoring.questions import Choice
from clinch.engine.authoring.scene import Scene
from clinch.engine.play.commands import make_move, next_round
from clinch.forecast import chain
from clinch.forecast.plans import planned_move, playbook_of
from tests.forecast.fights import BRAWLER, GUARD, KNIFER, MONK, WRESTLER, figures, observed, pair


class Plain:
    def __init__(self, fight, plans):
        self.rules, self.start = fight._referee.rules, fight._referee.state
        self.plans = {name: playbook_of(self.rules).plan(plan) for name, plan in plans.items()}

    def rounds(self, count, first):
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


def assert_exact(fight, plan_a, plan_b, rounds, first=None):
    plans = {"A": plan_a, "B": plan_b}
    forecast = fight.forecast(plans, rounds, first)
    for number, plain in enumerate(Plain(fight, plans).rounds(rounds, first), 1):
        found = figures(forecast, fight.rules, number)
        assert found == pytest.approx({key: plain[key] for key in found}, abs=1e-10), number
    return forecast


@pytest.mark.parametrize(
    ("plan_a", "plan_b", "hold"),
    [
        ("pin", "pin", ("A", "B", "lock", 1)),
        ("pin", "fight_back", ("A", "B", "lock", 2)),
        ("hurt", "get_free", ("A", "B", "secure")),
        ("hold", "hurt", None),
    ],
)
@pytest.mark.parametrize("hp", [(None, None), (5, 6), (None, 4)])
def test_adnd(plan_a, plan_b, hold, hp):
    fight = pair("adnd", {**WRESTLER, "hp": hp[0]}, {**KNIFER, "hp": hp[1]}, hold)
    assert_exact(fight, plan_a, plan_b, 2 if hold is None else 3, "A" if hp == (5, 6) else None)


def test_adnd_with_every_switch_changed():
    switches = {
        "opposed_strength": "roll_under",
        "opportunity_attacks": "one_per_round",
        "what_breaks_basic": "any_hit",
        "secure_hold": "automatic",
        "both_hit": "lowest_die",
        "weapons_in_lock": "knife",
        "subdual_recovery": "every_round",
        "death_at": "zero",
    }
    fight = pair(
        "adnd", {**WRESTLER, "hp": 3}, {**KNIFER, "hp": 3}, ("A", "B", "basic"), **switches
    )
    forecast = assert_exact(fight, "pin", "fight_back", 4)
    assert forecast.condition(4, "A", "dead") > 0.1


@pytest.mark.parametrize("recovery", ["quiet_rounds", "every_round"])
@pytest.mark.parametrize("hp", [None, 4])
def test_recovery_and_waking(recovery, hp):
    fight = pair("adnd", {"hp": hp}, {"hp": hp}, subdual_recovery=recovery)
    fight.set_damage("A", 4, 1)
    assert_exact(fight, "fight_back", "fight_back", 5, "B")


def test_wounds_listed_one_by_one(monkeypatch):
    monkeypatch.setattr(chain, "_SPREADS_PER_WOUND", 0)
    fight = pair("adnd", {**BRAWLER, "hp": 6}, {**KNIFER, "hp": 7})
    assert_exact(fight, "fight_back", "fight_back", 4)


def test_squeezed_to_death_and_beyond():
    fight = pair("adnd", {"strength": 25}, {"hp": 2, "thac0": 5}, ("A", "B", "lock"))
    forecast = assert_exact(fight, "hurt", "get_free", 6)
    assert 0 < forecast.condition(4, "B", "dead") < forecast.condition(6, "B", "dead")


@pytest.mark.parametrize("condition", ["unconscious", "dead"])
def test_the_game_masters_word_against_the_wounds(condition):
    fight = pair("adnd", BRAWLER, {**KNIFER, "hp": 3})
    fight.set_damage("B", 3 if condition == "unconscious" else 14, 2 if condition != "dead" else 13)
    fight.set_condition("B", condition, on=False)
    fight.set_condition("A", "unconscious", on=condition == "unconscious")
    assert_exact(fight, "fight_back", "fight_back", 3)


def test_surprise_and_a_fighter_who_has_acted():
    fight = pair("adnd", {**WRESTLER, "weapon": "club", "shield": 1}, {**KNIFER, "surprised": True})
    fight.set_acted("B")
    assert_exact(fight, "pin", "fight_back", 3)


@pytest.mark.parametrize(
    ("plan_a", "plan_b", "hold", "switches"),
    [
        ("strangle", "get_free", ("A", "B", "partial"), {"first_air_check": "penalised"}),
        ("strangle", "strangle", None, {"ten_counts_twelve": True}),
        ("hurt", "trap", ("A", "B", "partial"), {"free_escape": "before"}),
        ("hurt", "get_free", ("A", "B", "mostly"), {"death_at": "minus_five_con"}),
    ],
)
@pytest.mark.parametrize("life", [None, 45])
def test_anima_holds(plan_a, plan_b, hold, switches, life):
    fight = pair("anima", MONK, {**GUARD, "life_points": life}, hold, **switches)
    assert_exact(fight, plan_a, plan_b, 5 if plan_a == "strangle" else 3)


@pytest.mark.parametrize("death_at", ["zero", "minus_five_con"])
def test_anima_blows_that_drop_someone_in_mid_move(death_at):
    a, b = {**MONK, "life_points": 4}, {**GUARD, "life_points": 5, "constitution": 1}
    fight = pair("anima", a, b, ("A", "B", "partial"), death_at=death_at)
    forecast = assert_exact(fight, "fight_back", "fight_back", 2, "A")
    assert min(forecast.down(2, "A"), forecast.down(2, "B")) > 0.01


def test_anima_take_down_with_defences_already_made():
    fight = pair("anima", MONK, {**GUARD, "life_points": 6})
    fight.play("A", "attack", "B")
    for answer in (10, "block", 80):
        fight.answer(answer)
    fight.set_acted("A", acted=False)
    assert_exact(fight, "take_down", "get_free", 2, "B")
