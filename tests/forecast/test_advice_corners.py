"""Who moves when, options, missing figures, words and refusals."""

import json

import pytest

from clinch import ClinchError
from clinch.cli import main
from clinch.forecast.advice import Adviser
from tests.forecast.fights import BRAWLER, GUARD, KNIFER, MONK, WRESTLER, pair
from tests.forecast.test_advice import by_move
from tests.playing import settle


def exactly(chance):
    return pytest.approx(float(chance), abs=1e-10)


def adviser(fight, *request):
    return Adviser(fight._referee.rules, fight._referee.state, "A", "B", *request).finish()


def holding():
    """A holds B, and B's one try at breaking free fails with this chance."""
    fight = pair("adnd", WRESTLER, BRAWLER, ("A", "B", "secure"))
    return fight, 1 - fight.odds("B", "break_free", "A").success


def test_a_goal_that_is_met_is_judged_as_the_last_round_ends():
    fight, stays = holding()
    found = adviser(fight, "hold", 1)
    assert by_move(found.advice)[None].chance == exactly(stays)
    assert by_move(found.advice)["release"].chance == 0
    assert "B still held after round 1" in found.takeaway


def test_an_opponent_who_has_acted_or_whose_turn_has_passed_makes_no_move():
    fight, stays = holding()
    fight.set_acted("B")
    assert by_move(fight.advise("A", "B", "hold", 1))[None].chance == 1
    fight.set_acted("B", acted=False)
    fight.set_initiative("B", 1)
    fight.set_initiative("A", 9)
    assert by_move(fight.advise("A", "B", "hold", 1))[None].chance == exactly(stays)
    fight.next_turn()
    fight.set_acted("B", acted=False)
    assert by_move(fight.advise("A", "B", "hold", 1))[None].chance == 1


def test_an_actor_who_has_acted_still_makes_the_move():
    fight = pair("adnd", WRESTLER, BRAWLER)
    fight.set_acted("A")
    best = fight.advise("A", "B", "hold", 1, "wait")[0]
    assert (best.move, best.chance) == ("grab", exactly(fight.odds("A", "grab", "B").success))


def test_the_plan_finishes_a_turn_that_a_move_leaves_open():
    fight = pair("adnd", WRESTLER, {**BRAWLER, "hp": 1}, ("A", "B", "secure"))
    loosen = by_move(fight.advise("A", "B", "down", 1, "wait"))["loosen"]
    fight.play("A", "loosen", "B")
    settle(fight)
    after = fight.forecast({"A": loosen.then, "B": "wait"}, 1).reached(1, "A")
    assert loosen.chance == exactly(after)
    assert after > 0.5


def test_a_release_draws_its_free_attack_only_from_a_foe_who_has_acted():
    def after_release(*, acted):
        fight = pair("adnd", {**WRESTLER, "hp": 1}, {**KNIFER, "hp": 1}, ("A", "B", "basic"))
        fight.set_acted("B", acted)
        return by_move(fight.advise("A", "B", "down", 2, "wait"))["release"].chance

    apart = pair("adnd", WRESTLER, KNIFER)
    mine, theirs = (apart.odds(me, "attack", foe).success for me, foe in ("AB", "BA"))
    assert after_release(acted=False) == exactly(mine)
    assert after_release(acted=True) == exactly((1 - theirs) * mine)


def test_a_foe_who_is_down_meets_every_goal():
    fight = pair("adnd", WRESTLER, BRAWLER)
    fight.set_condition("B", "dead")
    for goal in ("hold", "pin", "down"):
        best = fight.advise("A", "B", goal)[0]
        assert (best.move, best.chance) == (None, 1)


def test_the_best_attack_is_picked():
    fight = pair(
        "adnd", {**WRESTLER, "weapon": "knife", "other_attacks": "bite 3d6"}, {**BRAWLER, "hp": 8}
    )
    best = fight.advise("A", "B", "down", 1, "wait")[0]
    at_least_8 = 181 / 216
    hits = fight.odds("A", "attack", "B", using="bite").success
    assert (best.move, best.options) == ("attack", {"using": "bite"})
    assert best.chance >= hits * at_least_8 - 1e-10


def test_a_trap_does_damage_only_where_that_helps():
    fight = pair("anima", MONK, {**GUARD, "life_points": 5}, house_maneuvers=False)
    trap = by_move(fight.advise("A", "B", "down", 1, "wait"))["trap"]
    assert (trap.options, trap.chance > 0.1) == ({"damage": True}, True)
    fight.edit("B", life_points=None)
    assert by_move(fight.advise("A", "B", "hold", 1, "wait"))["trap"].options == {}


def test_an_open_counterattack_is_taken():
    fight = pair("anima", {**MONK, "block": 200}, GUARD)
    fight.play("B", "attack", "A")
    settle(fight, [10, 80])
    best = fight.advise("A", "B", "hold", 1, "wait")[0]
    assert (best.move, best.options) == ("trap", {"counter": True})
    assert best.chance == exactly(fight.odds("A", "trap", "B", counter=True).success)


def test_a_counterattack_by_an_unknown_margin_is_left_out_and_says_so():
    fight = pair("anima", MONK, GUARD)
    fight.play("B", "attack", "A")
    fight.answer_verdict("miss")
    trap = by_move(fight.advise("A", "B", "hold", 1, "wait"))["trap"]
    assert (trap.options, trap.chance) == ({}, exactly(fight.odds("A", "trap", "B").success))
    assert "Trap (counterattack) is left out" in trap.caveat


def test_missing_figures_sink_nothing_and_are_named():
    fight = pair("anima", MONK, {**GUARD, "life_points": 20}, ("A", "B", "fully"))
    found = adviser(fight, "down", 1, "wait")
    advice = by_move(found.advice)
    assert "impact damage" in advice["throw"].caveat
    assert "ranked as doing nothing" in advice["shield"].caveat
    assert advice["shield"].chance == advice[None].chance
    assert advice["throw"].caveat in found.assumptions
    assert set(advice) - set(by_move(found.ranking)) == {"shield"}
    assert any(line.startswith("Human shield is not ranked") for line in found.assumptions)
    assert (advice["crush"].caveat, advice["crush"].chance > 0) == ("", True)

    fight.set_rulings(impact_damage="1=90, 2=90, 3=90, 4=90, 5=90")
    entered = by_move(fight.advise("A", "B", "down", 1, "wait"))["throw"]
    assert (entered.caveat, entered.chance > advice["throw"].chance) == ("", True)


def test_a_throw_needs_no_impact_damage_to_take_a_foe_down():
    fight = pair("anima", MONK, GUARD, ("A", "B", "fully"))
    throw = by_move(fight.advise("A", "B", "take_down", 1, "wait"))["throw"]
    assert (throw.caveat, throw.chance) == ("", exactly(fight.odds("A", "throw", "B").success))


def test_the_words_when_nothing_is_best():
    apart = pair("adnd", WRESTLER, BRAWLER)
    out_of_reach = "B pinned by round 2: out of reach, whichever move A makes."
    assert adviser(apart, "pin", 2).takeaway == out_of_reach
    assert adviser(apart, "free", 1, "wait").takeaway == (
        "No move is clearly best. Grab, Punch and doing nothing each give about 100%. "
        "The aim: A still free after round 1."
    )


def test_a_chance_below_one_in_a_hundred_is_not_called_about_that():
    outclassed = pair("anima", {"attack": 0}, {"dodge": 200})
    assert " each give <1%. " in adviser(outclassed, "trap", 2, "wait").takeaway


def test_the_words_for_a_held_mage_stop_at_getting_free():
    fight = pair("adnd", KNIFER, BRAWLER, ("B", "A", "basic"))
    assert adviser(fight, "free", 1, "wait").takeaway == (
        "Stab is best: 85%. The aim: A free by round 1."
    )
    assert "Then take the likeliest way out. " in adviser(fight, "free", 3).takeaway


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (("A", "B", "win"), "goal “win”.*free, hold, down"),
        (("A", "B", "hold", 3, "dance"), "plan “dance”.*get_free"),
        (("A", "B", "hold", 0), "1 to 10"),
        (("A", "B", "hold", 11), "1 to 10"),
        (("A", "A", "hold"), "other than A"),
        (("A", "Z", "hold"), "no fighter called “Z”"),
        (("A", "B", "down"), "Set B's hp"),
        (("C", "B", "hold"), "C is unconscious.*Take that condition off"),
    ],
)
def test_bad_input(request_, message):
    fight = pair("adnd", WRESTLER, BRAWLER)
    fight.add("C")
    fight.set_condition("C", "unconscious")
    with pytest.raises(ClinchError, match=message):
        fight.advise(*request_)


def test_the_command(capsys):
    fight = pair("adnd", WRESTLER, KNIFER, ("A", "B", "basic"))

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["advise", f"#{fight.to_link()}", *arguments])
        return stopped.value.code, *capsys.readouterr()

    listed = json.loads(run("--json", "--rounds", "1", "--opponent-plan", "wait")[1])
    breaking = next(each for each in listed if each["move"] == "break_free")
    assert breaking["target"] == "A"
    assert breaking["chance"] == exactly(fight.odds("B", "break_free", "A").success)
    status, out, _ = run("--actor", "a", "--goal", "lock")
    assert (status, "by round 3" in out, "A goes first each round." in out) == (0, True, True)
    status, _, err = run("--goal", "down")
    assert (status, "Set A's hp" in err) == (1, True)
