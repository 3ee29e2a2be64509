"""Runs `advising.py` in the page's own Python."""

from pathlib import Path

from clinch.engine.registry import rule_set
from clinch.forecast.plans import playbook_of
from tests.bench import advising, forecasts
from tests.bench.figures import GAMES, ratio
from tests.bench.rig import in_python
from tests.browser.table import Table

_SOURCE = "\n".join(
    Path(module.__file__).read_text(encoding="utf-8") for module in (forecasts, advising)
)


def against_forecasts(rig):
    figures = []
    for game, title in GAMES.items():
        usual = playbook_of(rule_set(game)).usual_goal
        with rig.phone(service_workers="block") as phone:
            page = phone.new_page()
            Table(page).open(f"{rig.opened.url}#{forecasts.set_up(game)[0].to_link()}")
            for goal, plan in ((usual, "get_free"), ("down", "get_free"), ("down", "fight_back")):
                call = f"measure_advice(set_up({game!r})[0], {goal!r}, {plan!r}, forget_dice)"
                times = in_python(page, f"{_SOURCE}\nimport json\njson.dumps({call})")
                name = f"Advice for {advising.ROUNDS} rounds, {title}, {goal} against {plan}"
                figures.append(ratio(name, *times, 1, "for each plan twice"))
    return figures
