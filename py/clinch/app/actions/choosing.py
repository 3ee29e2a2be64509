"""Starting a move: picking who makes it, setting its options and confirming its numbers."""

from clinch.app.actions.playing import answer_automatically, finish
from clinch.app.context import Context, Values
from clinch.app.copy_names import unnumbered
from clinch.app.dialogs.guesses import asking_about_guesses
from clinch.app.dialogs.more import Shown, more
from clinch.app.dialogs.options import OPTION, options_dialog
from clinch.app.focus import actor_and_target, usual_target
from clinch.app.sheet_form import take_typed, tell_implied
from clinch.app.widgets.forms import blaming, values_under
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.fields import Model
from clinch.engine.model.state import AnyState
from clinch.engine.play.commands import Command
from clinch.engine.play.prompts import Answer
from clinch.engine.play.resuming import same_question
from clinch.errors import ClinchError


def focus(context: Context, actor: str, target: str = "", opening: str = "") -> None:
    """`opening` is the option of one of the game's openings, to be switched on for every move."""
    fight = context.fight
    state = fight.referee.state
    actor = state.fighter(actor).name
    target = state.fighter(target).name if target else usual_target(fight, actor)
    rules, options = fight.referee.rules, {}
    if opening:
        if (actor, target, opening) not in (each[:3] for each in rules.openings(state)):
            raise ClinchError(f"That chance against {target} has passed.")
        options = {
            move.id: {opening: True} for move in rules.moves if opening in move.options.specs()
        }
    fight.remember(actor=actor, target=target, options=options)


def set_options(
    context: Context,
    actor: str,
    move: str,
    target: str,
    options: Values,
    shown: Shown | None = None,
) -> None:
    """With `shown`, the request came from More, which stays open."""
    legality = context.fight.referee.legality_of(actor, move, target, options).enforce()
    chosen = {legality.move.id: legality.attempt.options.given()}
    context.fight.remember(options={**context.fight.head.options, **chosen})
    if shown is not None:
        more(context, shown, still_open=True)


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
    given = legality.attempt.options.given()
    lacking = any(given.get(key) is None for key in legality.move.requires)
    if lacking and values is None:
        context.dialog = options_dialog(referee, legality, allowed=allowed)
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
    command: Command | None = None,
    answer: Answer | None = None,
    finishing: bool = False,
) -> None:
    """Take the numbers, then the `command` or the `answer` that was held back for them."""
    referee = context.referee_to_change()
    before, asked, taken = referee.timeline.settled, referee.pending, referee.timeline.taken
    implied = {}
    with context.by_hand("confirm") as scene:
        for index, name in enumerate(names):
            typed_in = values_under(values, f"{index}.")
            for copy in _with_copies(referee.rules, before, name, apart_from=names):
                with blaming(f"{index}."):
                    implied[name] = take_typed(scene, copy, typed_in, accepted=typed_in)
    for name, changes in implied.items():
        tell_implied(context, name, before.fighter(name), changes)
    now = referee.pending
    try:
        if command and command.verb == "move":
            _, actor, move, target, options, allowed = command
            play(context, actor, move, target, dict(options), allowed, values={})
        elif command:
            referee.start(command)
        elif answer and asked and now:
            with asking_about_guesses(context, finishing=finishing):
                if referee.timeline.taken == taken and same_question(now, asked, {}):
                    referee.answer(answer.kind, answer.value, automatic=answer.automatic)
                (finish if finishing else answer_automatically)(context)
            return
    except ClinchError as refusal:
        context.tell(f"The numbers are saved, but with them that is not allowed. {refusal}")
    answer_automatically(context)


def _with_copies(rules: AnyRules, state: AnyState, name: str, apart_from: list[str]) -> list[str]:
    """The fighter and their numbered copies, so that five goblins are asked about once."""
    first = state.fighter(name)
    alike = (unnumbered(name), first.known)
    copies = (
        other.name
        for other in state.fighters
        if other.name not in apart_from
        and (unnumbered(other.name), other.known) == alike
        and _same_but_for_health(rules, first.sheet, other.sheet)
    )
    return [first.name, *copies]


def _same_but_for_health(rules: AnyRules, one: Model, other: Model) -> bool:
    """A stat block often gives each of its creatures hit points of their own."""
    differing = sum(getattr(one, key) != getattr(other, key) for key in one.specs())
    return differing == (rules.health(one) != rules.health(other))
