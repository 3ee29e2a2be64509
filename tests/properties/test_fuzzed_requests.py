"""Whatever the bridge is sent, it gives a valid reply, and what it stores can be read back."""

import json
from collections import Counter
from inspect import signature
from random import Random

import pytest

from clinch.app import routes
from clinch.formats.exports import read_export
from tests.app.page import REPLY, Page, tappable
from tests.formats.fights import RULINGS
from tests.playing import GAMES
from tests.properties.mangling import INPUTS, SEED, garbled, mangled


def _some_request(page, random, sent):
    """One that the screen really offers, with the open dialog's values. Often the least `sent`."""
    if random.random() < 0.2:
        page.dialog = None
    fight = page.view.get("fight", {})
    if fight.get("fighters") and random.random() < 0.05:
        return random.choice(fight["fighters"])["open"]
    likely = random.random() < 0.5 and (fight.get("prompt") or fight.get("dock"))
    offered = [*tappable(page.dialog)] or [*tappable(likely or page.view)]
    random.shuffle(offered)
    rarest = min(offered, key=lambda each: sent[each["request"]["do"]])
    button = random.choice([offered[0], rarest])
    request = dict(button["request"])
    sent[request["do"]] += 1
    if button.get("submits"):
        request["values"] = {key: field["value"] for key, field in page.fields.items()}
    if "low" in button:
        request["value"] = random.randint(button["low"], button["high"])
    return request


def _check_store(page):
    again = page.reloaded()
    assert again.view.get("fight") == page.view.get("fight") or "home" in page.view
    assert read_export(again.send("export").reply["download"]["text"]).unreadable == {}


@pytest.mark.parametrize("game", GAMES)
def test_requests(game):
    random, refused, sent = Random(f"{game} {SEED}"), 0, Counter()
    for number in range(INPUTS * 2):
        if number % 60 == 0:
            page = Page().send(random.choice(["new", "sample"]), game=game)
        if "home" in page.view:
            page.send("sample", game=game)
        page.send(**_some_request(page, random, sent))
        real = _some_request(page, random, sent)
        arguments = mangled({k: v for k, v in real.items() if k != "do"}, random, page.dialog)
        if not isinstance(arguments, dict):
            arguments = {random.choice(["fight", "revision", "values", "do"]): arguments}
        arguments = {key: arguments[key] for key in arguments if key not in {"self", "forget"}}
        page.send(**{"do": real["do"], **arguments})
        assert "fault of its own" not in page.said, (real, arguments)
        refused += page.reply.get("message", {}).get("tone") == "error"
        if number % 20 == 19:
            _check_store(page.send("start") if "home" in page.view else page)
    print(f"requests: {INPUTS * 2} inputs, {refused} refused")
    assert 0 < refused < INPUTS * 2


def _likely_arguments(page, game):
    """By name, something that each argument of any route could really be."""
    one, two = page.names[:2]
    saved, house = [game, "Thug", {"strength": 9}, [], "party"], [game, "Ours", RULINGS[game]]
    typed = {key: field["value"] for key, field in page.fields.items()}
    typed |= {"name": "Thug", "label": "Gagged", "amount": "3", "text": "Thug, Str 9"}
    likely = {"actor": one, "name": one, "holder": one, "target": two, "held": two}
    likely |= {key: [one, two] for key in ("names", "bearers", "was")}
    likely |= {"game": game, "which": page.fight["id"], "values": typed, "options": {}}
    likely |= {"move": "attack", "how": "next_turn", "kind": "die", "value": 3, "step": 1}
    likely |= {"saved": saved, "fighters": [saved], "house": house, "then": "nothing"}
    likely |= {"label": "Bless", "what": "dead", "on": True, "shows": ["odds"], "change": "hurt"}
    return likely | {"side": "party", "changes": {}, "level": None, "choice": "dodge"}


@pytest.mark.parametrize("game", GAMES)
def test_every_route_whatever_is_on_screen(game):
    """The games share the routes out, until the run is long enough for each to try them all."""
    random, verbs = Random(f"{game} routes {SEED}"), sorted(routes._MODULES)
    first, sent, page = GAMES.index(game), 0, None
    for number in range(first, len(verbs) * max(INPUTS // 12, 1), len(GAMES)):
        if sent % 8 == 0 or len(page.view.get("fight", {}).get("fighters", ())) < 2:
            page = Page().send("sample", game=game).send("save_party").send("roll_initiative")
        verb, likely = verbs[number % len(verbs)], _likely_arguments(page, game)
        wants = signature(routes.handler(verb)).parameters
        _, *names = wants
        sound = {
            n: likely.get(n, 0) for n in names if n in likely or wants[n].default is wants[n].empty
        }
        for arguments in (mangled(sound, random, likely), sound):
            kept = arguments if isinstance(arguments, dict) else {}
            page.send(verb, **{key: kept[key] for key in kept if key in names})
            assert "fault of its own" not in page.said, (verb, arguments)
        sent += 1
    print(f"routes: {sent * 2} inputs")


def test_no_two_handlers_share_a_route():
    verbs = Counter(" ".join(routes._HANDLERS.values()).split())
    assert [verb for verb, handlers in verbs.items() if handlers > 1] == []


def test_messages():
    random, page = Random(SEED), Page().send("sample", game="adnd")
    records = {"head/": {k: v for k, v in page.store.items() if "head/" in k}, "table/": {}}
    request = {"do": "log", "fight": page.fight["id"], "revision": 0}
    message = {"request": request, "records": {**records, "kept/": {}}, "forget": True}
    message |= {"blind": False, "rescued": records["head/"], "advise": ""}
    for _ in range(INPUTS):
        message["advise"] = random.choice(["", "", page.fight["id"]])
        for text in (json.dumps(mangled(message, random)), garbled(json.dumps(message), random)):
            answer = json.loads(page.session.handle(text))
            if "reply" in answer:
                REPLY.validate_python(answer["reply"], strict=True)
                assert "fault of its own" not in str(answer["reply"].get("message")), text
    print(f"messages: {INPUTS * 2} inputs")
