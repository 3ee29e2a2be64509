"""The open prompt: who rolls what, the number needed, and every way to answer."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from clinch import limits
from clinch.analysis.target_number import chances_now, needed, verdict_for
from clinch.app.widgets.parts import button, cited, sum_view
from clinch.dice.checks import Margin
from clinch.dice.rolls import Roll, Term, Throw, added
from clinch.engine.model.events import Sum
from clinch.engine.play.prompting import sums_of
from clinch.text.numbers import figure, percent, signed
from clinch.wording import log

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from clinch.app.library import SavedFight
    from clinch.app.views.fight import Keypad, Preview, PromptView
    from clinch.app.views.parts import Button
    from clinch.engine.authoring.questions import Choice, Number
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.play.prompts import Rolling
    from clinch.engine.play.timeline import Timeline

_MOST_FACES = 20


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
        "options": [],
        "verdicts": [],
        "cancel": button("Cancel the move", "cancel", icon="cross"),
    }
    view.update(cited(rules, pending.clause))
    if pending.rolling:
        if step.command.verb != "move":
            view["move"] = pending.rolling.title
        _describe_roll(view, rules, pending.rolling)
    elif pending.choice:
        _describe_choice(view, pending.choice)
    elif pending.number:
        _describe_number(view, pending.number)
    if pending.rolling or pending.prompt.default is not None:
        view["finish"] = button("Roll it all", "finish", icon="dice")
    return view


def _answer(label: str, kind: str, value: object, **look: object) -> Button:
    return button(label, "answer", {"kind": kind, "value": value}, **look)


def _keypad(label: str, kind: str, low: int, high: int) -> Keypad:
    return {
        "label": label,
        "low": low,
        "high": high,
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


def _describe_roll(view: PromptView, rules: AnyRules, rolling: Rolling) -> None:
    roll, ask, need = rolling.roll, rolling.ask, needed(rolling)
    view["heading"] = f"{roll.who} rolls {'a ' if ask.number == 1 else ''}{ask.label}"
    view["purpose"] = ask.why or roll.purpose
    view["needed"] = {"word": need.verb, "figure": need.figure, "suffix": need.suffix}
    if need.figure == signed(0):  # with no target and no bonus, the die is all there is to say
        view["needed"] = {"word": "a plain", "figure": ask.label, "suffix": ""}
    view["sums"] = [sum_view(rules, one) for one in (*_opposition(rolling), *sums_of(roll))]
    view["roll"] = button("Roll for me", "roll", icon="dice", tone="main")
    view["modifier"] = _keypad("One-off modifier", "modifier", -limits.NUMBER, limits.NUMBER)
    view["entry"] = entry = _keypad(ask.label, "die", ask.faces[0], ask.faces[-1])
    if len(ask.faces) <= _MOST_FACES:
        view["faces"] = [{"value": face, "good": face in need.faces} for face in ask.faces]
    else:
        entry["double_zero"] = ask.label == "d100"
        entry["previews"] = _previews(ask.faces, lambda face: _after_face(rolling, face))
    if not roll.under:
        view["total"] = _total_keypad(rolling)
    if rolling.skip:
        view["verdicts"] = [_answer(rolling.skip, "skip", 0)]
    if rolling.check:
        _describe_check(view, rolling)


def _describe_check(view: PromptView, rolling: Rolling) -> None:
    check, side, chances = rolling.check, len(rolling.earlier), chances_now(rolling)
    assert check
    view["stakes"] = check.stakes
    if rolling.earlier and check.rolls[0].dice.ask(()):
        first, die = check.rolls[0], rolling.earlier[0]
        thrown = log.throw_words(first.who, (die,), first.total(die))
        view["so_far"].append(f"{thrown}{_own_test(first, die)}.")
    if rolling.faces:
        view["so_far"].append(f"So far: {', '.join(map(str, rolling.faces))}.")
    else:
        good = sum(chance for verdict, chance in chances.items() if verdict.favours == side)
        # The number needed may then be only this side's own hurdle.
        opposed = check.rolls[-1].who != rolling.roll.who and check.rolls[-1].dice.ask(())
        view["chance"] = f"{percent(good)}% {'to win' if opposed else 'chance'}"
    botch = check.botch[1] if isinstance(check, Margin) and check.botch else None
    callable_ = [verdict for verdict in rolling.verdicts if verdict != botch]
    possible = [verdict for verdict in callable_ if verdict in chances]
    view["verdicts"] = [
        _answer(verdict.label, "verdict", verdict.id, icon=_mark(verdict.favours, side))
        for verdict in (possible if len(possible) > 1 else callable_)
    ]


def _own_test(roll: Roll, die: int) -> str:
    """How the first side of a contest did, which explains what the second side needs."""
    if not roll.passes:
        return ""
    if not roll.passes(Throw(die, roll.bonus)):
        return ", and fails"
    over = roll.total(die) - added(roll.target)
    return f", and succeeds by {over}" if roll.target and over > 0 else ", and succeeds"


def _mark(favours: int | None, side: int) -> str | None:
    return None if favours is None else "check" if favours == side else "cross"


def _opposition(rolling: Rolling) -> list[Sum]:
    """The total that the second side of a margin is up against."""
    if not rolling.earlier or not isinstance(rolling.check, Margin):
        return []
    first, die = rolling.check.rolls[0], rolling.earlier[0]
    total = Term(first.total(die), f"{first.who}'s total, with {signed(first.bonus)}", "", "Total")
    return [Sum(f"Against {first.who}", (total,), signed=False)]


def _total_keypad(rolling: Rolling) -> Keypad:
    roll, spread = rolling.roll, rolling.roll.dice.distribution()
    low, high = roll.total(spread.low), roll.total(spread.high)
    label = f"Total with {signed(roll.bonus)}"
    keypad = _keypad(label, "total", low, high if spread.exact else limits.NUMBER)
    if rolling.check:
        bonus = roll.bonus
        runs = rolling.check.runs(
            range(low, high + 1), lambda total: verdict_for(rolling, total - bonus)
        )
        keypad["previews"] = [
            {"low": run[0], "high": run[-1], "text": verdict.label}
            for verdict, run in runs
            if verdict
        ]
    return keypad


def _after_face(rolling: Rolling, face: int) -> str:
    dice, faces = rolling.roll.dice, (*rolling.faces, face)
    again = dice.ask(faces)
    return again.why if again else _meaning(rolling, dice.value(faces))


def _meaning(rolling: Rolling, die: int) -> str:
    verdict = verdict_for(rolling, die)
    return verdict.label if verdict else ""


def _previews(entries: Iterable[int], meaning: Callable[[int], str]) -> list[Preview]:
    runs = ((words, list(run)) for words, run in groupby(entries, meaning))
    return [{"low": run[0], "high": run[-1], "text": words} for words, run in runs if words]


def open_variation(timeline: Timeline) -> int | None:
    """The index of the answer that chose this roll, while no die of it has been thrown."""
    step, progress = timeline.under_way, timeline.progress
    if step and progress and progress.pending and progress.pending.rolling:
        for index in reversed(range(len(step.answers))):
            if step.answers[index].kind != "modifier":
                return index if progress.asked[index].inline else None
    return None


def _variants(timeline: Timeline) -> list[Button]:
    index, step, progress = open_variation(timeline), timeline.under_way, timeline.progress
    choice = progress.asked[index].choice if progress and index is not None else None
    if not choice or not step or index is None:
        return []
    picked = step.answers[index].value
    return [
        button(label, "vary", {"choice": key}, detail=detail, on=key == picked)
        for key, label, detail in choice.options
    ]
