"""Runs `forecasts.py` in the page's own Python, and times the chart on the screen."""

from pathlib import Path

from tests.bench import forecasts
from tests.bench.figures import GAMES, ms, ratio
from tests.bench.rig import in_python
from tests.bench.tapping import Thumb
from tests.browser.table import Table

_SOURCE = Path(forecasts.__file__).read_text(encoding="utf-8")


def against_simulation(rig):
    figures = []
    for game, title in GAMES.items():
        with rig.phone(service_workers="block") as phone:
            page = phone.new_page()
            table = Table(page).open(f"{rig.opened.url}#{forecasts.set_up(game)[0].to_link()}")
            chart = Thumb(page, game).time(table.button("Forecast"))
            assert page.locator(".chart").count()
            found = in_python(page, f"{_SOURCE}\nimport json\njson.dumps(measure({game!r}))")
            tough = in_python(page, f"{_SOURCE}\nimport json\njson.dumps(measure_tough({game!r}))")
        name = f"Forecast of {forecasts.ROUNDS} rounds, {title}"
        note = f"{found['match_up']}. A first tap on Forecast has its chart in {ms(chart)}."
        times = found["forecast"], found["simulation"]
        figures.append(ratio(name, *times, 1, f"for {forecasts.FIGHTS:,} fights", note))
        for plan, (five, ten) in found["growth"].items():
            figures.append(ratio(f"Ten rounds, {title}, {plan}", ten, five, 2.5, "for five"))
        for plans, times in tough.items():
            name = f"Ten rounds, {title}, {forecasts.TOUGH[game][0]}, {plans}"
            figures.append(ratio(name, *times, 0.1, f"for {forecasts.FIGHTS:,} fights"))
    return figures
