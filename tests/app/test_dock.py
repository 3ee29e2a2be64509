"""The dock: whom a move is aimed at, which moves come first, and what each tile says."""

from clinch import Encounter
from clinch.app.assumptions import as_known
from clinch.engine.registry import rule_set
from tests.app.page import Page, new_fight

KNIFE = {"weapon": "dagger", "hp": 30}


def opened(game, party, foes, holds=()):
    fight = Encounter.new(game)
    for side, members in (("party", party), ("foes", foes)):
        for name, fields in members.items():
            fight.add(name, **as_known(rule_set(game), fields))
            fight.set_side(name, side)
    for hold in holds:
        fight.set_hold(*hold)
    return Page().send("open_link", text=fight.to_link())


def aimed(page, actor):
    return page.send("focus", actor=actor).fight["dock"]["on"]


def said(page):
    return {move["label"]: move["does"] for move in page.moves}


def test_the_target_is_a_partner_else_the_last_opponent_else_the_first_foe_standing():
    party, foes = {"Ada": KNIFE, "Bo": KNIFE}, {"Imp": {"hp": 1}, "Orc": KNIFE, "Rat": KNIFE}
    page = opened("adnd", party, foes)
    assert [aimed(page, name) for name in ("Bo", "Rat", "Ada")] == ["on Imp", "on Ada", "on Imp"]
    page.move("Stab").roll(20, 1)
    assert aimed(page, "Bo") == aimed(page, "Ada") == "on Orc"

    page.send("focus", actor="Bo").send(**page.fight["dock"]["pick_target"])
    assert [[each["label"] for each in block["buttons"]] for block in page.dialog["blocks"]] == [
        ["Imp", "Orc", "Rat"],
        ["Ada"],
    ]
    page.tap("Rat").move("Stab").roll(1)
    assert [aimed(page, name) for name in ("Rat", "Ada", "Bo")] == ["on Bo", "on Orc", "on Rat"]
    page.send("focus", actor="Orc", target="Bo").move("Grab").tap("Pass").roll(20)
    assert aimed(page, "Bo") == "on Orc"


def test_a_held_fighter_is_told_what_each_move_does():
    page = opened("adnd", {"Mirel": KNIFE}, {"Cultist": {}}, [("Cultist", "Mirel", "secure")])
    assert list(said(page).items()) == [
        ("Stab", "About 2.5 damage. Eases Cultist's hold to basic"),
        ("Break free", "Ends the hold. Cultist may then strike"),
        ("Wrestle", "Drops the dagger. The winner has a lock"),
    ]


def test_a_blow_into_a_grapple_says_whom_it_frees_and_that_it_may_stray():
    page = opened("adnd", {"Ada": KNIFE, "Bo": {}}, {"Orc": {}}, [("Orc", "Bo", "basic")])
    assert said(page)["Stab"] == "About 2.5 damage. Frees Bo. May hit Bo"


def test_each_of_a_creatures_attacks_is_one_tap_and_keeps_its_place():
    beast = {"other_attacks": "2 claws 1d6, beak 1d10, tail 1d4", "thac0": 15}
    page = opened("adnd", {"Beast": beast}, {"Orc": KNIFE})
    first = [("Claws", "About 3.5"), ("Beak", "About 5.5"), ("Tail", "About 2.5")]
    for _ in range(3):
        assert [(move["label"], move["does"][:9]) for move in page.moves[:3]] == first
        page.move("Claws").roll(1)
    assert page.move("Beak").roll(20).prompt["heading"] == "Beast rolls a d10"


def test_more_starts_with_what_did_not_fit_and_stays_open_for_an_option():
    page = opened("anima", {"Kael": {}}, {"Guard": {}}, [("Kael", "Guard", "mostly")])
    labels = [move["label"] for move in page.moves]
    assert labels[:4] == ["Crush", "Strangle", "Throw", "Attack"]
    assert page.fight["dock"]["more_details"][3].startswith("Attack, Trap and ")

    def listed():
        blocks = [block for block in page.dialog["blocks"] if block["kind"] == "moves"]
        return [[each["move"]["label"] for each in block["moves"]] for block in blocks]

    page.more(shown=3)
    assert listed() == [labels[3:], labels[:3]]
    assert "damage" not in said(page)["Trap"]
    page.tap("Do damage")
    assert listed() == [labels[3:], labels[:3]]
    assert "About" in said(page)["Trap"]
    assert page.tile("Trap")["request"]["options"] == {"damage": True}


def test_more_has_the_moves_that_are_not_listed():
    page = opened("adnd", {"Ada": {}}, {"Orc": {}}, [("Ada", "Orc", "lock")])
    assert not {"Other action", "Tie up"} & set(said(page))
    assert "neither pinned nor unconscious" in page.blocked("Tie up")["reason"]
    assert page.tap("Other action").dialog["id"] == "other_action"
    page = opened("adnd", {"Ada": {}}, {"Orc": {}}, [("Ada", "Orc", "pin")])
    assert page.more().tap("Tie up").holds == []


def test_a_counterattack_stays_in_sight_and_counts_in_the_odds():
    kael, party = {"attack": 60, "dodge": 100}, {"Ada": {}}
    page = opened("anima", {**party, "Kael": kael}, {"Guard": {"attack": 20}})
    # 20 + 40 against 100 + 50: the defence wins by 90, which is worth +45.
    page.send("focus", actor="Guard", target="Kael").move("Attack").roll(40, 50)
    (opening,) = page.send("focus", actor="Ada").fight["dock"]["openings"]
    assert (opening["label"], opening["on"]) == ("Counterattack by Kael", False)
    assert "+45" in opening["detail"]

    stronger = opened("anima", {"Kael": {**kael, "attack": 105}}, {"Guard": {"attack": 20}})
    page.press(opening)
    assert (page.fight["dock"]["actor"], page.fight["dock"]["on"]) == ("Kael", "on Guard")
    assert page.tile("Attack")["chance"] == stronger.tile("Attack")["chance"]
    assert said(page) == said(stronger)

    page.tap("Counterattack by Kael")
    assert page.tile("Attack")["request"]["options"] == {}
    page.tap("Counterattack by Kael").move("Attack").send("finish")
    page.send("pass_time", how="next_round").press(opening)
    assert page.said == "That chance against Guard has passed."


def test_damage_that_rests_on_a_guess_is_marked_even_with_no_roll():
    page = new_fight().tap("Set a hold").tap("Lock")
    marks = {move["label"]: move["assumed"] for move in page.moves}
    assert (marks["Squeeze"], marks["Release"]) == (True, False)


def test_a_link_opened_again_has_no_option_left_ticked():
    fight = Encounter.new("anima")
    fight.add("Kael", attack=120)
    fight.add("Guard")
    page = Page().send("open_link", text=fight.to_link())
    as_sent = page.fight["dock"]["moves"]
    page.send("set_options", actor="Kael", move="trap", target="Guard", options={"damage": True})
    assert page.fight["dock"]["moves"] != as_sent
    assert page.send("open_link", text=fight.to_link()).fight["dock"]["moves"] == as_sent
