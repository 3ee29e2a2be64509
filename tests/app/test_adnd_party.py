"""A whole evening's AD&D fight, from the home screen into the next one."""

from clinch import Encounter
from tests.app.page import Page
from tests.app.test_lineup import opened
from tests.browser.screens.fights import ADND

PARTY = {
    "Brenna": (30, 17, 17, 12, "chain", "long sword +1"),
    "Mirel": (12, 19, 9, 14, "none", "dagger"),
    "Odo": (22, 18, 14, 10, "chain", "mace"),
    "Pip": (16, 19, 10, 17, "leather", "short bow"),
}
FIELDS = ("hp", "thac0", "strength", "dexterity", "armour", "weapon")


def tile(page, name):
    return page.fight["fighters"][page.names.index(name)]


def health(page, *names):
    return [tile(page, name)["health"]["figure"] for name in names]


def picked(page):
    return [each["name"] for each in page.fight["fighters"] if each["acting"]]


def move(page, actor, label, target):
    return page.send("focus", actor=actor, target=target).move(label)


def test_four_blessed_meet_an_owlbear_a_constrictor_and_cultists_who_take_the_mage():
    page = Page().tap("Start a fight")
    for starter in page.names:
        page.open_card(starter).tap("Remove")
    for name, figures in PARTY.items():
        page.tap("Add a fighter").tap("New fighter", {"side": "party"})
        assert next(iter(page.fields)) == "name"
        sheet = {f"sheet.{key}": str(value) for key, value in zip(FIELDS, figures, strict=True)}
        page.submit({"name": name, **sheet})
    for foe, count in (("Owlbear", "1"), ("Constrictor", "1"), ("Cultist", "3")):
        page.tap("Add a fighter").tap(foe, {"count": count})
    assert page.fight["result"] == ["Cultist 1, Cultist 2 and Cultist 3 join the fight."]

    page.tap("Effects").tap("Bless").tap("Initiative").tap("Real dice").roll(5)
    assert "detail" not in page.fight["next"]
    page.roll(6, 9, 1, 3, 4, 2, 7, 8)
    assert page.fight["result"][0] == "It is Pip's turn."
    # THAC0 19 against AC 6, with +2 for Dexterity 17 and +1 for Bless, needs 10 or more.
    assert page.tile("Shoot")["chance"] == "55"

    move(page, "Cultist 1", "Grab", "Mirel").tap("Attack").roll(2, 18)
    move(page, "Cultist 2", "Grab", "Mirel").tap("Pass").roll(15)
    assert tile(page, "Mirel")["holds"] == ["held by 2"]
    move(page, "Owlbear", "Claws", "Brenna").roll(18, 4)
    move(page, "Constrictor", "Bite", "Odo").roll(17, 2)
    move(page, "Pip", "Shoot", "Constrictor").roll(17, 2, 3)  # high-low sends it into Odo
    move(page, "Cultist 1", "Wrestle", "Mirel").tap("Drop").roll(20, 1)
    assert health(page, *PARTY) == ["26", "11", "17", "16"]

    page.tap("End the round")
    assert picked(page) == ["Owlbear"]  # so the prompt shows the owlbear's hold
    page.tap("Hug").roll(7).tap("Hug").roll(2)
    assert (picked(page), page.fight["title"]) == ([], "Round 2")
    assert page.fight["next"]["detail"] == "Round 3"
    page.tap("Keep the order")
    assert health(page, "Brenna", "Odo") == ["19", "14"]

    move(page, "Brenna", "Attack", "Owlbear").roll(15, 8)
    assert (health(page, "Owlbear"), tile(page, "Brenna")["holds"]) == (["21"], [])
    page.tap("End the round").tap("Pass").tap("Pass").tap("Keep the order")
    move(page, "Cultist 1", "Pin", "Mirel").tap("Pass").roll(20, 1)
    assert tile(page, "Mirel")["holds"] == ["in a pin", "held by 2"]
    page.send("focus", actor="Cultist 3", target="Mirel").tap("Tie up")
    assert page.fight["result"][0] == "Mirel is tied up."
    assert page.holds == ["Constrictor has Odo in a basic hold"]

    page.open_card("Odo").tap("Heal", {"amount": "5"})
    page.tap("Next fight, same party").tap("Goblin")
    assert page.names == [*PARTY, "Goblin"]
    assert health(page, *PARTY) == ["19", "12", "19", "16"]
    assert not any(
        each["holds"] or each["effects"] or each["conditions"] for each in page.fight["fighters"]
    )


def test_a_shot_rests_on_dexterity_and_not_on_strength():
    for given, assumed in (({"strength": 10}, True), ({"dexterity": 17}, False)):
        fight = Encounter.new("adnd")
        fight.add("Pip", thac0=19, weapon="short bow", **given)
        fight.add("Orc", **ADND)
        assert opened(fight).tile("Shoot")["assumed"] is assumed
