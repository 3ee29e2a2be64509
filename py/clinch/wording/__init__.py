"""A fight in words, shared by the app and the command."""
