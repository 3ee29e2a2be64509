"""The words that `clinch play` understands, apart from moves and answers."""

from collections.abc import Callable
from typing import NamedTuple

from clinch import limits
from clinch.cli import files, turns, upkeep
from clinch.cli.effects import effect
from clinch.cli.session import Session
from clinch.cli.terminal import say, say_table
from clinch.cli.words import Words
from clinch.engine.authoring.numbers import numbers_of
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.fields import Model
from clinch.errors import ClinchError
from clinch.importing import read_fighters
from clinch.text.parsing import number_between, one_of, plain
from clinch.wording import log


class TypedCommand(NamedTuple):
    usage: str
    help: str
    run: Callable[[Session, Words], None]


def _rules(session: Session) -> AnyRules:
    return files.referee_of(session.fight).rules


def _alone(action: Callable[[Session], object]) -> Callable[[Session, Words], None]:
    """For a command that takes no arguments."""

    def run(session: Session, words: Words) -> None:
        words.end()
        action(session)

    return run


def _by_id(model: type[Model], words: Words, noun: str) -> dict[str, str]:
    """The line's settings, under the model's ids. Any other key is refused."""
    return {model.spec(key, noun).id: value for key, value in words.settings().items()}


def _show_values(values: Model) -> None:
    specs = values.specs().values()
    say_table([(s.id, log.value_words(s, getattr(values, s.id)), s.title) for s in specs])


def _add(session: Session, words: Words) -> None:
    session.fight.add(words.new_name(), **_by_id(_rules(session).sheet, words, "field"))


def _edit(session: Session, words: Words) -> None:
    name = words.fighter(session.fight.names)
    if words:
        session.fight.edit(name, **_by_id(_rules(session).sheet, words, "field"))
    else:
        _show_values(files.referee_of(session.fight).state.sheet(name))


def _import(session: Session, words: Words) -> None:
    fight, file = session.fight, words.rest("a file's name")
    if file == "-":
        raise ClinchError("Standard input is in use for the fight. Name a file.")
    data = files.read_bytes(file, limits.PASTE_BYTES)
    found = read_fighters(fight.rules, data, most=limits.FIGHTERS + 1)
    counts = [one.count if one.count > 1 else len(one.each) or 1 for one in found]
    if len(fight.names) + sum(counts) > limits.FIGHTERS:
        raise ClinchError(f"Those are too many: a fight holds {limits.FIGHTERS} fighters.")
    for one, count in zip(found, counts, strict=True):
        for head in range(count):
            own = one.each[head] if head < len(one.each) else {}
            fight.add(_free_name(one.name, fight.names, numbered=count > 1), **one.fields | own)
        if one.armed:
            settings = " ".join(_setting(key, value) for key, value in one.armed.items())
            edit = f"edit {fight.names[-count]} {settings}"
            say(f"{one.name}: added unarmed. To take up the weapon: {edit}")
        for note in one.notes:
            say(f"{one.name}: {note}")
        if one.missing:
            say(f"{one.name}: not given, so assumed: {', '.join(one.missing)}.")


def _setting(key: str, value: object) -> str:
    return f'{key}="{value}"' if " " in str(value) else f"{key}={value}"


def _free_name(name: str, taken: list[str], *, numbered: bool) -> str:
    names = [] if numbered else [name]
    names += [f"{name[: limits.NAME_LENGTH - 3]} {n}" for n in range(1, len(taken) + 2)]
    return next(each for each in names if plain(each) not in map(plain, taken))


def _remove(session: Session, words: Words) -> None:
    name = words.fighter(session.fight.names)
    words.end()
    session.fight.remove(name)


def _rename(session: Session, words: Words) -> None:
    session.fight.rename(words.fighter(session.fight.names), words.rest("the new name"))


def _hold(session: Session, words: Words) -> None:
    holder, held = words.fighter(session.fight.names), words.fighter(session.fight.names)
    level = one_of(words.word("a level"), [*_rules(session).levels_by_id, "none"], "hold level")
    rounds = number_between(words.rest("rounds") if words else 0, 0, limits.NUMBER, "Rounds")
    session.fight.set_hold(holder, held, None if level == "none" else level, rounds)


def _condition(session: Session, words: Words) -> None:
    name = words.fighter(session.fight.names)
    condition = words.one_of(_rules(session).conditions_by_id) or words.word("a condition")
    setting = one_of(words.rest("on or off") if words else "on", ("on", "off"), "setting")
    session.fight.set_condition(name, condition, setting == "on")


def _damage(session: Session, words: Words) -> None:
    name = words.fighter(session.fight.names)
    damage = number_between(words.rest("a figure"), 0, limits.DAMAGE, "Damage")
    session.fight.set_damage(name, damage)


def _rulings(session: Session, words: Words) -> None:
    if words:
        session.fight.set_rulings(**_by_id(_rules(session).rulings, words, "switch"))
    else:
        _show_rulings(files.referee_of(session.fight).state.rulings)


def _show_rulings(rulings: Model) -> None:
    numbers, rows = numbers_of(type(rulings)).values(), []
    for spec in rulings.specs().values():
        own = [number for number in numbers if number.id.partition(":")[0] == spec.id]
        if not own:
            rows.append((spec.id, log.value_words(spec, getattr(rulings, spec.id)), spec.title))
        for number in own:
            value = number.under(rulings)
            same = " (as in the source)" if value == number.source else ""
            rows.append((number.id, number.beside_source(value) + same, number.title))
    say_table(rows)


def _moves(session: Session, words: Words) -> None:
    if words and not session.fight.prompt:
        session.list_moves([words.fighter(session.fight.names)])
    else:
        session.show()


def _why(session: Session, words: Words) -> None:
    offers = session.fight.moves(words.fighter(session.fight.names))
    say_table([(o.move, o.target or "", f"{o.reason} [{o.clause}]") for o in offers if o.reason])


def _rule(session: Session, words: Words) -> None:
    prompt, clauses = session.fight.prompt, _rules(session).clauses
    wanted = prompt.clause if prompt and not words else words.rest("a rule's id")
    rulings = files.referee_of(session.fight).state.rulings
    clause = _rules(session).clause_under(one_of(wanted.strip("[]"), clauses, "rule"), rulings)
    say(clause.title)
    for kind, text in clause.passages:
        say(f"  ({kind}) {text}")
    if clause.changes:
        say(f"  (changed) {clause.changes}")


def _save(session: Session, words: Words) -> None:
    name = session.save_file if session.save_file and not words else words.rest("a file's name")
    session.saver.save(session.fight, name)
    say(f"Saved to {name}.")


def _undo(session: Session) -> None:
    session.fight.undo()
    say("Undone.")


def _quit(session: Session) -> None:
    session.over = True


def _help(session: Session) -> None:
    binds = "bind" in _rules(session).moves_by_id
    moves = [
        ("NUMBER [OPTION...]", "Make a listed move, or answer with what the dice show"),
        ("ACTOR MOVE [TARGET] [OPTION...]", "Make a move; an option is name=value, or a name"),
        *([("ACTOR bind TARGET", "Tie up someone who is helpless")] if binds else []),
        ("ACTOR other_action [WORDS]", "Log a spell, a potion or anything else"),
    ]
    commands = [(f"{word} {each.usage}".strip(), each.help) for word, each in COMMANDS.items()]
    say_table([*moves, *commands])


COMMANDS = {
    "roll": TypedCommand(
        "", "Have Clinch roll (or r)", _alone(lambda s: s.fight.roll_for_me(s.dice))
    ),
    "total": TypedCommand(
        "N", "Answer with dice plus modifiers", lambda s, w: s.fight.answer_total(w.rest("a total"))
    ),
    "verdict": TypedCommand(
        "ID", "Answer with the outcome", lambda s, w: s.fight.answer_verdict(w.rest("a verdict"))
    ),
    "modifier": TypedCommand(
        "N", "Add your own to this roll", lambda s, w: s.fight.add_modifier(w.rest("a modifier"))
    ),
    "spend": TypedCommand(
        "[N]",
        "Put points, such as fatigue, on this roll",
        lambda s, w: s.fight.spend(w.rest("the points") if w else 1),
    ),
    "once": TypedCommand(
        "N",
        "Give a number without keeping it",
        lambda s, w: s.fight.answer_once(w.rest("a number")),
    ),
    "skip": TypedCommand("", "Leave damage to paper", _alone(lambda s: s.fight.skip_roll())),
    "cancel": TypedCommand("", "Take back the move under way", _alone(lambda s: s.fight.cancel())),
    "initiative": TypedCommand(
        "[NAME N|off]", "Roll for everyone, set one total, or turn the order off", turns.initiative
    ),
    "turn": TypedCommand("", "End the turn", _alone(lambda s: s.fight.next_turn())),
    "next": TypedCommand("", "End the round", _alone(lambda s: s.fight.next_round())),
    "rest": TypedCommand(
        "", "Pass rounds while fighters recover", _alone(lambda s: s.fight.rest())
    ),
    "undo": TypedCommand("", "Take back one answer or step", _alone(_undo)),
    "redo": TypedCommand("", "Put it back", _alone(lambda s: s.fight.redo())),
    "back": TypedCommand("[N]", "Go back to just after step N, or list the steps", upkeep.back),
    "moves": TypedCommand("[NAME]", "List the legal moves with their odds", _moves),
    "why": TypedCommand("NAME", "Say why the other moves are not allowed", _why),
    "allow": TypedCommand(
        "MOVE", "Make a move against the rules", lambda s, w: s.move(w, allowed=True)
    ),
    "rule": TypedCommand("[ID]", "Show a rule; by default, the prompt's", _rule),
    "add": TypedCommand("NAME [FIELD=VALUE...]", "Add a fighter", _add),
    "import": TypedCommand("FILE", "Add the fighters in a file", _import),
    "edit": TypedCommand("NAME [FIELD=VALUE...]", "Change a fighter, or list the fields", _edit),
    "rename": TypedCommand("NAME NEW_NAME", "Rename a fighter", _rename),
    "side": TypedCommand("NAME party|foes", "Put a fighter on a side", turns.side),
    "remove": TypedCommand("NAME", "Take a fighter out", _remove),
    "hold": TypedCommand("HOLDER HELD LEVEL [ROUNDS]", "Set a hold; the level none ends it", _hold),
    "condition": TypedCommand("NAME ID [on|off]", "Set a condition", _condition),
    "effect": TypedCommand(
        "[WHO LABEL [value=N on=SCOPE rounds=N | off]]", "Add or end an effect", effect
    ),
    "damage": TypedCommand("NAME N", "Set the damage that a fighter carries", _damage),
    "hurt": TypedCommand("NAME N", "Deal this much more damage", upkeep.hurt),
    "heal": TypedCommand("NAME N", "Heal this much", upkeep.heal),
    "rulings": TypedCommand("[SWITCH=VALUE...]", "Change the rulings, or list them", _rulings),
    "log": TypedCommand(
        "", "Show the log with its sums", _alone(lambda s: say(s.fight.log(sums=True)))
    ),
    "save": TypedCommand("FILE", "Write the fight to a file", _save),
    "link": TypedCommand("", "Print the fight's link", _alone(lambda s: say(s.fight.to_link()))),
    "help": TypedCommand("", "Show this list", _alone(_help)),
    "quit": TypedCommand("", "Print the link and leave", _alone(_quit)),
}
SHORT = {"r": "roll", "n": "next", "u": "undo", "q": "quit", "exit": "quit", "?": "help"}
