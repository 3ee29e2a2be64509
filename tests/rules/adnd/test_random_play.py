"""Seeded brawls among odd fighters, in which some things must always hold."""

from random import Random

import pytest

from clinch import Encounter
from clinch.wording import log
from tests.playing import position
from tests.rules.adnd.table import RULES, figures, hint, state

FIELDS = {
    "thac0": [20, 15, 8],
    "strength": [3, 12, 18, "18/91", 22],
    "dexterity": [4, 10, 17],
    "armour": ["none", "chain"],
    "ac": [None, None, 3],
    "size": ["S", "M", "L"],
    "hands": [0, 1, 2, 2, 2, 4],
    "weapon": [None, None, "dagger", "mace", "halberd"],
    "natural_attack": [None, None, "1d3"],
    "other_attacks": [None, None, None, "2 claws 1d3 seizes on 12, sling"],
    "hug": [None, None, None, "1d3"],
    "shield": [0, 0, 1],
    "oiled": [False, True],
    "surprised": [False, True],
    "hp": [None, 12, 40],
}
HANDS_ON = {"basic": 1, "secure": 2, "lock": 2, "pin": 2}


def any_ruling(random, spec):
    if spec.kind == "number":
        return random.choice([spec.default, spec.default, spec.low, spec.high, max(spec.low, 0)])
    return random.choice(list(spec.choices))


def brawl(random):
    specs = RULES.rulings.specs().values()
    fight = Encounter.new("adnd", **{spec.id: any_ruling(random, spec) for spec in specs})
    for name in "ABCD":
        fight.add(name, **{field: random.choice(values) for field, values in FIELDS.items()})
    return fight


def take_a_turn(fight, random):
    actor = random.choice(fight.names)
    offers = [offer for offer in fight.moves(actor) if offer.legal]
    if not offers or random.random() < 0.25:
        fight.next_round()
    else:
        weights = [{"attack": 1, "release": 1, "pin": 40}.get(offer.move, 6) for offer in offers]
        [offer] = random.choices(offers, weights)
        assert hint(fight, f"{actor} {offer.move} {offer.target}")
        assert sum(fight.odds(actor, offer.move, offer.target).outcomes.values()) == 1
        fight.play(actor, offer.move, offer.target)
    while prompt := fight.prompt:
        assert prompt.clause in RULES.clauses
        assert not fight.fighter(prompt.who).conditions
        if prompt.kind == "choice":
            assert len(prompt.options) > 1
            assert prompt.default in prompt.options
            fight.answer(random.choice(prompt.options))
        else:
            assert {clause for _, _, clause, _ in figures(fight)} <= RULES.clauses.keys()
            fight.roll_for_me(random)


def check_position(fight):
    pairs = [frozenset(hold[:2]) for hold in fight.holds]
    assert len(set(pairs)) == len(pairs)
    for name in fight.names:
        fighter = fight.fighter(name)
        fields = fighter.fields
        holding = sum(HANDS_ON[level] for holder, _, level in fight.holds if holder == name)
        carrying = {None: 0, "halberd": 2}.get(fields["weapon"], 1) + fields["shield"]
        needs_no_hand = fields["other_attacks"]
        assert not holding or needs_no_hand or holding + carrying <= fields["hands"]
        assert not (holding and fighter.conditions)
        assert 0 <= fighter.real_damage <= fighter.damage
        assert bool(fighter.conditions) == (fighter.damage >= (fields["hp"] or 10**6))
        assert RULES.summary(state(fight), name)


@pytest.mark.parametrize("seed", range(20))
def test_a_brawl_keeps_to_the_rules_and_cites_only_clauses_that_exist(seed):
    random = Random(seed)
    fight = brawl(random)
    for _ in range(60):
        take_a_turn(fight, random)
        check_position(fight)
        assert {offer.clause for offer in fight.moves("A")} <= RULES.clauses.keys()
    for entry in list(log.entries(fight._referee.timeline))[4:]:
        for line in entry.lines:
            assert line.clause in RULES.clauses or line.text.startswith("Round "), line
    events = [event for step in fight._referee.timeline.steps for event in step.events]
    cited = {getattr(event, "clause", "") for event in events}
    assert cited - {""} <= RULES.clauses.keys()
    assert position(Encounter.from_json(fight.to_json())) == position(fight)
