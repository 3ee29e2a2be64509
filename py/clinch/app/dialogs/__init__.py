"""What opens over a screen: a module for each dialog, with the handlers of its buttons."""
