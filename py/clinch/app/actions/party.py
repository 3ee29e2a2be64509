"""The party between fights: saving it, starting with it, and carrying its wounds on."""

from clinch.app.actions.opening import house_rules_settled
from clinch.app.context import Context, Values
from clinch.app.dialogs.adding import add_fighter, bring_in
from clinch.app.dialogs.fighter import apply_form
from clinch.app.dialogs.namesakes import save_to_roster
from clinch.app.dialogs.roster import roster
from clinch.app.new_fights import opening_scene
from clinch.engine.model.state import PARTY
from clinch.engine.play import carrying
from clinch.engine.play.timeline import Timeline
from clinch.engine.registry import rule_set
from clinch.errors import ClinchError
from clinch.formats.roster import RosterEntry


def to_roster(context: Context, name: str, values: Values) -> None:
    name = apply_form(context, name, values, accept_guesses=True)
    save_to_roster(context, [_as_saved(context.fight.referee.timeline, name)])


def save_party(context: Context) -> None:
    timeline = context.fight.referee.timeline
    names = [fighter.name for fighter in timeline.settled.fighters if fighter.side == PARTY]
    if not names:
        raise ClinchError("Nobody here is of the party. Choose a side on a fighter's card.")
    save_to_roster(context, [_as_saved(timeline, name) for name in names])


def _as_saved(timeline: Timeline, name: str) -> RosterEntry:
    fields = carrying.lasting_fields(timeline, name)
    return RosterEntry.of(timeline.rules, timeline.settled.fighter(name), fields)


def start_with_party(context: Context, game: str = "", changes: Values | None = None) -> None:
    """With no game, that of the fight on screen."""
    rules = rule_set(game or context.fight.head.rules)
    party = [saved for saved in context.library.roster_of(rules.game.id) if saved.side == PARTY]
    if not party:
        roster(context, rules.game.id)
        return
    again = {"do": "start_with_party", "game": rules.game.id}
    if not house_rules_settled(context, rules.game.id, changes, again):
        return
    scene = opening_scene(context, rules)
    for saved in party:
        bring_in(scene, saved, 1)
    players = tuple(fighter.name for fighter in scene.state.fighters)
    _meet_foes(context, Timeline(rules, scene.state), players)


def carry_party(context: Context, which: str) -> None:
    last = context.library.fight(which)
    timeline, notices = carrying.carry_party(last.referee.timeline)
    names = (fighter.name for fighter in timeline.state.fighters)
    _meet_foes(context, timeline, tuple(name for name in names if name in last.head.players))
    if notices:
        context.tell(" ".join(notices))


def _meet_foes(context: Context, timeline: Timeline, players: tuple[str, ...]) -> None:
    """The fight has only the party, so the next thing wanted is someone to meet."""
    context.show(context.library.create(timeline, players=players))
    add_fighter(context, title="Who does the party meet?")
