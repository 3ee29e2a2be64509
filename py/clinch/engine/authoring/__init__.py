"""All that a rule set imports. `docs/adding-a-rule-set.md` shows how the parts fit.

Two modules are imported by name, since a fight starts without them: `plans`, for the forecast,
and `vocabulary`, for stat blocks.
"""

from clinch import limits
from clinch.dice.checks import Check, Classified, Margin, Verdict
from clinch.dice.distribution import Chance
from clinch.dice.kinds import NO_DICE, OpenDie, Pool
from clinch.dice.rolls import DICE, Roll, Tally, Term, added, terms
from clinch.engine.authoring.clauses import Arrow, Book, Chapter, Clause, Reference
from clinch.engine.authoring.moves import (
    CANCELLED,
    FAILURE,
    SUCCESS,
    Attempt,
    Move,
    NoOptions,
    Refusal,
    Uses,
)
from clinch.engine.authoring.questions import (
    Amount,
    Choice,
    Number,
    Option,
    Resolution,
    Result,
    amount,
    choose,
    fork,
    measure,
    nothing,
    number,
    roll,
)
from clinch.engine.authoring.ruleset import (
    DOWN_CONDITIONS,
    Ability,
    Calculator,
    Clock,
    Condition,
    Counter,
    Fields,
    Game,
    Level,
    RuleSet,
    Sample,
)
from clinch.engine.authoring.scene import Scene
from clinch.engine.model.fields import Cell, Form, Implied, Model
from clinch.engine.model.state import (
    ACTED,
    DEAD,
    THIS_ROUND,
    UNCONSCIOUS,
    Fighter,
    Hold,
    State,
    Wounds,
    with_mark,
)
from clinch.errors import ClinchError, FieldError, listed, quoted
from clinch.text.numbers import figure, signed
from clinch.text.parsing import plain, spelling, whole_number

__all__ = [
    "ACTED", "CANCELLED", "DEAD", "DICE", "DOWN_CONDITIONS", "FAILURE", "NO_DICE", "SUCCESS",
    "THIS_ROUND", "UNCONSCIOUS", "Ability", "Amount", "Arrow", "Attempt", "Book", "Calculator",
    "Cell", "Chance", "Chapter", "Check", "Choice", "Classified", "Clause", "ClinchError", "Clock",
    "Condition", "Counter", "FieldError", "Fields", "Fighter", "Form", "Game", "Hold", "Implied",
    "Level", "Margin", "Model", "Move", "NoOptions", "Number", "OpenDie", "Option", "Pool",
    "Reference", "Refusal", "Resolution", "Result", "Roll", "RuleSet", "Sample", "Scene", "State",
    "Tally", "Term", "Uses", "Verdict", "Wounds", "added", "amount", "choose", "figure", "fork",
    "limits", "listed", "measure", "nothing", "number", "plain", "quoted", "roll", "signed",
    "spelling", "terms", "whole_number", "with_mark",
]  # fmt: skip
