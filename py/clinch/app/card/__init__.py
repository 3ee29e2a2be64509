"""What a player's card says. `dialogs/card.py` shows it."""
