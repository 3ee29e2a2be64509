"""Undo, redo and cancel, and the limit on history."""

import pytest

from clinch import ClinchError, Encounter, limits
from tests.playing import position
from tests.rules.adnd.table import holds, play, scene, start

TAPS = [
    ("add", "A"), ("add", "B"), ("play", "A", "grab", "B"), ("answer", "attack"), ("answer", 2),
    ("add_modifier", 1), ("answer", 9), ("rename", "B", "Orc"), ("play", "A", "wrestle", "Orc"),
    ("answer_total", 22), ("answer_verdict", "win"), ("next_round",), ("next_round",),
    ("answer", "squeeze"), ("play", "Orc", "attack", "A"), ("answer", 20), ("skip_roll",),
    ("set_damage", "A", 3), ("remove", "Orc"), ("add", "C"), ("play", "C", "grab", "A"),
    ("answer", "pass"),
]  # fmt: skip


def test_undo_and_redo_visit_every_position_one_tap_at_a_time():
    fight = Encounter.new("adnd")
    seen = [(position(fight), fight.log())]
    for call, *arguments in TAPS:
        getattr(fight, call)(*arguments)
        seen.append((position(fight), fight.log()))
    for expected in reversed(seen[:-1]):
        fight.undo()
        assert (position(fight), fight.log()) == expected
    with pytest.raises(ClinchError, match="There is nothing to undo"):
        fight.undo()
    for expected in seen[1:]:
        fight.redo()
        assert (position(fight), fight.log()) == expected
    with pytest.raises(ClinchError, match="There is nothing to redo"):
        fight.redo()


def test_a_different_answer_replaces_all_that_was_undone():
    fight = play(scene(), "A grab B", "pass", 10)
    fight.next_round()
    fight.undo()
    fight.undo()
    fight.answer(9)
    assert (holds(fight), fight.round) == ([], 1)
    with pytest.raises(ClinchError, match="nothing to redo"):
        fight.redo()


def test_a_refusal_keeps_what_can_be_redone():
    fight = play(scene(), "A grab B", "pass", 10)
    fight.undo()
    with pytest.raises(ClinchError):
        fight.answer(21)
    fight.redo()
    assert holds(fight) == ["A basic B"]


def test_cancel_takes_back_the_whole_move_and_redo_brings_it_back():
    fight = scene(A={"weapon": "halberd"})
    before = position(fight), fight.log()
    prompt = start(fight, "A grab B", "drop_weapon", "pass")
    fight.cancel()
    assert (position(fight), fight.log()) == before
    for _ in range(3):
        fight.redo()
    assert fight.prompt == prompt


def test_a_change_that_changes_nothing_is_not_a_step():
    fight = scene()
    before = fight.to_json()
    fight.edit("A")
    fight.rename("A", " A ")
    fight.set_acted("A", False)
    fight.set_damage("A", 0)
    fight.set_condition("A", "dead", False)
    fight.set_rulings(death_at="minus_ten")
    assert fight.to_json() == before


def test_old_steps_fold_away_and_the_fight_goes_on(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 20)
    fight = play(scene(), "A grab B", "pass", 10)
    for _ in range(16):
        fight.next_round()
    assert fight.log().startswith("Round 1\n")
    for _ in range(30):
        play(fight, "A secure B", 1).next_round()
    assert fight.log().startswith("(Earlier steps are not kept here.)")
    assert (fight.round, holds(fight)) == (47, ["A basic B"])
    assert position(Encounter.from_json(fight.to_json())) == position(fight)

    # 79 steps were taken, two fold away at each 20, and so 19 are left: ten rounds, nine moves.
    for _ in range(10 + 9 * 2):
        fight.undo()
    with pytest.raises(ClinchError, match="nothing to undo"):
        fight.undo()
    assert (fight.round, holds(play(fight, "A secure B", 20))) == (37, ["A secure B"])


def test_a_move_with_too_many_answers_can_still_be_cancelled(monkeypatch):
    monkeypatch.setattr(limits, "ANSWERS", 3)
    fight = scene()
    start(fight, "A attack B")
    for _ in range(3):
        fight.add_modifier(1)
    with pytest.raises(ClinchError, match=r"at most 3 answers\. Cancel it"):
        fight.answer_verdict("miss")
    fight.cancel()
    assert play(fight, "A attack B", 1).fighter("A").acted


def test_the_last_round_is_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "ROUNDS", 2)
    fight = scene()
    fight.next_round()
    with pytest.raises(ClinchError, match="at most 2 rounds"):
        fight.next_round()
    assert fight.round == 2
