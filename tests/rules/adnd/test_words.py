"""What buttons and cards say, and the rulebook behind them."""

import pytest

from clinch import Encounter
from tests.rules.adnd.table import CLAWS, DAGGER, RULES, SWORD, hint, play, scene, state

HALBERD = {"weapon": "halberd"}


@pytest.mark.parametrize(
    ("held", "a", "b", "move", "words"),
    [
        ("", {}, {}, "grab", "B may strike first"),
        ("", SWORD, {"surprised": True}, "grab", "Take a basic hold"),
        ("B secure C", {}, {}, "grab", "Take a basic hold"),
        ("", HALBERD, {}, "grab", "Must drop something first"),
        ("A basic B", {}, {}, "secure", "Get both hands on"),
        ("A secure B", {}, {}, "loosen", "Free a hand; takes no action"),
        ("B basic A", {}, {}, "break_free", "Strength at +3"),
        ("B secure A", {}, {}, "break_free", "Strength against Strength"),
        ("A basic B", {}, {}, "wrestle", "Winner gets a lock"),
        ("A secure B", SWORD, {}, "wrestle", "Winner gets a lock"),
        ("B basic A", DAGGER, {}, "wrestle", "Must drop something first"),
        ("B lock A", {}, {}, "wrestle", "Break the lock"),
        ("B pin A", {}, {}, "wrestle", "Break the pin, at −6"),
        ("A lock B 2", {"strength": 18}, {}, "squeeze", "5 subdual damage"),
        ("A lock B 2", {}, {}, "pin", "Strength at −3, in place of a squeeze"),
        ("", SWORD, {}, "attack", "Long sword"),
        ("B basic C", CLAWS, {}, "attack", "Claws or bite, may hit another"),
        ("A basic B", {}, {}, "attack", "Fists, +4 in a hold"),
        ("B basic A", HALBERD, {}, "attack", "Free a hand, then fists, +4 in a hold"),
        ("A basic B", {}, {}, "release", "Let go"),
    ],
)
def test_hints(held, a, b, move, words):
    assert hint(scene(*filter(None, [held]), A=a, B=b), f"A {move} B") == words


@pytest.mark.parametrize(
    ("held", "fields", "words"),
    [
        (("A pin B",), {}, "B gets a free attack"),
        (("A basic B", "C pin B"), {}, "Let go"),
        (("A basic B",), {"hands": 0}, "Let go"),
    ],
)
def test_release_warns_only_of_an_attack_that_can_be_made(held, fields, words):
    fight = scene(*held, B=fields)
    fight.set_acted("B")
    assert hint(fight, "A release B") == words


def test_a_hit_from_outside_says_whether_it_matters():
    fight = scene("A basic B")
    assert (hint(fight, "A outside_hit"), hint(fight, "B outside_hit")) == (
        "Breaks or loosens a hold",
        "",
    )


@pytest.mark.parametrize(
    ("held", "fields", "summary"),
    [
        ((), {}, "AC 10 · Str 10 · hands free"),
        (("A basic B",), {"strength": "18/00"}, "AC 10 · Str 18/00 · one hand free"),
        (("A lock B",), {"ac": -1, "armour": "chain"}, "AC −1 · Str 10 · hands full"),
        ((), {"weapon": "2-7"}, "AC 10 · Str 10 · weapon (1d6+1)"),
        (
            (),
            SWORD | {"armour": "plate", "dexterity": 16, "shield": 1, "magic": 3},
            "AC −3 · Str 10 · long sword, shield",
        ),
    ],
)
def test_a_cards_summary(held, fields, summary):
    assert RULES.summary(state(scene(*held, A=fields)), "A") == summary


@pytest.mark.parametrize(
    ("held", "fields", "tags"),
    [
        ((), HALBERD, []),
        ((), {"surprised": True, "oiled": True}, ["Surprised", "Oiled"]),
        (("B basic A",), SWORD, []),
        (("B basic A",), HALBERD, ["Weapon too big"]),
        (("B secure A",), {}, ["Knife only"]),
        (("A basic B",), {"weapon": "short bow"}, ["Cannot shoot"]),
        (("A pin B",), {"dexterity": 15}, ["Attacked at +4", "No Dex bonus"]),
        (
            ("B pin A", "C secure A"),
            {},
            ["Wrestle only, at −6", "Attacked at +4"],
        ),
    ],
)
def test_a_cards_tags(held, fields, tags):
    assert RULES.restrictions(state(scene(*held, A=fields)), "A") == tags


@pytest.mark.parametrize(
    ("hold", "detail"),
    [
        ("A secure B 3", ""),
        ("A lock B 1", "Lock round 2 · next squeeze 3 · pin next round"),
        ("A lock B", "Lock round 1 · next squeeze 2 · pin in 2 rounds"),
        ("A lock B 2", "Lock round 3 · next squeeze 4"),
        ("A pin B", "Pin round 1 · next squeeze 2"),
    ],
)
def test_a_holds_detail(hold, detail):
    position = state(scene(hold, A={"strength": 16}))
    assert RULES.hold_detail(position, position.holds[0]) == detail


def test_each_move_cites_its_rule():
    assert {move.id: (move.label, move.clause) for move in RULES.moves} == {
        "grab": ("Grab", "grab.roll"),
        "secure": ("Secure hold", "basic.secure"),
        "loosen": ("Loosen", "secure.loosen"),
        "wrestle": ("Wrestle", "wrestle.roll"),
        "break_free": ("Break free", "basic.break-free"),
        "squeeze": ("Squeeze", "lock.damage"),
        "pin": ("Pin", "pin.roll"),
        "attack": ("Attack", "basic.attack"),
        "release": ("Release", "release.free-attack"),
        "outside_hit": ("Hit from outside", "outside.hit"),
        "bind": ("Tie up", "table.bound"),
        "other_action": ("Other action", "table.other"),
    }


def test_only_what_the_source_states_is_marked_as_text():
    kinds = {c.id: c.kind for chapter in RULES.book.chapters for c in chapter.clauses}
    base = {
        "attack.list",
        "attack.missile",
        "order.roll",
        "roll.hit",
        "roll.damage",
        "grab.surprise",
        "hp.down",
    }
    rulings = {
        "roll.strength", "roll.fists", "roll.natural", "roll.estimate", "hands.count",
        "hands.others", "hands.shield", "hands.spare", "hands.overfull", "grab.opportunity-limit",
        "secure.loosen", "wrestle.winner", "wrestle.hands-full", "outside.grab", "outside.hit",
        "hp.helpless", "attack.seizes", "attack.hug",
    }  # fmt: skip
    text = dict.fromkeys(kinds, "text")
    assert kinds == text | dict.fromkeys(base, "base") | dict.fromkeys(rulings, "ruling")


def test_each_switch_has_its_default_and_is_explained_by_a_ruling():
    specs = [spec for spec in RULES.rulings.specs().values() if spec.kind != "number"]
    assert {spec.id: (spec.default, spec.form.clause) for spec in specs} == {
        "opposed_strength": ("add", "roll.strength"),
        "opportunity_attacks": ("unlimited", "grab.opportunity-limit"),
        "what_breaks_basic": ("hit_on_holder", "basic.broken"),
        "secure_hold": ("roll", "basic.secure"),
        "both_hit": ("better_margin", "wrestle.winner"),
        "weapons_in_lock": ("one_handed", "lock.broken"),
        "subdual_recovery": ("quiet_rounds", "subdual.recovery"),
        "death_at": ("minus_ten", "hp.down"),
        "initiative_by": ("fighter", "order.roll"),
    }
    for spec in specs:
        kind = "base" if spec.id == "initiative_by" else "ruling"
        assert f"{{{spec.id}}}" in dict(RULES.clauses[spec.form.clause].passages)[kind]


@pytest.mark.parametrize("name", RULES.opponents)
def test_every_ready_made_opponent_can_be_fought(name):
    fight = Encounter.new("adnd")
    fight.add("Hero", **RULES.starters[0])
    fight.add("Foe", **RULES.opponents[name])
    assert play(fight, "Hero grab Foe", "pass", 20).holds == [("Hero", "Foe", "basic")]
    monster = name not in {"Brawler", "Town guard", "Cultist"}
    assert fight.fighter("Foe").fields["strength_estimated"] == monster


def test_a_move_confirms_the_figures_that_its_rolls_use():
    wrestling = {"thac0", "strength", "dexterity", "armour", "size"}
    grappling = wrestling | {"weapon", "shield"}
    assert {move.id: tuple(map(set, move.uses)) for move in RULES.moves if any(move.uses)} == {
        "grab": (grappling, grappling),
        "secure": ({"thac0", "strength"}, {"dexterity", "shield"}),
        "wrestle": (wrestling, wrestling),
        "break_free": ({"strength"}, {"strength"}),
        "squeeze": ({"strength"}, set()),
        "pin": (wrestling, wrestling | {"weapon"}),
        "attack": ({"thac0", "strength", "weapon"}, {"armour", "dexterity", "shield", "size"}),
    }
