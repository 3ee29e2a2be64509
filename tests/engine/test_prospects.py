"""What a move would do, against sums done by hand."""

import gc
import weakref
from random import Random

import pytest

from clinch import Encounter
from clinch.analysis.odds import odds_of
from clinch.analysis.paths import Unknown
from clinch.analysis.prospects import prospect_of
from clinch.errors import ClinchError
from tests.bench import fights
from tests.playing import GAMES, roll_out


def duel(game, a, b, hold=None, **switches):
    fight = Encounter.new(game, **switches)
    fight.add("A", **a)
    fight.add("B", **b)
    if hold:
        fight.set_hold(*hold)
    return fight


def prospect(fight, move, actor="A", target="B", **options):
    referee = fight._referee
    legality = referee.legality_of(actor, move, target, options).enforce()
    return prospect_of(referee.rules, referee.state, legality)


@pytest.mark.parametrize(
    ("attacker", "size", "average"),
    [
        ({"weapon": "long sword"}, "M", 4.5),
        ({"weapon": "long sword"}, "L", 6.5),
        ({"weapon": "long sword", "strength": 17, "weapon_bonus": 2}, "M", 4.5 + 1 + 2),
        # 1d4 − 1 for Strength 4, and a hit does at least 1.
        ({"weapon": "dagger", "strength": 4}, "M", (1 + 1 + 2 + 3) / 4),
        ({}, "M", 1.5),
    ],
)
@pytest.mark.parametrize("hp", [2, 90])
def test_a_hit_does_the_average_of_its_dice_whether_or_not_it_kills(attacker, size, average, hp):
    found = prospect(duel("adnd", attacker, {"size": size, "hp": hp}), "attack")
    assert found.damage[:2] == (pytest.approx(average), True)
    assert (found.holds, found.conditions, found.reaction) == ((), (), None)


def test_effects_and_further_attacks_count():
    fight = duel("adnd", {"other_attacks": "2 claws 1d6 seizes on 18, beak 1d10", "thac0": 15}, {})
    fight.add_effect("A", "Rage", 2, "damage")
    assert prospect(fight, "attack", using="beak").damage.average == pytest.approx(5.5 + 2)
    claw = prospect(fight, "attack", using="claws")
    assert claw.damage.average == pytest.approx(3.5 + 2)
    assert claw.possible_holds == {("A", "B", "basic"): pytest.approx(3 / 20)}


def test_a_squeeze_does_a_fixed_amount():
    fight = duel("adnd", {"strength": 17}, {}, ("A", "B", "lock"))
    assert prospect(fight, "squeeze").damage == (1 + 1, False, "subdual")


def test_a_crush_averages_over_the_margins_that_win():
    even = {"strength": 8, "impact_at": 0}
    fight = duel("anima", even, even, ("A", "B", "mostly"))
    for handicap, options in ((0, {}), (3, {"while_acting": True})):
        margins = [a - handicap - b for a in range(1, 11) for b in range(1, 11)]
        dealt = [margin * (20 if margin >= 7 else 10) for margin in margins if margin > 0]
        found = prospect(fight, "crush", **options)
        assert found.damage.average == pytest.approx(sum(dealt) / len(dealt))


def test_an_open_ended_attack_averages_over_the_leads_that_hurt():
    """The target is unconscious and rolls nothing, so the lead is the attack's own total."""

    def totals(opens_at, so_far=0, chance=1.0):
        for die in range(1 if so_far else 4, 101):  # a first die of 1 to 3 is a fumble
            if die >= opens_at and chance > 1e-7:
                yield from totals(min(opens_at + 1, 100), so_far + die, chance / 100)
            else:
                yield so_far + die, chance / 100

    # The same pair at two armours, since the grades of one must not be kept for the other.
    for armour in (0, 3):
        attacker, target = {"attack": 0, "base_damage": 50}, {"impact_at": armour}
        fight = duel("anima", attacker, target, damage_table="core_exxet")
        fight.set_condition("B", "unconscious")
        dealt = [(5 * (total // 10 - 2 - armour), chance) for total, chance in totals(90)]
        hits = [(damage, chance) for damage, chance in dealt if damage > 0]
        average = sum(d * c for d, c in hits) / sum(c for _, c in hits)
        assert prospect(fight, "attack").damage.average == pytest.approx(average, rel=1e-3)


def test_holds_and_reactions_follow_the_position():
    armed = {"weapon": "dagger"}
    grab = prospect(duel("adnd", {}, armed), "grab")
    assert (grab.holds, grab.reaction) == ((("A", "B", "basic"),), ("strike", True))
    assert prospect(duel("adnd", {}, {**armed, "surprised": True}), "grab").reaction is None

    held = duel("adnd", armed, {"hp": 1}, ("B", "A", "secure"))
    assert prospect(held, "attack").holds == (("B", "A", "basic"),)
    free = prospect(held, "break_free")
    assert (free.holds, free.reaction) == ((("B", "A", None),), ("strike", False))
    wrestle = prospect(held, "wrestle")
    assert (wrestle.preparation, wrestle.reaction) == ("Drops the dagger", None)
    assert wrestle.risks == (("B", "A", "lock"),)

    for moment in ("before", "after"):
        holding = duel("anima", {}, {}, ("A", "B", "mostly"), free_escape=moment)
        attack = prospect(holding, "attack")
        assert (attack.holds, attack.reaction) == ((), ("escape", moment == "before"))
    assert prospect(duel("anima", {}, {}, ("A", "B", "fully")), "attack").reaction is None


def test_a_throw_has_no_average_while_any_impact_is_missing():
    fight = duel("anima", {"strength": 10}, {}, ("A", "B", "mostly"), impact_damage={"1": 20})
    throw = prospect(fight, "throw")
    assert (throw.damage, throw.complete) == (None, False)
    assert throw.chance > 0


@pytest.mark.parametrize("game", GAMES)
def test_its_chances_are_the_odds_all_through_a_fight(game):
    fight, random, compared = fights.nine(game), Random(game), 0
    referee = fight._referee
    for _ in range(25):
        actor = random.choice(fight.names)
        legal = [offer for offer in fight.moves(actor) if offer.legal]
        for offer in random.sample(legal, min(len(legal), 3)):
            legality = referee.legality_of(actor, offer.move, offer.target, {})
            try:
                odds, _ = odds_of(referee.rules, referee.state, legality)
            except ClinchError:
                continue
            found = prospect_of(referee.rules, referee.state, legality)
            assert found.odds.outcomes == pytest.approx(odds.outcomes)
            compared += 1
        if legal:
            offer = random.choice(legal)
            fight.play(actor, offer.move, offer.target)
            roll_out(fight, random)
    assert compared > 40


def test_an_unknown_that_was_used_keeps_nothing_of_its_caller_alive():
    unknown = Unknown(ClinchError("missing"))

    def use():
        local = Random()
        with pytest.raises(ClinchError, match="missing"):
            bool(unknown)
        return weakref.ref(local)

    left = use()
    gc.collect()
    assert left() is None
