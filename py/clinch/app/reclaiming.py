"""Taking back the roster and the settings that a tab on an earlier release set aside.

Such a tab cannot read what this release stores. Before it writes its own, it moves ours to `kept/`.
"""

from contextlib import suppress

from clinch.app.library import Library
from clinch.app.roster_merging import merged
from clinch.errors import ClinchError
from clinch.formats import store
from clinch.formats.roster import RosterEntry, Settings


def reclaim(library: Library) -> None:
    """A record that is damaged, or has no room, stays where it is."""
    for place, text in list(library.records.under(store.KEPT).items()):
        for key, take_back in ((store.ROSTER, _roster), (store.SETTINGS, _settings)):
            if place.startswith(store.KEPT + key.replace("/", ":")):
                with suppress(ClinchError):
                    take_back(library, text)
                    library.records.set(place, None)


def _roster(library: Library, text: str) -> None:
    aside = [entry.checked() for entry in store.read_record(list[RosterEntry], text)]
    library.roster = merged(aside, library.roster).roster


def _settings(library: Library, text: str) -> None:
    """The other tab started from the defaults, so what it holds is what was chosen there."""
    aside, since = store.read_record(Settings, text), library.settings
    library.settings = Settings(
        {
            game: aside.rulings.get(game, {}) | since.rulings.get(game, {})
            for game in aside.rulings | since.rulings
        },
        aside.roll_for_game_master or since.roll_for_game_master,
        aside.advice and since.advice,
    ).checked()
