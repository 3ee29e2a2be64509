"""Saving to the roster, which replaces nobody without asking."""

from typing import Literal

from clinch import limits
from clinch.app.context import Context
from clinch.app.copy_names import numbered
from clinch.app.widgets.parts import button, text
from clinch.errors import ClinchError, listed
from clinch.formats.roster import RosterEntry
from clinch.text.numbers import counted
from clinch.text.parsing import plain

_MOST_NAMED = 5


def save_to_roster(
    context: Context,
    fighters: list[RosterEntry],
    namesakes: Literal["ask", "replace", "keep"] = "ask",
) -> None:
    """Of several with one name among `fighters`, the later ones are numbered."""
    fighters = [each.checked() for each in fighters]
    roster = {_key(each): each for each in context.library.roster}
    differing = [roster[_key(each)] for each in fighters if _differs(roster, each)]
    clashes = list({_key(each): each for each in differing}.values())
    if clashes and namesakes == "ask":
        _ask(context, fighters, clashes)
        return
    saved: dict[tuple[str, str], RosterEntry] = {}
    for each in fighters:
        name = each.name
        if _key(each) in saved or (namesakes == "keep" and _differs(roster, each)):
            everyone = (*roster.values(), *fighters, *saved.values())
            name = next(numbered(name, (e.name for e in everyone if e.rules == each.rules), 2))
        saved[each.rules, plain(name)] = each._replace(name=name)
    keep(context, list(saved.values()))
    names = _names(list(saved.values()))
    if clashes and namesakes == "replace":
        arguments = {"fighters": clashes, "namesakes": "replace"}
        undo = button("Undo", "save_to_roster", arguments)
        context.tell(f"Saved to your roster: {names}. Replaced: {_names(clashes)}.", undo)
    else:
        context.tell(f"Saved to your roster: {names}.")


def keep(context: Context, fighters: list[RosterEntry]) -> None:
    """Put fighters in the roster, each in place of any namesake in that game."""
    by_name = {_key(each): each for each in [*context.library.roster, *fighters]}
    if len(by_name) > limits.ROSTER:
        raise ClinchError(f"The roster can hold {limits.ROSTER} fighters. Forget some first.")
    context.library.roster = list(by_name.values())


def _ask(context: Context, fighters: list[RosterEntry], clashes: list[RosterEntry]) -> None:
    arguments = {"fighters": fighters}
    context.dialog = {
        "id": "namesakes",
        "title": "Already in your roster",
        "blocks": [
            text(f"Your roster has other numbers for {_names(clashes)}."),
            text("If you keep both, the new name gets a number.", "note"),
        ],
        "footer": [
            button("Replace", "save_to_roster", {**arguments, "namesakes": "replace"}, tone="main"),
            button("Keep both", "save_to_roster", {**arguments, "namesakes": "keep"}),
        ],
    }


def _differs(roster: dict[tuple[str, str], RosterEntry], saved: RosterEntry) -> bool:
    """A change of side alone loses no numbers, so it needs no question."""
    return roster.get(_key(saved), saved)._replace(side=saved.side) != saved


def _key(saved: RosterEntry) -> tuple[str, str]:
    return saved.rules, plain(saved.name)


def _names(fighters: list[RosterEntry]) -> str:
    if len(fighters) > _MOST_NAMED:
        return counted(len(fighters), "fighter")
    return listed((each.name for each in fighters), "and")
