"""Handlers of the requests that play a fight, open one or back it up."""
