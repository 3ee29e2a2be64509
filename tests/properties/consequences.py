"""What each step must do to the position, by the table's clauses and each game's on hit points.

Every check yields the names of the situations that it met, so that a run can insist on all of them.
"""

from itertools import pairwise

from clinch.engine.model.state import ACTED

_ROUND_ENDS = {"next_round", "last_turn"}
_ROLLED_EVERY_ROUND = {"adnd", "anima"}


def situations(game):
    """All that `check_step` can meet in this game."""
    return {
        *("initiative rolled", "a turn ended", "the last turn ended", "someone passed over"),
        *("added in mid-order", "removed on their turn", "downed in mid-order", "a tie"),
        *("an effect ran down", "an effect ran out", "wounds dropped someone", "wounds killed"),
        *(("order rolled again", "order kept") if game in _ROLLED_EVERY_ROUND else ()),
    }


def check_step(game, before, step, after):
    verb, passed = step.command.verb, after.round - before.round
    assert passed >= 1 if verb in {"skip", "rest"} else passed == (verb in _ROUND_ENDS)
    if verb == "add":
        yield from _added(before, after)
    elif verb == "remove":
        yield from _removed(before, step.command.actor, after)
    else:
        for old, new in zip(before.fighters, after.fighters, strict=True):
            assert verb == "side" or new.side == old.side
            if verb not in {"effect", "end_effect"}:
                yield from _effects(old, new, passed)
            if new.wounds.damage > old.wounds.damage and not passed:
                yield from _wounded(game, after.rulings, old, new)
        if verb != "order":
            yield from _order(game, before, step, after)
        elif after.order and after != before:
            yield from _ties(game, after)
    if game == "adnd" and verb in _ROUND_ENDS and not before.holds:
        _recovery(before, after)


def _standing(state, names):
    return next((name for name in names if not state.fighter(name).down), "")


def _following(state):
    return state.order[state.order.index(state.turn) + 1 :]


def _added(before, after):
    *others, new = after.fighters
    assert tuple(others) == before.fighters
    assert (new.side, new.initiative) == ("foes" if others else "party", None)
    assert after.order == (before.order and (*before.order, new.name))
    assert after.turn == before.turn
    if before.turn:
        yield "added in mid-order"


def _removed(before, name, after):
    assert after.order == tuple(other for other in before.order if other != name)
    if before.turn == name:
        assert after.turn == _standing(after, _following(before))
        yield "removed on their turn"
    else:
        assert after.turn == before.turn


def _effects(old, new, passed):
    lasting = [e for e in old.effects if e.rounds is None or e.rounds > passed]
    assert list(new.effects) == [e._replace(rounds=e.rounds and e.rounds - passed) for e in lasting]
    if len(lasting) < len(old.effects):
        yield "an effect ran out"
    if passed and any(effect.rounds for effect in lasting):
        yield "an effect ran down"


def vital_state(game, rulings, fighter):
    """What wounds alone make of a fighter: `hp.down`, or Anima's `life.down`."""
    sheet, (damage, real, _) = fighter.sheet, fighter.wounds
    full = sheet.life_points if game == "anima" else sheet.hp
    if full is None:
        return None
    if game in {"pf1", "dnd35"}:
        lifeless = sheet.lifeless or not isinstance(sheet.constitution, int)
        margin, out = 0 if lifeless else 10 if game == "dnd35" else sheet.constitution, full + 1
    elif game == "dnd5e":
        margin, out = full, full
    elif rulings.death_at == "zero":
        margin, out = 0, full
    else:
        margin, out = 10 if game == "adnd" else 5 * sheet.constitution, full
    return "dead" if real >= full + margin else "unconscious" if damage >= out else None


def _wounded(game, rulings, old, new):
    vital = vital_state(game, rulings, new)
    if vital == "dead":
        assert "dead" in new.conditions
        yield "wounds killed"
    if vital:
        assert new.down
    if vital and not old.down:
        assert game != "dnd5e" or "prone" in new.conditions
        yield "wounds dropped someone"


def _recovery(before, after):
    """`subdual.recovery`, by the house's number. Only a round of new damage may go without."""
    for old, new in zip(before.fighters, after.fighters, strict=True):
        due = min(old.wounds.damage - old.wounds.real, before.rulings.recovery)
        allowed = {due} if before.rulings.subdual_recovery == "every_round" else {0, due}
        healed = old.wounds.damage - new.wounds.damage
        assert healed == 0 if "dead" in old.conditions else healed in allowed
        assert new.wounds.real == old.wounds.real


def _order(game, before, step, after):
    verb = step.command.verb
    asked = {"roll", "keep"} & {answer.value for answer in step.answers}
    if verb in _ROUND_ENDS and game in _ROLLED_EVERY_ROUND and _standing(after, after.order):
        assert len(asked) == 1
        yield "order kept" if "keep" in asked else "order rolled again"
    elif verb != "move":
        assert not asked
    if verb == "initiative" or (verb in _ROUND_ENDS and "roll" in asked):
        assert all((each.initiative is None) == each.down for each in after.fighters)
        yield from _ties(game, after)
        yield "initiative rolled"
    else:
        assert _places(after) == _places(before)
    if verb == "initiative" or after.round > before.round:
        assert after.turn == _standing(after, after.order)
        if after.round > before.round:
            assert not any(each.mark(ACTED) for each in after.fighters)
        if verb == "last_turn":
            assert not before.turn or not _standing(before, _following(before))
            yield "the last turn ended"
    elif verb == "next_turn":
        yield from _turn_ended(before, after)
    else:
        assert _seat(after, after.turn) == _seat(before, before.turn)
        fallen = zip(before.fighters, after.fighters, strict=True)
        if after.turn and any(new.down and not old.down for old, new in fallen):
            yield "downed in mid-order"


def _seat(state, name):
    """By place, since a step may rename someone."""
    return [each.name for each in state.fighters].index(name) if name else None


def _places(state):
    return [(_seat(state, name), state.fighter(name).initiative) for name in state.order]


def _turn_ended(before, after):
    assert after.turn
    assert not after.fighter(after.turn).down
    if before.turn:
        assert after.fighter(before.turn).mark(ACTED)
        assert after.turn == _standing(before, _following(before))
        yield "a turn ended"
        if after.turn != _following(before)[0]:
            yield "someone passed over"


def _ties(game, state):
    """The higher field wins a tie, except in AD&D. After that, whoever was added first."""

    def edge(fighter):
        sheet = fighter.sheet
        if game == "adnd" or fighter.initiative is None:
            return 0
        if sheet.initiative is not None:
            return sheet.initiative
        return (sheet.dexterity - 10) // 2 if isinstance(sheet.dexterity, int) else 0

    placed = [state.fighter(name) for name in state.order]
    for one, other in pairwise(placed):
        if one.initiative == other.initiative:
            assert (-edge(one), _seat(state, one.name)) < (-edge(other), _seat(state, other.name))
            if one.initiative is not None:
                yield "a tie"
