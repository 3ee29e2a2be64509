"""What the cards and the rulebook show."""

import pytest

from clinch import Encounter
from tests.rules.anima.table import RULES, SWORD, lead, legality, play, scene, state, tags


def test_abilities_after_penalties():
    fight = scene("A mostly B", B={"attack": 100, "block": 90, "dodge": 80, "initiative": 70})
    fight.set_condition("B", "knocked_down")
    assert [each[:3] for each in RULES.abilities(state(fight), "B")] == [
        ("Attack", -10, -110),
        ("Block", -20, -110),
        ("Dodge", -30, -110),
        ("Initiative", 30, -40),
    ]
    assert tags(fight, "B") == ["Other actions −90"]


def test_tags_and_hold_details():
    fight = play(
        scene("A fully B", "A partial D", C={"damage_resistance": True}), "A attack B", *lead(0)
    )
    assert tags(fight, "B") == ["Next defence −30", "Cannot escape", "Other actions −200"]
    assert tags(fight, "C") == ["Rolls no defence"]
    fight.set_condition("B", "unconscious")
    assert tags(fight, "B")[0] == "Rolls no defence"
    fight.set_condition("B", "strangled")
    details = [RULES.hold_detail(state(fight), hold) for hold in state(fight).holds]
    assert details == ["Strangling · no escape", ""]
    fight.set_condition("B", "dead")
    assert tags(fight, "B") == []


@pytest.mark.parametrize(
    ("fields", "summary"),
    [
        ({"strength": 9, "impact_at": 2}, "Str 9 · AT 2 · unarmed"),
        (SWORD, "Str 5 · AT 0 · medium weapon"),
        ({**SWORD, "trapping_strength": 8}, "Str 5 · AT 0 · trapping weapon"),
    ],
)
def test_summary(fields, summary):
    assert RULES.summary(state(scene(A=fields)), "A") == summary


def references(**switches):
    return RULES.references(state(scene(**switches)).rulings)


def test_the_rulebooks_tables_follow_the_rulings():
    penalties, throws, impacts, style = references(
        throw_table={"2/10": "8: 3"}, impact_damage={2: 25}
    )
    assert penalties == (
        "Penalties",
        ("State", "Attack", "Block", "Dodge", "Initiative", "Other action"),
        (
            ("Partially immobilized", "−20", "−20", "−40", "−20", "−40"),
            ("Mostly immobilized", "−80", "−80", "−80", "−30", "−60"),
            ("Fully immobilized", "−200", "−200", "−200", "−100", "−200"),
            ("Knocked down", "−30", "−30", "−30", "−10", "−30"),
        ),
    )
    assert "second-hand" in throws.caption
    assert throws.columns[:3] == ("Margin", "Str up to 9", "Str 10–12")
    assert throws.rows[1][:4] == ("2", "2–4: 1", "8: 3", "15–30: 2")
    assert impacts[:2] == ("Impact damage, from your book", ("Grade", "Base damage"))
    assert impacts.rows[:2] == (("1", "asked when needed"), ("2", "25"))
    assert style[:2] == ("Grandstanding", ("Style total", "Base damage"))
    assert style.rows[::6] == (("120", "+10"), ("440", "+70"))
    assert references(house_maneuvers=False) == (penalties,)


def test_everything_that_cites_a_clause_or_a_field_names_a_real_one():
    models = (RULES.rulings, *(move.options for move in RULES.moves))
    cited = {spec.form.clause for model in models for spec in model.specs().values()} - {""}
    assert cited | {move.clause for move in RULES.moves} <= set(RULES.clauses)
    for move in RULES.moves:
        assert {field for side in move.uses for field in side} <= set(RULES.sheet.specs())
        assert set(move.requires) <= set(move.options.specs())


def test_the_ready_made_fighters_load_and_the_starters_make_a_fair_trap():
    fight = Encounter.new("anima")
    starters = dict(zip(RULES.game.names, RULES.starters, strict=True))
    for name, fields in {**RULES.opponents, **RULES.sample.fighters, **starters}.items():
        fight.add(name, **fields)
    assert 0.25 < fight.odds("Kael", "trap", "Guard").success < 0.75
    for hold in RULES.sample.holds:
        fight.set_hold(hold.holder, hold.held, hold.level)
    assert any(offer.move == "throw" and offer.legal for offer in fight.moves("Kael"))


@pytest.mark.parametrize(
    ("move", "options", "mine", "theirs"),
    [
        ("trap", {}, (), ()),
        ("trap", {"damage": True}, ("base_damage",), ("impact_at",)),
        (
            "take_down",
            {"damage": True, "grandstand": True},
            ("base_damage", "style"),
            ("impact_at",),
        ),
        *((move, {"grandstand": True}, ("style",), ()) for move in ("attack", "crush", "throw")),
    ],
)
def test_an_option_brings_the_numbers_that_it_needs(move, options, mine, theirs):
    always = RULES.moves_by_id[move].uses
    ruled = legality(scene("A mostly B"), f"A {move} B", **options)
    assert ruled.uses == (always[0] + mine, always[1] + theirs)
