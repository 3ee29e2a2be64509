"""The public face of an encounter. `docs/api.md` describes it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

import clinch.rules  # noqa: F401 (registers the games)
from clinch.analysis.odds import Odds, odds_of
from clinch.engine.model.state import ACTED, FOES, Effect
from clinch.engine.play import carrying, effects, health, overrides, turns
from clinch.engine.play.commands import Command, ending_turn
from clinch.engine.play.prompts import Prompt
from clinch.engine.play.referee import FINISH_FIRST, Referee
from clinch.engine.registry import rule_set
from clinch.errors import ClinchError, quoted
from clinch.forecast.advice import Advice, Adviser
from clinch.forecast.plans import planned_move, playbook_of
from clinch.forecast.result import Forecast
from clinch.formats import links, saves
from clinch.formats.details import NO_DETAILS, Details
from clinch.formats.fights import Fight
from clinch.wording import log

_SHORTENED = (
    "This fight's history is too long for one file, so the save holds only its latest part."
)


@dataclass(frozen=True)
class FighterStatus:
    name: str
    fields: Mapping[str, Any]
    damage: int
    real_damage: int
    conditions: tuple[str, ...]
    acted: bool
    side: str = FOES
    initiative: int | None = None
    effects: list[Effect] = field(default_factory=list)


@dataclass(frozen=True)
class MoveOffer:
    """A move at a target: its options if it is legal, and otherwise the reason and its clause."""

    move: str
    target: str | None
    label: str
    options: tuple[str, ...]
    reason: str | None
    clause: str

    @property
    def legal(self) -> bool:
        return self.reason is None


@dataclass(frozen=True)
class PlannedMove:
    move: str
    target: str | None
    options: Mapping[str, Any]


class Encounter:
    """One fight. Every refusal is a `ClinchError`, and leaves it unchanged."""

    def __init__(
        self, referee: Referee, notices: tuple[str, ...] = (), details: Details = NO_DETAILS
    ) -> None:
        """Private: start with `new`, `from_link` or `from_json`."""
        self._referee = referee
        self._notices = notices
        self._details = details

    @classmethod
    def new(cls, rules: str, **switches: object) -> "Encounter":
        return cls(Referee.new(rule_set(rules), switches))

    @classmethod
    def from_link(cls, text: str) -> "Encounter":
        opened = links.read_link(text)
        return cls(Referee(opened.timeline), opened.notices, opened.details)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Encounter":
        opened = saves.read_save(text)
        return cls(Referee(opened.timeline), opened.notices, opened.details)

    def carry_party(self) -> "Encounter":
        """A new fight for this one's party, with its wounds. This one is unchanged."""
        timeline, notices = carrying.carry_party(self._referee.timeline)
        names = [fighter.name for fighter in timeline.state.fighters]
        details = Details(players=self._details.players).among(names)
        return Encounter(Referee(timeline), notices, details)

    def to_link(self) -> str:
        """The URL fragment, without `#`, with as much recent history as a chat message allows."""
        return links.write_link(self._referee.timeline, details=self._details).fragment

    def to_json(self) -> str:
        """If old steps have to be left out for the file to fit, `notices` says so from then on."""
        file = saves.save_file(Fight(self._referee.timeline, self._details))
        if not file.whole and _SHORTENED not in self._notices:
            self._notices += (_SHORTENED,)
        return file.text

    @property
    def notices(self) -> tuple[str, ...]:
        """What the user should know about how this encounter was opened or saved."""
        return self._notices

    @property
    def rules(self) -> str:
        return self._referee.rules.game.id

    @property
    def rulings(self) -> dict[str, Any]:
        switches: dict[str, Any] = self._referee.state.rulings.model_dump()
        return switches

    @property
    def round(self) -> int:
        return self._referee.state.round

    @property
    def names(self) -> list[str]:
        return [fighter.name for fighter in self._referee.state.fighters]

    @property
    def order(self) -> list[str]:
        """The names in acting order. Empty while turn order is off."""
        return list(self._referee.state.order)

    @property
    def turn(self) -> str | None:
        return self._referee.state.turn or None

    @property
    def holds(self) -> list[tuple[str, str, str]]:
        return [(hold.holder, hold.held, hold.level) for hold in self._referee.state.holds]

    @property
    def prompt(self) -> Prompt | None:
        pending = self._referee.pending
        return pending.prompt if pending else None

    def fighter(self, name: str) -> FighterStatus:
        fighter = self._referee.state.fighter(name)
        known = self._referee.rules.conditions_by_id
        return FighterStatus(
            name=fighter.name,
            fields=fighter.sheet.model_dump(),
            damage=fighter.wounds.damage,
            real_damage=fighter.wounds.real,
            conditions=tuple(condition for condition in known if condition in fighter.conditions),
            acted=bool(fighter.mark(ACTED)),
            side=fighter.side,
            initiative=fighter.initiative,
            effects=list(fighter.effects),
        )

    def log(self, *, sums: bool = False) -> str:
        return log.as_text(self._referee.timeline, with_sums=sums)

    @property
    def steps(self) -> list[str]:
        """The title of each finished step of the log, oldest first."""
        timeline = self._referee.timeline
        return [log.title(timeline.rules, each.command) for each in timeline.steps[: timeline.done]]

    def moves(self, actor: str) -> list[MoveOffer]:
        actor = self._referee.state.fighter(actor).name
        others = [name for name in self.names if name != actor]
        return [
            self._offer(actor, move.id, target)
            for move in self._referee.rules.moves
            if move.listed and not move.outside
            for target in (others if move.targeted else [None])
        ]

    def _offer(self, actor: str, move_id: str, target: str | None) -> MoveOffer:
        legality = self._referee.legality_of(actor, move_id, target, {})
        move, refusal = legality.move, legality.refusal
        if self._referee.pending:
            return MoveOffer(move.id, target, move.label, (), FINISH_FIRST, "table.turns")
        if refusal:
            return MoveOffer(move.id, target, move.label, (), refusal.reason, refusal.clause)
        return MoveOffer(move.id, target, move.label, legality.options, None, move.clause)

    def odds(self, actor: str, move: str, target: str | None = None, **options: object) -> Odds:
        """With default choices. While a prompt is open, they are the odds before that move."""
        referee = self._referee
        legality = referee.legality_of(actor, move, target, options).enforce()
        return odds_of(referee.rules, referee.timeline.settled, legality)[0]

    @property
    def plans(self) -> dict[str, str]:
        """What each of the game's plans does, by id."""
        return {plan.id: plan.summary for plan in playbook_of(self._referee.rules).plans}

    def forecast(self, plans: Mapping[str, str], rounds: int, first: str | None = None) -> Forecast:
        """Round 1 is this one. With no `first`, each round's first move goes by even odds."""
        from clinch.forecast import chain, matchup

        referee = self._referee
        match = matchup.match_up(referee.rules, referee.timeline.settled, plans, rounds, first)
        return Forecast(chain.project(match))

    def compare_rulings(
        self,
        switch: str,
        plans: Mapping[str, str],
        rounds: int,
        first: str | None = None,
        values: Iterable[object] | None = None,
    ) -> dict[Any, Forecast]:
        """The same forecast under each value of a switch or a number, or under just `values`."""
        from clinch.forecast import chain, matchup, variants

        referee = self._referee
        match = matchup.match_up(referee.rules, referee.timeline.settled, plans, rounds, first)
        return {
            value: Forecast(chain.project(variant))
            for value, variant in variants.variants(match, switch, values).items()
        }

    def advise(
        self,
        actor: str,
        opponent: str,
        goal: str,
        rounds: int = 3,
        opponent_plan: str | None = None,
    ) -> list[Advice]:
        """Each move that the actor could make now, and doing nothing, best first."""
        rules, state = self._referee.rules, self._referee.timeline.settled
        return Adviser(rules, state, actor, opponent, goal, rounds, opponent_plan).finish().advice

    def planned_move(self, actor: str, plan: str, opponent: str) -> PlannedMove | None:
        """The move that a forecast would have this fighter make now, if any."""
        rules, state = self._referee.rules, self._referee.timeline.settled
        me, foe = state.fighter(actor).name, state.fighter(opponent).name
        legality = planned_move(rules, state, playbook_of(rules).plan(plan), me, foe)
        if not legality:
            return None
        _, target, options = legality.attempt
        return PlannedMove(legality.move.id, target or None, options.given())

    def planned_answer(self, plan: str) -> str:
        """The answer that a fighter with this plan gives to the open choice."""
        pending = self._referee.pending
        if not pending or not pending.choice:
            raise ClinchError("No choice is waiting for an answer.")
        return playbook_of(self._referee.rules).plan(plan).answer(pending.choice)

    def play(self, actor: str, move: str, target: str | None = None, **options: object) -> None:
        self._referee.play(self._referee.legality_of(actor, move, target, options))

    def allow(self, actor: str, move: str, target: str | None = None, **options: object) -> None:
        """Play a move that the rules forbid, if it can be resolved at all. The log marks it."""
        self._referee.play(self._referee.legality_of(actor, move, target, options), allowed=True)

    def roll_initiative(self) -> None:
        self._referee.start(Command("initiative"))

    def next_turn(self) -> None:
        """After the last, it ends the round."""
        self._referee.start(ending_turn(self._referee.state))

    def next_round(self) -> None:
        self._referee.start(Command("next_round"))

    def skip_to_check(self) -> None:
        self._referee.start(Command("skip"))

    def rest(self) -> None:
        self._referee.start(Command("rest"))

    def answer(self, x: int | str) -> None:
        """What the dice show, one of `prompt.options`, or the number asked for."""
        self._referee.answer(None, x)

    def answer_total(self, total: int | str) -> None:
        self._referee.answer("total", total)

    def answer_verdict(self, verdict: str) -> None:
        self._referee.answer("verdict", verdict)

    def roll_for_me(self, dice: Random | None = None) -> int:
        """Roll what the prompt asks for, answer with it and return it."""
        if dice and (isinstance(dice, type) or not callable(getattr(dice, "randint", None))):
            raise ClinchError(f"The dice must be a random.Random(), not {quoted(dice)}.")
        return self._referee.roll(dice)

    def skip_roll(self) -> None:
        self._referee.answer("skip", 0)

    def add_modifier(self, value: int | str) -> None:
        self._referee.answer("modifier", value)

    def spend(self, points: int | str = 1) -> None:
        """Put points, such as fatigue, on the roll that is asked for."""
        self._referee.answer("spend", points)

    def answer_once(self, number: int | str) -> None:
        """Give a number that `answer` would keep in the rulings, for this time only."""
        self._referee.answer("once", number)

    def cancel(self) -> None:
        self._referee.cancel()

    def undo(self) -> None:
        self._referee.timeline.undo()

    def redo(self) -> None:
        self._referee.timeline.redo()

    def go_back(self, step: int | str) -> None:
        """To just after that one of `steps`, counting from 1. 0 is the start."""
        self._referee.timeline.go_back(step)

    def add(self, name: str, **fields: object) -> None:
        with self._referee.by_hand("add", name) as scene:
            overrides.add(scene, name, fields)

    def edit(self, name: str, **fields: object) -> None:
        with self._referee.by_hand("edit", name) as scene:
            overrides.edit(scene, name, fields)

    def rename(self, name: str, to: str) -> None:
        before = self.names
        with self._referee.by_hand("edit", to) as scene:
            overrides.rename(scene, name, to)
        for old, new in zip(before, self.names, strict=True):
            self._details = self._details.renamed(old, new)

    def remove(self, name: str) -> None:
        with self._referee.by_hand("remove", name) as scene:
            overrides.remove(scene, name)

    def set_hold(self, holder: str, held: str, level: str | None, rounds: int = 0) -> None:
        """A level of None ends the hold between the two."""
        with self._referee.by_hand("hold") as scene:
            overrides.set_hold(scene, holder, held, level, rounds)

    def set_condition(self, name: str, id: str, on: bool = True) -> None:  # noqa: A002
        with self._referee.by_hand("condition", name) as scene:
            overrides.set_condition(scene, name, id, on)

    def set_damage(self, name: str, damage: int, real_damage: int | None = None) -> None:
        with self._referee.by_hand("damage", name) as scene:
            overrides.set_damage(scene, name, damage, real_damage)

    def hurt(self, name: str, amount: int | str) -> None:
        with self._referee.by_hand("hurt", name) as scene:
            health.hurt(scene, name, amount)

    def heal(self, name: str, amount: int | str) -> None:
        with self._referee.by_hand("heal", name) as scene:
            health.heal(scene, name, amount)

    def set_acted(self, name: str, acted: bool = True) -> None:
        with self._referee.by_hand("count", name) as scene:
            overrides.set_count(scene, name, ACTED, int(bool(acted)))

    def add_effect(
        self,
        name: str,
        label: str,
        value: int | str = 0,
        on: str | None = None,
        rounds: int | str | None = None,
    ) -> None:
        """It adds up with the others, even one of the same label. With no value it is a tag."""
        with self._referee.by_hand("effect", name) as scene:
            effects.add(scene, [name], effects.read_effect(scene.rules, label, value, on, rounds))

    def remove_effect(self, name: str, label: str) -> None:
        with self._referee.by_hand("end_effect", name) as scene:
            effects.remove(scene, [name], label)

    def set_side(self, name: str, side: str) -> None:
        with self._referee.by_hand("side", name) as scene:
            turns.set_side(scene, name, side)

    def set_initiative(self, name: str, total: int | str) -> None:
        with self._referee.by_hand("order", name) as scene:
            name = scene.state.fighter(name).name
            turns.set_totals(scene, {name: turns.read_total(name, total)})

    def clear_initiative(self) -> None:
        """Turn the order off."""
        with self._referee.by_hand("order") as scene:
            turns.clear_initiative(scene)

    def set_rulings(self, **switches: object) -> None:
        with self._referee.by_hand("rulings") as scene:
            overrides.set_rulings(scene, switches)
