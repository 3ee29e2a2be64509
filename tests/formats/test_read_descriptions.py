"""What a few words beside the figures say about a fighter."""

import pytest

from clinch.importing import read_fighters


@pytest.mark.parametrize(
    "line",
    [
        "Pip, halfling T4: AC 6; hp 14",
        "Pip (halfling thief 4): AC 6; hp 14",
        "Pip, 4th-level halfling thief: AC 6; hp 14",
    ],
)
def test_a_race_beside_a_class_gives_the_size(line):
    (pip,) = read_fighters("adnd", line)
    assert (pip.fields["size"], "size" in pip.estimated) == ("S", True)


@pytest.mark.parametrize(
    ("thac0", "weapon"), [("16 (14 with battle axe +1)", "battle axe"), ("16", "1d8+3")]
)
def test_a_character_with_a_class_strikes_with_a_weapon(thac0, weapon):
    (borin,) = read_fighters("adnd", f"Borin (dwarf F5): AC 3; THAC0 {thac0}; Dmg 1d8+3")
    assert (borin.fields["weapon"], borin.fields.get("natural_attack")) == (weapon, None)


def test_anima_traits_with_no_figure_are_not_lost():
    text = "Stag\nAttack 120 (+10 class) = 130\nDodge 80\nPhysR 50\nQuadruped\nMartial Arts: Sambo"
    (stag,) = read_fighters("anima", text)
    assert {"attack": 130, "phr": 50, "four_legged": True}.items() <= stag.fields.items()
    assert any("martial art" in note for note in stag.notes)
