"""What release 1.0 wrote, every later release must open. Never write the files in `v1/` again.

The expected figures are worked out from the rules, in the comments beside them.
"""

import hashlib
import json
from pathlib import Path

import pytest

from clinch import Encounter
from clinch.engine.play.referee import Referee
from clinch.formats.exports import read_export
from tests.app.page import Page

SAMPLES = Path(__file__).parent / "v1"
GAMES = ("adnd", "anima")


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def stored():
    return json.loads(sample("store.json"))


def _from_export(game, text=None):
    fights = read_export(text or sample("export.json")).fights
    return Encounter(Referee(fights[GAMES.index(game)].timeline))


READERS = {
    "save": lambda game: Encounter.from_json(sample(f"{game}-save.json")),
    "link": lambda game: Encounter.from_link(sample(f"{game}-link.txt")),
    "export": _from_export,
    "store": lambda game: _from_export(game, _export_of(Page(stored()))),
}
each_reader = pytest.mark.parametrize("read", READERS.values(), ids=READERS)


def _export_of(page):
    return page.send("export").reply["download"]["text"]


def standing(fight):
    fighters = map(fight.fighter, fight.names)
    return {each.name: (each.damage, each.real_damage, *each.conditions) for each in fighters}


@each_reader
def test_the_adnd_fight_opens_and_plays_on(read):
    fight = read("adnd")
    assert (fight.round, fight.holds, fight.notices) == (4, [("Brenna", "Grísh", "lock")], ())
    assert (fight.rulings["both_hit"], fight.rulings["death_at"]) == ("nothing", "zero")
    # Three squeezes with Strength 16 are 2 + 3 + 4, and a quarter of that is real.
    assert standing(fight) == {"Brenna": (1, 1), "Grísh": (9, 2), "Tomas": (0, 0, "unconscious")}
    assert fight.fighter("Grísh").fields["weapon"] == "short sword"
    assert fight.fighter("Tomas").fields["dexterity"] == 15
    assert [fight.fighter(name).acted for name in fight.names] == [True, False, True]
    for line in (
        "Grísh has 18.",
        "Brenna rolls 15 (total 17).",
        "Rat leaves",
        "rests for 2 rounds",
    ):
        assert line in fight.log()

    assert (fight.prompt.who, fight.prompt.high) == ("Brenna", 20)
    fight.answer(19)  # Grísh rolled a 4 and missed, so the lock stays.
    fight.next_round()
    fight.play("Brenna", "squeeze", "Grísh")  # The fourth step does 5: 14 in all, 3 of it real.
    assert (fight.round, standing(fight)["Grísh"]) == (5, (14, 3))


@each_reader
def test_the_anima_fight_opens_and_plays_on(read):
    fight = read("anima")
    assert (fight.round, fight.holds, fight.notices) == (5, [("Kael", "Dock thug", "mostly")], ())
    assert fight.rulings["impact_damage"] == {"1": 10}
    assert fight.rulings["death_at"] == "minus_five_con"
    # The crush won 16 to 12, at 10 a point.
    assert standing(fight) == {"Kael": (0, 0), "Dock thug": (40, 40, "strangled"), "鬼": (0, 0)}
    assert fight.fighter("鬼").fields["trapping_strength"] == 8
    for line in ("Dock thug rolls 70 (total 110).", "Dock thug has 95.", "Attack total: 30."):
        assert line in fight.log()

    assert (fight.prompt.who, fight.prompt.high) == ("Kael", 100)
    # An open 95 + 20, Attack 90, −40 for the Trap and +10 given is 175. Dodge 120 − 40 + 10 is 90.
    fight.answer(10)
    assert "鬼 rolls 95, 20 (total 175); Kael rolls 10 (total 90)." in fight.log()
    fight.answer(10)  # The weapon's Strength 8, less 3 for a weak hit, makes 15.
    fight.answer(1)  # Kael's Strength 10 makes 11, and a win by 4 holds mostly.
    assert ("鬼", "Kael", "mostly") in fight.holds
    fight.next_round()
    fight.next_round()
    fight.answer(49)  # The third air check, in round 7: 49 + 40 − 10 is one short of 80.
    assert (fight.round, standing(fight)["Dock thug"]) == (7, (40, 40, "strangled", "unconscious"))


@pytest.mark.parametrize("kind", ["save", "export", "store"])
def test_the_history_is_there_to_redo_and_undo(kind):
    fight = READERS[kind]("adnd")
    fight.redo()
    fight.redo()
    assert (fight.round, "Brenna rolls 12" in fight.log()) == (5, True)
    while fight.names:
        fight.undo()
    assert (fight.round, fight.rulings["death_at"]) == (1, "minus_ten")
    assert "+40 Dock thug's Physical Resistance" in READERS[kind]("anima").log(sums=True)


def test_the_export_and_the_store_hold_the_same_table():
    for text in (sample("export.json"), _export_of(Page(stored()))):
        fights, roster, settings, unreadable, *_ = read_export(text)
        named = [(each.details.name, each.details.players) for each in fights]
        assert named == [("The cellar", ("Brenna",)), ("The quay", ("Kael",))]
        assert roster == [
            ("adnd", "Ogre", {"thac0": 17, "strength": 18, "size": "L"}, ("strength",), "foes"),
            ("anima", "Hound", {"attack": 70, "four_legged": True}, (), "foes"),
        ]
        assert settings == ({"adnd": {"secure_hold": "automatic"}}, True, True)
        assert list(unreadable.values()) == ["[half a record"]


def test_the_app_resumes_from_the_store():
    page = Page(stored())
    assert (page.names, page.prompt["kind"]) == (["Kael", "Dock thug", "鬼"], "dice")
    assert page.store == stored()
    deleted = page.send("fights").dialog["blocks"][-1]["buttons"]
    assert [each["label"] for each in deleted] == ["Brenna and Orc"]


@pytest.mark.parametrize(
    ("game", "name", "words"),
    [
        ("adnd", "Brenna", ["Round 4", "Brenna has Grísh in a lock.", "19 / 20 hp"]),
        ("anima", "Kael", ["Round 5", "Dock thug mostly immobilized.", "80 (with −40)"]),
    ],
)
def test_the_cards_open(game, name, words):
    page = Page().send("open_link", text=sample(f"{game}-card.txt"))
    assert page.dialog["title"] == name
    assert [each for each in words if each not in page.words()] == []


def test_the_samples_hold_every_kind_of_step_answer_and_event():
    steps = [step for game in GAMES for step in json.loads(sample(f"{game}-save.json"))["steps"]]
    verbs = {command[0] for command, _, _ in steps}
    answers = {answer[0] for _, given, _ in steps for answer in given}
    events = {event[0] for _, _, happened in steps for event in happened or ()}
    assert (len(verbs), len(answers), len(events)) == (13, 7, 13)


def test_the_samples_are_as_they_were_frozen():
    texts = "".join(sample(path.name) for path in sorted(SAMPLES.iterdir()))
    assert hashlib.sha256(texts.encode()).hexdigest()[:16] == "fe878b8997ad0fc4"


def _record(version, value):
    return json.dumps({"version": version, "value": value})


def test_what_a_tab_on_the_first_release_set_aside_comes_back():
    """It finds a roster and settings of version 2 unreadable, and starts both afresh."""
    ogre, kael = ["adnd", "Ogre", {"thac0": 17}, []], ["anima", "Kael", {"attack": 90}, []]
    ours = {"adnd": {"both_hit": "nothing", "death_at": "zero", "pin_penalty": -2}}
    theirs = {"adnd": {"both_hit": "lowest_die"}, "anima": {"free_escape": "before"}}
    impossible = _record(2, [["adnd", "Imp", {"thac0": 999}, []]])
    page = Page(
        {
            "kept/table:roster:0a1b2c": _record(2, [[*ogre, "party"]]),
            "kept/table:roster:3d4e5f": impossible,
            "kept/table:settings:6a7b8c": _record(2, {"rulings": ours, "advice": False}),
            "table/roster": _record(1, [ogre, kael]),
            "table/settings": _record(1, {"rulings": theirs, "roll_for_game_master": True}),
        }
    )
    exported = json.loads(_export_of(page.reloaded()))
    assert exported["roster"] == [[*ogre, "party"], [*kael, "foes"]]
    both = theirs | {"adnd": {"both_hit": "lowest_die", "death_at": "zero", "pin_penalty": -2}}
    assert exported["settings"] == [both, True, False]
    assert list(exported["unreadable"].values()) == [impossible]
