"""Wherever a rule is shown, it reads as this table plays it."""

import json
from itertools import combinations

import pytest

from clinch import Encounter
from clinch.engine.authoring import Clause, Model
from clinch.engine.registry import rule_set
from tests.app.page import Page, new_fight
from tests.playing import GAMES

# By switch: the clauses that it rewords, and words that are true of that value alone.
SAYS = {
    "adnd": {
        "opposed_strength": ("roll.strength", {"add": "higher total", "roll_under": "or less"}),
        "opportunity_attacks": (
            "grab.opportunity-limit",
            {"unlimited": "as many", "one_per_round": "only one"},
        ),
        "what_breaks_basic": (
            "basic.broken",
            {"hit_on_holder": "hit on the holder", "any_hit": "or the held"},
        ),
        "secure_hold": ("basic.secure", {"roll": "another grab roll", "automatic": "no roll"}),
        "both_hit": (
            "wrestle.winner",
            {"better_margin": "by more wins", "lowest_die": "lower die", "nothing": "neither"},
        ),
        "weapons_in_lock": ("lock.broken", {"one_handed": "fists", "knife": "knife"}),
        "subdual_recovery": (
            "subdual.recovery",
            {"quiet_rounds": "Not in a round", "every_round": "even in a round"},
        ),
        "death_at": ("hp.down", {"minus_ten": "to −10", "zero": "to 0"}),
    },
    "anima": {
        "damage_table": ("roll.percent", {"core_exxet": "Take 20", "first_edition": "thirties"}),
        "totals_floor": ("roll.defence", {False: "can be below 0", True: "counts as 0"}),
        "ten_counts_twelve": ("test.exxet", {False: "worth 10", True: "worth 12"}),
        "gap_doubles": ("test.exxet", {False: "counts once", True: "worth two"}),
        "bonus_from": ("maneuver.hit", {"at_200": "200% or more", "above_200": "more than 200%"}),
        "take_down_weapon": ("take-down.penalty", {"any": "Any weapon", "small": "small weapon"}),
        "four_legged_defends": ("take-down.legs", {False: "no bonus", True: "+3 for staying"}),
        "free_escape": ("held.attack", {"after": "follows the attack", "before": "before the"}),
        "first_air_check": ("air.penalty", {"unpenalised": "no penalty", "penalised": "at −5"}),
        "death_at": ("life.down", {"zero": "is dead", "minus_five_con": "Constitution"}),
        "house_maneuvers": ("house.maneuvers", {True: "allows", False: "off."}),
        "shield_damage": ("shield.result", {"undefended": "defence of 0", "base": "exactly"}),
    },
}


def opened(fight):
    return Page().send("open_link", text=fight.to_link())


def words(clause):
    return " ".join(passage["text"] for passage in clause["passages"])


def rulebook(game, **rulings):
    fight = Encounter.new(game)
    if rulings:
        fight.set_rulings(**rulings)
    return opened(fight).send("rulebook").dialog["blocks"][-1]


def clauses(book):
    return {each["id"]: words(each) for chapter in book["chapters"] for each in chapter["clauses"]}


def switches(game):
    for spec in rule_set(game).rulings.specs().values():
        if spec.kind in {"toggle", "select"}:
            yield spec, (False, True) if spec.kind == "toggle" else tuple(spec.choices)


@pytest.mark.parametrize("game", GAMES)
def test_every_value_of_every_switch_has_a_whole_text_of_its_own(game):
    for spec, values in switches(game):
        books = [rulebook(game, **{spec.id: value}) for value in values]
        for one, other in combinations(map(clauses, books), 2):
            assert one[spec.form.clause] != other[spec.form.clause], spec.id
        for book in books:
            for text in (*clauses(book).values(), book["diagram"]["description"]):
                assert not any(flaw in text for flaw in ("{", "  ", "A table may")), text


@pytest.mark.parametrize("game", SAYS)
def test_a_clause_states_the_value_in_force_and_no_other(game):
    assert set(SAYS[game]) <= {spec.id for spec, _ in switches(game)}
    for switch, (clause, says) in SAYS[game].items():
        for value in says:
            text = clauses(rulebook(game, **{switch: value}))[clause]
            assert [each for each, phrase in says.items() if phrase in text] == [value], text


@pytest.mark.parametrize(
    ("game", "rulings", "clause", "phrase"),
    [
        ("adnd", {"opportunity_attacks": "one_per_round"}, "grab.opportunity", "gets none"),
        ("adnd", {"opportunity_attacks": "one_per_round"}, "free.opportunity", "gets none"),
        ("adnd", {"secure_hold": "automatic"}, "outside.grab", "needs no roll"),
        ("anima", {"ten_counts_twelve": True}, "test.roll", "worth 12"),
        ("anima", {"gap_doubles": True}, "test.roll", "worth two"),
        ("anima", {"totals_floor": True}, "roll.fumble", "never below 0"),
        ("anima", {"house_maneuvers": False}, "throw.attack", "maneuver off"),
        ("anima", {"house_maneuvers": False}, "shield.dodge", "maneuver off"),
        ("anima", {"house_maneuvers": False}, "grandstand.test", "maneuver off"),
    ],
)
def test_a_switch_rewords_the_other_clauses_that_it_bears_on(game, rulings, clause, phrase):
    assert phrase in clauses(rulebook(game, **rulings))[clause]
    assert phrase not in clauses(rulebook(game))[clause]


def test_the_diagram_follows_the_rulings():
    def described(game, **rulings):
        return rulebook(game, **rulings)["diagram"]["description"]

    assert "Basic to Free: hit the holder," in described("adnd")
    assert "Basic to Free: hit either" in described("adnd", what_breaks_basic="any_hit")
    assert "throw" in described("anima")
    assert "throw" not in described("anima", house_maneuvers=False)


def pair(level, **rulings):
    fight = Encounter.new("adnd")
    fight.add("Ann")
    fight.add("Bo", weapon="long sword")
    fight.set_hold("Ann", "Bo", level)
    fight.set_rulings(**rulings)
    return fight


def test_a_prompt_its_sums_and_a_refusal_cite_the_ruling_in_force():
    fight = pair("secure", both_hit="nothing", opposed_strength="roll_under")
    fight.play("Ann", "wrestle", "Bo")
    assert "If both hit, neither wins." in words(opened(fight).prompt["clause"])
    fight.cancel()
    fight.play("Bo", "break_free", "Ann")
    assert "score or less" in words(opened(fight).prompt["sums"][-1]["terms"][0]["clause"])

    page = opened(pair("lock", weapons_in_lock="knife")).send("focus", actor="Bo")
    attack = page.blocked("Attack")
    assert "nothing but a knife" in words(attack["clause"])


def test_a_line_of_the_log_shows_the_rule_as_it_stood_then():
    fight = pair("secure", both_hit="nothing")
    for later in ("lowest_die", "better_margin"):
        fight.play("Ann", "wrestle", "Bo")
        fight.answer(1)
        fight.answer(1)
        fight.set_rulings(both_hit=later)
    log = next(b for b in opened(fight).send("log").dialog["blocks"] if b["kind"] == "log")
    lines = [line for entry in log["rounds"][0]["entries"] for line in entry["lines"]]
    first, second = (words(each["clause"]) for each in lines if "Wrestling" in each["text"])
    assert first.endswith("neither wins.")
    assert second.endswith("the lower die wins.")


def test_with_no_fight_open_the_rulebook_has_the_tables_saved_rulings():
    page = new_fight().tap("House rules")
    page.submit({next(key for key in page.fields if key.endswith("both_hit")): "nothing"})
    assert "neither wins" in json.dumps(page.send("go_home").send("rulebook").dialog)


def test_a_place_can_be_a_number_even_inside_a_wording():
    class Numbers(Model):
        penalty: int = -3
        bonus: int = 4
        harsh: bool = True

    wordings = {"harsh": {True: "at {penalty}", False: "freely"}}
    clause = Clause("id", "text", "Title", "Hit at {bonus:+}; flee {harsh}.", wordings=wordings)
    assert clause.under(Numbers()).text == "Hit at +4; flee at −3."
    assert clause.under(Numbers(bonus=-2, harsh=False)).text == "Hit at −2; flee freely."
