"""What was typed in to make the samples in `v2/`: every field and every ruling, off its default."""

_D20 = {
    "size": "L", "strength": 19, "dexterity": 13, "ac": 17, "hp": 44, "initiative": 2,
    "weapon": "natural", "damage": "1d8+4", "grab": True, "grab_size": "M", "grapple_immune": True,
    "other_attacks": "2 claws +7 1d4+5 seizes, longbow +3 1d8",
}  # fmt: skip

_THIRD_EDITION = _D20 | {
    "attack": "+11/+6", "critical": "19-20/x2", "constitution": 15, "lifeless": True,
    "escape_artist": 5, "concentration": 3, "flat_ac": 16, "improved_grapple": True,
    "improved_unarmed": True, "precise_shot": True, "constrict": "2d6+4", "rake": "1d4+2",
    "rake_attack": 6, "swallow": "2d4", "swallow_size": "S", "gut_ac": 13, "gut_hp": 9,
}  # fmt: skip

ODDITY = {
    "adnd": {
        "thac0": 15, "hp": 31, "strength": "18/76", "dexterity": 15, "armour": "chain",
        "weapon": "long sword +1", "shield": 1, "size": "L", "surprised": True, "oiled": True,
        "magic": 2, "ac": 3, "weapon_bonus": 1, "natural_attack": "1d4+1", "initiative": 5,
        "other_attacks": "2 claws 1d6 seizes on 18, beak 2d6", "hug": "2d4", "hands": 4,
        "two_handed": True, "strength_estimated": True,
    },
    "anima": {
        "attack": 95, "block": 85, "dodge": 75, "life_points": 230, "strength": 11, "dexterity": 9,
        "agility": 8, "constitution": 10, "impact_at": 2, "cut_at": 3, "thrust_at": 4,
        "weapon": "large", "base_damage": 65, "weapon_damage": 70, "damage_type": "cut", "phr": 55,
        "initiative": 45, "style": 20, "fatigue": 7, "trapping_strength": 12, "body": "large",
        "trap_training": "half", "take_down_training": "full", "four_legged": True,
        "damage_resistance": True,
    },
    "pf1": _THIRD_EDITION | {
        "cmb": 9, "cmd": 21, "grapple_cmb": 13, "grapple_cmd": 23, "fortitude": 7,
        "hands_full": True, "greater_grapple": True, "finesse": True, "dex_cmb": True,
    },
    "dnd35": _THIRD_EDITION | {
        "bab": 6, "grapple_bonus": 14, "touch_ac": 11, "use_rope": 4, "combat_reflexes": True,
        "improved_precise_shot": True,
    },
    "dnd5e": _D20 | {
        "proficiency": 3, "athletics": 7, "acrobatics": 4, "str_save": 6, "dex_save": 5,
        "attack": 8, "attacks": 2, "free_hands": 4, "grapple_dc": 16, "grappler": True,
        "escape_dc": 14, "restrains": True, "save_dc": 15,
    },
}  # fmt: skip
"""The sheet of a fighter who takes no part."""

RULINGS = {
    "adnd": {
        "opposed_strength": "roll_under", "opportunity_attacks": "one_per_round",
        "what_breaks_basic": "any_hit", "secure_hold": "automatic", "both_hit": "nothing",
        "weapons_in_lock": "knife", "subdual_recovery": "every_round", "death_at": "zero",
        "initiative_by": "side", "opportunity_bonus": 2, "oiled_grab_ac": -4,
        "hold_attack_bonus": 3, "break_basic_bonus": 5, "break_secure_bonus": 1,
        "wrestle_neutral_ac": 7, "wrestle_size_bonus": 4, "wrestle_oiled_penalty": -2,
        "squeeze_step": 2, "real_one_in": 3, "recovery": 2, "rounds_before_pin": 1,
        "pin_penalty": -1, "pin_wrestle_bonus": 2, "pin_knife_bonus": 5, "pin_escape_penalty": -5,
        "pinned_target_bonus": 6,
    },
    "anima": {
        "damage_table": "first_edition", "totals_floor": True, "ten_counts_twelve": True,
        "gap_doubles": True, "bonus_from": "above_200", "take_down_weapon": "small",
        "four_legged_defends": True, "free_escape": "before", "first_air_check": "penalised",
        "death_at": "minus_five_con", "house_maneuvers": False, "shield_damage": "base",
        "impact_damage": {"1": 10}, "throw_table": {"3/10": "10–20: 2"},
        "take_down_penalty": -20, "armed_take_down_penalty": -50, "four_legged_bonus": 2,
        "trap_penalty": -30, "mostly_from": 4, "fully_from": 9, "weak_hit_penalty": -2,
        "strong_hit_bonus": 4, "penalties": {"partial/dodge": -20}, "escape_penalty": -1,
        "held_attack_penalty": -10, "crush_damage": 5, "heavy_crush_damage": 15,
        "heavy_crush_from": 6, "crush_acting_penalty": -4, "air_difficulty": 100, "air_rounds": 2,
        "air_penalty_step": -10, "air_recovery": 20, "shield_penalty": -40, "grandstand_step": 20,
    },
    "pf1": {
        "pinned_dex": "stacked", "tie_penalty": "always", "tied_state": "pinned",
        "dc_bonus": "grapple_cmb", "escape_check": "plain", "pin_escape": "grappled",
        "grab_damage": "twice",
    },
    "dnd35": {
        "grapple_check": "attack_roll", "natural_weapons": "all", "pinned_moves": "fight",
        "pinned_ac": "text", "letting_go": "holder", "constrict_damage": "constrict_only",
        "constrict_when": "resisting",
    },
    "dnd5e": {"edition": "2014", "escape_from": "all", "incapacitated_target": "roll"},
}  # fmt: skip
"""Each fight takes these up in round 2, just before its last move."""
