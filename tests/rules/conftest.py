"""Whatever a rules test plays, the log must cite real clauses and leave no blank unfilled."""

import re

import pytest

from clinch.engine.authoring.scene import Scene
from clinch.engine.model import events as ev

CITING = (ev.Edited, ev.Held, ev.Freed, ev.Wounded, ev.Affected, ev.Noted, ev.Rolled)


@pytest.fixture(autouse=True)
def _sound_log(monkeypatch):
    emit = Scene.emit

    def checked(scene, event):
        cited = [event] if isinstance(event, CITING) else []
        if isinstance(event, ev.Rolled):
            cited += [term for side in event.throws for one in side.sums for term in one.terms]
        for each in cited:
            assert each.clause == "" or each.clause in scene.rules.clauses, each
        if isinstance(event, ev.Noted):
            assert not re.search(r"\bNone\b", event.text), event
        emit(scene, event)

    monkeypatch.setattr(Scene, "emit", checked)
