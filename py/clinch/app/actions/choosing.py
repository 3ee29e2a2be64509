"""Starting a move: picking who makes it, setting its options and confirming its numbers."""

from clinch.app.actions.playing import answer_automatically
from clinch.app.assumptions import guesses_behind
from clinch.app.context import Context, Values
from clinch.app.copy_names import unnumbered
from clinch.app.dialogs.guesses import guesses_dialog
from clinch.app.dialogs.options import OPTION, options_dialog
from clinch.app.focus import actor_and_target, likeliest_target
from clinch.app.widgets.forms import blaming, values_under
from clinch.engine.model.state import AnyState
from clinch.engine.play import overrides
from clinch.errors import ClinchError


def focus(context: Context, actor: str, target: str = "") -> None:
    fight = context.fight
    state = fight.referee.state
    actor = state.fighter(actor).name
    recent = actor_and_target(fight)[::-1]
    target = state.fighter(target).name if target else likeliest_target(fight, actor, recent)
    fight.remember(actor=actor, target=target, options={})


def set_options(context: Context, actor: str, move: str, target: str, options: Values) -> None:
    legality = context.fight.referee.legality_of(actor, move, target, options).enforce()
    chosen = {legality.move.id: legality.attempt.options.given()}
    context.fight.remember(options={**context.fight.head.options, **chosen})


def play(
    context: Context,
    actor: str,
    move: str,
    target: str = "",
    options: Values | None = None,
    allowed: bool = False,
    values: Values | None = None,
    prefix: str = OPTION,
) -> None:
    referee = context.referee_to_change()
    with blaming(prefix):
        chosen = {**(options or {}), **values_under(values or {}, prefix)}
        legality = referee.legality_of(actor, move, target, chosen).enforce(allowed=allowed)
    lacking = any(getattr(legality.attempt.options, key) is None for key in legality.move.requires)
    if (lacking and values is None) or guesses_behind(referee.state, legality):
        ask = options_dialog if lacking and values is None else guesses_dialog
        context.dialog = ask(referee, legality, allowed=allowed)
        return
    referee.play(legality, allowed=allowed)
    if not legality.move.outside:
        target = legality.attempt.target or actor_and_target(context.fight)[1]
        context.fight.remember(actor=legality.attempt.actor, target=target, options={})
    answer_automatically(context)


def edit_options(
    context: Context,
    actor: str,
    move: str,
    target: str,
    options: Values,
    allowed: bool = False,
    values: Values | None = None,
) -> None:
    referee = context.fight.referee
    with blaming(OPTION):
        chosen = {**options, **values_under(values or {}, OPTION)}
        legality = referee.legality_of(actor, move, target, chosen).enforce(allowed=allowed)
    if not legality.move.requires and not allowed:
        set_options(context, actor, move, target, chosen)
    context.dialog = options_dialog(referee, legality, allowed=allowed)


def confirm_numbers(
    context: Context,
    names: list[str],
    values: Values,
    actor: str,
    move: str,
    target: str,
    options: Values,
    allowed: bool,
) -> None:
    referee = context.referee_to_change()
    with context.by_hand("confirm") as scene:
        for index, name in enumerate(names):
            for copy in _with_copies(referee.state, name, apart_from=names):
                with blaming(f"{index}."):
                    overrides.edit(scene, copy, values_under(values, f"{index}."))
    try:
        play(context, actor, move, target, options, allowed, values={})
    except ClinchError as refusal:
        context.tell(f"The numbers are saved, but with them that move is not allowed. {refusal}")


def _with_copies(state: AnyState, name: str, apart_from: list[str]) -> list[str]:
    """The fighter and their numbered copies, so that five goblins are asked about once."""
    first = state.fighter(name)
    alike = (unnumbered(name), first.sheet, first.known)
    copies = (
        other.name
        for other in state.fighters
        if other.name not in apart_from
        and (unnumbered(other.name), other.sheet, other.known) == alike
    )
    return [first.name, *copies]
