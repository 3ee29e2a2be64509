"""The log: a checkpoint, the steps after it, and a cursor among them, which undo moves."""

from collections.abc import Iterable
from typing import NamedTuple

from clinch import limits
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.events import Event
from clinch.engine.model.fold import fold
from clinch.engine.model.state import AnyState
from clinch.engine.play.commands import Command
from clinch.engine.play.prompting import Progress, replay
from clinch.engine.play.prompts import Answer
from clinch.errors import ClinchError
from clinch.text.parsing import number_between


class Step(NamedTuple):
    command: Command
    answers: tuple[Answer, ...] = ()
    events: tuple[Event, ...] = ()
    finished: bool = True
    """Only the last step can be unfinished. It has no events: it is replayed from its answers."""


class Timeline:
    def __init__(
        self, rules: AnyRules, checkpoint: AnyState, steps: Iterable[Step] = (), forgotten: int = 0
    ) -> None:
        """Starts after the last finished step."""
        self.rules = rules
        self.steps = list(steps)
        """Those from `done` on have been undone, or are under way."""
        self.states = [checkpoint]
        """The state before each step, and after the last finished one."""
        self.forgotten = forgotten
        """How many steps came before the checkpoint."""
        for step in self.steps:
            if step.finished:
                self.states.append(fold(self.states[-1], step.events, rules.sheet))
        self.done = len(self.states) - 1
        self.progress: Progress | None = None
        """Set while step `done` is under way."""

    @property
    def settled(self) -> AnyState:
        """The state before any move that is under way."""
        return self.states[self.done]

    @property
    def state(self) -> AnyState:
        return self.progress.state if self.progress else self.settled

    @property
    def taken(self) -> int | None:
        """How many answers the move under way has had."""
        return len(self.progress.asked) if self.progress else None

    @property
    def under_way(self) -> Step | None:
        if not self.progress:
            return None
        step = self.steps[self.done]
        return Step(step.command, step.answers[: self.taken], self.progress.events, finished=False)

    def go_to(self, done: int, taken: int | None = None) -> bool:
        """Move the cursor. If the step's answers no longer fit the rules, stop before it: False."""
        self.done, self.progress = done, None
        if taken is None:
            return True
        step = self.steps[done]
        try:
            progress = replay(self.rules, self.settled, step.command, step.answers[:taken])
        except ClinchError:
            return False
        self.progress = progress if progress.pending else None
        return self.progress is not None

    def go_back(self, steps: object) -> None:
        """Keep only so many steps in force. Redo brings back the rest."""
        self.go_to(number_between(steps, 0, self.done, "The step to go back to"))

    def drop_unfinished(self) -> None:
        if self.steps and not self.steps[-1].finished:
            self.steps.pop()

    def advance(self, command: Command, answers: tuple[Answer, ...]) -> None:
        """Make this the next step, in place of any that is under way or undone."""
        progress = replay(self.rules, self.settled, command, answers)
        if progress.pending:
            self._cut()
            self.steps.append(Step(command, answers, finished=False))
            self.progress = progress
        else:
            self.append(Step(command, answers, progress.events), progress.state)

    def append(self, step: Step, state: AnyState) -> None:
        self._cut()
        self.steps.append(step)
        self.states.append(state)
        self.done, self.progress = self.done + 1, None
        if self.done >= limits.STEPS:
            oldest = limits.STEPS // 10
            del self.steps[:oldest], self.states[:oldest]
            self.done -= oldest
            self.forgotten += oldest

    def _cut(self) -> None:
        del self.steps[self.done :], self.states[self.done + 1 :]

    @property
    def can_undo(self) -> bool:
        return self.done > 0 or self.progress is not None

    @property
    def can_redo(self) -> bool:
        if self.done == len(self.steps):
            return False
        return self.taken is None or self.taken < len(self.steps[self.done].answers)

    def undo(self) -> None:
        if not self.can_undo:
            raise ClinchError("There is nothing to undo.")
        if self.taken is None:
            answers = len(self.steps[self.done - 1].answers)
            self.go_to(self.done - 1, answers - 1 if answers else None)
        else:
            self.go_to(self.done, self.taken - 1 if self.taken else None)

    def redo(self) -> None:
        if not self.can_redo:
            raise ClinchError("There is nothing to redo.")
        done, taken, step = self.done, self.taken, self.steps[self.done]
        following = 0 if taken is None else taken + 1
        if (not step.finished or following < len(step.answers)) and self.go_to(done, following):
            return
        if step.finished:
            self.go_to(done + 1)
        else:
            self.go_to(done, taken)
            raise ClinchError("That unfinished move no longer fits the rules. Make it again.")
