"""The encounter, its log, prompts and odds. Knows no game."""
