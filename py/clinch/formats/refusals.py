"""The refusals that files, links, stored saves and the page's requests have in common."""

from typing import Literal

Source = Literal["file", "link", "save", "request"]

FOREIGN = "That file is not a Clinch save or export."
CUT_SHORT = {
    "file": "That file is cut short, or its end is damaged.",
    "link": "That link is cut short, or its end is damaged.",
    "save": "That save is cut short, or its end is damaged.",
    "request": "That request is cut short, or its end is damaged.",
}
NOT_JSON = {
    "file": "That file is damaged: it is not valid JSON.",
    "link": "That link is damaged: it is not valid JSON.",
    "save": "That save is damaged: it is not valid JSON.",
    "request": "That request is damaged: it is not valid JSON.",
}
IMPOSSIBLE = {
    "file": "That file cannot be right. {cause}",
    "link": "That link cannot be right. {cause}",
    "save": "That save cannot be right. {cause}",
}
NEWER = {
    "file": "That file is from a newer release of Clinch. Update, then try again.",
    "link": "That link is from a newer release of Clinch. Update, then try again.",
    "save": "That save is from a newer release of Clinch. Update, then try again.",
}
NEWER_OR_ALTERED = {
    "file": "That file is from a newer release of Clinch, or has been altered. "
    "Update, then try again.",
    "link": "That link is from a newer release of Clinch, or has been altered. "
    "Update, then try again.",
}
