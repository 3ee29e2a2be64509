"""Sheets, dice and rulings as people type them."""

import pytest

from clinch import ClinchError, Encounter
from tests.rules.anima.table import RULES, scene, start, state


@pytest.mark.parametrize(
    "field", ["strength", "dexterity", "agility", "constitution", "trapping_strength"]
)
@pytest.mark.parametrize("value", [0, 21])
def test_a_characteristic_is_1_to_20(field, value):
    fight = scene(A={field: 1}, B={field: 20})
    before = fight.to_json()
    for change in (
        lambda: fight.add("C", **{field: value}),
        lambda: fight.edit("A", **{field: value}),
    ):
        with pytest.raises(ClinchError, match=f"from 1 to 20, not “{value}”"):
            change()
    assert fight.to_json() == before


@pytest.mark.parametrize(
    ("answers", "die"), [((), 101), ((), 0), ((95,), 101), ((50, "dodge"), -1)]
)
def test_a_d100_is_1_to_100(answers, die):
    fight = start(scene(), "A trap B", *answers)
    before = fight.to_json()
    with pytest.raises(ClinchError, match="A d100 shows 1 to 100"):
        fight.answer(die)
    assert fight.to_json() == before


def test_the_default_sheet():
    assert scene().fighter("A").fields == {
        **dict.fromkeys(("attack", "block", "dodge", "initiative", "style", "impact_at"), 0),
        **dict.fromkeys(("strength", "dexterity", "agility", "constitution"), 5),
        **dict.fromkeys(("life_points", "trapping_strength", "base_damage")),
        **dict.fromkeys(("weapon", "trap_training", "take_down_training"), "none"),
        **dict.fromkeys(("four_legged", "damage_resistance"), False),
        **dict.fromkeys(("fatigue", "cut_at", "thrust_at", "weapon_damage")),
        "damage_type": "ask",
        "phr": 30,
        "body": "medium",
    }


def test_the_presets():
    printed = {
        "damage_table": "core_exxet",
        "totals_floor": False,
        "ten_counts_twelve": False,
        "gap_doubles": False,
        "bonus_from": "at_200",
        "take_down_weapon": "any",
        "four_legged_defends": False,
        "free_escape": "after",
        "first_air_check": "unpenalised",
        "death_at": "zero",
        "house_maneuvers": True,
        "shield_damage": "undefended",
        "impact_damage": {},
        "throw_table": {},
        "take_down_penalty": -30,
        "armed_take_down_penalty": -60,
        "trap_penalty": -40,
        "weak_hit_penalty": -3,
        "strong_hit_bonus": 3,
        "four_legged_bonus": 3,
        "mostly_from": 3,
        "fully_from": 11,
        "escape_penalty": -3,
        "held_attack_penalty": -20,
        "crush_damage": 10,
        "heavy_crush_damage": 20,
        "heavy_crush_from": 7,
        "crush_acting_penalty": -3,
        "air_difficulty": 80,
        "air_rounds": 3,
        "air_penalty_step": -5,
        "air_recovery": 10,
        "shield_penalty": -30,
        "grandstand_step": 10,
        "penalties": {},
    }
    exxet = printed | {
        "totals_floor": True,
        "ten_counts_twelve": True,
        "gap_doubles": True,
        "four_legged_defends": True,
        "take_down_weapon": "small",
        "bonus_from": "above_200",
        "death_at": "minus_five_con",
    }
    presets = {name: Encounter.new("anima", **each).rulings for name, each in RULES.presets.items()}
    assert presets == {"As printed": printed, "Core Exxet": exxet}


@pytest.mark.parametrize(
    ("switch", "given", "kept"),
    [
        ("impact_damage", {2: 20, " 1 ": " 1,200 "}, {"1": 1200, "2": 20}),
        ("impact_damage", {"1": "", 2: None, "3": " ", 4: 0, 5: 9999}, {"4": 0, "5": 9999}),
        ("impact_damage", "1=10, 2 = 1,200; 3=", {"1": 10, "2": 1200}),
        ("impact_damage", "", {}),
        ("throw_table", {"1/1": "2-4:1", "2/1": ""}, {"1/1": "2–4: 1"}),
        ("throw_table", {" 9/19 ": " 30,000+ Metres: Grade 5"}, {"9/19": "30,000+: 5"}),
        (
            "throw_table",
            "3/10=1,000–2,000: 2, 5/13=1.5m:1",
            {"3/10": "1,000–2,000: 2", "5/13": "1.5: 1"},
        ),
    ],
)
def test_table_cells_as_typed(switch, given, kept):
    fight = scene(**{switch: given})
    assert Encounter.from_json(fight.to_json()).rulings[switch] == kept


@pytest.mark.parametrize(
    ("switch", "given", "reason"),
    [
        ("impact_damage", {6: 10}, "Impact damage has no cell “6”. Choose 1, 2, 3, 4 or 5."),
        ("impact_damage", {True: 10}, "Impact damage has no cell “True”."),
        (
            "impact_damage",
            {1: -1},
            "Impact damage at grade 1 must be a whole number from 0 to 9999, not “-1”.",
        ),
        ("impact_damage", {2: 10_000}, "Impact damage at grade 2 must be a whole number"),
        ("impact_damage", {2: "lots"}, "Impact damage at grade 2 must be a whole number"),
        ("impact_damage", {2: False}, "Impact damage at grade 2 must be a whole number"),
        ("impact_damage", [10], "Impact damage is a table, such as “1=10, 2=20”, not a list."),
        ("throw_table", "far", "The throw table is a table, such as “3/10=10-20: 2”, not “far”."),
        ("throw_table", {"4/10": "5: 1"}, "The throw table has no cell “4/10”."),
        (
            "throw_table",
            {"3/10": "5: 6"},
            (
                "Margin 3–4, Strength 10–12: give the metres, a colon and a grade from 1 to 5, "
                "such as “10–20: 2”, not “5: 6”."
            ),
        ),
        ("throw_table", {"1/1": 5}, "Margin 1, Strength up to 9: give the metres"),
        ("throw_table", {"1/1": "far: 1"}, "Margin 1, Strength up to 9: give the metres"),
    ],
)
def test_a_bad_cell_is_refused_with_its_reason(switch, given, reason):
    fight = scene()
    with pytest.raises(ClinchError) as refused:
        fight.set_rulings(**{switch: given})
    assert str(refused.value).startswith(reason)
    assert fight.rulings[switch] == {}


def test_positions_with_tables_can_be_keys():
    positions = (state(scene(impact_damage={1: figure})) for figure in (10, 10, 20))
    assert len(set(positions)) == 2


@pytest.mark.parametrize("value", [-1000, 1000])
def test_an_ability_has_at_most_three_digits(value):
    with pytest.raises(ClinchError, match="Attack must be a whole number from −999 to 999"):
        scene(A={"attack": value})
