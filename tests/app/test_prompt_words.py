"""What a prompt tells the one who rolls, and when it asks for no die at all."""

import re
from random import Random

import pytest

from clinch import ClinchError
from clinch.dice.kinds import Ask
from tests.app.page import Page
from tests.playing import GAMES
from tests.properties import whims
from tests.rules.adnd import table as adnd
from tests.rules.anima import table as anima


def opened(fight):
    return Page().send("open_link", text=fight.to_link())


def adnd_prompt(holds, move, *answers, **given):
    fight = adnd.scene(*holds, **given)
    for name in fight.names:  # so that the app has no guess to ask about
        fight.edit(name, **fight.fighter(name).fields)
    adnd.start(fight, move, *answers)
    return opened(fight)


def need(page):
    return "".join(page.prompt["needed"][part] for part in ("figure", "suffix"))


def test_resisting_a_pin_has_stakes_of_its_own():
    page = adnd_prompt(["A lock B 2"], "A pin B", "pass")
    assert page.prompt["stakes"] == "Success pins B. Failure keeps the lock."
    # 14 + 10 - 3 is 21, and a tie is enough for B.
    assert page.roll(14).prompt["stakes"] == "Success leaves B in the lock. Failure pins B."
    assert need(page) == "11+"


def test_a_draw_is_enough_for_the_holder_of_a_lock():
    page = adnd_prompt(["A lock B"], "B wrestle A", 15)
    assert (need(page), page.prompt["chance"]) == ("15+", "30% chance")


def test_the_held_need_only_stop_a_tighter_hold():
    fight = anima.scene("A mostly B")
    fight.play("A", "trap", "B")
    fight.answer_verdict("hit_200")
    fight.answer(10)
    page = opened(fight)
    # With equal scores A has 10 + 3, so only a 1 or 2 loses by 11.
    assert (need(page), page.prompt["stakes"]) == ("3+", "Lose by 11 to be held fully.")


def test_a_swing_into_a_hold_says_which_faces_may_hit_the_other_grappler():
    page = adnd_prompt(["B basic C"], "A attack B", B={"armour": "chain"}, C={"armour": "ring"})
    assert need(page) == "15+"
    assert page.prompt["stakes"].startswith("13–14 misses B, but may hit C.")
    page.send("answer", kind="modifier", value=2)
    assert page.prompt["stakes"].startswith("11–12 misses B, but may hit C.")
    assert "misses" not in adnd_prompt(["B basic C"], "A attack B").prompt["stakes"]


@pytest.mark.parametrize(
    ("sides", "words"),
    [
        (2, "For a d2, halve a d4 and round up."),
        (3, "For a d3, halve a d6 and round up."),
        (5, "For a d5, halve a d10 and round up."),
        (7, "For a d7, roll a d8 until it shows 7 or less."),
        (13, "For a d13, roll a d20 until it shows 13 or less."),
        (6, ""),
        (100, ""),
    ],
)
def test_an_odd_die_says_how_to_roll_it(sides, words):
    assert Ask(1, sides).stand_in == words


def test_the_prompt_shows_how_to_roll_an_odd_die():
    page = adnd_prompt([], "A attack B", 20)
    assert page.prompt["stakes"] == "For a d2, halve a d4 and round up."


@pytest.mark.parametrize(
    ("die", "chance", "level"), [(20, "Cannot win", "basic"), (1, "Cannot fail", "lock")]
)
def test_a_second_roll_that_cannot_matter_takes_one_tap(die, chance, level):
    page = adnd_prompt(["A lock B"], "B wrestle A", die, B={"thac0": 10})
    assert (page.prompt["heading"], page.prompt["chance"]) == ("A need not roll", chance)
    assert not {"entry", "needed", "roll"} & set(page.prompt)
    assert page.tap("Go on").prompt is None
    assert level in page.holds[0]


@pytest.mark.parametrize(
    ("target", "told"), [({}, "A puts B in a lock."), ({"hands": 1}, "The hold stays as it is.")]
)
def test_a_wrestler_who_cannot_win_is_told_what_happens(target, told):
    page = adnd_prompt(["A secure B"], "A wrestle B", 20, A={"thac0": 1, **target})
    assert (page.prompt["chance"], page.prompt["stakes"]) == ("Cannot win", told)


def test_a_modifier_can_make_the_roll_matter_again():
    page = adnd_prompt(["A lock B"], "B wrestle A", 20, B={"thac0": 10})
    assert need(page.send("answer", kind="modifier", value=12)) == "18+"


def test_a_contest_that_no_dice_can_change_is_not_the_game_masters_call():
    fight = anima.scene("A mostly B", A={"strength": 20})
    fight.play("B", "escape", "A")
    assert fight.prompt.kind == "dice"
    assert opened(fight).prompt["heading"] == "B need not roll"
    fight.answer_verdict("lose")
    assert fight.log().splitlines()[-2:] == [
        "  B → A: Escape",
        "    Escape: no roll could change the result. B fails.",
    ]


def test_a_lost_roll_is_still_asked_for_while_its_margin_counts():
    fight = anima.scene("A mostly B", A={"strength": 20})
    anima.start(fight, "A crush B", 5)
    prompt = opened(fight).prompt
    assert (prompt["chance"], len(prompt["faces"])) == ("Cannot win, but the margin counts", 10)
    assert "needed" not in prompt


def test_a_called_throw_says_which_roll_each_margin_is_for():
    fight = anima.scene("A mostly B", impact_damage={"1": 20, "2": 40})
    fight.play("A", "throw", "B")
    fight.answer_verdict("hit")
    fight.answer_verdict("win")
    assert fight.prompt.text == "By how much did A win the opposed test against B?"
    fight.answer(3)
    assert fight.prompt.text == "By how much did the attack beat B's defence?"


@pytest.mark.parametrize("move", ["Trap", "Take Down"])
def test_grandstanding_shows_that_it_does_damage(move):
    def chips():
        return page.options(move)

    page = opened(anima.scene())
    page.press(chips()[1])
    assert [(each["label"], each["on"]) for each in chips()] == [
        ("Do damage", True),
        ("Grandstand", True),
    ]
    page.press(chips()[0])
    assert [each["on"] for each in chips()] == [False, False]


def test_the_choice_and_the_result_name_what_is_dropped():
    page = adnd_prompt(["A basic B"], "A wrestle B", 1, 20, B={"weapon": "mace", "shield": 1})
    things = "the mace and the shield"
    assert [each["label"] for each in page.prompt["options"]] == [
        f"Keep {things}",
        f"Drop {things}",
    ]
    assert f"B drops {things}." in page.tap("Drop").fight["result"]


@pytest.mark.parametrize("game", GAMES)
def test_no_words_of_play_use_a_pronoun_for_a_fighter(game):
    random, said = Random(game), set()
    for _ in range(40):
        try:
            fight = whims.new_fight(game, random, 3)
        except ClinchError:
            continue
        judge = whims.referee(fight)
        for _ in range(40):
            try:
                whims.any_whim(fight, random)
            except ClinchError:
                continue
            if fight.prompt:
                said.add(fight.prompt.text)
            elif len(fight.names) > 1:
                actor, target = whims.some_pair(fight, random)
                for move in judge.rules.moves:
                    legality = judge.legality_of(actor, move.id, target * move.targeted, {})
                    said.update(f"{each.reason} {each.remedy}" for each in legality.refusals)
                    if not legality.refusals:
                        said.add(move.hint(judge.state, legality.attempt))
        said.update(fight.log(sums=True).splitlines())
    pronoun = re.compile(r"\b(he|she|him|her|his|they|them|their|you|your)\b", re.IGNORECASE)
    assert len(said) > 500
    assert [words for words in said if pronoun.search(words)] == []
