"""Reading AD&D stat blocks: module one-liners, monster entries and character sheets."""

from clinch.engine.authoring.vocabulary import Vocabulary
from clinch.rules.adnd.reading import labels
from clinch.rules.adnd.reading.sheet import read_sheet

VOCABULARY = Vocabulary(
    game="AD&D",
    looked_for="labels such as THAC0, AC, HD and hp, each with its figure",
    labels=labels.LABELS,
    anchor="thac0",
    signs=labels.SIGNS,
    sections=labels.SECTIONS,
    describes=labels.DESCRIBES,
    prepare=labels.spell_out,
    read=read_sheet,
)
