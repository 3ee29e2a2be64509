"""The terminal gives a rule as the table plays it, and isolates right-to-left names."""

import json

OPEN, CLOSE = "\u2068", "\u2069"


def test_a_rule_is_printed_under_the_rulings_in_force(clinch):
    typed = "rule wrestle.winner\nrulings both_hit=nothing\nrule wrestle.winner\n"
    shown = [
        line for line in clinch("play", "adnd", typed=typed).out.split("\n") if "If both" in line
    ]
    assert [line.partition("If both hit, ")[2] for line in shown] == [
        "whoever cleared their number by more wins.",
        "neither wins.",
    ]


def test_names_are_isolated_in_text_but_not_in_json_or_a_save(clinch, tmp_path):
    dani, omar = "דני, הזקן!", "عمر 2"
    typed = (
        f"add {dani}\nadd {omar}\nhold {dani} {omar} basic\n{OPEN}{dani}{CLOSE} release {omar}\n"
    )
    played = clinch("play", "adnd", "--save", "f.json", typed=f"{typed}{dani} release {omar}\n")
    assert f"{OPEN}{omar}{CLOSE} is free of {OPEN}{dani}{CLOSE}." in played.out
    assert played.err.startswith(
        f"{OPEN}{dani}{CLOSE} does not have {OPEN}{omar}{CLOSE} in a hold."
    )
    assert f"{OPEN}{dani}{CLOSE} → {OPEN}{omar}{CLOSE}: Release" in clinch("replay", "f.json").out
    for data in (
        clinch("replay", "f.json", "--json").out,
        (tmp_path / "f.json").read_text("utf-8"),
    ):
        text = json.dumps(json.loads(data), ensure_ascii=False)
        assert dani in text
        assert OPEN not in text


def test_the_sum_of_an_open_roll_counts_the_dice_so_far(clinch):
    out = clinch("play", "anima", typed="Kael trap Guard\n98\n").out
    assert "Kael adds +198 (counting +98 rolled so far, +140 Kael's Attack, −40 Trap)." in out


def test_help_offers_bind_only_in_a_game_that_has_it(clinch):
    assert "ACTOR bind" in clinch("play", "anima", typed="help\n").out
    assert "ACTOR bind" not in clinch("play", "pf1", typed="help\n").out
