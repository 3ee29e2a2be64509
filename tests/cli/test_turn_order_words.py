def test_sides_initiative_and_turns(clinch):
    lines = ["side Orc party", "initiative", "8", "3", "turn", "turn", "keep"]
    lines += ["initiative Brenna 1", "next", "", "5", "4", "initiative off", "turn"]
    ran = clinch("play", "adnd", typed="\n".join(lines))
    shown = [line.strip() for line in ran.out.splitlines() if line.startswith("  ")]
    assert "The party: Brenna, Orc." in shown
    assert [line for line in shown if line.startswith(("Turn order", "It is"))] == [
        *("Turn order: Orc (3), Brenna (8).", "It is Orc's turn."),
        *("Turn order: Orc (3), Brenna (8).", "It is Brenna's turn."),
        *("Turn order: Orc (3), Brenna (8).", "It is Orc's turn."),
        *("Turn order: Brenna (1), Orc (3).", "It is Brenna's turn."),
        *("Turn order: Orc (4), Brenna (5).", "It is Orc's turn."),
    ]
    assert ran.err.count("\n") == 1
    assert "Turn order is off" in ran.err


def test_a_crowd_lists_the_moves_of_whoever_has_the_turn(clinch):
    ran = clinch("play", "adnd", typed="add Cy\nadd Di\ninitiative Di 1\ninitiative Cy 2\nturn")
    last = ran.out.rpartition("Moves\n")[2]
    assert last.split()[:2] == ["1", "Cy"]
