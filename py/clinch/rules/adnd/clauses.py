"""The rulebook, in Clinch's own words."""

from clinch.engine.authoring import Arrow, Book, Chapter, Clause
from clinch.rules.adnd import number_words
from clinch.rules.adnd.general_clauses import ATTACKS, DAMAGE, HANDS, ROLLS
from clinch.rules.adnd.position import BASIC, LOCK, PIN, SECURE

_IF_ONE_IS_LEFT = {
    "opportunity_attacks": {
        "unlimited": "",
        "one_per_round": "A fighter who has made an attack of opportunity this round gets none.",
    },
}

_GRABBING = (
    Clause("grab.hand", "text", "A hand to grab with", "You cannot grab without a free hand."),
    Clause(
        "grab.opportunity",
        "text",
        "The target strikes first",
        "Reaching in draws a blow at {opportunity_bonus:+}, unless the target is surprised. Any "
        "damage spoils the grab, and the grabber's action is gone.",
        ruling="{opportunity_attacks}",
        wordings=_IF_ONE_IS_LEFT,
    ),
    Clause(
        "grab.opportunity-limit",
        "ruling",
        "Attacks of opportunity",
        "Such an attack cannot be a grab, costs no action, never strays to someone else, and "
        "leaves no time to free a hand. {opportunity_attacks}",
        wordings={
            "opportunity_attacks": {
                "unlimited": "A fighter can make as many in a round as are provoked.",
                "one_per_round": "Each fighter has only one in a round, counting the one after a "
                "break free.",
            }
        },
    ),
    Clause(
        "grab.roll",
        "text",
        "The grab",
        "Roll to hit as if the target wore no armour: AC 10, changed by Dexterity, shield and "
        "magic, and by {oiled_grab_ac:+} if they are oiled or slimy. A hit takes a basic hold.",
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
        "Holder and held can each strike the other at {hold_attack_bonus:+} with a one-handed "
        "weapon, against normal AC and in normal initiative order.",
    ),
    Clause(
        "basic.broken",
        "text",
        "A hit ends a basic hold",
        "A basic hold does not survive a successful attack.",
        ruling="That means a hit on {what_breaks_basic}, by anyone.",
        wordings={
            "what_breaks_basic": {
                "hit_on_holder": "the holder",
                "any_hit": "either the holder or the held",
            }
        },
    ),
    Clause(
        "basic.secure",
        "text",
        "Securing the hold",
        "With a second hand free, the holder can try to get both on.",
        ruling="{secure_hold}",
        wordings={
            "secure_hold": {
                "roll": "It takes another grab roll, which gains nothing from the hold and "
                "provokes nothing; a miss leaves the basic hold.",
                "automatic": "It always works, with no roll, and provokes nothing.",
            }
        },
    ),
    Clause(
        "basic.break-free",
        "text",
        "Pulling out of a basic hold",
        "The held can pit their Strength against the holder's, at {break_basic_bonus:+}.",
    ),
    Clause(
        "free.opportunity",
        "text",
        "A parting blow",
        "Someone who breaks free can be attacked by their former holder, but not grabbed again.",
        ruling="It is a plain attack, with no modifier for the hold or the opening, and follows "
        "only the Strength contest. {opportunity_attacks}",
        wordings=_IF_ONE_IS_LEFT,
    ),
    Clause(
        "release.free-attack",
        "text",
        "Letting go",
        "The holder can let go. If the other has acted this round, they can strike back for "
        "free, or grab instead with a spare hand.",
        ruling="It has no modifier for the hold, and can stray if the holder is still in a "
        "scuffle. A grab draws the usual attack of opportunity.",
    ),
    Clause(
        "secure.knife",
        "text",
        "Blows in a secure hold",
        "Held with both hands, a fighter can bring only a knife or dagger to bear.",
        ruling="It is still at {hold_attack_bonus:+}. Fists are no use.",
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
        "The held can pit their Strength against the holder's at {break_secure_bonus:+}, and the "
        "holder gets the same parting blow.",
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
        "Going for a lock takes two hands: the holder's second must be free or already on, and "
        "both of the held fighter's must be free.",
        ruling="No free hand is needed to resist a wrestler, a lock or a pin.",
    ),
    Clause(
        "wrestle.roll",
        "text",
        "The wrestling roll",
        "Each rolls to hit the other at AC 10, changed only by Dexterity and magic. Add Strength, "
        "{wrestle_size_bonus:+} for each size that you are the larger, and "
        "{wrestle_oiled_penalty:+} if they are oiled. Your own armour adds {wrestle_neutral_ac}.",
        wordings=number_words.ARMOUR,
    ),
    Clause(
        "wrestle.winner",
        "ruling",
        "Who wins the wrestle",
        "A hit beats a miss, and two misses do nothing. If both hit, {both_hit}.",
        wordings={
            "both_hit": {
                "better_margin": "whoever cleared their number by more wins",
                "lowest_die": "the lower die wins",
                "nothing": "neither wins",
            }
        },
    ),
    Clause(
        "wrestle.lock",
        "text",
        "Taking a lock",
        "A won wrestle turns a basic or secure hold into a lock on the loser.",
        ruling="Either side can win it. A winner who lacks two hands for the lock must empty them "
        "to take it; if not, all stays as it was.",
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
        "{squeeze_step}, plus Strength's damage bonus.",
        ruling="It is never less than 0. Taking the lock is the first squeeze; after that there "
        "is one a round, and a round without one does not raise the count. Clinch asks as the "
        "round ends if the holder has neither squeezed nor tried to pin. A squeeze is not a hit, "
        "so it shakes no hold.",
        wordings=number_words.SQUEEZES,
    ),
    Clause(
        "lock.broken",
        "text",
        "Breaking a lock",
        "The held breaks it by out-wrestling or wounding the holder, who keeps a basic hold.",
        ruling="A hit from anyone will do, and the held strikes at {hold_attack_bonus:+} "
        "{weapons_in_lock}. Losing the wrestle has no further cost.",
        wordings={
            "weapons_in_lock": {
                "one_handed": "with fists or a one-handed weapon",
                "knife": "with nothing but a knife or dagger",
            }
        },
    ),
)

_PINS = (
    Clause(
        "pin.when",
        "text",
        "When to pin",
        "{rounds_before_pin}.",
        ruling="The round in which the lock was taken counts. Trying uses up that round's "
        "squeeze, and cannot follow a squeeze or another try.",
        wordings=number_words.WHEN_TO_PIN,
    ),
    Clause(
        "pin.response",
        "text",
        "Resisting the pin",
        "The held acts first, either wrestling at {pin_wrestle_bonus:+} or stabbing with a knife "
        "or dagger at {pin_knife_bonus:+}.",
        ruling="That is their action, and the knife's {pin_knife_bonus:+} replaces the hold's "
        "{hold_attack_bonus:+}. If it works, the lock falls back to a basic hold and there is no "
        "pin. Odds assume the better of the two, and wrestling if they are level.",
    ),
    Clause(
        "pin.roll",
        "text",
        "Forcing the pin",
        "The holder must then win a Strength contest at {pin_penalty:+}.",
        ruling="If they do not, the lock goes on.",
    ),
    Clause(
        "pin.damage",
        "text",
        "Squeezing in a pin",
        "A pin can squeeze as a lock does, counting from {squeeze_step} again.",
        ruling="The first can come in the round of the pin itself.",
    ),
    Clause(
        "pin.escape",
        "text",
        "Fighting a pin",
        "The pinned fighter wrestles at {pin_escape_penalty:+} to get out.",
        ruling="They can do nothing else, to anyone: no attack of opportunity, no resisting a "
        "second pin. They keep their own holds, and answer others' rolls with no penalty.",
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
        "it finds. In a pile, each fighter but you has one face, the earliest to join first. "
        "There is no such die if the d20 could hit none of them, if you share the hold, or if "
        "your target is in a pin. Pins do not link a pile. A stray blow gains from the surprise or "
        "the pin of the one it finds, and always hits someone who is down.",
    ),
    Clause(
        "outside.pin",
        "text",
        "Attacking into a pin",
        "Both fighters in a pin can be struck with no risk to the other, at "
        "{pinned_target_bonus:+} and without their Dexterity bonus.",
        ruling="A Dexterity penalty still counts. If you share a looser hold with them, its "
        "{hold_attack_bonus:+} counts instead, and wrestling gains nothing from the pin. Someone "
        "who is bound is attacked in the same way.",
    ),
    Clause(
        "outside.grab",
        "ruling",
        "Grabbing into a scuffle",
        "A grab never strays, and against someone in a pin it has the same modifiers as a blow. "
        "Being grabbed shakes the holds that a fighter has on others, just as being hit does. "
        "Securing the hold {secure_hold} shakes nothing.",
        wordings={
            "secure_hold": {
                "roll": "has those modifiers too, but",
                "automatic": "needs no roll, and",
            }
        },
    ),
    Clause(
        "outside.hit",
        "ruling",
        "A hit from outside",
        "A blow from someone who is not in Clinch does to holds what any bystander's hit does. "
        "Settle high-low at the table, and record the one whom it reached.",
    ),
)

_OPEN_IN_HOLDS = (
    "Dragging, lifting or throwing someone who is held.",
    "Casting a spell, or using an item, while holding or held.",
    "Disarming and gagging.",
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
        Chapter("Weapons, claws and hugs", ATTACKS),
        Chapter("Damage", DAMAGE),
        Chapter("Hands", HANDS),
        Chapter("Rolls", ROLLS),
    ),
    diagram=(
        Arrow("", BASIC, "grab"),
        Arrow(BASIC, SECURE, "secure"),
        Arrow(BASIC, LOCK, "win a wrestle"),
        Arrow(SECURE, LOCK, "win a wrestle"),
        Arrow(LOCK, PIN, "pin, {rounds_before_pin}", number_words.PIN_ARROW),
        Arrow(BASIC, "", "hit {what_breaks_basic}, or break free",
              {"what_breaks_basic": {"hit_on_holder": "the holder", "any_hit": "either fighter"}}),
        Arrow(SECURE, BASIC, "hit the holder"),
        Arrow(SECURE, "", "break free"),
        Arrow(LOCK, BASIC, "hit the holder, or wrestle"),
        Arrow(PIN, "", "hit the holder, or wrestle"),
    ),
    open_in_holds=_OPEN_IN_HOLDS,
    left_open=(
        *_OPEN_IN_HOLDS,
        "Whether a creature is too big or too shapeless to be grabbed at all.",
    ),
)  # fmt: skip
