"""The source's numbers, changed. Unless told, everyone hits on a 10 and wrestles on an 8."""

import re
from fractions import Fraction

import pytest

from clinch import ClinchError, Encounter
from clinch.engine.play.prompting import sums_of
from clinch.rules.adnd.ways_out import ways_out
from tests.forecast.enumeration import assert_exact
from tests.rules.adnd.table import (
    CLAWS,
    DAGGER,
    RULES,
    chance,
    end_round,
    hint,
    holds,
    labels,
    on,
    play,
    refusal,
    rolling,
    scene,
    start,
    state,
    told,
    wounds,
)

NUMBERS = {spec.id: spec for spec in RULES.rulings.specs().values() if spec.kind == "number"}
OILED, RIPE = {"oiled": True}, "A lock B 2"


def text(clause, **numbers):
    under = RULES.clause_under(clause, RULES.rulings.read(numbers))
    return " ".join(words for _, words in under.passages)


def marked(fight):
    """The open roll's changed terms, each with what the source would make it."""
    found = (term for each in sums_of(rolling(fight).roll) for term in each.terms)
    return [(term.value, term.source) for term in found if term.source is not None]


def ahead_by(lead):
    """The chance that one d20 plus this lead beats another."""
    return Fraction(sum(a + lead > b for a in range(1, 21) for b in range(1, 21)), 400)


SHOWN = [
    ("opportunity_bonus", -2, "grab.opportunity", "a blow at −2,"),
    ("oiled_grab_ac", -5, "grab.roll", "by −5 if they are oiled"),
    ("hold_attack_bonus", 2, "basic.attack", "strike the other at +2 "),
    ("hold_attack_bonus", 2, "secure.knife", "still at +2."),
    ("hold_attack_bonus", 2, "lock.broken", "strikes at +2 "),
    ("hold_attack_bonus", 2, "hands.spare", "held at +2,"),
    ("hold_attack_bonus", 2, "hands.others", "hold's +2 "),
    ("break_basic_bonus", 5, "basic.break-free", "at +5."),
    ("break_secure_bonus", -2, "secure.break-free", "at −2,"),
    ("wrestle_neutral_ac", 6, "wrestle.roll", "minus 6: +4 in clothes, +2 in leather, −1 in chain"),
    ("wrestle_size_bonus", 1, "wrestle.roll", "+1 for each size"),
    ("wrestle_oiled_penalty", -7, "wrestle.roll", "−7 if they are oiled"),
    ("squeeze_step", 2, "lock.damage", "does 2 points more: 2, 4, 6 and so on, plus"),
    ("squeeze_step", 0, "lock.damage", "does 0 points, plus Strength's"),
    ("squeeze_step", 2, "pin.damage", "from 2 again"),
    ("real_one_in", 3, "subdual.split", "1 point in 3 is real and the rest is temporary"),
    ("real_one_in", 1, "subdual.split", "so none is temporary"),
    ("recovery", 3, "subdual.recovery", "3 points of temporary damage wear off"),
    ("rounds_before_pin", 4, "pin.when", "After 4 rounds of a lock"),
    ("rounds_before_pin", 1, "pin.when", "After 1 round of a lock"),
    ("rounds_before_pin", 0, "pin.when", "is 0 rounds"),
    ("pin_penalty", 1, "pin.roll", "contest at +1."),
    ("pin_wrestle_bonus", 5, "pin.response", "wrestling at +5 "),
    ("pin_knife_bonus", 1, "pin.response", "dagger at +1."),
    ("pin_escape_penalty", -2, "pin.escape", "wrestles at −2 "),
    ("pinned_target_bonus", 7, "outside.pin", "at +7 and without"),
]


@pytest.mark.parametrize(("number", "value", "clause", "words"), SHOWN)
def test_a_clause_shows_the_number_in_force(number, value, clause, words):
    assert words in text(clause, **{number: value})
    assert words not in text(clause)


def test_the_defaults_are_the_sources():
    assert {number: spec.default for number, spec in NUMBERS.items()} == {
        "opportunity_bonus": 4, "oiled_grab_ac": -3, "hold_attack_bonus": 4, "break_basic_bonus": 3,
        "break_secure_bonus": 0, "wrestle_neutral_ac": 8, "wrestle_size_bonus": 3,
        "wrestle_oiled_penalty": -3, "squeeze_step": 1, "real_one_in": 4, "recovery": 1,
        "rounds_before_pin": 2, "pin_penalty": -3, "pin_wrestle_bonus": 3, "pin_knife_bonus": 6,
        "pin_escape_penalty": -6, "pinned_target_bonus": 4,
    }  # fmt: skip


def test_every_number_is_tried_and_has_a_range():
    assert {number for number, *_ in SHOWN} == set(NUMBERS)
    for number, spec in NUMBERS.items():
        for beyond in (spec.low - 1, spec.high + 1):
            with pytest.raises(ClinchError, match=str(spec.high)):
                scene(**{number: beyond})


def test_no_clause_keeps_a_modifier_of_the_sources():
    changed = {number: 9 for number, spec in NUMBERS.items() if spec.form.signed}
    stale = {c: re.findall(r"[+−][346]\b", text(c, **changed)) for c in RULES.clauses}
    assert {c: found for c, found in stale.items() if found} == {"wrestle.roll": ["−3"]}  # chain


@pytest.mark.parametrize(("bonus", "needed", "words"), [(-2, 12, "−2"), (0, 10, "+0")])
def test_opportunity_bonus(bonus, needed, words):
    fight = scene(opportunity_bonus=bonus)
    assert chance(fight, "A grab B") == (1 - on(needed)) * on(10)
    assert start(fight, "A grab B").text == f"B may strike first, at {words} (source +4)."
    fight.answer("attack")
    assert marked(fight) == [(bonus, 4)]


def test_a_change_in_mid_fight_leaves_the_log_as_it_was():
    fight = play(scene(opportunity_bonus=2), "A grab B", "attack", 7, 15)
    play(fight, "A wrestle B", 20, 1)
    before = fight.log()
    fight.set_rulings(opportunity_bonus=9, squeeze_step=5, wrestle_neutral_ac=3, real_one_in=1)
    for copy in (fight, Encounter.from_json(fight.to_json())):
        assert copy.log()[: len(before)] == before
        assert wounds(copy, "B") == (1, 0)


def test_oiled_grab_ac():
    fight = scene("A basic B", B=OILED, oiled_grab_ac=-5)
    assert chance(fight, "A secure B") == on(15)
    assert chance(scene("A basic B", oiled_grab_ac=-5), "A secure B") == on(10)
    start(fight, "A secure B")
    assert marked(fight) == [(5, 3)]


@pytest.mark.parametrize("level", ["basic", "secure", "lock"])
@pytest.mark.parametrize("move", ["A attack B", "B attack A"])
def test_hold_attack_bonus(level, move):
    fight = scene(f"A {level} B", A=CLAWS, B=DAGGER, hold_attack_bonus=2)
    assert chance(fight, move) == on(8)
    assert hint(fight, move).endswith(", +2 (source +4) in a hold")


@pytest.mark.parametrize(
    ("level", "lead", "words"), [("basic", 5, "+5 (source +3)"), ("secure", -2, "−2 (source +0)")]
)
def test_break_bonuses(level, lead, words):
    fight = scene(f"A {level} B", break_basic_bonus=5, break_secure_bonus=-2)
    assert chance(fight, "B break_free A") == ahead_by(lead)
    assert hint(fight, "B break_free A") == f"Strength at {words}"


@pytest.mark.parametrize(
    ("hold", "given", "mine", "theirs", "terms"),
    [
        ("A lock B", {"wrestle_neutral_ac": 6, "A": {"armour": "chain"}}, 6, 11, [(4, 2)]),
        ("A lock B", {"wrestle_neutral_ac": 10}, 10, 10, [(0, 2)]),
        ("A lock B", {"wrestle_size_bonus": 1, "B": {"size": "H"}}, 6, 8, [(2, 6)]),
        ("A lock B", {"wrestle_oiled_penalty": -7, "A": OILED}, 15, 8, [(-7, -3)]),
        ("A pin B", {"pin_escape_penalty": -2}, 10, 8, [(-2, -6)]),
        ("A lock B", {"pin_escape_penalty": -2}, 8, 8, []),
    ],
)
def test_wrestling_numbers(hold, given, mine, theirs, terms):
    fight = scene(hold, both_hit="nothing", **given)
    assert chance(fight, "B wrestle A") == on(mine) * (1 - on(theirs))
    start(fight, "B wrestle A")
    assert marked(fight) == terms


def test_the_armour_table_follows_the_neutral_ac():
    *_, armour = RULES.references(RULES.rulings.read({"wrestle_neutral_ac": 6}))
    assert ("chain", "5", "−1 (source −3)") in armour.rows


@pytest.mark.parametrize(("step", "totals"), [(2, [3, 8, 15]), (0, [1, 2, 3])])
def test_squeeze_step(step, totals):
    fight = scene("A lock B", A={"strength": 16}, squeeze_step=step)
    assert hint(fight, "A squeeze B") == f"{step + 1} (source 2) subdual damage"
    for total in totals:
        end_round(fight, "squeeze")
        assert wounds(fight, "B")[0] == total


def test_a_squeeze_names_strength_only_if_it_counted():
    fight = play(scene("A lock B", squeeze_step=3), "A squeeze B")
    assert told(fight)[0][0] == "A's first squeeze does 3 (source 1) damage."


@pytest.mark.parametrize(("one_in", "real"), [(1, 11), (3, 3), (20, 0)])
def test_real_one_in(one_in, real):
    fight = scene("A lock B 4", real_one_in=one_in)
    for _ in range(2):  # 5, then 6
        end_round(fight, "squeeze")
    assert wounds(fight, "B") == (11, real)


def test_a_shorter_split_counts_only_from_then_on():
    fight = play(scene("A lock B 8", real_one_in=10, recovery=9), "A squeeze B")
    fight.set_hold("A", "B", "basic")
    for _ in range(2):
        end_round(fight)
    fight.set_rulings(real_one_in=2)
    fight = Encounter.from_json(fight.to_json())
    assert wounds(fight, "B") == (0, 0)  # all 9 have healed, and none of them has turned real
    fight.set_hold("A", "B", "lock")
    assert wounds(play(fight, "A squeeze B"), "B") == (1, 1)
    assert wounds(Encounter.from_json(fight.to_json()), "B") == (1, 1)


@pytest.mark.parametrize(("points", "left"), [(3, [6, 3, 2]), (0, [9, 9, 9])])
def test_recovery(points, left):
    fight = scene(recovery=points)
    fight.set_damage("B", 9, 2)
    for damage in left:
        end_round(fight)
        assert wounds(fight, "B") == (damage, 2)


def test_nobody_rests_for_damage_that_never_wears_off():
    fight = scene(recovery=0)
    fight.set_damage("B", 9, 2)
    with pytest.raises(ClinchError, match="anything to recover"):
        fight.rest()


@pytest.mark.parametrize(
    ("rounds", "last", "earliest"), [(1, "first", "second"), (4, "fourth", "fifth")]
)
def test_rounds_before_pin(rounds, last, earliest):
    fight = scene(f"A lock B {rounds - 1}", rounds_before_pin=rounds)
    remedy = f"A pin can be tried from its {earliest} (source third)."
    assert refusal(fight, "A pin B")[0] == f"This is only the lock's {last} round. {remedy}"
    assert "pin next round (source " in RULES.hold_detail(state(fight), state(fight).holds[0])
    arrows = [arrow.label_under(state(fight).rulings) for arrow in RULES.book.diagram]
    assert f"pin, from its {earliest} round (source third)" in arrows
    end_round(fight, "pass")
    assert holds(play(fight, "A pin B", "pass", 20, 1)) == ["A pin B"]


def test_with_no_wait_a_pin_still_takes_the_place_of_a_squeeze():
    fight = scene("A lock B", rounds_before_pin=0)
    assert holds(play(fight, "A pin B", "pass", 20, 1)) == ["A pin B"]
    fight = play(scene("A basic B", rounds_before_pin=0), "A wrestle B", 20, 1)
    assert refusal(fight, "A pin B")[0].startswith("A has already squeezed this round.")


def test_pin_penalty_and_pin_wrestle_bonus():
    fight = scene(RIPE, both_hit="nothing", pin_penalty=1, pin_wrestle_bonus=5)
    assert chance(fight, "A pin B") == (1 - on(3) * (1 - on(8))) * ahead_by(1)
    assert hint(fight, "A pin B") == "Strength at +1 (source −3), in place of a squeeze"


def test_pin_knife_bonus():
    fight = scene(RIPE, B=DAGGER, both_hit="nothing", pin_knife_bonus=1, pin_wrestle_bonus=5)
    assert chance(fight, "A pin B") == (1 - on(9)) * ahead_by(-3)
    start(fight, "A pin B")
    assert labels(fight)[:2] == [
        "Wrestle at +5 (source +3)",
        "Attack with dagger at +1 (source +6)",
    ]


def test_pinned_target_bonus():
    fight = scene("A pin B", A=CLAWS, C={}, pinned_target_bonus=7, pin_escape_penalty=-2)
    for move in ("C attack A", "C attack B", "C grab B", "A attack B"):
        assert chance(fight, move) == on(3)
    assert hint(fight, "A attack B").endswith("+7 (source +4) in a hold")
    assert hint(fight, "B wrestle A") == "Break the pin, at −2 (source −6)"
    tags = ["Wrestle only, at −2 (source −6)", "Attacked at +7 (source +4)"]
    assert RULES.restrictions(state(fight), "B") == tags


def test_a_plan_weighs_the_ways_out_by_the_numbers_in_force():
    def best(**numbers):
        return ways_out(state(scene("A basic B", **numbers)), "B", "A")[0]

    assert best() == "attack"  # 75%, against 62% by Strength
    assert best(hold_attack_bonus=0) == best(break_basic_bonus=10) == "break_free"


@pytest.mark.parametrize(
    ("hold", "hp", "plans", "numbers"),
    [
        ("A lock B", None, ("pin", "wait"), {"rounds_before_pin": 3, "pin_penalty": 2}),
        ("A lock B", 9, ("pin", "get_free"), {"rounds_before_pin": 0, "squeeze_step": 3}),
        ("A lock B 6", None, ("hurt", "get_free"), {"recovery": 3, "real_one_in": 7}),
        ("A lock B 2", None, ("hurt", "get_free"), {"recovery": 0}),
        ("A lock B 2", 7, ("hurt", "get_free"), {"real_one_in": 1, "death_at": "zero"}),
        ("A lock B 3", 90, ("hold", "get_free"), {"recovery": 2, "real_one_in": 2}),
    ],
)
def test_the_forecasts_shortcuts_stay_exact(monkeypatch, hold, hp, plans, numbers):
    monkeypatch.setattr("clinch.forecast.pruning._FEW_PAIRS", 0)
    fight = scene(hold, B={"hp": hp}, **numbers)
    fight.set_damage("A", 7, 1)
    assert_exact(fight, *plans, 4, most_states=40)
