"""The browser's store: text records by key, laid out so that a tap writes only what it changed.

head/<id>            a fight's name and its place in the log
log/<id>/checkpoint  the state before its first step
log/<id>/<n>         step n
table/roster, table/settings, table/house_sets
kept/<key>           a record that could not be read, set aside
cache/digests        what tells fights apart whose heads are alike
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from clinch import limits
from clinch.engine.model.fold import events_for
from clinch.engine.play.timeline import Step, Timeline
from clinch.errors import ClinchError
from clinch.formats import documents, progress, versions
from clinch.formats.details import Details
from clinch.formats.fights import DamagedStepError, FightRecord, Opened, read_history
from clinch.formats.steps import write_events, write_step
from clinch.text.parsing import clean_name

T = TypeVar("T")

HEADS, TABLE, KEPT = "head/", "table/", "kept/"
ROSTER, SETTINGS = TABLE + "roster", TABLE + "settings"
HOUSE_SETS = TABLE + "house_sets"
CACHE = "cache/"
DIGESTS = CACHE + "digests"
CHECKPOINT = "checkpoint"


class Head(NamedTuple):
    """All that the list of fights needs, without reading any log."""

    rules: str
    name: str = ""
    """The name that the user gave the fight. Without one, `cast` is shown."""
    cast: str = ""
    round: int = 1
    opened: int = 0
    """Higher is more recent."""
    deleted: bool = False
    origin: str = ""
    """The checksum of the link that it came from."""
    revision: int = 0
    forgotten: int = 0
    steps: int = 0
    done: int = 0
    taken: int | None = None
    actor: str = ""
    target: str = ""
    options: Mapping[str, Mapping[str, Any]] = {}
    """By move: the options switched on for the next one."""
    players: tuple[str, ...] = ()
    """The fighters whose dice the game master does not roll."""
    created: int = 0
    """What `opened` was at first. It orders fights of one title."""
    imported: bool = False
    aims: Mapping[str, tuple[str, bool]] = {}
    """By fighter: the goal that was picked for advice, and whether the fighter was held then."""

    @property
    def details(self) -> Details:
        return Details(*(getattr(self, part) for part in Details._fields))

    @property
    def title(self) -> str:
        return self.name or self.cast


def log_prefix(fight_id: str) -> str:
    return f"log/{fight_id}/"


def checkpoint_key(fight_id: str) -> str:
    return log_prefix(fight_id) + CHECKPOINT


def write_record(value: object) -> str:
    return documents.compact({"version": versions.STORE, "value": value})


def read_record(shape: type[T], text: str) -> T:
    record = documents.parse(text, "save")
    version = record.get("version") if isinstance(record, dict) else None
    if isinstance(version, int) and version > versions.STORE:
        raise documents.newer("save")
    if not versions.is_known(version, versions.STORE):
        raise ClinchError("That save is damaged.")
    try:
        value = documents.shaped(shape, record.get("value"))
        documents.inspect(value)
        if isinstance(value, Head) and value.name:
            clean_name(value.name)
    except ClinchError as cause:
        raise documents.impossible("save", cause) from None
    return value


class Log(NamedTuple):
    timeline: Timeline
    notices: tuple[str, ...]
    damaged: dict[str, str] | None
    """If a step is damaged or missing: its record and those after it, which are left out."""


def read_log(fight_id: str, head: Head, records: Mapping[str, str]) -> Log:
    """The fight as far as its steps can be read."""
    if checkpoint_key(fight_id) not in records:
        raise ClinchError("Part of that save is missing.")
    checkpoint = documents.parse(records[checkpoint_key(fight_id)], "save")
    numbers = range(head.forgotten, head.forgotten + min(head.steps, limits.STEPS + 2))
    keys = [f"{log_prefix(fight_id)}{number}" for number in numbers]
    steps = [_parsed(records.get(key, "")) for key in keys]
    parts = (head.rules, checkpoint, steps, head.done, head.taken, head.forgotten)
    try:
        record = documents.shaped(FightRecord, parts)
        try:
            opened = read_history(record)
        except DamagedStepError as damage:
            opened = _before_damage(record, damage.sound)
            left_out = {key: records[key] for key in keys[damage.sound :] if key in records}
            return Log(opened.timeline, opened.notices, left_out)
    except ClinchError as cause:
        raise documents.impossible("save", cause) from None
    return Log(opened.timeline, opened.notices, None)


def _parsed(text: str) -> Any:
    """None, which is no step, if it is not JSON."""
    try:
        return documents.parse(text, "save")
    except ClinchError:
        return None


def _before_damage(record: FightRecord, sound: int) -> Opened:
    record = record._replace(steps=record.steps[:sound])
    if record.done < sound or (record.done == sound and record.taken is None):
        notice = "A step that you had undone is damaged, so Redo stops before it."
    else:
        record = record._replace(done=sound, taken=None)
        notice = "A saved step is damaged, so this fight is back where it stood before that step."
    opened = read_history(record)
    kept = "What is left of the later steps is kept, and goes into an export."
    return opened._replace(notices=(notice, kept, *opened.notices))


class LogWriter:
    """Works out which records of a log to write. Only the oldest and newest ever change."""

    def __init__(self, fight_id: str, stored: Timeline | None) -> None:
        self._prefix = log_prefix(fight_id)
        self._first = stored.forgotten if stored else None
        self._steps: dict[int, Step] = (
            dict(enumerate(stored.steps, stored.forgotten)) if stored else {}
        )

    def changes(self, timeline: Timeline) -> Iterator[tuple[str, str | None]]:
        """Each key to write, with its text, or with None to delete it."""
        first, end = timeline.forgotten, timeline.forgotten + len(timeline.steps)
        if first != self._first:
            checkpoint = write_events(events_for(timeline.states[0]))
            yield self._prefix + CHECKPOINT, documents.compact(checkpoint)
            yield from self._dropped(range(self._first or 0, first) if self._steps else range(0))
            self._first = first
        last_stored = next(reversed(self._steps), end - 1)
        yield from self._dropped(range(end, last_stored + 1))
        start = end
        while start > first and self._steps.get(start - 1) is not timeline.steps[start - 1 - first]:
            start -= 1
        for index in progress.within(range(start, end)):
            self._steps[index] = step = timeline.steps[index - first]
            yield f"{self._prefix}{index}", documents.compact(write_step(step))

    def _dropped(self, indexes: range) -> Iterator[tuple[str, None]]:
        for index in indexes:
            if self._steps.pop(index, None):
                yield f"{self._prefix}{index}", None
