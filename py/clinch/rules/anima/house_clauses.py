"""The clauses of the maneuvers that the source's author made up."""

from clinch.engine.authoring import Clause
from clinch.rules.anima.phrases import PHRASES

_IF_OFF = {"house_maneuvers": {True: "", False: "This table has turned this maneuver off. "}}

HOUSE = (
    Clause("house.maneuvers", "house", "The author's own maneuvers",
        "Throws, human shields and grandstanding are in no official book.",
        ruling="This table {house_maneuvers}.",
        wordings={"house_maneuvers": {True: "allows them", False: "has turned them off"}}),
    Clause("throw.attack", "house", "Throw",
        "A holder whose captive is mostly or fully immobilized makes a full attack, which the "
        "captive must Dodge, with all their penalties.",
        ruling="{house_maneuvers}A lead of 1 is enough. Hit or miss, the hold is over.",
        wordings=_IF_OFF),
    Clause("throw.test", "house", "How hard the throw is",
        "The thrower next tests Strength against the captive's Constitution. That Strength and "
        "the margin set the distance and the grade of impact, and the grade sets the base damage.",
        ruling="The attack's lead and Impact AT turn that into damage as for any hit, and the "
        "captive lands knocked down. If the thrower does not win the test, the captive is merely "
        "let go."),
    Clause("throw.tables", "ruling", "The throw tables",
        "The source refers to two tables in Dominus Exxet without printing them. Clinch has the "
        "one for distance and grade only at second hand, so check it, and correct it under House "
        "rules. Strength under 6 uses its first column. Clinch lacks the one for damage: it "
        "asks once for each grade, and keeps your answer."),
    Clause("throw.paper", "ruling", "A throw without the book",
        "Impact damage that has not been entered can be given for one throw only, or left to "
        "paper. The throw says so before its first roll. On paper it still lands, and Clinch "
        "gives the percentage that each fighter takes."),
    Clause("throw.solid", "house", "Into something solid",
        "A body that meets a wall, a person or the like before it lands has 10 to 30 more base "
        "damage.",
        ruling="A throw at someone adds 10, unless you name another figure."),
    Clause("throw.targets", "house", "Throwing at someone",
        "Everyone aimed at may Block or Dodge the same attack total. Each takes the throw's base "
        "damage according to the lead over them and their Impact AT. The game master may add "
        "damage for a Block. Aiming at two or more is an area attack.",
        base="An area attack is at −50. A small body reaches up to 3 targets, a medium one 4 and "
        "a large one 5.",
        ruling="Extra damage for a Block goes to the blocker. Targets are not knocked down."),
    Clause("throw.clear", "ruling", "Thrown clear",
        "A fighter who is thrown leaves every other hold too, as captive or as holder."),
    Clause("shield.dodge", "house", "Human shield",
        "When a third party attacks, a holder can pull a mostly or fully immobilized captive into "
        "the way. This is a Dodge at a further {shield_penalty:+}, making {shield_in_all}. A "
        "holder who lets go in doing so has neither that {shield_penalty:+} nor the "
        "{holding_dodge} for holding on.",
        ruling="{house_maneuvers}", wordings=_IF_OFF, phrases=PHRASES),
    Clause("shield.who", "ruling", "Which shield, and against what",
        "A holder with several captives uses the one held tightest, and of those the first "
        "caught. A shield stops only what would do damage. Against a Take Down or Trap that "
        "does, it takes the damage and the maneuver fails."),
    Clause("shield.result", "ruling", "Who takes the blow",
        "If the attack beats the Dodge, it hits the holder like any other. If not, it hits the "
        "captive, who {shield_damage}.",
        wordings={"shield_damage": {
            "undefended": "has their AT but a defence of 0",
            "base": "takes exactly the base damage"}}),
    Clause("shield.overflow", "house", "Through the shield",
        "Whatever damage is left once the captive is dead reaches the holder at half strength.",
        ruling="Round it down. The captive is still marked with the whole blow, and one who was "
        "dead already stops none of it. Clinch asks for life points that it does not know, and "
        "keeps them."),
    Clause("grandstand.test", "house", "Grandstanding",
        "A Take Down, a Trap or an attack that grows out of a hold can begin with a Style test, "
        "on an open d100. A total of 120 adds {grandstand_step} to the base damage, and each of "
        "140, 180, 240, 280, 320 and 440 adds {grandstand_step} more. This comes after all other "
        "changes to the base damage.",
        ruling="{house_maneuvers}The bonus comes after halving and before the percentage. Style is "
        "rolled ahead of everything else, with no penalty for holds, and nothing is lost by "
        "failing. A maneuver with a flourish always does damage. A Crush that does damage adds "
        "the bonus to its total.",
        wordings=_IF_OFF),
)  # fmt: skip
