"""Whatever the bridge is sent, it gives a valid reply, and what it stores can be read back."""

import json
from random import Random

import pytest

from clinch.formats.exports import read_export
from tests.app.page import REPLY, Page, tappable
from tests.playing import GAMES
from tests.properties.mangling import INPUTS, SEED, garbled, mangled


def _some_request(page, random):
    """One that the screen really offers, with the open dialog's values."""
    if random.random() < 0.2:
        page.dialog = None
    fight = page.view.get("fight", {})
    if fight.get("fighters") and random.random() < 0.05:
        return random.choice(fight["fighters"])["open"]
    likely = random.random() < 0.5 and (fight.get("prompt") or fight.get("moves"))
    button = random.choice([*tappable(page.dialog)] or [*tappable(likely or page.view)])
    request = dict(button["request"])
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
    random, refused = Random(f"{game} {SEED}"), 0
    for number in range(INPUTS * 2):
        if number % 60 == 0:
            page = Page().send(random.choice(["new", "sample"]), game=game)
        if "home" in page.view:
            page.send("sample", game=game)
        page.send(**_some_request(page, random))
        real = _some_request(page, random)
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


def test_messages():
    random, page = Random(SEED), Page().send("sample", game="adnd")
    records = {"head/": {k: v for k, v in page.store.items() if "head/" in k}, "table/": {}}
    request = {"do": "log", "fight": page.fight["id"], "revision": 0}
    message = {"request": request, "records": {**records, "kept/": {}}, "forget": True}
    for _ in range(INPUTS):
        for text in (json.dumps(mangled(message, random)), garbled(json.dumps(message), random)):
            answer = json.loads(page.session.handle(text))
            if "need" not in answer:
                REPLY.validate_python(answer["reply"], strict=True)
                assert "fault of its own" not in str(answer["reply"].get("message")), text
    print(f"messages: {INPUTS * 2} inputs")
