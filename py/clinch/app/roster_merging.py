"""Adding a backup's roster to this one, so that a second import of it adds nobody."""

from contextlib import suppress
from typing import NamedTuple

from clinch import limits
from clinch.app.copy_names import numbered
from clinch.errors import ClinchError
from clinch.formats.roster import RosterEntry
from clinch.text.parsing import plain


class Merged(NamedTuple):
    roster: list[RosterEntry]
    renamed: list[tuple[str, str]]
    """The name in the backup and the name here, of each who met a different namesake."""


def merged(mine: list[RosterEntry], theirs: list[RosterEntry]) -> Merged:
    roster, renamed = list(mine), []
    here = {_key(entry): entry for entry in mine}
    absent = [each for each in theirs if not _same_numbers(here.get(_key(each)), each)]
    matched = set(map(_key, theirs)) - set(map(_key, absent))
    spare = {key: entry for key, entry in here.items() if key not in matched}
    for saved in absent:
        if _key(saved) not in here:
            added = saved
        elif twin := next((key for key, old in spare.items() if _is_copy(old, saved)), None):
            del spare[twin]
            continue
        else:
            names = [other.name for other in (*roster, *theirs) if other.rules == saved.rules]
            added = saved._replace(name=next(numbered(saved.name, names, 2)))
            renamed.append((saved.name, added.name))
        if len(roster) >= limits.ROSTER:
            raise ClinchError(f"That would take the roster past its limit of {limits.ROSTER}.")
        roster.append(added)
        here[_key(added)] = added
    return Merged(roster, renamed)


def _key(entry: RosterEntry) -> tuple[str, str]:
    return entry.rules, plain(entry.name)


def _is_copy(old: RosterEntry, saved: RosterEntry) -> bool:
    """Whether an earlier import could have made `old` by numbering `saved`."""
    number = old.name.rpartition(" ")[2]
    if old.rules != saved.rules or not number.isdecimal():
        return False
    name = next(numbered(saved.name, (), int(number)))
    return plain(name) == plain(old.name) and _same_numbers(old, saved)


def _same_numbers(old: RosterEntry | None, saved: RosterEntry) -> bool:
    if not old:
        return False
    with suppress(ClinchError):
        old = old.checked()
    return old.fields == saved.fields and set(old.guessed) == set(saved.guessed)
