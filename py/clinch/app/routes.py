"""Which function answers each request. Its signature is the request's schema.

A handler is `def name(context, **arguments) -> None`. Its module is imported on first use.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from pydantic import ConfigDict, validate_call

from clinch.errors import ClinchError, quoted

_HANDLERS = {
    "actions.opening": "start refresh go_home new sample open_fight open_link paste_link",
    "actions.choosing": "focus set_options edit_options play confirm_numbers",
    "actions.playing": "answer vary grant retake roll finish cancel undo redo pass_time",
    "actions.initiative": "roll_initiative",
    "actions.backup": "export export_fight import_file",
    "actions.advising": "advise",
    "actions.forecasting": "forecast",
    "dialogs.more": "more",
    "dialogs.target": "pick_target",
    "dialogs.outside": "outside",
    "dialogs.fighter": "edit_fighter save_fighter toggle remove_fighter calculator calculate "
    "pick_fighter",
    "dialogs.namesakes": "save_to_roster",
    "dialogs.effects": "effects add_ready_effect add_effect end_effect",
    "dialogs.other_action": "other_action",
    "dialogs.hold": "edit_hold save_hold",
    "dialogs.adding": "add_fighter add_new save_new add_saved add_several copy_fighter",
    "dialogs.roster": "roster edit_saved save_saved side_saved from_roster restore_saved",
    "actions.party": "to_roster save_party start_with_party carry_party",
    "dialogs.paste": "paste preview add_found",
    "dialogs.house_rules": "edit_rulings save_rulings",
    "dialogs.who_rolls": "edit_settings save_settings",
    "dialogs.turn_order": "turn_order type_totals save_totals order_off edit_sides save_sides",
    "dialogs.house_sets": "house_sets save_house_set share_house_set save_named_set keep_house_set "
    "name_house_set rename_house_set forget_house_set share_saved_set",
    "dialogs.adopting": "show_house_set play_house_set decline_house_set",
    "dialogs.rulebook": "rulebook",
    "dialogs.log": "log go_to",
    "dialogs.share": "share",
    "dialogs.card": "pick_card card share_card",
    "dialogs.fights": "fights name_fight save_fight_name delete_fight restore_fight erase_fight "
    "older_fights digest_fights",
}
_MODULES = {verb: module for module, verbs in _HANDLERS.items() for verb in verbs.split()}


@cache
def handler(verb: str) -> Callable[..., None]:
    if verb not in _MODULES:
        raise ClinchError(f"This release of Clinch has no action {quoted(verb)}. Reload the page.")
    function: Callable[..., None] = getattr(import_module(f"clinch.app.{_MODULES[verb]}"), verb)
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
