"""An effect does what the like change to the sheet does. And how the bound are attacked."""

import pytest

from tests.rules.adnd.table import (
    RULES,
    SWORD,
    chance,
    figures,
    holds,
    on,
    play,
    scene,
    start,
    state,
    wounds,
)  # fmt: skip

BASE = {"thac0": 17, "strength": 12, "armour": 6, "magic": 2, "weapon": "dagger", "hands": 3}
POSITIONS = [(), ("A basic B",), ("B secure A",), ("A lock B 2",), ("B lock A 2",), ("B pin A",),
             ("A basic C",), ("C basic B",)]  # fmt: skip


def all_odds(fight):
    return {
        (name, offer.move, offer.target): fight.odds(name, offer.move, offer.target).outcomes
        for name in fight.names
        for offer in fight.moves(name)
        if offer.legal
    }


def with_effect(fight, scope, value, name="A"):
    fight.add_effect(name, "Charm", value, scope)
    return fight


@pytest.mark.parametrize("value", [2, -2])
@pytest.mark.parametrize(
    ("scope", "sheet", "field", "sign", "rulings"),
    [
        ("attacks", {}, "thac0", -1, {}),
        ("attacks", {"weapon": "sling"}, "thac0", -1, {}),
        ("armour", {"ac": 4}, "ac", -1, {}),
        ("defences", {}, "magic", 1, {}),
        # From 10 to 14, Strength changes nothing but opposed Strength.
        ("checks", {}, "strength", 1, {}),
        ("checks", {}, "strength", 1, {"opposed_strength": "roll_under"}),
    ],
)
def test_an_effect_gives_the_odds_of_the_like_change(scope, sheet, field, sign, rulings, value):
    plain, mattered = BASE | sheet, False
    changed = plain | {field: plain[field] + sign * value}
    for held in POSITIONS:
        fight = scene(*held, A=plain, **rulings)
        before, after = all_odds(fight), all_odds(with_effect(fight, scope, value))
        assert after == all_odds(scene(*held, A=changed, **rulings)), held
        mattered |= before != after
    assert mattered


@pytest.mark.parametrize("scope", ["armour", "defences"])
@pytest.mark.parametrize("sheet", [{"armour": 6}, {"ac": 6}])
def test_ordinary_ac_improves_whether_printed_or_worked_out(scope, sheet):
    fight = with_effect(scene(A=sheet), scope, 2)
    assert chance(fight, "B attack A") == on(16)
    assert RULES.summary(state(fight), "A").startswith("AC 4 ")


@pytest.mark.parametrize("value", [2, -3])
def test_an_effect_on_damage_gives_the_forecast_of_bigger_dice(value):
    def figures_of(fight, plan):
        forecast = fight.forecast({"A": plan, "B": "wait"}, 3)
        return [forecast.down(3, "B"), forecast.damage(3, "B")]

    for field, plan in {"weapon": "fight_back", "hug": "hurt"}.items():
        plain, changed = (scene(A={field: d}, B={"hp": 6}) for d in ("1d8", f"1d8{value:+}"))
        before = figures_of(plain, plan)
        after = figures_of(with_effect(plain, "damage", value), plan)
        assert after == pytest.approx(figures_of(changed, plan))
        assert after != pytest.approx(before)


def test_a_locks_squeeze_is_no_damage_roll():
    fight = with_effect(scene("A lock B"), "damage", 5)
    assert wounds(play(fight, "A squeeze B"), "B") == (1, 0)


def test_an_effect_on_initiative_is_like_a_quicker_weapon():
    quick, hasted = (
        scene(A={"initiative": 3}),
        with_effect(scene(A={"initiative": 5}), "initiative", 2),
    )
    for fight in (quick, hasted):
        fight.roll_initiative()
        fight.answer(4)
        fight.answer(8)
        assert [each.initiative for each in state(fight).fighters] == [7, 8]


@pytest.mark.parametrize(
    ("scope", "bearer", "held", "move", "answers"),
    [
        ("attacks", "A", (), "attack", ()),
        ("attacks", "A", (), "grab", ("pass",)),
        ("attacks", "B", (), "grab", ("attack",)),
        ("attacks", "A", ("A basic B",), "secure", ()),
        ("attacks", "B", ("A basic B",), "wrestle", (10,)),
        ("damage", "A", (), "attack", (20,)),
        ("armour", "B", (), "attack", ()),
        ("defences", "B", (), "attack", ()),
        ("defences", "B", (), "grab", ("pass",)),
        ("defences", "B", ("A basic B",), "wrestle", ()),
        ("checks", "A", ("B basic A",), "break_free", ()),
        ("checks", "B", ("A lock B 2",), "pin", ("pass", 15)),
    ],
)
def test_an_effect_shows_by_name_in_its_sums(scope, bearer, held, move, answers):
    fight = with_effect(scene(*held), scope, 2, bearer)
    start(fight, f"A {move} B", *answers)
    assert (2, f"Charm on {bearer}", "table.effects", "Charm") in figures(fight)


def bound(*held, **fields):
    fight = scene(A=SWORD, B=fields, C={})
    fight.set_condition("B", "bound")
    for holder, level in map(str.split, held):
        fight.set_hold(holder, "B", level)
    return fight


@pytest.mark.clause("outside.pin")
@pytest.mark.parametrize(("dexterity", "needs"), [(18, 6), (10, 6), (4, 3)])
def test_the_bound_are_attacked_and_grabbed_as_in_a_pin(dexterity, needs):
    for held in [(), ("C basic",), ("C pin",), ("A basic",)]:
        assert chance(bound(*held, dexterity=dexterity), "A attack B") == on(needs), held
    fight = bound(dexterity=dexterity)
    assert RULES.summary(state(fight), "B").endswith("hands tied")
    assert holds(play(fight, "A grab B", needs)) == ["A basic B"]
    start(fight, "C attack B")
    assert (4, "B is bound", "outside.pin", "Bound") in figures(fight)


def test_the_bound_neither_strike_back_nor_take_a_lock_nor_resist_a_pin():
    fight = bound("C basic", weapon="dagger")
    assert holds(play(fight, "C wrestle B", 1, 20)) == ["C basic B"]
    fight.set_acted("B")
    assert holds(play(fight, "C release B")) == []
    fight.set_hold("C", "B", "lock", 2)
    assert start(fight, "C pin B").clause == "roll.strength"
