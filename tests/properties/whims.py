"""A game master who does anything at all, by seeded chance, through the public API."""

from contextlib import suppress

from clinch import Encounter
from clinch.engine.authoring.numbers import numbers_of
from clinch.engine.registry import rule_set
from clinch.errors import FieldError

NAMES = ("Ann", "Bo", "Orc 1", "Orc 2", "Ælfwyn", "鬼", "O'Neil <b>", "ann", "%s {0}")

_WRITTEN = {
    "strength": [3, 12, 18, "18/76", "18/00", 25],
    "armour": ["none", "leather", "chain", 4, -2],
    "weapon": [
        None,
        None,
        "dagger",
        "knife",
        "short sword",
        "two-handed sword",
        "2d4+1",
        "sling +1",
    ],
    "other_attacks": [None, "2 claws 1d6 seizes on 18, beak 2d6", "bite 1d3 seizes, long bow +1"],
    "hug": [None, "2d4"],
    "using": [None, None, None, "claws", "beak", "bite", "long bow", "fists"],
    "natural_attack": [None, "1d6", "2-8"],
    "note": [None, "drinks", "<b>{0} %s</b>", "שלום", "x" * 201],
    "penalties": [{}, {"partial": {"dodge": -20}}, {"fully/attack": 0, "mostly/block": 10}],
    "impact_damage": [{}, {"1": 10, "3": 60}],
    "throw_table": [{}, {"3/10": "10-20: 2"}],
}
_WRITTEN_IN_D20 = _WRITTEN | {
    "strength": [1, 10, 18, 45, "—"],
    "dexterity": [3, 10, 14, 19, "—"],
    "constitution": [1, 10, 17, "—"],
    "attack": [None, "+5", "+11/+6", "+8/+8", "−2"],
    "damage": [None, "1d8+3", "2d6 - 1", "3", "0"],
    "critical": [None, "19–20/×2", "x3", "15-20/x4"],
    "other_attacks": [None, "2 claws +8 1d6+4 seizes, bite -1 1d3-2", "longbow +6 1d8"],
    "using": [None, None, None, "claws", "bite", "longbow", "fists"],
    "constrict": [None, "1d4+2", "2d6"],
    "rake": [None, "1d4+1", "1d3-2"],
    "swallow": [None, "1d6", "2d4+3"],
    "grab_size": [None, "S", "Large", "C"],
    "swallow_size": [None, "S", "Medium", "C"],
}


def referee(fight):
    return fight._referee


def some_value(spec, written, random, names=()):
    """Mostly near the default, and sometimes at either bound."""
    if spec.kind == "toggle":
        return random.random() < 0.4
    if spec.kind == "select":
        return random.choice(list(spec.choices))
    if spec.kind == "fighters":
        return random.sample(names, random.randint(0, min(len(names), 3)))
    if spec.kind != "number":
        return random.choice(written[spec.id])
    if random.random() < 0.15:
        return random.choice([spec.low, spec.high, None])
    return random.randint(max(spec.low, 0), min(spec.high, random.choice([3, 20, 200])))


def some_fields(model, random, most, names=()):
    specs = list(model.specs().values())
    picked = random.sample(specs, random.randint(0, min(most, len(specs))))
    written = _WRITTEN if {"adnd", "anima"} & set(model.__module__.split(".")) else _WRITTEN_IN_D20
    return {spec.id: some_value(spec, written, random, names) for spec in picked}


def someone(fight, random):
    return random.choice(fight.names or NAMES)


def some_pair(fight, random):
    """Most often two who share a hold, since that is where the rules are."""
    if fight.holds and random.random() < 0.75:
        holder, held, _ = random.choice(fight.holds)
        return (holder, held) if random.random() < 0.6 else (held, holder)
    return any_pair(fight, random)


def any_pair(fight, random):
    return random.sample(fight.names if len(fight.names) > 1 else NAMES, 2)


def under_some_rulings(game, random, most):
    """Numbers that contradict each other are drawn again."""
    while True:
        with suppress(FieldError):
            return Encounter.new(game, **some_fields(rule_set(game).rulings, random, most))


def new_fight(game, random, fighters):
    fight = under_some_rulings(game, random, 8)
    for name in NAMES[:fighters]:
        add(fight, random, name)
    return fight


def add(fight, random, name=None):
    rules = referee(fight).rules
    usual = random.choice([{}, *rules.starters, *rules.opponents.values()])
    fight.add(name or random.choice(NAMES), **{**usual, **some_fields(rules.sheet, random, 3)})


def move(fight, random):
    """A legal move, with whatever options."""
    actor, other = some_pair(fight, random)
    judge = referee(fight)
    for chosen in random.sample(judge.rules.moves, len(judge.rules.moves)):
        target = other if chosen.targeted else None
        # An other action is nearly always legal, and would crowd out the rest.
        wanted = chosen.listed or random.random() < 0.3
        if wanted and not judge.legality_of(actor, chosen.id, target, {}).refusal:
            break
    fight.play(actor, chosen.id, target, **some_fields(chosen.options, random, 3, fight.names))


def required(chosen):
    """A value for each option that a move cannot do without."""
    specs = map(chosen.options.spec, chosen.requires)
    return {s.id: min(s.high or 120, 120) if s.kind == "number" else "drinks" for s in specs}


def allow(fight, random):
    actor, other = some_pair(fight, random)
    chosen = random.choice(referee(fight).rules.moves)
    options = some_fields(chosen.options, random, 3, fight.names)
    fight.allow(actor, chosen.id, other if chosen.targeted else None, **options)


def answer(fight, random):
    """What the prompt ordinarily wants."""
    prompt = fight.prompt
    if prompt.kind == "choice":
        fight.answer(random.choice(prompt.options))
    elif random.random() < 0.2:
        fight.answer(random.choice([prompt.low, prompt.high]))
    elif prompt.kind == "dice":
        fight.roll_for_me(random)
    else:
        low = max(prompt.low, min(0, prompt.high))
        fight.answer(random.randint(low, min(prompt.high, low + 250)))


def answer_otherwise(fight, random):
    """A verdict, a total, a modifier, a skipped roll or nonsense, whether or not it fits."""
    figure = random.choice([random.randint(1, 25), random.randint(-50, 300), 9999, -9999])
    give, *value = random.choice(
        [
            *[(fight.answer_verdict, random.choice(fight.prompt.verdicts or ["hit"]))] * 3,
            (fight.answer_total, figure),
            (fight.add_modifier, figure),
            (fight.skip_roll,),
            (fight.answer, random.choice([0, 101, "junk", "00"])),
        ]
    )
    give(*value)


def spend(fight, random):
    fight.spend(random.choice([1, 1, 2, 3]))


def answer_once(fight, random):
    fight.answer_once(random.choice([0, 15, 200]))


def answers(fight):
    """The ways to answer the open prompt, each as often as it is worth trying."""
    pending = referee(fight).pending
    special = [spend] * bool(fight.prompt.spendable)
    special += [answer_once] * bool(pending.number and pending.number.once)
    return [*[answer] * 16, *[answer_otherwise] * 4, *special * 8, spend, answer_once]


def set_hold(fight, random):
    level = random.choice([*referee(fight).rules.levels_by_id, None])
    pair = some_pair(fight, random) if random.random() < 0.5 else None
    holder, held = pair or (someone(fight, random), someone(fight, random))
    fight.set_hold(holder, held, level, random.choice([0, 0, 1, 2, 5, 9999]))


def edit(fight, random):
    fight.edit(someone(fight, random), **some_fields(referee(fight).rules.sheet, random, 3))


def rename(fight, random):
    fight.rename(someone(fight, random), random.choice(NAMES))


def remove(fight, random):
    fight.remove(someone(fight, random))


def set_condition(fight, random):
    condition = random.choice(list(referee(fight).rules.conditions_by_id))
    fight.set_condition(someone(fight, random), condition, random.random() < 0.5)


def set_damage(fight, random):
    damage = random.choice([0, 0, 3, 12, 40, 150, 1_000_000])
    fight.set_damage(someone(fight, random), damage, random.choice([None, damage // 2]))


def hurt(fight, random):
    fight.hurt(someone(fight, random), random.choice([1, 2, 5, 9, 14, 30, 120, 1_000_000]))


def heal(fight, random):
    wounded = [name for name in fight.names if fight.fighter(name).damage]
    fight.heal(random.choice(wounded or NAMES), random.choice([1, 3, 10, 100, 1_000_000]))


def set_acted(fight, random):
    fight.set_acted(someone(fight, random), random.random() < 0.7)


def set_rulings(fight, random):
    fight.set_rulings(**some_fields(referee(fight).rules.rulings, random, 3))


def set_number(fight, random):
    """One of the numbers that the source prints. The d20 games have none."""
    numbers = [
        each for key, each in numbers_of(referee(fight).rules.rulings).items() if ":" not in key
    ]
    for each in random.sample(numbers, min(len(numbers), 1)):
        near = each.source + random.randint(-3, 3) * each.step
        fight.set_rulings(**{each.id: random.choice([near, near, each.low, each.high])})


def add_effect(fight, random):
    on = random.choice([*referee(fight).rules.scopes, None])
    value = random.choice([1, -2, 20, -50, 9999, -9999]) if on else 0
    rounds = random.choice([None, 1, 1, 2, 6, 0])
    fight.add_effect(someone(fight, random), random.choice(NAMES), value, on, rounds)


def remove_effect(fight, random):
    name = someone(fight, random)
    labels = [effect.label for effect in fight.fighter(name).effects]
    fight.remove_effect(name, random.choice(labels or NAMES))


def bind(fight, random):
    actor, target = some_pair(fight, random)
    tie = "tie" if "tie" in referee(fight).rules.moves_by_id else "bind"
    random.choice([fight.play, fight.allow])(actor, tie, target)


def pass_time(fight, random):
    random.choice([fight.next_round, fight.next_round, fight.skip_to_check, fight.rest])()


def set_side(fight, random):
    fight.set_side(someone(fight, random), random.choice(["party", "foes"]))


def set_initiative(fight, random):
    fight.set_initiative(someone(fight, random), random.choice([3, 3, 3, 7, 200, -9999]))


def order(fight, random):
    random.choice([*[fight.roll_initiative] * 3, fight.clear_initiative])()


def next_turn(fight, _random):
    fight.next_turn()


def undo(fight, random):
    random.choice([fight.undo, fight.undo, fight.redo, fight.cancel])()


def go_back(fight, random):
    fight.go_back(max(len(fight.steps) - random.choice([-1, 0, 1, 2, 3, 8]), 0))


def carry_party(fight, _random):
    return fight.carry_party()


TURNS = (set_side, set_initiative, order, next_turn, next_turn)
WORDS = (edit, edit, rename, remove, set_condition, set_damage, set_acted, set_rulings)
WORDS += (set_number, hurt, heal)
EFFECTS = (add_effect, add_effect, add_effect, remove_effect, bind)


def suitable(fight):
    """The whims that suit the moment, each as often as it is worth trying."""
    if fight.prompt:
        return [*answers(fight), undo, undo]
    whims = [*[move] * 16, *[set_hold, pass_time] * 4, allow, allow, undo, undo, go_back]
    return [*whims, *WORDS, *EFFECTS, *TURNS, *[add] * (len(fight.names) < 6)]


def any_whim(fight, random):
    """It may well be refused."""
    random.choice(suitable(fight))(fight, random)
