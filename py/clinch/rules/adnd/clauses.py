"""Every rule that the resolvers cite, in Clinch's own words."""

from clinch.engine.book import Book, Chapter, Clause, Passage
from clinch.rules.adnd.position import BASIC, LOCK, PIN, SECURE

_ROLLS = (
    Clause(
        "roll.hit",
        "base",
        "Rolling to hit",
        "Take the AC from THAC0, and reach that number with a d20 and its modifiers. A 20 on the "
        "die always hits and a 1 always misses. Strength's bonus to hit is added once, whether "
        "the roll is an attack, a grab or wrestling.",
    ),
    Clause(
        "roll.strength",
        "ruling",
        "Opposed Strength",
        "Both add their Strength score to a d20, and the higher total wins. A table may instead "
        "have both roll their score or less, with the higher success winning. Between two "
        "Strengths of 18, a tie goes to the better percentile.",
    ),
    Clause(
        "roll.damage",
        "base",
        "Damage",
        "Roll the weapon's dice, using its second figure on a Large or bigger target, and add the "
        "Strength and weapon bonuses. A hit never does less than 1. If hit points are on paper, "
        "skip the die.",
    ),
    Clause(
        "roll.fists",
        "ruling",
        "Fists",
        "Lacking a weapon that they can use, a fighter punches with a free hand for 1d2 plus "
        "Strength, at least 1, all of it subdual. A fist is treated as a one-handed weapon.",
    ),
    Clause(
        "roll.natural",
        "ruling",
        "Claws and bites",
        "A creature with no usable weapon uses its natural attack rather than fists. That takes "
        "no hand, wounds for real, and is allowed wherever a knife is.",
    ),
    Clause(
        "roll.estimate",
        "ruling",
        "A monster's Strength",
        "Stat blocks print no Strength, so Clinch suggests 3, 7 or 10 for Tiny, Small or Medium, "
        "and 14 plus hit dice, up to 25, for anything bigger. Printed THAC0 and damage already "
        "allow for it, so it counts only in opposed Strength and in squeezing.",
    ),
)

_HANDS = (
    Clause(
        "hands.count",
        "ruling",
        "Counting hands",
        "A shield or a basic hold occupies one hand, a tighter hold two, and a weapon one or two. "
        "The one who is held keeps theirs. Dropping a thing is free, and a move that is a hand "
        "short offers to. To draw a weapon, edit the fighter.",
    ),
    Clause(
        "hands.others",
        "ruling",
        "Striking at others from a hold",
        "Whatever a hold forbids you to wield, you cannot wield against a third fighter or in an "
        "attack of opportunity either. The hold's +4 is only against the one you share it with.",
    ),
    Clause(
        "hands.shield",
        "ruling",
        "A dropped shield",
        "A printed AC is taken to include the shield, so it worsens when the shield is dropped.",
    ),
)

_GRABBING = (
    Clause("grab.hand", "text", "A hand to grab with", "You cannot grab without a free hand."),
    Clause(
        "grab.opportunity",
        "text",
        "The target strikes first",
        "Unless surprised, the target may attack the grabber at +4 before the grab. Any damage "
        "spoils the grab, and the grabber's action is gone.",
    ),
    Clause(
        "grab.opportunity-limit",
        "ruling",
        "Attacks of opportunity",
        "Such an attack cannot be a grab, costs no action, and never strays to someone else. A "
        "table may allow each fighter only one in a round, counting the one after a break free.",
    ),
    Clause(
        "grab.roll",
        "text",
        "The grab",
        "Roll to hit as if the target wore no armour: AC 10, changed by Dexterity, shield and "
        "magic, and 3 better if they are oiled or slimy. A hit takes a basic hold.",
    ),
    Clause(
        "grab.surprise",
        "base",
        "Surprise",
        "Until the round ends, attacks and grabs on a surprised fighter are at +1, and their AC "
        "loses its Dexterity bonus, though not a penalty.",
        ruling="Wrestling them gains from the lost bonus, but not the +1.",
    ),
)

_HOLDS = (
    Clause(
        "basic.attack",
        "text",
        "Blows in a basic hold",
        "Holder and held can each strike the other at +4 with a one-handed weapon, against normal "
        "AC and in normal initiative order.",
    ),
    Clause(
        "basic.broken",
        "text",
        "A hit ends a basic hold",
        "A basic hold does not survive a successful attack.",
        ruling="That means a hit on the holder, by anyone. A table may count hits on the held too.",
    ),
    Clause(
        "basic.secure",
        "text",
        "Securing the hold",
        "With a second hand free, the holder can try to get both on.",
        ruling="It takes another grab roll, which has no +4 and provokes nothing; a miss leaves "
        "the basic hold. A table may make it automatic.",
    ),
    Clause(
        "basic.break-free",
        "text",
        "Pulling out of a basic hold",
        "The held can pit their Strength against the holder's, with +3.",
    ),
    Clause(
        "free.opportunity",
        "text",
        "A parting blow",
        "Someone who breaks free can be attacked by their former holder, but not grabbed again.",
        ruling="This attack has no +4, and follows only the Strength contest.",
    ),
    Clause(
        "release.free-attack",
        "text",
        "Letting go",
        "The holder can let go. If the other has acted this round, they get an attack for free, "
        "which can be a grab if they have a hand for it.",
        ruling="It has no +4, and a grab draws the usual attack of opportunity.",
    ),
    Clause(
        "secure.knife",
        "text",
        "Blows in a secure hold",
        "Held with both hands, a fighter can bring only a knife or dagger to bear.",
        ruling="It keeps the +4. Fists are no use.",
    ),
    Clause(
        "secure.hit",
        "text",
        "A hit loosens a secure hold",
        "When the holder is hit, one hand comes off and the hold is basic again.",
        ruling="It does not matter who lands the hit.",
    ),
    Clause(
        "secure.break-free",
        "text",
        "Pulling out of a secure hold",
        "It is a straight Strength contest, and the holder gets the same parting blow.",
    ),
    Clause(
        "secure.loosen",
        "ruling",
        "Loosening",
        "The holder can drop back from a secure hold to a basic one without spending an action.",
    ),
)

_WRESTLING = (
    Clause(
        "wrestle.hands",
        "text",
        "Hands for wrestling",
        "From a basic or secure hold, the holder can wrestle if their second hand is free or "
        "already on, and the held if both of theirs are free.",
        ruling="No free hand is needed to resist a wrestler, a lock or a pin.",
    ),
    Clause(
        "wrestle.roll",
        "text",
        "The wrestling roll",
        "Each rolls to hit the other at AC 10, changed only by Dexterity and magic. Add Strength, "
        "+3 for each size that you are the larger, and −3 if they are oiled. Your own armour adds "
        "its AC minus 8: +2 in clothes, nothing in leather, −3 in chain.",
    ),
    Clause(
        "wrestle.winner",
        "ruling",
        "Who wins the wrestle",
        "A hit beats a miss, and two misses do nothing. If both hit, whoever cleared their number "
        "by more wins. A table may give it to the lower die, or to neither.",
    ),
    Clause(
        "wrestle.lock",
        "text",
        "Taking a lock",
        "Winning from a basic or secure hold puts the loser in a lock.",
        ruling="Either side can win it. A winner whose hands are full must empty them to take "
        "the lock; if not, all stays as it was.",
    ),
    Clause(
        "wrestle.hands-full",
        "ruling",
        "Who cannot take a lock",
        "Emptying your hands for a lock includes letting go of anyone else. A winner who is "
        "pinned, or has fewer than two hands, takes no lock.",
    ),
    Clause(
        "lock.damage",
        "text",
        "Squeezing",
        "Each round a lock does one point more: 1, 2, 3 and so on, plus Strength's damage bonus.",
        ruling="It is never less than 0. Taking the lock is the first squeeze; after that there "
        "is one a round, and a round without one does not raise the count. Clinch asks as the "
        "round ends if the holder has neither squeezed nor tried to pin.",
    ),
    Clause(
        "lock.broken",
        "text",
        "Breaking a lock",
        "The held breaks it by out-wrestling or wounding the holder, who keeps a basic hold.",
        ruling="A hit from anyone will do, and the held strikes at +4 with fists or a one-handed "
        "weapon (a table may allow only knives). Losing the wrestle has no further cost.",
    ),
)

_PINS = (
    Clause(
        "pin.when",
        "text",
        "When to pin",
        "After two rounds of a lock, the holder can go for the pin.",
        ruling="The round in which the lock was taken counts. Trying uses up that round's "
        "squeeze, so it cannot follow a squeeze or another try.",
    ),
    Clause(
        "pin.response",
        "text",
        "Resisting the pin",
        "The held acts first, with a wrestling check at +3 or a knife or dagger at +6.",
        ruling="That is their action, and the +6 replaces the +4. If it works, the lock falls "
        "back to a basic hold and there is no pin. Odds assume the better of the two.",
    ),
    Clause(
        "pin.roll",
        "text",
        "Forcing the pin",
        "The holder must then win a Strength contest at −3.",
        ruling="If they do not, the lock goes on.",
    ),
    Clause(
        "pin.damage",
        "text",
        "Squeezing in a pin",
        "A pin can squeeze as a lock does, counting from 1 again.",
        ruling="The first can come in the round of the pin itself.",
    ),
    Clause(
        "pin.escape",
        "text",
        "Fighting a pin",
        "The pinned fighter wrestles at −6 to get out.",
        ruling="They can do nothing else, to anyone.",
    ),
    Clause(
        "pin.broken",
        "text",
        "A broken pin",
        "If the pinned fighter wins that check, or someone else hits the holder, the two come "
        "apart, and it takes a fresh grab to go on.",
    ),
)

_OUTSIDE = (
    Clause(
        "outside.high-low",
        "text",
        "Swinging into a scuffle",
        "Short of a pin, grapplers roll about, so a bystander's attack is as likely to find "
        "either. Roll to hit, then high-low.",
        ruling="4 to 6 on a d6 finds the one you meant, and your d20 must hit the AC of whoever "
        "it finds. In a pile, each fighter but you has one face, in the order they were added. "
        "There is no such die if the d20 could hit none of them, if you share the hold, or if "
        "your target is in a pin. Pins do not link a pile.",
    ),
    Clause(
        "outside.pin",
        "text",
        "Attacking into a pin",
        "Both fighters in a pin can be struck with no risk to the other, at +4 and without their "
        "Dexterity bonus.",
        ruling="A Dexterity penalty still counts. This +4 does not add to a hold's or to an "
        "attack of opportunity's.",
    ),
    Clause(
        "outside.grab",
        "ruling",
        "Grabbing into a scuffle",
        "A grab never strays, and against someone in a pin it has the same advantages as a blow. "
        "Being grabbed shakes the holds that a fighter has on others, just as being hit does.",
    ),
    Clause(
        "outside.hit",
        "ruling",
        "A hit from outside",
        "A blow from someone who is not in Clinch does to holds what any bystander's hit does. "
        "Settle high-low at the table, and record the one whom it reached.",
    ),
)

_DAMAGE = (
    Clause(
        "subdual.split",
        "text",
        "Subdual damage",
        "Of the damage from locks and pins, three quarters is temporary and one quarter real.",
        ruling="The quarter is taken from the running total, healed or not, and rounded down.",
    ),
    Clause(
        "subdual.recovery",
        "text",
        "Recovery",
        "One point of temporary damage wears off at the end of each round.",
        ruling="Not in a round that brought more subdual damage, unless the table says otherwise.",
    ),
    Clause(
        "hp.down",
        "base",
        "Going down",
        "A fighter is unconscious while real and temporary damage together leave them no hit "
        "points. They die when real damage alone takes them to −10.",
        ruling="A table may have them die at 0.",
    ),
    Clause(
        "hp.helpless",
        "ruling",
        "A helpless target",
        "Nothing is rolled to hit, grab, wrestle or pin someone who is down, and a blow aimed at "
        "them does not stray.",
    ),
)

BOOK = Book(
    credit="From “Grabbing and Grappling”, house rules in playtest by the authors of the Record "
    "of Fantasy Adventure Venture wiki, for TSR's Advanced Dungeons & Dragons, 2nd edition.",
    chapters=(
        Chapter("Grabbing", _GRABBING),
        Chapter("Basic and secure holds", _HOLDS),
        Chapter("Wrestling and locks", _WRESTLING),
        Chapter("Pins", _PINS),
        Chapter("Bystanders", _OUTSIDE),
        Chapter("Damage", _DAMAGE),
        Chapter("Hands", _HANDS),
        Chapter("Rolls", _ROLLS),
    ),
    diagram=(
        Passage("", BASIC, "grab"),
        Passage(BASIC, SECURE, "secure"),
        Passage(BASIC, LOCK, "win a wrestle"),
        Passage(SECURE, LOCK, "win a wrestle"),
        Passage(LOCK, PIN, "pin, from its third round"),
        Passage(BASIC, "", "hit the holder, or break free"),
        Passage(SECURE, BASIC, "hit the holder"),
        Passage(SECURE, "", "break free"),
        Passage(LOCK, BASIC, "hit the holder, or wrestle"),
        Passage(PIN, "", "hit the holder, or wrestle"),
    ),
    left_open=(
        "Dragging, lifting or throwing someone who is held.",
        "Casting a spell, or using an item, while holding or held.",
        "Disarming, gagging and tying up.",
        "Whether a creature is too big or too shapeless to be grabbed at all.",
    ),
)  # fmt: skip
