"""A stand-in for the page and its worker: it taps buttons, keeps a store, and checks every View."""

import base64
import json

from pydantic import TypeAdapter

from clinch.app import Session
from clinch.app.views import Reply
from clinch.app.views.moves import AdviceView

REPLY, ADVICE = TypeAdapter(Reply), TypeAdapter(AdviceView)
MOVE_IDS = {"Attack": "attack"}
"""The moves whose label changes with the position."""


def tappable(value):
    """Every labelled thing in a View that carries a request."""
    if isinstance(value, dict):
        if "request" in value and "label" in value and "kind" not in value:
            yield value
        for key, inner in value.items():
            if key != "request":
                yield from tappable(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from tappable(inner)


class Attachment:
    """A file beside a request, as the worker hands it over."""

    def __init__(self, data):
        self._data, self.records = data, {}

    def read(self):
        return self

    def to_bytes(self):
        return self._data

    def put(self, text):
        self.records |= json.loads(text)


class Page:
    def __init__(self, store=None, **start):
        self.store = {} if store is None else store
        self.session = Session()
        self.view, self.dialog = {}, None
        self.send("start", **start)

    def reloaded(self):
        return Page(self.store, **({"fight": self.fight["id"]} if "fight" in self.view else {}))

    @property
    def fight(self):
        return self.view["fight"]

    @property
    def prompt(self):
        return self.fight.get("prompt")

    @property
    def said(self):
        return self.reply.get("message", {}).get("text", "")

    @property
    def names(self):
        return [card["name"] for card in self.fight["fighters"]]

    @property
    def holds(self):
        return [f"{hold['text']} {hold['level']}" for hold in self.fight["holds"]]

    @property
    def moves(self):
        return self.fight["dock"]["moves"]

    def tile(self, label):
        """A legal move, by its label here or its usual one."""
        found = [move for move in self.moves if move["label"] == label]
        found = found or [move for move in self.moves if move["key"] == MOVE_IDS.get(label)]
        assert found, f"no {label!r} among {[move['label'] for move in self.moves]}"
        return found[0]

    def more(self, shown=0):
        return self.send(**self.fight["dock"]["more"]["request"], shown=shown)

    def under_more(self, kind):
        blocks = self.more().dialog["blocks"]
        return [move for block in blocks if block["kind"] == kind for move in block["moves"]]

    def blocked(self, label):
        return next(move for move in self.under_more("blocked") if move["label"] == label)

    def options(self, label):
        request, listed = self.tile(label)["request"], self.under_more("moves")
        return next(each["options"] for each in listed if each["move"]["request"] == request)

    @property
    def fields(self):
        blocks = self.dialog["blocks"] if self.dialog else []
        fields = [field for block in blocks for field in block.get("fields", [])]
        for reading in self.readings:
            fields += [reading[key] for key in ("name", "count", "unarmed") if key in reading]
        return {field["id"]: field for field in fields}

    @property
    def readings(self):
        blocks = self.dialog["blocks"] if self.dialog else []
        return [reading for block in blocks for reading in block.get("readings", [])]

    def exchange(self, message, file=None):
        while "need" in (
            answer := json.loads(self.session.handle(json.dumps(message), None, file))
        ):
            records = {
                prefix: {key: text for key, text in self.store.items() if key.startswith(prefix)}
                for prefix in answer["need"]
            }
            message = {"request": message["request"], "records": records}
        return answer

    def send(self, do, forget=False, attached=None, **arguments):
        on_screen = self.view.get("fight")
        seen = {"fight": on_screen["id"], "revision": on_screen["revision"]} if on_screen else {}
        file = None if attached is None else Attachment(attached)
        answer = self.exchange({"request": {**seen, "do": do, **arguments}, "forget": forget}, file)
        answer["put"] |= file.records if file else {}
        self.written = answer["put"]
        self.store.update(answer["put"])
        for key in answer["delete"]:
            del self.store[key]
        self.reply = answer["reply"]
        REPLY.validate_python(self.reply, strict=True)
        self.view = self.reply["view"]
        self.dialog = self.reply.get("dialog", self.dialog if self.reply.get("stay") else None)
        return self

    def advice(self):
        """What the page is told once it has asked for every slice."""
        while True:
            answer = self.exchange({"request": {}, "advise": self.fight["id"]})
            assert list(answer) == ["advice", "more"]
            if not answer["advice"] or not answer["advice"]["working"]:
                return answer["advice"] and ADVICE.validate_python(answer["advice"], strict=True)

    def polled(self):
        while "poll" in self.dialog:
            self.send(**self.dialog["poll"])
        return self

    def press(self, button, **typed):
        values = {key: field["value"] for key, field in self.fields.items()} | typed
        return self.send(
            **button["request"], **({"values": values} if button.get("submits") else {})
        )

    def button(self, label):
        offered = list(tappable([self.reply.get("message"), self.dialog, self.prompt_or_screen]))
        found = [each for each in offered if each["label"] == label]
        found = found or [each for each in offered if each["label"].startswith(label)]
        if not found and not self.dialog and "more" in self.view.get("fight", {}).get("dock", {}):
            return self.more().button(label)
        assert found, f"no {label!r} among {[each['label'] for each in offered]}"
        return found[0]

    @property
    def prompt_or_screen(self):
        fight = self.view.get("fight", {})
        ladders = {"holds": None}
        return [fight.get("prompt"), {**fight, **ladders}, self.view.get("home")]

    def tap(self, label, typed=None):
        return self.press(self.button(label), **(typed or {}))

    def submit(self, typed=None):
        first, *others = self.dialog["footer"]
        main = (each for each in others if each.get("tone") == "main" and each.get("submits"))
        chosen = next(main, first) if first.get("submits") else first
        return self.press(chosen, **(typed or {}))

    def open_card(self, name):
        return self.send(**self.fight["fighters"][self.names.index(name)]["open"])

    def move(self, label):
        self.dialog = None
        self.press(self.tile(label))
        return self.submit() if self.dialog and self.dialog["id"] == "numbers" else self

    def roll(self, *dice):
        for die in dice:
            self.send(**self.prompt["entry"]["request"], value=die)
        return self

    def upload(self, data):
        field = self.fields["file"]
        if field.get("attached"):
            return self.send(**field["request"], attached=data, values={"file": 1})
        return self.send(**field["request"], values={"file": base64.b64encode(data).decode()})

    def words(self):
        return json.dumps(self.dialog, ensure_ascii=False)


def new_fight(game="adnd", store=None):
    return Page(store).send("new", game=game)
