"""Requests in, Views out. `handle` is the bridge's one entry point."""

from clinch.app.screens.home import welcome
from clinch.app.session import Session

__all__ = ["Session", "handle", "welcome"]

handle = Session().handle
