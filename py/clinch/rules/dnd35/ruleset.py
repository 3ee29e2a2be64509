"""The 3.5 rule set, as the engine sees it."""

from collections.abc import Iterator

from clinch.engine.authoring import ClinchError, Hold, Level
from clinch.rules.d20.position import (
    BEGUN,
    CUT,
    GRAPPLED,
    HELPLESS,
    LIMB,
    PINNED,
    SWALLOWED,
    TIED,
    held_at,
)
from clinch.rules.d20.ruleset import CommonRules
from clinch.rules.dnd35 import (
    GAME,
    effects,
    escapes,
    grappling,
    other_moves,
    ready_made,
    references,
    status,
    upkeep,
    wrestling,
)
from clinch.rules.dnd35.attacking import ATTACK
from clinch.rules.dnd35.calculator import CALCULATORS
from clinch.rules.dnd35.clauses import BOOK
from clinch.rules.dnd35.fighter import Sheet
from clinch.rules.dnd35.position import (
    ROPES,
    Position,
    Scene,
    is_helpless,
    pinners_of,
    settle_level,
)
from clinch.rules.dnd35.rulings import Rulings

_BOTH = Level(
    GRAPPLED,
    "Grappled",
    "{holder} and {held} are *grappling*.",
    "grappling {held}",
    held="grappled",
)


class ThreeFive(CommonRules[Sheet, Rulings]):
    game = GAME
    sheet = Sheet
    rulings = Rulings
    book = BOOK
    levels = (_BOTH, *CommonRules.levels[1:])
    moves = (
        grappling.GRAPPLE,
        wrestling.PIN,
        wrestling.DAMAGE,
        escapes.ESCAPE,
        ATTACK,
        wrestling.BREAK_PIN,
        wrestling.SWALLOW,
        other_moves.RAKE,
        other_moves.TIE,
        escapes.SLIP_ROPES,
        escapes.MOVE,
        wrestling.USE_WEAPON,
        wrestling.DRAW,
        wrestling.SNATCH,
        escapes.CAST,
        grappling.RELEASE,
        other_moves.OTHER,
    )
    starters = ready_made.STARTERS
    sample = ready_made.SAMPLE
    opponents = ready_made.OPPONENTS
    scopes = effects.SCOPES
    ready_effects = effects.READY
    calculators = CALCULATORS

    stabilizes = staticmethod(upkeep.stabilizes)
    end_round = staticmethod(upkeep.end_round)
    references = staticmethod(references.tables)
    summary = staticmethod(status.summary)
    restrictions = staticmethod(status.restrictions)
    hold_detail = staticmethod(status.hold_detail)
    usual_moves = staticmethod(status.usual_moves)

    def hold_set_by_hand(self, scene: Scene, hold: Hold, old: Hold | None) -> None:
        holder, held, level, rounds, _ = hold
        if reason := next(_impossible(scene.state, hold), ""):
            raise ClinchError(reason)
        scene.mark_hold(holder, held, BEGUN, int(not rounds))
        if old and old.level == level:
            for key in (LIMB, CUT):
                scene.mark_hold(holder, held, key, old.mark(key))
        settle_level(scene, holder, held, level, this_round=not rounds)

    def condition_changed(self, scene: Scene, name: str, condition: str, on: bool) -> None:
        super().condition_changed(scene, name, condition, on)
        if on and condition in {HELPLESS, TIED}:
            scene.end_holds(scene.state.holds_by(name), "state.helpless")
        elif condition == TIED:
            scene.mark(name, ROPES, 0)

    def contradictions(self, state: Position) -> Iterator[str]:
        for hold in state.holds:
            yield from _impossible(state, hold)


def _impossible(state: Position, hold: Hold) -> Iterator[str]:
    holder, held, level, *_ = hold
    if is_helpless(state, holder):
        yield f"{holder} is helpless, and cannot hold anyone."
    if held_at(state, holder, SWALLOWED):
        yield f"{holder} is swallowed, and cannot hold anyone."
    if level == PINNED and pinners_of(state, holder):
        yield f"{holder} is pinned, and cannot pin anyone."
    if (inside := held_at(state, held, SWALLOWED)) and inside.holder != holder:
        yield f"{held} is inside {inside.holder}, where {holder} cannot reach."
    if level != GRAPPLED and hold.mark(LIMB):
        yield f"{holder} cannot have {held} {level} with one limb."


RULES = ThreeFive()
