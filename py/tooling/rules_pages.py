"""Writes each game's page in docs/ from its rule set, so that the two cannot drift apart."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import clinch.rules  # noqa: F401 (registers the games)
from clinch.engine.authoring.clauses import KINDS, Clause
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.fields import FieldSpec, Model
from clinch.engine.registry import games, rule_set
from clinch.forecast.variants import Variable, variables
from clinch.text.numbers import figure

DOCS = Path(__file__).resolve().parents[2] / "docs"


def pages() -> dict[Path, str]:
    return {DOCS / f"rules-{game.id}.md": _page(rule_set(game.id)) for game in games()}


def _page(rules: AnyRules) -> str:
    numbers = [each for each in variables(rules) if each.is_number]
    listed = {number.spec.id for number in numbers if not number.cell}
    switches = [spec for spec in rules.rulings.specs().values() if spec.id not in listed]
    parts = [
        f"# {rules.game.title}: rules and rulings",
        "<!-- Written by `python3 build.py docs` from the rule set. Edit that, not this. -->",
        rules.book.credit,
        _table(("Kind", "Meaning"), KINDS.items()),
        "Each rule is given under the default rulings, then as each other value rewords it.",
        *_clauses(rules),
        "## Left to the game master",
        "\n".join(f"- {matter}" for matter in rules.book.left_open),
        "## Switches",
        "The first value is the default.",
        _table(("Id", "Switch", "Values"), map(_switch, switches)),
        *(
            f"The app's preset “{name}” sets {_preset(values)}."
            for name, values in rules.presets.items()
        ),
        *_numbers(numbers),
        "## Ids",
        (
            f"The rule set is `{rules.game.id}`. Its hold levels are {_ids(rules.levels_by_id)}, "
            f"and its conditions {_ids(rules.conditions_by_id)}."
        ),
        _table(("Scope", "An effect on"), ((f"`{k}`", words) for k, words in rules.scopes.items())),
        _table(("Move", "Name", "Target", "Options", "Successes"), _moves(rules)),
        _table(("Field", "Name", "Default", "Values"), _fields(rules.sheet)),
    ]
    return "\n\n".join(parts) + "\n"


def _clauses(rules: AnyRules) -> Iterator[str]:
    for chapter in rules.chapters:
        yield f"## {chapter.title}"
        rows = (
            (f"**{clause.title}**<br>`{clause.id}`", "<br>".join(_passages(rules, clause)))
            for clause in chapter.clauses
        )
        yield _table(("Clause", "Rule"), rows)


def _passages(rules: AnyRules, clause: Clause) -> Iterator[str]:
    """The clause under the default rulings, then the sentences that each other value brings."""
    usual = rules.empty_state().rulings
    yield from (f"*{kind}:* {text}" for kind, text in clause.under(usual).passages)
    sentences = _sentences(clause.under(usual))
    for switch, wordings in clause.wordings.items():
        for value in wordings:
            other = _sentences(clause.under(usual.changed({switch: value})))
            if changed := [sentence for sentence in other if sentence not in sentences]:
                yield f"*With `{switch}={value!r}`:* {' '.join(changed)}"


def _sentences(clause: Clause) -> list[str]:
    return re.split(r"(?<=\.) ", " ".join(text for _, text in clause.passages))


def _switch(spec: FieldSpec) -> tuple[str, ...]:
    if spec.kind == "toggle":
        values = _ids((spec.default, not spec.default))
    else:
        values = "<br>".join(f"`{value}`: {label}" for value, label in spec.choices.items())
    if spec.kind == "cells":
        first = spec.form.cells[0]
        values = f"A mapping with keys such as `{first.key}` ({first.label}). {spec.help}"
    return f"`{spec.id}`", spec.title, values


def _numbers(numbers: Sequence[Variable]) -> Iterator[str]:
    if numbers:
        yield "## Numbers"
        yield "A table can change each of these, as it does a switch."
        yield _table(("Id", "Number", "Rule", "Source", "Range"), map(_number, numbers))


def _number(number: Variable) -> tuple[str, ...]:
    spec = number.spec
    allowed = f"See `{spec.id}` above"
    if not number.cell:
        allowed = f"{number.words(spec.low)} to {number.words(spec.high)}"
    source = number.words(number.default)
    return f"`{number.id}`", number.title, f"`{spec.form.clause}`", source, allowed


def _preset(values: dict[str, object]) -> str:
    return ", ".join(f"`{key}={value!r}`" for key, value in values.items()) or "every default"


def _moves(rules: AnyRules) -> Iterator[tuple[str, ...]]:
    for move in rules.moves:
        target = "another fighter" if move.targeted else "none"
        if move.outside:
            target = "none; the actor is the one attacked"
        yield f"`{move.id}`", move.label, target, _ids(move.options.specs()), _ids(move.successes)


def _fields(model: type[Model]) -> Iterator[tuple[str, ...]]:
    for spec in model.specs().values():
        values = _ids(spec.choices)
        if spec.low is not None and spec.high is not None:
            values = f"{figure(spec.low)} to {figure(spec.high)}"
        described = ". ".join(filter(None, (values, spec.help)))
        yield f"`{spec.id}`", spec.title, f"`{spec.default!r}`", described


def _ids(ids: Iterable[object]) -> str:
    return ", ".join(f"`{each}`" for each in ids)


def _table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (columns, ["---"] * len(columns), *rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
