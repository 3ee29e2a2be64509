"""What Anima asks of the fight screen: a defence to pick, open rolls, options and a clock."""

from clinch import Encounter
from tests.app.page import new_fight


def holding(level):
    return new_fight("anima").tap("Set a hold").tap(level)


def test_the_defence_is_a_toggle_on_its_roll_and_costs_no_tap():
    page = new_fight("anima").tap("Trap")
    page.submit({"0.attack": "140", "1.block": "40", "1.dodge": "70"}).roll(50)
    # 140 - 40 + 50 = 150, and a lead of 29 still misses.
    assert [(each["label"], each["on"]) for each in page.prompt["variants"]] == [
        ("Block", False),
        ("Dodge", True),
    ]
    assert page.prompt["needed"]["figure"] == "51"
    assert page.tap("Block").prompt["needed"]["figure"] == "81"
    assert page.tap("Undo").prompt["heading"] == "Kael rolls a d100"


def test_an_open_roll_asks_for_the_rest_of_the_number():
    page = new_fight("anima").tap("Trap")
    page.submit({"0.attack": "240", "1.block": "0", "1.dodge": "70"}).roll(50)
    assert page.prompt["needed"]["figure"] == "151"
    assert page.roll("00").prompt["needed"]["figure"] == "51"
    assert page.prompt["purpose"].startswith("Open roll")


def test_a_called_hit_asks_for_the_lead_and_nothing_else():
    page = new_fight("anima").tap("Attack").submit({"0.strength": "8", "1.impact_at": "0"})
    assert page.tap("Hit").prompt["kind"] == "number"
    assert page.roll(70).prompt is None
    assert "50% of 20 is 10" in " ".join(page.fight["result"])


def test_the_odds_follow_an_option():
    page = holding("Mostly").open_card("Kael").submit({"sheet.strength": "8"})
    page.open_card("Guard").submit({"sheet.strength": "8", "sheet.impact_at": "0"})
    assert page.tile("Crush")["chance"] == "45"
    page.press(page.options("Crush")[0])
    assert page.tile("Crush")["chance"] == "21"  # a d10 must beat a d10 by 4


def test_trapping_again_shows_the_chance_of_a_tighter_hold():
    trap = holding("Mostly").tile("Trap")
    assert trap["does"].startswith(f"Tightens: fully\u00a0{trap['chance']}%")


def test_a_long_move_is_told_by_its_effects():
    page = holding("Mostly").tap("Add a fighter").tap("Soldier")
    page.send("play", actor="Kael", move="throw", target="Guard", options={"at": ["Soldier"]})
    page.submit().roll(70, 30, 9, 2, 30, 89).tap("Use 0")
    assert "Guard is knocked down." in page.fight["result"]
    assert any(line.startswith("Guard takes") for line in page.fight["result"])


def test_impact_damage_from_two_fights_is_all_remembered():
    page = new_fight("anima").tap("House rules").submit({"impact_damage:2": "60"})
    page.send("open_link", text=Encounter.new("anima").to_link())
    page.tap("House rules").submit({"impact_damage:1": "40"})

    def remembered():
        fields = page.send("new", game="anima").tap("House rules").fields
        return [fields[f"impact_damage:{grade}"]["value"] for grade in (1, 2)]

    assert remembered() == ["40", "60"]
    page.submit({"impact_damage:2": ""})
    assert remembered() == ["40", ""]


def test_a_fighter_opened_in_mid_move_says_which_damage_is_shown():
    page = holding("Mostly").move("Attack").roll(80, 10).open_card("Guard")
    damage = page.fields["damage"]
    assert (damage["label"], damage["value"]) == ("Damage before this move", "0")


def test_skipping_to_an_air_check():
    page = holding("Mostly").move("Strangle").tap("Kael wins").tap("Passes")
    assert page.fight["clocks"][0]["left"] == 3
    page.tap("Skip to the next check")
    assert (page.prompt["move"], page.prompt["so_far"]) == ("Air check", ["Round 4 begins."])
