"""What release 2.0 wrote, every later release must open. Never write the files in `v2/` again.

Each game's fight has the same story. Maren and Tomas are the party, against Grísh and 鬼. They
roll initiative. Maren is blessed for 6 rounds, takes 7 and heals 2; Tomas is gagged; a curse on
Grísh comes and goes. Maren and Grísh come to grips. In round 2 every ruling changes, and a move
waits for a die. The rest of that move, and 1 damage to Tomas, have been undone.

The expected figures are worked out from the rules, in the comments beside them.
"""

import hashlib
import json
from pathlib import Path

import pytest

from clinch import Effect, Encounter
from clinch.engine.play.referee import Referee
from clinch.formats import fragments
from clinch.formats.exports import read_export
from clinch.formats.house_sets import read_linked_set
from tests.app.page import Page
from tests.frozen.version_2_figures import ODDITY, RULINGS
from tests.playing import settle

SAMPLES = Path(__file__).parent / "v2"
GAMES = ("adnd", "anima", "pf1", "dnd35", "dnd5e")
GENTLE = (
    "anima",
    "Gentle",
    {"crush_damage": 5, "gap_doubles": True, "penalties": {"partial/dodge": -20}},
)


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def stored():
    return json.loads(sample("store.json"))


def _export_of(page):
    return page.send("export").reply["download"]["text"]


def _from_export(game, text):
    timeline, details = read_export(text).fights[GAMES.index(game)]
    return Encounter(Referee(timeline), details=details)


READERS = {
    "save": lambda game: Encounter.from_json(sample(f"{game}-save.json")),
    "link": lambda game: Encounter.from_link(sample(f"{game}-link.txt")),
    "export": lambda game: _from_export(game, sample("export.json")),
    "store": lambda game: _from_export(game, _export_of(Page(stored()))),
}
each_reader = pytest.mark.parametrize("read", READERS.values(), ids=READERS)
each_game = pytest.mark.parametrize("game", GAMES)


def wounds(fight, name):
    return fight.fighter(name).damage, fight.fighter(name).real_damage


@each_reader
@each_game
def test_the_table_around_each_fight(read, game):
    fight = read(game)
    maren, grish, tomas, oddity = fighters = [fight.fighter(name) for name in fight.names]
    assert (fight.rules, fight.round, fight.notices) == (game, 2, ())
    assert [each.side for each in fighters] == ["party", "foes", "party", "foes"]
    # Only 鬼 adds to the die: 3 + 5 in AD&D, where lowest is first, 10 + 45 in Anima, and 9 + 2.
    totals = {"adnd": [2, 4, 9, 8], "anima": [80, 70, 20, 55]}.get(game, [18, 15, 4, 11])
    assert [each.initiative for each in fighters] == totals
    assert (fight.order, fight.turn) == (["Maren", "Grísh", "鬼", "Tomas"], "Maren")
    assert maren.effects == [Effect("Bless", 10 if game == "anima" else 1, "attacks", 5)]
    assert (grish.effects, tomas.effects) == ([], [Effect("Gagged")])
    sheet = ODDITY[game] | ({"surprised": False} if game == "adnd" else {})  # it lasts a round
    assert {field: oddity.fields[field] for field in sheet} == sheet
    assert {ruling: fight.rulings[ruling] for ruling in RULINGS[game]} == RULINGS[game]
    assert "Drinks a potion" in fight.log()

    save = json.loads(fight.to_json())
    assert (save["name"], save["players"]) == (f"The {game} cellar", ["Maren", "Tomas"])
    assert save["steps"][1][2][0][3] == ["strength"]  # Grísh's was only a guess


@each_reader
def test_the_adnd_fight_plays_on(read):
    fight = read("adnd")
    # The claws seized on an 18, and did 4 on top of 7 − 2.
    assert (fight.holds, wounds(fight, "Maren")) == ([("Grísh", "Maren", "basic")], (9, 9))
    assert (fight.prompt.who, fight.prompt.high) == ("Grísh", 20)
    # Maren's 16 is under Strength 12 + 5, and beats a 13. With the source's +3 it would fail.
    settle(fight, [13], ["pass"])
    assert fight.holds == []


@each_reader
def test_the_anima_fight_plays_on(read):
    fight = read("anima")
    # The throw was 40 + Attack 120 + Bless 10 + 15 for fatigue, against 85: 80% of the 30 given.
    assert "Maren rolls 40 (total 185); Grísh has 85." in fight.log()
    assert (wounds(fight, "Maren"), wounds(fight, "Grísh")) == ((5, 5), (24, 24))
    assert fight.fighter("Grísh").conditions == ("knocked_down",)
    assert (fight.prompt.who, fight.prompt.high) == ("Grísh", 10)
    fight.answer(6)  # The crush is 6 + 10 against 6 + 7, at this table's 5 a point.
    assert (fight.holds, wounds(fight, "Grísh")) == ([("Maren", "Grísh", "mostly")], (39, 39))


@each_reader
def test_the_pathfinder_fight_plays_on(read):
    fight = read("pf1")
    # CMB 6, +2 for the feat, −4 for a hand in use and Bless make +5: a 10 just reaches CMD 15.
    assert "Maren rolls 10 (total 15)." in fight.log()
    assert (fight.holds, wounds(fight, "Maren")) == ([("Maren", "Grísh", "grappled")], (5, 5))
    # With +5 for an old hold, so did a 5. The weapon's 1d6+3 is what waits.
    assert (fight.prompt.who, fight.prompt.high) == ("Maren", 6)
    fight.answer(4)
    assert wounds(fight, "Grísh") == (7, 7)


@each_reader
def test_the_fight_of_3_5_plays_on(read):
    fight = read("dnd35")
    # Winning the hold did 2 + 3 for Strength, nonlethal.
    assert (fight.holds, wounds(fight, "Grísh")) == ([("Maren", "Grísh", "grappled")], (5, 0))
    assert (fight.prompt.who, fight.prompt.high) == ("Grísh", 20)
    # Maren has 3 + 3 + 3 + 4 for the feat, and Bless now that checks are attack rolls.
    fight.answer(10)  # Grísh has 10 + 1 + 2.
    assert "Maren rolls 3 (total 14); Grísh rolls 10 (total 13)." in fight.log()
    assert fight.holds == [("Maren", "Grísh", "pinned")]


@each_reader
def test_the_fifth_edition_fight_plays_on(read):
    fight = read("dnd5e")
    assert fight.holds == [("Maren", "Grísh", "grappled"), ("Grísh", "Maren", "grappled")]
    # With advantage, 7 + 5 + Bless hit AC 13, for 4 + 3.
    assert "Maren rolls 3 and 7, and keeps 7 (total 13)." in fight.log()
    assert wounds(fight, "Grísh") == (7, 7)
    assert (fight.prompt.who, fight.prompt.high) == ("Maren", 20)
    fight.answer(10)  # In the contest of 2014, 14 + 2 beats 10 + 5. Grísh's own hold stays.
    assert fight.holds == [("Grísh", "Maren", "grappled")]


@each_game
@pytest.mark.parametrize("kind", ["save", "export", "store"])
def test_the_history_is_there_to_redo_and_undo(kind, game):
    fight = READERS[kind](game)
    while fight.prompt:
        fight.redo()
    fight.redo()
    assert wounds(fight, "Tomas") == (1, 1)
    fight.go_back(6)  # Four fighters, a side, and a total set by hand.
    assert (fight.round, fight.turn, fight.fighter("Tomas").initiative) == (1, "Tomas", 3)
    assert fight.rulings == Encounter.new(game).rulings


def test_a_sum_keeps_what_the_source_says_of_a_changed_number():
    fight = READERS["save"]("adnd")
    while fight.prompt:
        fight.redo()
    assert "(source +3) [basic.break-free]" in fight.log(sums=True)


def test_the_export_and_the_store_hold_the_same_table():
    for text in (sample("export.json"), _export_of(Page(stored()))):
        table = read_export(text)
        assert [each.details for each in table.fights[5:]] == [("", ("Kael",))]
        assert table.roster == [
            ("adnd", "Maren", {"thac0": 17, "strength": 12}, ("strength",), "party"),
            ("dnd5e", "Ogre", {"size": "L", "grab": True}, (), "foes"),
        ]
        assert table.settings == ({"anima": {"crush_damage": 5}}, True, False)
        assert list(table.house_sets) == [GENTLE]
        assert list(table.unreadable.values()) == ["[half a record"]


def test_the_app_resumes_from_the_store():
    page = Page(stored())
    assert page.store == stored()
    assert (page.names, page.tile("Trap")["request"]["options"]) == (
        ["Kael", "Guard"],
        {"damage": True},
    )
    deleted = page.send("fights").dialog["blocks"][-1]["buttons"]
    assert [each["label"] for each in deleted] == ["The pf1 cellar (2)"]
    assert page.send("advise", values={"advice": True}).fields["goal"]["value"] == "strangle"


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("adnd", ["11/20 hp", "17 or less", "chose to show target numbers, odds and advice"]),
        ("anima", ["145/150 LP", "Maren has Grísh mostly immobilized.", "d10+10", "Fatigue 8/9"]),
        ("pf1", ["15/20 hp", "Maren has Grísh grappled.", "d20+10"]),
        ("dnd35", ["15/20 hp", "Maren and Grísh are grappling.", "d20+11"]),
        ("dnd5e", ["15/20 hp", "Maren has Grísh grappled.", "Grísh has Maren grappled.", "d6+3"]),
    ],
)
def test_the_cards_open(game, words):
    page = Page().send("open_link", text=sample(f"{game}-card.txt"))
    assert page.dialog["title"] == "Maren"
    assert [each for each in ("Round 2", "5 rounds", *words) if each not in page.words()] == []


def test_the_house_rules_open():
    link = sample("house-rules-link.txt")
    assert read_linked_set(fragments.unpack(link)[1]) == GENTLE
    assert "Gentle" in Page().send("open_link", text=link).words()


def test_the_samples_hold_all_that_version_2_adds():
    steps = [step for game in GAMES for step in json.loads(sample(f"{game}-save.json"))["steps"]]
    verbs = "initiative next_turn last_turn side order effect end_effect hurt heal"
    assert {command[0] for command, _, _ in steps} >= set(verbs.split())
    assert {answer[0] for _, given, _ in steps for answer in given} >= {"spend", "once"}
    events = {event[0] for _, _, happened in steps for event in happened}
    assert events >= {"sided", "initiative", "ordered", "turn", "effect", "lifted"}


def test_the_samples_are_as_they_were_frozen():
    texts = "".join(sample(path.name) for path in sorted(SAMPLES.iterdir()))
    assert hashlib.sha256(texts.encode()).hexdigest()[:16] == "b728a22900d9a2d9"
