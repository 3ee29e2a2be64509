"""What the d20 games share."""

import pytest

from clinch import ClinchError, Encounter
from clinch.app.widgets.forms import model_fields
from clinch.engine import registry
from clinch.forecast.chain import project
from clinch.forecast.result import Forecast
from clinch.forecast.standards import standard_match, standards_of

SIZES = ["Fine", "Diminutive", "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan", "Colossal"]


@pytest.mark.parametrize(
    ("game", "field", "blank"),
    [
        ("pf1", "grab_size", "own size"),
        ("pf1", "swallow_size", "one size down"),
        ("dnd35", "grab_size", "one size down"),
        ("dnd35", "swallow_size", "one size down"),
    ],
)
def test_the_largest_prey_is_picked_from_the_sizes_or_left_blank(game, field, blank):
    sheet = registry.rule_set(game).sheet.read({field: "large"})
    (shown,) = model_fields(sheet, [field])
    assert (shown["kind"], shown["value"]) == ("select", "L")
    assert [choice["label"] for choice in shown["choices"]] == [blank, *SIZES]
    assert getattr(sheet.changed({field: shown["choices"][0]["value"]}), field) is None
    with pytest.raises(ClinchError, match="Largest prey"):
        sheet.changed({field: "enormous"})


@pytest.mark.parametrize("game", ["pf1", "dnd35"])
def test_every_switch_moves_some_standard_match_up(game):
    rules = registry.rule_set(game)

    def chances(**switches):
        for standard in standards_of(rules):
            fight = Encounter.new(game, **switches)
            match = standard_match(rules, standard, fight._referee.state.rulings)
            yield Forecast(project(match)).reached(standard.rounds, match.names[0])

    usual = list(chances())
    for spec in rules.rulings.specs().values():
        for value in set(spec.choices) - {spec.default}:
            pairs = zip(usual, chances(**{spec.id: value}), strict=True)
            assert any(abs(one - other) > 1e-6 for one, other in pairs), (spec.id, value)
