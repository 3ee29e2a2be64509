"""The question that is open, and the ways in which the table can answer it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from clinch import limits
from clinch.dice.checks import Check, Verdict
from clinch.dice.distribution import Distribution
from clinch.dice.kinds import Ask, Faces, KeptDie
from clinch.dice.rolls import DICE, Roll, Toggle
from clinch.engine.authoring.questions import Choice, Number
from clinch.errors import ClinchError, quoted
from clinch.text.numbers import figure, signed
from clinch.text.parsing import number_between, one_of, plain, whole_number

AnswerKind = Literal[
    "die", "total", "verdict", "choice", "number", "modifier", "skip", "spend", "once"
]

_WRONG_KIND = {
    "die": "That does not answer this prompt, which asks for dice.",
    "choice": "That does not answer this prompt, which asks for a choice.",
    "number": "That does not answer this prompt, which asks for a number.",
}


class Answer(NamedTuple):
    kind: AnswerKind
    value: int | str = 0
    automatic: bool = False
    """The app gave it along with the previous answer, so its Undo takes back both."""


class Rolling(NamedTuple):
    """A roll that is under way: the faces so far, and what to roll next."""

    title: str
    roll: Roll
    faces: Faces
    ask: Ask
    check: Check | None = None
    """None for an amount, which has no verdicts."""
    earlier: tuple[int, ...] = ()
    """What the sides before this one rolled."""
    skip: str = ""

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Those still open. A contest that has reached its second side was not botched."""
        if not self.check:
            return ()
        botch = getattr(self.check, "botch", None)
        gone = botch[1] if botch and (self.earlier or self.faces) else None
        return tuple(verdict for verdict in self.check.verdicts if verdict != gone)

    @property
    def pair(self) -> KeptDie | None:
        """The dice, if they are two of which one is kept."""
        return self.roll.dice if isinstance(self.roll.dice, KeptDie) else None

    @property
    def results(self) -> Distribution:
        """What the dice can come to. Only the first of a pair narrows it."""
        return self.pair.after(self.faces) if self.pair else self.roll.dice.distribution()

    @property
    def spendable(self) -> int:
        """How many more points can go on this roll."""
        reserve = self.roll.reserve
        return reserve.most - reserve.spent if reserve and not self.faces else 0

    @property
    def toggles(self) -> tuple[Toggle, ...]:
        """They close with the first die."""
        return () if self.faces else self.roll.toggles

    @property
    def foregone(self) -> Verdict | None:
        """The verdict, if no die that is still to be rolled can change what happens."""
        if not self.check or not (verdict := self._foregone_in(self.check)):
            return None
        among = self.check.among
        if not among or self.earlier or (among.until_lost and verdict.favours != 0):
            return verdict
        rest = map(self._foregone_in, among.later)
        sure = all(each and (each.favours == 0 or not among.until_lost) for each in rest)
        return verdict if sure else None

    def _foregone_in(self, check: Check) -> Verdict | None:
        wholes = (roll.dice.distribution() for roll in check.rolls)
        spans = [range(whole.low, whole.high + 1) for whole in wholes]
        side, dice = len(self.earlier), self.roll.dice
        spans[:side] = [range(die, die + 1) for die in self.earlier]
        if self.faces:
            ends = [(*self.faces, face) for face in (self.ask.faces[0], self.ask.faces[-1])]
            low, high = sorted(map(dice.value, ends))
            spans[side] = range(low, max(high, spans[side][-1] if dice.ask(ends[1]) else high) + 1)
        verdict = check.foregone(spans)
        return None if verdict == check.again else verdict


@dataclass(frozen=True)
class Prompt:
    """What an encounter is waiting for."""

    kind: Literal["dice", "choice", "number"]
    who: str
    text: str
    clause: str
    options: tuple[str, ...] = ()
    default: str | int | None = None
    low: int | None = None
    high: int | None = None
    verdicts: tuple[str, ...] = ()
    spendable: int = 0


class Pending(NamedTuple):
    """A prompt with all that is known about it. Exactly one of the three parts is set."""

    clause: str
    rolling: Rolling | None = None
    choice: Choice | None = None
    number: Number | None = None
    inline: bool = False
    """The choice only varies the roll that follows, so an app can offer it on that roll."""

    @property
    def prompt(self) -> Prompt:
        if rolling := self.rolling:
            who, ask = rolling.roll.who, rolling.ask
            text = f"{rolling.roll.sentence.replace(DICE, ask.label)} {ask.why}".strip()
            low, high = ask.faces[0], ask.faces[-1]
            verdicts = tuple(verdict.id for verdict in rolling.verdicts)
            return Prompt(
                "dice", who, text, self.clause, (), None, low, high, verdicts, rolling.spendable
            )
        if choice := self.choice:
            ids = tuple(option.id for option in choice.options)
            return Prompt("choice", choice.who, choice.question, self.clause, ids, choice.default)
        assert self.number
        question, _, low, high, _, default, *_ = self.number
        return Prompt("number", "", question, self.clause, (), default, low, high)

    @property
    def ordinary(self) -> AnswerKind:
        """The kind of answer that a bare value is."""
        return "die" if self.rolling else "choice" if self.choice else "number"

    def read(self, kind: AnswerKind, value: object) -> int | str:
        """The value of an answer as it is stored, if it fits this prompt."""
        if self.choice and kind == "choice":
            return one_of(value, (option.id for option in self.choice.options), "choice")
        if self.number and kind == "skip" and self.number.skip:
            return 0
        if self.number and (kind == "number" or (kind == "once" and self.number.once)):
            return number_between(value, self.number.low, self.number.high, self.number.label)
        if self.rolling and kind not in {"choice", "number", "once"}:
            return _read_for_roll(self.rolling, kind, value)
        if self.number and kind == "once":
            raise ClinchError("This number has no answer for one time only. Give it as usual.")
        raise ClinchError(_WRONG_KIND[self.ordinary])


def _read_for_roll(rolling: Rolling, kind: AnswerKind, value: object) -> int | str:
    if kind == "die":
        return _face(rolling.ask, value)
    if kind == "total":
        return _total(rolling, value)
    if kind == "modifier":
        return number_between(value, -limits.NUMBER, limits.NUMBER, "A modifier")
    if kind == "spend":
        return _points(rolling, value)
    if kind == "skip":
        if not rolling.skip:
            raise ClinchError("This roll decides what happens, so it cannot be skipped.")
        return 0
    if not rolling.verdicts:
        raise ClinchError("This roll has no verdict. Give the dice or their total.")
    return one_of(value, (verdict.id for verdict in rolling.verdicts), "verdict")


def _points(rolling: Rolling, value: object) -> int:
    reserve = rolling.roll.reserve
    if not reserve:
        raise ClinchError(f"{rolling.roll.who} has no points that can be spent on this roll.")
    if rolling.faces:
        raise ClinchError("Points are spent before the first die. Undo the die first.")
    points = number_between(value, 1, limits.NUMBER, "The points to spend")
    if points > rolling.spendable:
        raise ClinchError(reserve.limit)
    return points


def _face(ask: Ask, value: object) -> int:
    if ask.is_d100 and isinstance(value, str) and plain(value[:100]) in {"00", "000"}:
        return 100
    face = whole_number(value)
    if face is None or face not in ask.faces:
        if ask.number == 1:
            raise ClinchError(f"A {ask.label} shows 1 to {ask.sides}, not {quoted(value)}.")
        low, high = ask.faces[0], ask.faces[-1]
        raise ClinchError(f"{ask.label} comes to {low} to {high}, not {quoted(value)}.")
    return face


def _total(rolling: Rolling, value: object) -> int:
    roll = rolling.roll
    if roll.under:
        raise ClinchError("This roll must come in under a score, so give the die itself.")
    total = number_between(value, -limits.NUMBER, limits.NUMBER, "A total")
    die = die_for_total(roll, total)
    if die is None:
        raise ClinchError(
            f"These dice cannot total {figure(total)} with {signed(roll.bonus)}. "
            "If the table has a modifier of its own, add that first."
        )
    if rolling.pair and die not in rolling.results:
        raise ClinchError(
            f"The first die showed {rolling.faces[0]} and the {rolling.pair.keeps} counts, "
            f"so the total cannot be {figure(total)}. If that die is wrong, undo it first."
        )
    return total


def die_for_total(roll: Roll, total: int) -> int | None:
    die = total - roll.bonus
    if total == roll.floor:
        die = min(die, roll.dice.distribution().high)
    return die if roll.dice.can_come_to(die) and roll.total(die) == total else None
