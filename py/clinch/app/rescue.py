"""Saving again what the page still holds, after the browser has cleared its storage."""

from collections.abc import Mapping

from clinch.app.catalogue import readable_head
from clinch.app.record_cache import Records
from clinch.formats import store
from clinch.text.numbers import counted


def save_again(records: Records, rescued: Mapping[str, str]) -> str:
    """Replaces nothing that has been saved since. Returns what the user should know."""
    heads = {
        key.removeprefix(store.HEADS): readable_head(text)
        for key, text in rescued.items()
        if key.startswith(store.HEADS)
    }
    whole = {fight_id for fight_id in heads if store.checkpoint_key(fight_id) in rescued}
    absent = {fight_id for fight_id in heads if records.get(store.HEADS + fight_id) is None}
    logs = {store.log_prefix(fight_id) for fight_id in whole & absent}
    head_keys = {store.HEADS + fight_id for fight_id in whole & absent}
    records.need(*logs)
    for key, text in rescued.items():
        if (
            key[: key.rfind("/") + 1] in logs
            or key in head_keys
            or (key.startswith((store.TABLE, store.KEPT)) and records.get(key) is None)
        ):
            records.set(key, text)
    live = {fight_id for fight_id, head in heads.items() if head and not head.deleted}
    saved, lost = len(live & whole), len(live & (absent - whole))
    sentences = (
        "The browser cleared Clinch's storage.",
        f"Clinch has saved {counted(saved, 'fight')} again." if saved else "",
        f"Only a backup can bring back {counted(lost, 'other fight' if saved else 'fight')}."
        if lost
        else "",
    )
    return " ".join(filter(None, sentences))
