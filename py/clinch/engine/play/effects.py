"""Putting effects on fighters and taking them off, by the game master's word."""

from collections.abc import Sequence

from clinch import limits
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.authoring.scene import AnyScene
from clinch.engine.model import events as ev
from clinch.engine.model.state import DEAD, AnyState, Effect
from clinch.errors import ClinchError, FieldError, listed, quoted
from clinch.text.parsing import clean_line, number_between, one_of, plain


def read_effect(
    rules: AnyRules, label: object, value: object = 0, on: object = None, rounds: object = None
) -> Effect:
    """An effect as people type it. Each refusal names the part at fault."""
    effect = Effect(
        clean_line(label, "An effect's name", limits.NAME_LENGTH, "label"),
        _number(value, -limits.NUMBER, limits.NUMBER, "An effect's value", "value") or 0,
        _scope(rules, on),
        _number(rounds, 1, limits.ROUNDS, "The rounds that an effect lasts", "rounds"),
    )
    if effect.value and not effect.on:
        raise FieldError("An effect with a value must say what it is on.", "on")
    return effect


def _blank(typed: object) -> bool:
    return typed is None or (isinstance(typed, str) and not typed.strip())


def _number(typed: object, low: int, high: int, what: str, field: str) -> int | None:
    try:
        return None if _blank(typed) else number_between(typed, low, high, what)
    except ClinchError as refusal:
        raise FieldError(str(refusal), field) from None


def _scope(rules: AnyRules, typed: object) -> str | None:
    try:
        return None if _blank(typed) else one_of(typed, rules.scopes, "scope")
    except ClinchError:
        choose = f"Choose {listed(rules.scopes)}." if rules.scopes else "It has only tags."
        message = f"An effect in {rules.game.title} cannot be on {quoted(typed)}. {choose}"
        raise FieldError(message, "on") from None


def living(state: AnyState, side: str) -> list[str]:
    """Whom an effect on a whole side goes on."""
    return [f.name for f in state.fighters if f.side == side and DEAD not in f.conditions]


def add(scene: AnyScene, names: Sequence[str], effect: Effect) -> None:
    """It adds up with all that they bear, even an effect of the same label."""
    for name in names:
        scene.emit(ev.EffectAdded(scene.state.fighter(name).name, effect))


def ready_made(rules: AnyRules, label: str) -> list[Effect]:
    """The parts of the ready-made effect with this label, or none."""
    return [effect for effect in rules.ready_effects if plain(effect.label) == plain(label)]


def renew(scene: AnyScene, names: Sequence[str], parts: Sequence[Effect]) -> None:
    """A ready-made effect starts afresh on whoever has it: a second Bless is no stronger."""
    label = parts[0].label
    remove(scene, [name for name in names if labels_like(scene.state, name, label)], label)
    for part in parts:
        add(scene, names, part)


def remove(scene: AnyScene, names: Sequence[str], label: object) -> None:
    """End every effect with this label, whatever its case."""
    for name in names:
        fighter = scene.state.fighter(name)
        found = labels_like(scene.state, name, label)
        if not found:
            labels = listed(dict.fromkeys(effect.label for effect in fighter.effects))
            choose = f" Choose {labels}." if fighter.effects else ""
            raise ClinchError(f"{fighter.name} has no effect called {quoted(label)}.{choose}")
        for each in found:
            scene.emit(ev.EffectRemoved(fighter.name, each))


def labels_like(state: AnyState, name: str, label: object) -> list[str]:
    wanted = plain(label[:1000]) if isinstance(label, str) else None
    labels = dict.fromkeys(effect.label for effect in state.fighter(name).effects)
    return [each for each in labels if plain(each) == wanted]
