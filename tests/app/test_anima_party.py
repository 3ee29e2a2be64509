"""Two heroes against two guards and a bear, from the home screen to the last air check."""

from tests.app.page import new_fight


def aim(page, actor, target):
    return page.send("focus", actor=actor, target=target)


def outcome(page, lines=1):
    return page.fight["result"][:lines]


def meet():
    page = new_fight("anima")
    page.tap("Add a fighter").tap("Bear").tap("Add a fighter").tap("Town guard")
    page.tap("Add a fighter").tap("Wrestler", {"side": "party"})
    page.open_card("Kael").submit({"sheet.life_points": "160", "sheet.fatigue": "6"})
    return page.open_card("Guard").submit({"sheet.life_points": "100"})


def test_a_counterattack_fatigue_a_strangling_a_throw_on_paper_and_a_shield():
    # Initiative 70, 45, 45, 45 and 65, in the order of joining.
    page = meet().tap("Initiative").tap("Real dice").roll(22, 15, 48, 80, 25)
    assert (page.fight["dock"]["actor"], page.fight["dock"]["on"]) == ("Town guard", "on Kael")
    assert page.tile("Take Down")["does"] == "Leaves Kael knocked down"

    # 40 + 75 against 60 + 120 + 15: half of the gap of 80 goes to the counterattack.
    page.move("Attack").roll(40).tap("Fatigue").roll(60).tap("Counterattack by Kael").move("Trap")
    assert page.prompt["so_far"] == ["Kael counterattacks at +40."]
    assert page.prompt["needed"]["figure"] == "+140"  # Trap's -40 cancels it
    page.roll(80, 20, 8, 4)
    assert outcome(page) == ["Kael has Town guard mostly immobilized."]

    page.tap("Next").move("Attack").roll(50).tap("Fatigue").tap("Fatigue")
    assert page.said == "Kael can spend at most 2 fatigue points a round."
    assert page.prompt["needed"]["figure"] == "51"  # 116 on 120 - 40 holding - 30 second + 15
    page.roll(60).tap("Next").tap("Next")
    aim(page, "Wrestler", "Guard").move("Trap").roll(85, 10, 9, 3)

    # Kael adds 70 - 20 for holding - 5 for being tired. The bear's fumbled 2 counts as -100.
    page.tap("Next").tap("Next round").tap("Real dice").roll(80, 70, 2, 30, 20)
    assert "Kael has surprise on Bear, with a lead of 150 or more." in outcome(page, 2)

    aim(page, "Wrestler", "Guard").move("Strangle").roll(6, 4, 70)
    assert page.fight["clocks"][0]["detail"] == "PhR at −5 against 80, or pass out"

    aim(page, "Kael", "Town guard").more()
    assert page.dialog["blocks"][0]["buttons"][0]["label"] == "Throw at…"
    page.tap("Throw at…").submit({"option.at": ["Bear"]})
    # 80 + 130 leads 10 - 35 by 235, against AT 1, and 20 + 55 by 135, against AT 2.
    page.roll(80, 10, 9, 2).tap("Leave it to paper").roll(20)
    assert outcome(page, 4) == [
        "Bear takes 90% of (impact damage + 10), on paper.",
        "Town guard takes 200% of (impact damage + 10), on paper.",
        "Town guard flies 30–50 m, with an impact of grade 2.",
        "Town guard is knocked down.",
    ]
    assert page.tile("Take Down")["does"].endswith("Already down")

    # The shield meets the bear's 105 with no defence and AT 1: 70% of 65.
    aim(page, "Bear", "Wrestler").move("Attack").roll(10).tap("Shield with Guard").roll(80)
    assert outcome(page) == ["Guard takes 45 damage (55 LP left)."]

    page.tap("Skip to it")
    assert (page.fight["title"], page.prompt["needed"]["figure"]) == ("Round 5", "50")
    assert outcome(page.roll(49)) == ["Guard falls unconscious."]
