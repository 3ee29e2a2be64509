"""Which function answers each request. Its signature is the request's schema.

A handler is `def name(desk, **arguments) -> None`. Its module is imported on first use.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from pydantic import ConfigDict, validate_call

from clinch.errors import ClinchError, quoted

_HANDLERS = {
    "opening": "start refresh go_home new sample open_fight open_link paste_link",
    "playing": "focus set_options play answer vary roll finish cancel undo redo pass_time",
    "numbers_sheet": "confirm_numbers",
    "options_sheet": "edit_options",
    "outside_sheet": "outside",
    "fighter_sheet": "edit_fighter save_fighter toggle remove_fighter calculator calculate",
    "hold_sheet": "edit_hold save_hold",
    "roster_sheet": "add_sheet add_new add_saved copy_fighter to_roster from_roster restore_saved",
    "paste_sheet": "paste preview add_found",
    "rulings_sheet": "edit_rulings save_rulings preset edit_settings save_settings",
    "rulebook_sheet": "rulebook",
    "log_sheet": "log",
    "sharing": "share",
    "card_sheet": "pick_card card share_card",
    "fights_sheet": "fights name_fight save_fight_name delete_fight restore_fight erase_fight",
    "backup": "export export_fight import_file",
    "forecasting": "forecast",
}
_MODULES = {verb: module for module, verbs in _HANDLERS.items() for verb in verbs.split()}


@cache
def handler(verb: str) -> Callable[..., None]:
    if verb not in _MODULES:
        raise ClinchError(f"This release of Clinch has no action {quoted(verb)}. Reload the page.")
    function = getattr(import_module(f"clinch.app.{_MODULES[verb]}"), verb)
    checked: Callable[..., None] = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(
        function
    )
    return checked
