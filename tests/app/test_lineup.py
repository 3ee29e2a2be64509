"""What the tiles, the last result and the bar say."""

from tests.app.page import Page
from tests.browser.screens import fights


def opened(fight):
    return Page().send("open_link", text=fight.to_link())


def tiles(page):
    return {tile["name"]: tile for tile in page.fight["fighters"]}


def test_a_tile_has_all_that_is_in_force():
    shown = tiles(opened(fights.nine()))
    assert [tile["place"] for tile in shown.values()] == [1, 4, 6, 8, 2, 3, 5, 7, 0]
    assert {name: tile["holds"] for name, tile in shown.items() if tile["holds"]} == {
        "Garrick": ["in a lock"],
        "Mirel": ["held by 2"],
        "Odo": ["in a lock"],
        "Owlbear": ["lock on Garrick"],
        "Cultist 3": ["secure hold on Mirel"],
        "Cultist 4": ["basic hold on Mirel"],
        "Constrictor": ["lock on Odo"],
    }
    for look, names in {
        "acted": ["Garrick", "Owlbear", "Cultist 3"],
        "effects": ["Garrick", "Mirel", "Odo", "Pip"],
        "down": ["Cultist 2"],
        "acting": ["Mirel"],
        "has_turn": ["Mirel"],
        "targeted": ["Cultist 3"],
    }.items():
        assert [name for name, tile in shown.items() if tile[look]] == names


def test_next_names_each_fighter_who_stands_and_then_the_round():
    page, said = opened(fights.nine()), []
    for _ in range(4):
        said.append(page.fight["next"]["detail"])
        page.press(page.fight["next"])
    assert said == ["Cultist 4", "Odo", "Constrictor", "Pip"]
    assert (page.fight["next"]["label"], page.fight["next"]["detail"]) == ("Next round", "Round 2")


def test_the_outcome_comes_before_the_dice():
    page = opened(fights.adnd("basic")).move("Secure hold").roll(2)
    assert page.fight["result"][0] == "Secure hold by Brenna: Miss."
    assert page.fight["result"][1].startswith("Brenna rolls 2")
    page.tap("Undo").roll(15)
    assert page.fight["result"][0] == "Brenna has Orc in a secure hold."
    assert "Brenna rolls 15" in page.fight["result"][1]


def test_a_lost_contest_comes_before_the_weapon_dropped_for_it():
    page = opened(fights.nine()).move("Wrestle").tap("Drop").roll(1, 19)
    assert page.tap("Keep").fight["result"][0] == "Wrestling: Cultist 3 wins."


def test_a_fighter_who_falls_is_the_first_news():
    fight = fights.adnd("lock")
    fight.set_damage("Orc", 29)
    page = opened(fight).move("Squeeze")
    assert page.fight["result"][0] == "Orc falls unconscious."


def test_during_a_roll_a_tile_opens_its_card_and_picks_nobody():
    page = opened(fights.adnd("basic"))
    assert ["pick" in tile for tile in tiles(page).values()] == [False, True]
    assert not any("pick" in tile for tile in tiles(page.move("Secure hold")).values())


def test_a_grab_leads_the_result_and_the_hold_that_it_shakes_follows():
    fight = fights.nine()
    fight.play("Pip", "grab", "Owlbear")
    fight.answer(20)
    assert opened(fight).fight["result"][:2] == [
        "Pip has Owlbear in a basic hold.",
        "Owlbear has Garrick in a basic hold.",
    ]
