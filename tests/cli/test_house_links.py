"""The command opens fights, so it says what a link of house rules is."""

from tests.formats.forging import forged_link


def test_the_command_names_a_link_of_house_rules(clinch):
    ran = clinch("play", forged_link(["adnd", "A", {"recovery": 2}], "h", 2))
    assert ran.status == 1
    assert "That link is a set of house rules, not a fight." in ran.err
