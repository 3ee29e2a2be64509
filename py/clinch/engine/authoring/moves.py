"""What a rule set says about each of its moves."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from clinch.engine.model.fields import Model
from clinch.engine.model.state import R, S, State

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping

    from clinch.engine.authoring.questions import Resolution
    from clinch.engine.authoring.scene import Scene

Options = TypeVar("Options", bound=Model)
Uses = tuple[tuple[str, ...], tuple[str, ...]]

SUCCESS = "success"
FAILURE = "failure"
"""The outcome of a move whose resolver settles no other."""
CANCELLED = "cancelled"
"""The actor called the move off, and has not acted."""


class NoOptions(Model):
    pass


class Attempt(NamedTuple, Generic[Options]):
    actor: str
    target: str
    """Empty for a move with no target."""
    options: Options


class Refusal(NamedTuple):
    reason: str
    clause: str
    remedy: str = ""
    """What would allow it."""
    waivable: bool = False
    """The resolver can run regardless, so the game master may allow it."""


@dataclass(frozen=True, kw_only=True)
class Move(Generic[S, R]):
    id: str
    label: str
    clause: str
    resolve: Callable[[Scene[S, R], Attempt[Any]], Resolution[None]]
    """Reads like the move's clauses. It settles its outcome as soon as that is certain."""
    refusals: Callable[[State[S, R], Attempt[Any]], Iterable[Refusal]]
    """Everything that forbids it, the most basic first."""
    hint: Callable[[State[S, R], Attempt[Any]], str]
    """A few words for its button. Players see them too, so they give away no opponent's number."""
    has: Callable[[S, R], bool] | None = None
    """Whether a fighter with this sheet has the move at all, under these rulings.

    If not, the app shows it nowhere. `refusals` must still give the reason.
    """
    label_here: Callable[[State[S, R], Attempt[Any]], str] | None = None
    """A word that suits the position better than `label`, such as "Stab"; or empty."""
    printed_damage: Callable[[State[S, R], Attempt[Any]], str] | None = None
    """The source's figure for the damage on its tile, if the table's numbers give another."""
    reminder: Callable[[State[S, R], Attempt[Any]], str] | None = None
    """A few words for its button on something that the rules want but Clinch does not enforce."""
    harm: Callable[[State[S, R], Attempt[Any]], str] | None = None
    """For a player's card, a sentence on damage that has no roll and that no stakes describe."""
    successes: Mapping[str, str] = field(default_factory=lambda: {SUCCESS: "Success"})
    """The outcomes that count as success, with their labels."""
    options: type[Model] = NoOptions
    offered: Callable[[State[S, R], Attempt[Any]], tuple[str, ...]] | None = None
    """The options that apply here, where that is not all of them."""
    choices: Callable[[State[S, R], Attempt[Any]], Mapping[str, tuple[str, ...]]] | None = None
    """For a text option such as `using`, the values that the actor can pick from here."""
    suggests: Callable[[State[S, R], Attempt[Any]], Mapping[str, object]] | None = None
    """The options that the app sets by itself, such as the next attack of a turn."""
    weighed: Mapping[str, tuple[object, ...]] = field(default_factory=dict)
    """For an option, what advice tries besides its default. Empty if it is not the actor's pick."""
    implies: Mapping[str, str] = field(default_factory=dict)
    """For a toggle, another one that counts as on whenever it is."""
    own_rolls: int | None = None
    """A card stops after this many, if the rest are made with the opponent's figures."""
    spelled_out: str = ""
    """An option whose default is picked to suit the opponent. A card gives each other value."""
    requires: tuple[str, ...] = ()
    """Options that the app asks for before it starts the move."""
    uses: Uses = ((), ())
    """The actor's and the target's fields that it reads. The app asks about any assumed ones."""
    option_uses: Mapping[str, Uses] = field(default_factory=dict)
    """The further fields that each option needs when it is on."""
    uses_here: Callable[[State[S, R], Attempt[Any]], Uses | None] | None = None
    """The fields that it reads in their place, where the position changes them."""
    targeted: bool = True
    friendly: bool = False
    """It helps its target, so against a foe it is under More and takes no tile."""
    acts: bool = True
    listed: bool = True
    """Whether it is among a fighter's moves, rather than only there to be played."""
    while_bound: bool = False
    """Whether a fighter who is tied up can make it."""
    outside: bool = False
    """Not a move, but something done to the `actor` by someone who is not in the encounter."""

    def belongs_to(self, state: State[S, R], name: str) -> bool:
        return self.has is None or self.has(state.sheet(name), state.rulings)


AnyMove = Move[Any, Any]
