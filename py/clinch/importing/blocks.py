"""Running text: which labelled values belong to which creature."""

import re
from dataclasses import dataclass, field

from clinch.engine.authoring.vocabulary import NAME, Entry
from clinch.importing.lexicon import Lexicon
from clinch.importing.names import Title, find_title
from clinch.importing.scan import Scan, Stat

_LOOK_AHEAD = 30
_LOOSE = 400
_COUNT_AFTER = re.compile(r"[)\]] ?x ?(\d{1,4})\b", re.IGNORECASE)


@dataclass
class _Run:
    """Statistics with nothing between them that could start another creature."""

    title: Title | None
    after_blank: bool = False
    after_prose: bool = False
    stats: list[Stat] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)
    core: set[str] = field(default_factory=set)

    def add(self, stat: Stat) -> None:
        self.stats.append(stat)
        self.keys.add(stat.label.key)
        if stat.label.core and re.search(r"\d", stat.value):
            self.core.add(stat.label.key)

    @property
    def named(self) -> bool:
        return self.title is not None or NAME in self.keys

    @property
    def one_liner(self) -> bool:
        return self.title is not None and self.title.announced


def read_blocks(text: str, lexicon: Lexicon) -> list[Entry]:
    scan = Scan(text, lexicon)
    runs = _runs(scan)
    creatures: list[_Run] = []
    for index, run in enumerate(runs):
        if not creatures or _starts_creature(creatures[-1], runs[index : index + _LOOK_AHEAD]):
            creatures.append(_Run(run.title))
        elif not creatures[-1].named and not creatures[-1].core:
            creatures[-1].title = run.title
        for stat in run.stats:
            creatures[-1].add(stat)
    limits = [creature.stats[0].start for creature in creatures[1:]] + [len(text)]
    floors = [0] + [creature.stats[-1].end for creature in creatures]
    return [
        _entry(creature, text, floor, limit)
        for creature, floor, limit in zip(creatures, floors, limits, strict=False)
        if _is_fighter(creature, lexicon)
    ]


def _runs(scan: Scan) -> list[_Run]:
    runs: list[_Run] = []
    end = 0
    for stat in scan.stats:
        gap, end = scan.text[end : stat.start], stat.end
        worded = re.search(r"[^\W_]", gap) is not None
        title = None
        if worded and (not runs or re.search(r"[\n:(.\[]|- *\Z", gap[-_LOOSE:])):
            vocabulary = scan.lexicon.vocabulary
            title = find_title(gap, vocabulary, starts_line=not runs, core=stat.label.core)
        key = stat.label.key
        if not runs or title or "\n\n" in gap or key == NAME or key in runs[-1].keys:
            blank = "\n\n" in gap
            runs.append(_Run(title, after_blank=blank, after_prose=worded and blank))
        runs[-1].add(stat)
    return runs


def _starts_creature(current: _Run, runs: list[_Run]) -> bool:
    run = runs[0]
    if NAME in run.keys:
        return NAME in current.keys or bool(current.core and (current.named or run.after_blank))
    if not current.core:
        # What looks like a title here may be the end of a value that wrapped.
        begun = len(current.stats) > 1 or not run.after_blank
        settled = NAME in current.keys or (current.named and begun)
        return run.named and (not settled or bool(run.keys & current.keys) or _whole(run))
    ahead = _ahead(runs)
    again = ahead & current.core
    if run.title is None:
        repeats = bool(run.keys & current.keys) and len(again) >= min(2, len(current.core))
        return (repeats and len(ahead) > 1) or (current.one_liner and run.after_prose)
    if current.one_liner and (run.after_prose or (run.one_liner and ahead)):
        return True
    same_start = run.stats[0].label.key == current.stats[0].label.key and not run.title.inline
    return same_start or (bool(again) and len(ahead) > 1)


def _whole(run: _Run) -> bool:
    return run.one_liner and len(run.core) > 2


def _ahead(runs: list[_Run]) -> set[str]:
    """The core figures that a creature would have if it began with the first of these runs."""
    core = set(runs[0].core)
    for run in runs[1:]:
        if run.named or run.core & core:
            break
        core |= run.core
    return core


def _is_fighter(creature: _Run, lexicon: Lexicon) -> bool:
    if len(creature.core) > 1 or lexicon.vocabulary.anchor in creature.core:
        return True
    title = creature.title
    introduced = NAME in creature.keys or bool(title and title.announced and not title.note)
    return bool(creature.core) and introduced


def _entry(creature: _Run, text: str, floor: int, limit: int) -> Entry:
    """`floor` and `limit` are where its neighbours' statistics end and begin."""
    entry = Entry()
    stats, title = creature.stats, creature.title
    loose = []
    if title and NAME not in creature.keys:
        entry.name, entry.count = title.name, title.count
        entry.notes += [title.note] if title.note else []
        loose.append(title.description)
    for stat, following in zip(stats, [*stats[1:], None], strict=True):
        entry.put(stat.label.key, stat.value)
        stop = following.start if following else limit
        gap = text[stat.end : min(stop, stat.end + _LOOSE)]
        loose.append(gap if following else _tail(gap, shared=stop < len(text)))
    if after := _COUNT_AFTER.match(text, stats[-1].end):
        entry.count = int(after[1])
    entry.loose = "; ".join(piece for piece in loose if piece.strip(" \n\t;,.|"))
    start = stats[0].start
    lead = text[max(floor, start - _LOOSE) : start].rpartition("\n\n")[2]
    entry.text = f"{lead}{text[start : stats[-1].end]} {loose[-1]}"
    return entry


def _tail(gap: str, *, shared: bool) -> str:
    """What follows the last value and is still about this creature."""
    if gap.startswith((")", "]")):
        return ""
    lines = gap.split("\n\n")[0].split("\n")
    if shared and "\n\n" not in gap:
        # The text ends in the next creature's title.
        return lines[0] if len(lines) > 1 else gap.rpartition(". ")[0]
    return " ".join(lines)
