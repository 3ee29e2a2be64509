"""Each source of advantage and disadvantage, and the dice that they come to."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from clinch.engine.authoring import Form, KeptDie, Model, Pool, Toggle
from clinch.rules.d20.rolls import D20
from clinch.rules.dnd5e.position import HELPLESS, Position, Scene, gravest, is_prone, is_restrained

Edge = Literal["none", "advantage", "disadvantage"]

_EDGES = Form(
    "Advantage",
    labels={"none": "Neither", "advantage": "Advantage", "disadvantage": "Disadvantage"},
)
_KEPT = {highest: KeptDie(20, highest) for highest in (True, False)}


class Edges(Model):
    """For rage, help and the like. One that is given to a side with no d20 is ignored."""

    edge: Annotated[Edge, Field(title="Own roll"), _EDGES] = "none"
    target_edge: Annotated[Edge, Field(title="Target's roll"), _EDGES] = "none"


OWN, TARGETS = (
    (Toggle(option, "advantage", "Adv."), Toggle(option, "disadvantage", "Disadv."))
    for option in ("edge", "target_edge")
)
"""The same options, as the mover's d20 and the target's offer them."""


class Source(NamedTuple):
    helps: bool
    why: str
    """Completes "Ann has advantage …"."""
    clause: str


def granted(edge: Edge) -> list[Source]:
    if edge == "none":
        return []
    return [Source(edge == "advantage", "from the game master", "roll.advantage")]


def d20(sources: Sequence[Source]) -> Pool | KeptDie:
    ways = {source.helps for source in sources}
    return _KEPT[ways.pop()] if len(ways) == 1 else D20


def net_word(sources: Sequence[Source]) -> str:
    """Either "advantage" or "disadvantage", or nothing for a single d20."""
    return "" if d20(sources) == D20 else _word(sources[0])


def _word(source: Source) -> str:
    return "advantage" if source.helps else "disadvantage"


def announce(scene: Scene, name: str, sources: Sequence[Source]) -> None:
    for source in sources:
        scene.note(f"{name} has {_word(source)} {source.why}.", source.clause)
    if sources and d20(sources) == D20:
        scene.note(f"The two cancel out, so {name} rolls one d20.", "roll.advantage")


def on_attack(state: Position, attacker: str, target: str, *, ranged: bool) -> Iterator[Source]:
    holders = [hold.holder for hold in state.holds_on(attacker)]
    if is_restrained(state, target):
        yield Source(True, f"as {target} is restrained", "held.restrained")
    if condition := gravest(state, target, HELPLESS):
        yield Source(True, f"as {target} is {condition}", "state.incapacitated")
    if state.hold(attacker, target) and state.sheet(attacker).grappler:
        yield Source(True, "from the Grappler feat", "feat.advantage")
    if is_prone(state, target):
        near = within_5_feet(state, attacker, target, ranged=ranged)
        why = f"as {target} is prone" if near else f"as {target} is prone and at a distance"
        yield Source(near, why, "prone.effects")
    if is_prone(state, attacker):
        yield Source(False, "while prone", "prone.effects")
    if is_restrained(state, attacker):
        yield Source(False, "while restrained", "held.restrained")
    if holders and target not in holders and not state.rulings.contests:
        yield Source(False, "while held by someone else", "held.effects")
    if holders and ranged:
        yield Source(False, "for shooting while held", "attack.range")


def on_save(state: Position, name: str, save: str) -> Iterator[Source]:
    if save == "dex_save" and is_restrained(state, name):
        yield Source(False, "while restrained", "held.restrained")


def within_5_feet(state: Position, attacker: str, target: str, *, ranged: bool) -> bool:
    return not ranged or state.hold(target, attacker) is not None
