"""The state of a fight, the events that change it, and the fold from one to the other."""
