"""Running a fight: commands, legality, prompts, the timeline and overrides."""
