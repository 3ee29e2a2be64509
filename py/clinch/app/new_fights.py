"""A new fight, under the house rules that the table last chose."""

from clinch.app.context import Context
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.authoring.scene import AnyScene, Scene
from clinch.engine.play import overrides
from clinch.engine.play.referee import Referee
from clinch.engine.play.timeline import Timeline
from clinch.engine.registry import rule_set
from clinch.errors import ClinchError


def start_ready_fight(context: Context, game: str, names: tuple[str, str] | None = None) -> None:
    scene = opening_scene(context, rule_set(game))
    ready = scene.rules.game.names
    for given, usual, fields in zip(names or ready, ready, scene.rules.starters, strict=True):
        overrides.add(scene, given.strip() or usual, fields, guessed=tuple(fields))
    context.show(context.library.create(Timeline(scene.rules, scene.state)))


def opening_scene(context: Context, rules: AnyRules) -> AnyScene:
    try:
        referee = Referee.new(rules, context.library.settings.rulings.get(rules.game.id, {}))
    except ClinchError:
        context.tell("The table's saved rulings could not be read, so this fight has the defaults.")
        referee = Referee.new(rules, {})
    return Scene(rules, referee.state)
