"""A fight at a terminal: it takes a typed line, and shows what follows."""

from collections.abc import Iterator
from random import Random

from clinch.api import Encounter
from clinch.cli import display, files
from clinch.cli.saving import Saver
from clinch.cli.terminal import know_names, say
from clinch.cli.words import Words
from clinch.engine.authoring.captives import OTHER_ACTION
from clinch.errors import ClinchError, quoted
from clinch.text.parsing import number_between, plain, whole_number
from clinch.wording import log

_CROWD = 3
"""With more fighters than this, only one fighter's moves are listed at a time."""


class Session:
    def __init__(self, fight: Encounter, saver: Saver, dice: Random | None = None) -> None:
        self.fight = fight
        self.saver = saver
        self.dice = dice
        self.save_file: str | None = None
        self.over = False
        self._timeline = files.referee_of(fight).timeline
        self._listed: list[display.MoveChance] = []
        self._focus = ""
        self._turn: tuple[int, str | None] | None = None
        self._printed = (0, 0)
        self._catch_up()

    def version(self) -> object:
        """Changes whenever the fight does."""
        return self._timeline.forgotten, self._timeline.done, self._timeline.taken

    def show(self) -> None:
        say()
        if self.fight.prompt:
            display.show_prompt(self.fight)
            return
        display.show_position(self.fight)
        names, turn = self.fight.names, (self.fight.round, self.fight.turn)
        if turn != self._turn:
            self._turn, self._focus = turn, self.fight.turn or self._focus
        if len(names) <= _CROWD:
            self.list_moves(names)
        else:
            self.list_moves([self._focus if self._focus in names else names[0]])
            say("  Type moves NAME for another fighter's.")

    def list_moves(self, actors: list[str]) -> None:
        self._focus = actors[0] if len(actors) == 1 else ""
        self._listed = display.legal_moves(self.fight, actors)
        display.show_moves(self._listed, numbered=True)

    def print_new_lines(self) -> None:
        know_names(self.fight.names)
        steps, lines = self._printed
        for entry in self._entries(steps):
            for line in entry.lines[lines:]:
                say(line.text)
            lines = 0
        self._catch_up()

    def _entries(self, step: int) -> Iterator[log.Entry]:
        start = step - self._timeline.forgotten
        return log.entries(self._timeline, start) if 0 <= start <= self._timeline.done else iter(())

    def _catch_up(self) -> None:
        steps = self._timeline.forgotten + self._timeline.done
        self._printed = steps, sum(len(entry.lines) for entry in self._entries(steps))

    def answer(self, words: Words) -> None:
        """Dice, a verdict, a choice or a number. An empty line takes the default."""
        prompt = self.fight.prompt
        if prompt is None:
            raise ClinchError("Nothing is waiting for an answer.")
        if not words and prompt.default is not None:
            self.fight.answer(prompt.default)
        elif not words:
            self.show()
        elif verdict := words.one_of(prompt.verdicts):
            words.end()
            self.fight.answer_verdict(verdict)
        else:
            typed = words.rest("an answer")
            number = whole_number(typed)
            if prompt.options and number and 0 < number <= len(prompt.options):
                typed = prompt.options[number - 1]
            self.fight.answer(typed)

    def move(self, words: Words, *, allowed: bool = False) -> None:
        """A listed move's number, or `ACTOR MOVE TARGET`, or `MOVE ACTOR TARGET`; then options."""
        actor, move, target = self._which_move(words)
        specs = self._timeline.rules.moves_by_id[move].options.specs()
        flags = [spec.id for spec in specs.values() if spec.kind == "toggle"]
        options: dict[str, object] = {}
        if move == OTHER_ACTION.id:
            options["note"] = words.verbatim("note")
        for key, value in words.settings(flags).items():
            spec = self._timeline.rules.moves_by_id[move].options.spec(key, "option")
            names = tuple(name.strip() for name in value.split(","))
            options[spec.id] = names if spec.kind == "fighters" else value
        (self.fight.allow if allowed else self.fight.play)(actor, move, target, **options)
        self._focus = actor

    def _which_move(self, words: Words) -> tuple[str, str, str | None]:
        moves, names = self._timeline.rules.moves_by_id, self.fight.names
        actor = words.one_of(names)
        if not actor and words and whole_number(words.left[0]) is not None and self._listed:
            number = number_between(words.word("a move"), 1, len(self._listed), "A move's number")
            actor, offer, _ = self._listed[number - 1]
            return actor, offer.move, offer.target
        move = words.one_of(moves)
        if not (move or actor):
            first = words.left[0] if words else ""
            if not any(plain(name).startswith(plain(first)) for name in names):
                raise ClinchError(f"{quoted(first)} is no command, move or fighter. Type help.")
        actor = actor or words.fighter(names)
        move = move or words.one_of(moves)
        if not move:
            raise ClinchError(f"Say what {actor} does: {', '.join(moves)}.")
        others = [name for name in names if name != actor]
        if not moves[move].targeted:
            return actor, move, None
        if len(others) == 1 and (not words or self._is_option(move, words.left[0])):
            return actor, move, others[0]
        return actor, move, words.fighter(names)

    def _is_option(self, move: str, word: str) -> bool:
        return "=" in word or word in self._timeline.rules.moves_by_id[move].options.specs()
