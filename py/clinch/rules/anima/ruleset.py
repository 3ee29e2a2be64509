"""The Anima rule set, as the engine sees it."""

from collections.abc import Iterator, Sequence

from clinch.engine.authoring import (
    BOUND_CONDITION,
    DEAD,
    DOWN_CONDITIONS,
    OTHER_ACTION,
    Ability,
    Clock,
    Condition,
    Counter,
    Hold,
    Level,
    Resolution,
    RuleSet,
    Term,
    added,
    bind,
    bound_clause,
    nothing,
    signed,
)
from clinch.rules.anima import (
    GAME,
    air,
    blows,
    counterattacks,
    holding,
    outside,
    ready_made,
    references,
    take_down,
    throwing,
    trapping,
    wounds,
)
from clinch.rules.anima.clauses import BOOK
from clinch.rules.anima.effects import READY_EFFECTS, SCOPES
from clinch.rules.anima.fighter import Sheet
from clinch.rules.anima.initiative import INITIATIVE, initiative_modifiers
from clinch.rules.anima.penalties import (
    as_printed,
    combat_modifiers,
    earlier_defences,
    fatigue_left,
    hindrances,
    sum_words,
    tiredness,
)
from clinch.rules.anima.position import (
    AIR_CLOCK,
    AIR_PENALTY,
    DEFENCES,
    FATIGUE_SPENT,
    KNOCKED_DOWN,
    ON_THE_DEFENSIVE,
    STRANGLED,
    STRANGLING,
    Position,
    Scene,
    fully_held,
)
from clinch.rules.anima.rulings import PRESETS, Rulings
from clinch.rules.anima.tables import FULLY, MOSTLY, PARTIAL, SKILLS
from clinch.rules.anima.usual_moves import usual_moves


class Anima(RuleSet[Sheet, Rulings]):
    game = GAME
    sheet = Sheet
    rulings = Rulings
    book = BOOK
    levels = (
        Level(
            PARTIAL,
            "Partial",
            "{holder} has {held} *partially immobilized*.",
            "has {held} partially immobilized",
        ),
        Level(
            MOSTLY,
            "Mostly",
            "{holder} has {held} *mostly immobilized*.",
            "has {held} mostly immobilized",
        ),
        Level(
            FULLY,
            "Fully",
            "{holder} has {held} *fully immobilized*.",
            "has {held} fully immobilized",
        ),
    )
    moves = (
        holding.ESCAPE,
        holding.CRUSH,
        air.STRANGLE,
        throwing.THROW,
        take_down.STAND_UP,
        trapping.TRAP,
        take_down.TAKE_DOWN,
        blows.ATTACK,
        blows.FULL_ATTACK,
        outside.HUMAN_SHIELD,
        air.STOP_STRANGLING,
        holding.RELEASE,
        bind(FULLY, "fully immobilized"),
        OTHER_ACTION,
        outside.OUTSIDE_HIT,
        outside.OUTSIDE_ATTACK,
    )
    conditions = (
        Condition(KNOCKED_DOWN, "Knocked down", "{name} is knocked down.", "{name} stands up."),
        air.CONDITION,
        BOUND_CONDITION,
        *DOWN_CONDITIONS,
    )
    asks_ahead = True
    table_clauses = (
        bound_clause("fully immobilized", "They take the penalties of the fully immobilized."),
    )
    counters = (
        Counter(DEFENCES, "Defences this round", 99),
        Counter(AIR_PENALTY, "Air penalty built up", 999),
        Counter(AIR_CLOCK, "Rounds to the next air check", air.LONGEST_WAIT, "air_rounds"),
        Counter(FATIGUE_SPENT, "Fatigue spent", 99),
    )
    lasting_marks = (FATIGUE_SPENT,)
    presets = PRESETS
    starters = ready_made.STARTERS
    sample = ready_made.SAMPLE
    opponents = ready_made.OPPONENTS
    scopes = SCOPES
    ready_effects = READY_EFFECTS
    initiative = INITIATIVE
    health_unit = "LP"
    down_clause = "life.down"
    paper_clause = "throw.paper"
    flight_clause = "throw.tables"

    vital_state = staticmethod(wounds.vital_state)
    usual_moves = staticmethod(usual_moves)
    move_begins = staticmethod(counterattacks.move_begins)
    openings = staticmethod(counterattacks.openings)
    edited_by_hand = staticmethod(wounds.change_weapon)
    hold_set_by_hand = staticmethod(air.hold_set_by_hand)
    hold_ended = staticmethod(air.hold_ended)
    condition_changed = staticmethod(air.condition_changed)
    start_round = staticmethod(air.start_round)
    contradictions = staticmethod(air.contradictions)
    references = staticmethod(references.references)
    after_damage = staticmethod(wounds.note_critical)

    def health(self, sheet: Sheet) -> int | None:
        return sheet.life_points

    def end_round(self, scene: Scene) -> Resolution[None]:
        air.end_round(scene)
        return nothing()

    def recovering(self, state: Position) -> bool:
        return bool(air.catching_breath(state))

    def clocks(self, state: Position) -> Sequence[Clock]:
        return list(air.clocks(state))

    def summary(self, state: Position, name: str) -> str:
        sheet = state.sheet(name)
        kind = "trapping" if sheet.weapon_grip else sheet.weapon
        carried = f"{kind} weapon" if sheet.armed else "unarmed"
        return f"Str {sheet.strength} · AT {sheet.impact_at} · {carried}"

    def restrictions(self, state: Position, name: str) -> Sequence[str]:
        return () if DEAD in state.fighter(name).conditions else list(_limits(state, name))

    def abilities(self, state: Position, name: str) -> Sequence[Ability]:
        modifiers = {skill: combat_modifiers(state, name, skill) for skill in SKILLS[:3]}
        modifiers["initiative"] = initiative_modifiers(state, name)
        return [_ability(state.sheet(name), *each) for each in modifiers.items()]

    def hold_detail(self, _state: Position, hold: Hold) -> str:
        details = {"strangling": hold.mark(STRANGLING), "no escape": hold.level == FULLY}
        return " · ".join(detail for detail, applies in details.items() if applies).capitalize()


def _ability(sheet: Sheet, skill: str, modifiers: tuple[Term, ...]) -> Ability:
    penalty, printed = added(modifiers), as_printed(modifiers)
    source = None if printed == penalty else printed
    return Ability(Sheet.spec(skill).title, getattr(sheet, skill) + penalty, penalty, source)


def _limits(state: Position, name: str) -> Iterator[str]:
    fighter = state.fighter(name)
    if fighter.down or fighter.sheet.damage_resistance:
        yield "Rolls no defence"
    elif repeated := added(earlier_defences(state, name)):
        yield f"Next defence {signed(repeated)}"
    if fully_held(state, name):
        yield "Cannot escape"
    if fighter.mark(ON_THE_DEFENSIVE) and not fighter.down:
        yield "On the defensive"
    left = fatigue_left(state, name)
    if left is not None and fighter.mark(FATIGUE_SPENT):
        yield f"Fatigue {left}/{fighter.sheet.fatigue}"
    if tired := added(tiredness(state, name)):
        yield f"Tired {signed(tired)}"
    if fighter.mark(AIR_PENALTY) and STRANGLED not in fighter.conditions:
        yield f"Short of air {signed(-fighter.mark(AIR_PENALTY))}{air.changed_step(state.rulings)}"
    # Late, as a tile may have no room.
    if not fighter.down and added(other := hindrances(state, name, "action")):
        yield f"Other actions {sum_words(other)}"
    if left and not fighter.mark(FATIGUE_SPENT) and not fighter.down:
        yield f"Fatigue {left}/{left}"


RULES = Anima()
