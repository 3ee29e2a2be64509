"""Every number that the source prints, changed. Each expected value is worked out by hand."""

import pytest

from clinch import ClinchError, Encounter
from tests.forecast.enumeration import assert_exact
from tests.rules.anima.table import (
    RULES,
    SWORD,
    Total,
    bonus,
    choice,
    conditions,
    damage,
    hint,
    holds,
    lead,
    legality,
    margin,
    play,
    rolling,
    rounds,
    scene,
    shown,
    start,
    state,
    tags,
    verdicts,
)

NUMBERS = [spec for spec in RULES.rulings.specs().values() if spec.kind == "number"]


def says(fight, clause):
    passages = RULES.clause_under(clause, state(fight).rulings).passages
    return " ".join(text for _, text in passages)


def strangled(**given):
    return play(scene("A partial B", **given), "A strangle B", *margin(1), 100)


# With the answers given, the next roll has this bonus. Abilities are 0 and characteristics 5.
@pytest.mark.parametrize(
    ("number", "value", "held", "fields", "move", "answers", "expected", "words"),
    [
        ("take_down_penalty", -10, (), {}, "A take_down B", (), -10, "is at −10, or at −60"),
        ("armed_take_down_penalty", 15, (), SWORD, "A take_down B", (), 15, "or at +15"),
        ("trap_penalty", -25, (), {}, "A trap B", (), -25, "is at −25"),
        ("weak_hit_penalty", -1, (), {}, "A trap B", lead(30), 4, "−1 after a weak hit"),
        ("strong_hit_bonus", 6, (), {}, "A trap B", lead(220), 11, "+6 after a strong"),
        ("four_legged_bonus", 7, (), {"four_legged": True}, "A take_down B", lead(120), 12, "+7"),
        ("escape_penalty", 0, ("B mostly A",), {}, "A escape B", (), 5, "at +0,"),
        ("held_attack_penalty", -5, ("A fully B",), {}, "A attack B", (), -25, "−5, making −25"),
    ],
)
def test_a_modifier(number, value, held, fields, move, answers, expected, words):
    fight = start(scene(*held, A=fields, **{number: value}), move, *answers)
    spec = RULES.rulings.spec(number)
    assert bonus(fight) == expected
    assert (value, spec.default) in [(t.value, t.source) for t in rolling(fight).roll.modifiers]
    assert words in says(fight, spec.form.clause)


def test_crushing_while_acting():
    fight = scene("A mostly B", crush_acting_penalty=-1)
    assert bonus(start(fight, "A crush B", while_acting=True)) == 4
    assert "is at −1" in says(fight, "crush.test")


@pytest.mark.parametrize(
    ("penalty", "training", "expected"),
    [(-35, "half", -17), (-35, "full", 0), (20, "half", 20), (20, "full", 20), (0, "half", 0)],
)
def test_training_eases_only_a_penalty(penalty, training, expected):
    fight = scene(A={"trap_training": training}, trap_penalty=penalty)
    assert bonus(start(fight, "A trap B")) == expected


@pytest.mark.parametrize(("won_by", "level"), [(4, "partial"), (5, "mostly"), (7, "fully")])
def test_the_margins_of_a_trap(won_by, level):
    fight = play(scene(mostly_from=5, fully_from=7), "A trap B", *lead(120), *margin(won_by))
    assert holds(fight) == [f"A {level} B"]
    assert "1 to 4 leaves the target partially immobilized, 5 or 6 mostly, and 7 or more" in says(
        fight, "trap.level"
    )


def test_no_trap_is_partial_when_mostly_starts_at_1():
    fight = start(scene(mostly_from=1), "A trap B", *lead(120))
    assert [verdict[0] for verdict in verdicts(fight)] == ["lose", "mostly", "fully"]
    assert "partial" not in shown(fight)[3] + says(fight, "trap.level")
    assert scene(mostly_from=1).odds("A", "trap", "B").outcomes.get("partial", 0) == 0


@pytest.mark.parametrize(
    ("rulings", "won_by", "expected", "words"),
    [
        ({"crush_damage": 5}, 6, 30, "does 5 damage"),
        ({"heavy_crush_damage": 30}, 7, 210, "a win by 6 does 60, and a win by 7 does 210"),
        ({"heavy_crush_from": 4}, 4, 80, "From a margin of 4"),
        ({"heavy_crush_from": 4}, 3, 30, "a win by 3 does 30"),
        ({"heavy_crush_from": 1}, 1, 20, "does 20 damage"),
        ({"crush_damage": 0}, 3, 0, "does 0 damage"),
    ],
)
def test_crushing_damage(rulings, won_by, expected, words):
    fight = play(scene("A mostly B", **rulings), "A crush B", *margin(won_by))
    assert damage(fight) == expected
    assert words in says(fight, "crush.damage")


@pytest.mark.parametrize(("die", "out"), [(20, False), (19, True)])
def test_air_difficulty(die, out):
    fight = play(scene("A partial B", air_difficulty=50), "A strangle B", *margin(1), die)
    assert ("unconscious" in conditions(fight)) == out
    assert "against 50" in says(fight, "air.check")


def test_air_rounds_and_the_penalty_for_each_check():
    fight = rounds(strangled(air_rounds=2, air_penalty_step=-15), 2, 100)
    rounds(fight, 1).next_round()
    assert bonus(fight) == 30 - 2 * 15
    assert "2 rounds after" in says(fight, "air.check")
    assert "−15 apiece" in says(fight, "air.penalty")


def test_a_shorter_wait_for_air_in_mid_fight():
    fight = strangled(air_rounds=6)
    fight.set_rulings(air_rounds=2)
    fight = Encounter.from_json(fight.to_json())
    assert [clock[2:] for clock in RULES.clocks(state(fight))] == [(2, 2)]
    rounds(fight, 2, 100)


def test_a_longer_wait_starts_after_the_check_that_is_due():
    fight = strangled()
    fight.set_rulings(air_rounds=5)
    rounds(rounds(fight, 3, 100), 5, 100)


@pytest.mark.parametrize(("recovery", "left", "recovering"), [(2, "−3", True), (0, "−5", False)])
def test_air_recovery(recovery, left, recovering):
    fight = rounds(play(strangled(air_recovery=recovery), "A release B"), 1)
    assert f"Short of air {left}" in tags(fight, "B")
    assert RULES.recovering(state(fight)) == recovering
    assert f"{recovery} points" in says(fight, "air.penalty")


def test_the_shield():
    fight = scene("A mostly B", C={}, shield_penalty=-10, penalties={"partial/dodge": -25})
    options = choice(start(fight, "C attack A", 50))[2]
    assert ("shield", "Shield with B", "−35 (source −70)") in options
    assert "−10, making −35" in says(fight, "shield.dodge")
    assert "nor the −25" in says(fight, "shield.dodge")


@pytest.mark.parametrize(("step", "expected", "kinds"), [(25, 20 + 50, 8), (0, 20, 2)])
def test_grandstanding(step, expected, kinds):
    fight = scene("A mostly B", grandstand_step=step)
    assert damage(play(fight, "A crush B", Total(140), *margin(2), grandstand=True)) == expected
    assert len({each[0] for each in verdicts(start(fight, "A crush B", grandstand=True))}) == kinds
    assert f"adds {step} to the base" in says(fight, "grandstand.test")


@pytest.mark.parametrize(("level", "value"), [("partial", 0), ("mostly", -55), ("fully", 10)])
def test_a_cell_of_each_row(level, value):
    fight = scene(f"B {level} A", penalties={level: {"attack": value}})
    assert bonus(start(fight, "A attack B")) == value
    written = f"{value:+}".replace("-", "−")
    assert f": {written} to Attack;" in says(fight, "trap.table")
    rows = RULES.references(state(fight).rulings)[0].rows
    assert sum(row[1].startswith(f"{written} (source −") for row in rows) == 1


def test_the_worst_penalty_need_not_be_the_tightest_holds():
    fight = scene("C mostly A", "A fully B", penalties={"mostly/attack": -5})
    assert bonus(start(fight, "A attack C")) == -20


@pytest.mark.parametrize(
    "given",
    [
        {"partial": {"dodge": -20, "attack": -20}},
        {"partial/dodge": "−20", "mostly/block": ""},
        "Partial dodge = -20; fully/other=-200",
    ],
)
def test_the_shapes_of_the_penalty_table(given):
    fight = scene(penalties=given)
    assert fight.rulings["penalties"] == {"partial/dodge": -20}
    assert Encounter.from_json(fight.to_json()).rulings == fight.rulings
    assert "−20 to Attack, Block, Dodge and Initiative" in says(fight, "trap.table")
    assert "−20 to Attack, Block and Initiative" in says(scene(), "trap.table")


@pytest.mark.parametrize(
    ("rulings", "reason"),
    [
        ({"mostly_from": 11}, r"fully \(11\) must be above .* mostly \(11\)"),
        ({"fully_from": 3}, r"fully \(3\) must be above"),
        ({"air_rounds": 0}, "1 to 20"),
        ({"penalties": {"partial": {"dodge": 1000}}}, "Dodge must be a whole number from −999"),
        ({"penalties": {"partial": {"parry": 1}}}, "no cell"),
        ({"penalties": {"partial": 1}}, "no cell"),
        ({"penalties": 5}, "are a table"),
    ],
)
def test_refusals(rulings, reason):
    fight = scene()
    before = fight.to_json()
    with pytest.raises(ClinchError, match=reason):
        fight.set_rulings(**rulings)
    assert fight.to_json() == before


def test_two_margins_are_judged_together():
    fight = scene()
    fight.set_rulings(mostly_from=12, fully_from=15)
    fight.set_rulings(fully_from=2, mostly_from=1)
    rulings = Encounter.from_json(fight.to_json()).rulings
    assert (rulings["mostly_from"], rulings["fully_from"]) == (1, 2)


def test_a_changed_number_is_marked():
    fight = scene(
        "A partial B",
        C={},
        trap_penalty=0,
        escape_penalty=1,
        held_attack_penalty=0,
        mostly_from=4,
        penalties={"partial/action": -10},
    )
    assert hint(fight, "C trap A") == "Attack at +0 (source −40); then a test"
    assert hint(fight, "B escape A") == "At +1 (source −3); needs the initiative"
    assert hint(fight, "A attack B") == "At +0 (source −20); gives a free escape"
    assert "win by 4 (source 3) or more" in legality(fight, "A crush B").refusal.remedy
    assert "Other actions −10 (source −40)" in tags(fight, "A")
    arrows = [arrow.label_under(state(fight).rulings) for arrow in RULES.book.diagram]
    assert arrows[:2] == ["Trap, by 1 to 3 (source 1 or 2)", "Trap, by 4 to 10 (source 3 to 10)"]


@pytest.mark.parametrize("end", ["low", "high"])
def test_the_rulebook_is_whole_at_each_end_of_the_ranges(end):
    fight = scene(**{spec.id: getattr(spec, end) for spec in NUMBERS})
    for spec in NUMBERS:
        assert str(abs(getattr(spec, end))) in says(fight, spec.form.clause), spec.id
    assert not any("{" in says(fight, clause) for clause in RULES.clauses)


@pytest.mark.parametrize(
    ("held", "plans", "rulings"),
    [
        ((), ("trap", "get_free"), {"mostly_from": 1, "fully_from": 4, "trap_penalty": 20}),
        (
            ("A mostly B",),
            ("hurt", "get_free"),
            {"crush_damage": 25, "heavy_crush_damage": 5, "heavy_crush_from": 3},
        ),
        (
            ("A partial B",),
            ("strangle", "get_free"),
            {"air_rounds": 1, "air_penalty_step": -20, "air_recovery": 0, "escape_penalty": 2},
        ),
        (("A partial B",), ("trap", "get_free"), {"penalties": {"partial": {"dodge": 40}}}),
    ],
)
def test_the_forecast_is_exact(held, plans, rulings):
    fight = scene(*held, A={"attack": 90, "strength": 8}, B={"life_points": 70}, **rulings)
    assert_exact(fight, *plans, 3, most_states=60)
