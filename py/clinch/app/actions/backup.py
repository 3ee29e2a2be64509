"""Export and import. An import adds to what is here, and replaces nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from clinch import limits
from clinch.app import arrivals, house_shelf, look_alikes
from clinch.app.context import Context, Values
from clinch.app.dialogs import fights as fights_dialog
from clinch.app.imported_fights import Imported, Search
from clinch.app.library import Library
from clinch.app.record_cache import UnreachableError
from clinch.app.roster_merging import merged
from clinch.app.uploads import uploaded
from clinch.app.widgets.forms import blaming
from clinch.engine.registry import rule_set
from clinch.errors import ClinchError
from clinch.formats import exports, progress, saves, store
from clinch.formats.exports import Everything
from clinch.formats.fights import Fight
from clinch.formats.fitting import File
from clinch.formats.roster import RosterEntry, Settings
from clinch.text.numbers import counted

_MOST_RENAMINGS_NAMED = 3


class _Saved(NamedTuple):
    fights: list[Fight]
    """Those that are not deleted, oldest first."""
    unreadable: dict[str, str]
    damaged: int
    unreachable: int


def export(context: Context) -> None:
    library = context.library
    saved = _everything_saved(library)
    unreadable = saved.unreadable | library.unreadable_table()
    roster = [entry for entry in library.roster if _importable(entry)][: limits.ROSTER]
    settings = library.settings if _importable(library.settings) else Settings()
    sets = house_shelf.playable(library)[: limits.HOUSE_SETS]
    for key, lacking in (
        (store.ROSTER, roster != library.roster),
        (store.SETTINGS, settings != library.settings),
        (store.HOUSE_SETS, len(sets) != len(library.house_sets)),
    ):
        if lacking:
            unreadable[key] = library.records.under(store.TABLE)[key]
    file = exports.write_export(
        Everything(saved.fights, roster, settings, unreadable, house_sets=sets)
    )
    _offer(context, "clinch-export.json", file, *_shortfalls(library, saved))


def export_fight(context: Context) -> None:
    fight = Fight(context.fight.referee.timeline, context.fight.head.details)
    _offer(context, "clinch-fight.json", saves.save_file(fight))


def _offer(context: Context, name: str, file: File, *shortfalls: str) -> None:
    context.download = {"name": name, "text": file.text}
    context.stay = True
    if not file.whole:
        shortfalls = (*shortfalls, "The oldest steps did not fit, but each position is whole.")
    if shortfalls:
        context.warn(" ".join(shortfalls))


def _shortfalls(library: Library, saved: _Saved) -> Iterator[str]:
    if saved.unreachable:
        yield (
            f"This file lacks {counted(saved.unreachable, 'fight')}, because the browser's storage "
            "cannot be reached. Keep it, then reload the page and export again."
        )
    elif library.records.blind:
        yield (
            "The browser's storage cannot be reached, so this file has only "
            "what you have done since the page was opened."
        )
    if saved.damaged:
        yield (
            f"Clinch could not read all of {counted(saved.damaged, 'fight')}. "
            "What could not be read is in the file unchanged."
        )


def _importable(record: RosterEntry | Settings) -> bool:
    """A record that an import would refuse is set aside, or it would spoil the whole file."""
    try:
        record.checked()
    except ClinchError:
        return False
    return True


def _everything_saved(library: Library) -> _Saved:
    ids = [key for key, head in library.heads().items() if not (head and head.deleted)]
    library.records.need(*map(store.log_prefix, ids))
    fights: list[Fight] = []
    unreadable: dict[str, str] = {}
    damaged = unreachable = 0
    for fight_id in progress.stage("Gathering the fights", ids[::-1]):
        try:
            records = library.records.under(store.log_prefix(fight_id))
            log = library.log(fight_id)
        except UnreachableError:
            unreachable += 1
        except ClinchError:
            key = store.HEADS + fight_id
            unreadable |= {key: library.records.under(store.HEADS)[key], **records}
            damaged += 1
        else:
            fights.append(Fight(log.timeline, library.head(fight_id).details))
            unreadable |= log.damaged or {}
            damaged += log.damaged is not None
    return _Saved(fights, unreadable, damaged, unreachable)


def import_file(context: Context, values: Values) -> None:
    library = context.library
    with blaming("", "file"):
        imported, fights = _read_once(context, values.get("file"))
        roster, renamed = merged(library.roster, imported.roster)
        sets, numbered = house_shelf.merged(library.house_sets, list(imported.house_sets))
    if "search" not in context.memo:
        context.memo["search"] = Search(library, fights)
    fresh: list[Imported] = context.memo["search"].not_yet_here(library)
    library.need_room_for(len(fresh))
    look_alikes.load_digests_for(library, len(fresh))
    added, known = len(roster) - len(library.roster), len(fights) - len(fresh)
    if added:
        library.roster = roster
    if new_sets := len(sets) - len(library.house_sets):
        library.house_sets = sets
    of_settings = _take_settings(library, imported.settings)
    automatic = library.settings.roll_for_game_master
    stored = {
        library.add(fight.head_here(automatic=automatic), fight.log()): fight.digest
        for fight in progress.stage("Adding the fights", fresh)
    }
    look_alikes.digest_imported(library, stored)
    for key, text in imported.unreadable.items():
        library.keep(key, text)
    library.rows = 0
    fights_dialog.fights(context)
    unsaid = any(arrivals.nobody_to_roll_for(fight.details, automatic=automatic) for fight in fresh)
    report = (
        f"Imported {counted(len(fresh), 'fight')} and {counted(added, 'roster fighter')}.",
        f"Already here: {counted(known, 'fight')}." if known else "",
        *_renamings(renamed),
        f"Added {counted(new_sets, 'set')} of house rules." if new_sets else "",
        "A set whose name was taken has a number after it." if numbered else "",
        *of_settings,
        "The file does not say who the players are, so Clinch rolls for nobody in it until you "
        "choose under Who rolls."
        if unsaid
        else "",
        *imported.notices,
    )
    context.tell(" ".join(filter(None, report)))


def _read_once(context: Context, upload: object) -> tuple[Everything, list[Imported]]:
    """The request comes again if it needs stored fights to compare with."""
    memo = context.memo
    if "fights" not in memo or memo["upload"] != upload:
        fights: list[Imported] = []
        data = uploaded(upload, "file", memo.get("attachment"))
        table = exports.read_export(data, lambda fight: fights.append(Imported.of(fight)))
        memo.update(upload=upload, table=table, fights=fights)
        memo.pop("search", None)
    return memo["table"], memo["fights"]


def _renamings(renamed: list[tuple[str, str]]) -> list[str]:
    if len(renamed) > _MOST_RENAMINGS_NAMED:
        return [f"{len(renamed)} roster fighters were numbered, because their names were taken."]
    return [f"The roster has another {old}, so the file's is now {new}." for old, new in renamed]


def _take_settings(library: Library, theirs: Settings) -> list[str]:
    """What the table has chosen here stands. Returns what the user should know."""
    mine, said = library.settings, []
    for rules, switches in theirs.rulings.items():
        game = rule_set(rules).game.title
        if switches and rules not in mine.rulings:
            said.append(f"New {game} fights will start with the file's rulings.")
        elif switches and switches != mine.rulings[rules]:
            said.append(f"Your own {game} rulings are kept, not the file's.")
    settings = mine._replace(rulings=theirs.rulings | mine.rulings)
    unused = library.records.get(store.SETTINGS) is None and not library.records.under(store.HEADS)
    if theirs.roll_for_game_master and not mine.roll_for_game_master:
        if unused:
            settings = settings._replace(roll_for_game_master=True)
            said.append("“Roll the game master's side for me” is now on, as in the file.")
        else:
            said.append("“Roll the game master's side for me” is on in the file, but stays off.")
    if mine.advice and not theirs.advice:
        if unused:
            settings = settings._replace(advice=False)
            said.append("Advice is now off, as in the file.")
        else:
            said.append("Advice is off in the file, but stays on.")
    if settings != mine:
        library.settings = settings
    return said
