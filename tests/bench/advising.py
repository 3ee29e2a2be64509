"""Times advice against forecasts. It needs only `forecasts.py`, so it runs in Pyodide too."""

from time import perf_counter

from clinch import ClinchError

ROUNDS = 6
RUNS = 3


def measure_advice(fight, goal, opponent_plan, forget):
    """The milliseconds of the advice, and of forecasting each plan twice. Each starts cold."""
    actor, opponent = fight.names

    def timed(call, *arguments):
        forget()
        start = perf_counter()
        call(*arguments)
        return 1000 * (perf_counter() - start)

    def possible(plans):
        try:
            return fight.forecast(plans, 1)
        except ClinchError:  # a plan of the other edition
            return None

    each = list(filter(possible, ({actor: plan, opponent: opponent_plan} for plan in fight.plans)))
    advice, forecasts = [], []
    for _ in range(RUNS):
        advice.append(timed(fight.advise, actor, opponent, goal, ROUNDS, opponent_plan))
        forecasts.append(2 * sum(timed(fight.forecast, plans, ROUNDS) for plans in each))
    return [sorted(times)[RUNS // 2] for times in (advice, forecasts)]
