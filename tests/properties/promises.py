"""What each call of the public API must do with its arguments, by `docs/api.md` and the clauses.

A check is named after its call. It is given the fight as it was, the fight as it is, and then the
call's own arguments. It may return the name of a case that a run must meet.
"""

from types import SimpleNamespace

from clinch import ClinchError, Effect, Encounter
from clinch.engine.authoring.numbers import numbers_of
from clinch.engine.play.referee import Referee
from clinch.engine.play.timeline import Timeline
from tests.properties.consequences import vital_state
from tests.properties.whims import referee, required

CHECKS = {}


def calls(game):
    """Those that a run must see succeed."""
    absent = set() if game == "anima" else {"spend", "answer_once"}
    return {*CHECKS, "healed in part", "a timed effect left behind"} - absent


class Watched:
    """Passes a whim's calls on to the fight, and checks each one that is not refused."""

    def __init__(self, fight):
        self._fight, self._referee, self.kept = fight, referee(fight), set()

    def __getattr__(self, name):
        member = getattr(self._fight, name)
        if name not in CHECKS:
            return member

        def call(*arguments, **keywords):
            judge = self._referee
            was = SimpleNamespace(
                fight=Encounter(Referee(Timeline(judge.rules, judge.timeline.settled))),
                pending=judge.pending,
                state=judge.state,
                states=judge.timeline.states[: judge.timeline.done + 1],
            )
            result = member(*arguments, **keywords)
            try:
                case = CHECKS[name](was, result or self._fight, *arguments, **keywords)
            except ClinchError as refusal:  # or it would pass for a refusal of the whim
                raise AssertionError(f"The check of {name} was refused.") from refusal
            self.kept |= {name, case}
            return result

        return call


def _check(function):
    CHECKS[function.__name__] = function
    return function


def _chances(fight, actor):
    """Of each legal move at the first of those whom this fighter holds, is held by, or could be."""
    joined = [name for hold in fight.holds if actor in hold[:2] for name in hold[:2]]
    target = next((name for name in [*joined, *fight.names] if name != actor), None)
    judge, chances = referee(fight), {}
    for move in judge.rules.moves if target else ():
        aim = actor, move.id, target if move.targeted else None
        if move.listed and not move.outside and not judge.legality_of(*aim, {}).refusal:
            chances[move.id] = fight.odds(*aim, **required(move)).success
    return chances


@_check
def set_side(was, fight, name, side):
    assert fight.fighter(name).side == side
    assert _chances(fight, name) == _chances(was.fight, name)


@_check
def set_initiative(was, fight, name, total):
    assert fight.fighter(name).initiative == total
    assert name in fight.order
    for other in set(fight.names) - {name}:
        assert fight.fighter(other).initiative == was.fight.fighter(other).initiative
    assert _chances(fight, name) == _chances(was.fight, name)


@_check
def clear_initiative(_was, fight):
    assert (fight.order, fight.turn) == ([], None)


@_check
def add_effect(was, fight, name, label, value, on, rounds):
    earlier = was.fight.fighter(name).effects
    assert fight.fighter(name).effects == [*earlier, Effect(label, value, on, rounds)]
    old, new = _chances(was.fight, name), _chances(fight, name)
    assert set(new) == set(old)
    # House numbers can make a weaker hit the better one, and so a bonus a hindrance.
    rulings = fight.rulings
    perverse = rulings.get("weak_hit_penalty", 0) > 0 or rulings.get("strong_hit_bonus", 0) < 0
    for move in set(new) - ({"trap", "take_down"} if perverse and value else set()):
        gain = new[move] - old[move]
        assert gain == 0 if not value else (gain if value > 0 else -gain) > -1e-9, move


@_check
def remove_effect(was, fight, name, label):
    others = [e for e in was.fight.fighter(name).effects if e.label.lower() != label.lower()]
    assert fight.fighter(name).effects == others


@_check
def set_rulings(was, fight, **switches):
    old, new = was.fight.rulings, fight.rulings
    assert all(new[key] == old[key] for key in old if key not in switches)
    assert referee(fight).state._replace(rulings=None) == was.state._replace(rulings=None)
    for key in switches.keys() & numbers_of(referee(fight).rules.rulings):
        assert switches[key] in {new[key], None}


@_check
def hurt(was, fight, name, amount):
    old, new = was.fight.fighter(name), fight.fighter(name)
    assert (new.damage, new.real_damage) == (old.damage + amount, old.real_damage + amount)
    if not referee(fight).state.fighter(name).down:
        assert fight.holds == was.fight.holds


@_check
def heal(was, fight, name, amount):
    old, new = was.state.fighter(name), referee(fight).state.fighter(name)
    assert old.wounds.damage
    assert "dead" not in old.conditions
    damage, real, _ = old.wounds
    if fight.rules == "dnd5e":  # nobody there has fewer than 0 hit points to make up
        damage = real = min(damage, old.sheet.hp or damage)
    elif fight.rules in {"pf1", "dnd35"}:  # a cure takes the whole amount off each kind
        damage = amount + max(real - amount, 0) + max(damage - real - amount, 0)
    assert new.wounds[:2] == (max(damage - amount, 0), max(real - amount, 0))
    then, now = (vital_state(fight.rules, was.state.rulings, each) for each in (old, new))
    if now == then:
        assert new.down == old.down
    elif not now and then == "unconscious":
        assert not new.down or "strangled" in old.conditions
    return new.wounds.real and "healed in part"


@_check
def go_back(was, fight, step):
    assert (referee(fight).state, fight.prompt, len(fight.steps)) == (was.states[step], None, step)
    assert referee(fight).timeline.states[: len(was.states)] == was.states


@_check
def carry_party(was, fresh):
    old = was.fight
    party = [each for each in map(old.fighter, old.names) if each.side == "party"]
    living = [each for each in party if "dead" not in each.conditions]
    assert fresh.names == [each.name for each in living]
    assert (fresh.rulings, fresh.round, fresh.holds, fresh.order) == (old.rulings, 1, [], [])
    assert bool(fresh.notices) == (living != party)
    for each in living:
        new = fresh.fighter(each.name)
        assert (new.damage, new.real_damage) == (each.damage, each.real_damage)
        assert (new.side, new.acted, new.initiative) == ("party", False, None)
        assert new.effects == [effect for effect in each.effects if effect.rounds is None]
        lying = {"prone"} if "unconscious" in each.conditions and old.rules == "dnd5e" else set()
        assert set(new.conditions) == set(each.conditions) & {"unconscious", "stable", *lying}
    return any(e.rounds for each in living for e in each.effects) and "a timed effect left behind"


@_check
def spend(was, fight, points):
    """`roll.fatigue`: up to 2 points, for +15 each."""
    old, new = was.pending.rolling, referee(fight).pending.rolling
    assert 1 <= points <= old.spendable <= 2
    assert (new.roll.bonus, new.spendable) == (old.roll.bonus + 15 * points, old.spendable - points)


@_check
def answer_once(was, fight, _number):
    assert referee(fight).state.rulings == was.state.rulings
