"""Damage, healing, going back and carrying the party, at a terminal."""

from pathlib import Path

from clinch import Encounter


def left(ran):
    return Encounter.from_link(ran.out.splitlines()[-1])


def test_hurt_heal_and_back(clinch):
    typed = "hurt Orc 7\nheal Orc 2\nhurt Orc 9\nback\nback 3\nredo\nheal Orc none\n"
    ran = clinch("play", "adnd", typed=typed)
    assert ["4", "Healing"] in [line.split() for line in ran.out.splitlines()]
    assert "Healing must be a whole number" in ran.err
    assert left(ran).fighter("Orc").damage == 5


def test_carrying_the_party_leaves_the_old_save_alone(clinch):
    clinch("play", "adnd", "--save", "old.json", typed="hurt Brenna 4\n")
    old = Path("old.json").read_bytes()
    new = left(clinch("play", "old.json", "--carry-party"))
    assert (new.names, new.fighter("Brenna").damage) == (["Brenna"], 4)
    assert clinch("play", "old.json", "--carry-party", "--save", "old.json").status == 1
    assert Path("old.json").read_bytes() == old
    assert "name the link or the save" in clinch("play", "adnd", "--carry-party").err
