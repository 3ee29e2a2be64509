"""The throw and its tables."""

import pytest

from clinch import ClinchError, Encounter
from tests.rules.anima.table import (
    Called,
    Total,
    bonus,
    conditions,
    damage,
    figure_asked,
    figures,
    give,
    holds,
    margin,
    offered,
    play,
    refusal,
    scene,
    shown,
    start,
    told,
)

IMPACTS = {1: 100, 2: 200, 3: 300, 4: 400, 5: 500}
CROWD = {name: {} for name in "CDEFGH"}


def holding(*others, **given):
    return scene("A mostly B", *others, **{"impact_damage": IMPACTS, **given})


def heave(points):
    """Only a Dodge is open, so no choice is asked. The attack totals 500."""
    return Total(500), Total(500 - points)


def flight(strength, won_by, **given):
    fight = holding(A={"strength": strength}, **given)
    play(fight, "A throw B", *heave(120), Called("win"), won_by)
    return next(text for text, clause in told(fight) if clause == "throw.tables"), damage(fight)


@pytest.mark.clause("throw.attack")
def test_a_full_attack_against_the_dodge_alone():
    fight = play(holding(B={"block": 300, "dodge": 20}, C={}), "C attack B", 50, "block", 50)
    assert shown(start(fight, "A throw B")) == (
        "Throw",
        "A rolls d100 to throw B.",
        "throw.attack",
        "A lead of 1 earns an opposed test. B is let go either way.",
    )
    assert figures(fight) == [(0, "A's Attack", "roll.defence", "Attack")]
    assert bonus(give(fight, 50)) == 20 - 80 - 30
    assert shown(give(fight, 50)) == (
        "Test",
        "A rolls d10 to send B flying.",
        "throw.test",
        "A win throws B, and a wide one throws further.",
    )
    assert figures(fight) == [(5, "A's Strength", "throw.test", "Strength")]
    assert give(fight, 5).prompt.text == "B rolls d10 to stay put."
    assert figures(fight) == [(5, "B's Constitution", "throw.test", "Constitution")]


@pytest.mark.clause("throw.attack", "throw.test")
@pytest.mark.parametrize("answers", [(1,), heave(0), (*heave(200), *margin(0))])
def test_a_failed_throw_only_lets_go(answers):
    fight = play(holding("C partial B"), "A throw B", *answers, at=["C"])
    assert (holds(fight), damage(fight, "BC"), conditions(fight)) == (
        ["C partial B"],
        (0, 0),
        set(),
    )
    assert told(fight)[-1] == ("B is free of A.", "throw.attack")


@pytest.mark.clause("throw.test")
@pytest.mark.parametrize(("points", "taken"), [(1, 0), (49, 0), (50, 10), (140, 100)])
def test_the_first_lead_sets_the_share(points, taken):
    fight = holding(A={"weapon": "large"}, B={"impact_at": 2, "strength": 20})
    play(fight, "A throw B", *heave(points), *margin(1))
    assert (holds(fight), damage(fight), conditions(fight)) == ([], taken, {"knocked_down"})


@pytest.mark.clause("throw.test", "throw.tables")
@pytest.mark.parametrize(
    ("margins", "row"),
    [
        ((1,), "1–3:1 5–10:1 10–15:2 15–30:2 30+:3 50+:4"),
        ((2,), "2–4:1 7–15:1 15–30:2 30–50:3 50+:3 100+:4"),
        ((3, 4), "3–6:1 10–20:2 30–50:3 50–100:3 150+:4 500+:4"),
        ((5, 6), "5–10:1 15–25:2 50–80:3 100–200:4 500+:4 1,000+:5"),
        ((7, 8), "7–15:1 20–35:2 80–120:3 200–500:4 1,000+:5 5,000+:5"),
        ((9, 30), "10–20:2 30–50:2 120–150:4 500–1,000:4 5,000+:5 25,000+:5"),
    ],
)
def test_every_cell_at_its_corners(margins, row):
    columns = ((1, 9), (10, 12), (13, 14), (15, 16), (17, 18), (19, 20))
    for strengths, cell in zip(columns, row.split(), strict=True):
        metres, grade = cell.split(":")
        expected = f"B flies {metres} m, with an impact of grade {grade}.", 100 * int(grade)
        assert {flight(strength, won_by) for strength in strengths for won_by in margins} == {
            expected
        }


@pytest.mark.clause("throw.tables")
def test_an_edited_cell_replaces_only_itself():
    edited = {"throw_table": {"3/10": "12 - 18 m : 4"}}
    assert flight(11, 4, **edited) == ("B flies 12–18 m, with an impact of grade 4.", 400)
    assert flight(11, 5, **edited) == ("B flies 15–25 m, with an impact of grade 2.", 200)


@pytest.mark.clause("throw.tables")
def test_impact_damage_is_asked_once_for_each_grade():
    fight = start(holding(impact_damage={2: 70}), "A throw B", *heave(120), *margin(1))
    assert figure_asked(fight) == (
        (
            "What base damage does Table 3 of Dominus Exxet give for an impact of grade 1? "
            "Clinch will remember it."
        ),
        "Impact damage at grade 1",
        0,
        9999,
        "throw.tables",
        None,
    )
    fight = Encounter.from_link(give(fight, 0).to_link())
    assert fight.rulings["impact_damage"] == {"1": 0, "2": 70}
    for won_by in (1, 9):
        fight.set_hold("A", "B", "mostly")
        play(fight, "A throw B", *heave(120), *margin(won_by))
    assert damage(fight) == 70


@pytest.mark.clause("throw.solid")
@pytest.mark.parametrize(
    ("options", "taken"),
    [
        ({}, 100),
        ({"solid": 20}, 120),
        ({"at": "C"}, 110),
        ({"at": ["C"], "solid": None}, 110),
        ({"at": ["C"], "solid": 0}, 100),
        ({"at": ["C"], "solid": "30"}, 130),
    ],
)
def test_something_solid(options, taken):
    target = ("dodge", Total(380)) if "at" in options else ()
    fight = play(holding(C={}), "A throw B", *heave(120), *margin(1), *target, **options)
    assert damage(fight, "BC") == (taken, taken if target else 0)


@pytest.mark.clause("throw.targets")
def test_an_area_throw_meets_each_targets_own_defence_and_armour():
    fight = holding(A={"attack": 200}, C={"impact_at": 3}, D={"block": 100})
    start(fight, "A throw B", at=["D", "C"])
    assert figures(fight)[1:] == [(-50, "An area attack", "throw.targets", "Area")]
    # 200 against B's −80 + 60, D's 100 + 40 and C's 80.
    give(fight, 50, 60, *margin(1), "block")
    assert shown(fight) == (
        "B flies at D",
        "D rolls d100 to block.",
        "throw.targets",
        "Failure means 10% damage or more.",
    )
    assert figure_asked(give(fight, 40)) == (
        "D used a Block against a flying body. Any extra damage to D?",
        "Extra damage",
        0,
        9999,
        "throw.targets",
        0,
    )
    assert shown(give(fight, 7, "dodge"))[-1] == "Failure means 10% damage or more."
    assert give(fight, 80).prompt is None
    assert damage(fight, "BDC") == (220, 44 + 7, 77)
    assert [conditions(fight, name) for name in "BCD"] == [{"knocked_down"}, set(), set()]
    assert [line for line in told(fight) if line[1].startswith("throw")][4:] == [
        ("Hitting something solid adds 10 to the base damage of 100.", "throw.solid"),
        ("B takes 220 damage (220 in all).", "throw.test"),
        ("B is knocked down.", "throw.test"),
        ("B flies at D: A has 200; D rolls 40 (total 140). Hit.", "throw.targets"),
        ("D takes 44 damage (44 in all).", "throw.targets"),
        ("Extra damage: 7.", "throw.targets"),
        ("D takes 7 damage (51 in all).", "throw.targets"),
        ("B flies at C: A has 200; C rolls 80. Hit.", "throw.targets"),
        ("C takes 77 damage (77 in all).", "throw.targets"),
    ]


@pytest.mark.clause("throw.targets")
def test_one_target_is_no_area_and_a_winning_block_still_asks():
    fight = start(holding(C={}), "A throw B", at=["C"])
    assert bonus(fight) == 0
    assert damage(give(fight, *heave(1), *margin(1), "block", Total(600), 5), "C") == 5


@pytest.mark.clause("throw.targets")
@pytest.mark.parametrize(("body", "most"), [("small", 3), ("medium", 4), ("large", 5)])
def test_the_thrown_body_limits_the_targets(body, most):
    fight = holding(B={"body": body}, **CROWD)
    assert refusal(fight, "A throw B", at=list(CROWD)[: most + 1]) == (
        f"A {body} body can hit at most {most} targets. Aim at fewer.",
        "throw.targets",
        True,
    )
    assert bonus(start(fight, "A throw B", at=list(CROWD)[:most])) == -50


@pytest.mark.parametrize(("name", "part"), [("B", "being thrown"), ("A", "throwing")])
def test_neither_of_the_pair_can_be_a_target(name, part):
    assert refusal(holding(), "A throw B", at=[name.lower()]) == (
        f"{name} is the one {part}, and cannot also be a target. Aim at someone else.",
        "throw.targets",
        False,
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"at": ["C", "c"]}, "names a fighter twice"),
        ({"at": ["Nobody"]}, "no fighter called “Nobody”"),
        ({"at": 7}, "Throw at cannot be “7”"),
        ({"solid": 15}, "10, 20 or 30, not “15”"),
    ],
)
def test_bad_options(options, reason):
    fight = holding(C={})
    with pytest.raises(ClinchError, match=reason):
        fight.play("A", "throw", "B", **options)
    assert (holds(fight), fight.prompt) == (["A mostly B"], None)


def test_a_throw_by_verdicts_asks_for_just_the_missing_figures():
    fight = start(holding(C={}), "A throw B", Called("hit"), Called("win"), 9, 70, at=["C"])
    question = "What did A's attack come to?"
    assert figure_asked(fight) == (question, "Attack total", -9999, 9999, "throw.targets", None)
    assert damage(give(fight, 80, "dodge", 50), "BC") == (105, 21)


@pytest.mark.clause("throw.clear")
def test_the_thrown_leave_every_hold():
    fight = holding("C partial B", "B partial D", "A partial D")
    play(fight, "A throw B", *heave(1), *margin(1))
    assert holds(fight) == ["A partial D"]
    assert ("D is free of B.", "throw.clear") in told(fight)


def test_targets_are_offered_only_if_there_are_any():
    assert offered(holding(), "A throw B").options == ("solid", "grandstand")
    assert offered(holding(C={}), "A throw B").options == ("at", "solid", "grandstand")
