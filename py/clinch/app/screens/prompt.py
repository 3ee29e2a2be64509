"""The open prompt: who rolls what, the number needed, and every way to answer."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from clinch import limits
from clinch.analysis.target_number import (
    chance_now,
    chances_now,
    needed,
    opposed,
    verdict_for,
    what_follows,
)
from clinch.app.screens.new_round import describe_new_round
from clinch.app.screens.pair import describe_pair
from clinch.app.widgets.parts import button, cited, sum_view
from clinch.dice.checks import Margin
from clinch.dice.kinds import NO_DICE, KeptDie
from clinch.dice.rolls import Roll, Tally, Term, added
from clinch.engine.model.events import RolledSide, Sum
from clinch.engine.play.prompting import replay, sums_of
from clinch.engine.play.turns import asks_roll_or_keep
from clinch.text.numbers import figure, percent, signed
from clinch.wording import log

if TYPE_CHECKING:
    from clinch.app.library import SavedFight
    from clinch.app.views.fight import Keypad, Preview, PromptView
    from clinch.app.views.parts import Button
    from clinch.dice.checks import Verdict
    from clinch.dice.rolls import Toggle
    from clinch.engine.authoring.questions import Choice, Number
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.fields import Model
    from clinch.engine.play.commands import Command
    from clinch.engine.play.prompts import Rolling
    from clinch.engine.play.timeline import Timeline

_MOST_FACES = 20
_SO_FAR_LETTERS, _SO_FAR_LETTERS_IF_CROWDED = 125, 90
"""About as many as fit in three lines of a phone, and in two."""
_STAKES_LETTERS = 45
"""About as many as fit on one line beside the chance."""


def prompt_view(fight: SavedFight) -> PromptView:
    timeline, pending = fight.referee.timeline, fight.referee.pending
    step, rules = timeline.under_way, timeline.rules
    assert step
    assert pending
    view: PromptView = {
        "key": f"{fight.id}:{fight.head.revision}",
        "kind": pending.prompt.kind,
        "move": log.move_label(rules, step.command),
        "heading": "",
        "purpose": "",
        "chance": "",
        "stakes": "",
        "sums": [],
        "so_far": [line.text for line in log.entry(rules, timeline.settled, step).lines],
        "variants": _variants(timeline),
        "faces": [],
        "faces_caption": "",
        "options": [],
        "verdicts": [],
        "correct": button("Correct a number", "pick_fighter", icon="edit"),
        "cancel": button(_cancelling(timeline, step.command), "cancel", icon="cross"),
    }
    view.update(cited(rules, timeline.state.rulings, pending.clause))
    if pending.rolling:
        if step.command.verb != "move":
            view["move"] = pending.rolling.title
        _describe_roll(view, rules, timeline.state.rulings, pending.rolling)
        if view["faces"] and pending.rolling.toggles:
            view["toggles"] = [_toggle(each, step.command) for each in pending.rolling.toggles]
    elif pending.choice:
        _describe_choice(view, pending.choice)
    elif pending.number:
        _describe_number(view, pending.number)
    if asks_roll_or_keep(pending.choice):
        describe_new_round(view)
    elif pending.rolling or pending.prompt.default is not None:
        view["finish"] = button("Roll it all", "finish", icon="dice")
    wraps = len(view["faces"]) == _MOST_FACES and len(view["stakes"]) > _STAKES_LETTERS
    crowded = wraps or view["variants"] or "pair" in view or "toggles" in view
    room = _SO_FAR_LETTERS_IF_CROWDED if crowded else _SO_FAR_LETTERS
    view["so_far"] = _latest(view["so_far"], room)
    return view


def _cancelling(timeline: Timeline, command: Command) -> str:
    """The whole step goes, so a roll that a round's end has led to takes that end back."""
    if command.verb == "move":
        return "Cancel the move"
    if command.verb == "initiative":
        return "Cancel initiative"
    return f"Cancel, and stay in round {timeline.settled.round}"


def _toggle(toggle: Toggle, command: Command) -> Button:
    option, value, label = toggle
    on = command.options.get(option) == value
    return button(label, "grant", {"option": option, "value": value}, on=on)


def _latest(lines: list[str], letters: int) -> list[str]:
    """The last whole lines that fit, and never none. The log has them all."""
    kept = lines[-1:]
    for line in reversed(lines[:-1]):
        if len(" ".join((line, *kept))) > letters:
            return ["…", *kept]
        kept.insert(0, line)
    return kept


def _answer(label: str, kind: str, value: object, **look: object) -> Button:
    return button(label, "answer", {"kind": kind, "value": value}, **look)


def _keypad(label: str, kind: str, low: int, high: int) -> Keypad:
    return {
        "label": label,
        "low": low,
        "high": high,
        "out_of_range": f"From {figure(low)} to {figure(high)}",
        "double_zero": False,
        "previews": [],
        "request": {"do": "answer", "kind": kind},
    }


def _describe_choice(view: PromptView, choice: Choice) -> None:
    view["heading"], view["purpose"] = f"{choice.who} chooses", choice.question
    view["options"] = [
        _answer(label, "choice", key, detail=detail, tone="main" if key == choice.default else None)
        for key, label, detail in choice.options
    ]


def _describe_number(view: PromptView, number: Number) -> None:
    view["heading"], view["purpose"] = number.label, number.question
    view["entry"] = _keypad(number.label, "number", number.low, number.high)
    if number.default is not None:
        label = f"Use {figure(number.default)}"
        view["options"] = [_answer(label, "number", number.default, tone="main")]
    if number.skip:
        view["verdicts"] = [_answer(number.skip, "skip", 0)]
    if number.once:
        view["once"] = button(number.once, "answer", {"kind": "once"})


def _describe_roll(view: PromptView, rules: AnyRules, rulings: Model, rolling: Rolling) -> None:
    sums = (*_opposition(rolling), *sums_of(rolling.roll))
    view["sums"] = [sum_view(rules, rulings, one) for one in sums]
    view["modifier"] = _keypad("One-off modifier", "modifier", -limits.NUMBER, limits.NUMBER)
    view["stakes"] = what_follows(rolling)
    if (reserve := rolling.roll.reserve) and not rolling.faces:
        label = f"{reserve.point.short} {signed(reserve.point.value)}"
        left = f"{reserve.held - reserve.spent} left"
        view["spend"] = _answer(label, "spend", 1, detail=left)
    if rolling.check and rolling.earlier and rolling.check.rolls[0].dice.ask(()):
        view["so_far"].append(_first_throw(rolling.check.rolls[0], rolling.earlier[0]))
    if rolling.faces and not rolling.pair:
        view["so_far"].append(f"So far: {', '.join(map(str, rolling.faces))}.")
    # Between the two taps of a pair, the keys stay, even if the first die has settled it.
    if not (rolling.pair and rolling.faces) and (verdict := rolling.foregone):
        _offer_to_go_on(view, rolling, verdict)
    else:
        _ask_for_dice(view, rolling)


def _offer_to_go_on(view: PromptView, rolling: Rolling, verdict: Verdict) -> None:
    """It takes a tap, so that the table sees why, and can still add a modifier."""
    view["heading"] = f"{rolling.roll.who} need not roll"
    view["purpose"] = "No roll can change the result."
    view["chance"] = "Cannot fail" if verdict.favours == len(rolling.earlier) else "Cannot win"
    view["options"] = [_answer("Go on", "verdict", verdict.id, detail=verdict.label, tone="main")]


def _ask_for_dice(view: PromptView, rolling: Rolling) -> None:
    roll, ask, need = rolling.roll, rolling.ask, needed(rolling)
    who, dice = roll.who, ask.label
    view["heading"] = f"{who} rolls a {dice}" if ask.number == 1 else f"{who} rolls {dice}"
    view["purpose"] = ask.why or roll.purpose
    if need.kind == "plain":
        view["needed"] = {"word": "a plain", "figure": dice, "suffix": ""}
    elif need.kind != "hopeless":
        view["needed"] = {"word": need.verb, "figure": need.figure, "suffix": need.suffix}
    view["roll"] = button("Roll for me", "roll", icon="dice", tone="main")
    view["entry"] = entry = _keypad(ask.label, "die", ask.faces[0], ask.faces[-1])
    if len(ask.faces) <= _MOST_FACES:
        view["faces"] = [{"value": face, "good": face in need.faces} for face in ask.faces]
        view["faces_caption"] = f"Tap what the {dice} shows"
    else:
        entry["double_zero"] = ask.is_d100
        entry["previews"] = _previews(rolling)
    view["stakes"] = f"{view['stakes']} {ask.stand_in}".strip()
    if not roll.under:
        view["total"] = _total_keypad(rolling)
    if rolling.skip:
        view["verdicts"] = [_answer(rolling.skip, "skip", 0)]
    if rolling.check:
        _describe_check(view, rolling, draw_at_best=need.kind == "draw")
    if need.kind == "hopeless":
        view["chance"] = "Cannot win, but the margin counts"
    if rolling.pair:
        describe_pair(view, rolling, need)


def _describe_check(view: PromptView, rolling: Rolling, *, draw_at_best: bool) -> None:
    check, side, chances = rolling.check, len(rolling.earlier), chances_now(rolling)
    assert check
    if (good := chance_now(rolling)) is not None:
        # While the other side has yet to roll, reaching the number needed may not be enough.
        words = "to win" if draw_at_best or opposed(rolling) else "chance"
        if not side and check.among and check.among.later and not check.among.until_lost:
            words = f"against {check.rolls[1].who if check.rolls[1:] else 'the first'}"
        view["chance"] = f"{percent(good)}% {words}"
    botch = check.botch[1] if isinstance(check, Margin) and check.botch else None
    offered = [verdict for verdict in rolling.verdicts if verdict not in (botch, *check.alike[1:])]
    possible = [verdict for verdict in offered if verdict in map(check.in_effect, chances)]
    view["verdicts"] = [
        _answer(verdict.label, "verdict", verdict.id, icon=_mark(verdict.favours, side))
        for verdict in (possible if len(possible) > 1 else offered)
    ]


def _first_throw(roll: Roll, die: int) -> str:
    """How the first side of a contest did, which explains what the second side needs."""
    faces, kept = ((), die) if isinstance(roll.dice, KeptDie) else ((die,), 0)
    thrown = log.roll_words(RolledSide(roll.who, faces, roll.total(die), kept=kept))
    if not roll.passes:
        return f"{thrown}."
    if not roll.passes(Tally(die, roll.bonus)):
        return f"{thrown}, and fails."
    over = roll.total(die) - added(roll.target) if roll.target else 0
    return f"{thrown}, and succeeds by {over}." if over > 0 else f"{thrown}, and succeeds."


def _mark(favours: int | None, side: int) -> str | None:
    return None if favours is None else "check" if favours == side else "cross"


def _opposition(rolling: Rolling) -> list[Sum]:
    """In a contest won by a margin, the first side's total, which the second must beat."""
    if not rolling.earlier or not isinstance(rolling.check, Margin):
        return []
    first, die = rolling.check.rolls[0], rolling.earlier[0]
    added_on = "" if first.dice == NO_DICE else f", with {signed(first.bonus)}"
    total = Term(first.total(die), f"{first.who}'s total{added_on}", "", "Total")
    return [Sum(f"Against {first.who}", (total,), signed=False)]


def _total_keypad(rolling: Rolling) -> Keypad:
    roll, distribution = rolling.roll, rolling.results
    low, high = roll.total(distribution.low), roll.total(distribution.high)
    label = f"Total with {signed(roll.bonus)}"
    keypad = _keypad(label, "total", low, high if distribution.exact else limits.NUMBER)
    if rolling.check:
        totals, bonus = range(low, high + 1), roll.bonus
        runs = rolling.check.runs(totals, lambda total: verdict_for(rolling, total - bonus))
        keypad["previews"] = [
            {"low": run[0], "high": run[-1], "text": verdict.label}
            for verdict, run in runs
            if verdict
        ]
    return keypad


def _after_face(rolling: Rolling, face: int) -> str:
    """What this face would lead to: another die, or a verdict."""
    dice, faces = rolling.roll.dice, (*rolling.faces, face)
    if again := dice.ask(faces):
        return again.why
    verdict = verdict_for(rolling, dice.value(faces))
    return verdict.label if verdict else ""


def _previews(rolling: Rolling) -> list[Preview]:
    grouped = groupby(rolling.ask.faces, lambda face: _after_face(rolling, face))
    runs = ((words, list(run)) for words, run in grouped)
    return [{"low": run[0], "high": run[-1], "text": words} for words, run in runs if words]


def open_variation(timeline: Timeline) -> int | None:
    """The index of the answer that chose how to roll (block or dodge), until a die is thrown.

    In a contest it is the chooser's own die that counts, and the choice shows on that roll.
    """
    step, progress = timeline.under_way, timeline.progress
    if not (step and progress and progress.pending and (now := progress.pending.rolling)):
        return None
    for index in reversed(range(len(step.answers))):
        asked = progress.asked[index]
        if asked.inline and asked.choice:
            # If the other side need not roll, the chooser will get no prompt.
            return index if asked.choice.who == now.roll.who or now.foregone else None
        first_side = asked.rolling and len(asked.rolling.earlier) < len(now.earlier)
        same_check = asked.rolling and asked.rolling.title == now.title
        if step.answers[index].kind not in {"modifier", "spend"} and not (
            first_side and same_check
        ):
            break
    return None


def variation_choice(timeline: Timeline) -> Choice | None:
    index, progress = open_variation(timeline), timeline.progress
    return progress.asked[index].choice if progress and index is not None else None


def _variants(timeline: Timeline) -> list[Button]:
    index, step, choice = open_variation(timeline), timeline.under_way, variation_choice(timeline)
    if not choice or not step or index is None:
        return []
    chips = []
    adjusted = any(each.kind in {"modifier", "spend"} for each in step.answers[index + 1 :])
    for key, label, detail in choice.options:
        rolls = key != choice.gives_in
        now = (adjusted and rolls and _bonus_with(timeline, index, key, choice.who)) or detail
        on = key == step.answers[index].value
        chips.append(button(label, "vary", {"choice": key}, detail=now, on=on))
    return chips


def _bonus_with(timeline: Timeline, index: int, choice: str, who: str) -> str:
    """Points spent and modifiers given since the choice go with whichever way is picked."""
    step = timeline.under_way
    assert step
    answers = list(step.answers)
    answers[index] = answers[index]._replace(value=choice)
    pending = replay(timeline.rules, timeline.settled, step.command, answers).pending
    roll = pending.rolling.roll if pending and pending.rolling else None
    return signed(roll.bonus) if roll and roll.who == who else ""
