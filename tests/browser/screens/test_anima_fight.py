"""Anima, played by tapping at phone size."""

from playwright.sync_api import expect

from tests.browser.screens import fights


def life(table, name):
    return table.card(name).locator(".health b")


def test_trap_crush_and_strangle_to_unconsciousness(table):
    table.load(fights.anima()).move("Trap").roll(95)
    expect(table.question).to_contain_text("Kael")  # the roll is open
    # 80 + 115 against 100 + 20 is 50%, so the test is at -3: 16 against 10.
    table.roll(20, 20, 9, 4)
    expect(table.holds).to_contain_text("Kael has Guard mostly immobilized")
    for button in table.page.locator(".dock button:visible").all():
        expect(button).to_be_in_viewport(ratio=0.99)

    table.next_round().move("Crush").roll(3, 5)  # 13 against 11
    expect(life(table, "Guard")).to_have_text("180")

    table.next_round().move("Strangle").roll(3, 1)
    expect(table.needed).to_have_text("30+")  # PhR 50 against 80
    table.roll("00")
    expect(table.page.locator(".clock text")).to_have_text("3")

    table.tap("Skip to it")
    expect(table.needed).to_have_text("35+")
    table.roll(34)
    expect(table.card("Guard")).to_contain_text("Unconscious")


def test_a_throw_at_two_targets(table):
    table.load(fights.anima("mostly", ("Kael", "Guard", "Archer", "Captain")))
    alone = table.odds()["Throw"]
    table.option("Throw", "Throw at").fill("Archer", True).fill("Captain", True).close()
    assert table.odds()["Throw"] != alone

    # As an area attack, 70 + 80 against the held's 20 + 10: 100% of the impact's 40 + 10.
    table.move("Throw").roll(80, 10, 9, 2).type(40)
    for button in table.prompt.get_by_role("button").all():  # under a long account so far
        expect(button).to_be_in_viewport(ratio=0.99)
    table.roll(10, 80)  # the archer's 110 takes 20%; the captain's 180 dodges
    expect(table.holds).to_have_count(0)
    expect(table.card("Guard")).to_contain_text("Knocked down")
    for name, left in {"Guard": "150", "Archer": "190", "Captain": "200"}.items():
        expect(life(table, name)).to_have_text(left)


def test_a_human_shield_takes_the_blow(table):
    table.load(fights.anima("mostly")).move("Human shield", accept=False)
    table.fill("Attack total", 100).fill("Base damage", 50).submit()
    expect(table.needed).to_have_text("70+")  # Dodge 100 at -70, against 100
    table.roll(70)
    expect(life(table, "Kael")).to_have_text("200")
    expect(life(table, "Guard")).to_have_text("160")  # 80% of 50


def test_the_odds_follow_an_option(table):
    table.load(fights.anima("mostly"))
    plain = table.odds()["Crush"]
    table.option("Crush", "While").close()
    # Strength 10 against 6 wins 79 pairs of d10 in 100, and 55 at -3.
    assert (plain, table.odds()["Crush"]) == ("79%", "55%")


def test_the_keypad_previews_refuses_101_and_has_no_field_to_open_a_keyboard(table):
    table.load(fights.anima()).move("Trap")
    expect(table.prompt.locator("input, textarea, [contenteditable]")).to_have_count(0)
    for button in table.prompt.get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=0.99)

    table.type(101)
    expect(table.message).to_contain_text("101")
    table.roll(60)
    table.page.keyboard.type("4")
    expect(table.prompt.locator(".meaning")).to_contain_text("Hit")
    table.page.keyboard.type("0")
    expect(table.prompt.locator(".meaning")).to_have_text("Miss")
