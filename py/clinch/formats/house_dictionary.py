"""What a link of house rules adds before deflate's preset dictionary for links.

It is part of that link's format. Change one byte, and every set that was shared is unreadable.
An id that is not here only costs room.
"""

HOUSE_PHRASES = """
"take_down_penalty":-,"armed_take_down_penalty":-,"trap_penalty":-,"weak_hit_penalty":-,
"strong_hit_bonus":,"four_legged_bonus":,"mostly_from":,"fully_from":,"escape_penalty":-,
"held_attack_penalty":-,"crush_damage":,"heavy_crush_damage":,"heavy_crush_from":,
"crush_acting_penalty":-,"air_difficulty":,"air_rounds":,"air_penalty_step":-,"air_recovery":,
"shield_penalty":-,"grandstand_step":,"penalties":{"
"opportunity_bonus":,"oiled_grab_ac":-,"hold_attack_bonus":,"break_basic_bonus":,
"break_secure_bonus":,"wrestle_neutral_ac":,"wrestle_size_bonus":,"wrestle_oiled_penalty":-,
"squeeze_step":,"real_one_in":,"recovery":,"rounds_before_pin":,"pin_penalty":-,
"pin_wrestle_bonus":,"pin_knife_bonus":,"pin_escape_penalty":-,"pinned_target_bonus":
["anima","House rules",{"["adnd","Playtest
""".replace("\n", "").encode()
