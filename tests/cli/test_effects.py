"""`effect`, `bind` and `other_action` in `clinch play`."""

import pytest

from clinch import Effect, Encounter

LUCK = Effect("Good luck", -1, "attacks", 2)
CAST = 'add Orc 2\nadd "Ugg, the Bold"\n'


def played(clinch, typed):
    ran = clinch("play", "adnd", typed=CAST + typed)
    return ran, Encounter.from_link(ran.out.splitlines()[-1])


@pytest.mark.parametrize(
    ("who", "names"),
    [
        ("bre", ["Brenna"]),
        ("party", ["Brenna"]),
        ("foes", ["Orc", "Orc 2", "Ugg, the Bold"]),
        ("Orc 2,Brenna", ["Brenna", "Orc 2"]),
        ("party , Orc, orc 2", ["Brenna", "Orc", "Orc 2"]),
        ('"Ugg, the Bold",Orc', ["Orc", "Ugg, the Bold"]),
        ("Orc, Ugg, the Bold", ["Orc", "Ugg, the Bold"]),
    ],
)
def test_whom_an_effect_goes_on(clinch, who, names):
    ran, fight = played(clinch, f"effect {who} Good luck value=-1 on=attacks rounds = 2\n")
    assert [name for name in fight.names if fight.fighter(name).effects == [LUCK]] == names
    assert "· Good luck (−1 on attacks, 2 rounds)" in ran.out


def test_ready_made_effects_tags_and_endings(clinch):
    typed = "effect foes bless\neffect Orc bless\neffect Orc Cold, wet\neffect Orc 2 Bless off\n"
    ran, fight = played(clinch, typed + "effect\n")
    assert fight.fighter("Orc").effects == [Effect("Bless", 1, "attacks", 6), Effect("Cold, wet")]
    assert (fight.fighter("Orc 2").effects, ran.err) == ([], "")
    assert "defences" in ran.out


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("effect Orc", "Give a name too"),
        ("effect Orc Luck value=1 on=luck", "cannot be on “luck”"),
        ("effect Orc Luck rounds=0", "from 1 to"),
        ("effect Orc Luck for=3", "no setting “for”"),
        ("effect foes Luck off", "no effect called “Luck”"),
        ("Brenna bind Orc", "Orc is neither pinned nor unconscious"),
    ],
)
def test_refusals(clinch, line, reason):
    ran, fight = played(clinch, f"{line}\n")
    assert reason in ran.err
    assert fight.log().endswith("Ugg, the Bold joins the fight.")


def test_tying_up_and_other_actions_are_played_but_not_listed(clinch):
    typed = "hold Brenna Orc pin\nBrenna bind Orc\nOrc other_action says 1 + 1 = 2, twice;\n"
    ran, fight = played(clinch, typed + 'other_action Brenna note="rests"\n')
    assert fight.fighter("Orc").conditions == ("bound",)
    assert "Orc acts: “says 1 + 1 = 2, twice;”" in ran.out
    assert "Brenna acts: “rests”" in ran.out
    listed = [line for line in ran.out.splitlines() if line.startswith("  ")]
    assert not [line for line in listed if " bind " in line or "other_action" in line]
