"""The saved fights, the roster, the settings and the sets of house rules."""

import os
import zlib
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from clinch import limits
from clinch.app.catalogue import Catalogue, readable_head
from clinch.app.record_cache import Records
from clinch.engine.play.referee import Referee
from clinch.engine.play.timeline import Timeline
from clinch.errors import ClinchError, listed
from clinch.formats import store
from clinch.formats.house_sets import HouseSet
from clinch.formats.roster import RosterEntry, Settings
from clinch.formats.store import Head, LogWriter

T = TypeVar("T")


class SavedFight:
    """An encounter that is open, and what the app remembers about it."""

    def __init__(self, fight_id: str, head: Head, timeline: Timeline, *, stored: bool) -> None:
        self.id = fight_id
        self.head = head
        self.referee = Referee(timeline)
        self.writer = LogWriter(fight_id, timeline if stored else None)
        self.notices: tuple[str, ...] = ()

    def remember(self, **parts: object) -> None:
        self.head = self.head._replace(**parts)  # type: ignore[arg-type]


class Library:
    def __init__(self, records: Records) -> None:
        self.records = records
        self.rows = 0
        """How long the user has asked the list of fights to be."""
        self._open: dict[str, SavedFight] = {}
        self._catalogue = Catalogue({})

    @property
    def catalogue(self) -> Catalogue:
        if (records := self.records.under(store.HEADS)) != self._catalogue.records:
            self._catalogue = Catalogue(records)
        return self._catalogue

    def heads(self) -> Mapping[str, Head | None]:
        """By id, the most recent first. None stands for one that cannot be read."""
        return self.catalogue.heads

    def head(self, fight_id: str) -> Head:
        text = self.records.under(store.HEADS).get(store.HEADS + fight_id)
        if text is None:
            raise ClinchError("That fight is no longer on this device.")
        return store.read_record(Head, text)

    def set_head(self, fight_id: str, head: Head) -> None:
        key = store.HEADS + fight_id
        # A fight that is only looked at stays in the version in which it was stored.
        if (text := self.records.get(key)) is None or readable_head(text) != head:
            self.records.set(key, store.write_record(head._asdict()))
        if fight_id in self._open:
            self._open[fight_id].head = head

    def fight(self, fight_id: str) -> SavedFight:
        if fight_id not in self._open:
            head, log = self.head(fight_id), self.log(fight_id)
            fight = self._open[fight_id] = SavedFight(fight_id, head, log.timeline, stored=True)
            fight.notices = log.notices
            if log.damaged is not None:
                for key, text in log.damaged.items():
                    self.keep(key, text)
                    self.records.set(key, None)
                fight.remember(revision=head.revision + 1)
                self.save(fight)
        return self._open[fight_id]

    def if_open(self, fight_id: str) -> SavedFight | None:
        return self._open.get(fight_id)

    def log(self, fight_id: str) -> store.Log:
        """A fight's history, without opening the fight or changing any record."""
        if fight := self._open.get(fight_id):
            return store.Log(fight.referee.timeline, (), None)
        head = self.head(fight_id)
        return store.read_log(fight_id, head, self.records.under(store.log_prefix(fight_id)))

    def create(self, timeline: Timeline, **head: object) -> SavedFight:
        self.need_room_for(1)
        fight = SavedFight(_new_id(), Head(timeline.rules.game.id), timeline, stored=False)
        first = tuple(fighter.name for fighter in timeline.state.fighters[:1])
        place = self.latest() + 1
        fight.remember(**{"players": first, "opened": place, "created": place, **head})
        self.records.receive({store.log_prefix(fight.id): {}})
        self.save(fight)
        self._open[fight.id] = fight
        return fight

    def add(self, head: Head, log: Iterable[tuple[str, str]]) -> str:
        """Store a new fight without opening it. `log` is its records, by the ends of their keys."""
        fight_id, place, catalogue = _new_id(), self.latest() + 1, self.catalogue
        head = head._replace(opened=place, created=place)
        text = store.write_record(head._asdict())
        self.records.set(store.HEADS + fight_id, text)
        self.records.send(store.log_prefix(fight_id), log)
        catalogue.add(fight_id, head, text)
        return fight_id

    def release(self, fight_id: str) -> None:
        """Free the memory of a log that was read only to compare it."""
        if fight_id not in self._open:
            self.records.release(store.log_prefix(fight_id))

    def latest(self, apart_from: str = "") -> int:
        heads = self.heads().items()
        return next((head.opened for key, head in heads if head and key != apart_from), 0)

    def need_room_for(self, more: int) -> None:
        if len(self.records.under(store.HEADS)) + more > limits.FIGHTS:
            raise ClinchError(
                f"A device can keep {limits.FIGHTS:,} fights. Delete and erase some first."
            )

    def bring_forward(self, fight: SavedFight) -> None:
        if fight.head.opened <= (latest := self.latest(apart_from=fight.id)):
            fight.remember(opened=latest + 1)

    def save(self, fight: SavedFight) -> None:
        timeline = fight.referee.timeline
        for key, text in fight.writer.changes(timeline):
            self.records.set(key, text)
        fight.head = describing(fight.head, timeline)
        self.set_head(fight.id, fight.head)

    def erase(self, fight_id: str) -> None:
        for key in [*self.records.under(store.log_prefix(fight_id)), store.HEADS + fight_id]:
            self.records.set(key, None)
        self._open.pop(fight_id, None)

    def start_again_from_records(self) -> None:
        """After a fault, trust only what was stored before it."""
        self.records.roll_back()
        self._open.clear()

    @property
    def settings(self) -> Settings:
        return self._read(Settings, store.SETTINGS) or Settings()

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._write(Settings, store.SETTINGS, settings._asdict())

    def remember_rulings(self, fight: SavedFight, before: Any) -> None:
        """New fights start with whatever this table last chose."""
        now = fight.referee.state.rulings
        if now is not before:
            settings, rules = self.settings, fight.head.rules
            old, new = before.model_dump(mode="json"), now.model_dump(mode="json")
            chosen = _with_changes(settings.rulings.get(rules, {}), old, new)
            try:
                now.read(chosen)
            except ClinchError:  # Numbers from two fights can contradict each other.
                chosen = now.given()
            self.settings = settings._replace(rulings=settings.rulings | {rules: chosen})

    @property
    def roster(self) -> list[RosterEntry]:
        return self._read(list[RosterEntry], store.ROSTER) or []

    @roster.setter
    def roster(self, roster: list[RosterEntry]) -> None:
        self._write(list[RosterEntry], store.ROSTER, roster)

    def roster_of(self, game: str) -> list[RosterEntry]:
        return [saved for saved in self.roster if saved.rules == game]

    @property
    def house_sets(self) -> list[HouseSet]:
        return self._read(list[HouseSet], store.HOUSE_SETS) or []

    @house_sets.setter
    def house_sets(self, sets: list[HouseSet]) -> None:
        self._write(list[HouseSet], store.HOUSE_SETS, sets)

    def unreadable_table(self) -> dict[str, str]:
        """The table's records that cannot be read, and all that was set aside."""
        found = dict(self.records.under(store.KEPT))
        for shape, key in (
            (list[RosterEntry], store.ROSTER),
            (Settings, store.SETTINGS),
            (list[HouseSet], store.HOUSE_SETS),
        ):
            if (text := self.records.get(key)) is not None and self._read(shape, key) is None:
                found[key] = text
        return found

    def keep(self, key: str, text: str) -> None:
        """Set a record aside, once however often it comes."""
        name = key.removeprefix(store.KEPT).replace("/", ":")[:100]
        place = store.KEPT + name
        if place != key or self.records.get(place) not in (None, text):
            place = f"{store.KEPT}{name[:90]}:{zlib.crc32(text.encode()):08x}"
        self.records.set(place, text)

    def _read(self, shape: type[T], key: str) -> T | None:
        text = self.records.get(key)
        try:
            return None if text is None else store.read_record(shape, text)
        except ClinchError:
            return None

    def _write(self, shape: type[T], key: str, value: object) -> None:
        if (text := self.records.get(key)) is not None and self._read(shape, key) is None:
            self.keep(key, text)
        self.records.set(key, store.write_record(value))


def _new_id() -> str:
    return os.urandom(6).hex()


def describing(head: Head, timeline: Timeline) -> Head:
    return head._replace(
        cast=cast_of(timeline),
        round=timeline.state.round,
        forgotten=timeline.forgotten,
        steps=len(timeline.steps),
        done=timeline.done,
        taken=timeline.taken,
    )


def cast_of(timeline: Timeline) -> str:
    names = [fighter.name for fighter in timeline.state.fighters]
    cast = names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} others"]
    return listed(cast, "and") if cast else "Empty fight"


def _with_changes(kept: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Apply only the differences, cell by cell: another fight may have filled in other cells."""
    merged = {key: value for key, value in kept.items() if key in new or key not in old}
    for key, value in new.items():
        if value != old.get(key) and isinstance(value, dict):
            cells = kept.get(key)
            merged[key] = _with_changes(cells if isinstance(cells, dict) else {}, old[key], value)
        elif value != old.get(key):
            merged[key] = value
    return merged
