"""What Take Down and Trap share: an attack against AT 0, which earns an opposed test."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import Field

from clinch.engine.authoring import (
    Attempt,
    Form,
    Model,
    Refusal,
    Resolution,
    Term,
    Uses,
    Verdict,
    ruled,
    signed,
    terms,
)
from clinch.rules.anima import counterattacks, grandstand, tables, wounds
from clinch.rules.anima.armour import Blow, own_blow
from clinch.rules.anima.contests import HIT, Attack, Exchange, attack_roll, defend, shield_for
from clinch.rules.anima.counterattacks import Counterattack
from clinch.rules.anima.fighter import Training
from clinch.rules.anima.grandstand import Grandstand
from clinch.rules.anima.holding import cramped, free_escape, may_slip_free
from clinch.rules.anima.opposed import Side, best
from clinch.rules.anima.penalties import sum_words
from clinch.rules.anima.position import Position, Scene
from clinch.rules.anima.rulings import Rulings

_WEAK = HIT._replace(label="Hit, under 100%")
_SOLID = Verdict("hit_100", "Hit, 100% or more", 0)
_GREAT = Verdict("hit_200", "Hit, 200% or more", 0)
_ABOVE_200 = _GREAT._replace(label="Hit, over 200%")
_EDGES = {
    _WEAK.id: ("weak_hit_penalty", "The hit was under 100%", "Weak hit"),
    _GREAT.id: ("strong_hit_bonus", "The hit reached 200%", "Strong hit"),
}

USES: Uses = (
    ("attack", "strength", "dexterity", "weapon"),
    ("block", "dodge", "strength", "agility"),
)
OPTION_USES: dict[str, Uses] = {
    "damage": (("base_damage",), ("impact_at",)),
    "grandstand": (("style", "base_damage"), ("impact_at",)),
}


class Maneuvering(Model):
    damage: Annotated[
        bool,
        Field(title="Do damage", description="Half the base damage, against Impact AT."),
        Form(clause="maneuver.damage"),
    ] = False
    grandstand: Grandstand = False
    counter: Counterattack = False


Maneuver = Attempt[Maneuvering]


class Contact(NamedTuple):
    """How a maneuver's attack went."""

    exchange: Exchange
    blow: Blow | None

    @property
    def hit(self) -> bool:
        return self.exchange.result.verdict.id in {_WEAK.id, _SOLID.id, _GREAT.id}

    def edge(self, rulings: Rulings) -> tuple[Term, ...]:
        edge = _EDGES.get(self.exchange.result.verdict.id)
        return terms(ruled(rulings, *edge)) if edge else ()


def close_in(
    scene: Scene,
    attempt: Maneuver,
    title: str,
    sentence: str,
    further: tuple[Term, ...],
    bonus: int,
) -> Resolution[Contact]:
    actor, target, options = attempt
    yield from free_escape(scene, attempt, "before")
    state, table = scene.state, scene.rulings.damage_table
    top, great = (200, _GREAT) if scene.rulings.bonus_from == "at_200" else (210, _ABOVE_200)
    bands = tuple(
        (tables.lead_for(table, share, 0), verdict)
        for share, verdict in ((10, _WEAK), (100, _SOLID), (top, great))
    )
    reach = attack_roll(state, actor, sentence, *further, *cramped(state, attempt))
    stakes = (f"A lead of {bands[0][0]} earns an opposed test.", "Failure means an opposed test.")
    hurts = options.damage or options.grandstand
    blow = own_blow(state, actor, bonus, halved=True) if hurts else None
    shield = shield_for(state, target, actor) if blow else None
    attack = Attack(title, "maneuver.hit", reach, bands, stakes, lead_counts=bool(blow))
    return Contact((yield from defend(scene, attack, target, shield)), blow)


def do_damage(scene: Scene, contact: Contact) -> Resolution[None]:
    exchange, blow = contact
    if blow and contact.hit:
        yield from wounds.by_lead(scene, exchange.result, exchange.defender, blow)
    elif blow:
        yield from wounds.hit_shield(scene, exchange, blow)


def trained(penalty: Term, training: Training) -> tuple[Term, ...]:
    relief = _relief(penalty.value, training)
    printed = relief if penalty.source is None else _relief(penalty.source, training)
    source = None if printed == relief else printed
    return terms(penalty, Term(relief, "A martial art", "maneuver.training", "Training", source))


def _relief(modifier: int, training: Training) -> int:
    """Half of a penalty is rounded toward 0, and a bonus is left whole."""
    penalty = max(-modifier, 0)
    return {"none": 0, "half": penalty - penalty // 2, "full": penalty}[training]


def resisting_side(state: Position, name: str, sentence: str, stakes: str, *further: Term) -> Side:
    score = best(state, name, "maneuver.hit", "strength", "agility")
    return Side(name, sentence, stakes, score, further)


def offered(state: Position, attempt: Maneuver) -> tuple[str, ...]:
    return ("damage", *grandstand.if_allowed(state), *counterattacks.if_open(state, attempt))


def option_refusals(state: Position, attempt: Maneuver) -> Iterator[Refusal]:
    yield from counterattacks.unless_open(state, attempt)
    yield from grandstand.unless_allowed(state, attempt)


def hint(state: Position, attempt: Maneuver, penalty: tuple[Term, ...]) -> str:
    at = sum_words((*penalty, *cramped(state, attempt)))
    if may_slip_free(state, *attempt[:2]):
        return f"Attack at {at}; gives a free escape"
    return "Attack; then a test" if at == signed(0) else f"Attack at {at}; then a test"
