"""Runs one encounter: takes commands and answers, and keeps the log."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random, SystemRandom

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.authoring.scene import AnyScene, Scene
from clinch.engine.model.state import AnyState
from clinch.engine.play.commands import Command, Verb
from clinch.engine.play.legality import Legality, legality_of
from clinch.engine.play.prompts import Answer, AnswerKind, Pending
from clinch.engine.play.resuming import Objection, resume
from clinch.engine.play.timeline import Step, Timeline
from clinch.errors import ClinchError

FINISH_FIRST = "A move is still being resolved. Finish it or undo it first."

_FAIR_DICE = SystemRandom()


class Referee:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.objection: Objection = lambda _command, _answers: None
        """Can stop a step before it goes any further. The app uses it to ask about guesses."""

    @classmethod
    def new(cls, rules: AnyRules, switches: Mapping[str, object]) -> "Referee":
        rulings = rules.rulings.read(switches, "switch")
        return cls(Timeline(rules, rules.empty_state()._replace(rulings=rulings)))

    @property
    def rules(self) -> AnyRules:
        return self.timeline.rules

    @property
    def state(self) -> AnyState:
        return self.timeline.state

    @property
    def pending(self) -> Pending | None:
        return self.timeline.progress.pending if self.timeline.progress else None

    def legality_of(
        self, actor: str, move: str, target: str | None, options: Mapping[str, object]
    ) -> Legality:
        """During a move, this judges the position before that move."""
        return legality_of(self.rules, self.timeline.settled, actor, move, target, options)

    def play(self, legality: Legality, *, allowed: bool = False) -> None:
        actor, target, options = legality.attempt
        waived = allowed and bool(legality.refusals)
        self.start(Command("move", actor, legality.move.id, target, options.given(), waived))

    def start(self, command: Command) -> None:
        self._need_no_prompt()
        self._advance(command, ())

    @contextmanager
    def by_hand(
        self, verb: Verb, subject: str = "", *, mid_move: bool = False
    ) -> Iterator[AnyScene]:
        """One step of changes from `overrides`. If any is refused, none is made.

        With `mid_move`, the step goes in before the move that is under way. That move then carries
        on, or is called off if it no longer fits.
        """
        if not mid_move:
            self._need_no_prompt()
        timeline = self.timeline
        before, step, progress = timeline.settled, timeline.under_way, timeline.progress
        scene = Scene(self.rules, before)
        yield scene
        if scene.events:
            named = scene.state.named_like(subject) or before.named_like(subject)
            command = Command(verb, named.name if named else "")
            timeline.append(Step(command, events=tuple(scene.events)), scene.state)
            if step and progress:
                resume(timeline, step, progress, self.objection)

    def answer(self, kind: AnswerKind | None, value: object, *, automatic: bool = False) -> None:
        """With no `kind`, the value is what the prompt ordinarily wants."""
        step, pending = self._open()
        kind = kind or pending.ordinary
        answer = Answer(kind, pending.read(kind, value), automatic)
        self._advance(step.command, (*step.answers, answer))

    def roll(self, dice: Random | None = None, *, automatic: bool = False) -> int:
        rolling = self._open()[1].rolling
        if not rolling:
            raise ClinchError("This prompt is not for dice.")
        die = dice or _FAIR_DICE
        shown = sum(die.randint(1, rolling.ask.sides) for _ in range(rolling.ask.number))
        self.answer("die", shown, automatic=automatic)
        return shown

    def cancel(self) -> None:
        """Go back to before the move that is under way. Redo brings it back."""
        self._open()
        self.timeline.go_to(self.timeline.done)

    def _advance(self, command: Command, answers: tuple[Answer, ...]) -> None:
        if objection := self.objection(command, answers):
            raise objection
        self.timeline.advance(command, answers)

    def _open(self) -> tuple[Step, Pending]:
        step, pending = self.timeline.under_way, self.pending
        if not step or not pending:
            raise ClinchError("Nothing is waiting for an answer.")
        return step, pending

    def _need_no_prompt(self) -> None:
        if self.pending:
            raise ClinchError(FINISH_FIRST)
