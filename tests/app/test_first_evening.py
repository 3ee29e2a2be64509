"""What a table meets on its first evening: naming a party, pasted foes and a changed number."""

import pytest

from clinch import Encounter
from tests.app.page import Page, new_fight


def showing(fight, actor, target):
    page = Page().send("open_link", text=f"#{fight.to_link()}")
    return page.send("focus", actor=actor, target=target)


def tile_of(page, name):
    return page.fight["fighters"][page.names.index(name)]


def logged(page):
    return page.send("log").words()


@pytest.mark.parametrize("game", ["adnd", "anima"])
def test_a_new_fighter_joins_by_name_in_one_step(game):
    page = new_fight(game).send("add_fighter").tap("New fighter")
    page.submit({"name": "Mira", "side": "party", "sheet.strength": "9"})
    for each in (page, page.reloaded()):
        mira = tile_of(each, "Mira")
        assert (mira["side"], "Str 9" in mira["summary"]) == ("party", True)
        assert "Mira joins the fight." in logged(each)
        assert "Fighter joins" not in logged(each)
    assert not page.open_card("Mira").fields["sheet.dexterity"].get("assumed")
    assert len(page.send("undo").names) == 2
    assert page.send("redo").names[2:] == ["Mira"]


def test_a_refused_new_fighter_keeps_the_form_and_a_wounded_one_the_wound():
    page = new_fight().send("add_fighter").tap("New fighter")
    page.submit({"name": "Mira", "sheet.strength": "99"})
    assert page.reply["message"]["tone"] == "error"
    damage = next(key for key in page.fields if "damage" in key)
    page.submit({"name": "Mira", "sheet.hp": "11", damage: "4"})
    assert tile_of(page, "Mira")["health"]["figure"] == "7"


def test_copies_with_their_own_hit_points_are_asked_about_once():
    page = new_fight().send("paste")
    block = "Gnolls (3): AC 5; HD 2; hp 11, 9, 8; THAC0 19; #AT 1; Dmg 2-8 (weapon); SZ L"
    page.submit({next(iter(page.fields)): block}).submit()
    page.send(
        "save_fighter", name="Gnoll 3", values={"sheet.thac0": "15", "amount": "1"}, change="hurt"
    )
    page.send("focus", actor="Gnoll 1", target="Brenna").move("Grab").send("cancel")
    gnolls = [tile_of(page, f"Gnoll {number}") for number in (1, 2, 3)]
    assert [each["assumed"] for each in gnolls] == [False, False, True]
    assert [each["health"]["figure"] for each in gnolls] == ["11", "9", "7"]


def test_a_changed_squeeze_is_marked_on_its_tiles():
    fight = Encounter.new("adnd")
    fight.add("Ann", strength=17)
    fight.add("Bob")
    fight.set_hold("Ann", "Bob", "basic")
    assert "(source" not in showing(fight, "Ann", "Bob").more().words()
    fight.set_rulings(squeeze_step=3)
    listed = [each["move"] for each in showing(fight, "Ann", "Bob").under_more("moves")]
    assert "4 damage (source 2)" in next(m["does"] for m in listed if m["key"] == "wrestle")
    fight.set_hold("Ann", "Bob", "lock", rounds=1)
    assert showing(fight, "Ann", "Bob").tile("Squeeze")["does"] == "7 damage (source 3)"
    assert "(source" not in showing(fight, "Bob", "Ann").tile("Wrestle")["does"]


def test_changed_anima_numbers_are_marked_in_totals():
    fight = Encounter.new("anima")
    fight.add("Ann", strength=8)
    fight.add("Bob", attack=100, block=100)
    fight.set_hold("Ann", "Bob", "mostly")
    assert "source" not in str(showing(fight, "Ann", "Bob").fight).lower()
    fight.set_rulings(penalties={"mostly.attack": -50}, crush_damage=15, air_penalty_step=-10)
    page = showing(fight, "Ann", "Bob")
    figures = [each["text"] for each in tile_of(page, "Bob")["figures"]]
    assert figures[:2] == ["Attack 50 (source 20)", "Block 20 (−80)"]
    assert "damage (source 10 a point, 20 from 7)" in page.tile("Crush")["does"]
    assert "50 (with −50; source −80)" in page.send("card", name="Bob").words()

    page.move("Strangle").roll(5, 1, 89)
    assert "now at −10 (source −5) a check" in page.fight["clocks"][0]["detail"]
    page.move("Release")
    assert "Short of air −10, now at −10 (source −5) a check" in tile_of(page, "Bob")["limits"]


def test_someone_who_is_down_has_no_penalty_to_actions_on_the_tile():
    fight = Encounter.new("anima")
    fight.add("Ann")
    fight.add("Bob")
    fight.set_hold("Ann", "Bob", "mostly")
    assert "Other actions −60" in tile_of(showing(fight, "Ann", "Bob"), "Bob")["limits"]
    fight.set_condition("Bob", "unconscious")
    assert tile_of(showing(fight, "Ann", "Bob"), "Bob")["limits"] == ["Rolls no defence"]


def test_a_tile_in_a_pile_says_mostly_immobilized():
    fight = Encounter.new("anima")
    for name in ("Ann", "Bob", "Cid"):
        fight.add(name)
    fight.set_hold("Bob", "Ann", "partial")
    fight.set_hold("Cid", "Ann", "mostly")
    holds = tile_of(showing(fight, "Ann", "Bob"), "Ann")["holds"]
    assert holds == ["mostly immobilized", "held by 2"]


def test_more_does_not_repeat_an_attacks_name_as_its_hint():
    fight = Encounter.new("adnd")
    fight.add("Bear", other_attacks="2 claws 1d6, bite 2d6")
    fight.add("Bob")
    listed = showing(fight, "Bear", "Bob").under_more("moves")
    assert [each["hint"] for each in listed if each["move"]["key"] == "attack"] == ["", ""]


@pytest.mark.parametrize("through", ["card", "sides"])
def test_a_fighter_who_changes_sides_stops_aiming_at_a_new_friend(through):
    fight = Encounter.new("adnd")
    for name in ("Ann", "Bob", "Cid"):
        fight.add(name)
    page = showing(fight, "Bob", "Ann")
    if through == "card":
        page.open_card("Bob").submit({"side": "party"})
    else:
        page.send("save_sides", values={"party": ["Ann", "Bob"]})
    assert (page.fight["dock"]["actor"], page.fight["dock"]["on"]) == ("Bob", "on Cid")
    page.send("focus", actor="Bob", target="Ann").open_card("Bob").submit({"sheet.hp": "9"})
    assert page.fight["dock"]["on"] == "on Ann"


def test_temporary_damage_is_told_as_a_part_of_a_tally():
    fight = Encounter.new("adnd")
    fight.add("Ann")
    fight.add("Bob")
    fight.set_damage("Bob", 8, 2)
    page = showing(fight, "Ann", "Bob")
    assert tile_of(page, "Bob")["limits"] == ["6 of 8 temporary"]
    assert page.open_card("Bob").dialog["subtitle"] == "8 damage · 6 of 8 temporary"


def throw_at_cid(life_points):
    """Strength 9 wins by 7, which the table makes 7 to 15 m and grade 1. Cid is to defend."""
    fight = Encounter.new("anima")
    fight.add("Ann", attack=140, strength=9)
    fight.add("Bob", constitution=8, life_points=life_points)
    fight.add("Cid")
    fight.set_hold("Ann", "Bob", "mostly")
    fight.play("Ann", "throw", "Bob", at=["Cid"])
    for answer in (80, 20, 8, 2, 40, "dodge"):
        fight.answer(answer)
    return showing(fight, "Ann", "Bob")


def test_a_throw_says_first_how_far_the_body_flies():
    page = throw_at_cid(500).roll(10).submit()  # the guessed numbers stand
    assert page.fight["result"][0] == "Bob flies 7–15 m, with an impact of grade 1."
    assert not any("will be asked for" in line for line in page.fight["result"])


def test_a_total_that_is_already_known_claims_no_modifier():
    against = throw_at_cid(500).prompt["sums"][0]
    assert [(each["value"], each["label"]) for each in against["terms"]] == [("220", "Ann's total")]


def test_the_tile_of_the_dead_has_no_other_condition():
    assert tile_of(throw_at_cid(10).roll(10), "Bob")["conditions"] == ["Dead"]
