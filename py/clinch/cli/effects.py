"""The `effect` command of `clinch play`."""

from clinch.cli import files
from clinch.cli.session import Session
from clinch.cli.terminal import say, say_table
from clinch.cli.words import Words
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import FOES, PARTY, AnyState
from clinch.engine.play import effects
from clinch.errors import ClinchError
from clinch.text.parsing import one_of, plain
from clinch.wording.status import effect_parts


def effect(session: Session, words: Words) -> None:
    referee = files.referee_of(session.fight)
    if not words:
        _show_choices(referee.rules)
        return
    names = _bearers(referee.state, words)
    ending = len(words.left) > 1 and plain(words.left[-1]) == "off"
    if ending and not any("=" in word for word in words.left):
        label = words.rest("a name").rpartition(" ")[0]
        bearers = [name for name in names if effects.labels_like(referee.state, name, label)]
        with referee.by_hand("end_effect") as scene:
            effects.remove(scene, bearers or names, label)
        return
    label, typed = words.new_name(), words.settings()
    parts = {one_of(key, ("value", "on", "rounds"), "setting"): each for key, each in typed.items()}
    with referee.by_hand("effect") as scene:
        if not parts and (ready := effects.ready_made(referee.rules, label)):
            effects.renew(scene, names, ready)
        else:
            effects.add(scene, names, effects.read_effect(referee.rules, label, **parts))


def _bearers(state: AnyState, words: Words) -> list[str]:
    """One fighter, a side, or several of these with commas between."""
    everyone = [fighter.name for fighter in state.fighters]
    names: list[str] = []
    while True:
        words.part_commas(everyone)
        names += _named(state, words, everyone)
        if not words.one_of([","]):
            return list(dict.fromkeys(names))


def _named(state: AnyState, words: Words, everyone: list[str]) -> list[str]:
    who = words.one_of([*everyone, PARTY, FOES]) or words.fighter(everyone)
    if who in everyone:
        return [who]
    if members := effects.living(state, who):
        return members
    raise ClinchError(f"Nobody alive is with the {who}.")


def _show_choices(rules: AnyRules) -> None:
    say("Ready-made effects")
    say_table([(each.label, effect_parts(rules, each)) for each in rules.ready_effects])
    say("What an effect can be on")
    say_table(list(rules.scopes.items()))
