"""Each plan makes the move that its summary promises, and knows when it has what it wants."""

import pytest

from clinch.engine.model.state import Wounds
from clinch.engine.registry import rule_set
from clinch.forecast.plans import planned_move, playbook_of
from tests.forecast.fights import pair
from tests.rules.adnd import table as adnd
from tests.rules.anima import table as anima

TABLES = {"adnd": adnd, "anima": anima}
NET = {"weapon": "medium", "trapping_strength": 8}


def position(game, facts, **fields):
    """Facts read "A lock B 2" for a hold, or "B dead" for a condition."""
    parts = [fact.split() for fact in facts.split(", ") if fact]
    fight = TABLES[game].scene(*(" ".join(part) for part in parts if len(part) > 2), A=fields)
    for part in parts:
        if len(part) == 2:
            fight.set_condition(*part)
    return TABLES[game].state(fight)


def plan(game, name):
    return playbook_of(rule_set(game)).plan(name)


def moves(game, facts, names, **fields):
    state, rules = position(game, facts, **fields), rule_set(game)
    rulings = (planned_move(rules, state, plan(game, name), "A", "B") for name in names.split())
    return " ".join(legality.move.id if legality else "-" for legality in rulings)


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("", "grab grab grab - attack"),
        ("B unconscious", "grab grab grab - -"),
        ("A basic B", "wrestle wrestle secure - attack"),
        ("A secure B", "wrestle wrestle - - -"),
        ("A lock B 1", "squeeze squeeze - - squeeze"),
        ("A lock B 2", "pin squeeze - - squeeze"),
        ("A pin B", "- squeeze - - squeeze"),
        ("B basic A", "wrestle wrestle break_free break_free attack"),
        ("B secure A", "wrestle wrestle break_free break_free break_free"),
        ("B lock A", "wrestle wrestle wrestle wrestle attack"),
        ("B pin A", "wrestle wrestle wrestle wrestle wrestle"),
    ],
)
def test_adnd_moves(facts, expected):
    assert moves("adnd", facts, "pin hurt hold get_free fight_back") == expected


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("", "grab grab grab"),
        ("A basic B", "wrestle wrestle -"),
        ("A lock B 2", "- pin -"),
        ("B pin A", "wrestle wrestle wrestle"),
    ],
)
def test_adnd_moves_of_the_plans_that_weigh_a_way_out(facts, expected):
    assert moves("adnd", facts, "lock bide turn_tables") == expected


@pytest.mark.parametrize(
    ("level", "a", "b", "expected"),
    [
        ("basic", {"strength": 16}, {"armour": "full plate", "strength": 8}, "break_free"),
        ("basic", {"thac0": 15, "weapon": "dagger"}, {"strength": 18}, "attack"),
        (
            "basic",
            {"thac0": 10, "strength": 8},
            {"armour": "full plate", "strength": 16},
            "wrestle",
        ),
        ("secure", {"thac0": 20, "strength": 15, "weapon": "dagger"}, {}, "break_free"),
        ("lock", {}, {"thac0": 10}, "attack"),
        ("lock", {}, {"armour": "full plate"}, "wrestle"),
    ],
)
def test_the_likeliest_way_out(level, a, b, expected):
    fight = pair("adnd", a, b, ("B", "A", level))
    assert fight.planned_move("A", "turn_tables", "B").move == expected


@pytest.mark.parametrize(("weapon", "waits"), [("dagger", True), ("club", False)])
def test_biding_leaves_the_wrestling_to_a_foe_with_a_knife(weapon, waits):
    fight = pair("adnd", {}, {"weapon": weapon}, ("A", "B", "basic"))
    assert (fight.planned_move("A", "bide", "B") is None) == waits


def test_letting_a_grab_come_passes_nothing_else():
    fight = pair("adnd", {}, {})
    fight.play("B", "grab", "A")
    assert [fight.planned_answer(name) for name in ("pin", "lock")] == ["attack", "pass"]
    fight = pair("adnd", {}, {}, ("B", "A", "lock", 2))
    fight.play("B", "pin", "A")
    assert fight.planned_answer("lock") == "wrestle"


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("A knocked_down", "take_down trap"),
        ("B partial A", "take_down escape"),
        ("A partial B", "strangle strangle"),
        ("B knocked_down", "attack trap"),
    ],
)
def test_anima_plans_that_do_not_get_up_first(facts, expected):
    assert moves("anima", facts, "topple choke") == expected


def test_what_follows_a_strangle():
    fight = pair("anima", {}, {}, ("A", "B", "partial"))
    fight.play("A", "strangle", "B")
    for die in (10, 1, 100):
        fight.answer(die)
    fight.next_round()
    following = [fight.planned_move("A", name, "B").move for name in ("topple", "choke")]
    assert following == ["take_down", "trap"]


@pytest.mark.parametrize("game", TABLES)
def test_advice_has_words_for_every_plan_and_goal(game):
    playbook = playbook_of(rule_set(game))
    assert all(each.then for each in playbook.plans)
    assert all(goal.label for goal in playbook.goals.values())
    assert {"free", "hold", "down", playbook.usual_goal} <= playbook.goals.keys()


def test_a_wrestler_who_lacks_the_hands_breaks_free_instead():
    assert moves("adnd", "B basic A", "pin hurt", hands=1) == "break_free break_free"


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("", "trap trap trap take_down - attack"),
        ("A partial B", "trap strangle trap take_down - attack"),
        ("A mostly B", "- strangle crush take_down - attack"),
        ("A mostly B, B strangled", "- - crush take_down - attack"),
        ("B knocked_down", "trap trap trap attack - attack"),
        ("B unconscious", "trap trap - - - -"),
        ("B dead", "trap - - - - -"),
        ("A knocked_down", "stand_up stand_up stand_up stand_up stand_up attack"),
        ("B mostly A, A knocked_down", "escape escape escape escape escape attack"),
    ],
)
def test_anima_moves(facts, expected):
    assert moves("anima", facts, "trap strangle hurt take_down get_free fight_back") == expected


@pytest.mark.parametrize(
    ("game", "name", "reached", "not_yet"),
    [
        ("adnd", "pin", "A pin B", "A lock B"),
        ("adnd", "hold", "A basic B", "B basic A"),
        ("adnd", "get_free", "A basic B", "B basic A"),
        ("anima", "trap", "A mostly B", "A partial B"),
        ("anima", "strangle", "A partial B, B strangled", "A fully B"),
        ("anima", "take_down", "B knocked_down", "A knocked_down"),
        ("anima", "get_free", "A partial B", "B partial A"),
    ],
)
def test_goals(game, name, reached, not_yet):
    goal = plan(game, name).goal
    assert goal.reached(position(game, reached), "A", "B")
    assert not goal.reached(position(game, not_yet), "A", "B")


@pytest.mark.parametrize(
    ("game", "name", "facts", "fields", "obstacle"),
    [
        ("adnd", "pin", "", {"hands": 2}, ""),
        ("adnd", "pin", "", {"hands": 1}, "A lock takes two hands."),
        ("adnd", "hold", "", {"hands": 1}, ""),
        ("adnd", "hold", "", {"hands": 0}, "A grab takes a hand."),
        ("adnd", "fight_back", "", {"hands": 1}, ""),
        ("adnd", "fight_back", "", {"hands": 0, **adnd.CLAWS}, ""),
        ("adnd", "fight_back", "", {"hands": 0}, "An attack takes a hand, claw or bite."),
        ("anima", "trap", "", {}, ""),
        ("anima", "trap", "", NET, ""),
        ("anima", "trap", "A partial B", anima.SWORD, ""),
        ("anima", "trap", "", anima.SWORD, "A Trap takes bare hands or a trapping weapon."),
    ],
)
def test_obstacles(game, name, facts, fields, obstacle):
    assert plan(game, name).obstacle(position(game, facts, **fields), "A", "B") == obstacle


def simplified(game, fight, mover="A"):
    return playbook_of(rule_set(game)).simplify(TABLES[game].state(fight), mover)


def test_only_a_locks_age_is_remembered_and_only_until_a_pin_is_allowed():
    holds = ("A lock B 1", "A lock B 2", "A lock B 7", "A basic B 3")
    ages = [simplified("adnd", adnd.scene(hold)).holds[0].rounds for hold in holds]
    assert ages == [1, 2, 2, 0]


@pytest.mark.parametrize(("game", "hold"), [("adnd", "A basic B"), ("anima", "A mostly B")])
def test_a_position_is_the_same_in_any_round(game, hold):
    early, late = TABLES[game].scene(hold), TABLES[game].scene(hold)
    late.next_round()
    assert simplified(game, late)._replace(round=1) == TABLES[game].state(early)


@pytest.mark.parametrize(("limit", "kept"), [("unlimited", False), ("one_per_round", True)])
def test_an_attack_of_opportunity_is_remembered_only_if_they_are_limited(limit, kept):
    fight = adnd.play(adnd.scene(opportunity_attacks=limit), "A grab B", "attack", 1, 1)
    assert bool(simplified("adnd", fight).fighter("B").marks) == kept


def test_defences_are_remembered_only_while_another_could_follow():
    fight = anima.play(anima.scene(), "A attack B", *anima.lead(0))
    assert simplified("anima", fight, "B").fighter("B") == anima.state(fight).fighter("B")
    assert simplified("anima", fight, "A").fighter("B").marks == ()
    fight.set_condition("B", "dead")
    assert simplified("anima", fight, "B").fighter("B").marks == ()


@pytest.mark.parametrize(
    ("wounds", "kept"),
    [
        (Wounds(9, 2, 1), Wounds(3)),
        (Wounds(5, 2, 1), Wounds(3)),
        (Wounds(4, 2, 1), Wounds(2, 0, 1)),
    ],
)
def test_damage_is_remembered_only_as_far_as_three_rounds_can_heal_it(wounds, kept):
    assert playbook_of(adnd.RULES).simplify_wounds(wounds, 3, adnd.RULES.rulings()) == kept
