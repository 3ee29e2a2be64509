"""What an effect can be on in this game, and the ready-made ones."""

from clinch.engine.authoring import Effect

ATTACKS, DAMAGE, ARMOUR, DEFENCES, CHECKS = "attacks", "damage", "armour", "defences", "checks"

SCOPES = {
    ATTACKS: "attacks",
    DAMAGE: "damage",
    ARMOUR: "ordinary AC",
    DEFENCES: "every AC",
    CHECKS: "opposed Strength",
    "initiative": "initiative",
}

READY = (
    Effect("Bless", 1, ATTACKS, 6),
    Effect("Curse", -1, ATTACKS, 6),
    Effect("Protection from Evil", 2, DEFENCES),
    Effect("Haste", 2, "initiative"),
    Effect("Darkness", -4, ATTACKS),
    Effect("Gagged"),
)
