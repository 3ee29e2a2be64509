"""Effects as the log tells them: one sentence for all who share one."""

from collections.abc import Sequence
from itertools import takewhile

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model import events as ev
from clinch.engine.model.state import AnyState
from clinch.errors import listed
from clinch.wording.status import effect_words


def effect_sentences(
    rules: AnyRules, state: AnyState, events: Sequence[ev.Event], index: int
) -> list[str]:
    """What a step's event does to effects. The first of a run of like events tells them all."""
    event = events[index]
    if isinstance(event, ev.Advanced):
        return _running_out(state, event.rounds)
    if not isinstance(event, ev.EffectAdded | ev.EffectRemoved):
        return []

    def alike(other: ev.Event) -> bool:
        return type(other) is type(event) and other[1:] == event[1:]

    if index and alike(events[index - 1]):
        return []
    names = listed((each[0] for each in takewhile(alike, events[index:])), "and")
    if isinstance(event, ev.EffectRemoved):
        return [f"{event.label} ends for {names}."]
    return [f"New effect on {names}: {effect_words(rules, event.effect)}."]


def _running_out(state: AnyState, rounds: int) -> list[str]:
    bearers: dict[str, dict[str, None]] = {}
    for fighter in state.fighters:
        ending = [each for each in fighter.effects if each.rounds and each.rounds <= rounds]
        staying = {each.label for each in fighter.effects if each not in ending}
        for effect in ending:
            partly = effect.label in staying
            sentence = "Part of {label} runs out" if partly else "{label} runs out"
            bearers.setdefault(sentence.format(label=effect.label), {})[fighter.name] = None
    return [f"{what} for {listed(names, 'and')}." for what, names in bearers.items()]
