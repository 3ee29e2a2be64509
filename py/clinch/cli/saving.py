"""Writing saves, without replacing anything that the user or another session would miss."""

import hashlib
import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from clinch import limits
from clinch.api import Encounter
from clinch.cli import files, terminal
from clinch.errors import ClinchError

_ANYONE_WRITES = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


class Saver(ExitStack):
    """One session's saves. Leaving it frees the files that it reserved."""

    def __init__(self) -> None:
        super().__init__()
        self._reserved: set[Path] = set()
        self._seen: dict[Path, bytes] = {}
        """What each file held when this session last read or wrote it."""
        self._written = b""
        """The latest save, which need not be read through to know that it is one."""

    def watch(self, name: str) -> None:
        """Call before opening a file, so that a later change by someone else is noticed."""
        with suppress(OSError, ValueError):
            path = files.real_path(name)
            self._seen[path] = _contents(path)

    def reserve(self, name: str) -> None:
        """Keep other sessions from saving here until this one ends."""
        with _writing(name) as path:
            self.enter_context(_locked(path, name))
            self._reserved.add(path)

    def save(self, fight: Encounter, name: str) -> None:
        told = fight.notices
        data = fight.to_json().encode()
        with _writing(name) as path, ExitStack() as lock:
            if path not in self._reserved:
                lock.enter_context(_locked(path, name))
            if path.exists():
                self._check_replaceable(path, name)
            _replace(path, data)
            self._seen[path] = self._written = data
        for notice in fight.notices[len(told) :]:
            terminal.refuse(notice)

    def _check_replaceable(self, path: Path, name: str) -> None:
        """A save may replace an older save, but no other file."""
        if not path.is_file():
            raise _unwritable(name, "it is not an ordinary file")
        # Renaming over a file needs only the folder's permission, so the file's is checked here.
        if not (path.stat().st_mode & _ANYONE_WRITES and os.access(path, os.W_OK)):
            raise _unwritable(name, "it is read-only")
        present = _contents(path)
        if not present or present == self._written:
            return
        if self._seen.get(path, present) != present:
            raise ClinchError(
                f"{files.called(name)} has been changed by something else, so this fight is not "
                "saved there. Type save and another name."
            )
        try:
            Encounter.from_json(present)
        except ClinchError:
            message = f"{files.called(name)} exists and is not a Clinch save. Choose another name."
            raise ClinchError(message) from None


@contextmanager
def _writing(name: str) -> Iterator[Path]:
    try:
        yield files.real_path(name)
    except (OSError, ValueError) as error:
        raise _unwritable(name, files.reason(error)) from None


def _unwritable(name: str, reason: str) -> ClinchError:
    return ClinchError(f"Cannot write {files.called(name)}: {reason}.")


@contextmanager
def _locked(path: Path, name: str) -> Iterator[None]:
    """The system frees the lock if Clinch dies. Its file stays, so it is not beside the save."""
    from filelock import FileLock, Timeout  # Slow to import, and most commands save nothing.

    key = hashlib.sha256(os.fsencode(os.path.normcase(path))).hexdigest()[:32]
    with ExitStack() as held:
        try:
            lock = FileLock(Path(tempfile.gettempdir()) / f"clinch-{key}.lock")
            held.enter_context(lock.acquire(blocking=False))
        except Timeout:
            raise ClinchError(
                f"Another clinch play is saving to {files.called(name)}. "
                "Quit that one, or choose another name."
            ) from None
        except OSError:
            pass  # With no lock to be had, comparing the contents still guards the file.
        yield


def _contents(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


def _replace(path: Path, data: bytes) -> None:
    """Writes a temporary file first, so that a failure leaves the last save whole."""
    draft = path.with_name(f".clinch-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            if path.exists():
                _copy_permissions(path.stat(), draft)
            file.write(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    """As far as the user and the file system allow."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))
