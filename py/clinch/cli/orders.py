"""The words that `clinch play` understands, apart from moves and answers."""

from collections.abc import Callable
from typing import NamedTuple

from clinch import limits
from clinch.cli import files
from clinch.cli.table import Table
from clinch.cli.terminal import say, say_table
from clinch.cli.typed import Words
from clinch.engine import story
from clinch.engine.models import Model
from clinch.engine.registry import AnyRules
from clinch.engine.text import number_between, one_of, plain
from clinch.errors import ClinchError
from clinch.formats.reading import read_fighters


class Order(NamedTuple):
    usage: str
    help: str
    run: Callable[[Table, Words], None]


def _rules(table: Table) -> AnyRules:
    return files.referee_of(table.fight).rules


def _alone(action: Callable[[Table], object]) -> Callable[[Table, Words], None]:
    def run(table: Table, words: Words) -> None:
        words.end()
        action(table)

    return run


def _by_id(model: type[Model], words: Words, noun: str) -> dict[str, str]:
    """Only the model's own ids may be passed as keywords."""
    return {model.spec(key, noun).id: value for key, value in words.settings().items()}


def _show_values(values: Model) -> None:
    specs = values.specs().values()
    say_table([(s.id, story.value_words(s, getattr(values, s.id)), s.title) for s in specs])


def _add(table: Table, words: Words) -> None:
    table.fight.add(words.new_name(), **_by_id(_rules(table).sheet, words, "field"))


def _edit(table: Table, words: Words) -> None:
    name = words.fighter(table.fight.names)
    if words:
        table.fight.edit(name, **_by_id(_rules(table).sheet, words, "field"))
    else:
        _show_values(files.referee_of(table.fight).state.sheet(name))


def _import(table: Table, words: Words) -> None:
    fight, file = table.fight, words.rest("a file's name")
    if file == "-":
        raise ClinchError("Standard input is in use for the fight. Name a file.")
    found = read_fighters(fight.rules, files.read_bytes(file, limits.PASTE_BYTES))
    if len(fight.names) + sum(one.count for one in found) > limits.FIGHTERS:
        raise ClinchError(f"Those are too many: a fight holds {limits.FIGHTERS} fighters.")
    for one in found:
        for _ in range(one.count):
            fight.add(_free_name(one.name, fight.names, numbered=one.count > 1), **one.fields)
        for note in one.notes:
            say(f"{one.name}: {note}")
        if one.missing:
            say(f"{one.name}: not given, so assumed: {', '.join(one.missing)}.")


def _free_name(name: str, taken: list[str], *, numbered: bool) -> str:
    names = [] if numbered else [name]
    names += [f"{name[: limits.NAME_LENGTH - 3]} {n}" for n in range(1, len(taken) + 2)]
    return next(each for each in names if plain(each) not in map(plain, taken))


def _remove(table: Table, words: Words) -> None:
    name = words.fighter(table.fight.names)
    words.end()
    table.fight.remove(name)


def _rename(table: Table, words: Words) -> None:
    table.fight.rename(words.fighter(table.fight.names), words.rest("the new name"))


def _hold(table: Table, words: Words) -> None:
    holder, held = words.fighter(table.fight.names), words.fighter(table.fight.names)
    level = one_of(words.word("a level"), [*_rules(table).levels_by_id, "none"], "hold level")
    rounds = number_between(words.rest("rounds") if words else 0, 0, limits.NUMBER, "Rounds")
    table.fight.set_hold(holder, held, None if level == "none" else level, rounds)


def _condition(table: Table, words: Words) -> None:
    name = words.fighter(table.fight.names)
    condition = words.one_of(_rules(table).conditions_by_id) or words.word("a condition")
    setting = one_of(words.rest("on or off") if words else "on", ("on", "off"), "setting")
    table.fight.set_condition(name, condition, setting == "on")


def _damage(table: Table, words: Words) -> None:
    name = words.fighter(table.fight.names)
    table.fight.set_damage(name, number_between(words.rest("a figure"), 0, limits.DAMAGE, "Damage"))


def _rulings(table: Table, words: Words) -> None:
    if words:
        table.fight.set_rulings(**_by_id(_rules(table).rulings, words, "switch"))
    else:
        _show_values(files.referee_of(table.fight).state.rulings)


def _moves(table: Table, words: Words) -> None:
    if words and not table.fight.prompt:
        table.list_moves([words.fighter(table.fight.names)])
    else:
        table.show()


def _why(table: Table, words: Words) -> None:
    offers = table.fight.moves(words.fighter(table.fight.names))
    say_table([(o.move, o.target or "", f"{o.reason} [{o.clause}]") for o in offers if o.reason])


def _rule(table: Table, words: Words) -> None:
    prompt, clauses = table.fight.prompt, _rules(table).clauses
    wanted = prompt.clause if prompt and not words else words.rest("a rule's id")
    clause = clauses[one_of(wanted.strip("[]"), clauses, "rule")]
    say(clause.title)
    for kind, text in clause.passages:
        say(f"  ({kind}) {text}")


def _save(table: Table, words: Words) -> None:
    name = table.save_file if table.save_file and not words else words.rest("a file's name")
    files.check_replaceable(name)
    files.save(table.fight, name)
    say(f"Saved to {name}.")


def _undo(table: Table) -> None:
    table.fight.undo()
    say("Undone.")


def _quit(table: Table) -> None:
    table.over = True


def _help(_table: Table) -> None:
    say_table(
        [
            ("NUMBER [OPTION...]", "Make a listed move, or answer with what the dice show"),
            ("ACTOR MOVE [TARGET] [OPTION...]", "Make a move; an option is name=value, or a name"),
            *((f"{word} {order.usage}".strip(), order.help) for word, order in ORDERS.items()),
        ]
    )


ORDERS = {
    "roll": Order("", "Have Clinch roll (or r)", _alone(lambda t: t.fight.roll_for_me(t.dice))),
    "total": Order(
        "N", "Answer with dice plus modifiers", lambda t, w: t.fight.answer_total(w.rest("a total"))
    ),
    "verdict": Order(
        "ID", "Answer with the outcome", lambda t, w: t.fight.answer_verdict(w.rest("a verdict"))
    ),
    "modifier": Order(
        "N", "Add your own to this roll", lambda t, w: t.fight.add_modifier(w.rest("a modifier"))
    ),
    "skip": Order("", "Leave out a damage roll", _alone(lambda t: t.fight.skip_roll())),
    "cancel": Order("", "Take back the move under way", _alone(lambda t: t.fight.cancel())),
    "next": Order("", "End the round", _alone(lambda t: t.fight.next_round())),
    "rest": Order("", "Pass rounds while fighters recover", _alone(lambda t: t.fight.rest())),
    "undo": Order("", "Take back one answer or step", _alone(_undo)),
    "redo": Order("", "Put it back", _alone(lambda t: t.fight.redo())),
    "moves": Order("[NAME]", "List the legal moves with their odds", _moves),
    "why": Order("NAME", "Say why the other moves are not allowed", _why),
    "allow": Order("MOVE", "Make a move against the rules", lambda t, w: t.move(w, allowed=True)),
    "rule": Order("[ID]", "Show a rule; by default, the prompt's", _rule),
    "add": Order("NAME [FIELD=VALUE...]", "Add a fighter", _add),
    "import": Order("FILE", "Add the fighters in a file", _import),
    "edit": Order("NAME [FIELD=VALUE...]", "Change a fighter, or list the fields", _edit),
    "rename": Order("NAME NEW_NAME", "Rename a fighter", _rename),
    "remove": Order("NAME", "Take a fighter out", _remove),
    "hold": Order("HOLDER HELD LEVEL [ROUNDS]", "Set a hold; the level none ends it", _hold),
    "condition": Order("NAME ID [on|off]", "Set a condition", _condition),
    "damage": Order("NAME N", "Set the damage that a fighter carries", _damage),
    "rulings": Order("[SWITCH=VALUE...]", "Change the rulings, or list them", _rulings),
    "log": Order("", "Show the log with its sums", _alone(lambda t: say(t.fight.log(sums=True)))),
    "save": Order("FILE", "Write the fight to a file", _save),
    "link": Order("", "Print the fight's link", _alone(lambda t: say(t.fight.to_link()))),
    "help": Order("", "Show this list", _alone(_help)),
    "quit": Order("", "Print the link and leave", _alone(_quit)),
}
SHORT = {"r": "roll", "n": "next", "u": "undo", "q": "quit", "exit": "quit", "?": "help"}
