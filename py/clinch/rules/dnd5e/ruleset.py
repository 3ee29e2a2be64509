"""The fifth edition rule set, as the engine sees it."""

from dataclasses import replace

from clinch.engine.authoring import OTHER_ACTION, Clause, Level, RuleSet
from clinch.rules.dnd5e import GAME, effects, ready_made, status
from clinch.rules.dnd5e.attacking import ATTACK
from clinch.rules.dnd5e.calculator import CALCULATORS
from clinch.rules.dnd5e.clauses import BOOK
from clinch.rules.dnd5e.conditions import (
    CONDITIONS,
    condition_changed,
    contradictions,
    hold_set_by_hand,
    vital_state,
)
from clinch.rules.dnd5e.fighter import Sheet
from clinch.rules.dnd5e.grappling import GRAPPLE, PIN
from clinch.rules.dnd5e.holding import ESCAPE, RELEASE, hold_detail
from clinch.rules.dnd5e.initiative import INITIATIVE
from clinch.rules.dnd5e.position import GRAPPLED, PINNED, PRONE, RESTRAINED, unless_able
from clinch.rules.dnd5e.references import references
from clinch.rules.dnd5e.rulings import Rulings
from clinch.rules.dnd5e.shoving import SHOVE, STAND

_OTHER_ACTION = replace(
    OTHER_ACTION, refusals=lambda state, attempt: unless_able(state, attempt.actor)
)
_TABLE_CLAUSES = (
    Clause(
        "table.health",
        "ruling",
        "Damage and healing by hand",
        "Damage that the game master deals by hand ends no hold unless the holder goes down. "
        "Healing starts from 0 hit points, however far below that the damage went, and stops at "
        "full health. It wakes a fighter whom wounds alone kept down, and does nothing for the "
        "dead.",
    ),
    Clause(
        "table.carry",
        "ruling",
        "The party's next fight",
        "The living of the party keep their wounds and any effect with no set end, and the "
        "unconscious stay so, and prone. All else is over.",
    ),
)


class FifthEdition(RuleSet[Sheet, Rulings]):
    game = GAME
    sheet = Sheet
    rulings = Rulings
    book = BOOK
    levels = (
        Level(GRAPPLED, "Grappled", "{holder} has {held} *grappled*.", "grapples {held}"),
        Level(RESTRAINED, "Restrained", "{holder} has {held} *restrained*.", "restrains {held}"),
        Level(PINNED, "Pinned", "{holder} has {held} *pinned*.", "pins {held}"),
    )
    mutual_holds = True
    hits_loosen_holds = False
    heals_from_zero = True
    lasting_while_down = (PRONE,)
    edition_switch = "edition"
    moves = (GRAPPLE, SHOVE, ESCAPE, PIN, ATTACK, STAND, RELEASE, _OTHER_ACTION)
    conditions = CONDITIONS
    calculators = CALCULATORS
    starters = ready_made.STARTERS
    sample = ready_made.SAMPLE
    opponents = ready_made.OPPONENTS
    scopes = effects.SCOPES
    ready_effects = effects.READY
    initiative = INITIATIVE
    table_clauses = _TABLE_CLAUSES
    down_clause = "hp.down"
    paper_clause = "shove.roll"

    vital_state = staticmethod(vital_state)
    condition_changed = staticmethod(condition_changed)
    hold_set_by_hand = staticmethod(hold_set_by_hand)
    contradictions = staticmethod(contradictions)
    hold_detail = staticmethod(hold_detail)
    references = staticmethod(references)
    summary = staticmethod(status.summary)
    restrictions = staticmethod(status.restrictions)
    usual_moves = staticmethod(status.usual_moves)

    def health(self, sheet: Sheet) -> int | None:
        return sheet.hp


RULES = FifthEdition()
