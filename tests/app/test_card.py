"""A player's card: its rolls against hand sums, what the game master may add, and its link."""

import pytest

from clinch import Encounter
from clinch.formats.links import QR_ROOM
from tests.app.page import Page
from tests.app.test_card_privacy import fight_with, positions
from tests.formats import forging
from tests.playing import settle


def opened(fight, name, *shows):
    page = Page().send("open_link", text=fight.to_link()).send("pick_card")
    for each in shows:
        page.tap(each)
    return page.tap(name)


def moves(page):
    return {move["label"]: move for move in page.dialog["blocks"][1]["moves"]}


def figures(page):
    return {label: [r["figure"] for r in move["rolls"]] for label, move in moves(page).items()}


def held_mage(**rulings):
    fight = Encounter.new("adnd", **rulings)
    fight.add("Mirel", thac0=19, strength=8, weapon="dagger", hp=14)
    fight.add("Ogre", thac0=17, strength=16, armour="leather", size="L", hp=30)
    fight.add("Cultist", thac0=20, strength=11, oiled=True, hp=13)
    fight.set_hold("Ogre", "Mirel", "secure")
    fight.set_hold("Cultist", "Mirel", "basic")
    fight.add_effect("Mirel", "Bless", 1, "attacks")
    return fight


def wrestler(**rulings):
    fight = Encounter.new("anima", **rulings)
    fight.add("Kael", attack=140, dodge=120, strength=9, dexterity=11, base_damage=30)
    fight.add("Guard", block=90, dodge=50, strength=3, agility=2, impact_at=4, life_points=110)
    return fight


def test_a_held_mages_rolls():
    page = opened(held_mage(), "Mirel")
    shown = figures(page)
    # In a hold +4 and Bless +1. A dagger does 1d4, or 1d3 to the large.
    assert shown["Stab: Ogre"] == shown["Stab: Cultist"] == ["d20+5", "d4 or d3"]
    assert shown["Stab: someone else"][0] == "d20+1"
    # Strength 8, and +3 against one hand. Bless is not for checks.
    assert (shown["Break free: Ogre"], shown["Break free: Cultist"]) == (["d20+8"], ["d20+11"])
    # No armour +2 and Bless +1. The oil's −3 is the opponent's.
    assert shown["Wrestle: Cultist"] == ["d20+3"]
    assert moves(page)["Stab: Cultist"]["rolls"][0]["does"] == "A hit frees Mirel from Cultist."
    assert moves(page)["Wrestle: Ogre"]["rolls"][0]["does"].startswith("Drops the dagger.")
    assert moves(page)["Break free: Ogre"]["does"] == "Ogre may then strike."
    heading, body = page.dialog["blocks"]
    assert heading["pieces"][1::2] == ["secure hold", "basic hold"]
    assert body["in_force"][1:] == ["Knife only", "Bless (+1 on attacks)"]
    assert "Squeeze" in [each["label"] for each in body["forbidden"]]
    assert "may adjust" in body["note"]
    assert "%" not in page.words()


def test_a_changed_number_shows_beside_the_sources():
    stab = moves(opened(held_mage(hold_attack_bonus=2), "Mirel"))["Stab: Ogre"]["rolls"][0]
    assert stab["figure"] == "d20+3"
    assert "+2 (source +4)" in stab["sum"]


def test_an_open_counterattack_comes_first_and_keeps_its_bonus_back():
    def after_a_miss(die):
        fight = wrestler()
        fight.edit("Guard", attack=20)
        fight.play("Guard", "attack", "Kael")
        settle(fight, [die, 80])
        return fight

    page = opened(after_a_miss(10), "Kael")
    label, row = next(iter(moves(page).items()))
    assert (label, "Trap" in row["does"]) == ("Counterattack", True)
    assert "Guard" not in page.words()
    assert page.words() == opened(after_a_miss(60), "Kael").words()
    assert "Counterattack" not in opened(after_a_miss(10), "Guard").words()
    # Dodge 120 + 80 beats 20 + 10 by 170, and half of that is the bonus.
    shown = moves(opened(after_a_miss(10), "Kael", "Target numbers"))
    assert "+85" in shown["Counterattack: Guard"]["does"]


def test_a_blow_that_may_stray_names_only_those_in_a_hold_with_the_owner():
    fight = held_mage()
    expected = opened(fight, "Mirel").words()
    for name, held in (("Lurker", "Ogre"), ("Skulker", "Cultist")):
        fight.add(name)
        fight.set_hold(name, held, "basic")
    assert opened(fight, "Mirel").words() == expected


def test_a_roll_under_check_gives_the_score():
    shown = figures(opened(held_mage(opposed_strength="roll_under"), "Mirel"))
    assert shown["Break free: Cultist"] == ["d20 ≤ 11"]


def test_a_bonus_for_being_bigger_is_left_out():
    # No Strength bonus to hit at 16, and leather is AC 8. Size would add 3.
    assert figures(opened(held_mage(), "Ogre"))["Wrestle"] == ["d20"]


def test_a_wrestlers_rolls_leave_out_the_gap_to_the_opponent():
    fight = wrestler(gap_doubles=True)
    assert figures(opened(fight, "Kael")) == {
        "Trap": ["d100+100", "d10+11"],
        "Take Down": ["d100+110", "d10+11"],
        "Attack": ["d100+140"],
    }
    fight.set_hold("Kael", "Guard", "mostly")
    page = opened(fight, "Kael")
    shown = figures(page)
    # Holding −20, and −20 more against the captive, unless the blow lets go.
    assert (shown["Attack"], shown["Attack: someone else"]) == (["d100+100"], ["d100+120"])
    assert (shown["Full attack"], shown["Throw"]) == (["d100+140"], ["d100+140", "d10+9"])
    assert (shown["Trap"], shown["Crush"]) == (["d100+60", "d10+11"], ["d10+9"])
    assert shown["Human shield"] == ["d100+50"]  # Dodge 120, holding −40, hauling −30
    assert "Weak hit\xa0−3" in moves(page)["Trap"]["rolls"][1]["sum"]
    assert "30 base damage" in moves(page)["Attack"]["rolls"][0]["does"]
    assert moves(page)["Full attack"]["does"] == "Either way: ends the hold."


def test_target_numbers_are_shown_by_choice():
    page = opened(held_mage(), "Mirel", "Target numbers")
    shown = figures(page)
    # THAC0 19, less AC 8 or 10, less 5.
    assert (shown["Stab: Ogre"], shown["Stab: Cultist"]) == (["6+", "d3"], ["4+", "d4"])
    assert shown["Wrestle: Cultist"] == ["9+"]  # 19 − 10, with +3 and the oil's −3
    assert "against d20+16" in moves(page)["Break free: Ogre"]["rolls"][0]["sum"]
    assert shown["Stab: someone else"] == ["d20+1", "d4 or d3"]
    assert "chose to show target numbers." in page.words()
    assert "%" not in page.words()
    assert "Target numbers" not in page.words()  # the player cannot reach the choice


def test_shown_numbers_name_the_target_of_a_fighter_in_no_hold():
    page = opened(wrestler(gap_doubles=True), "Kael", "Target numbers")
    attack, test = moves(page)["Trap: Guard"]["rolls"]
    assert "against d100+90" in attack["sum"]
    assert test["figure"] == "d10+15"  # 11 against 3: four points beyond the gap of 4


def test_odds_are_shown_by_choice():
    page = opened(held_mage(), "Mirel", "Odds")
    assert [moves(page)[f"Stab: {name}"]["chance"] for name in ("Ogre", "Cultist")] == [
        "75%",
        "85%",
    ]
    assert figures(page) == figures(opened(held_mage(), "Mirel"))


def test_advice_leads_with_the_best_move_and_gives_no_odds_unless_they_are_chosen():
    fight = held_mage()
    fight.remove("Ogre")
    page = opened(fight, "Mirel", "Advice")
    # A stab frees her 85 times in 100; Strength 11 against 11 does not reach 50.
    assert [label for label, move in moves(page).items() if move["advised"]] == ["Stab"]
    assert next(iter(moves(page))) == "Stab"
    assert "Best now: Stab." in page.words()
    assert "%" not in page.words()
    assert "%" in opened(fight, "Mirel", "Advice", "Odds").dialog["blocks"][1]["advice"]


def test_a_card_with_everything_shown_names_no_bystander_and_its_link_is_the_same_card():
    fight = fight_with("adnd", ("Foe", "Pat", "basic"))
    fight.set_hold("Foe", "Assassin", "basic")
    page = opened(fight, "Pat", "Target numbers", "Odds", "Advice")
    shown, link = page.dialog, page.tap("Share this card").dialog["blocks"][0]["fragment"]
    linked = Page().send("open_link", text=link)
    assert link.startswith("c2.")
    assert linked.dialog["blocks"][:-1] == shown["blocks"]
    assert "chose to show target numbers, odds and advice." in linked.words()
    assert "Assassin" not in linked.words()


@pytest.mark.parametrize(("game", "hold"), list(positions()))
def test_a_card_fits_a_qr_code(game, hold):
    assert len(opened(fight_with(game, hold), "Pat").dialog["handed_over"]) <= QR_ROOM


def test_a_card_of_version_1_shows_every_word():
    rows = [[["Dodge", "80"]], [["Grab", "Take a hold"]], [["Pin", "No lock."]]]
    link = forging.forged_link(["Ann", "A game", 3, ["Held.", "9 hp"], *rows], kind="c")
    words = Page().send("open_link", text=link).words()
    wanted = ("Ann", "A game", "Round 3", "Held.", "9 hp", *(w for part in rows for w in part[0]))
    assert [each for each in wanted if each not in words] == []


@pytest.mark.parametrize(
    "added",
    [
        [[["one", "two"]]],
        [[], [["Grab", "", [["d20"]]]]],
        [[], [["Grab", "", [["d20", "\x07", ""]]]]],
        [[], [["Grab", "x" * 10_001]]],
        [[], [], ["everything"]],
        [[], [], [], "", "one part too many"],
    ],
)
def test_what_version_2_adds_is_checked(added):
    link = forging.forged_link(["Ann", "A game", 1, [], [], [], [], *added], kind="c", version=2)
    page = Page().send("open_link", text=link)
    assert (page.dialog, "cannot be right" in page.said) == (None, True)
