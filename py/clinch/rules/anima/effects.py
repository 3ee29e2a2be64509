"""What an effect can be on, and the ready-made ones. Their figures are Clinch's own."""

from clinch.engine.authoring import Effect

SCOPES = {
    "attacks": "Attack",
    "damage": "base damage",
    "defences": "Block and Dodge",
    "checks": "opposed tests",
    "saves": "Physical Resistance",
    "all_actions": "all actions",
    "initiative": "Initiative",
}

READY_EFFECTS = (
    Effect("Inspired", 10, "all_actions", 5),
    Effect("In pain", -40, "all_actions", 5),
    Effect("Higher ground", 20, "attacks"),
    Effect("Warded", 20, "defences", 5),
    Effect("Hastened", 30, "initiative", 5),
    Effect("Gagged"),
)
