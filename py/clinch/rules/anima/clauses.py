"""The rulebook, in Clinch's own words."""

from clinch.engine.authoring import Arrow, Book, Chapter, Clause
from clinch.rules.anima.house_clauses import HOUSE
from clinch.rules.anima.phrases import PHRASES
from clinch.rules.anima.tables import FULLY, MOSTLY, PARTIAL

_MANEUVERS = (
    Clause("maneuver.hit", "text", "Landing a maneuver",
        "A Take Down or a Trap starts as an attack, which must score at least 10% with armour "
        "ignored. The attacker's Strength or Dexterity is then tested against the target's "
        "Strength or Agility. The attacker is at {weak_hit_penalty:+} after a weak hit, which "
        "scores under 100%, and at {strong_hit_bonus:+} after a strong one.",
        ruling="A strong hit scores {bonus_from}. Armour is ignored for those percentages even "
        "when the maneuver does damage.",
        wordings={"bonus_from": {"at_200": "200% or more", "above_200": "more than 200%"}}),
    Clause("maneuver.damage", "text", "Hurting with a maneuver",
        "The attacker may have the hit do damage too. The base damage is halved, and Impact AT "
        "protects against it.",
        ruling="Round the half up. The damage comes after the test, however that went."),
    Clause("maneuver.training", "base", "Martial arts",
        "Some martial arts halve or remove the attack penalty of a Trap or a Take Down.",
        ruling="Half of an odd penalty is rounded toward 0, and a bonus is left whole."),
    Clause("take-down.penalty", "text", "Take Down",
        "The attack is at {take_down_penalty:+}, or at {armed_take_down_penalty:+} for someone "
        "with a weapon to manage.",
        ruling="{take_down_weapon}",
        wordings={"take_down_weapon": {
            "any": "Any weapon in hand brings the {armed_take_down_penalty:+}.",
            "small": "Only a small weapon brings the {armed_take_down_penalty:+}; with any other "
            "it is {take_down_penalty:+}."}}),
    Clause("take-down.legs", "house", "Four legs",
        "A creature on four legs has {four_legged_bonus:+} in the test when it is the one taking "
        "down.",
        ruling="{four_legged_defends}",
        wordings={"four_legged_defends": {
            False: "It has no bonus for staying up.",
            True: "It has the {four_legged_bonus:+} for staying up as well."}}),
    Clause("take-down.result", "base", "Knocked down",
        "The loser of a Take Down stays on the ground until they use a move to stand. Meanwhile "
        "they are at −30 to Attack, Block, Dodge and other physical actions and −10 to "
        "Initiative, on top of what any hold costs them.",
        ruling="A fall ends no hold, and no hold stops a fighter from standing."),
    Clause("trap.penalty", "text", "Trap",
        "The attack is at {trap_penalty:+}, and takes bare hands or a weapon with the trapping "
        "quality.",
        base="Such a weapon has a Strength of its own, which stands in for its wielder's Strength "
        "or Dexterity, both to take the hold and to keep it."),
    Clause("trap.level", "text", "How tight the hold is",
        "The margin of the test decides: {trap_levels}, and {fully_from} or more fully.",
        phrases=PHRASES),
    Clause("trap.table", "text", "Being immobilized",
        "Partially: {partial_row}. Mostly: {mostly_row}. Fully: {fully_row}.",
        ruling="A fighter in several holds takes the worst figure among them for each ability.",
        phrases=PHRASES),
    Clause("trap.holder", "text", "Holding on",
        "While the hold lasts, the holder counts as partially immobilized."),
    Clause("trap.again", "ruling", "Trapping again",
        "A holder can try another Trap, or a Take Down, on their captive. It is an attack on the "
        "held, with that penalty and that free escape. The hold changes only if the new Trap is "
        "tighter, and its odds show the level at which the captive ends up."),
    Clause("trap.release", "ruling", "Letting go",
        "A holder can end the hold at any time, with no roll. Being hit does not end it."),
)  # fmt: skip

_IN_A_HOLD = (
    Clause("escape.test", "text", "Escape",
        "When they have the initiative, the held can test Strength or Agility, at "
        "{escape_penalty:+}, against the holder's Strength or Dexterity. Someone who is fully "
        "immobilized cannot try.",
        ruling="Any win ends the hold outright. A fighter whom one holder has fully immobilized "
        "cannot escape from the others either."),
    Clause("held.attack", "text", "Attacking the held",
        "A holder who attacks their captive and keeps hold takes a further "
        "{held_attack_penalty:+}, making {held_attack_in_all}. Every such attack, hit or miss, "
        "lets the captive try to escape.",
        phrases=PHRASES,
        ruling="{free_escape} The captive rolls first, and has no try when fully "
        "immobilized. The {held_attack_penalty:+} goes on top of the holder's worst penalty "
        "from holds. The source "
        "heads this rule with “Defending” too, yet gives nothing for it, so a holder's defence "
        "suffers only the penalty for holding on.",
        wordings={"free_escape": {
            "after": "The escape follows the attack.",
            "before": "The escape comes before the attack, and getting free leaves an ordinary "
            "attack."}}),
    Clause("held.full-attack", "text", "Full attack",
        "A holder who lets go straight after the attack takes neither the "
        "{held_attack_penalty:+} nor the penalty for holding on.",
        ruling="The captive still defends as immobilized, and has no free escape. Any other hold "
        "hinders the attacker as usual."),
    Clause("crush.test", "text", "Crush",
        "With the captive mostly or fully immobilized, both test Strength, and the captive adds "
        "their Impact AT. A holder who does something else at the same time is at "
        "{crush_acting_penalty:+}."),
    Clause("crush.damage", "text", "Crushing damage",
        "{crush_rates}", phrases=PHRASES),
)  # fmt: skip

_AIR = (
    Clause("strangle.test", "text", "Strangle",
        "At any level of hold, the holder tests Strength against the captive's Strength or "
        "Constitution. A win cuts off their air.",
        ruling="No more tests are needed. It lasts until the holder stops or the hold ends."),
    Clause("air.check", "text", "Air checks",
        "A fighter without air tests Physical Resistance against {air_difficulty} straight away. "
        "Each further check comes {air_wait} after the last, as the round begins.",
        phrases=PHRASES,
        base="Add the Resistance to a plain d100, which neither opens nor fumbles. Reaching "
        "{air_difficulty} is enough, and a 100 on the die always is."),
    Clause("air.penalty", "text", "Running out of air",
        "The checks build up a penalty, {air_penalty_step:+} apiece. {breathing}",
        phrases=PHRASES,
        ruling="The first check is {first_air_check}.",
        wordings={"first_air_check": {
            "unpenalised": "at no penalty", "penalised": "already at {air_penalty_step:+}"}}),
    Clause("air.failure", "text", "Failing an air check",
        "A conscious fighter who fails passes out. An unconscious one dies.",
        ruling="When they come round is up to the game master."),
    Clause("air.clock", "ruling", "One clock for each throat",
        "A second strangler brings no extra check, and air returns only when both have stopped. "
        "Strangling that is set by hand has its next check {air_wait} on. It belongs to the "
        "tightest hold on the fighter; with no hold, it runs until it is cleared. A wait that "
        "is under way never lasts longer than the one in force.",
        phrases=PHRASES),
)  # fmt: skip

_TWELVE = "A 10 on the die is worth 12."
_GAP = "When one unmodified score is more than 4 above the other, each further point is worth two."

_ROLLS = (
    Clause("roll.open", "base", "Open rolls",
        "When a d100 shows 90 or more, roll another and add it. The next needs 91 to open again, "
        "then 92, and so on. A 100 opens every time."),
    Clause("order.roll", "base", "Initiative",
        "Every round, each fighter adds an open d100 to their Initiative, less any penalty for a "
        "hold or a fall. The highest total goes first, and then the higher Initiative. A fumbled "
        "1, 2 or 3 counts as −125, −100 or −75 in place of the die. Half of a penalty to all "
        "actions, rounded toward 0, comes off too. A lead of 150 or more is surprise.",
        ruling="With an Initiative of 200 or more, a 3 is no fumble, and a total can always be "
        "below 0. Bonuses and penalties to all actions add up before they are halved. Surprise is "
        "noted, even within a side, and changes no roll."),
    Clause("roll.fumble", "base", "Fumbles",
        "A first die of 1, 2 or 3 fumbles; with an unmodified ability of 200 or more, only 1 or "
        "2. An attack or Style test then simply fails, and nobody defends. A defence counts the "
        "die, less a second d100 that does not open.",
        ruling="{totals_floor}",
        wordings={"totals_floor": {False: "", True: "Even so, its total is never below 0."}}),
    Clause("roll.defence", "base", "Attack and defence",
        "The attacker rolls first, and the defender answers with Block or Dodge. The attack's "
        "lead is its total less the defence's. A second defence in one round is at −30, a third "
        "at −50, a fourth at −70 and any more at −90.",
        ruling="Clinch suggests whichever is higher after modifiers, and Dodge if they are level. "
        "{totals_floor}",
        wordings={"totals_floor": {
            False: "A total can be below 0.", True: "Any total below 0 counts as 0."}}),
    Clause("roll.resistance", "ruling", "Damage Resistance",
        "A creature that soaks blows does not defend: attacks meet a total of 0, and it cannot "
        "use a human shield. Its opposed tests are like anyone's."),
    Clause("roll.percent", "base", "From lead to damage",
        "{damage_table} Drop fractions. Unarmed base damage is 10 plus the Strength bonus. Clinch "
        "uses Impact AT, and against a weapon asks for the AT that it does not know.",
        wordings={"damage_table": {
            "core_exxet": "Take 20 from the lead, and 10 more for each point of AT. Rounded down "
            "to a ten, what remains is the percentage of the base damage that is dealt.",
            "first_edition": "By the first edition's figures, a lead under 30 does nothing. One "
            "in the thirties does 10% of the base damage, up to AT 1. One in the forties does "
            "30%, less 10 for each point of AT. From 50, the percentage is the lead, less 10 for "
            "each point of AT, rounded down to a ten."}}),
    Clause("roll.armour", "base", "Armour by type",
        "Armour has one AT against Cut, one against Impact and one against Thrust. A weapon meets "
        "the AT of its damage type, and has a base damage of its own.",
        ruling="A hit asks for the AT unless Clinch has both the weapon's type and the target's AT "
        "against it. Bare hands, maneuvers and throws meet Impact AT."),
    Clause("roll.notes", "base", "Counterattacks and criticals",
        "Clinch points these out and enforces none. A winning defender may counterattack, "
        "with a bonus of half the difference, in whole fives, up to +150. A losing one is on the "
        "defensive. Losing half of one's remaining life points to one hit is a critical."),
    Clause("roll.counter", "base", "Counterattacking",
        "A defender who wins has the counterattack bonus on any move with an attack roll against "
        "that attacker. It lapses with anyone's next move, or with the round. A defender who loses "
        "is shown as on the defensive until the round ends, which forbids nothing.",
        ruling="When the table calls a miss, Clinch does not know who won: a counterattack then "
        "asks for the gap. A Dodge behind a human shield counts like any other. A tie or a fumbled "
        "attack gives no counterattack."),
    Clause("roll.fatigue", "base", "Fatigue",
        "A fighter may spend up to 2 fatigue points a round, each for +15 on one Attack, Block, "
        "Dodge or Style roll. Once any are spent, having 4 left means −10 to all actions; 3, −20; "
        "2, −40; 1, −80; and none, −120.",
        ruling="Points are spent before the first die, and the penalty starts with the next roll. "
        "They come back when the game master lowers the fatigue spent. Odds and forecasts count "
        "the penalty, and spend nothing."),
    Clause("roll.effects", "ruling", "What effects reach",
        "An effect on all actions counts on Attack, Block, Dodge and Style. One on base damage "
        "changes the fighter's own, before any halving and never below 0, so it does nothing for "
        "a Crush or a throw."),
    Clause("test.roll", "text", "Opposed tests",
        "Each side adds a characteristic to a d10, and the higher total wins.",
        ruling="Given a choice of two, a side always uses the better. Penalties for being "
        "immobilized or knocked down do not apply.{ten_counts_twelve}{gap_doubles}",
        wordings={"ten_counts_twelve": {False: "", True: " " + _TWELVE},
                  "gap_doubles": {False: "", True: " " + _GAP}}),
    Clause("test.exxet", "base", "Core Exxet's extras",
        "The book has two more rules for opposed tests, which the source does not mention.",
        ruling="{ten_counts_twelve} {gap_doubles}",
        wordings={
            "ten_counts_twelve": {
                False: "A 10 on the die is worth 10, not the book's 12.", True: _TWELVE},
            "gap_doubles": {
                False: "Each point between the two scores counts once, though the book doubles "
                "those beyond 4.",
                True: _GAP}}),
)  # fmt: skip

_LIFE = (
    Clause("life.down", "ruling", "Out of life points",
        "A fighter with no life points left {death_at}. If life points are left blank, damage is "
        "only tallied.",
        wordings={"death_at": {
            "zero": "is dead",
            "minus_five_con": "passes out, and dies at five times their Constitution below 0"}}),
    Clause("life.helpless", "ruling", "A helpless target",
        "Attacks on someone unconscious or dead are still rolled, against a defence of 0. In a "
        "test they have their characteristic and any effects, with no die, armour or footing, and "
        "lose by at least 1."),
    Clause("outside.attack", "ruling", "Attacks from outside",
        "For an attacker who is not in the encounter, either record the damage, or give the "
        "attack's total and base damage and roll the defence here. That counts among the round's "
        "defences, but not as an action. It meets Impact AT, unless you mark it as a weapon's."),
)  # fmt: skip

_OR_THROW = {"house_maneuvers": {True: "throw, ", False: ""}}

_OPEN_IN_HOLDS = (
    "Dragging or carrying someone who is held.",
    "Casting spells, or using Ki or psychic powers, while holding or held.",
)

BOOK = Book(
    credit="From “Anima: Grabban' and Throwan'” (2015), a grappling digest with house rules by "
    "Pilz, for Anima: Beyond Fantasy by Anima Project Studio.",
    chapters=(
        Chapter("Take Down and Trap", _MANEUVERS),
        Chapter("In a hold", _IN_A_HOLD),
        Chapter("Strangling", _AIR),
        Chapter("House maneuvers", HOUSE),
        Chapter("Rolls", _ROLLS),
        Chapter("Damage", _LIFE),
    ),
    diagram=(
        Arrow("", PARTIAL, "{partial_arrow}", phrases=PHRASES),
        Arrow("", MOSTLY, "Trap, by {mostly_margins}", phrases=PHRASES),
        Arrow("", FULLY, "Trap, by {fully_margin} or more", phrases=PHRASES),
        Arrow(PARTIAL, MOSTLY, "Trap again, by {mostly_margins}", phrases=PHRASES),
        Arrow(PARTIAL, FULLY, "Trap again, by {fully_margin} or more", phrases=PHRASES),
        Arrow(MOSTLY, FULLY, "Trap again, by {fully_margin} or more", phrases=PHRASES),
        Arrow(PARTIAL, "", "escape, full attack or release"),
        Arrow(MOSTLY, "", "escape, {house_maneuvers}full attack or release", _OR_THROW),
        Arrow(FULLY, "", "{house_maneuvers}full attack or release", _OR_THROW),
    ),
    open_in_holds=_OPEN_IN_HOLDS,
    left_open=(
        *_OPEN_IN_HOLDS,
        "What surprise does, criticals, and what else a fumble costs.",
        "Whether a creature is too big to trap or throw, or needs no air.",
        "Whether a throw's targets are in range, and how solid an obstacle is.",
        "When someone who has passed out comes round.",
    ),
)
