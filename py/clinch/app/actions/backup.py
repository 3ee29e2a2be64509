"""Export and import. An import adds to what is here, and replaces nothing."""

from clinch import limits
from clinch.app.context import Context, Values
from clinch.app.copy_names import numbered
from clinch.app.dialogs import fights as fights_dialog
from clinch.app.library import Library
from clinch.app.uploads import uploaded
from clinch.app.widgets.forms import blaming
from clinch.errors import ClinchError
from clinch.formats import exports, saves, store
from clinch.formats.documents import compact
from clinch.formats.exports import Everything, NamedFight
from clinch.formats.fights import File, write_fight
from clinch.formats.roster import RosterEntry, Settings
from clinch.text.numbers import counted
from clinch.text.parsing import plain


def export(context: Context) -> None:
    library = context.library
    fights, unreadable = _everything_saved(library)
    unreadable |= library.unreadable_table()
    roster = [saved for saved in library.roster if _importable(saved)][: limits.ROSTER]
    settings = library.settings if _importable(library.settings) else Settings()
    for key, lacking in (
        (store.ROSTER, roster != library.roster),
        (store.SETTINGS, settings != library.settings),
    ):
        if lacking:
            unreadable[key] = library.records.under(store.TABLE)[key]
    everything = Everything(fights, roster, settings, unreadable)
    _offer(context, "clinch-export.json", exports.write_export(everything))


def export_fight(context: Context) -> None:
    _offer(context, "clinch-fight.json", saves.save_file(context.fight.referee.timeline))


def _offer(context: Context, name: str, file: File) -> None:
    context.download = {"name": name, "text": file.text}
    context.stay = True
    if not file.whole:
        context.tell("Every position is in the file, but the oldest steps did not fit.")


def _importable(record: RosterEntry | Settings) -> bool:
    """A record that an import would refuse is set aside, or it would spoil the whole file."""
    try:
        record.checked()
    except ClinchError:
        return False
    return True


def _everything_saved(library: Library) -> tuple[list[NamedFight], dict[str, str]]:
    """The fights that are not deleted, oldest first, and the records of unreadable ones."""
    ids = [key for key, head in library.heads().items() if not (head and head.deleted)]
    library.records.need(*map(store.log_prefix, ids))
    fights: list[NamedFight] = []
    unreadable: dict[str, str] = {}
    for fight_id in reversed(ids):
        try:
            fight = library.fight(fight_id)
        except ClinchError:
            key = store.HEADS + fight_id
            unreadable[key] = library.records.under(store.HEADS)[key]
            unreadable |= library.records.under(store.log_prefix(fight_id))
        else:
            fights.append(NamedFight(fight.head.name, fight.referee.timeline, fight.head.players))
    return fights, unreadable


def import_file(context: Context, values: Values) -> None:
    library = context.library
    present = {_identity(fight) for fight in _everything_saved(library)[0]}
    with blaming("", "file"):
        imported = exports.read_export(uploaded(values.get("file"), "file"))
        roster = _merged(library.roster, imported.roster)
    fresh = [fight for fight in imported.fights if _identity(fight) not in present]
    library.need_room_for(len(fresh))
    for name, timeline, players in fresh:
        library.create(timeline, name=name, **({"players": players} if players else {}))
    added = len(roster) - len(library.roster)
    library.roster = roster
    mine, theirs = library.settings, imported.settings
    automatic = mine.roll_for_game_master or theirs.roll_for_game_master
    library.settings = Settings(theirs.rulings | mine.rulings, automatic)
    for key, text in imported.unreadable.items():
        library.keep(key, text)
    fights_dialog.fights(context)
    known = len(imported.fights) - len(fresh)
    report = (
        f"Imported {counted(len(fresh), 'fight')} and {counted(added, 'roster fighter')}.",
        f"Already here: {counted(known, 'fight')}." if known else "",
        *imported.notices,
    )
    context.tell(" ".join(filter(None, report)))


def _identity(fight: NamedFight) -> tuple[str, str]:
    return fight.name, compact(write_fight(fight.timeline))


def _merged(mine: list[RosterEntry], theirs: list[RosterEntry]) -> list[RosterEntry]:
    """A different fighter under a name that is taken gets a number."""
    roster = list(mine)
    for saved in theirs:
        if saved in roster:
            continue
        if len(roster) >= limits.ROSTER:
            raise ClinchError(f"That would take the roster past its limit of {limits.ROSTER}.")
        names = [other.name for other in roster if other.rules == saved.rules]
        taken = plain(saved.name) in map(plain, names)
        roster.append(saved._replace(name=next(numbered(saved.name, names, 2))) if taken else saved)
    return roster
