from clinch.engine.authoring.plans import WAIT, Goal, Plan, Playbook


class Plans(Playbook):
    plans = (
        Plan(
            id="seize",
            label="Seizes",
            summary="tries to seize",
            policy=lambda state, me, foe: ("seize",),
            goal=Goal("{me} has {foe} seized", lambda state, me, foe: bool(state.hold(me, foe))),
        ),
        WAIT,
    )
    suggested = (("seize",), ("wait",))


PLAYBOOK = Plans()
