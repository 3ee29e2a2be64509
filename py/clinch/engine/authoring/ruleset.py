"""Everything that the engine and the app need from a game."""

# The default hooks do nothing, and so ignore their arguments.
# ruff: noqa: ARG002

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from clinch.engine.authoring.clauses import MUTUAL_HOLDS, SHARED, Book, Chapter, Clause, Reference
from clinch.engine.authoring.questions import Resolution, nothing
from clinch.engine.model.state import DEAD, UNCONSCIOUS, Effect, Hold, R, S, State, Wounds

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence

    from clinch.engine.authoring.initiative import Initiative
    from clinch.engine.authoring.moves import Attempt, Move
    from clinch.engine.authoring.scene import Scene
    from clinch.engine.model.fields import Model

Fields = dict[str, Any]


class Game(NamedTuple):
    id: str
    title: str
    blurb: str
    """Whose rules these are, in a line or two of the home screen."""
    names: tuple[str, str]
    """The two fighters who are ready at the start."""
    package: str
    """Its module `ruleset` holds `RULES`."""


class Level(NamedTuple):
    id: str
    label: str
    sentence: str
    """Such as "{holder} has {held} in a *lock*." The app stresses the starred words."""
    holding: str = "holds {held}"
    """On the holder's tile."""
    held: str = ""
    """On the tile of the one held, if the starred words alone will not do."""


class Condition(NamedTuple):
    """`begins` and `ends` are the log's sentences, with `{name}` for the fighter."""

    id: str
    label: str
    begins: str
    ends: str


DOWN_CONDITIONS = (
    Condition(UNCONSCIOUS, "Unconscious", "{name} falls unconscious.", "{name} wakes."),
    Condition(DEAD, "Dead", "{name} is dead.", "{name} is alive after all."),
)


class Counter(NamedTuple):
    """A fighter's mark that the game master can set by hand."""

    key: str
    label: str
    most: int
    most_ruling: str = ""
    """The number of the rulings that takes the place of `most`, if one does."""


class Ability(NamedTuple):
    label: str
    value: int
    penalty: int
    """How much of the value comes from the grapple and from effects."""
    source: int | None = None
    """The penalty by the source's numbers, if the table's make it differ."""

    @property
    def as_printed(self) -> int:
        """The value by the source's numbers."""
        return self.value if self.source is None else self.value - self.penalty + self.source


class Clock(NamedTuple):
    title: str
    detail: str
    left: int
    """How many rounds must start before it is due."""
    period: int


class Opening(NamedTuple):
    """A passing chance to make moves with an option on, such as a counterattack."""

    actor: str
    target: str
    option: str
    label: str
    detail: str


class Calculator(NamedTuple):
    """Works out some of a fighter's fields from other facts."""

    label: str
    inputs: type[Model]
    compute: Callable[[Any, Any], Fields]
    """Takes the fighter and the inputs."""


class Sample(NamedTuple):
    """A fight that is already under way."""

    title: str
    fighters: Mapping[str, Fields]
    holds: tuple[Hold, ...]
    party: tuple[str, ...] = ()
    """Who is of the party, besides the first fighter."""


class RuleSet(Generic[S, R]):
    """A game subclasses this. It must set each attribute that has no default."""

    game: Game
    sheet: type[S]
    rulings: type[R]
    levels: tuple[Level, ...]
    """Loosest first."""
    moves: tuple[Move[S, R], ...]
    """The most often wanted first."""
    book: Book
    starters: tuple[Fields, Fields]
    """Plausible numbers for the two fighters that `game.names` names."""
    sample: Sample

    conditions: tuple[Condition, ...] = DOWN_CONDITIONS
    counters: tuple[Counter, ...] = ()
    lasting_marks: tuple[str, ...] = ()
    lasting_conditions: tuple[str, ...] = (UNCONSCIOUS,)
    """The marks and conditions that a fighter takes into the party's next fight."""
    lasting_while_down: tuple[str, ...] = ()
    """Further conditions, which only a fighter who is up can be rid of."""
    calculators: tuple[Calculator, ...] = ()
    presets: Mapping[str, Fields] = {}
    """Rulings by name. Switches that a preset leaves out take their defaults."""
    edition_switch = ""
    """The switch, if any, whose values name the game's editions. The app keeps it in sight."""
    opponents: Mapping[str, Fields] = {}
    scopes: Mapping[str, str] = {}
    """What an effect can be on, each with words that can follow "+1 on"."""
    ready_effects: tuple[Effect, ...] = ()
    table_clauses: tuple[Clause, ...] = ()
    """Rules that games share, in this game's words."""
    initiative: Initiative[S, R] | None = None
    """Without one, the table can still set totals, and the highest goes first."""
    health_unit = "hp"
    has_temporary_damage = False
    real_word = "real"
    temporary_word = "temporary"
    """The game's words for the two kinds of damage."""
    temporary_apart = False
    """Temporary damage is counted beside the hit points, and takes none of them."""
    heals_from_zero = False
    """Damage past the last hit point may kill, but healing need not make it up."""
    hits_loosen_holds = True
    """If so, damage dealt to a holder by hand comes with a reminder that it is no hit."""
    asks_ahead = False
    """A fighter's first move confirms the guesses of all their moves, not just its own."""
    mutual_holds = False
    """Two fighters may each hold the other. Otherwise a new hold turns the old one round."""
    down_clause = "table.down"
    paper_clause: str | None = None
    """Notes under it lead the result, since the table must write them down or move a figure."""
    flight_clause: str | None = None
    """So does a note under it that follows the end of a hold: it says how far a body flies."""

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        holds = (MUTUAL_HOLDS,) if self.mutual_holds else ()
        by_id = {clause.id: clause for clause in (*SHARED.clauses, *holds, *self.table_clauses)}
        shared = SHARED._replace(clauses=tuple(by_id.values()))
        return (*self.book.chapters, shared)

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        return {clause.id: clause for chapter in self.chapters for clause in chapter.clauses}

    @cached_property
    def clause_under(self) -> Callable[[str, R], Clause]:
        """A clause, by its id, as a table with these rulings plays it. `clauses` are templates."""
        return lru_cache(512)(lambda clause_id, rulings: self.clauses[clause_id].under(rulings))

    @cached_property
    def moves_by_id(self) -> dict[str, Move[S, R]]:
        return {move.id: move for move in self.moves}

    @cached_property
    def levels_by_id(self) -> dict[str, Level]:
        return {level.id: level for level in self.levels}

    @cached_property
    def conditions_by_id(self) -> dict[str, Condition]:
        return {condition.id: condition for condition in self.conditions}

    def empty_state(self) -> State[S, R]:
        return State(self.rulings.read({}))

    # Damage. Resolvers never read it, which lets the forecast carry it beside the position.

    def health(self, sheet: S, /) -> int | None:
        """The fighter's full hit points, if they are set."""
        return None

    def wounded(self, sheet: S, wounds: Wounds, amount: int, kind: str, rulings: R, /) -> Wounds:
        return Wounds(wounds.damage + amount, wounds.real + amount, wounds.carry)

    def healed(self, wounds: Wounds, amount: int, /) -> Wounds:
        """Real damage goes first, since the rest heals by itself."""
        damage, real = max(wounds.damage - amount, 0), max(wounds.real - amount, 0)
        return wounds._replace(damage=damage, real=real)

    def vital_state(self, sheet: S, rulings: R, wounds: Wounds, /) -> str | None:
        """`UNCONSCIOUS` or `DEAD`, if these wounds make a fighter so."""
        return None

    def after_damage(self, scene: Scene[S, R], name: str, before: Wounds, amount: int, /) -> None:
        """Notes for the log about one wound. A forecast skips this, so it must change nothing."""

    def wounds_changed(self, scene: Scene[S, R], name: str, before: Wounds, /) -> None:
        """After any change of wounds, by a rule or by hand. A forecast skips this."""

    def dying(self, scene: Scene[S, R], /) -> Resolution[None]:
        """What befalls the dying, last as a round ends. It may read wounds: a forecast skips it."""
        return nothing()

    # Consequences.

    def move_begins(self, scene: Scene[S, R], attempt: Attempt[Any], /) -> None:
        """End what lasts only until the next move. The odds skip this."""

    def edited_by_hand(self, scene: Scene[S, R], name: str, old: S, given: Fields, /) -> None:
        """After an edit, update any fields that depend on the `given` ones."""

    def hold_set_by_hand(self, scene: Scene[S, R], hold: Hold, old: Hold | None, /) -> None:
        """Set the marks that a hold of this age would have, and any kept from the `old` hold."""

    def hold_ended(self, scene: Scene[S, R], hold: Hold, /) -> None:
        """Also called when the hold is turned round, or one side is removed."""

    def condition_changed(self, scene: Scene[S, R], name: str, condition: str, on: bool, /) -> None:
        """Called after any change, by a rule or by hand."""

    def end_round(self, scene: Scene[S, R], /) -> Resolution[None]:
        return nothing()

    def start_round(self, scene: Scene[S, R], /) -> Resolution[None]:
        return nothing()

    def recovering(self, state: State[S, R], /) -> bool:
        """Whether anyone would recover further by resting."""
        return False

    def clocks(self, state: State[S, R], /) -> Sequence[Clock]:
        return ()

    def openings(self, state: State[S, R], /) -> Sequence[Opening]:
        return ()

    def usual_moves(self, state: State[S, R], actor: str, target: str, /) -> Sequence[str]:
        """The ids of the moves most used in this position. The app shows them first."""
        return ()

    def contradictions(self, state: State[S, R], /) -> Iterable[str]:
        """Each reason why play cannot reach this state. A save that has any is refused."""
        return ()

    # Words for a fighter's card.

    def summary(self, state: State[S, R], name: str, /) -> str:
        return ""

    def restrictions(self, state: State[S, R], name: str, /) -> Sequence[str]:
        """Short tags for the limits in force, apart from conditions."""
        return ()

    def abilities(self, state: State[S, R], name: str, /) -> Sequence[Ability]:
        return ()

    def hold_detail(self, state: State[S, R], hold: Hold, /) -> str:
        return ""

    def references(self, rulings: R, /) -> Sequence[Reference]:
        return ()


AnyRules = RuleSet[Any, Any]
