"""The Anima rule set, as the engine sees it."""

from collections.abc import Iterator, Sequence

from clinch.dice.rolls import added
from clinch.engine.asking import Resolution, nothing
from clinch.engine.book import Reference
from clinch.engine.ruleset import (
    DOWN_CONDITIONS,
    Ability,
    Clock,
    Condition,
    Counter,
    Fields,
    Level,
    RuleSet,
)
from clinch.engine.state import DEAD, Hold, Wounds
from clinch.engine.text import signed
from clinch.rules.anima import (
    GAME,
    air,
    blows,
    holding,
    maneuvers,
    outside,
    people,
    references,
    throwing,
    wounds,
)
from clinch.rules.anima.clauses import BOOK
from clinch.rules.anima.fighter import Sheet
from clinch.rules.anima.penalties import earlier_defences, hindrances
from clinch.rules.anima.position import (
    AIR_CLOCK,
    AIR_PENALTY,
    DEFENCES,
    KNOCKED_DOWN,
    STRANGLED,
    STRANGLING,
    Fight,
    Position,
    fully_held,
)
from clinch.rules.anima.rulings import PRESETS, Rulings
from clinch.rules.anima.tables import FULLY, IMMOBILIZED, MOSTLY, PARTIAL, SKILLS


class Anima(RuleSet[Sheet, Rulings]):
    game = GAME
    sheet = Sheet
    rulings = Rulings
    book = BOOK
    levels = (
        Level(PARTIAL, "Partial", "", IMMOBILIZED[PARTIAL]),
        Level(MOSTLY, "Mostly", "", IMMOBILIZED[MOSTLY]),
        Level(FULLY, "Fully", "", IMMOBILIZED[FULLY]),
    )
    moves = (
        holding.ESCAPE,
        holding.CRUSH,
        air.STRANGLE,
        throwing.THROW,
        maneuvers.STAND_UP,
        maneuvers.TRAP,
        maneuvers.TAKE_DOWN,
        blows.ATTACK,
        blows.FULL_ATTACK,
        outside.HUMAN_SHIELD,
        air.STOP_STRANGLING,
        holding.RELEASE,
        outside.OUTSIDE_HIT,
        outside.OUTSIDE_ATTACK,
    )
    conditions = (
        Condition(KNOCKED_DOWN, "Knocked down", "is knocked down", "stands up"),
        Condition(STRANGLED, "Strangled", "is being strangled", "is no longer being strangled"),
        *DOWN_CONDITIONS,
    )
    counters = (
        Counter(DEFENCES, "Defences this round", 99),
        Counter(AIR_PENALTY, "Air penalty built up", 999),
        Counter(AIR_CLOCK, "Rounds to the next air check", air.PERIOD),
    )
    presets = PRESETS
    starters = people.STARTERS
    sample = people.SAMPLE
    opponents = people.OPPONENTS
    health_unit = "LP"
    down_clause = "life.down"

    def health(self, sheet: Sheet) -> int | None:
        return sheet.life_points

    def vital_state(self, sheet: Sheet, rulings: Rulings, carried: Wounds) -> str | None:
        return wounds.vital_state(sheet, rulings, carried)

    def edited_by_hand(self, scene: Fight, name: str, old: Sheet, given: Fields) -> None:
        wounds.change_weapon(scene, name, old, given)

    def hold_set_by_hand(self, scene: Fight, hold: Hold, old: Hold | None) -> None:
        air.hold_set_by_hand(scene, hold, old)

    def hold_ended(self, scene: Fight, hold: Hold) -> None:
        air.hold_ended(scene, hold)

    def condition_changed(self, scene: Fight, name: str, condition: str, on: bool) -> None:
        air.condition_changed(scene, name, condition, on)

    def end_round(self, scene: Fight) -> Resolution[None]:
        air.end_round(scene)
        return nothing()

    def start_round(self, scene: Fight) -> Resolution[None]:
        return air.start_round(scene)

    def recovering(self, state: Position) -> bool:
        return bool(air.catching_breath(state))

    def clocks(self, state: Position) -> Sequence[Clock]:
        return list(air.clocks(state))

    def contradictions(self, state: Position) -> Iterator[str]:
        return air.contradictions(state)

    def summary(self, state: Position, name: str) -> str:
        sheet = state.sheet(name)
        kind = "trapping" if sheet.weapon_grip else sheet.weapon
        carried = f"{kind} weapon" if sheet.armed else "unarmed"
        return f"Str {sheet.strength} · AT {sheet.impact_at} · {carried}"

    def restrictions(self, state: Position, name: str) -> Sequence[str]:
        return () if DEAD in state.fighter(name).conditions else list(_limits(state, name))

    def abilities(self, state: Position, name: str) -> Sequence[Ability]:
        penalties = {skill: added(hindrances(state, name, skill)) for skill in SKILLS[:-1]}
        return [
            Ability(skill.title(), getattr(state.sheet(name), skill) + penalty, penalty)
            for skill, penalty in penalties.items()
        ]

    def hold_detail(self, _state: Position, hold: Hold) -> str:
        details = {"strangling": hold.mark(STRANGLING), "no escape": hold.level == FULLY}
        return " · ".join(detail for detail, applies in details.items() if applies).capitalize()

    def references(self, rulings: Rulings) -> Sequence[Reference]:
        return references.references(rulings)


def _limits(state: Position, name: str) -> Iterator[str]:
    fighter = state.fighter(name)
    if fighter.down or fighter.sheet.damage_resistance:
        yield "Rolls no defence"
    elif repeated := added(earlier_defences(state, name)):
        yield f"Next defence {signed(repeated)}"
    if fully_held(state, name):
        yield "Cannot escape"
    if other := added(hindrances(state, name, "action")):
        yield f"Other actions {signed(other)}"
    if fighter.mark(AIR_PENALTY) and STRANGLED not in fighter.conditions:
        yield f"Short of air {signed(-fighter.mark(AIR_PENALTY))}"


RULES = Anima()
