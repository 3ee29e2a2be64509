"""Effects: putting one on several fighters at once, and ending those in force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.context import Context, Values
from clinch.app.widgets.forms import choices, fields_block, typed
from clinch.app.widgets.parts import button, buttons, submit
from clinch.engine.model.state import FOES, PARTY
from clinch.engine.play import effects as by_hand
from clinch.errors import ClinchError, FieldError, listed, quoted
from clinch.wording.status import effect_parts

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from clinch.app.views.dialogs import Field
    from clinch.app.views.parts import Button
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.state import AnyState, Effect

_PARTS = ("label", "value", "on", "rounds")


def effects(
    context: Context, name: str = "", names: list[str] | None = None, values: Values | None = None
) -> None:
    """It opens on one fighter, or else on the party. `names` are those picked since."""
    rules, state = context.fight.referee.rules, context.fight.referee.timeline.settled
    if not state.fighters:
        raise ClinchError("An effect needs someone to be on. Add a fighter first.")
    if names is None:
        names = [state.fighter(name).name] if name else by_hand.living(state, PARTY)
    everyone = [fighter.name for fighter in state.fighters]
    picked = [each for each in everyone if each in names]
    others = [each for each in everyone if each not in picked]
    entered = {part: str((values or {}).get(part, "")) for part in _PARTS}
    context.dialog = {
        "id": "effects",
        "title": "Effects",
        "subtitle": "Counted in every roll, chance and forecast",
        "blocks": [
            *buttons("chips", "On whom?", _pickers(state, picked)),
            *buttons("chips", "Ready-made", _ready_made(rules, picked)),
            *buttons("list", "In force", _endings(rules, state, (picked, others), picked)),
            fields_block(_fields(rules, entered), "Your own"),
        ],
        "footer": [submit("Add your own", "add_effect", {"names": picked})],
        "draft": any(entered.values()),
    }


def add_ready_effect(context: Context, names: list[str], label: str) -> None:
    parts = by_hand.ready_made(context.fight.referee.rules, label)
    if not parts:
        raise ClinchError(f"There is no ready-made effect called {quoted(label)}.")
    with context.by_hand("effect") as scene:
        by_hand.renew(scene, _some(names), parts)


def add_effect(context: Context, names: list[str], values: Values) -> None:
    effect = by_hand.read_effect(context.fight.referee.rules, *map(values.get, _PARTS))
    if effect.on and not effect.value:
        raise FieldError("Give a value, or choose “Nothing: a tag”.", "value")
    with context.by_hand("effect") as scene:
        by_hand.add(scene, _some(names), effect)


def end_effect(
    context: Context, bearers: list[str], label: str, names: list[str], values: Values | None = None
) -> None:
    with context.by_hand("end_effect") as scene:
        by_hand.remove(scene, bearers, label)
    effects(context, names=names, values=values)


def _some(names: list[str]) -> list[str]:
    if not names:
        raise ClinchError("Pick whom the effect is on first.")
    return names


def _pickers(state: AnyState, picked: list[str]) -> Iterator[Button]:
    for label, side in (("The party", PARTY), ("The foes", FOES)):
        if members := by_hand.living(state, side):
            on = members == picked
            yield button(label, "effects", {"names": [] if on else members}, on=on, submits=True)
    for name in (fighter.name for fighter in state.fighters):
        names = [each for each in picked if each != name] if name in picked else [*picked, name]
        yield button(name, "effects", {"names": names}, on=name in picked, submits=True)


def _ready_made(rules: AnyRules, picked: list[str]) -> Iterator[Button]:
    for label in dict.fromkeys(effect.label for effect in rules.ready_effects):
        detail = _details(rules, by_hand.ready_made(rules, label))
        yield button(label, "add_ready_effect", {"names": picked, "label": label}, detail=detail)


def _endings(
    rules: AnyRules, state: AnyState, groups: Sequence[list[str]], picked: list[str]
) -> Iterator[Button]:
    """A row for all in a group who share an effect. So picking one fighter gives a row of one."""
    for group in groups:
        sharing: dict[tuple[Effect, ...], list[str]] = {}
        for name in group:
            borne = state.fighter(name).effects
            for label in dict.fromkeys(effect.label for effect in borne):
                sharing.setdefault(tuple(e for e in borne if e.label == label), []).append(name)
        for parts, bearers in sharing.items():
            label = parts[0].label
            yield button(
                f"End {label} for {listed(bearers, 'and')}",
                "end_effect",
                {"bearers": bearers, "label": label, "names": picked},
                detail=_details(rules, parts),
                icon="cross",
                submits=True,
            )


def _details(rules: AnyRules, parts: Sequence[Effect]) -> str:
    return "; ".join(filter(None, (effect_parts(rules, part) for part in parts)))


def _fields(rules: AnyRules, entered: dict[str, str]) -> list[Field]:
    scopes = {key: words[0].upper() + words[1:] for key, words in rules.scopes.items()}
    scopes = {"": "Nothing: a tag", **scopes}
    return [
        typed("label", "Name", entered["label"]),
        typed("rounds", "Rounds", entered["rounds"], "number", placeholder="Until ended"),
        typed("value", "Value (+ helps)", entered["value"], "number", signed=True),
        typed("on", "On", entered["on"], "select", choices=choices(scopes)),
    ]
