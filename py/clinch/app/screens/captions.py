"""A fight's fixed words. The build hands them to the page, so that no View need carry them."""

CAPTIONS = {
    "acted": "acted",
    "acts": "acts",
    "add_modifier": "Add a modifier",
    "alternatives": "Alternatives",
    "assumed": "assumed",
    "back_to_die": "Back to the die",
    "back_to_roll": "Back to the roll",
    "by_hand": "by hand",
    "good_face": "succeeds",
    "modifier": "Modifier",
    "no_hold": "No hold",
    "on_assumed": "on assumed numbers",
    "rule": "The rule",
    "set_hold": "Set the hold by hand",
    "type_total": "Type a total",
    "actors": {"label": "Who acts", "lead": "Who"},
    "targets": {"label": "Target", "lead": "On"},
}
