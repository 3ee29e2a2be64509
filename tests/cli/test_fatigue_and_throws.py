"""Spending fatigue, and a throw without the book, at a terminal."""

THROW = "hold Kael Guard mostly\nKael throw Guard\ntotal 270\ntotal 190\n5\n5\n"


def test_spending_fatigue(clinch):
    ran = clinch(
        "play", "anima", typed="edit Kael fatigue=6\nKael attack\nspend\nspend 1\nspend\n1\n"
    )
    assert "Fatigue: 6 left. Type spend for +15 a point." in ran.out
    assert "at most 2 fatigue points" in ran.out + ran.err
    assert "Kael spends 2 fatigue, and has 4 left." in ran.out


def test_impact_damage_for_one_throw_or_on_paper(clinch):
    out = clinch("play", "anima", typed=f"{THROW}once 40\nundo\nskip\n").out
    assert "This throw only" in out
    assert "50% of 40 is 20" in out
    assert "Guard takes 50% of the impact damage, on paper." in out
