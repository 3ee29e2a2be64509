"""What each phrase of this game's stakes promises. Blows are worded as in Pathfinder."""

from itertools import cycle, takewhile

from clinch.engine.model.events import Freed, Held, Noted, Rolled, Wounded
from tests.rules.dnd35.table import BEAST, COILS, scene
from tests.rules.pf1 import stakes as pf1
from tests.rules.pf1.table import BOW, DAGGER, GULPER


def _a_bit_of_everything():
    """B is inside A with a dagger, C can swallow or rake D, E has just pinned F as G piles on,
    I can grab, J is tied up, and K is dying."""
    fight = scene(
        "A swallowed B 1",
        "C grappled D 1",
        "E pinned F",
        "G grappled E",
        "J tied",
        A=GULPER,
        B=DAGGER,
        C=GULPER | COILS | {"rake": "1d4"},
        D=DAGGER,
        I=BEAST | {"critical": "15-20/x3"},
        K={"hp": 5},
        constrict_when="resisting",
    )
    fight.hurt("K", 7)
    return fight


def _archers():
    return scene("A grappled B", C=BOW, D=BOW)


_RARE = cycle((_a_bit_of_everything, _archers))


def rare_position():
    return next(_RARE)()


def aftermath(seen, kind):
    """The events of this kind, up to the next roll that is not for this check's damage."""

    def belongs(event):
        return not isinstance(event, Rolled) or event.title in {"Damage", "Constrict"}

    return [each for each in takewhile(belongs, seen.later[1:]) if isinstance(each, kind)]


def noted(words):
    return lambda seen, *names: any(words.format(*names) in e.text for e in aftermath(seen, Noted))


def is_held(seen, holder, held, level):
    return (holder, held, level) in [each[:3] for each in aftermath(seen, Held)]


def hurts(seen, name):
    shrugs = noted("{} has no Constitution")(seen, name)
    return shrugs or any(each.name == name for each in aftermath(seen, Wounded))


renews = noted("keeps {} pinned")


def ends_pin(seen, name):
    pins = [hold for hold in seen.before.holds_on(name) if hold.level == "pinned"]
    return any(seen.level(*hold[:2]) == "grappled" for hold in pins)


def checks_next(seen):
    return seen.prompt and seen.prompt.rolling and seen.prompt.rolling.check


def foils(seen, _name):
    return any(getattr(each, "text", "").endswith("attempt to grapple.") for each in seen.later)


def may_grab(seen, actor, _prey):
    """The walk may pass on the offer, so this asks for a hit by someone who can grab."""
    return seen.before.sheet(actor).grab and pf1.does_damage(seen)


def strays(seen, target):
    return not seen.prompt.rolling.roll.sentence.endswith(f"to hit {target}.")


def must_beat(seen, count):
    """Each of them is rolled against, unless one wins first."""
    checks = [
        each for each in seen.later if isinstance(each, Rolled) and ", against " in each.title
    ]
    faced, wanted = len({each.title for each in checks}), int(count or 2)
    return faced == wanted or (faced < wanted and not checks[-1].verdict.startswith(seen.me))


_SHARED = (
    r"wastes the spell",
    r"does damage",
    r"does damage, which counts toward cutting a way out",
    r"multiplies the damage by (\d+)",
    r"makes (\w+) stable",
    r"costs 1 hit point",
)
PHRASES = {phrase: pf1.PHRASES[phrase] for phrase in _SHARED} | {
    r"leads to the grapple check": lambda seen: seen.next_roll == "Grapple check",
    r"gives (\w+) a hold on (\w+)": lambda seen, *pair: is_held(seen, *pair, "grappled"),
    r"On (\d+), both roll again": lambda seen, face: (
        (seen.verdict.id == "tie") == (seen.face == int(face))
    ),
    r"This one roll must beat (?:both|all (\d+))": must_beat,
    r"hurts (\w+)": hurts,
    r"lets \w+ constrict (\w+)": hurts,
    r"leaves (\w+) pinned": lambda seen, name: (
        is_held(seen, seen.rollers[0], name, "pinned") or renews(seen, name)
    ),
    r"renews the pin on (\w+)": renews,
    r"ends the pin on (\w+)": ends_pin,
    r"leaves (\w+) swallowed": lambda seen, name: is_held(seen, seen.rollers[0], name, "swallowed"),
    r"puts (\w+) back in (\w+)'s jaws": lambda seen, prey, eater: (
        seen.level(eater, prey) == "grappled"
    ),
    r"frees (\w+)": lambda seen, name: any(
        name in each[:2] and each.clause == "grapple.escape" for each in aftermath(seen, Freed)
    ),
    r"stops (\w+)": lambda seen, _name: not checks_next(seen),
    r"stops (\w+)'s grapple": foils,
    r"moves the grapple": noted("moves the grapple"),
    r"lets (\w+) draw a light weapon": noted("{} draws a light weapon"),
    r"lets (\w+) attack with \w+'s light weapon": lambda seen, name: (
        seen.next_roll == "Attack" and seen.prompt.rolling.roll.who == name
    ),
    r"gives (\w+) the item": noted("{} takes the item"),
    r"gets the ropes off (\w+)": lambda seen, name: (
        "tied" not in seen.then.fighter(name).conditions
    ),
    r"may let (\w+) grab (\w+)": may_grab,
    r"sends the shot at someone other than (\w+)": strays,
}
