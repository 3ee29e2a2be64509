"""One page's link to Python. Each message is answered with a View and the records to store."""

from __future__ import annotations

import json
import re
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import NonNegativeInt, ValidationError

from clinch import limits
from clinch.app.actions.playing import follow_turn, turn_of
from clinch.app.context import Context, StaleError
from clinch.app.dialogs.guesses import asking_about_guesses
from clinch.app.library import Library, SavedFight
from clinch.app.record_cache import MissingRecordsError, Records, UnreachableError
from clinch.app.routes import handler
from clinch.app.screens.fight import fight_view
from clinch.app.screens.home import home_view
from clinch.app.widgets.parts import button
from clinch.errors import ClinchError, FieldError
from clinch.formats import documents, progress, store

if TYPE_CHECKING:
    from clinch.app.background import SpareTime
    from clinch.app.uploads import Attachment
    from clinch.app.views import Reply
    from clinch.app.views.moves import AdviceView

_MALFORMED = "Clinch did not understand that request. Reload the page."
_LONGEST_MESSAGE = 8 * limits.FILE_BYTES
"""Room for a file in base64, or for every stored record."""
_MAY_BE_RIGHT_TO_LEFT = r"\\u(?:0[5-8]|200f|f[b-e]|d80[23]|d83[ab])"
"""As JSON escapes such letters. One scan of the reply is all that other tables pay."""


class _Message(NamedTuple):
    request: dict[str, Any]
    records: dict[str, dict[str, Any] | None] = {}  # noqa: RUF012
    forget: bool = False
    blind: bool = False
    """The store could not be read, and was given as empty."""
    rescued: dict[str, str] = {}  # noqa: RUF012
    """The page's copy of records that the browser has since cleared."""
    advise: str = ""
    """The id of a fight on which to carry on with advice, in place of any request."""


class _Address(NamedTuple):
    """What every request names: the action, and the screen on which it was tapped."""

    do: str
    fight: str | None
    revision: int | None
    tiles: NonNegativeInt | None
    """How many moves it has room for, if not for all."""


class Session:
    def __init__(self) -> None:
        self._library = Library(Records())
        self._memo: dict[str, Any] = {}
        self._tiles: int | None = None
        self._spare: SpareTime | None = None

    def handle(
        self, text: str, report: progress.Listener | None = None, file: Attachment | None = None
    ) -> str:
        """Never raises: every fault becomes a message beside the fight as it was last stored."""
        try:
            message = _read(text)
        except ClinchError as refusal:
            return json.dumps({"reply": _home_with(str(refusal)), "put": {}, "delete": []})
        if message.advise:
            advice, more = self._spare_slice(message.advise)
            return json.dumps({"advice": advice, "more": more})
        self._spare = None
        if message.forget:
            self._library, self._memo = Library(Records()), {}
        self._memo["attachment"] = file
        records = self._library.records
        records.receive(message.records)
        records.blind = message.blind
        try:
            with progress.reported_to(report):
                reply = self._answer(message.request, message.rescued)
        except MissingRecordsError as missing:
            return json.dumps({"need": missing.prefixes})
        self._memo = {}
        put, delete = records.commit(file.put if file else None)
        return self._encoded(reply, put=put, delete=delete)

    def _spare_slice(self, fight_id: str) -> tuple[AdviceView | None, bool]:
        fight = self._library.if_open(fight_id)
        if not fight or fight.referee.pending:
            return None, False
        if not self._spare or self._spare.fight is not fight:
            from clinch.app.background import SpareTime  # not at start-up

            self._spare = SpareTime(self._library, fight, self._tiles)
        return self._spare.one_slice()

    def _encoded(self, reply: Reply, **changes: object) -> str:
        text = json.dumps({"reply": reply, **changes}, separators=(",", ":"))
        if not re.search(_MAY_BE_RIGHT_TO_LEFT, text):
            return text
        from clinch.app.isolation import isolated  # rarely needed

        return json.dumps({"reply": isolated(reply, self._library), **changes})

    def _answer(self, request: dict[str, Any], rescued: dict[str, str]) -> Reply:
        self._library.records.need(store.HEADS, store.TABLE, store.KEPT)
        try:
            address = documents.shaped(_Address, [request.get(key) for key in _Address._fields])
        except ClinchError:
            return _home_with(_MALFORMED)
        self._tiles = address.tiles
        arguments = {key: value for key, value in request.items() if key not in _Address._fields}
        try:
            warning = self._rescue(rescued)
            return _warned(self._reply(self._work(address, arguments)), warning)
        except MissingRecordsError:
            raise
        except Exception as fault:  # noqa: BLE001 (a bug must not lose the fight)
            return self._recover(address, fault, rescued)

    def _rescue(self, rescued: dict[str, str]) -> str:
        if not rescued:
            return ""
        from clinch.app.rescue import save_again  # rarely needed

        return save_again(self._library.records, rescued)

    def _work(self, address: _Address, arguments: dict[str, Any]) -> Context:
        context = Context(self._library, address.revision, self._memo)
        _show_again(context, address.fight)
        fight, before = context.shown, _version(context.shown)
        rulings = fight.referee.state.rulings if fight else None
        turn = turn_of(fight) if fight else None
        try:
            with asking_about_guesses(context, finishing=address.do == "finish"):
                handler(address.do)(context, **arguments)
        except ValidationError:
            _refuse(context, ClinchError(_MALFORMED))
        except ClinchError as refusal:
            _refuse(context, refusal)
        if fight and _version(fight) != before:
            fight.remember(revision=fight.head.revision + 1)
            follow_turn(fight, turn)
            # Undoing a linked fight's rulings must not change this table's saved ones.
            if not (fight.head.origin and address.do in {"undo", "redo", "cancel", "go_to"}):
                self._library.remember_rulings(fight, rulings)
        if context.shown:
            self._library.save(context.shown)
        return context

    def _reply(self, context: Context) -> Reply:
        fight = context.shown
        reply: Reply = {"view": {}}
        if fight:
            reply["view"]["fight"] = fight_view(fight, self._tiles)
        else:
            reply["view"]["home"] = home_view(self._library)
        if context.dialog:
            reply["dialog"] = context.dialog
        elif context.stay:
            reply["stay"] = True
        if context.message:
            reply["message"] = context.message
        if context.download:
            reply["download"] = context.download
        if fight and fight.notices and "field" not in reply.get("message", {}):
            _warned(reply, " ".join(fight.notices))
            fight.notices = ()
        return reply

    def _recover(self, address: _Address, fault: Exception, rescued: dict[str, str]) -> Reply:
        self._library.start_again_from_records()
        text = f"Clinch hit a fault of its own ({fault!r:.200}). Your fight is as it was."
        context = Context(self._library, address.revision, {})
        try:
            self._rescue(rescued)
            _show_again(context, address.fight)
            context.message = {"tone": "error", "text": text}
            return self._reply(context)
        except MissingRecordsError:
            raise
        except Exception:  # noqa: BLE001 (if the fight cannot even be drawn, the rest still works)
            return _home_with(text)


def _read(text: str) -> _Message:
    if len(text) > _LONGEST_MESSAGE:
        raise ClinchError("That is too large for Clinch to read.")
    try:
        return documents.shaped(_Message, documents.parse(_valid_unicode(text), "request"))
    except ClinchError:
        raise ClinchError(_MALFORMED) from None


def _valid_unicode(text: str) -> str:
    """JavaScript's text can hold half of an emoji, which the JSON parser would refuse."""
    if "\\ud" not in text:
        return text
    escapes = r"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)"
    return re.sub(escapes, lambda found: "\ufffd" if found[1] else found[0], text)


def _version(fight: SavedFight | None) -> object:
    """Changes whenever the fight does. Steps are compared by identity first, so it is quick."""
    if not fight:
        return None
    timeline = fight.referee.timeline
    return timeline.forgotten + timeline.done, timeline.taken, timeline.steps[-1:]


def _show_again(context: Context, fight_id: str | None) -> None:
    if not fight_id:
        return
    try:
        fight = context.library.fight(fight_id)
    except UnreachableError as refusal:
        context.warn(str(refusal))
    except ClinchError as refusal:
        if context.library.records.under(store.HEADS).get(store.HEADS + fight_id) is not None:
            export = button("Export", "export")
            context.tell(f"{refusal} It is kept, and goes into an export.", export)
    else:
        context.shown = None if fight.head.deleted else fight


def _refuse(context: Context, refusal: ClinchError) -> None:
    stale = isinstance(refusal, StaleError)
    context.dialog, context.stay = None, True
    context.message = {"tone": "info" if stale else "error", "text": str(refusal)}
    if isinstance(refusal, FieldError):
        context.message["field"] = refusal.field


def _warned(reply: Reply, warning: str) -> Reply:
    """A loss is said before anything else, and stays on screen."""
    if warning:
        message = reply.setdefault("message", {"tone": "error", "text": ""})
        message["tone"], message["text"] = "error", f"{warning} {message['text']}".strip()
    return reply


def _home_with(text: str) -> Reply:
    return {"view": {"home": home_view(None)}, "message": {"tone": "error", "text": text}}
