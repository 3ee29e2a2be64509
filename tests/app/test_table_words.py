"""What a game master reads at a glance: tiles, chips, headlines and the account so far."""

import pytest

from clinch.text.numbers import ordinal
from tests.app.page import new_fight
from tests.app.test_dock import KNIFE, opened, said

KAEL = {"attack": 100, "block": 90, "dodge": 120, "fatigue": 6}


def duel(*holds):
    return opened("anima", {"Kael": KAEL}, {"Guard": {"attack": 80, "dodge": 80}}, holds)


def brawl(level=None, **gear):
    holds = [("Ada", "Orc", level)] if level else []
    return opened("adnd", {"Ada": gear}, {"Orc": {"hp": 30}}, holds)


def chips(page):
    return {chip["label"]: chip["detail"] for chip in page.prompt["variants"]}


def test_block_and_dodge_count_fatigue_and_a_modifier_as_they_are_added():
    page = duel().send("focus", actor="Guard").move("Attack").roll(50)
    assert chips(page) == {"Block": "+90", "Dodge": "+120"}
    assert chips(page.tap("Fatigue")) == {"Block": "+105", "Dodge": "+135"}
    page.tap("Block").send("answer", kind="modifier", value=-5)
    assert chips(page) == {"Block": "+100", "Dodge": "+130"}


def test_a_holders_tile_says_the_whole_level_and_fatigue_shows_before_any_is_spent():
    kael, guard = duel(("Kael", "Guard", "mostly")).fight["fighters"]
    assert kael["holds"] == ["has Guard mostly immobilized"]
    assert "Fatigue 6/6" in kael["limits"]
    assert "Fatigue" not in " ".join(guard["limits"])


@pytest.mark.parametrize("gear", [{"weapon": "mace +1"}, {"weapon": "mace", "weapon_bonus": 1}])
def test_a_summary_has_the_weapons_bonus(gear):
    summaries = [brawl(**each).fight["fighters"][0]["summary"] for each in (gear, KNIFE)]
    assert [summary.split(" · ")[-1] for summary in summaries] == ["mace +1", "dagger"]


def test_a_headline_names_someone_however_the_roll_was_answered():
    assert duel().move("Attack").roll(10, 80).fight["result"][0] == (
        "Attack, Kael against Guard: Miss."
    )
    assert brawl().move("Attack").roll(1).fight["result"][0] == "Attack by Ada: Miss."
    assert brawl().move("Attack").tap("Miss").fight["result"][0] == (
        "Ada against Orc — Attack: called at the table. Miss."
    )


def test_a_long_account_so_far_keeps_its_last_lines_whole_and_shows_the_cut():
    page = brawl(weapon="long sword", shield=1).move("Grab").tap("Drop the long sword")
    assert page.prompt["so_far"][0] == "Ada chooses: Drop the long sword."
    sign, *kept = page.tap("Attack").roll(1).prompt["so_far"]
    assert sign == "…"
    assert kept[-1].endswith("Miss.")
    assert len(" ".join(kept)) <= 125
    logged = page.tap("Log").words()
    assert all(f'"{line}"' in logged for line in (*kept, "Ada chooses: Drop the long sword."))


def test_a_new_round_does_not_report_the_game_masters_own_tap():
    page = duel().tap("Initiative").tap("Real dice").roll(50, 20).tap("Next").tap("Next round")
    assert page.tap("Real dice").prompt["so_far"] == ["Round 2 begins."]
    page.tap("Undo").tap("Keep the order")
    assert "The turn order stays as it was." in page.fight["result"]
    assert "chooses" not in page.tap("Log").words()


def test_squeezes_are_counted_in_words():
    page = brawl("lock").move("Squeeze")
    assert "Ada's first squeeze does 1 damage." in page.fight["result"]
    page = brawl("lock", strength=17).move("Squeeze").tap("Next round").move("Squeeze")
    assert "Ada's second squeeze does 3 damage, counting Strength." in page.fight["result"]
    assert " ".join(map(ordinal, (10, 11, 12, 21, 22, 23, 113))) == (
        "tenth 11th 12th 21st 22nd 23rd 113th"
    )


def test_a_move_says_what_it_does_to_the_hold():
    assert said(brawl("basic", strength=17))["Wrestle"] == (
        "The winner has a lock. A win does 2 damage"
    )
    assert said(brawl("secure", **KNIFE))["Wrestle"] == "Winner gets a lock"
    assert said(brawl("secure"))["Loosen"] == "Eases the hold to basic"


def test_a_move_that_drops_much_still_fits_its_tile_and_more_names_it_all():
    gear = {"weapon": "long sword +1", "shield": 1}
    page = opened("adnd", {"Ada": gear}, {"Orc": {}}, [("Orc", "Ada", "basic")])
    assert said(page)["Wrestle"] == "Drops gear. The winner has a lock"
    listed = {each["move"]["label"]: each["move"]["does"] for each in page.under_more("moves")}
    assert listed["Wrestle"].startswith("Drops the long sword +1. Drops the shield. The winner")


@pytest.mark.parametrize(
    ("held", "words"), [("B", "B"), ("BC", "B or C"), ("BCD", "one of 3 others")]
)
def test_a_blow_says_whom_it_may_hit_instead(held, words):
    party = {"Ada": KNIFE, **{name: {} for name in held}}
    page = opened("adnd", party, {"Orc": {}}, [(name, "Orc", "basic") for name in held])
    assert said(page)["Stab"].endswith(f"May hit {words}")


def test_tying_up_is_among_the_first_three_tiles_once_it_is_legal():
    assert "Tie up" in list(said(brawl("pin")))[:3]
    page = opened("adnd", {"Ada": KNIFE}, {"Orc": {"hp": 1}}).move("Stab").roll(20, 1)
    assert "Tie up" in list(said(page))[:3]
    assert page.move("Tie up").fight["result"][0] == "Orc is tied up."


@pytest.mark.parametrize(("game", "level"), [("adnd", "Secure"), ("anima", "Mostly")])
def test_the_starters_are_asked_about_once_for_all_their_moves(game, level):
    page, asked = new_fight(game).tap("Set a hold").tap(level), 0
    for actor in page.names:
        for move in page.send("focus", actor=actor).moves:
            if page.press(move).dialog and page.dialog["id"] == "numbers":
                asked += 1
                assert " and ".join(page.names) in page.dialog["subtitle"]
                page.submit()
            if not page.dialog:
                page.send("cancel" if page.prompt else "undo")
    assert asked == 1
